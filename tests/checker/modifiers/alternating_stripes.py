"""Alternating Stripes: a line has no repeat, and goes up and down by turns."""

from checker.digits import must, no_repeat, triples


def rules(board):
    for line in board.paths("stripes"):
        yield from no_repeat("no digit repeats on a stripe", line)
        for three in triples(line):
            yield must("a stripe goes up and down by turns", three, lambda d: (d[1] - d[0]) * (d[2] - d[1]) < 0)
