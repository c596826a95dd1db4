"""Arithmetic Square: 1 to the number of cells, so that each line, worked from the left or the top, gives its clue."""

import operator
from fractions import Fraction
from itertools import pairwise

from checker import keys
from checker.geometry import link
from checker.search import all_different, reads

OPERATIONS = {"plus": operator.add, "minus": operator.sub, "times": operator.mul, "divide": operator.truediv}
answer_key = keys.spelled


def choices(board):
    numbers = range(1, len(board.cells) + 1)
    return {cell: [n for n in numbers if board.grid.get(cell) in (None, str(n))] for cell in board.cells}


def result(operations, numbers):
    total = Fraction(numbers[0])
    for operation, number in zip(operations, numbers[1:], strict=True):
        total = operation(total, number)
    return total


def rules(board):
    signs = {pair: operation for name, operation in OPERATIONS.items() for pair in board.steps(name)}
    yield from all_different("each number once", board.cells)
    for clue, inwards in board.outside_clues():
        line = sorted(inwards)
        own = [signs[link(*pair)] for pair in pairwise(line)]
        yield reads("a line gives its clue", line, lambda numbers, own=own: result(own, numbers), int(clue))
