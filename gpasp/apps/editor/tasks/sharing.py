"""Links, pictures and booklets."""

import re
from base64 import b64encode
from collections.abc import Hashable, Iterator
from contextlib import suppress

from gpasp.apps import booklets
from gpasp.apps.editor import messages
from gpasp.apps.editor.tasks.desk import Desk, require_confirmed
from gpasp.apps.editor.tasks.rounds import judged
from gpasp.formats.inputs import entries_of, puzzles_of
from gpasp.formats.links.export import to_link
from gpasp.model.puzzle import Puzzle
from gpasp.model.solution import Solution
from gpasp.rules.telling import told
from gpasp.scene.render import Panel, sheet
from gpasp.scene.render.output import typeset_pages
from gpasp.scene.render.typesetting import font_warnings, require_typst, typeset
from gpasp.scene.render.wording import own_rules, solution_note
from gpasp.solve.engine import Limits
from gpasp.solve.solving import solve_within
from gpasp.studio.booklet.content import Part, content
from gpasp.studio.booklet.example import worked_example
from gpasp.studio.generation.causes import Impossible
from gpasp.text.errors import InputError, OutOfTime


def link(desk: Desk, asked: messages.Sharing) -> Iterator[messages.Shared]:
    puzzle, to = desk.puzzle(), asked["to"]
    to_link(puzzle, to, None, desk.library)  # No time goes into solving a puzzle that the format cannot say.
    result = solve_within(puzzle, desk.limits)
    require_confirmed(result)
    is_unique = result.status == "unique"
    note = (
        ""
        if is_unique or to in ("puzzlink", "iss")
        else "It has no answer check, since the puzzle is not proved unique."
    )
    yield {"link": to_link(puzzle, to, result.solution if is_unique else None, desk.library), "note": note}


def picture(desk: Desk, asked: messages.Sharing) -> Iterator[messages.Shared]:
    """A picture must not pass one solution off as the only one, nor hide that a rule is missing from it."""
    puzzle, solution = desk.puzzle(), None
    notes = own_rules(puzzle)
    if asked["solution"] or puzzle.unread:
        require_confirmed(result := solve_within(puzzle, desk.limits))
    if asked["solution"]:
        if not (solution := result.solution):
            raise InputError("no solution was found to draw")
        notes += [solution_note(result)] * (result.status != "unique")
    text = sheet([Panel(puzzle, solution)], notes)
    if is_png := asked["kind"] == "png":
        require_typst()
    yield {"data": b64encode(typeset_pages([text], "png") if is_png else text.encode()).decode()}


def booklet(desk: Desk, asked: messages.Sharing) -> Iterator[messages.Shared]:
    """The `text` is the whole file. As with the command, a puzzle that is not unique stops it."""
    require_typst()
    puzzles = puzzles_of(entries := list(entries_of(desk.text, desk.library)))
    if untold := [error for puzzle in puzzles for error in told(puzzle.genre).untold]:
        raise untold[0]
    tasks = judged(desk, puzzles)
    if faults := [re.sub(r"^<text>:\d+: ", "", fault) for task in tasks for fault in task.faults()]:
        raise InputError("; ".join(faults))
    examples, notes = booklets.fitting(puzzles, dict(_examples(desk, puzzles)))
    parts: tuple[Part, ...] = ("puzzles", "solutions") if asked["solution"] else ("puzzles",)
    desk.proceed("Typesetting")
    pdf = typeset(booklets.TEMPLATE, content(booklets.header_of(entries), tasks, parts, asked["paper"], examples))
    yield {"data": b64encode(pdf).decode(), "note": " ".join([*notes, *font_warnings(desk.text)])}


def _examples(desk: Desk, puzzles: list[Puzzle]) -> Iterator[tuple[Hashable, Solution]]:
    for kind, puzzle in booklets.firsts_of(puzzles).items():
        desk.proceed(f"Making an example of {puzzle.genre.title}")
        with suppress(InputError, Impossible, OutOfTime):
            seconds = min(booklets.EXAMPLE_SECONDS, desk.limits.left())
            yield kind, worked_example(desk.library, puzzle, Limits.starting_now(seconds))
