"""Top Heavy: a Latin square with gaps, in which a digit is greater than one directly below it."""

from checker import gapped, keys
from checker.search import Rule

choices = gapped.choices
answer_key = keys.spelled


def rules(board):
    yield from gapped.rules(board)
    for cell in board.cells:
        if board.contains(below := board.step(cell, "S")):
            yield Rule("the upper digit is greater", [cell, below], lambda two: None in two or two[0] > two[1])
