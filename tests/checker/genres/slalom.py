"""Slalom: one loop through the circle crosses each gate once, and numbers give the gates' places in one direction."""

import re

from checker import courses, keys, loops, tours
from checker.search import Rule, about
from checker.shading import pieces

answer_key = keys.segments
ALONG = {"=": "EW", "i": "NS"}


def choices(board):
    return tours.choices(board, [cell for cell in board.cells if board.grid.get(cell, "o") in ("o", *ALONG)])


def gates(board):
    def onward(cell):
        ahead = (board.step(cell, way) for way in ALONG[board.grid[cell]])
        return [other for other in ahead if board.grid.get(other) == board.grid[cell]]

    return [set(gate) for gate in pieces([cell for cell, entry in board.grid.items() if entry in ALONG], onward)]


def numbers(board):
    """Each number, with the gate cells of which it may speak."""
    for cell, entry in board.grid.items():
        if found := re.fullmatch(r"(\d+)([NESW]?)", entry):
            ends = ((way, board.step(cell, way)) for way in found[2] or "NESW")
            yield int(found[1]), {end for way, end in ends if way in ALONG.get(board.grid.get(end), "")}


def rules(board):
    links, all_gates, clues = list(choices(board)), gates(board), list(numbers(board))
    (start,) = (cell for cell, entry in board.grid.items() if entry == "o")

    def is_in_order(drawn, way):
        met = [gate for cell, _ in courses.followed(board, drawn, start, way) for gate in all_gates if cell in gate]
        return all(0 < number <= len(met) and met[number - 1] & ends for number, ends in clues)

    yield from tours.visits([start], links)
    for gate in all_gates:
        along = {frozenset((cell, board.step(cell, way))) for cell in gate for way in ALONG[board.grid[cell]]}
        yield from (Rule("no line runs along a gate", [pair], lambda own: not own[0]) for pair in along & {*links})
        yield Rule("a gate is crossed once", courses.at_cells(links, gate), lambda lines: sum(lines) == 2)
    yield from loops.rules(links)
    yield about("the gates come in order", links, lambda drawn: any(is_in_order(drawn, way) for way in "NESW"))
