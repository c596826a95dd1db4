"""Slant: a diagonal in every cell, so many at each number, and no loop."""

from checker import keys
from checker.search import about

RISING, FALLING = "/", "\\"


def choices(board):
    return dict.fromkeys(board.cells, (RISING, FALLING))


def answer_key(board, filling):
    return keys.by_lines(board, lambda cell: "Z" if filling[cell] == RISING else "N")


def rules(board):
    def ends(cell, slash):
        """A cell's outline starts at its top left corner."""
        return board.outline(cell)[slash == RISING :: 2]

    def meeting(corner, number):
        return lambda slashes: sum(corner in ends(*each) for each in slashes.items()) == number

    def has_no_loop(slashes):
        trees = {}
        for start, end in (ends(*each) for each in slashes.items()):
            if end in (tree := trees.get(start, {start})):
                return False
            joined = tree | trees.get(end, {end})
            trees |= dict.fromkeys(joined, joined)
        return True

    for corner, number, cells in board.corner_numbers():
        yield about("a number counts the diagonals at its corner", cells, meeting(corner, number))
    yield about("the diagonals form no loop", board.cells, has_no_loop)
