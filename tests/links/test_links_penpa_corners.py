"""Penpa+ with clues on the border's corners, and with diagonals as the answer."""

import json
from urllib.parse import unquote

import gpasp
from gpasp.formats.links import to_link
from links.support import LIBRARY, Penpa, assert_reads, inflated, read

SLANT = "genre: slant\ncorners: [0 . ., . . 0]"


def test_numbers_on_any_corner_with_a_disc_or_without():
    board = Penpa(1, 2)
    for style in (6, 1):
        numbers = {board.corner(0, 0): ["0", style, "6"], board.corner(1, 2): ["0", style, "6"]}
        assert_reads(board.link(title="Slant", number=numbers), SLANT)


def test_the_answer_check_has_each_diagonal_as_an_edge():
    puzzle, board = read(SLANT), Penpa(1, 2)
    link = to_link(puzzle, "penpa", library=LIBRARY, solution=gpasp.solve(puzzle).solution)
    rising = [f"{board.corner(0, column)},{board.corner(1, column - 1)},1" for column in (1, 2)]
    assert json.loads(inflated(unquote(link.partition("&a=")[2]))) == [[], [], rising, [], [], []]
    assert read(link).expect.answer == "ZZ"
