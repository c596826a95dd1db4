"""Creasing: a line rises from one of its ends to the other."""

from checker.digits import falls, must, rises, triples


def rules(board):
    for line in board.paths("creasing_lines"):
        for part in triples(line) or [line]:
            yield must("a line rises from one end", part, lambda digits: rises(digits) or falls(digits))
