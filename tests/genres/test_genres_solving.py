"""The rules give each case its known result, and each of their sentences matters."""

import re
from dataclasses import replace

import clingo
import pytest
from casefile import library, read_cases
from cases import KINDS, kind_of
from sentences import sentences, without

import gpasp
from genres.support import (
    SEVERAL,
    boards,
    example,
    one_of_each,
    puzzles,
    solved_example,
    some_boards,
    status_for,
    with_,
)
from gpasp.solve.facts import facts
from gpasp.text.shipped import FAMILIES, SHIPPED


def test_example(name):
    puzzle, result = example(name), solved_example(name)
    assert set(puzzle.genre.files) == set(library().genre(name).files)
    assert (result.status, result.answer, result.warnings) == ("unique", puzzle.expect.answer, ())
    assert puzzle.expect.count in (None, 1)


def test_verdicts_and_counts(name):
    assert {kind_of(puzzle.expect.count) for puzzle in puzzles(name)} == set(KINDS), f"run `tools/cases.py {name}`"
    for puzzle in puzzles(name):
        result, counted = gpasp.solve(puzzle), gpasp.count(puzzle, puzzle.expect.count + 1)
        assert (counted.count, counted.complete) == (puzzle.expect.count, True), gpasp.dumps(puzzle)
        assert (result.status, result.warnings) == (status_for(counted.count), ()), gpasp.dumps(puzzle)
        assert result.other is None or result.other.to_json() != result.solution.to_json()
        assert result.status != "unique" or puzzle.expect.answer in (None, result.answer), gpasp.dumps(puzzle)


@pytest.mark.sampled
def test_failing_boards(name):
    assert [fault for case in some_boards(name) if (fault := case.fault())] == [], f"run `tools/cases.py {name}`"


def test_each_sentence_has_a_board(name):
    shown = {case.sentence.text for case in boards(name) if case.sentence}
    own = [str(own) for own in sentences(library().genre(name)) if own.is_own(name) and own.text not in shown]
    assert own == [], f"run `tools/cases.py {name}`"


def test_each_sentence_of_the_library_has_a_board_somewhere():
    names, lacking = library().names(), {}
    shown = {case.sentence.text for name in names for case in read_cases(name) if case.breaks and case.sentence}
    for name in names:
        lacking |= {str(own): name for own in sentences(library().genre(name)) if own.text not in shown}
    assert lacking == {}, "run `tools/cases.py` for a genre in which the sentence matters"


@pytest.mark.sampled
@pytest.mark.where(genre=lambda genre: any("% Redundant" in section.source for section in genre.program))
def test_redundant_constraints_change_no_count(name):
    changed = [(puzzle, plain) for puzzle in puzzles(name) if (plain := without(puzzle.genre)) != puzzle.genre]
    if not changed:
        pytest.skip("what it calls redundant is no constraint of the base part")
    for puzzle, plain in changed:
        assert gpasp.count(replace(puzzle, genre=plain), puzzle.expect.count + 1).count == puzzle.expect.count


@pytest.mark.sampled(24)
def test_plain_clingo_agrees(name, full, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for puzzle in one_of_each(name) if full else [with_(name, SEVERAL)]:
        ours = {frozenset(map(str, solution.ranked())) for solution in gpasp.solutions(puzzle, 1000)}
        control = clingo.Control([str(len(ours) + 1), "--project", "--warn=none"])
        for file in puzzle.genre.files:
            control.load(str(file))
        control.add(facts(puzzle))
        control.ground()
        with control.solve(yield_=True) as handle:
            theirs = [gpasp.Solution.of(puzzle, map(plain, model.symbols(shown=True))) for model in handle]
        assert len(theirs) == len(ours)
        assert {frozenset(map(str, solution.ranked())) for solution in theirs} == ours


def test_plain_clingo_sees_no_include_below_a_program_line():
    """It would put what follows into `base`, and skip the file when `base` asks for it."""
    files = {
        *(file for folder in FAMILIES for file in folder.glob("*.lp")),
        *SHIPPED.glob("modifiers/*.lp"),
        *SHIPPED.glob("lib/**/*.lp"),
    }
    seen = re.compile(r'^#program (?!base).*^#include|^#include "(\.\./)?generate/', re.MULTILINE | re.DOTALL)
    assert [file.name for file in files if seen.search(file.read_text("utf-8"))] == []


def plain(symbol):
    if symbol.type != clingo.SymbolType.Function:
        return symbol.number if symbol.type == clingo.SymbolType.Number else symbol.string
    arguments = tuple(map(plain, symbol.arguments))
    return (symbol.name, *arguments) if symbol.name and arguments else symbol.name or arguments


def test_its_name_means_the_same_beside_a_folder_of_own_genres(name, beside_own):
    shipped, other = library().genre(name), beside_own.genre(name)
    assert (shipped.files, shipped.names) == (other.files, other.names)


@pytest.fixture(scope="session")
def beside_own(tmp_path_factory):
    return gpasp.Library([tmp_path_factory.mktemp("own")])
