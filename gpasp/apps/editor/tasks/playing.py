"""A player's grid: what can be written in it, and how its entries are drawn."""

import re
from collections.abc import Collection, Iterator
from dataclasses import replace
from hashlib import sha256

from gpasp.apps.editor import messages
from gpasp.apps.editor.tasks.desk import Desk, picture
from gpasp.apps.editor.tasks.layout import near
from gpasp.model.fitting import EMPTY_SIGN
from gpasp.model.geometry import DIRECTIONS, Cell, spell
from gpasp.model.looks import DIAGONALS
from gpasp.model.puzzle import Puzzle
from gpasp.model.solution import Solution
from gpasp.model.spelling import read_path
from gpasp.model.terms import Atom
from gpasp.rules.program import own_sections
from gpasp.scene.build import Panel
from gpasp.scene.working import Entries, Working
from gpasp.solve.engine import Engine
from gpasp.solve.facts import facts
from gpasp.studio.diagnosis.places import BORDER, LINE, Fill, Place, Places
from gpasp.studio.diagnosis.workbench import Workbench
from gpasp.text.tree import Node

Contents = dict[Place, str | None]


def pens(desk: Desk, _: messages.Context) -> Iterator[messages.Pens]:
    """The shapes that a solution is made of. Clues are switched, so that they give nothing away."""
    puzzle = desk.puzzle()
    places = Places(puzzle, engine := Workbench(puzzle, desk.limits).engine)
    shapes: dict[str, set[str]] = {}
    for fill, atom in places.atoms.items():
        shapes.setdefault(atom[0], set()).add(str(fill.content))
    links = {fill.place for fill, atom in places.atoms.items() if atom[0] in ("link", "link_count")}
    corners = puzzle.genre.draw.links == "corners"
    # Whether each link is a straight step, and whether it is a step at all.
    kinds = {tuple(b in others for others in near(puzzle.board, a, corners)) for a, b in links}
    yield {
        "puzzle": identity(puzzle),
        "word": f"place a {look.replace('-', ' ')}" if (look := puzzle.genre.draw.shaded) else "shade",
        "shapes": {shape: sorted(texts, key=lambda text: (len(text), text)) for shape, texts in shapes.items()},
        "isFull": puzzle.genre.divides or bool(engine.facts("no_empty_cell", 0)),
        "corners": corners,
        "slanted": (False, True) in kinds and (False, False) not in kinds,
        "diagonals": [text for text, look in puzzle.genre.draw.values.items() if look in DIAGONALS],
        "spans": [*sorted(links)] if (False, False) in kinds else [],
        "givens": [*map(spell, _givens(desk, puzzle, places, shapes))],
    }


def identity(puzzle: Puzzle) -> str:
    """The same for as long as the clues and the rules are, whatever happens to titles and comments."""
    rules = [section.text for section in own_sections(puzzle.genre)]
    return sha256(repr((puzzle.genre.names, rules, facts(puzzle.in_order()))).encode()).hexdigest()


def _givens(desk: Desk, puzzle: Puzzle, places: Places, shapes: dict[str, set[str]]) -> Iterator[Cell]:
    """The cells in which a player has nothing to decide. People's own signs may lie on either colour."""
    yield from puzzle.givens_by_look
    is_bare = True
    if "shaded" in shapes:
        shadable = {atom[1] for atom in Engine(puzzle, desk.limits).literals("shaded", 1)}
        is_bare = shadable.isdisjoint(puzzle.grid)
    for cell, item in puzzle.grid.items():
        key, options = puzzle.key(item), places.options.get((cell,), {})
        is_two_way = options.keys() <= {"#"}
        is_signed = (
            not key.is_own and places.is_printed(Fill((cell,), None)) and (is_two_way or item.value == EMPTY_SIGN)
        )
        is_written = item.value in options and not puzzle.numbers(key).modified
        if is_signed or (is_bare and (is_written or is_two_way)):
            yield cell


def drawn(puzzle: Puzzle, asked: messages.Playing, cells: Collection[Cell] = (), pairs: Collection[Place] = ()) -> str:
    """With these cells and pairs tinted."""
    contents, has_arrows = contents_of(asked.get("fills", {})), asked.get("arrows", False)
    written = Solution.of(puzzle, (_atom(place, text, has_arrows) for place, text in contents.items() if text))
    empty = [place for place, text in contents.items() if not text]
    working = Working([Entries("", written, empty)], pairs)
    return unlabelled(Panel(puzzle, cells=cells, working=working))


def unlabelled(panel: Panel) -> str:
    """The page labels rows and columns itself, and a player needs the signs for the answer key."""
    return picture(replace(panel, working=panel.working and replace(panel.working, is_labelled=False)))


def contents_of(fills: messages.Fills) -> Contents:
    return {_place(at): content for at, content in fills.items()}


def _place(text: str) -> Place:
    return read_path(Node(0, text), "a place", None, apart=True)


def _atom(place: Place, content: str, has_arrows: bool) -> Atom:
    if place[1:]:
        shape = {BORDER: "area_border", LINE: "link"}.get(content)
        return (shape, *place) if shape else ("link_count", *place, int(content.split()[0]))
    if content == "#":
        return "shaded", *place
    if re.fullmatch(r"r\d+c\d+", content):
        return "owner", *place, *_place(content)
    if has_arrows and content in DIRECTIONS:
        return "arrow", *place, DIRECTIONS[content]
    return "value", *place, int(content) if content.isdigit() else content
