"""A round as a whole: its cover, its header, its score, and a new one from a line-up."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from decimal import Decimal
from textwrap import indent

from gpasp.apps.editor import messages
from gpasp.apps.editor.tasks.comments import comment_of
from gpasp.apps.editor.tasks.desk import SEPARATOR, Desk, headers, require_confirmed, solved, tree
from gpasp.apps.editor.tasks.form import line_of
from gpasp.apps.editor.tasks.marking import Marker
from gpasp.apps.editor.tasks.patching import with_fields
from gpasp.apps.editor.tasks.playing import contents_of
from gpasp.formats.reader import read_round
from gpasp.formats.writer import dumps_round
from gpasp.model.puzzle import Puzzle, Round
from gpasp.solve.engine import Limits
from gpasp.studio.generation import pacing
from gpasp.studio.generation.causes import Impossible
from gpasp.studio.generation.lineup import read_lineup
from gpasp.studio.generation.recipe import fresh
from gpasp.studio.rounds import Judged, spell_points
from gpasp.studio.scoring.answers import Answers, Typed
from gpasp.studio.scoring.marking import rank, right_key, worth
from gpasp.text.errors import InputError, OutOfTime

_BLOCK_HEADER = re.compile(r"(?ims)(.*?^round *:[ \t]*(?:#[^\n]*)?\n)((?:[ \t]*(?:#[^\n]*)?\n)*([ \t]+)\w.*)")


def cover(desk: Desk, asked: messages.Whole) -> Iterator[messages.Cover]:
    _, header = desk.at(0).round
    listed: list[messages.Listed] = []
    for index, text in enumerate(asked["texts"]):
        try:
            puzzle = desk.at(index).puzzle(text)
        except InputError:
            listed.append({"genre": "", "size": "not finished", "points": ""})
        else:
            points = "" if puzzle.points is None else spell_points(Decimal(str(puzzle.points)))
            listed.append({"genre": puzzle.genre.title, "size": f"{puzzle.rows}×{puzzle.columns}", "points": points})
    yield {"header": _spelled(header), "puzzles": listed}


def head(desk: Desk, asked: messages.Heading) -> Iterator[messages.Headed]:
    """The first lead with this header. Its rules and its comments stay."""
    pieces = SEPARATOR.split(asked["leads"][0])
    at, old = [(-1, Round()), *headers(pieces)][-1]
    before = _spelled(old)
    whole = {name: line_of(name, str(text)) for name, text in asked["header"].items()}
    if at >= 0 and (block := _BLOCK_HEADER.fullmatch(pieces[at])):
        changes = {name: whole[name] for name, text in asked["header"].items() if text != dict(before)[name]}
        inner = re.sub(f"(?m)^{block[3]}", "", block[2])
        text = block[1] + indent(with_fields(inner, changes, whole), block[3])
    else:
        notes = [f"{note}\n" for line in pieces[at].split("\n") if at >= 0 and (note := comment_of(line))]
        rules = {name: node.text(name) for name, node in old.rules.items()}
        lines = "".join([*whole.values(), f"rules: {json.dumps(rules, ensure_ascii=False)}\n" * bool(rules)])
        text = "".join([*notes, "round:\n", indent(lines, "  ")])
    if not re.search(r"(?m)^\s+\w", text):
        text = re.sub("(?im)^round *:", "round: {}", text)
    read_round(tree(text))
    if at >= 0:
        yield {"lead": "".join([*pieces[:at], text, *pieces[at + 1 :]])}
    else:
        yield {
            "lead": text
            + "---\n" * (not re.match(r"(\s*#.*\n)*---", pieces[0] + "".join(pieces[1:2])))
            + asked["leads"][0]
        }


def _spelled(header: Round) -> messages.Header:
    return {
        "title": header.title or "",
        "date": header.date or "",
        "minutes": header.minutes or "",
        "authors": ", ".join(header.authors),
    }


def judged(desk: Desk, puzzles: list[Puzzle]) -> list[Judged]:
    tasks = []
    for number, puzzle in enumerate(puzzles, 1):
        desk.proceed(f"Solving puzzle {number} of {len(puzzles)}")
        tasks.append(Judged(number, puzzle, solved(desk, puzzle)))
        require_confirmed(tasks[-1].result, f"puzzle {number}")
    return tasks


def score(desk: Desk, asked: messages.Scoring) -> Iterator[messages.Score]:
    """A finished grid stands for a key that was not typed."""
    parts, puzzles = asked["parts"], list[Puzzle]()
    try:
        for part in parts:
            puzzles.append(desk.at(len(puzzles)).puzzle(part["text"]))
    except InputError as error:
        raise InputError(f"puzzle {len(puzzles) + 1}: {error.cause}", error.file, error.line) from None
    tasks, keys = judged(desk, puzzles), {}
    for task, part in zip(tasks, parts, strict=True):
        desk.proceed(f"Marking puzzle {task.number} of {len(tasks)}")
        contents = {} if part["key"] else contents_of(part["fills"])
        is_right = contents and Marker(desk, task.puzzle, task.result).finished(contents)
        keys[task.number] = Typed((right_key(task) or "") if is_right else part["key"], task.number)
    (own,), most = rank(tasks, Answers(puzzles, {"": keys})), worth(tasks)
    marks: list[messages.Mark] = [
        {
            "verdict": mark.verdict,
            "by": "key" if part["key"] else "grid" if part["fills"] else "",
            "points": spell_points(mark.points),
            "most": spell_points(points),
            "key": right_key(mark.task),
        }
        for mark, part, points in zip(own.marks, parts, most, strict=True)
    ]
    yield {"points": spell_points(own.points), "most": spell_points(sum(most, Decimal())), "marks": marks}


def line_up(desk: Desk, asked: messages.LineUp) -> Iterator[messages.Made]:
    """As `gpasp round` does. Each slot has a line of its own, so that a fault names it."""
    filled = [{name: str(text).strip() for name, text in own.items() if str(text).strip()} for own in asked["slots"]]
    entries = [
        own | {name: re.split(r"\s*[,+]\s*", own[name]) for name in own.keys() & {"genre", "points"}} for own in filled
    ]
    fields = {name: text for name, text in asked["header"].items() if text}
    lines = ["puzzles:", *(f"- {json.dumps(entry)}" for entry in entries), f"round: {json.dumps(fields)}"]
    try:
        header, slots = read_lineup("line-up", "\n".join(lines), desk.library, fresh(None))
    except InputError as error:
        is_slot = error.file == "line-up" and 1 < (error.line or 0) < len(lines)
        raise InputError(f"row {(error.line or 0) - 1}: {error.cause}" if is_slot else error.cause) from None
    made: list[pacing.Timed] = []
    for number, slot in enumerate(slots, 1):
        desk.proceed(f"Making puzzle {number} of {len(slots)}: {slot.recipe.genre.title}")
        if isinstance(one := pacing.first_try(slot, pacing.first_band(slot, slots), desk.limits), Impossible):
            raise InputError(f"row {slot.entry + 1}: {one}")
        made.append(one)
    for at, minutes in enumerate(pacing.aims(header, slots, made)):
        desk.proceed(f"Fitting puzzle {at + 1} of {len(slots)} to its points")
        with suppress(InputError, OutOfTime):
            made[at] = pacing.refitted(slots[at], made[at], minutes, Limits.starting_now(desk.limits.left() / 2))
    made = pacing.arranged(slots, made)
    notes = [f"{one.recipe.genre.title}: {text}" for one in made for text in one.warnings]
    yield {"text": dumps_round(header, [one.puzzle for one in made]), "notes": [*notes, *pacing.remarks(header, made)]}
