"""Norinori: two shaded cells in each region, and all of them form dominoes."""

from checker import keys, regions
from checker.search import Rule, exactly

answer_key = keys.marks
choices = regions.any_shades


def rules(board):
    for cells in board.regions():
        yield exactly("a region has two shaded cells", 2, cells)
    for cell in board.cells:
        yield Rule(
            "a shaded cell has one shaded neighbour",
            [cell, *board.beside(cell)],
            lambda shades: not shades[0] or shades[1:].count("#") == 1,
        )
