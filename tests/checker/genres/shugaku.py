"""Shugaku: futons with a pillow that is never on top, each beside the connected aisles; a number counts pillows."""

from checker import clues, keys
from checker.geometry import link
from checker.search import Rule, exactly
from checker.shading import connected, no_square

PILLOW = "P"


def is_aisle(value):
    return value == "#"


def floor(board):
    return [cell for cell in board.cells if cell not in board.grid]


def choices(board):
    return dict.fromkeys(floor(board), ("#", PILLOW, None)) | dict.fromkeys(board.links(floor(board)), (0, 1))


def answer_key(board, filling):
    return keys.by_lines(board, lambda cell: "O" if is_aisle(filling[cell]) else "X")


def futon_rules(board, first, second):
    futon, ends = link(first, second), [[None, PILLOW]] + [[PILLOW, None]] * (first[0] == second[0])
    beside = sorted({*board.beside(first), *board.beside(second)} - futon)
    yield Rule("a futon has one pillow, not on top", [futon, first, second], lambda on: not on[0] or on[1:] in ends)
    yield Rule("a futon is beside an aisle", [futon, *beside], lambda on: not on[0] or "#" in on)


def rules(board):
    futons = board.links(floor(board))
    for cell in floor(board):
        places = [cell, *(futon for futon in futons if cell in futon)]
        yield exactly("a cell is an aisle or in one futon", 1, places, lambda value: value in ("#", 1))
    for futon in futons:
        yield from futon_rules(board, *sorted(futon))
    for cell, number in clues.numbers(board).items():
        yield exactly(
            "a number counts the pillows beside it", number, board.beside(cell), lambda value: value == PILLOW
        )
    yield from no_square("no square is all aisle", board, is_aisle)
    yield connected("the aisles are connected", board, is_aisle)
