"""Slow Thermo: digits never fall from the bulb."""

from itertools import pairwise

from checker.digits import must


def rules(board):
    for line in board.paths("slow_thermometers"):
        for step in pairwise(line):
            yield must("digits never fall from the bulb", step, lambda digits: digits[0] <= digits[1])
