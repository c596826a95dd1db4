"""Sudoku: a Latin square with boxes, and the rules of every variant that the puzzle names."""

from . import keys, latin, sudoku_lines, sudoku_marks
from .boxes import boxes
from .search import all_different

VARIANTS = {
    "hashtag-sudoku": sudoku_lines.hashtag,
    "parity-sudoku": sudoku_lines.parity,
    "palindrome-sudoku": sudoku_lines.palindrome,
    "thermo-sudoku": sudoku_lines.thermo,
    "tic-tac-toe-sudoku": sudoku_lines.tic_tac_toe,
    "one-touch-sudoku": sudoku_marks.one_touch,
    "box-sequences-sudoku": sudoku_marks.box_sequences,
    "makodoku": sudoku_marks.makodoku,
    "clock-faces-sudoku": sudoku_marks.clock_faces,
    "delimited-kropki-sudoku": sudoku_marks.delimited_kropki,
}
GENRES = ["sudoku", "irregular-sudoku", *VARIANTS]

choices = latin.choices
answer_key = keys.digits


def rules(board):
    yield from latin.rules(board)
    for box in boxes(board):
        yield from all_different("each digit once in a box", box)
    for genre in board.genres:
        if genre in VARIANTS:
            yield from VARIANTS[genre](board)
