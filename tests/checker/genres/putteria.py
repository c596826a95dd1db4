"""Putteria: one cell of each region shows its size; numbers are never beside each other, nor equal in a line."""

from checker import clues, keys
from checker.digits import no_repeat
from checker.search import exactly
from checker.shading import apart

answer_key = keys.spelled


def choices(board):
    return {
        cell: [n for n in (None, len(region)) if board.grid.get(cell) in (None, str(n) if n else "x")]
        for cell, region in clues.region_of(board).items()
    }


def rules(board):
    for region in board.regions():
        yield exactly("a region has one number", 1, region)
    yield from apart("numbers are not beside each other", board.pairs())
    for cell in board.cells:
        for other in {other for way in board.straight for other in board.beyond(cell, way) if other > cell}:
            yield from no_repeat("no number repeats in a line", [cell, other])
