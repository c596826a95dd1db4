"""Clues on all corners, typed as a table."""

import pytest

import gpasp

CREEK = "genre: creek\ncorners: |\n  1 . .\n  . . .\n  . . 0\n  . 2 .\n"
# Each number is the sum of the digits at its corner.
SUMS = """genre: latin-square
rules: |
  %* genre
  keys: {sums: {place: node, value: number, max: 20}}
  *%
  % A number adds up the digits that meet at it.
  true_clue(Clue, Total) :- claim(sums, Clue, Total), adds_up(Clue, Total).
sums: [1 . . ., . 7 . ., . . . ., . . . .]
"""


def read(text):
    (puzzle,) = gpasp.loads(text)
    return puzzle


def test_the_table_gives_the_size_and_starts_at_r0c0():
    puzzle = read(CREEK)
    assert (puzzle.rows, puzzle.columns) == (3, 2)
    assert {item.at: (item.value, item.line) for item in puzzle.items} == {
        "r0c0": ("1", 3),
        "r2c2": ("0", 5),
        "r3c1": ("2", 6),
    }


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        (CREEK + "size: 4x3", 2, "has 4 rows of 3 entries, but a 4x3 grid has 5 rows of 4 corners"),
        (CREEK.replace("2", "5"), 6, "corners, r3c1: .*from 0 to 4"),
        (CREEK.replace(". . 0", ". 0"), 5, "ragged: row 3"),
        (CREEK + "holes: [r1c1]", 3, "r0c0 is the corner of no cell"),
        ("genre: creek\ncorners: [1 . .]", 2, "too small"),
        (SUMS.replace("  keys", "  boards: any\n  keys") + "board: torus", 9, "needs a square board"),
    ],
)
def test_a_malformed_table_is_refused_at_its_line(text, line, cause):
    with pytest.raises(gpasp.InputError, match=cause) as caught:
        read(text)
    assert caught.value.line == line


def test_own_rules_read_the_cells_at_a_corner():
    assert gpasp.solve(read(SUMS.replace("7", "6"))).status == "none"
    assert [solution.values[1, 1] for solution in gpasp.solutions(read(SUMS))] == ["1", "1"]
    made = gpasp.generate(like=read(SUMS), size=4, seed=1).puzzle
    assert (gpasp.count(made).count, "sums" in {item.key for item in made.items}) == (1, True)
