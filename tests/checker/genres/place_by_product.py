"""Place by Product: all pieces are placed, none touching another; a number multiplies a line's runs of free cells."""

from collections import Counter
from math import prod

from checker import keys
from checker.polyominoes import bank, layouts, shape_on
from checker.search import Rule, about
from checker.shading import black_or_white, pieces, runs

choices = black_or_white
answer_key = keys.marks


def candidates(board):
    return layouts(board, [cell for cell in board.cells if board.grid.get(cell) != "w"], board.touching, optional=False)


def rules(board):
    def are_the_pieces(shades):
        found = pieces(filter(shades.get, shades), board.touching)
        return Counter(shape_on(board, piece) for piece in found) == Counter(bank(board))

    def multiplies_to(line, number):
        def holds(shades):
            lengths = runs(board.contains(cell) and not shades[cell] for cell in line)
            return (prod(lengths) if lengths else 0) == number

        return about("a number is the product of the free runs", board.only_cells(line), holds)

    yield Rule("black circles are covered", [cell for cell, entry in board.grid.items() if entry == "b"], all)
    yield about("the shapes are the pieces", board.cells, are_the_pieces)
    yield from (multiplies_to(line, int(clue)) for clue, line in board.outside_clues_with_holes())
