"""The plain-Python checker has the same opinion as the rule files."""

from random import Random

import checker
import pytest
from cases import MOST_SOLUTIONS
from variations import variations

import gpasp
from genres.support import (
    SEVERAL,
    assert_checker_accepts,
    document,
    example,
    picture,
    puzzles,
    random_puzzles,
    solved,
    solved_example,
    some,
    some_boards,
    with_,
)

_STEPS, _FEW_CELLS = 8000, 20


def assert_same_solutions(puzzle, steps, near):
    """Returns their number if brute force got to the end. If not, what it found until then still counts."""
    ours = list(gpasp.solutions(puzzle, MOST_SOLUTIONS + 1))
    for solution in some(ours, 2):
        assert_checker_accepts(puzzle, solution)
    if len(ours) > MOST_SOLUTIONS:
        return None
    same_size = (near.puzzle.rows, near.puzzle.columns) == (puzzle.rows, puzzle.columns)
    start = ours[0] if ours else near if same_size else None
    theirs, complete = checker.some_solutions(document(puzzle), steps, start and start.to_json())
    ours, theirs = {picture(solution.to_json()) for solution in ours}, set(map(picture, theirs))
    assert theirs - ours == set(), f"the rule files lack these solutions of\n{gpasp.dumps(puzzle)}"
    if complete:
        assert ours - theirs == set(), f"the checker lacks these solutions of\n{gpasp.dumps(puzzle)}"
    return len(theirs) if complete else None


@pytest.mark.sampled(50)
def test_checker_accepts_the_example(name):
    assert_checker_accepts(example(name), solved_example(name).solution)


def test_checker_rejects_the_failing_boards(name):
    for case in some_boards(name):
        assert checker.broken_rules(document(case.puzzle), case.board), str(case)


def likeliest_to_finish(name):
    if len(with_(name, SEVERAL).cells()) <= _FEW_CELLS:
        yield with_(name, SEVERAL)
    yield from random_puzzles(name, 3)
    yield from puzzles(name)


@pytest.mark.sampled(30)
def test_brute_force_finds_the_same_solutions(name, full):
    near = solved(name, full).solution
    chosen = [*puzzles(name), *random_puzzles(name, 3)] if full else likeliest_to_finish(name)
    counts = (assert_same_solutions(puzzle, _STEPS, near) for puzzle in chosen)
    finished = any(list(counts) if full else counts)
    assert finished, "brute force finished on no puzzle with a solution: add a smaller one to the cases"


@pytest.mark.thorough
def test_brute_force_on_many_random_puzzles(name):
    for puzzle in [*puzzles(name), *random_puzzles(name, 16), *variations(puzzles(name), Random(name), 16)]:
        assert_same_solutions(puzzle, 10 * _STEPS, solved(name, full=True).solution)
