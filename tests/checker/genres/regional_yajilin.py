"""Regional Yajilin: the cells that one loop misses are shaded and share no side; a number counts its region's."""

from checker import clues, courses, keys
from checker.search import exactly

answer_key = keys.leftmost_columns


def choices(board):
    return courses.shaded_choices(board, board.cells)


def rules(board):
    region = clues.region_of(board)
    for cell, number in clues.numbers(board).items():
        yield exactly("a number counts its region's shaded cells", number, region[cell])
    yield from courses.shaded_loop(board, board.cells)
