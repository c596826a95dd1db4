"""Cross the Streams: connected shading with no 2x2 square, whose runs fit clues with ? and *."""

from checker import keys, regions
from checker.search import Rule
from checker.shading import connected, no_square, runs

answer_key = keys.shaded_runs
choices = regions.any_shades


def matches(parts, found):
    if not parts:
        return not found
    if parts[0] == "*":
        return any(matches(parts[1:], found[skipped:]) for skipped in range(len(found) + 1))
    return bool(found) and parts[0] in ("?", str(found[0])) and matches(parts[1:], found[1:])


def rules(board):
    for clue, line in board.outside_clues_with_holes():
        parts = [] if clue == "0" else clue.split("/")
        yield Rule("a clue gives the runs in order", line, lambda shades, parts=parts: matches(parts, runs(shades)))
    yield from no_square("no 2x2 square is shaded", board)
    yield connected("the shaded cells are connected", board)
