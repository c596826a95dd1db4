"""Koburin: the white cells that one loop misses are shaded and share no side; a number counts those beside it."""

from checker import clues, courses, keys
from checker.search import exactly

answer_key = keys.leftmost_columns


def white_cells(board):
    return [cell for cell in board.cells if cell not in board.grid]


def choices(board):
    return courses.shaded_choices(board, white_cells(board))


def rules(board):
    near = board.touching if board.flag("count_corners", False) else board.beside
    for cell, number in clues.numbers(board).items():
        beside = [other for other in near(cell) if other not in board.grid]
        yield exactly("a number counts the shaded cells beside it", number, beside)
    yield from courses.shaded_loop(board, white_cells(board))
