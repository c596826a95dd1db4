"""Rules that the genres which shade in regions share."""

from . import clues
from .search import Rule, exactly
from .shading import SHADES, apart, connected


def any_shades(board):
    return dict.fromkeys(board.cells, SHADES)


def some_shading(board):
    return Rule("at least one cell is shaded", board.cells, any)


def region_counts(board):
    region = clues.region_of(board)
    for cell, number in clues.numbers(board).items():
        yield exactly("a number counts its region's shaded cells", number, region[cell])


def whole_regions(board):
    for first, *others in board.regions():
        for other in others:
            yield Rule("a region is shaded as a whole", [first, other], lambda shades: shades[0] == shades[1])


def one_block_each(board):
    for cells in board.regions():
        yield Rule("a region has a shaded cell", cells, any)
        yield connected("a region's shaded cells are connected", board, cells=cells)
    parted = [*clues.border_pairs(board), *clues.inner_borders(board)]
    yield from apart("shaded cells do not meet across a border", parted)
    yield from region_counts(board)
