"""Latin squares with gaps: 1 to `digits` once in every line."""

from .search import Rule


def digits(board):
    return list(range(1, int(board.doc["digits"]) + 1))


def choices(board):
    """A cell with any other entry than a digit stays empty."""
    given = {
        cell: [digit for digit in digits(board) if str(digit) == entry] if entry.isdigit() else [None]
        for cell, entry in board.grid.items()
    }
    return {cell: given.get(cell, [None, *digits(board)]) for cell in board.cells}


def rules(board):
    wanted = digits(board)

    def may_hold(known, still_open):
        placed = list(filter(None, known))
        return len({*placed}) == len(placed) >= len(wanted) - still_open

    for line in board.rows + board.columns:
        yield Rule("each digit once in a line", line, lambda values: sorted(filter(None, values)) == wanted, may_hold)
