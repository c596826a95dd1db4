"""Touchy: every cell is beside one that differs from it by 1."""

from checker.digits import must


def rules(board):
    for cell in board.cells:
        cells = [cell, *board.beside(cell)]
        yield must("a digit is beside a consecutive one", cells, lambda d: d[0] - 1 in d or d[0] + 1 in d)
