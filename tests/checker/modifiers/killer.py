"""Killer: the digits in a cage differ, and add up to its value."""

from checker.digits import killer_cages


def rules(board):
    return killer_cages(board, "cages")
