"""Shaded Outside: no shaded cell lies inside the loop."""

from checker.search import Rule


def rules(board):
    for cell in board.cells:
        # From outside, a ray just below the cell's middle crosses the loop an even number of times.
        left, white = board.beyond(cell, "W"), [other for other in board.cells if other not in board.grid]
        crossed = [step for step in board.links(white) if min(step) in left and max(step)[0] > cell[0]]
        yield Rule("a shaded cell is outside", [cell, *crossed], lambda own: not own[0] or sum(own[1:]) % 2 == 0)
