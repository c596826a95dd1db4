"""Zones: a cage holds at least its digits."""

from checker.clues import listed_digits
from checker.digits import includes


def rules(board):
    for cage, clue in board.valued("zones"):
        if clue != "?":
            yield includes("a zone holds its digits", cage, listed_digits(board, clue))
