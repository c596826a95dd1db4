"""Sukoro: connected numbers that each count the numbers beside them, and differ from those."""

from checker import keys
from checker.digits import never
from checker.search import Rule
from checker.shading import connected

answer_key = keys.spelled


def choices(board):
    def numbers(cell):
        return range(1, len(board.beside(cell)) + 1)

    given = {cell: [n for n in numbers(cell) if str(n) == entry] for cell, entry in board.grid.items()}
    return {cell: given.get(cell, [None, *numbers(cell)]) for cell in board.cells}


def rules(board):
    for cell in board.cells:
        places = [cell, *board.beside(cell)]
        yield Rule("a number counts its neighbours", places, lambda own: own[0] in (None, sum(map(bool, own[1:]))))
    for pair in board.pairs():
        yield never("equal numbers lie apart", pair, lambda two: two[0] == two[1])
    yield Rule("there is a number", board.cells, any)
    yield connected("the numbers are connected", board)
