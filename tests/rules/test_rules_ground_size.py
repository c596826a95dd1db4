"""Grounding is most of the time, so its size guards the speed without a clock."""

from pathlib import Path

import clingo
import pytest

import gpasp
from gpasp.solve.facts import facts
from rules.agreement import load

CASES = Path(__file__).parents[1] / "cases"
# Ground rules and facts for each cell in the genre's known puzzles, with up to a tenth to spare.
RULES_PER_CELL = {
    "arrows": 43,
    "box-sequences-sudoku": 128,
    "clock-faces-sudoku": 129,
    "delimited-kropki-sudoku": 72,
    "easy-as": 40,
    "eight-winds": 30,
    "four-winds": 25,
    "hashtag-sudoku": 40,
    "irregular-sudoku": 35,
    "makodoku": 125,
    "one-touch-sudoku": 66,
    "palindrome-sudoku": 40,
    "parity-sudoku": 45,
    "products": 60,
    "skyscrapers": 101,
    "slitherlink-diagonal": 66,
    "slitherlink": 30,
    "snake-diagonal": 30,
    "snake": 27,
    "sudoku": 30,
    "tic-tac-toe-sudoku": 53,
    "yajilin": 21,
}


def ground_rules(puzzle, with_facts=True):
    control = clingo.Control(["--solve-limit=0", "--warn=none", *puzzle.genre.clingo])
    control.add("".join(section.text for section in puzzle.genre.program if section.part == "base") + facts(puzzle))
    control.ground([("base", [])])
    left_out = 0 if with_facts else sum(atom.is_fact for atom in control.symbolic_atoms)
    control.solve()
    return control.statistics["problem"]["lp"]["rules"] - left_out


def rules_per_cell(genre):
    puzzles = gpasp.load(CASES / f"{genre}.yaml")
    return sum(map(ground_rules, puzzles)) / sum(len(puzzle.cells()) for puzzle in puzzles)


def patterned(genre, clue, side):
    """A clue in every fifth cell, a knight's move apart."""
    rows = (" ".join("." if (2 * row + column) % 5 else clue for column in range(side)) for row in range(side))
    return load({"genre": genre, "grid": "\n".join(rows)})


@pytest.mark.sampled(4)
@pytest.mark.parametrize("genre", RULES_PER_CELL)
def test_known_puzzles_ground_small(genre):
    assert rules_per_cell(genre) <= RULES_PER_CELL[genre]


@pytest.mark.thorough
@pytest.mark.parametrize(
    ("genre", "clue"),
    [
        ("slitherlink", "2"),
        ("slitherlink", "0"),
        ("yajilin", "2E"),
        ("slitherlink-diagonal", "2"),
        ("four-winds", "6"),
        ("eight-winds", "6"),
    ],
)
def test_ten_times_the_cells_ground_at_most_twelve_times_the_rules(genre, clue):
    """Without the facts, among which are the cells along each arrow."""
    small, large = (ground_rules(patterned(genre, clue, side), with_facts=False) for side in (21, 66))
    assert large <= 12 * small
