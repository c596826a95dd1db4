"""Hidato: the white cells hold 1 to their number, and consecutive numbers touch."""

from checker import keys
from checker.search import about

answer_key = keys.spelled


def white(board):
    return [cell for cell in board.cells if board.grid.get(cell) != "x"]


def choices(board):
    numbers = range(1, len(white(board)) + 1)
    return {cell: [n for n in numbers if board.grid.get(cell) in (None, str(n))] for cell in white(board)}


def rules(board):
    def is_path(filling):
        cell_of = {number: cell for cell, number in filling.items()}
        is_each_once = sorted(cell_of) == list(range(1, len(filling) + 1))
        return is_each_once and all(cell_of[n + 1] in board.touching(cell_of[n]) for n in range(1, len(filling)))

    yield about("each number stands once, and touches the next", white(board), is_path)


def candidates(board):
    allowed = choices(board)
    given = {int(entry): cell for cell, entry in board.grid.items() if entry != "x"}

    def extend(path):
        if len(path) == len(allowed):
            yield dict.fromkeys([*board.cells, *board.holes]) | {cell: n for n, cell in enumerate(path, 1)}
            return
        number = len(path) + 1
        onward = [cell for cell in (board.touching(path[-1]) if path else allowed) if cell not in path]
        onward = [cell for cell in onward if number in allowed.get(cell, ()) and given.get(number, cell) == cell]
        yield from [None] * (not onward)
        for cell in onward:
            yield from extend([*path, cell])

    return extend([])
