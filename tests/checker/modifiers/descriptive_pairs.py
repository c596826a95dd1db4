"""Descriptive Pairs: with the clue X/Y, place X holds Y or place Y holds X."""

from checker.search import Rule


def describes(clue, values):
    x, y = map(int, clue.split("/"))
    return not {(x, y), (y, x)}.isdisjoint(enumerate(values, 1))


def rules(board):
    for clue, line in board.outside_clues("descriptive_pairs"):
        yield Rule("one number is the place of the other", line, lambda values, clue=clue: describes(clue, values))
