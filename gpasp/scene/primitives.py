"""What a scene is made of. A back end draws these, and knows no kind of clue.

A point is x + yj, in square cells, from the grid's top left corner, with y down: the centre of r1c2 is 1.5 + 0.5j.
The board's `Plane` has the points of its cells, sides and corners. The functions here know only square cells.
"""

from dataclasses import dataclass, field
from itertools import pairwise
from typing import Literal

from gpasp.model.geometry import DIRECTIONS, Cell
from gpasp.model.puzzle import Item

# `margin` has the legend and the signs for the answer key. A highlighted clue moves to `highlight`.
Layer = Literal["grid", "puzzle", "solution", "highlight", "margin"]
Role = Literal[
    "centre",  # With a `direction`, an arrow stands beside it.
    "corner",  # Small, in the top left corner of the cell, or in that of its `direction`.
    "list",  # Entries with blanks between them, spread over the cell.
    "candidates",  # Small entries with blanks between them.
    "down",  # The lower left half of a split cell.
    "across",  # The upper right half.
    "compass",  # Four entries with blanks between them, clockwise from the top of the cell. A `?` is left out.
    "small",  # On a side or a corner of a cell.
    "outside",  # In a cell beyond the grid, looking in its `direction`.
    "label",  # Names the row of outside clues that starts next to it in its `direction`.
    "note",  # Words that start at the point.
    "tally",  # Two numbers with a colon between them, of which the second is drawn as dots. Either may be left out.
]
# The radii of a symbol that has a cell to itself, and of one on a grid line.
LARGE, SMALL = 0.38, 0.17


@dataclass(frozen=True, kw_only=True)
class Primitive:
    """`colour` is a name such as `grey` or `green`; without one, the layer and the style decide."""

    layer: Layer = "puzzle"
    colour: str = ""
    item: Item | None = field(default=None, compare=False)  # The clue that it shows.


@dataclass(frozen=True)
class Ruling(Primitive):
    """The lines around these cells, in a style of `draw: {grid: ...}`, with `dots` on the corners.

    The frame also takes in the holes that are `within` it, as they are in boxes.
    """

    cells: tuple[Cell, ...]
    style: str
    dots: bool = False
    within: tuple[Cell, ...] = ()


@dataclass(frozen=True)
class Fill(Primitive):
    """Whole cells: `grey`, `black`, `white`, `pale`, or with no colour a solution's shading or a highlight's tint."""

    cells: tuple[Cell, ...]


@dataclass(frozen=True)
class Symbol(Primitive):
    """`name` is a look that stands at a point, or one of these:

    `ship-end`, `triangle`, `arrow`, `ray` (an arrow from the centre) and `greater` (its tip) have a `direction`;
    `split` is a cell's diagonal, `absence` a missing mark, `cage` a dashed square, and `key` and `pointer`
    mark a line of the answer key, and `tick-off` a place that stays empty. `towards` is the exact way from one cell of
    its pair to the other.
    """

    at: complex
    name: str
    direction: str = ""
    radius: float = LARGE
    towards: complex = field(default=0j, compare=False)


@dataclass(frozen=True)
class Text(Primitive):
    at: complex
    text: str
    role: Role = "centre"
    direction: str = ""


@dataclass(frozen=True)
class Line(Primitive):
    """`style` is a look of lines, `pill`, `strip`, or a solution's `link` or `double-link`. `head` adds an arrow.

    A line over a seam comes in pieces. `cut` says whether a piece's start and its end are at the seam.
    """

    points: tuple[complex, ...]
    style: str
    head: bool = False
    cut: tuple[bool, bool] = (False, False)


@dataclass(frozen=True)
class Outline(Primitive):
    """A dashed line just inside the rim of these cells."""

    cells: tuple[Cell, ...]


@dataclass(frozen=True)
class Border(Primitive):
    """Sides of cells, each by its two ends. `style` is `border`, which is thick, `frame`, or a look of lines.

    The outline of one of several grids is `bold`.
    """

    sides: tuple[tuple[complex, complex], ...]
    style: str = "border"
    bold: bool = False


def centre(cell: Cell) -> complex:
    return complex(cell[1] - 0.5, cell[0] - 0.5)


def corner(cell: Cell) -> complex:
    """The corner below and to the right of a cell."""
    return complex(cell[1], cell[0])


def vector(direction: str) -> complex:
    return corner(DIRECTIONS[direction])


def cell_at(point: complex) -> Cell:
    return int(point.imag // 1) + 1, int(point.real // 1) + 1


def along(points: tuple[complex, ...], per_cell: int = 1) -> list[complex]:
    """The points of a line, with more between them: so many for each cell that it crosses."""
    legs = ((a, b - a, int(max(1, per_cell * max(abs((b - a).real), abs((b - a).imag))))) for a, b in pairwise(points))
    return [start + way * n / count for start, way, count in legs for n in range(count)] + [points[-1]]
