"""A new puzzle: what has to be chosen for it, and its first text."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from random import Random

from gpasp.apps.editor import messages
from gpasp.apps.editor.tasks.desk import Desk, lenient
from gpasp.apps.editor.tasks.form import board_field, line_of, setting_field
from gpasp.apps.editor.tasks.gallery import example
from gpasp.apps.editor.tasks.patching import fields_of, with_fields
from gpasp.apps.editor.tasks.reshaping import with_field
from gpasp.formats.reader import check_size
from gpasp.formats.writer import dumps
from gpasp.model.genre import Genre, Key
from gpasp.model.puzzle import Item, Puzzle
from gpasp.model.spelling import read_size
from gpasp.solve.readings import laid_out
from gpasp.studio.diagnosis.workbench import at_random
from gpasp.studio.generation.frames import usual_letters
from gpasp.studio.generation.layouts import PATIENCE, is_laid_out
from gpasp.studio.generation.words import spare_words
from gpasp.text.errors import InputError
from gpasp.text.tree import Node


def form(desk: Desk, asked: messages.Beginning) -> Iterator[messages.Form]:
    """The settings that the genre requires, with values that suit the size, and its boards if it has several."""
    genre = desk.library.genre(*asked["genre"])
    draft = _empty(desk, genre, asked["size"])
    fields = [setting_field(key, draft) for key in genre.keys_of("whole") if key.required]
    board = board_field(draft)
    choices = [name for name in board["choices"] if name not in board["barred"]]
    if choices[1:] and "board" not in genre.keys:
        fields.append({"name": "board", "value": draft.tiling, "about": "", "choices": choices})
    yield {"fields": fields}


def new(desk: Desk, asked: messages.Beginning) -> Iterator[messages.Begun]:
    genre = desk.library.genre(*asked["genre"])
    if asked.get("example"):
        if not (puzzle := example(desk, genre)):
            raise InputError(f"{genre.name} has no example")
        yield {"text": dumps(puzzle), "name": genre.name}
        return
    draft, values = _empty(desk, genre, asked["size"]), dict(asked.get("values", {}))
    if "board" in values.keys() - genre.keys:
        draft = with_field(draft, lenient(genre), "board", values.pop("board"))
    if lacking := [name for name, value in values.items() if not value.strip()]:
        raise InputError(f"{genre.title} needs a value for {lacking[0]}")
    lines = {name: line_of(name, value, genre.keys[name]) for name, value in values.items()}
    yield {"text": dumps(desk.draft(with_fields(dumps(draft), lines, fields_of(draft)))), "name": genre.name}


def _empty(desk: Desk, genre: Genre, typed_size: str) -> Puzzle:
    check_size(genre, *(size := read_size(Node(0, typed_size), "size")))
    frame = Puzzle(lenient(genre), *size, all_given=genre.all_given)
    regions = tuple(Item(key.name, tuple(frame.cells())) for key in genre.keys_of("regions") if key.required)
    draft = desk.draft(dumps(replace(frame, items=regions)))
    for key in (key for key in genre.keys_of("whole") if key.required):
        for text in _usual_values(desk, draft, genre, key):
            with suppress(InputError):
                draft = desk.draft(dumps(replace(draft, settings={**draft.settings, key.name: text})))
    return draft


def _usual_values(desk: Desk, draft: Puzzle, genre: Genre, key: Key) -> Iterator[str]:
    """As a generated puzzle of this size would have it, or else as in the example. The last that fits counts."""
    # A key that a library file declares belongs to the genre that includes it.
    owner = key.genre if key.genre in (*desk.library.names(), *desk.library.modifiers()) else genre.names[0]
    if (sample := example(desk, desk.library.genre(owner))) and key.name in sample.settings:
        yield sample.settings[key.name]
    bare = replace(draft, items=())
    if key.value == "letters":
        yield usual_letters(genre, draft.rows)
    elif key.value == "words" and draft.rows * draft.columns <= genre.generate.max**2:
        # Words are chosen together with a solution.
        yield from _chosen(desk, bare, key, ("base", "read", "generate"), spare_words(bare, Random(0), None))
    elif is_laid_out(genre, key.name):
        yield from _chosen(desk, bare, key, ("layout",))


def _chosen(desk: Desk, bare: Puzzle, key: Key, parts: tuple[str, ...], facts: str = "") -> Iterator[str]:
    search = at_random(bare, desk.limits, parts, 0, facts).decide(conflicts=PATIENCE)
    if search.found and (text := laid_out(bare, search.model()).settings.get(key.name)):
        yield text
