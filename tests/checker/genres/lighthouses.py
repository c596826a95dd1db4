"""Lighthouses: ships that touch nothing, of which a number counts those in its row and column."""

from checker import clues, keys
from checker.search import exactly
from checker.shading import apart

choices = clues.shades_between_clues
answer_key = keys.marks


def rules(board):
    lit = {cell: sorted({at for way in board.straight for at in board.beyond(cell, way)}) for cell in board.grid}
    yield from apart("ships do not touch", board.pairs(board.touching))
    for cell in board.grid:
        yield exactly("no ship touches a lighthouse", 0, board.touching(cell))
    for cell, number in clues.numbers(board).items():
        yield exactly("a number counts the ships in its lines", number, lit[cell])
    if board.flag("all_lit", False):
        yield exactly("every ship is lit", 0, sorted({*board.cells}.difference(*lit.values())))
