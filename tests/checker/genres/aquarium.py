"""Aquarium: water rests in its tank with a level surface, and clues count it."""

from checker import clues, keys, regions
from checker.search import about
from checker.shading import pieces

answer_key = keys.marks
choices = regions.any_shades


def at_rest(board, tank):
    walls = clues.inner_borders(board)

    def beside(cell):
        return [other for other in board.beside(cell) if other in tank and tuple(sorted((cell, other))) not in walls]

    def holds(shades):
        water = set(filter(shades.get, tank))
        if board.flag("one_level", False):
            return all(dry[0] < wet[0] for dry in set(tank) - water for wet in water)
        # Whatever is dry beside a body of water lies above all of it.
        return all(
            dry[0] < min(body)[0]
            for body in pieces(water, beside)
            for wet in body
            for dry in beside(wet)
            if dry not in water
        )

    return about("water is at rest", tank, holds)


def rules(board):
    yield from (at_rest(board, tank) for tank in board.regions())
    yield from clues.side_counts("a clue counts its line's water", board)
    yield regions.some_shading(board)
