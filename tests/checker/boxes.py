"""A sudoku's boxes, or the regions that take their place."""

from collections import defaultdict
from math import isqrt

from .board import filled_cells, table


def box_shape(board):
    if "box" in board.doc:
        return tuple(int(side) for side in board.doc["box"].split("x"))
    size = board.width
    height = max(side for side in range(1, isqrt(size) + 1) if size % side == 0)
    return height, size // height


def boxes(board):
    """Each box's cells, in reading order."""
    if "irregular-sudoku" in board.genres:
        labels = filled_cells(table(board.doc["regions"]))
    else:
        height, width = box_shape(board)
        labels = {(row, column): ((row - 1) // height, (column - 1) // width) for row, column in board.cells}
    members = defaultdict(list)
    for cell in board.cells:
        members[labels[cell]].append(cell)
    return list(members.values())
