"""Fuzuli: a Latin square with gaps, in which every square of two by two has an empty cell."""

from checker import gapped, keys
from checker.shading import no_square

choices = gapped.choices
answer_key = keys.spelled


def rules(board):
    yield from gapped.rules(board)
    yield from no_square("a square of two by two has an empty cell", board)
