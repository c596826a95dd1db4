"""Hotaru Beam: a beam runs from each dot to a firefly's plain side with so many turns, and all are connected."""

from itertools import compress, pairwise

from checker import courses, keys, loops, tours
from checker.geometry import link
from checker.search import Rule, about

answer_key = keys.segments


def choices(board):
    return tours.choices(board, board.cells)


def rules(board):
    links, dots = list(choices(board)), {cell: entry[-1].upper() for cell, entry in board.grid.items()}

    def are_beams(drawn):
        steps = 0
        for cell, entry in board.grid.items():
            beam = courses.followed(board, drawn, cell, dots[cell], dots)
            if not beam or beam[-1][0] not in dots or dots[beam[-1][0]] == courses.back(board, beam[-1][1]):
                return False
            if entry[:-1] and int(entry[:-1]) != sum(one[1] != two[1] for one, two in pairwise(beam)):
                return False
            steps += len(beam)
        return steps == sum(drawn.values())

    for cell in board.cells:
        if cell in dots:
            first = [pair for pair in links if pair == link(cell, board.step(cell, dots[cell]))]
            yield Rule("a beam leaves each dot", first, any)
        else:
            yield courses.degrees("a beam passes a cell once or never", links, cell, (0, 2))
    yield about("the lines are the fireflies' beams", links, are_beams)
    yield Rule("all is connected", links, lambda drawn: loops.piece_count(compress(links, drawn)) == 1)
