"""Random tiny puzzles with a list of words, which is read off a random grid so that there is often a solution."""

from checker.board import Board
from checker.words import runs_of_letters

from boards.entries import table

# Few letters let words fit in several places. X is among them since x is no letter.
_LETTERS, _MOST_WORDS = "AABX", 4


def with_words(doc, genre, rng):
    board, grid = Board(doc), genre.keys["grid"]
    while True:
        letters = {cell: rng.choice(_LETTERS) for cell in board.cells if rng.random() < 0.6}
        letters = {cell: letter for cell, letter in letters.items() if letters.keys() & {*board.beside(cell)}}
        if 1 <= len(words := runs_of_letters(board, letters)) <= _MOST_WORDS:
            break
        if not board.pairs():
            words = ["AB"]
            break
    crossed = 1 if grid.no_lone_cell else rng.choice([0, 0.3])
    shown = {cell: "x" for cell in board.cells if cell not in letters and rng.random() < crossed}
    for cell, letter in letters.items():
        if rng.random() < 0.3:
            shown[cell] = letter if rng.random() < 0.9 else rng.choice(_LETTERS)
    return doc | {"words": words, "grid": table(board, shown)}
