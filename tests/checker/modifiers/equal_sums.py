"""Equal Sums: all lines have one sum."""

from checker.digits import equal_sums


def rules(board):
    return equal_sums("the lines have one sum", board.paths("equal_sum_lines"))
