"""Word Search: each word lies on a straight string of cells, and a blank has a letter only where one is laid."""

from itertools import product

from checker import keys, words
from checker.search import about

choices = words.choices
answer_key = keys.spelled


def rules(board):
    options = [words.placements(board, word, board.ways) for word in board.doc["words"]]

    def holds(filling):
        written = {cell for cell, letter in filling.items() if letter and cell not in board.grid}
        readable = ([laid for laid in own if laid.items() <= filling.items()] for own in options)
        return any(written <= set().union(*chosen) for chosen in product(*readable))

    yield about("the words are laid, and cover the written letters", board.cells, holds)


def candidates(board):
    return words.layings(board, board.ways)
