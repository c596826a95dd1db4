"""Outside 234: a clue's digits stand in places 2 to 4 of its line."""

from checker.clues import listed_digits
from checker.digits import includes


def rules(board):
    for clue, line in board.outside_clues("outside_234"):
        yield includes("a clue's digits stand in places 2 to 4", line[1:4], listed_digits(board, clue))
