"""Lines through the middles of cells."""

from .clues import inner_borders, region_of
from .loops import links_by_point
from .search import Rule, exactly


def choices(board, cells):
    return dict.fromkeys(board.links(cells), (False, True))


def visits(cells, links):
    at_cell = links_by_point(links)
    return [exactly("the loop visits the cell", 2, at_cell[cell]) for cell in cells]


def passes(board, links, times, or_fewer=False):
    """Each pass through a region goes in and out, so a loop that never leaves one makes none."""
    region = region_of(board)
    for cells in board.regions():
        gates = [pair for pair in links if [region.get(end) for end in pair].count(cells) == 1]
        # Across a border inside the region, the loop goes out and in at once.
        gates += 2 * [pair for pair in map(frozenset, inner_borders(board)) if pair in links and pair <= set(cells)]
        if or_fewer:
            yield Rule("the loop passes through no region too often", gates, lambda drawn: sum(drawn) <= 2 * times)
        else:
            yield exactly("the loop passes through each region as often as it must", 2 * times, gates)
