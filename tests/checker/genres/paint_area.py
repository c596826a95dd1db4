"""Paint Area: whole regions are shaded, all connected, with no 2x2 square of either kind; numbers count neighbours."""

from operator import not_

from checker import clues, keys, regions
from checker.search import exactly
from checker.shading import connected, no_square

answer_key = keys.marks
choices = regions.any_shades


def rules(board):
    yield from regions.whole_regions(board)
    for cell, number in clues.numbers(board).items():
        yield exactly("a number counts the shaded cells beside it", number, board.beside(cell))
    yield from no_square("no 2x2 square is shaded", board)
    yield from no_square("no 2x2 square is unshaded", board, not_)
    yield connected("the shaded cells are connected", board)
