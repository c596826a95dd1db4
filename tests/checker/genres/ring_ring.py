"""Ring-Ring: rectangles, which may only cross, pass through all white cells."""

from checker import courses, keys, tours
from checker.search import about

answer_key = keys.segments


def white_cells(board):
    return [cell for cell in board.cells if cell not in board.grid]


def choices(board):
    return tours.choices(board, white_cells(board))


def rules(board):
    links = list(choices(board))

    def are_rectangles(drawn):
        lines = courses.closed_lines(board, drawn)
        return {sum(courses.turns(board, drawn, cell) for cell in line) for line in lines} == {4}

    yield from courses.crossing_lines(links, white_cells(board))
    yield about("there are loops, and each has four corners", links, are_rectangles)
