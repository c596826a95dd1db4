"""Queen: no queen's digit stands twice on a diagonal."""

from checker.clues import named_numbers
from checker.digits import never
from checker.geometry import SLANTED


def rules(board):
    queens = named_numbers(board, "queens")
    for pair in board.pairs(lambda cell: sorted({seen for way in SLANTED for seen in board.beyond(cell, way)})):
        yield never("equal queens share no diagonal", pair, lambda two: two[0] == two[1] and two[0] in queens)
