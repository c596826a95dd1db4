"""Herugolf: each ball gets to its own hole by strokes that grow shorter by one, and never stops in water."""

from checker import courses, keys, tours
from checker.search import about

answer_key = keys.segments


def choices(board):
    return tours.choices(board, board.cells)


def is_played(board, course, length):
    """Whether strokes from this length down follow the whole course."""
    while course:
        stroke, course = course[:length], course[length:]
        if not 0 < length == len(stroke) or len({way for _, way in stroke}) > 1 or board.grid.get(stroke[-1][0]) == "w":
            return False
        length -= 1
    return True


def rules(board):
    links = list(choices(board))
    ends = {cell: entry for cell, entry in board.grid.items() if entry != "w"}
    balls = {cell: entry for cell, entry in ends.items() if entry != "h"}

    def holds(drawn):
        steps = 0
        for ball, entry in balls.items():
            course = max((courses.followed(board, drawn, ball, way, ends) for way in board.straight), key=len)
            lengths = range(1, len(course) + 1) if entry == "?" else [int(entry)]
            if not (course and ends.get(course[-1][0]) == "h" and any(is_played(board, course, n) for n in lengths)):
                return False
            steps += len(course)
        return 0 < steps == sum(drawn.values())

    for cell in board.cells:
        yield courses.degrees("lines end just at balls and holes", links, cell, (1,) if cell in ends else (0, 2))
    yield about("the lines are the balls' strokes", links, holds)
