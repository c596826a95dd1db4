"""Nabner: any two digits of a line differ by at least 2."""

from itertools import combinations

from checker.digits import must


def rules(board):
    for line in board.paths("nabner_lines"):
        for pair in combinations(line, 2):
            yield must("digits of a line differ by at least 2", pair, lambda two: abs(two[0] - two[1]) >= 2)
