"""Point to Next: an arrow sees a digit that is 1 more than its own."""

from checker.digits import must


def rules(board):
    for cell, way in board.arrows("next_arrows"):
        yield must("an arrow sees the next digit", [cell, *board.beyond(cell, way)], lambda d: d[0] + 1 in d[1:])
