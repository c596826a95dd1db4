"""Nurimisaki: the circles are the dead ends of the unshaded cells, and a number counts what it sees."""

from operator import not_

from checker import clues, keys
from checker.blocks import some_shading
from checker.search import Rule, exactly
from checker.shading import connected, no_square

choices = clues.shades_between_clues
answer_key = keys.marks


def is_no_dead_end(shades):
    own, *beside = shades
    return bool(own) or beside.count(None) != 1


def rules(board):
    for cell in board.cells:
        if cell in board.grid:
            yield exactly("a circle is a dead end", 1, board.beside(cell), not_)
        else:
            yield Rule("a dead end has a circle", [cell, *board.beside(cell)], is_no_dead_end)
    yield from clues.sight_rules(board)
    yield from no_square("no square is shaded", board)
    yield from no_square("no square is unshaded", board, not_)
    yield connected("the unshaded cells are connected", board, not_)
    yield some_shading(board)
