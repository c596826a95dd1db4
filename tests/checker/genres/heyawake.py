"""Heyawake: scattered shading; a number counts it in its region, and no unshaded run crosses two borders."""

from itertools import pairwise, product

from checker import clues, keys
from checker.search import Rule, exactly
from checker.shading import SHADES, scattered

answer_key = keys.marks


def choices(board):
    return dict.fromkeys(board.cells, SHADES)


def rules(board):
    region, inner = clues.region_of(board), clues.inner_borders(board)
    for cell, number in clues.numbers(board).items():
        yield exactly("a number counts its region's shaded cells", number, region[cell])
    for cell, way in product(board.cells, board.straight):
        run = [cell, *board.sight(cell, way)]
        # A run that goes all the way round also crosses the side at which it closes.
        run += [cell] * (board.step(run[-1], way) == cell)
        steps = enumerate(map(sorted, pairwise(run)), 1)
        borders = [index for index, (a, b) in steps if region[a] != region[b] or (a, b) in inner]
        if len(borders) > 1 and borders[0] == 1:
            yield Rule("no unshaded run crosses two borders", sorted(set(run[: borders[1] + 1])), any)
    yield from scattered(board)
