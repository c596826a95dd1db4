"""Stostone: a stone in each region. Dropped, they fill the lower half."""

from checker import keys, regions
from checker.search import about, exactly
from checker.shading import pieces

answer_key = keys.marks
choices = regions.any_shades


def fallen(board, shaded):
    stones, has_moved = pieces(shaded, board.beside), True
    while has_moved:
        has_moved = False
        for index, stone in enumerate(stones):
            lower = {board.step(cell, "S") for cell in stone}
            if all(map(board.is_typed, lower)) and not (lower - stone) & set().union(*stones):
                stones[index], has_moved = lower, True
    return set().union(*stones)


def rules(board):
    lower_half = {cell for row in board.typed_rows[board.height // 2 :] for cell in row}

    def fill_it(shades):
        return board.height % 2 == 0 and fallen(board, filter(shades.get, shades)) == lower_half

    yield from regions.one_block_each(board)
    for column in board.columns:
        yield exactly("half of a column is shaded", board.height // 2, column)
    yield about("the fallen stones fill the lower half", board.cells, fill_it)
