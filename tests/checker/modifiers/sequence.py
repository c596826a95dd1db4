"""Sequence: every step of a line adds the same amount, which is not 0."""

from checker.digits import must, no_repeat, triples


def rules(board):
    for line in board.paths("sequence_lines"):
        yield from no_repeat("a step does not add 0", line[:2])
        yield from (
            must("each step adds the same", three, lambda d: d[1] - d[0] == d[2] - d[1]) for three in triples(line)
        )
