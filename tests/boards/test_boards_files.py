"""A board survives being written, as a puzzle file and as facts for plain clingo."""

from random import Random

import checker
import clingo
import pytest
from casefile import library, read_puzzle
from rules.agreement import as_yaml
from support import run, saved

import gpasp
from boards.layouts import GENRES, KINDS, MODIFIERS, allowed, hosted
from boards.random_puzzles import random_puzzles


def cases():
    """Two for each kind, and all the others among the thorough tests."""
    pairs = [((genre,), kind) for genre in GENRES for kind in allowed([genre])]
    pairs += [pair for modifier in MODIFIERS for pair in hosted(modifier)[::3]]
    quick = [pair for kind in KINDS for pair in Random(kind).sample([pair for pair in pairs if pair[1] == kind], 2)]
    return [
        pytest.param(*pair, id="+".join([*pair[0], pair[1]]), marks=[pytest.mark.thorough] * (pair not in quick))
        for pair in pairs
    ]


@pytest.fixture
def doc(names, kind):
    return next(random_puzzles(names, [kind], Random(f"files {names} {kind}"), 2500))


@pytest.mark.parametrize(("names", "kind"), cases())
def test_dumps_keeps_the_board(doc):
    puzzle = read_puzzle(as_yaml(doc))
    text = gpasp.dumps(puzzle)
    again = read_puzzle(text)
    assert (again.tiling, again.holes, again.grids, again.symbols) == (
        puzzle.tiling,
        puzzle.holes,
        puzzle.grids,
        puzzle.symbols,
    )
    assert (set(again.items), gpasp.dumps(again)) == (set(puzzle.items), text)
    for solution in gpasp.solutions(again, 3):
        assert checker.broken_rules(doc, solution.to_json()) == []


@pytest.mark.sampled
@pytest.mark.parametrize(("names", "kind"), cases())
def test_plain_clingo_solves_the_facts(doc, names, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    printed = run("facts", saved("puzzle.yaml", as_yaml(doc)))
    assert (printed.status, printed.err) == (0, "")
    control = clingo.Control(["300", "--project", "--warn=none"])
    for file in [*library().genre(*names).files, saved("facts.lp", printed.out)]:
        control.load(str(file))
    control.ground()
    with control.solve(yield_=True) as models:
        assert sum(1 for _ in models) == gpasp.count(read_puzzle(as_yaml(doc)), 300).count
