"""Binairo: as many 0s as 1s in each line, never three alike in a row, and no two parallel lines equal."""

from itertools import combinations

from checker import keys
from checker.search import Rule

answer_key = keys.spelled


def choices(board):
    return {cell: [digit for digit in (0, 1) if board.grid.get(cell) in (None, str(digit))] for cell in board.cells}


def rules(board):
    for line in board.rows + board.columns:
        yield Rule("as many 0s as 1s", line, lambda values: 2 * sum(values) == len(values), may_balance)
    for cell in board.cells:
        for three in ([cell, *board.sight(cell, way)[:2]] for way in "ES"):
            if len(three) == 3:
                yield Rule("no three alike", three, lambda values: len({*values}) > 1)
    for lines in (board.typed_rows, board.typed_columns) if board.flag("distinct", True) else ():
        for first, second in combinations(filter(board.only_cells, lines), 2):
            yield Rule("no two lines are equal", first + second, halves_differ)


def may_balance(known, still_open):
    return abs(known.count(0) - known.count(1)) <= still_open


def halves_differ(values):
    return values[: len(values) // 2] != values[len(values) // 2 :]
