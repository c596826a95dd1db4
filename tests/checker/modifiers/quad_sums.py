"""Quad Sums: around a marked corner, one digit is the sum of the others."""

from checker.digits import must


def rules(board):
    for corner in board.places("quad_sums"):
        yield must("one digit is the sum of the others", board.around[corner], lambda d: 2 * max(d) == sum(d))
