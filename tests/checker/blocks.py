"""Blocks of one colour: their sizes and shapes."""

from .search import Rule, about
from .shading import pieces


def blocks(board, shades, shaded=True):
    return pieces([cell for cell in board.cells if bool(shades[cell]) == shaded], board.beside)


def sides_of(block):
    """The height and the width of the box round it."""
    return [max(axis) - min(axis) + 1 for axis in zip(*block, strict=True)]


def is_rectangle(block):
    height, width = sides_of(block)
    return height * width == len(block)


def shaded_beside(board, shades, cell):
    """How many cells the shaded blocks beside it have."""
    return sum(len(block) for block in blocks(board, shades) if block.intersection(board.beside(cell)))


def of_whole_grid(name, board, holds):
    return about(name, board.cells, holds)


def some_shading(board):
    return Rule("some cell is shaded", board.cells, any)


def no_bends(board, counts=bool):
    """This follows from blocks that are rectangles, and ends the search early."""
    return [
        Rule("no block bends", four, lambda values: sum(map(counts, values)) != 3) for four in board.around.values()
    ]
