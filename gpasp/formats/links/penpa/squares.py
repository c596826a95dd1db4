"""How Penpa+ numbers the points of a square board."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import ClassVar, Self

from gpasp.formats.links.marks import Point, centre
from gpasp.model.geometry import DIRECTION_NAMES, DIRECTIONS, Cell, step
from gpasp.text.errors import InputError

# Points come in four runs: centres, corners, the middles of bottom sides, and those of right sides.
_OFFSETS = ((0, 0), (1, 1), (1, 0), (0, 1))
# Every board has two rows and columns of hidden cells on each side.
_BORDER = 2
# The places of small text in a cell, in the order of their indices.
CORNERS, _MIDDLES = ("NW", "NE", "SW", "SE"), ("N", "E", "W", "S")
Ways = tuple[str, ...]


@dataclass(frozen=True)
class Lattice:
    """`height` and `width` count the margins; `top` and `left` are the rows and columns before our first cell."""

    height: int
    width: int
    top: int = 0
    left: int = 0

    name: ClassVar = "square"
    # Those after the first few hold the places of small text and of a cage's dashes.
    runs: ClassVar = 12
    # In the order of a number's arrow suffix, of an arrow symbol's value, and of the symbols that hold several arrows.
    suffixes: ClassVar[Ways] = ("N", "W", "E", "S", "NW", "NE", "SW", "SE")
    arrows: ClassVar[Ways] = ("W", "NW", "N", "NE", "E", "SE", "S", "SW")
    arrow_sets: ClassVar[dict[str, Ways]] = {
        "arrow_eight": arrows,
        "arrow_cross": ("W", "N", "E", "S", "NW", "NE", "SE", "SW"),
        "arrow_fouredge": ("E", "S", "W", "N", "W", "N", "E", "S"),
    }

    @classmethod
    def around(cls, first: Cell, last: Cell) -> Self:
        """The least one that has the places from the first to the last."""
        return cls(last[0] - first[0] + 1, last[1] - first[1] + 1, 1 - first[0], 1 - first[1])

    def window(self, first: Cell, last: Cell) -> tuple[float, float, int]:
        """The width and height, in cells, that show these places, and the point in their middle."""
        return self.width + 1, self.height + 1, self.index((first[0] + last[0], first[1] + last[1]))

    @property
    def stride(self) -> int:
        return self.width + 2 * _BORDER

    @property
    def area(self) -> int:
        return self.stride * (self.height + 2 * _BORDER)

    def index(self, point: Point) -> int:
        row, column = point[0] // 2 + self.top + _BORDER - 1, point[1] // 2 + self.left + _BORDER - 1
        return _OFFSETS.index((point[0] % 2, point[1] % 2)) * self.area + row * self.stride + column

    def quarter(self, cell: Cell, way: str) -> int:
        if way in _MIDDLES:
            return 4 * (2 * self.area + self.index(centre(cell))) + _MIDDLES.index(way)
        return 4 * (self.area + self.index(centre(cell))) + CORNERS.index(way)

    def segment(self, *ends: Point, on_edges: bool = False) -> str:
        return joined(map(self.index, ends))

    def dashes(self, cells: tuple[Cell, ...]) -> Iterator[str]:
        """Those of a cage run between the quarters of cells: along each outer side, and on into the next cell."""
        for cell in cells:
            for out, ahead in pairwise("NESWN"):
                start, end = (out + "W", out + "E") if out in "NS" else ("N" + out, "S" + out)
                ends = [((cell, start), (cell, end))] * (step(cell, out) not in cells)
                back = "NESW"["NESW".index(ahead) - 2]
                if step(cell, ahead) in cells and not {step(cell, out), step(step(cell, out), ahead)} <= {*cells}:
                    near, far = (out + way if out in "NS" else way + out for way in (ahead, back))
                    ends.append(((cell, near), (step(cell, ahead), far)))
                yield from (joined(self.quarter(*at) for at in pair) for pair in ends)

    def run_of(self, index: str | int) -> tuple[int, int]:
        """The run of a point, and its place in that. An E marks a second thing at one point."""
        run, place = divmod(int(str(index).rstrip("E")), self.area)
        if not 0 <= run < self.runs:
            raise InputError("this link is damaged: it has a mark off its board")
        return run, place


@dataclass(frozen=True)
class View:
    """A board as Penpa+ shows it: turned clockwise, then mirrored where a factor is -1. `origin` is our r0c0."""

    lattice: Lattice
    degrees: int = 0
    down: int = 1
    right: int = 1
    origin: Point = (0, 0)

    # The turn after which the board's rows are level again.
    turn: ClassVar = 90

    @property
    def is_turned(self) -> bool:
        return (self.degrees % 360, self.down, self.right) != (0, 1, 1)

    def locate(self, index: str | int) -> Point:
        """Those in the corners and along the sides of a cell, four to each, give its centre."""
        lattice = self.lattice
        run, place = lattice.run_of(index)
        down, right = _OFFSETS[run if run < len(_OFFSETS) else 0]
        row, column = divmod(place if run < len(_OFFSETS) else (run % 4 * lattice.area + place) // 4, lattice.stride)
        row, column = row - lattice.top - _BORDER + 1, column - lattice.left - _BORDER + 1
        y, x = self._turned((2 * row + down, 2 * column + right))
        return y - self.origin[0], x - self.origin[1]

    def trace(self, indices: Iterable[str | int], on_edges: bool = False) -> tuple[Point, ...]:
        return tuple(map(self.locate, indices))

    def anchored(self, index: int, cell: Cell) -> Self:
        """The view in which this centre is that cell's."""
        y, x = replace(self, origin=(0, 0)).locate(index)
        return replace(self, origin=(y - 2 * cell[0], x - 2 * cell[1]))

    def aim(self, direction: str) -> str:
        return DIRECTION_NAMES[self._turned(DIRECTIONS[direction])]

    def quarter(self, index: str) -> str:
        """Where in its cell a place of small text lies."""
        return self.aim((CORNERS if int(index) < 8 * self.lattice.area else _MIDDLES)[int(index) % 4])

    def dashed_side(self, start: str, end: str) -> str:
        """The side of its cell that a cage's dash runs along, if there is one."""
        return "".join({*self.quarter(start)} & {*self.quarter(end)})

    def _turned(self, point: Point) -> Point:
        y, x = point
        for _ in range(self.degrees // self.turn % 4):
            y, x = x, -y
        return y * self.down, x * self.right


def joined(indices: Iterable[int]) -> str:
    return ",".join(map(str, sorted(indices)))
