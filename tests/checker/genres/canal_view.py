"""Canal View: connected shading with no square, of which a number counts what it sees."""

from itertools import chain, takewhile

from checker import clues, keys
from checker.search import about
from checker.shading import connected, no_square

choices = clues.shades_between_clues
answer_key = keys.shaded_runs


def rules(board):
    def view(cell, number):
        rays = [board.sight(cell, way) for way in board.straight]

        def holds(shades):
            return sum(len(list(takewhile(shades.get, ray))) for ray in rays) == number

        return about("a number counts the shaded cells that it sees", list(chain(*rays)), holds)

    yield from (view(cell, number) for cell, number in clues.numbers(board).items())
    yield from no_square("no square is shaded", board)
    yield connected("the shaded cells are connected", board)
