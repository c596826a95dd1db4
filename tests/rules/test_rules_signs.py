"""Lists of a fixed length, and signs that look like separators, point somewhere or belong in black cells."""

import pytest
from casefile import library

import gpasp
from gpasp.scene.build import Panel, build
from gpasp.scene.primitives import Fill, Symbol

MAKARO = "genre: makaro\nregions: [A A, . B]\ngrid:\n- . .\n- {}\n"


def read(text):
    return gpasp.loads(text, library=library())[0]


def entries(text):
    return {cell: item.value for cell, item in read(text).grid.items()}


@pytest.mark.parametrize("rows", ["- | +\n  . - .", "-|+\n  .-.", "-, |, +\n  ., -, ."])
def test_bars_are_entries_where_they_are_signs(rows):
    assert entries(f"genre: tatamibari\ngrid: |\n  {rows}\n") == {(1, 1): "-", (1, 2): "|", (1, 3): "+", (2, 2): "-"}


def test_a_compass_keeps_its_zeros_and_long_numbers():
    assert entries("genre: compass\ngrid: |\n  0/?/12/0\n  ?/?/?/?\n") == {(1, 1): "0/?/12/0", (2, 1): "?"}


@pytest.mark.parametrize("entry", ["1/2/3", "1/2/3/4/5", "1/2/x/4"])
def test_a_compass_needs_four_entries(entry):
    with pytest.raises(gpasp.InputError, match=r":4: .*r2c2.*4 entries"):
        read(f"genre: compass\ngrid: |\n  . .\n  . {entry}\n")


@pytest.mark.parametrize(("row", "cause"), [(". ^", "r2c2.*a cell of no region"), ("1 .", "r2c1.*lies in no region")])
def test_arrows_and_numbers_keep_to_their_cells(row, cause):
    with pytest.raises(gpasp.InputError, match=f":5: .*{cause}"):
        read(MAKARO.format(row))


def test_a_sign_points_its_way_in_white_on_a_black_hole():
    parts = build(Panel(read(MAKARO.format("^ ."))))
    assert Symbol(0.5 + 1.5j, "arrow", "N", colour="white") in parts
    assert Fill(((2, 1),), colour="black", layer="grid") in parts


def test_the_generator_always_prints_the_signs_that_are_named():
    made = gpasp.generate("makaro", size=5, seed=1, library=library()).puzzle
    assert set() < {*made.cells()} - {*made.box_of} <= {*made.grid}


@pytest.mark.parametrize(
    ("genre", "clue", "count"),
    [
        ("compass", "0/0/0/2", 1),
        ("compass", "0/2/0/0", 0),
        ("compass+off-by-one", "1/1/1/3", 1),
        ("compass+off-by-one", "1/1/1/2", 0),
        ("compass+cipher", "A/A/?/B", 1),
        ("compass+cipher", "A/?/?/A", 0),
    ],
)
def test_each_number_of_a_compass_counts_its_own_side(genre, clue, count):
    assert gpasp.count(read(f"genre: {genre}\ngrid: ['. . {clue}']")).count == count
