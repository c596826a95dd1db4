"""Nanro: each region's numbers say how many they are; all are connected, and differ across a border."""

from checker import clues, keys
from checker.search import Rule
from checker.shading import connected, no_square

answer_key = keys.spelled


def choices(board):
    return {
        cell: [n or None for n in range(len(region) + 1) if board.grid.get(cell) in (None, str(n) if n else "x")]
        for cell, region in clues.region_of(board).items()
    }


def may_count(known, still_open):
    numbers = list(filter(None, known))
    return len(set(numbers)) <= 1 and all(0 <= number - len(numbers) <= still_open for number in numbers)


def rules(board):
    for region in board.regions():
        yield Rule("a region's numbers count themselves", region, lambda own: any(own) and may_count(own, 0), may_count)
    for pair in clues.border_pairs(board) + clues.inner_borders(board):
        yield Rule("numbers differ across a border", pair, lambda two: two[0] != two[1] or not two[0])
    yield from no_square("no 2x2 square is numbered", board)
    yield connected("the numbered cells are connected", board)
