"""Shaken Clones: the areas of a list hold the same digits in any order."""

from itertools import pairwise

from checker.digits import compared


def rules(board):
    for areas in board.doc.get("shaken_clones") or []:
        for first, second in pairwise(map(board.path, areas)):
            yield compared("clones hold the same digits", first, second, lambda one, two: sorted(one) == sorted(two))
