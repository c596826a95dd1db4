"""Quad Max: an arrow on a corner points at a digit that is greater than the other three around it."""

from checker.digits import falls, must

CLOCKWISE = ("NW", "NE", "SE", "SW")


def rules(board):
    for corner, way in board.arrows("quad_max"):
        others = dict(zip(CLOCKWISE, board.around[corner], strict=True))
        greatest = others.pop(way)
        yield from (must("an arrow points at the greatest", [greatest, other], falls) for other in others.values())
