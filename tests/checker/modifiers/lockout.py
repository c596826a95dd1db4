"""Lockout: a line's ends differ by at least the gap, and each inner digit is below both or above both."""

from checker.digits import greatest_digit, must


def rules(board):
    gap = int(board.doc.get("lockout_gap", greatest_digit(board) // 2))
    for first, *inner, last in board.paths("lockout_lines"):
        yield must("the ends are far apart", [first, last], lambda two: abs(two[0] - two[1]) >= gap)
        for cell in inner:
            yield must(
                "a digit lies outside the ends", [cell, first, last], lambda d: not min(d[1:]) <= d[0] <= max(d[1:])
            )
