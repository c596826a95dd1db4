"""What hints say in genres of digits, and how they name a clue."""

import re

import pytest
from support import run, saved

import gpasp
from gpasp.solve.engine import UNLIMITED
from gpasp.studio.diagnosis.places import Places
from gpasp.studio.diagnosis.workbench import Workbench
from gpasp.studio.reasoning.naming import Names
from gpasp.studio.reasoning.showing import shown


def test_signs_that_leave_a_digit_one_place_make_one_step():
    puzzle = saved("p.yaml", "genre: futoshiki\nsize: 3\ngreater: [r1c2 r1c1, r1c2 r1c3, r3c3 r2c3]\n")
    says = [step["says"] for step in run("hint", puzzle, "--json").record["steps"]]
    assert says == [
        "By the signs, r1c1 and r1c3 are each less than another digit, and so cannot be 3."
        " In row 1, the 3 then fits only in r1c2."
    ]


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("genre: futoshiki\nsize: 3\ngreater: [r1c2 r1c1]\n", {"the sign between r1c1 and r1c2"}),
        (
            "genre: kakuro\ngrid: |\n  x x 4\\\n  x 2\\1 .\n  \\5 . .\n",
            {"the 4 down at r1c3", "the 2 down and 1 across at r2c2", "the 5 across at r3c1"},
        ),
        ("genre: one-touch-sudoku\nsize: 4\n", {"the missing touch at the top left corner of r3c3"}),
    ],
)
def test_a_clue_has_the_name_that_a_player_gives_it(text, names):
    (puzzle,) = gpasp.load(saved("p.yaml", text))
    bench = Workbench(puzzle, UNLIMITED)
    assert names <= set(map(Names(puzzle, Places(puzzle, bench.engine)).clue, bench.switches))


def test_a_step_that_reasons_with_candidates_draws_them():
    grid = "[138....9., 56...9.4., ..7.12.8., ..32....., ....9...., .....65.., .1.62.8.., .8.7...59, .7....462]"
    (puzzle,) = gpasp.loads(f"genre: sudoku\ngrid: {grid}")
    found = gpasp.hint(puzzle, walk=True)
    step = next(step for step in found.steps if step.technique == "W-wing")
    assert step.says.startswith("r2c5 and r6c8 can each only be 7 or 3.")
    working = shown(puzzle, found.places, [], [step]).working
    assert working.pencilled[2, 5] == working.pencilled[6, 8] == ["3", "7"]
    # The step was noticed before the 4 of row 6 was written.
    assert (working.pencilled[6, 5], working.struck) == (["4", "7"], {(6, 5): ["3"]})
    assert not shown(puzzle, found.places, [], [step], nudge=True).working.pencilled


def test_a_walk_tells_no_hard_step_that_a_fill_elsewhere_makes_needless():
    rows = "..24..3.. 5....8.14 .8.3...96 ...8.5... .4.....7. ...7.6... 82...3.6. 79.5....2 ..6..21.."
    (puzzle,) = gpasp.loads(f"genre: sudoku\ngrid: [{', '.join(rows.split())}]\n")
    assert [step.level for step in gpasp.rate(puzzle).steps if step.level > 2] == [4]


def test_a_sum_that_is_off_by_one_has_the_combinations_of_both_totals():
    puzzle = gpasp.generate("killer-sudoku+off-by-one", size=4, seed=1).puzzle
    steps = gpasp.hint(puzzle, walk=True).steps
    told = [re.match(r"The (\d+) cage at \w+ needs (\d+) or (\d+) from", step.says) for step in steps]
    totals = [[int(number) for number in found.groups()] for found in told if found]
    assert totals and all((low, high) == (printed - 1, printed + 1) for printed, low, high in totals)


def test_a_step_cites_only_the_givens_that_it_uses():
    (puzzle,) = gpasp.loads("genre: sudoku\ngrid: [1 2 3 ., . . . 2, . 1 . ., 4 . . 1]")
    steps = [step for step in gpasp.hint(puzzle, walk=True).steps if step.fills[0].place == ((1, 4),)]
    assert [{clue.cell for clue in step.clues} for step in steps] == [{(1, 1), (1, 2), (1, 3)}]
