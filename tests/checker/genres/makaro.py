"""Makaro: regions count from 1; equal numbers lie apart, and an arrow points at the one greatest number beside it."""

from checker import clues, keys
from checker.digits import never
from checker.geometry import ARROW_SIGNS
from checker.search import about, all_different

answer_key = keys.spelled


def choices(board):
    return {
        cell: [n for n in range(1, len(region) + 1) if board.grid.get(cell) in (None, str(n))]
        for cell, region in clues.region_of(board).items()
    }


def arrow_rule(cells, target):
    def holds(numbers):
        greatest = numbers.get(target)
        return bool(greatest) and all((numbers[cell] or 0) < greatest for cell in cells if cell != target)

    return about("an arrow points at the greatest number", cells, holds)


def rules(board):
    for region in board.regions():
        yield from all_different("no number repeats in a region", region)
    for pair in board.pairs():
        yield never("equal numbers lie apart", pair, lambda two: two[0] == two[1])
    for cell, clue in board.grid.items():
        if clue in ARROW_SIGNS:
            yield arrow_rule(board.beside(cell), board.step(cell, ARROW_SIGNS[clue]))
