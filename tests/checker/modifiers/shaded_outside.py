"""Shaded Outside: no shaded cell lies inside the loop."""

from checker.names import modules
from checker.search import Rule


def rules(board):
    links = [place for place in modules(board.genres)[0].choices(board) if isinstance(place, frozenset)]
    for cell in board.cells:
        # From outside, a ray just below the cell's middle crosses the loop an even number of times.
        left = board.beyond(cell, "W")
        crossed = [step for step in links if min(step) in left and max(step)[0] > cell[0]]
        yield Rule("a shaded cell is outside", [cell, *crossed], lambda own: not own[0] or sum(own[1:]) % 2 == 0)
