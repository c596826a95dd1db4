"""The fields that narrow what a key takes refuse a wrong header, and a wrong puzzle, at its line."""

import pytest

import gpasp
from reading.support import read

CAGES = "compared_cages: {r1c1 r1c2: 3, r2c1 r2c2: 7}\n"


def declaring(key):
    return (
        f"genre: sudoku\nsize: 4\nrules: |\n  %* genre\n  keys:\n    cages: {{place: area}}\n    k: {{{key}}}\n  *%\n"
    )


def puzzle(modifier, clues):
    return f"genre: [sudoku, {modifier}]\nsize: 4\n{clues}"


@pytest.mark.parametrize(
    ("key", "cause"),
    [
        ("place: cell, value: number, each: true", "`each` is for a list"),
        ("place: cell, value: list, hidden: true, each: true", "`each` is for a list"),
        ("place: cell, value: list, clue: false, each: true", "`each` is for a list"),
        ("place: pair, between: cage", "between: 'cage' is not a key of areas"),
        ("place: path, between: cages", "this is none of pairs"),
        ("place: path, diagonal: only", "diagonal: 'only' is neither true, false, a pair's `only`"),
        ("place: path, reach: 3", "`reach` is a number of cells"),
        ("place: sides, value: number, reach: 0", "`reach` is a number of cells"),
        ("place: sides, value: number, all_given: true", "`all_given` is for a choice at the `sides`"),
        ("place: pair, all_given: true", "marks need only the header's"),
        ("place: cell, shortest: 2", "`shortest` is for a key whose place is `path` or `area`"),
        ("place: path, repeats: false", "`repeats` is for a list or a figure"),
    ],
)
def test_a_field_that_does_not_suit_its_key_is_refused(key, cause):
    with pytest.raises(gpasp.InputError) as raised:
        read(declaring(key))
    assert (raised.value.line, cause in raised.value.cause) == (7, True), raised.value


@pytest.mark.parametrize(
    ("modifier", "right", "wrong", "cause"),
    [
        ("double-arrow", "double_arrows: [r1c1 E E]", "double_arrows: [r1c1 E]", "has 2 cells, but needs at least 3"),
        ("diagonal-consecutive", "diagonal_bars: [r1c1 SE]", "diagonal_bars: [r1c1 E]", "may share only a corner"),
        ("next-to-nine", "next_to_nine: {top: 1/2 . . .}", "next_to_nine: {top: 2/2 . . .}", "2 different entries"),
        ("shaken-clones", "shaken_clones: [[r1c1 E, r3c3 E]]", "shaken_clones: [[r1c1 E, r3c3 r3c3]]", "a cell twice"),
        *(
            ("greater-than-killer", f"equal_cages: [r1c1 S]\n{CAGES}", f"equal_cages: [{pair}]\n{CAGES}",
             "does not lead from one of the compared_cages into another")
            for pair in ("r1c1 E", "r1c2 E")
        ),
    ],
)  # fmt: skip
def test_a_clue_that_a_field_forbids_is_refused(modifier, right, wrong, cause):
    assert read(puzzle(modifier, right))[0].items
    with pytest.raises(gpasp.InputError) as raised:
        read(puzzle(modifier, wrong))
    assert (raised.value.line, cause in raised.value.cause) == (3, True), raised.value


def test_an_area_may_be_as_short_as_its_key_says():
    assert gpasp.count(*read(puzzle("still-alive", "alive_digit: 3\nalive_cages: [r1c1]"))).count == 288 // 4


def test_a_missing_outside_clue_counts_only_where_all_are_given():
    given, free = (gpasp.count(*read(puzzle("rossini", f"all_given: {flag}"))).count for flag in ("true", "false"))
    lines = (
        [
            [int(grid.values[(a, b) if across else (b, a)]) for b in range(1, 5)]
            for a in range(1, 5)
            for across in (0, 1)
        ]
        for grid in gpasp.solutions(*read("genre: sudoku\nsize: 4"))
    )
    level = [all((a < b) != (b < c) != (c < d) for a, b, c, d in own) for own in lines]
    assert (given, free) == (sum(level), 288)
