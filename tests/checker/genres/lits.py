"""LITS: a tetromino in each region, all connected with no 2x2 square, and equal ones never beside each other."""

from checker import clues, keys
from checker.polyominoes import shape_on
from checker.search import Rule, about, exactly
from checker.shading import SHADES, connected, no_square

answer_key = keys.shaded_runs


def choices(board):
    return dict.fromkeys(clues.region_of(board), SHADES)


def unlike_rule(board, pair, regions):
    def holds(shades):
        own = (set(filter(shades.get, region)) for region in regions)
        return not all(map(shades.get, pair)) or len({shape_on(board, piece) for piece in own}) == 2

    return about("equal tetrominoes are not beside each other", regions[0] + regions[1], holds)


def rules(board):
    def lies_flat(shades):
        return not any(shades.values()) or bool(board.unrolled(set(filter(shades.get, shades))))

    region = clues.region_of(board)
    yield from no_square("no 2x2 square is shaded", board)
    for cells in board.regions():
        yield exactly("a region has four shaded cells", 4, cells)
        yield connected("a region's shaded cells are one piece", board, cells=cells)
        yield about("a piece does not meet itself across a seam", cells, lies_flat)
    for pair in clues.inner_borders(board):
        yield Rule("no piece lies across a border", pair, lambda two: not all(two))
    for pair in clues.border_pairs(board):
        yield unlike_rule(board, pair, [region[cell] for cell in pair])
    yield connected("the shaded cells are connected", board)
