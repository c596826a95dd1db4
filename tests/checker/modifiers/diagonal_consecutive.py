"""Diagonal Consecutive: bars mark the cells that share only a corner and differ by 1."""

from checker.digits import marked_pairs
from checker.latin import differ_by_one


def rules(board):
    return marked_pairs(board, "diagonal-consecutive", {"diagonal_bars": differ_by_one}, board.slanted_pairs)
