"""The fields of keys that the genres of loops and lines need."""

import pytest

import gpasp

POINTERS = "%* genre\nkeys:\n  grid: {place: grid, value: pointer, keeps_way: true}\n*%\n"


def test_a_dropped_pointer_may_keep_its_way():
    (puzzle,) = gpasp.loads("genre: hotaru-beam\ngrid: [2S ., . N]")
    erased = puzzle.changed(filter(puzzle.is_clue, puzzle.items))
    assert [(item.value, erased.is_clue(item)) for item in erased.items] == [("s", False), ("n", False)]


def test_a_kept_way_needs_its_signs(tmp_path):
    (tmp_path / "own.lp").write_text(POINTERS)
    with pytest.raises(gpasp.InputError, match=r"own\.lp:3: .*a sign for each"):
        gpasp.Library([tmp_path]).genre("own")


def test_a_point_may_keep_off_corners():
    with pytest.raises(gpasp.InputError, match=r":3: .*is a corner"):
        gpasp.loads("genre: mid-loop\nsize: 3\ndots: [r1c1 r1c2 r2c1 r2c2]")
