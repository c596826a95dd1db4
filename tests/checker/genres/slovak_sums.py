"""Slovak Sums: a Latin square with gaps, whose clues give the sum and the number of the digits beside them."""

from checker import gapped, keys
from checker.search import exactly, reads

choices = gapped.choices
answer_key = keys.spelled


def rules(board):
    yield from gapped.rules(board)
    for cell, entry in board.grid.items():
        total, colon, count = entry.partition(":")
        if colon and total:
            yield reads("the sum beside a clue", board.beside(cell), lambda own: sum(filter(None, own)), int(total))
        if count:
            yield exactly("the digits beside a clue", int(count), board.beside(cell))
