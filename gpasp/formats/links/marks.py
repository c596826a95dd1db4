"""What a player sees in a drawing program, before a genre gives it a meaning."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from gpasp.formats.links.layout import Path
from gpasp.formats.links.penpa.colours import hue
from gpasp.model.board import Board
from gpasp.model.geometry import Cell, heading, spell, step
from gpasp.scene.looks import COLOURED
from gpasp.scene.plane import Plane
from gpasp.text.errors import InputError

# In half cells: the centre of r3c5 is (6, 10), and the corner below and to the right of it is (7, 11).
# On hexagons too, the sum of two cells is the middle of their side. Their corners have no point.
Point = tuple[int, int]
ON_A_CORNER = "a mark on a corner of hexagons"
# How far to the right the points of each half row of hexagons lie, in quarters of a cell.
_SHIFTS = (2, 1, 0, 1)
_LONGEST = 2_000
_NAMES = {"wall": "thick line", "thin-wall": "thin line", "stroke": "line", "cage": "killer cage", "head": "arrow"}
_NAMES |= {"area": "killer cage", "band": "band or pill"}
_NAMES |= {"grey": "shaded cell", "black": "black cell", "small": "small text in a cell", "hole": "missing cell"}
# A complaint, whose text is the look that it speaks of.
MIXED = "marks of one kind in several colours"
ERASED, BROKEN = "erased grid line", "coloured or broken line along a side"
_ALIKE = {"black": ["grey"], "grey": ["black"], "split": ["black"], "hole": ["grey", "black"]}
# A plain line may stand for one whose colour tells it from another key's.
_ALIKE["line"] = list(COLOURED)
_ALIKE |= {"grey-square": ["grey"], "black-square": ["black", "grey-square", "grey"]}


class Mark(NamedTuple):
    """A look; an `arrow` with its direction as text; a `wall` or `thin-wall` at the middle of a side; a `stroke`,
    which is a loose step of a plain line; a `cage` side or `small` text, with its direction from the cell's centre
    in its text; an `area`, which is a whole cage with its label; or else the name of the thing."""

    look: str
    points: tuple[Point, ...]
    text: str = ""

    @property
    def point(self) -> Point:
        return self.points[0]

    @property
    def cells(self) -> Path:
        return tuple((y // 2, x // 2) for y, x in self.points)

    @property
    def stroke(self) -> tuple[complex, ...]:
        """Its points as a picture has them."""
        return tuple(complex(x - 1, y - 1) / 2 for y, x in self.points)

    @property
    def is_centred(self) -> bool:
        return not any(y % 2 or x % 2 for y, x in self.points)

    def alike(self) -> list[str]:
        """The looks that it may stand for, the nearest first: circles come in any size, and grey ones often black."""
        colour, _, shape = self.look.partition("-")
        if shape not in ("dot", "circle"):
            return [self.look, *_ALIKE.get(self.look, ())]
        colours = (colour, "grey") if colour == "black" else (colour,)
        return [f"{shade}-{size}" for shade in colours for size in (shape, "circle" if shape == "dot" else "dot")]

    def __str__(self) -> str:
        name = f"the text '{self.text}'" if self.look == "text" else _NAMES.get(self.look, self.look.replace("-", " "))
        return f"{name} {'at' if self.is_centred else 'by'} {spell(self.cells[0])}" if self.points else name


@dataclass(frozen=True)
class Picture:
    """Marks outside the rows and columns stand in the margin."""

    rows: int
    columns: int
    marks: frozenset[Mark] = frozenset()
    title: str = ""
    author: str = ""
    source: str = ""
    rules: str = ""
    # Those of lines and filled cells, which may tell two rules apart.
    colours: frozenset[tuple[Mark, str]] = frozenset()
    tiling: str = "square"
    holes: frozenset[Cell] = frozenset()

    @classmethod
    def of(cls, board: Board, marks: Iterable[Mark] = ()) -> "Picture":
        return cls(board.rows, board.columns, frozenset(marks), tiling=board.name, holes=board.holes)

    @cached_property
    def board(self) -> Board:
        return Board(self.tiling, self.rows, self.columns, self.holes)

    def drawn(self, marks: Iterable[tuple[Mark, str]]) -> "Picture":
        """The picture with these marks, each with its colour or with none."""
        marks = list(marks)
        colours = frozenset(pair for pair in marks if pair[1])
        looks = [look for look, _ in {(mark.look, colour) for mark, colour in colours}]
        mixed = {
            Mark(f"{MIXED} or widths ({_NAMES.get(look, look)})", (), look) for look in looks if looks.count(look) > 1
        }
        return replace(self, marks=frozenset(mark for mark, _ in marks) | mixed, colours=colours)

    def cells(self) -> list[Cell]:
        return list(self.board.cells)

    def contains(self, cell: Cell) -> bool:
        """A hole is not in the margin."""
        return self.board.spans(cell)

    def sides(self, cell: Cell) -> dict[Cell, Point]:
        """The middle of each side of a cell or hole, by the place beyond it."""
        nearby = ((cell[0] + down, cell[1] + right) for down, right in self.board.tile(cell).sides.values())
        return {self.board.wrapped(near): between(cell, near) for near in nearby}

    def border(self) -> set[Point]:
        """The middles of the sides around the board and its holes."""
        return {point for cell in self.cells() for other, point in self.sides(cell).items() if other not in self.board}

    def areas(self) -> list[list[Cell]]:
        """Those between the thick lines."""
        pairs = ((cell, *side) for cell in self.cells() for side in self.sides(cell).items())
        return self.board.pieces(self.cells(), {(a, b) for a, b, at in pairs if Mark("wall", (at,)) in self.marks})


def kinds(picture: Picture) -> dict[str, set[Mark]]:
    """The marks by the names that `--as` has for them. A second shade of one colour gets a number."""
    found: dict[str, set[Mark]] = defaultdict(set)
    shades: dict[str, list[str]] = defaultdict(list)
    for mark, colour in sorted(picture.colours):
        own = shades[name := f"{hue(colour)}-{'line' if mark.points[1:] else 'cell'}"]
        own += [colour] * (colour not in own)
        found[name + f"-{own.index(colour) + 1}" * (colour != own[0])].add(mark)
    arrows = {mark.points for mark in picture.marks if mark.look == "arrow"}
    for mark in sorted(picture.marks - {mark for mark, _ in picture.colours}):
        if mark.points and mark.look not in ("wall", "hole"):
            found[_kind(mark, picture, mark.points in arrows)].add(mark)
    return {name: marks & picture.marks for name, marks in found.items() if marks & picture.marks}


def _kind(mark: Mark, picture: Picture, has_arrow: bool) -> str:
    between_cells = mark.point[0] % 2 + mark.point[1] % 2
    if mark.look == "arrow" and mark.is_centred and picture.contains(mark.cells[0]):
        return "cell-arrow"
    if mark.look in ("text", "arrow") and mark.is_centred:
        return "number" if picture.contains(mark.cells[0]) else "diagonal-clue" if has_arrow else "outside-clue"
    if mark.look in ("text", "white-circle") and between_cells == 2:
        return "corner-circle"
    if mark.look in ("text", "cross") and between_cells == 1:
        return "letter-between-cells"
    if mark.look in ("area", "cage"):
        return "lettered-cage" if mark.look == "area" and mark.text.isalpha() else "cage"
    look = mark.look.replace("-circle", "-dot") if between_cells == 1 else mark.look
    return "-".join(re.findall("[a-z]+", look.lower().replace("head", "arrow"))[:6])


def centre(cell: Cell) -> Point:
    return 2 * cell[0], 2 * cell[1]


def between(a: Cell, b: Cell) -> Point:
    return a[0] + b[0], a[1] + b[1]


def point_of(at: complex, plane: Plane) -> Point:
    """The nearest to a point of a scene."""
    if plane.board.has_square_cells:
        return round(2 * at.imag + 1), round(2 * at.real + 1)
    (down, right, _), away = plane.board.tiling.spacing, at - plane.centre((1, 1))
    point = folded(round(2 * away.imag / down) + 2, 2 * away.real / right + 4)
    y, x = unfolded(point)
    if abs(complex((x - 4) * right, (y - 2) * down) / 2 - away) > 0.28:
        raise InputError(f"gpasp cannot put {ON_A_CORNER} into a link")
    return point


def ends_of(side: Sequence[complex], plane: Plane) -> tuple[Point, ...]:
    """Those of a line between corners in a scene."""
    if plane.board.has_square_cells:
        return tuple(point_of(at, plane) for at in side)
    if abs(side[0] - side[1]) > 2 * plane.inradius - 0.1:
        raise InputError("gpasp cannot put an edge that is no side of a hexagon into a link")
    return side_ends(point_of(sum(side) / 2, plane))


def side_ends(middle: Point) -> tuple[Point, ...]:
    """Those of a square's side. On hexagons they only stand in for the corners."""
    return tuple(step(middle, way) for way in ("NS" if middle[1] % 2 else "WE"))


def folded(half_rows: int, quarters: float) -> Point:
    """The point of hexagons that lies so far down and to the right."""
    return half_rows, round((quarters - _SHIFTS[half_rows % 4]) / 2)


def unfolded(point: Point) -> tuple[int, int]:
    return point[0], 2 * point[1] + _SHIFTS[point[0] % 4]


def walk(turns: Sequence[Point]) -> tuple[Point, ...]:
    """A line's points, with those that a straight stretch passes filled in, a cell apart."""
    points = [turns[0]]
    for start, end in pairwise(turns):
        down, right = abs(end[0] - start[0]), abs(end[1] - start[1])
        if down % 2 or right % 2 or (down and right and down != right):
            points.append(end)
        elif start != end:
            points += [step(start, heading(start, end), times) for times in range(2, max(down, right) + 1, 2)]
        if len(points) > _LONGEST:
            raise InputError(f"a line is too long: the limit is {_LONGEST:,} cells")
    return tuple(points)
