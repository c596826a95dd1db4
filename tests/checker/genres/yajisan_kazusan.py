"""Yajisan-Kazusan: scattered shading, which each unshaded number counts along its arrow."""

import re

from checker import keys, regions
from checker.search import Rule
from checker.shading import scattered

answer_key = keys.marks
choices = regions.any_shades


def rules(board):
    for cell, entry in board.grid.items():
        number, way = re.fullmatch(r"(\d+)([NESW]+)", entry).groups()
        yield Rule(
            "an unshaded number counts along its arrow",
            [cell, *board.beyond(cell, way)],
            lambda shades, number=int(number): bool(shades[0]) or shades.count("#") == number,
        )
    yield from scattered(board)
    yield regions.some_shading(board)
