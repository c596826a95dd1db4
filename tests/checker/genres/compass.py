"""Compass: each area holds one compass, whose numbers count its cells further up, right, down and left."""

from operator import eq, le

from checker import keys

answer_key = keys.area_widths


def agrees(board, area, relation):
    compasses = [cell for cell in area if cell in board.grid]
    if len(compasses) != 1:
        return not compasses and relation is le
    row, column = compasses[0]
    sides = zip(*((r < row, c > column, r > row, c < column) for r, c in area), strict=True)
    numbers = board.grid[row, column].split("/")
    return all(n == "?" or relation(sum(side), int(n)) for side, n in zip(sides, numbers, strict=False))


def fits(board, area):
    return agrees(board, area, eq)


def may_grow(board, area):
    return agrees(board, area, le)
