"""Moon or Sun: one loop passes each region once, and takes all its moons or all its suns, by turns."""

from functools import partial

from checker import clues, courses, keys, loops, tours
from checker.search import about

answer_key = keys.segments


def choices(board):
    return tours.choices(board, board.cells)


def rules(board):
    links, region = list(choices(board)), clues.region_of(board)

    def signs(cells):
        return {cell for cell in cells if cell in board.grid}

    def taken(drawn, cells):
        return {cell for cell in signs(cells) if any(drawn[pair] for pair in drawn if cell in pair)}

    def takes_one_kind(cells, drawn):
        kinds = [{cell for cell in cells if board.grid.get(cell) == kind} for kind in "ms"]
        return taken(drawn, cells) in filter(None, kinds)

    def changes_kind(pair, drawn):
        one, other = ({board.grid[cell] for cell in taken(drawn, region[end])} for end in pair)
        return not (drawn[pair] and one & other)

    yield from tours.passes(board, links, times=1, or_fewer=len(board.regions()) == 1)
    for cells in board.regions():
        near = courses.at_cells(links, signs(cells))
        yield about("the loop takes all of one kind", near, partial(takes_one_kind, cells))
    for a, b in clues.border_pairs(board):
        near = [frozenset((a, b)), *courses.at_cells(links, signs(region[a] + region[b]))]
        yield about("the kinds take turns", list(dict.fromkeys(near)), partial(changes_kind, near[0]))
    yield from loops.rules(links)
