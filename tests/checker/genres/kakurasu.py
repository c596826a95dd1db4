"""Kakurasu: a clue adds up the places of its line's shaded cells, counted from the far end."""

from checker import keys, regions
from checker.search import reads

answer_key = keys.marks
choices = regions.any_shades


def total(shades):
    return sum(place for place, shade in enumerate(shades, 1) if shade)


def rules(board):
    for clue, line in board.outside_clues_with_holes():
        yield reads("a clue adds up the places of the shaded cells", line[::-1], total, int(clue))
