"""Hebi: snakes from 1 to 5 that neither touch nor face another; an arrow names the first number that it meets."""

from itertools import takewhile

from checker import keys
from checker.geometry import moved
from checker.search import Rule, about, reads
from checker.shading import pieces

answer_key = keys.spelled


def choices(board):
    return {cell: [None, 1, 2, 3, 4, 5] for cell in board.cells if cell not in board.grid}


def view(board, cell, way):
    return list(takewhile(lambda at: at not in board.grid, board.sight(cell, way)))


def are_snakes(board, numbers):
    """All that hangs together is one snake, whose head sees no other."""
    for piece in pieces([cell for cell, number in numbers.items() if number], board.beside):
        snake = sorted(piece, key=numbers.get)
        if [numbers[cell] for cell in snake] != [1, 2, 3, 4, 5]:
            return False
        if any(snake[index + 1] not in board.beside(snake[index]) for index in range(4)):
            return False
        way = next(way for way in "NESW" if moved(snake[1], way) == snake[0])
        if next((cell for cell in view(board, snake[0], way) if numbers[cell]), snake[0]) not in snake:
            return False
    return True


def has_its_neighbours(numbers):
    own, *others = numbers
    return not own or all(others.count(near) == 1 for near in (own - 1, own + 1) if 1 <= near <= 5)


def rules(board):
    for cell, clue in board.grid.items():
        if clue != "x":
            seen = view(board, cell, clue[-1])
            yield reads("an arrow meets its number", seen, lambda line: next(filter(None, line), 0), int(clue[:-1]))
    # These two follow from the last, and only shorten the search.
    for cell in choices(board):
        yield Rule("a snake goes on", [cell, *board.beside(cell)], has_its_neighbours)
    for pair in board.pairs():
        yield Rule("snakes keep apart", pair, lambda two: not all(two) or sum(two) % 2)
    yield about("the numbers form snakes", board.cells, lambda numbers: are_snakes(board, numbers))
