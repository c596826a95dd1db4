"""Ayeheya: Heyawake in which each room and its shading look the same after a half turn."""

from checker import keys, regions
from checker.genres import heyawake
from checker.search import Rule

answer_key = keys.marks
choices = regions.any_shades


def rules(board):
    yield from heyawake.rules(board)
    yield regions.some_shading(board)
    for room in board.regions():
        rows, columns = zip(*room, strict=True)
        for row, column in room:
            twin = min(rows) + max(rows) - row, min(columns) + max(columns) - column
            if twin not in room:
                yield Rule("a room is symmetric", [], lambda _: False)
            elif (row, column) < twin:
                yield Rule("a room's shading is symmetric", [(row, column), twin], lambda pair: pair[0] == pair[1])
