"""Chocona: the shaded cells form rectangles, and numbers count them by regions."""

from checker import keys, regions
from checker.search import Rule, about
from checker.shading import pieces

answer_key = keys.marks
choices = regions.any_shades


def is_rectangle(piece):
    rows, columns = map(set, zip(*piece, strict=True))
    return len(piece) == len(rows) * len(columns)


def rules(board):
    def are_rectangles(shades):
        return all(map(is_rectangle, pieces(filter(shades.get, shades), board.beside)))

    yield from regions.region_counts(board)
    # This follows from the next rule, and prunes the search.
    for square in board.around.values():
        yield Rule("no shaded cells bend", square, lambda shades: shades.count("#") != 3)
    yield about("the shaded cells form rectangles", board.cells, are_rectangles)
    yield regions.some_shading(board)
