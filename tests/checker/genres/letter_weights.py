"""Letter Weights: different values for the letters, under which each word adds up to its number."""

from checker import keys
from checker.search import all_different, reads

answer_key = keys.spelled


def choices(board):
    return {cell: list(map(int, board.doc["values"])) for cell in board.cells}


def rules(board):
    cell_of = dict(zip(board.doc["letters"], board.cells, strict=True))
    yield from all_different("no two letters have one value", board.cells)
    for word, total in board.doc.get("sums", {}).items():
        if total != "?":
            yield reads("a word adds up to its number", [cell_of[letter] for letter in word], sum, int(total))
