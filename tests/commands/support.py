"""Small puzzles, and the command run inside the test's own process."""

import io
import json
import sys
from contextlib import redirect_stderr, redirect_stdout
from typing import NamedTuple
from unittest.mock import patch

from gpasp.__main__ import main

COMMAND = (sys.executable, "-m", "gpasp")
UNIQUE = "genre: sudoku\ngrid: [.234, 3.12, 21.3, 432.]\nanswer_lines: [row 1, column 2]\n"
KEY = "1234, 2413"
SEVERAL = "genre: sudoku\nsize: 4\n"
IMPOSSIBLE = "genre: sudoku\ngrid: [11.., ...., ...., ....]\n"
WRONG = "genre: sudoku\nsize: 5\n"
UNCOUNTABLE = "genre: sudoku\nsize: 9\n"


class Outcome(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def records(self) -> list[dict]:
        return [json.loads(line) for line in self.out.splitlines()]


def joined(*puzzles: str) -> str:
    return "---\n".join(puzzles)


def run(*arguments: object, stdin: str = "", encoding: str = "utf-8") -> Outcome:
    out, err = (io.TextIOWrapper(io.BytesIO(), encoding, write_through=True) for _ in range(2))
    status = 0
    with (
        patch("sys.argv", ["gpasp", *map(str, arguments)]),
        patch("sys.stdin", io.TextIOWrapper(io.BytesIO(stdin.encode()))),
        redirect_stdout(out),
        redirect_stderr(err),
    ):
        try:
            main()
        except SystemExit as leaving:
            status = leaving.code
    return Outcome(status, *(stream.buffer.getvalue().decode(encoding) for stream in (out, err)))
