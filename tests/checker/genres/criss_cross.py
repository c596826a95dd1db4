"""Criss-Cross: every white cell gets a letter, and the runs are just the listed words."""

from checker import keys, words
from checker.search import Rule

choices = words.choices
answer_key = keys.spelled


def rules(board):
    yield words.runs_are_the_words(board)
    yield Rule("every white cell has a letter", [cell for cell in board.cells if board.grid.get(cell) != "x"], all)


def candidates(board):
    return words.layings(board, "ES")
