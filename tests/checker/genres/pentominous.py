"""Pentominous: pentominoes fill the grid, equal ones never beside each other; a letter names its piece."""

from checker import clues
from checker.keys import by_lines
from checker.polyominoes import PENTOMINOES, pictured, shape_on
from checker.search import Rule

LETTERS = {pictured(picture): letter for letter, picture in PENTOMINOES.items()}


def letter(board, area):
    return LETTERS.get(shape_on(board, area))


def fits(board, area):
    printed = {board.grid[cell] for cell in area if cell in board.grid}
    return (
        len(area) == 1 if "x" in printed else len(area) == 5 and bool(name := letter(board, area)) and printed <= {name}
    )


def may_grow(_board, area):
    return len(area) <= 5


def content(board, area, _cell):
    return letter(board, area)


def rules(board):
    yield from clues.given_border_rules(board)
    for pair in board.pairs():
        if "x" not in map(board.grid.get, pair):
            yield Rule(
                "equal pieces lie apart",
                pair,
                lambda two: two[0] == two[1] or letter(board, two[0]) != letter(board, two[1]),
            )


def answer_key(board, filling):
    return by_lines(board, lambda cell: letter(board, filling[cell]) or "X")
