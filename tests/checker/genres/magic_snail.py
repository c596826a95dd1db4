"""Magic Snail: a Latin square with gaps, whose digits count up along a clockwise spiral, over and over."""

from itertools import cycle

from checker import gapped, keys
from checker.search import Rule

choices = gapped.choices
answer_key = keys.spelled


def spiral(board):
    """The top row, and then the spiral of the rest after a quarter turn."""
    rows, cells = board.typed_rows, []
    while rows:
        cells += rows[0]
        rows = list(zip(*rows[1:], strict=True))[::-1]
    return board.only_cells(cells)


def rules(board):
    cells, digits = spiral(board), gapped.digits(board)

    def counts_up(values):
        return all(met == due for met, due in zip(filter(None, values), cycle(digits), strict=False))

    yield from gapped.rules(board)
    # Each start of the spiral is a rule of its own, so that the search notices a fault early.
    yield from (Rule("the spiral counts up", cells[:end], counts_up) for end in range(1, len(cells) + 1))
