"""Creek: a number counts the shaded cells at its corner, and the unshaded cells are connected."""

from operator import not_

from checker import clues, keys
from checker.blocks import some_shading
from checker.search import exactly
from checker.shading import connected

choices = clues.shades_between_clues
answer_key = keys.marks


def rules(board):
    for _, number, cells in board.corner_numbers():
        yield exactly("a number counts the shaded cells at its corner", number, cells)
    yield connected("the unshaded cells are connected", board, not_)
    yield some_shading(board)
