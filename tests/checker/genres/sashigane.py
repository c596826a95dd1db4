"""Sashigane: Ls that are one cell wide; a circle is a bend with the size, and an arrow an end that faces one."""

from checker import keys
from checker.geometry import ARROW_SIGNS, moved

answer_key = keys.area_widths


def crossings(area):
    """The places whose row and column hold the whole area."""
    return [(r, c) for r, c in area if all(row == r or column == c for row, column in area)]


def may_grow(_board, area):
    return bool(crossings(area))


def fits(board, area):
    def ways(cell):
        return {way for way in "NESW" if moved(cell, way) in area}

    def holds(cell, clue):
        if clue in ARROW_SIGNS:
            return ways(cell) == {ARROW_SIGNS[clue]}
        return cell in bends and clue in ("o", str(len(area)))

    bends = [cell for cell in crossings(area) if ways(cell) in map(set, ("NE", "NW", "SE", "SW"))]
    return bool(bends) and all(holds(cell, board.grid[cell]) for cell in area if cell in board.grid)
