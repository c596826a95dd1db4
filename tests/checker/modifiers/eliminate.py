"""Eliminate: an arrow does not see the digit of its own cell."""

from checker.digits import no_repeat


def rules(board):
    for cell, way in board.arrows("eliminate_arrows"):
        for seen in board.beyond(cell, way):
            yield from no_repeat("an arrow does not see its own digit", [cell, seen])
