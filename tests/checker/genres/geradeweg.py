"""Geradeweg: one loop visits each circle, whose number is the length of every straight piece that touches it."""

from checker import courses, keys, loops, tours
from checker.search import about

answer_key = keys.segments


def choices(board):
    return tours.choices(board, board.cells)


def circle_rule(board, cell, entry):
    def holds(drawn):
        arms = {way: courses.arm(board, drawn, cell, way) for way in board.straight}
        lengths = {arms[way] + arms[courses.back(board, way)] for way in arms} - {0}
        return len(lengths) == 1 and entry in ("?", str(*lengths))

    ahead = [step for way in board.straight for step in courses.steps_ahead(board, cell, way)]
    return about("the pieces at a circle have its length", ahead, holds)


def rules(board):
    links = list(choices(board))
    yield from tours.visits(board.grid, links)
    yield from (circle_rule(board, cell, entry) for cell, entry in board.grid.items())
    yield from loops.rules(links)
