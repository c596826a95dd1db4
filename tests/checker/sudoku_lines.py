"""The sudoku variants whose clues are whole lines."""

from itertools import pairwise

from .boxes import boxes
from .geometry import parse_path
from .search import Rule, all_different

DEFAULT_HASHTAG = (
    "r1c5 r2c5 r3c4 r4c4 r5c3 r6c3 r7c2 r8c2 r9c1",
    "r1c9 r2c8 r3c8 r4c7 r5c7 r6c6 r7c6 r8c5 r9c5",
    "r1c1 r2c2 r2c3 r3c4 r3c5 r4c6 r4c7 r5c8 r5c9",
    "r5c1 r5c2 r6c3 r6c4 r7c5 r7c6 r8c7 r8c8 r9c9",
)
# Positions in a 3x3 box, counted in reading order.
THREE_IN_A_ROW = ((0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6))


def same_parity(digits):
    return len({digit % 2 for digit in digits}) == 1


def winning_lines(box_digits):
    return [line for line in THREE_IN_A_ROW if same_parity(box_digits[position] for position in line)]


def hashtag(board):
    for line in board.paths("hashtag") or map(parse_path, DEFAULT_HASHTAG):
        yield from all_different("each digit once on a hashtag line", line)


def parity(board):
    for line in board.paths("parity_lines"):
        for step in pairwise(line):
            yield Rule("a line keeps its parity", step, same_parity)


def palindrome(board):
    for line in board.paths("palindromes"):
        for index in range(len(line) // 2):
            yield Rule("a line reads the same backwards", [line[index], line[-1 - index]], lambda d: d[0] == d[1])


def thermo(board):
    for line in board.paths("thermometers"):
        for step in pairwise(line):
            yield Rule("digits rise from the bulb", step, lambda digits: digits[0] < digits[1])


def tic_tac_toe(board):
    for box in boxes(board):
        yield Rule("a box has a winning line", box, lambda digits: len(winning_lines(digits)) >= 1)
        yield Rule("a box has no second winning line", box, lambda digits: len(winning_lines(digits)) <= 1)
    for line in board.paths("wins"):
        yield Rule("a marked line wins", line, same_parity)
