"""Mid-Loop: one loop, on which each dot is the middle of a straight piece."""

from checker import courses, keys, loops, tours
from checker.geometry import link, parse_path
from checker.search import about

answer_key = keys.segments


def choices(board):
    return tours.choices(board, board.cells)


def dot_rule(board, cells):
    first, last = min(cells), max(cells)
    axes = [ways for ways in ("WE", "NS") if first == last or board.step(first, ways[1]) == last]
    between = [link(first, last)] * (first != last)

    def holds(drawn):
        halves = [(courses.arm(board, drawn, first, a), courses.arm(board, drawn, last, b)) for a, b in axes]
        is_on_loop = drawn[between[0]] if between else any(one for one, _ in halves)
        return is_on_loop and all(one == other for one, other in halves)

    ahead = [step for a, b in axes for start in ((first, a), (last, b)) for step in courses.steps_ahead(board, *start)]
    return about("a dot is the middle of a straight piece", between + ahead, holds)


def rules(board):
    yield from (dot_rule(board, parse_path(text)) for text in board.doc.get("dots") or [])
    yield from loops.rules(list(choices(board)))
