"""Detour: one loop through every cell; a number counts its turns in the region."""

from checker import clues, courses, keys, loops, tours
from checker.search import about

answer_key = keys.segments


def choices(board):
    return tours.choices(board, board.cells)


def number_rule(board, links, cells, number):
    def holds(drawn):
        return sum(courses.turns(board, drawn, cell) for cell in cells) == number

    return about("a number counts the turns", courses.at_cells(links, cells), holds)


def rules(board):
    links, region = list(choices(board)), clues.region_of(board)
    yield from tours.visits(board.cells, links)
    yield from (number_rule(board, links, region[cell], number) for cell, number in clues.numbers(board).items())
    yield from loops.rules(links)
