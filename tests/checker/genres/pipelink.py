"""Pipelink: one loop through every cell, which may cross itself, and has just the given lines in some."""

from checker import courses, keys, tours
from checker.search import about

answer_key = keys.segments
PIECES = {"=": "EW", "i": "NS", "+": "NESW", "r": "ES", "q": "SW", "l": "NE", "j": "NW"}


def choices(board):
    return tours.choices(board, board.cells)


def piece_rule(board, links, cell, ways):
    near = courses.at_cells(links, [cell])
    return about("a given piece is all of its cell", near, lambda own: {*courses.ways_out(board, own, cell)} == {*ways})


def rules(board):
    links = list(choices(board))
    yield from courses.crossing_lines(links, board.cells)
    yield from (piece_rule(board, links, cell, PIECES[entry]) for cell, entry in board.grid.items())
    yield about("there is one loop", links, lambda drawn: len(courses.closed_lines(board, drawn)) == 1)
