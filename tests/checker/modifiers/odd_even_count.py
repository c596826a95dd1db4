"""Odd-Even Count: a circled digit counts the digits of its own parity that touch it."""

from checker.digits import must


def counts_its_kind(digits):
    own, *others = digits
    return own == sum(other % 2 == own % 2 for other in others)


def rules(board):
    for cell in board.places("parity_circles"):
        yield must("a circled digit counts its parity around it", [cell, *board.touching(cell)], counts_its_kind)
