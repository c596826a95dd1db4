"""Split Sums: a line can be cut into one or more pieces that each have the sum."""

from itertools import accumulate

from checker.digits import among, greatest_digit


def splits(digits, piece):
    whole = sum(digits)
    return whole > 0 and whole % piece == 0 and set(range(piece, whole, piece)) <= set(accumulate(digits))


def rules(board):
    piece = int(board.doc.get("split_sum", greatest_digit(board) + 1))
    for line in board.paths("split_lines"):
        yield among("a line falls into pieces with the sum", line, lambda digits: splits(digits, piece))
