"""A text as its puzzles. What is foreign is converted link by link, with questions in place of options."""

import re
from collections.abc import Iterator
from contextlib import suppress
from copy import copy
from itertools import islice

from gpasp.apps.editor import messages
from gpasp.apps.editor.folder import YAML
from gpasp.apps.editor.tasks.desk import SEPARATOR, Desk, tree
from gpasp.formats.inputs import Entry, entries_of, read_inputs
from gpasp.formats.links.meanings import DECORATION, rules_drawn_as
from gpasp.formats.reader import find
from gpasp.formats.writer import dumps
from gpasp.model.puzzle import Puzzle
from gpasp.scene.render.canvas import GREY, SLATE, Canvas, Pen
from gpasp.text.errors import Drawn, InputError, Question

_OURS = re.compile(r"""(?im)(^|[{,])\s*["']?(genre|round|rules)["']?\s*[:：]""")
# How the readers tell of their guesses, in a warning or an unread sentence.
_GUESSED_MARK = re.compile(
    r"(?:^|^Only the title .* says that )each (\S+) is (?:read as )?([\w-]+)(?:, since .* --as|\.$)"
)


def split(desk: Desk, asked: messages.Splitting) -> Iterator[messages.Split]:
    is_yaml = asked.get("file", "").lower().endswith(YAML)
    if _OURS.search(desk.text) and (is_yaml or "file" not in asked):
        yield _documents(desk)
        return
    entries = list(_entries(desk, {"genre": "", "meanings": {}}))
    for number, answer in asked.get("answers", {}).items():
        entries[int(number) - 1] = next(islice(_entries(desk, answer), int(number) - 1, None), entries[int(number) - 1])
    faults = [entry.content for entry in entries if isinstance(entry.content, InputError)]
    if len(faults) == len(entries) and not (asked.get("answers") or any(fault.question for fault in faults)):
        if not is_yaml:
            raise faults[0]
        yield _documents(desk)  # It is empty or mistyped, and can be mended in the page.
        return
    readings = [_reading(desk, entry) for entry in entries]
    parts: list[messages.Part] = [
        {"lead": "---\n", "text": dumps(entry.content), "label": reading["label"], "notes": reading["notes"]}
        for entry, reading in zip(entries, readings, strict=True)
        if isinstance(entry.content, Puzzle)
    ]
    for first in parts[:1]:
        first["lead"] = ""
    yield {"parts": parts, "tail": "", "readings": readings}


def _documents(desk: Desk) -> messages.Split:
    """Each puzzle with all that leads up to it."""
    parts, lead = list[messages.Part](), ""
    for number, piece in enumerate(SEPARATOR.split(desk.text)):
        label = "" if number % 2 or not re.search(r"(?m)^\s*[^#%\s]", piece) else "A puzzle with a mistake"
        with suppress(InputError):
            root = tree(piece)
            if label and find(root, "round") and not find(root, "genre"):
                label = ""
            elif label and (node := find(root, "title") or find(root, "genre")):
                label = ", ".join(item.text("a title") for item in node.items("a title")) or label
                label = label if find(root, "title") else desk.library.genre(*label.split(", ")).title
        if label:
            parts.append({"lead": lead, "text": piece, "label": label})
        lead = "" if label else lead + piece
    return {"parts": parts, "tail": lead, "readings": []}


def _entries(desk: Desk, answer: messages.Answer) -> Iterator[Entry]:
    library, genre = copy(desk.library), answer["genre"] or None
    library.meanings = answer["meanings"]
    if name := desk.request.get("file"):
        return read_inputs([str(desk.setup.folder.path(name))], library, genre)
    return entries_of(desk.text, library, genre)


def _reading(desk: Desk, entry: Entry) -> messages.Reading:
    if isinstance(read := entry.content, InputError):
        question = read.question or Question(read.cause)
        return {
            "source": entry.text.strip(),
            "label": "",
            "fault": desk.setup.short(question.cause),
            "notes": [],
            "asks": bool(read.question),
            "genres": question.genres,
            "marks": [_drawing(drawn, *question.size) for drawn in question.marks],
        }
    warnings = [re.sub(r"^.*?:\d+: ", "", warning) for warning in read.warnings]
    guesses = (found.groups() for text in (*warnings, *read.unread) if (found := _GUESSED_MARK.match(text)))
    return {
        "source": entry.text.strip(),
        "label": read.title or read.genre.title,
        "fault": "",
        "notes": [re.sub(r"; --\w+ overrides it$", "", desk.setup.short(warning)) for warning in warnings],
        "asks": any(warning.endswith("--genre overrides it") for warning in warnings),
        "genres": [],
        "marks": [
            {"kind": kind, "choices": [*rules_drawn_as(kind), DECORATION], "meaning": meaning, "svg": ""}
            for kind, meaning in guesses
        ],
    }


def _drawing(drawn: Drawn, rows: int, columns: int) -> messages.Drawing:
    """The marks of one kind on a bare grid."""
    canvas = Canvas()
    ruling = [(row * 1j, columns + row * 1j) for row in range(rows + 1)]
    canvas.lines([*ruling, *((column, column + rows * 1j) for column in range(columns + 1))], Pen(GREY, 0.04))
    canvas.lines(drawn.strokes, Pen(SLATE, 0.35))
    return {"kind": drawn.kind, "choices": [*drawn.choices, DECORATION], "meaning": "", "svg": canvas.svg()}
