"""Wildcards in lists, paths that share no cell, and signs with a label."""

import pytest

import gpasp
from links.support import read, refusal


@pytest.mark.parametrize(
    ("clue", "count"), [("*", 32), ("*/?", 31), ("?/*/?", 16), ("*/3/*", 5), ("1/*/1", 7), ("*/*", 32), ("*/6", 0)]
)
def test_a_wildcard_stands_for_any_number_of_runs(tmp_path, clue, count):
    (tmp_path / "runs.lp").write_text(
        "%* genre\nanswer: {reads: shaded}\nkeys:\n"
        "  left: {place: side, value: list, hidden: true, wildcard: true}\n*%\n"
        '#include "lib/run_patterns.lp".\n#include "lib/side_runs.lp".\n'
        "{ shaded(Cell) } :- cell(Cell).\n:- holds(Line, List), not true_clue(Line, List).\n"
    )
    (puzzle,) = gpasp.loads(f"genre: runs\nsize: 1x5\nleft: '{clue}'", library=gpasp.Library([tmp_path]))
    assert gpasp.count(puzzle).count == count


def test_a_wildcard_needs_no_quotes():
    assert [item.value for item in read("genre: cts\nsize: 2\ntop: */1 *").items] == ["*/1", "*"]


def test_a_wildcard_is_refused_where_the_key_has_none():
    assert "not allowed" in refusal("genre: nonogram\nsize: 1x5\nleft: 1/*")


@pytest.mark.parametrize(
    ("key", "said"),
    [
        ("top: {place: side, value: list, ordered: false, wildcard: true}", "in order"),
        ("cages: {place: area, disjoint: true}", "whole paths"),
    ],
)
def test_a_misplaced_field_is_refused(tmp_path, key, said):
    (tmp_path / "own.lp").write_text(f"%* genre\nkeys:\n  {key}\n*%\n")
    with pytest.raises(gpasp.InputError, match=rf"own\.lp:3: .*{said}"):
        gpasp.loads("genre: own\nsize: 2", library=gpasp.Library([tmp_path]))


def test_disjoint_paths_share_no_cell():
    with pytest.raises(gpasp.InputError, match=r":5: .*r1c2 also lies in the thermometer at line 4"):
        read("genre: thermometer-fill\nsize: 2\ntubes:\n- r1c1 r1c2\n- r2c2 r1c2")


def test_a_sign_is_written_as_its_label():
    link = gpasp.link(read("genre: nurimaze\nregions: [A B C]\ngrid: [S t G]"))
    assert [item.value for item in read(link).grid.values()] == ["s", "t", "g"]
    assert gpasp.picture(read(link)) != gpasp.picture(read("genre: nurimaze\nregions: [A B C]\ngrid: [G t S]"))
