"""First Seen: a clue is its line's first digit of its own parity."""

from checker.digits import among


def comes_first(clue, digits):
    return next((digit for digit in digits if digit % 2 == clue % 2), None) == clue


def rules(board):
    for clue, line in board.outside_clues("first_seen"):
        yield among("a clue is the first of its parity", line, lambda d, clue=clue: comes_first(int(clue), d))
