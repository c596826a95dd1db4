"""Choco Banana: shaded blocks are rectangles and unshaded ones are not; a number is the size of its block."""

from checker import clues, keys
from checker.blocks import blocks, is_rectangle, no_bends, of_whole_grid
from checker.shading import SHADES

answer_key = keys.marks


def choices(board):
    return dict.fromkeys(board.cells, SHADES)


def rules(board):
    def have_their_shapes(shades):
        return all(is_rectangle(block) == shaded for shaded in (True, False) for block in blocks(board, shades, shaded))

    def has_size(cell, number):
        return lambda shades: any(
            cell in own and len(own) == number for own in blocks(board, shades, bool(shades[cell]))
        )

    yield from no_bends(board)
    yield of_whole_grid("just the shaded blocks are rectangles", board, have_their_shapes)
    for cell, number in clues.numbers(board).items():
        yield of_whole_grid("a number is the size of its block", board, has_size(cell, number))
