"""Exclusion: no cell around a corner holds one of its digits."""

from checker.digits import clue_digits, never
from checker.search import Rule


def rules(board):
    allowed = clue_digits(board)
    for (corner,), clue in board.valued("exclusions"):
        for digit in map(int, clue.split("/")):
            # Off-by-one and cipher may give a number that no clue could show.
            yield Rule("an excluded number is in range", [], lambda _, digit=digit: digit in allowed)
            for cell in board.around[corner]:
                yield never("a corner's digit is not around it", [cell], lambda one, digit=digit: one[0] == digit)
