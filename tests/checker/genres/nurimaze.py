"""Nurimaze: whole regions are shaded, and the rest is a tree whose way from S to G passes the circles only."""

from operator import not_

from checker import keys, regions
from checker.search import about
from checker.shading import SHADES, connected, no_square, pieces

answer_key = keys.marks


def choices(board):
    return {cell: [None] if cell in board.grid else SHADES for cell in board.cells}


def rules(board):
    def having(sign):
        return {cell for cell, entry in board.grid.items() if entry == sign}

    def has_no_loop(shades):
        free = {cell for cell in shades if not shades[cell]}
        return len(board.links(free)) == len(free) - len(pieces(free, board.beside))

    def way_is_right(shades):
        start, goal = (min(having(sign), default=None) for sign in "sg")
        ways, waiting = {start: {start}}, [start]
        for cell in waiting:
            for other in board.beside(cell):
                if not shades[other] and other not in ways:
                    ways[other] = ways[cell] | {other}
                    waiting.append(other)
        return goal in ways and having("o") <= ways[goal] and not having("t") & ways[goal]

    yield from regions.whole_regions(board)
    yield from no_square("no 2x2 square is shaded", board)
    yield from no_square("no 2x2 square is unshaded", board, not_)
    yield connected("the unshaded cells are connected", board, not_)
    yield about("the unshaded cells form no loop", board.cells, has_no_loop)
    yield about("the way passes all circles and no triangle", board.cells, way_is_right)
