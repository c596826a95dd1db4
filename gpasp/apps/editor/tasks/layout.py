"""Every place of a board that can be pointed at. The page has no geometry of its own, but for finding the nearest."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from gpasp.apps.editor.messages import Layout, Point, Target
from gpasp.model.board import Board
from gpasp.model.geometry import DIRECTIONS, SIDES, Cell, side_cells, spell, step
from gpasp.scene.clues import before
from gpasp.scene.plane import Plane

# The cosine of the widest angle between an arrow key and the side that it draws.
_ALIGNED = 0.8


def layout(board: Board) -> Layout:
    plane, places = Plane(board), Board(board.name, board.rows, board.columns).cells
    pairs: list[Target] = [
        {**_target(plane, plane.home((cell, other)), (cell, other), 0.5), "ends": _ends(board, cell, other)}
        for cell in board.cells
        for other in board.neighbours(cell)
        if cell < other and other in board
    ]
    inner = {corner: cells for corner, cells in board.corners.items() if board.is_inner(corner)}
    points = [
        *(_target(plane, plane.centre(cell), [cell], 0.5) for cell in board.cells),
        *(_target(plane, plane.corner(corner), cells, 0.5) for corner, cells in inner.items()),
    ]
    return {
        "size": _point(plane.size),
        "period": _point(plane.period),
        "reach": abs(plane.polygon((1, 1))[0] - plane.centre((1, 1))) + 0.05,
        "rows": [(plane.centre((row, 1)) + plane.centre((row, 2))).imag / 2 for row in range(1, board.rows + 1)],
        "columns": [plane.centre((1, column)).real for column in range(1, board.columns + 1)],
        "cell": [_cell(plane, place) for place in places],
        "node": [_node(plane, corner) for corner in sorted(board.corners)],
        "pair": pairs,
        "corner": [_target(plane, plane.corner(corner), [corner], 0.56) for corner in sorted(inner)],
        "point": [*points, *pairs] * (board.name == "square"),
        "side": list(_sides(plane)),
        "diagonal": list(_diagonals(plane, places)) * (board.name == "square"),
    }


def near(board: Board, point: Cell, corners: bool) -> tuple[list[Cell], list[Cell]]:
    """Where one step of a line leads: straight, and slantwise too. Between corners, a slanted one crosses a cell."""
    if not corners:
        return board.neighbours(point), board.ring(point)
    outlines = [[*map(board.wrapped, board.outline(cell))] for cell in board.corners[point]]
    along = {end for own in outlines for side in pairwise([*own, own[0]]) if point in side for end in side}
    return sorted(along - {point}), sorted({end for own in outlines for end in own} - {point})


def _point(at: complex) -> Point:
    return {"x": round(at.real, 3), "y": round(at.imag, 3)}


def _target(plane: Plane, at: complex, cells: Sequence[Cell], size: float) -> Target:
    first, *copies = map(_point, plane.copies(at) if plane.period and size < 1 else [at])
    target: Target = {"x": first["x"], "y": first["y"], "cells": cells, "size": size}
    return {**target, "copies": copies} if copies else target


def _linked(target: Target, board: Board, point: Cell, corners: bool, ways: dict[str, Cell]) -> Target:
    beside, ring = ([*map(spell, own)] for own in near(board, point, corners))
    return {**target, "beside": beside, "ring": ring, "ways": {way: spell(other) for way, other in ways.items()}}


def _cell(plane: Plane, place: Cell) -> Target:
    """Where the board has no step that way, an arrow key keeps to the rows and columns as they are typed."""
    board = plane.board
    ways = {way: board.step(place, way) or board.wrapped(step(place, way)) for way in DIRECTIONS}
    polygon = " ".join(f"{at.real:.3f},{at.imag:.3f}" for at in plane.polygon(place))
    own: Target = {**_target(plane, plane.centre(place), [place], 1), "polygon": polygon, "hole": place in board.holes}
    return _linked(own, board, place, False, ways)


def _node(plane: Plane, corner: Cell) -> Target:
    board, ways = plane.board, dict[str, Cell]()
    others = near(board, corner, True)[board.has_square_cells]
    paths = {other: plane.path((corner, other), corners=True) for other in others}
    headings = {other: (end - start) / abs(end - start) for other, (start, end) in paths.items()}
    for way, (down, right) in DIRECTIONS.items():
        wanted = complex(right, down) / abs(complex(right, down))
        fit, other = max(((heading / wanted).real, other) for other, heading in headings.items())
        ways |= {way: other} if fit > _ALIGNED else {}
    return _linked(_target(plane, plane.corner(corner), [corner], 0.4), board, corner, True, ways)


def _ends(board: Board, cell: Cell, other: Cell) -> list[Cell]:
    return sorted({*map(board.wrapped, board.outline(cell))} & {*map(board.wrapped, board.outline(other))})


def _outside(at: complex, cell: Cell, size: float, way: str) -> Target:
    return {"x": round(at.real, 3), "y": round(at.imag, 3), "cells": [cell], "size": size, "direction": way}


def _sides(plane: Plane) -> Iterator[Target]:
    board = plane.board
    for side, way in SIDES.items():
        for cell in side_cells(side, board.rows, board.columns) if way in board.directions else ():
            yield _outside(before(plane, cell, way, 1), cell, 0.9, way)


def _diagonals(plane: Plane, places: Sequence[Cell]) -> Iterator[Target]:
    for way in plane.board.tiling.diagonal:
        for cell in (place for place in places if not plane.board.spans(step(place, way, -1))):
            at = plane.centre(cell) - 0.76 * plane.vector(way)
            yield _outside(at, cell, 0.46, way)
