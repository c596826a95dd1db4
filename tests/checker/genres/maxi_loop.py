"""Maxi Loop: one loop through every cell; a number counts the cells of its longest visit to the region."""

from checker import clues, keys, loops, tours
from checker.geometry import link
from checker.search import about
from checker.shading import pieces

answer_key = keys.segments


def choices(board):
    return tours.choices(board, board.cells)


def number_rule(board, cells, number):
    cut = [link(*pair) for pair in clues.inner_borders(board)]

    def holds(drawn):
        drawn = {pair: drawn[pair] for pair in drawn if pair not in cut}
        visits = pieces(cells, lambda cell: [other for other in cells if drawn.get(link(cell, other))])
        return max(map(len, visits)) == number

    return about("a number is the longest visit", board.links(cells), holds)


def rules(board):
    links, region = list(choices(board)), clues.region_of(board)
    yield from tours.visits(board.cells, links)
    yield from (number_rule(board, region[cell], number) for cell, number in clues.numbers(board).items())
    yield from loops.rules(links)
