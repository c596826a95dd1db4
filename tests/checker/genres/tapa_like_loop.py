"""Tapa-Like Loop: a clue lists the cells of each piece of one loop within the ring around it."""

from checker import clues, courses, keys, loops, tours
from checker.geometry import link
from checker.search import about
from checker.shading import pieces

answer_key = keys.segments


def choices(board):
    return tours.choices(board, [cell for cell in board.cells if cell not in board.grid])


def clue_rule(board, links, cell, clue):
    ring = board.touching(cell)

    def holds(drawn):
        visited = [place for place in ring if courses.ways_out(board, drawn, place)]
        found = pieces(visited, lambda place: [other for other in visited if drawn.get(link(place, other))])
        may_be_zero = clue == "?" and board.flag("hidden_zero", False)
        return clues.in_any_order(clue, list(map(len, found))) or (may_be_zero and not found)

    return about("a clue lists the pieces around it", courses.at_cells(links, ring), holds)


def rules(board):
    links = list(choices(board))
    yield from (clue_rule(board, links, cell, clue) for cell, clue in board.grid.items())
    yield from loops.rules(links)
