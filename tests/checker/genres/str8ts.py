"""Str8ts: no digit repeats in a line, black ones included, and each run of white cells is consecutive."""

from itertools import groupby

from checker import keys
from checker.search import Rule, all_different

answer_key = keys.spelled


def is_white(board, cell):
    return board.contains(cell) and not board.grid.get(cell, "").startswith("x")


def choices(board):
    digits = range(1, board.height + 1)
    white = (cell for cell in board.cells if is_white(board, cell))
    return {cell: [digit for digit in digits if board.grid.get(cell) in (None, str(digit))] for cell in white}


def rules(board):
    for line in board.typed_rows + board.typed_columns:
        white = [cell for cell in line if is_white(board, cell)]
        black = [int(entry[1:]) for cell in line if cell not in white and (entry := board.grid.get(cell, ""))[1:]]
        is_sound = len({*black}) == len(black) and all(1 <= digit <= board.height for digit in black)
        yield from all_different("no digit repeats in a line", white)
        yield Rule("black digits are different digits", [], lambda _, is_sound=is_sound: is_sound)
        for cell in white:
            yield Rule("no black digit repeats", [cell], lambda own, black=black: own[0] not in black)
        for run in (list(run) for is_run, run in groupby(line, white.__contains__) if is_run):
            yield Rule("a run is consecutive", run, is_consecutive, may_be_consecutive)


def is_consecutive(digits):
    return sorted(digits) == list(range(min(digits), min(digits) + len(digits)))


def may_be_consecutive(known, still_open):
    return max(known) - min(known) < len(known) + still_open
