"""Mochikoro: rectangular islands that hang together by corners, each with at most one clue, which is its size."""

from operator import not_

from checker import clues, keys
from checker.blocks import blocks, is_rectangle, no_bends, of_whole_grid, some_shading
from checker.shading import no_square, pieces

choices = clues.shades_between_clues
answer_key = keys.shaded_runs


def rules(board):
    def islands(shades):
        return blocks(board, shades, shaded=False)

    def has_size(cell, number):
        return lambda shades: any(cell in island and len(island) == number for island in islands(shades))

    def hang_together(shades):
        return len(pieces([cell for cell in shades if not shades[cell]], board.touching)) <= 1

    def have_one_clue(shades):
        return all(len(island & board.grid.keys()) <= 1 for island in islands(shades))

    yield from no_bends(board, not_)
    yield from no_square("no square is shaded", board)
    yield of_whole_grid("the islands are rectangles", board, lambda shades: all(map(is_rectangle, islands(shades))))
    yield of_whole_grid("an island has at most one clue", board, have_one_clue)
    for cell, number in clues.numbers(board).items():
        yield of_whole_grid("a number is the size of its island", board, has_size(cell, number))
    yield of_whole_grid("the islands hang together by corners", board, hang_together)
    yield some_shading(board)
