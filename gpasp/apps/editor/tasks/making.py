"""New texts: a completed or generated puzzle, and a genre of the user's own."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from gpasp.apps.editor import messages
from gpasp.apps.editor.tasks.desk import Desk, require_confirmed
from gpasp.apps.editor.tasks.patching import fields_of, patched, with_fields
from gpasp.formats.writer import dumps
from gpasp.model.puzzle import Puzzle
from gpasp.solve.solving import solve_within
from gpasp.studio.generation import completion, generator
from gpasp.studio.generation.causes import Impossible
from gpasp.studio.generation.recipe import band
from gpasp.studio.reasoning.rating import rate
from gpasp.studio.scaffold import check_name, variant_of
from gpasp.text.errors import InputError, OutOfTime


def complete(desk: Desk, _: messages.Context) -> Iterator[messages.Rewritten]:
    _require_read(desk, draft := desk.puzzle())
    finished = completion.complete(draft, timeout=desk.limits.left())
    notes = (warning for warning in finished.warnings if warning not in draft.warnings)
    yield {"text": patched(desk.text, draft, finished), "note": " ".join(notes)}


def generate(desk: Desk, asked: messages.Generating) -> Iterator[messages.Rewritten]:
    """Another puzzle with this one's genre, board, settings and rules, under the same heading."""
    draft, level = desk.draft(), band(asked["difficulty"] or None)
    _require_read(desk, draft)
    fresh = generator.generate(like=draft, difficulty=level, library=desk.library, timeout=desk.limits.left())
    made = desk.puzzle(dumps(fresh.puzzle))
    made = replace(made, id=draft.id, title=draft.title, author=draft.author, points=draft.points)
    made = replace(made, source=desk.setup.short(made.source or ""))
    yield {"text": patched(desk.text, draft, made), "note": " ".join(fresh.warnings)}


def another(desk: Desk, _: messages.Context) -> Iterator[messages.Made]:
    """One of the same kind and band that stands by itself, to practise on."""
    puzzle = desk.puzzle()
    _require_read(desk, puzzle)
    rating = rate(puzzle, timeout=desk.limits.left())
    level = rating.difficulty if rating and rating.difficulty != "extreme" else None
    like = partial(generator.generate, like=puzzle, library=desk.library)
    desk.proceed("Making a puzzle")
    try:
        fresh, notes = like(difficulty=level, timeout=desk.limits.left() / 2), []
    except (Impossible, OutOfTime):
        desk.proceed("Making one of any level")
        fresh = like(timeout=desk.limits.left())
        notes = [f"No {level} one was found, so this one is {fresh.difficulty}."] * (
            level not in (None, fresh.difficulty)
        )
    yield {"text": dumps(replace(fresh.puzzle, title=None, source=None)), "notes": [*notes, *fresh.warnings]}


def _require_read(desk: Desk, draft: Puzzle) -> None:
    """What is made gets an `expect`, which would confirm it."""
    if draft.unread:
        require_confirmed(solve_within(desk.puzzle(), desk.limits))


def adopt(desk: Desk, asked: messages.Adopting) -> Iterator[messages.Adopted]:
    """Start a genre file that builds on the puzzle's genre, and make the puzzle one of it."""
    name, draft, library = asked["name"], desk.draft(), desk.library
    check_name(name, library)
    if draft.genre.is_all_carried:
        raise InputError("this puzzle's rules are a genre of their own already")
    files = sorted((file for file in draft.genre.files if file.suffix == ".lp"), key=library.is_modifier)
    if "changed" in desk.setup.folder.save({f"{name}.lp": {"text": variant_of(name, files), "version": None}}):
        raise InputError("this file exists already", f"{name}.lp")
    yield {"text": with_fields(desk.text, {"genre": f"genre: {name}\n"}, fields_of(draft)), "file": f"{name}.lp"}
