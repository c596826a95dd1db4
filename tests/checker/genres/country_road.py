"""Country Road: one loop passes through each region once, and misses no two cells that face across a border."""

from itertools import compress

from checker import clues, keys, loops, tours
from checker.search import Rule

answer_key = keys.segments


def choices(board):
    return tours.choices(board, board.cells)


def number_rule(region, number, links):
    near = [pair for pair in links if not pair.isdisjoint(region)]

    def holds(drawn):
        return len(set(region) & set().union(*compress(near, drawn))) == number

    return Rule("a number counts its region's cells on the loop", near, holds)


def rules(board):
    links, region = list(choices(board)), clues.region_of(board)
    yield from tours.passes(board, links, times=1, or_fewer=board.flag("optional_regions", False))
    for cell, number in clues.numbers(board).items():
        yield number_rule(region[cell], number, links)
    for cells in clues.border_pairs(board) + clues.inner_borders(board):
        yield Rule("the loop visits a side of each border", [pair for pair in links if pair & set(cells)], any)
    yield from loops.rules(links)
