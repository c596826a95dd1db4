"""Diagonal Non-Consecutive: cells that share only a corner never differ by 1."""

from checker.digits import never
from checker.latin import differ_by_one


def rules(board):
    return [never("diagonal neighbours do not differ by 1", pair, differ_by_one) for pair in board.slanted_pairs()]
