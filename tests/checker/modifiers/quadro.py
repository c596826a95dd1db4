"""Quadro: every square of two by two holds an odd and an even digit."""

from checker.digits import among


def rules(board):
    for square in board.around.values():
        yield among("a square has an odd and an even digit", square, lambda digits: {d % 2 for d in digits} == {0, 1})
