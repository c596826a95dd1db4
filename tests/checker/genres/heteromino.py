"""Heteromino: areas of three cells, of which two that share a side never look the same unturned."""

from checker import keys, tilings
from checker.polyominoes import at_origin
from checker.search import Rule

answer_key = keys.area_widths


def fits(board, area):
    return tilings.is_piece(board, area, 3)


def may_grow(_board, area):
    return len(area) <= 3


def rules(board):
    for pair in board.pairs():
        if "x" not in map(board.grid.get, pair):
            yield Rule("twins lie apart", pair, lambda two: two[0] == two[1] or at_origin(two[0]) != at_origin(two[1]))
