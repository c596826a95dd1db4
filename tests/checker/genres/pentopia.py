"""Pentopia: some of the pieces lie untouching; a clue points at the nearest shaded cells in its row and column."""

from collections import Counter

from checker import clues, keys
from checker.polyominoes import bank, layouts, shape
from checker.search import about
from checker.shading import SHADES, pieces

answer_key = keys.marks


def choices(board):
    return dict.fromkeys(board.cells, SHADES) if board.flag("transparent", False) else clues.shades_between_clues(board)


def candidates(board):
    return layouts(board, choices(board), board.touching, optional=True)


def clue_rule(board, cell, ways):
    rays = {way: board.ray(cell, way) for way in board.straight}

    def holds(shades):
        hits = [(far, way) for way, ray in rays.items() for far, other in enumerate(ray) if shades.get(other)]
        return {way for far, way in hits if far == min(hits)[0]} == ways

    return about(
        "a clue shows where the nearest shaded cells are",
        board.only_cells(at for ray in rays.values() for at in ray),
        holds,
    )


def rules(board):
    stock = Counter(bank(board))

    def from_stock(shades):
        # Pieces that touch make one clump here, and that is no piece unless its cells are connected by sides.
        return Counter(map(shape, pieces(filter(shades.get, shades), board.touching))) <= stock

    for cell, entry in board.grid.items():
        if entry not in ("?", "x"):
            yield clue_rule(board, cell, set(entry.split("/")))
    yield about("the shapes are pieces, used once at most, that do not touch", board.cells, from_stock)
