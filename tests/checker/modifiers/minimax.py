"""Minimax: a clue is the greatest of its line's first three digits plus the least, or minus it."""

from checker.digits import gives


def rules(board):
    for key, sign in {"minimax": "+", "maximin": "-"}.items():
        for clue, line in board.outside_clues(key):
            yield gives(f"the first three digits give their {key}", line[:3], sign, int(clue))
