"""Distances: with the clue X-Y:D, the digit Y stands D places after the digit X."""

import re

from checker.search import Rule


def is_spaced(clue, digits):
    first, second, steps = map(int, re.split("[-:]", clue))
    return steps > 0 and (first, second) in zip(digits, digits[steps:], strict=False)


def rules(board):
    for clue, line in board.outside_clues("distances"):
        yield Rule("the second digit is so far after the first", line, lambda d, clue=clue: is_spaced(clue, d))
