"""Fillomino: a number is the size of its area, and areas of one size are never beside each other."""

from checker import clues
from checker.keys import by_lines, last_digit
from checker.search import Rule


def numbers_in(board, area):
    return {int(board.grid[cell]) for cell in area if cell in board.grid}


def fits(board, area):
    return numbers_in(board, area) <= {len(area)} and (len(area) <= 3 or not board.flag("up_to_three", False))


def may_grow(board, area):
    numbers = numbers_in(board, area)
    return len(numbers) <= 1 and all(len(area) <= number for number in numbers)


def content(_board, area, _cell):
    return len(area)


def rules(board):
    yield from clues.given_border_rules(board)
    for pair in board.pairs():
        yield Rule("equal areas lie apart", pair, lambda areas: areas[0] == areas[1] or len(areas[0]) != len(areas[1]))


def answer_key(board, filling):
    return by_lines(board, lambda cell: last_digit(len(filling[cell])))
