"""Aqre: connected shading that numbers count by regions, with no run of four of either kind."""

from itertools import product

from checker import keys, regions
from checker.search import Rule
from checker.shading import connected

answer_key = keys.marks
choices = regions.any_shades


def rules(board):
    yield from regions.region_counts(board)
    runs = {frozenset([cell, *board.sight(cell, way)[:3]]) for cell, way in product(board.cells, board.straight)}
    for run in sorted(sorted(run) for run in runs if len(run) == 4):
        yield Rule("no four cells in a run are alike", run, lambda shades: len(set(shades)) > 1)
    yield connected("the shaded cells are connected", board)
