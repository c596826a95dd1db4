"""Kurotto: a number counts the cells of the shaded blocks beside it."""

from checker import clues, keys
from checker.blocks import of_whole_grid, shaded_beside, some_shading

choices = clues.shades_between_clues
answer_key = keys.marks


def rules(board):
    def counts(cell, number):
        return lambda shades: shaded_beside(board, shades, cell) == number

    for cell, number in clues.numbers(board).items():
        yield of_whole_grid("a number counts the cells of the blocks beside it", board, counts(cell, number))
    yield some_shading(board)
