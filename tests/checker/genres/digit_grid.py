"""Digit Grid: no repeat in a row, a column or an area, with extra cells below the grid."""

from checker import keys
from checker.search import all_different

answer_key = keys.spelled


def choices(board):
    digits = range(int(board.doc.get("least_digit", 1)), int(board.doc.get("greatest_digit", 9)) + 1)
    return {cell: [digit for digit in digits if board.grid.get(cell) in (None, str(digit))] for cell in board.cells}


def rules(board):
    last = int(board.doc.get("grid_rows", board.height))
    for line in [] if board.flag("repeats", False) else [*board.rows, *board.columns]:
        yield from all_different("no digit repeats in a line", [cell for cell in line if cell[0] <= last])
    for area in board.paths("areas"):
        yield from all_different("no digit repeats in an area", area)
