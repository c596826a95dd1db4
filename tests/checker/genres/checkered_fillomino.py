"""Checkered Fillomino: a Fillomino whose areas can take two colours, so that those beside each other differ."""

from checker.genres import fillomino
from checker.search import about

answer_key, content, fits, may_grow = fillomino.answer_key, fillomino.content, fillomino.fits, fillomino.may_grow


def takes_two_colours(board, area_of):
    is_black = {}
    for start in area_of.values():
        waiting = [] if start in is_black else [(start, False)]
        for area, colour in waiting:
            if area not in is_black:
                is_black[area] = colour
                waiting += [(area_of[at], not colour) for cell in area for at in board.beside(cell) if at not in area]
            elif is_black[area] != colour:
                return False
    return True


def rules(board):
    yield from fillomino.rules(board)
    yield about("two colours do", board.cells, lambda area_of: takes_two_colours(board, area_of))
