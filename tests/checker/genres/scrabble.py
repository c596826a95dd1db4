"""Scrabble: connected letters, whose runs are just the listed words."""

from checker import keys, words
from checker.shading import connected

choices = words.choices
answer_key = keys.spelled


def rules(board):
    yield words.runs_are_the_words(board)
    yield connected("all letters are connected", board)


def candidates(board):
    return words.layings(board, "ES")
