"""A scene as the objects of Penpa+. A new look needs a row in one of these tables, and nothing else."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import count, pairwise
from typing import Any

from gpasp.formats.links.marks import Point, centre, ends_of, point_of, walk
from gpasp.formats.links.penpa.squares import CORNERS, Lattice
from gpasp.model.geometry import ARROWS
from gpasp.model.puzzle import Item, Puzzle
from gpasp.model.values import HIDDEN
from gpasp.scene.build import Panel, build, legible
from gpasp.scene.clues import clues
from gpasp.scene.looks import at_point, ship_part
from gpasp.scene.plane import Plane
from gpasp.scene.primitives import Border, Fill, Line, Outline, Primitive, Ruling, Symbol, Text
from gpasp.scene.words import word_lines
from gpasp.text.errors import InputError

# So many letters of a long text fit under each cell of the grid. A longer list of words stands only in the rules.
_LETTERS_A_CELL, _MOST_LINES = 2, 60
# A symbol's value, or its values by direction, and its name. Circles and squares get a size.
SYMBOLS: dict[str, tuple[Any, str]] = {
    # A crossing is the same symbol as a plus, and is read as the later of the two.
    **{"pipe-cross": ([1, 1, 1, 1], "cross"), "pipe-across": ([1, 0, 1, 0], "cross")},
    **{"pipe-down": ([0, 1, 0, 1], "cross"), "pipe-se": ([1, 1, 0, 0], "cross"), "pipe-sw": ([0, 1, 1, 0], "cross")},
    **{"pipe-nw": ([0, 0, 1, 1], "cross"), "pipe-ne": ([1, 0, 0, 1], "cross")},
    **{"sun": (1, "sun_moon"), "moon": (2, "sun_moon"), "gate-across": (1, "line"), "gate-down": (2, "line")},
    "firefly": ({"E": 1, "S": 2, "W": 3, "N": 4}, "firefly"),
    **{"white-dot": (1, "circle_SS"), "black-dot": (2, "circle_SS"), "grey-dot": (5, "circle_SS")},
    **{"white-circle": (1, "circle"), "black-circle": (2, "circle"), "grey-circle": (5, "circle")},
    **{"frame": (8, "square"), "black-square": (2, "square"), "grey-square": (3, "square")},
    **{"cross": (4, "ox_B"), "plus": ([1, 1, 1, 1], "cross"), "minus": (3, "math"), "battenburg": (1, "sudokuetc")},
    **{"star": (2, "star"), "tree": (1, "tents"), "tent": (2, "tents"), "bulb": (3, "sun_moon")},
    **{"mine": (4, "sun_moon"), "split": (1, "kakuro"), "water": (7, "battleship_B"), "ship": (2, "diamond_L")},
    **{"ship-single": (1, "battleship_B"), "ship-middle": (2, "battleship_B"), "diamond": (1, "diamond_L")},
    **{"compass": (1, "compass"), "upright": ([0, 1, 0, 1], "cross")},
    "tip": ({"W": 1, "N": 2, "E": 3, "S": 4}, "pencils"),
    **{"falling": (3, "line"), "rising": (4, "line"), "pillow": (1, "square_S")},
    "ship-end": ({"W": 3, "N": 4, "E": 5, "S": 6}, "battleship_B"),
    "white-triangle": (1, "triup_L"),
    "greater": ({"W": 5, "N": 6, "E": 7, "S": 8}, "inequality"),
    "triangle": ({"NW": 1, "SW": 2, "SE": 3, "NE": 4}, "tri"),
    "bar": ({"W": 1, "N": 2, "E": 1, "S": 2}, "bars_G"),
}
# Hexagons have others, and lack those with None.
_ON_HEXAGONS: dict[str, tuple[Any, str] | None] = {"plus": (2, "math"), "bar": None, "split": None}
_ON_HEXAGONS |= dict.fromkeys(("compass", "upright", "tip"))
_ON_HEXAGONS["greater"] = {"W": 1, "NW": 2, "NE": 3, "E": 4, "SE": 5, "SW": 6}, "inequality"
_ON_HEXAGONS |= dict.fromkeys(look for look in SYMBOLS if look.startswith(("pipe", "gate", "firefly")))
# Lines that keep their cells in order, by their layer. Some have a custom colour.
PATHS = {"thermometer": "thermo", "line": "nobulbthermo", "band": "squareframe", "arrow": "direction"}
TINTS = {"red-line": "#f4a0a0", "orange-line": "#f8c080", "green-line": "#90d890", "blue-line": "#98c4f0"}
TINTS |= {"purple-line": "#d0a8e8"}
# The styles of loose steps. Penpa+'s double line is too heavy to read dots and digits on, so a blue one stands for it.
STEPS = {"thin-line": 80, "dashed-line": 14, "dotted-line": 13, "double-line": 9, "border": 2}
_BOLD = 21
# Where small text stands in its cell.
QUARTERS = {"corner": "NW", "across": "NE", "down": "SW"}
# On a side, a sign goes in a circle, since a bare plus would vanish in the line.
_SIGNS = {"cross": "×", "plus": "+", "minus": "−"}
_MAPS = ("surface", "number", "numberS", "symbol", "line", "lineE", "wall", "cage", "deletelineE")
_LISTS = (*PATHS.values(), "arrows", "polygon", "killercages")


def scene(puzzle: Puzzle, bare: bool = False) -> Iterator[Primitive]:
    """The scene, or just its clues, with everything on a point that Penpa+ has."""
    # The letters of areas follow the items' order, which a link does not keep.
    puzzle = replace(puzzle, items=tuple(sorted(puzzle.items, key=lambda item: item.place)))
    plane = Plane(puzzle.board)
    parts = legible(list(clues(puzzle)), plane) if bare else build(Panel(puzzle), with_margins=False)
    places = {part.item: puzzle.key(part.item).place for part in parts if part.item}
    taken = {getattr(part, "at", None) for part in parts if places.get(part.item) != "diagonal"}  # type: ignore[arg-type]
    spots: dict[Item, complex] = {}
    for part in parts:
        if (item := part.item) and isinstance(part, Symbol | Text) and places[item] == "diagonal":
            # Several clues belong in one place. A diagonal one can move back along its own line of sight.
            if item not in spots:
                back = plane.vector(item.direction)
                spots[item] = next(at for n in count() if (at := part.at - n * back) not in taken)
                taken.add(spots[item])
            yield replace(part, at=spots[item])
        elif item and isinstance(part, Symbol | Text) and places[item] in ("pair", "corner"):
            yield from (replace(part, at=at) for at in plane.copies(plane.home(item.cells)))
        elif item and isinstance(part, Line) and part.head and puzzle.key(item).draw == "arrow":
            yield replace(part, style="arrow")
        else:
            yield part
    lowest = max([puzzle.rows, *(plane.cell_at(at)[0] for at in taken if at is not None)])
    yield from () if bare else _fleets(puzzle, lowest + 2)
    lines = word_lines(puzzle, _LETTERS_A_CELL * puzzle.columns)
    for row, text in enumerate(() if bare or len(lines) > _MOST_LINES else lines, lowest + 1):
        yield Text(plane.centre((row, 1)), text, "note", layer="margin")


def _fleets(puzzle: Puzzle, row: int) -> Iterator[Primitive]:
    """The scene's legend is finer than Penpa+'s points, so ships are drawn a cell to a part, and the rest is words."""
    column = 1
    fleets = (puzzle.settings.get(key.name, "") for key in puzzle.genre.keys_of("whole") if key.draw == "ship")
    for length in (int(size) for fleet in fleets for size in fleet.split("/") if size.isdigit() and int(size) < 50):
        if column > 1 and column + length > puzzle.columns + 1:
            row, column = row + 1, 1
        cells = [(row, column + along) for along in range(length)]
        for cell in cells:
            parts = at_point(ship_part(cell, cells), Plane(puzzle.board).centre(cell))
            yield from (replace(part, layer="margin") for part in parts)
        column += length + 1


class Objects:
    """The layers of a drawing, and those of its custom colours."""

    def __init__(self, lattice: Lattice, plane: Plane, scene: Iterable[Primitive]) -> None:
        self.lattice, self.plane = lattice, plane
        self.layers: dict[str, Any] = {name: {} for name in _MAPS} | {name: [] for name in _LISTS}
        self.colours: dict[str, Any] = {name: type(layer)() for name, layer in self.layers.items()}
        self._arrows: dict[Point, set[str]] = defaultdict(set)
        # The order decides what shows in a crowded place, which links that list their clues rely on.
        for primitive in sorted(scene, key=lambda part: getattr(part, "name", getattr(part, "style", ""))):
            self._add(primitive)
        for point, ways in self._arrows.items():
            known = lattice.arrow_sets["arrow_eight"]
            if lacking := ways.difference(known):
                raise InputError(f"Penpa+ has no arrow to the {min(lacking)} on this board")
            self._put("symbol", point, [[int(way in ways) for way in known], "arrow_eight", 2])

    def _add(self, primitive: Primitive) -> None:
        match primitive:
            case Ruling(cells, "gaps"):
                for side in self.plane.borders({cell: cell for cell in cells}):
                    self._steps(ends_of(side, self.plane), STEPS["thin-line"], on_edges=True)
            case Fill(cells) if primitive.colour not in ("white", "pale"):
                style = 4 if primitive.colour == "black" else 3
                self.layers["surface"] |= {str(self.lattice.index(centre(cell))): style for cell in cells}
            case Border(sides, style) if style != "frame":
                # A thin line would vanish in the grid, so it is a grey one.
                ink = _BOLD if primitive.bold else 5 if style == "thin-line" else STEPS.get(style, 5)
                for side in sides:
                    self._steps(ends_of(side, self.plane), ink, on_edges=True)
            case Outline(cells):
                self.layers["cage"] |= dict.fromkeys(self.lattice.dashes(cells), 10)
                self.layers["killercages"].append([self.lattice.index(centre(cell)) for cell in cells])
            case Line(points, style, head):
                tinted = f"{primitive.colour}-line" if style == "line" and primitive.colour else style
                self._line(walk([point_of(at, self.plane) for at in points]), tinted, head)
            case Symbol():
                self._symbol(primitive, point_of(primitive.at, self.plane))
            case Text():
                self._text(primitive, point_of(primitive.at, self.plane))

    def _put(self, layer: str, point: Point, value: list[Any]) -> None:
        """A point holds two things. An export lists what it cannot read back, so a third is not lost."""
        place, things = str(self.lattice.index(point)), self.layers[layer]
        things.setdefault(place if things.get(place, value) == value else f"{place}E", value)

    def _steps(self, points: tuple[Point, ...], style: int, on_edges: bool = False) -> None:
        for a, b in pairwise(walk(points)):
            is_edge = bool(a[0] % 2 and a[1] % 2) if self.plane.board.has_square_cells else on_edges
            layer = self.layers["lineE" if is_edge else "line"]
            segment = self.lattice.segment(a, b, on_edges=is_edge)
            if layer.get(segment) not in (STEPS["border"], _BOLD) or style == _BOLD:
                layer[segment] = style

    def _line(self, points: tuple[Point, ...], style: str, head: bool) -> None:
        if style == "between" or len(points) == 1:
            for point in (points[0], points[-1]):
                self._put("symbol", point, [6, "circle_L", 2])
        if style in STEPS:
            self._steps(points, STEPS[style])
        elif len(points) > 1:
            layer = PATHS["band"] if style == "pill" else PATHS.get(style, PATHS["line"])
            self.layers[layer].append(list(map(self.lattice.index, points)))
            self.colours[layer].append(TINTS.get(style))
        if head and style != "arrow" and len(points) > 1:
            self._line(points[-2:], "arrow", head)

    def _symbol(self, symbol: Symbol, point: Point) -> None:
        in_cell = not (point[0] % 2 or point[1] % 2)
        symbols = SYMBOLS if self.plane.board.has_square_cells else SYMBOLS | _ON_HEXAGONS
        if not (found := ({}, "") if symbol.name in ("arrow", "ray") else symbols[symbol.name]):
            raise InputError(f"Penpa+ has no {symbol.name} on hexagons")
        value, name = found
        way = "NE"[point[1] % 2] if symbol.name == "bar" else symbol.direction or "E"
        if symbol.name in _SIGNS and not in_cell:
            self._put("number", point, [_SIGNS[symbol.name], 6, "6"])
        elif (symbol.name, symbol.colour) == ("arrow", "white") and way in self.lattice.arrows:
            self._put("symbol", point, [self.lattice.arrows.index(way) + 1, "arrow_B_W", 2])
        elif isinstance(value, dict) and way not in value:
            self._arrows[point].add(way)
        else:
            size = ("_L" if in_cell else "_M" if symbol.radius > 0.25 else "_S") * (name in ("circle", "square"))
            # In front of the lines, so that a player's line ends at a circle with a number.
            self._put("symbol", point, [value[way] if isinstance(value, dict) else value, name + size, 2])

    def _text(self, text: Text, point: Point) -> None:
        words, style = text.text, 4 if text.colour == "white" else 1
        if text.direction and (text.role == "small" or (text.role == "corner" and not words.isalpha())):
            words += ARROWS[text.direction]
        if text.role in QUARTERS:
            way = text.direction if words.isalpha() and text.direction in CORNERS else QUARTERS[text.role]
            self.layers["numberS"][str(self.lattice.quarter((point[0] // 2, point[1] // 2), way))] = [words, style]
            return
        if text.role == "compass":
            for entry, way in zip(words.split(), "NESW", strict=True):
                place = self.lattice.quarter((point[0] // 2, point[1] // 2), way)
                self.layers["numberS"] |= {str(place): [entry, style]} if entry != HIDDEN else {}
            return
        kind = {"candidates": "5", "small": "6" if len(words) < 3 else "5", "label": "6", "note": "8"}.get(
            text.role, "1"
        )
        if text.role == "list" and " " in words:
            entries = words.split()
            words, kind = ("".join(entries), "4") if len(words) + 1 == 2 * len(entries) <= 8 else (words, "6")
        elif text.role == "centre" and text.direction:
            words, kind = f"{words}_{self.lattice.suffixes.index(text.direction)}", "2"
        elif text.role == "outside" and (len(text.direction) > 1 or len(words) > 2):
            # Medium size keeps long numbers apart, and leaves room for an arrow.
            kind = "6"
            if len(text.direction) > 1:
                self._arrows[point].add(text.direction)
        # A white patch keeps text clear of the grid line that it stands on.
        self._put("number", point, [words, 5 if (point[0] % 2 or point[1] % 2) and style == 1 else style, kind])
