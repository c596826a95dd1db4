"""A solver's working on an unfinished grid: crosses, what a step adds or supposes, and the sides that it names."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from math import ceil
from typing import NamedTuple

from gpasp.model.geometry import Cell
from gpasp.model.puzzle import Puzzle
from gpasp.model.solution import Solution
from gpasp.scene.clues import look_of
from gpasp.scene.looks import SHIP_ENDS, at_point, ship_part
from gpasp.scene.plane import Plane
from gpasp.scene.primitives import Border, Line, Primitive, Symbol, Text
from gpasp.scene.solved import solved

Place = tuple[Cell, ...]
# A cell has room for so many rows of so many candidates.
_MARKS = 3


class Entries(NamedTuple):
    """What is written in one colour, and the cells and pairs that are crossed in it."""

    colour: str
    written: Solution
    empty: Collection[Place]


@dataclass(frozen=True)
class Working:
    """`pairs` and `corners` are tinted. A cell loses the candidates that are `struck`, and keeps those `pencilled`."""

    entries: Sequence[Entries] = ()
    pairs: Collection[Place] = ()
    corners: Collection[Cell] = ()
    struck: Mapping[Cell, Sequence[str]] = field(default_factory=dict)
    pencilled: Mapping[Cell, Sequence[str]] = field(default_factory=dict)
    is_labelled: bool = True


def worked(puzzle: Puzzle, working: Working, printed: dict[complex, str]) -> Iterator[Primitive]:
    plane, draw = Plane(puzzle.board), puzzle.genre.draw
    undecided = replace(puzzle, genre=replace(puzzle.genre, draw=replace(draw, unshaded=None)))
    if (key := puzzle.genre.keys.get("grid")) and puzzle.numbers(key).modified:
        printed = dict.fromkeys(printed, "")  # That a given is true is worth writing down too.
    for pair in working.pairs:
        yield Line(_points(puzzle, plane, pair), "glow", layer="highlight")
    for at in map(plane.corner, working.corners):
        yield Line((at - 0.005, at + 0.005), "spot", layer="highlight")
    for colour, written, empty in working.entries:
        if draw.shaded == "ship":
            parts = list(_ships(puzzle, plane, working, written.shaded))
            written = replace(written, atoms=frozenset(atom for atom in written.atoms if atom[0] != "shaded"))
        else:
            parts = []
        parts += solved(undecided, written, printed)
        if colour and puzzle.genre.divides:
            parts = [part for part in parts if not isinstance(part, Border)]
            parts.append(Border(tuple(dict(plane.sides(cell))[other] for cell, other in sorted(written.borders))))
        for place in empty:
            at = sum(_points(puzzle, plane, place)) / 2 if place[1:] else plane.centre(place[0])
            if draw.unshaded and not place[1:]:
                parts += at_point(draw.unshaded, at, plane=plane)
            elif place[1:] or place[0] not in puzzle.grid:
                parts.append(Symbol(at, "tick-off", radius=0.09 if place[1:] else 0.12))
            elif at in printed:
                parts.append(Symbol(at + 0.3 + 0.28j, "tick-off", radius=0.08))
        yield from (replace(part, layer="solution", colour=colour or part.colour) for part in parts)
    for cell in dict.fromkeys((*working.struck, *working.pencilled)):
        yield from _marks(plane.centre(cell), working.pencilled.get(cell, ()), working.struck.get(cell, ()))


def _marks(centre: complex, kept: Sequence[str], struck: Sequence[str]) -> Iterator[Text]:
    """Those that are kept stand above the others, if there is room."""
    upper, lower = ceil(len(kept) / _MARKS), ceil(len(struck) / _MARKS)
    upper *= upper + lower <= _MARKS and all(len(each) <= 2 for each in kept)
    if upper:
        yield Text(centre - 0.135j * lower, " ".join(kept), "candidates", layer="solution", colour="grey")
    if lower:
        text = " ".join(f"×{candidate}" for candidate in struck)
        yield Text(centre + 0.135j * upper, text, "candidates", layer="solution", colour="struck")


def _ships(puzzle: Puzzle, plane: Plane, working: Working, cells: Collection[Cell]) -> Iterator[Primitive]:
    """A part is rounded only where its ship is known to end. One of which nothing is known is a diamond."""
    given = {cell for cell, item in puzzle.grid.items() if look_of(puzzle.key(item), item).startswith("ship")}
    ships = given.union(*(entries.written.shaded for entries in working.entries))
    known = {*ships, *puzzle.grid, *(place[0] for entries in working.entries for place in entries.empty)}
    for cell in sorted({*cells} - given):
        look = ship_part(cell, ships, plane)
        beyond = [plane.board.step(cell, way) for way in SHIP_ENDS.get(look, "NESW")]
        if any(other and other in puzzle.board and other not in known for other in beyond):
            look = "ship" if look == "ship-single" else "ship-middle"
        yield from at_point(look, plane.centre(cell), plane=plane)


def coordinates(puzzle: Puzzle) -> Iterator[Primitive]:
    """Since a step names its cells by them."""
    plane = Plane(puzzle.board)
    for row in range(1, puzzle.rows + 1):
        level = (plane.centre((row, 1)) + plane.centre((row, 2))).imag / 2
        yield Text(complex(-0.4, level), f"r{row}", "small", colour="grey")
    for column in range(1, puzzle.columns + 1):
        yield Text(complex(plane.centre((1, column)).real, -0.35), f"c{column}", "small", colour="grey")


def _points(puzzle: Puzzle, plane: Plane, pair: Place) -> tuple[complex, ...]:
    """The ends of a link, or of the side between two cells."""
    if puzzle.genre.divides:
        return dict(plane.sides(pair[0]))[pair[1]]
    return plane.path(pair, puzzle.genre.draw.links == "corners")
