"""Sum Cages: the digits in a cage add up to its value, and may repeat."""

from checker.digits import cage_sums


def rules(board):
    return cage_sums(board, "sum_cages")
