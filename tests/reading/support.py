"""Small puzzles in the clean spelling."""

import gpasp

LIBRARY = gpasp.Library()
ROWS = ("1 . . .", ". . 2 .", ". . . .", ". 3 . 4")
TOWERS = "genre: skyscrapers\nsize: 4\n"
LINES = "genre: palindrome-sudoku\nsize: 4\n"


def grid(*rows: str, genre: str = "sudoku") -> str:
    return f"genre: {genre}\ngrid: |\n" + "".join(f"  {row}\n" for row in rows)


def read(text: str, genre: str | None = None) -> list[gpasp.Puzzle]:
    return gpasp.loads(text, library=LIBRARY, genre=genre)


SUDOKU = grid(*ROWS)
