"""Tasquare: shaded squares, whose cells a number beside them adds up, and connected unshaded cells."""

from operator import not_

from checker import clues, keys
from checker.blocks import blocks, no_bends, of_whole_grid, shaded_beside, sides_of, some_shading
from checker.search import Rule
from checker.shading import connected

choices = clues.shades_between_clues
answer_key = keys.marks


def rules(board):
    def are_squares(shades):
        return all(len(block) == max(sides_of(block)) ** 2 for block in blocks(board, shades))

    def adds_up(cell, number):
        return lambda shades: shaded_beside(board, shades, cell) == number

    yield from no_bends(board)
    yield from (Rule("a clue has a shaded cell beside it", board.beside(cell), any) for cell in board.grid)
    yield of_whole_grid("the shaded blocks are squares", board, are_squares)
    for cell, number in clues.numbers(board).items():
        yield of_whole_grid("a number adds up the squares beside it", board, adds_up(cell, number))
    yield connected("the unshaded cells are connected", board, not_)
    yield some_shading(board)
