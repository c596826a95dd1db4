"""Thermometers: each tube is filled from its bulb, and clues count the filled cells."""

from itertools import pairwise

from checker import clues, keys
from checker.search import Rule
from checker.shading import SHADES

answer_key = keys.marks


def choices(board):
    return {cell: SHADES for tube in board.paths("tubes") for cell in tube}


def rules(board):
    for tube in board.paths("tubes"):
        for step in pairwise(tube):
            yield Rule("a tube is filled from its bulb", step, lambda shades: bool(shades[0]) or not shades[1])
    yield from clues.side_counts("a clue counts its line's shaded cells", board)
