"""The commands on puzzles that carry their rules, and moving rule files into a puzzle."""

import shlex
import subprocess
import sys
from textwrap import indent

import pytest
from support import joined, run, saved

PLAIN = "genre: sudoku\nsize: 4\n"
CORNER = "% The top left cell is odd.\n:- even((1,1)).\n"
OTHER = "% Its neighbour is no 2.\n:- value((1,2), 2).\n"
# It names its marks by its file, as stored modifiers do.
DOTS = """%* genre
title: Dots
keys: {dots: {place: pair}}
*%
#defined holds/2.
% A dot has a 1 on its left.
:- holds(mark(my_dots, (Cell, _)), dots), not value(Cell, 1).
"""


def carrying(text: str, start: str = PLAIN) -> str:
    return f"{start}rules: |\n{indent(text, '  ')}"


def counts(*arguments, stdin=""):
    return [record["count"] for record in run("count", *arguments, "--json", stdin=stdin).records]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_convert_takes_in_the_rules_beside_a_round_and_states_them_once():
    saved("night.rules.lp", CORNER)
    written = run("convert", saved("night.yaml", joined("round: {title: Night}\n", PLAIN, PLAIN))).out
    assert (written.count(":- even"), counts("-", stdin=written)) == (1, [144, 144])


def test_convert_joins_several_files_with_what_the_puzzle_carries():
    first = saved("first.lp", CORNER + '#program draw.\ndraw_text((1,1), "odd").\n')
    options = "--rules", first, "--rules", saved("second.lp", OTHER)
    file = saved("a.yaml", carrying(":- value((1,1), 3).\n"))
    assert counts("-", stdin=run("convert", file, *options).out) == counts(file, *options) == [48]


def test_convert_keeps_the_name_of_a_files_marks():
    file, options = saved("a.yaml", PLAIN + "dots: [r1c1 E]\n"), ("--rules", saved("my-dots.lp", DOTS))
    assert counts("-", stdin=run("convert", file, *options).out) == counts(file, *options) == [72]


@pytest.mark.parametrize(
    ("rules", "cause"),
    [
        ('#include "own.lp".\n', "only the shipped library"),
        ('#include "lib/knight.lp".\n', "other files"),
        (":- mistyped(1).\n", "undefined predicate"),
    ],
)
def test_convert_loses_no_rules_that_cannot_be_carried(rules, cause):
    saved("own.lp", CORNER)
    saved("lib/knight.lp", CORNER)
    given = run("convert", saved("a.yaml", PLAIN), "--rules", saved("a.rules.lp", rules))
    beside = run("convert", "a.yaml")
    assert (beside.status, beside.out, given.status) == (2, "", 0)
    assert "would lose the rules in a.rules.lp" in beside.err and cause in beside.err
    assert "lacks the rules in a.rules.lp" in given.err


@pytest.mark.parametrize(
    ("text", "options", "count"),
    [
        (carrying(CORNER), (), 144),
        (carrying("digit(1). digit(3).\n:- value((1,1), Digit), not digit(Digit).\n"), (), 144),
        (carrying("%* genre\ntitle: Any\n*%\n{ shaded(Cell) } :- cell(Cell).\n", "size: 2\n"), (), 16),
        (PLAIN, ("--rules", "corner.lp"), 144),
    ],
)
def test_the_facts_say_how_plain_clingo_solves_them(text, options, count):
    saved("corner.lp", CORNER)
    facts = run("facts", saved("a.yaml", text), *options).out
    saved("facts.lp", facts)
    _, _, *arguments = shlex.split(facts.split("\n")[1], posix=sys.platform != "win32")
    solved = subprocess.run([sys.executable, *arguments], capture_output=True, text=True).stdout
    assert solved.count("Answer:") == counts("a.yaml", *options)[0] == count


@pytest.mark.sampled(1)
@pytest.mark.parametrize(
    ("before", "after", "resumed"),
    [
        (carrying(CORNER), carrying(CORNER), 2),
        (carrying(CORNER), carrying(OTHER), 1),
        (PLAIN, PLAIN + "board: torus\n", 1),
    ],
)
def test_resuming_solves_again_what_has_changed(before, after, resumed, tmp_path):
    for text in (before, after):
        found = counts(saved("a.yaml", joined(text, carrying(OTHER))), "--output", "log.jsonl", "--resume")
    assert found == counts("a.yaml")
    assert len((tmp_path / "log.jsonl").read_text().splitlines()) == 4 - resumed


def test_resuming_notices_a_change_in_the_rounds_header():
    for rules, count in ((CORNER, 144), (OTHER, 216)):
        text = joined("round:\n  rules:\n    own: |\n" + indent(rules, " " * 6), PLAIN + "rules: own\n")
        assert counts(saved("a.yaml", text), "--output", "log.jsonl", "--resume") == [count]


def test_a_folder_keeps_each_puzzles_rules_apart():
    saved("all/a.yaml", joined(carrying(CORNER), carrying(OTHER), PLAIN))
    saved("all/b.yaml", carrying(OTHER))
    saved("all/b.rules.lp", ":- not value((1,1), 1).\n")
    assert counts("all", "--jobs", "2") == [144, 216, 288, 48]
