"""Each kind of condition has the checker's solutions, alone and among alternatives."""

from itertools import islice
from random import Random

import checker
import pytest
from casefile import library
from checker.board import Board, block
from checker.geometry import cell_name, path_name

from boards.agreement import CHECK, FIRM, HINT, assert_agreement
from boards.conditions import conditions, machines
from boards.entries import table

KEY = library().genre("conditions-sudoku").keys["conditions"]
_STEPS, _MOST_GRIDS = 100_000, 300


def frame(rng):
    """An empty puzzle, and its digits."""
    if rng.random() < 0.2:
        digits = rng.choice([[1, 2, 3, 4], [1, 2, 3, 4], [0, 1, 2, 3], [0, 2, 3, 7], [1, 1, 2, 3]])
        return {"genre": ["sudoku", "conditions"], "size": "4x4", "digits": list(map(str, digits))}, sorted({*digits})
    least, greatest = rng.choice([(0, 1), (0, 2), (0, 3), (1, 2), (1, 3), (1, 4), (2, 5), (1, 9), (0, 12)])
    height, width = rng.choice([(2, 2), (2, 3), (3, 2), (3, 3), (3, 4)])
    doc = {
        "genre": ["digit-grid", "conditions"],
        "size": f"{height}x{width}",
        "least_digit": str(least),
        "greatest_digit": str(greatest),
    }
    cells = block((1, 1), height, width)
    doc |= {"repeats": "true"} if rng.random() < 0.7 or greatest - least < max(height, width) else {}
    doc |= {"grid_rows": str(height - 1)} if rng.random() < 0.3 else {}
    if rng.random() < 0.25:
        doc["holes"] = [cell_name(cells.pop(rng.randrange(len(cells))))]
    doc |= {"areas": [path_name(cells[:2])]} if rng.random() < 0.1 and "holes" not in doc else {}
    return doc, list(range(least, greatest + 1))


def puzzle_with(name, rng, is_nested):
    """If it can, the condition holds of a random grid. That is given, but for some cells of the condition."""
    for _ in range(30):
        doc, digits = frame(rng)
        doc |= {"machines": machines(digits, rng), "conditions": []}
        board, grid = Board(doc), checker.random_solution(doc, _STEPS, rng)
        tried = list(islice(conditions(KEY, board, rng, [name]), 10))
        if true := [entry for entry in tried if not checker.broken_rules(doc | {"conditions": [entry]}, grid)]:
            break
    entry = true[0] if true and rng.random() < 0.8 else tried[0]
    named = [cell for cell in rng.sample(board.cells, len(board.cells)) if cell_name(cell) in str(entry)]
    room = max(size for size in range(12) if len(digits) ** size <= _MOST_GRIDS)
    free = board.cells if "digits" in doc else named[:room]
    if is_nested:
        first, second = islice(conditions(KEY, board, rng), 2)
        entry = rng.choice(
            [{"any": [entry, first]}, {"any": [first, {"all": [entry, second]}]}, {"all": [{"any": [entry]}]}]
        )
    given = {(r, c): grid["cells"][r - 1][c - 1] for r, c in board.cells if (r, c) not in free}
    return doc | {"grid": table(board, given), "conditions": [entry]}


@pytest.mark.sampled
@pytest.mark.parametrize("name", KEY.kinds)
def test_a_kind_of_condition(name):
    rng = Random(name)
    for is_nested, parts in [(False, FIRM), (True, HINT)]:
        assert assert_agreement(puzzle_with(name, rng, is_nested), _STEPS, [parts]) is not None


@pytest.mark.thorough
@pytest.mark.parametrize("name", KEY.kinds)
def test_a_kind_of_condition_on_many_puzzles(name):
    rng = Random(f"many {name}")
    counts = [
        assert_agreement(puzzle_with(name, rng, n % 3 == 2), _STEPS, [FIRM, (CHECK, HINT)[n % 2]]) for n in range(24)
    ]
    assert any(counts), "no puzzle had a solution"


@pytest.mark.parametrize(
    "listed",
    [
        # Unlike a row, a diagonal can come after all four lines that start with its first digit.
        [{"rank 5": ["r1c1 r2c2 r3c3 r4c4", "r1c1..r4c4"]}],
        # The numbers of regions have rules of their own.
        [{"chaos 2": ["r1c1..r1c4", "r2c1 r3c2 r2c3 r3c4"]}, {"count-different": "r4c1 r2c1 r3c2 r2c3"}],
        [
            {"chaos 2": ["r1c1..r1c4", "r2c1 r3c2 r2c3 r3c4"]},
            {"different": "r2c1 r2c3"},
            {"same-digits": ["r2c3", "r3c4"]},
        ],
    ],
    ids=["rank", "counted labels", "compared labels"],
)
def test_a_shortcut_loses_no_solution(listed):
    assert assert_agreement({"genre": ["sudoku", "conditions"], "size": "4x4", "conditions": listed}, _STEPS, [FIRM])
