"""Clue-free grids whose numbers of solutions are known from elsewhere."""

import checker
import pytest

import gpasp
from rules.agreement import load
from rules.drafts import as_id, blank

KNOWN_COUNTS = [
    ("slitherlink", 1, 1),
    ("slitherlink", 2, 13),
    ("slitherlink", 3, 213),
    ("slitherlink", 4, 9349),
    ("slitherlink-diagonal", 1, 5),
    ("sudoku", 4, 288),
    ("skyscrapers", 4, 576),
    # A loop through the centres of n x n cells is a Slitherlink loop of one size less.
    ("masyu", 4, 213),
    # Six ways to leave one cell of each line empty, times 6! ways to place the numbers.
    ("products", 3, 4320),
]


def cases(known):
    return [pytest.param(genre, size, count, id=f"{as_id(genre)}-{size}") for genre, size, count in known]


@pytest.mark.parametrize(("genre", "size", "count"), cases(KNOWN_COUNTS))
def test_gpasp_count(genre, size, count):
    counted = gpasp.count(load(blank(genre, size, size)), limit=count + 1)
    assert (counted.count, counted.complete) == (count, True)


@pytest.mark.parametrize(("genre", "size", "count"), cases(known for known in KNOWN_COUNTS if known[2] < 1000))
def test_checker_count(genre, size, count):
    assert len(checker.all_solutions(blank(genre, size, size))) == count
