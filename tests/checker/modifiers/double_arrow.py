"""Double Arrow: a line's inner digits add up to as much as its ends."""

from checker.digits import equal_sums


def rules(board):
    for first, *inner, last in board.paths("double_arrows"):
        yield from equal_sums("the inner digits have the sum of the ends", [[first, last], inner])
