"""Nothing rests on a clue that is not firm: assumed clues act like printed ones, and dropped clues like erased ones."""

from dataclasses import replace
from warnings import warn

import pytest
from cases import MOST_SOLUTIONS

import gpasp
from genres.support import (
    IMPOSSIBLE,
    SEVERAL,
    TooHard,
    erasable,
    grids,
    one_of_each,
    puzzles,
    random_puzzles,
    some,
    with_,
    with_a_clue,
)
from gpasp.solve.engine import UNLIMITED, Engine, Limits
from gpasp.solve.readings import figures_of, item_of
from gpasp.solve.sharing import two_solutions
from gpasp.studio.diagnosis.workbench import Workbench


def assert_assumed_equal_firm(puzzle):
    """Returns how many clues were assumed. The others, such as lines, stay on the page."""
    firm, figures = Engine(puzzle), figures_of(puzzle)
    clues = {item_of(puzzle, *atom[1:], figures): ("assumed", *atom[1:]) for atom in firm.literals("clue", 2)}
    while clues:
        engine = Engine(puzzle.changed(clues), parts=("base", "read", "assume"))
        switches = engine.literals("assumed", 2)
        if len(assumable := {clue: atom for clue, atom in clues.items() if atom in switches}) == len(clues):
            on = set(clues.values())
            assumptions = [literal if atom in on else -literal for atom, literal in switches.items()]
            assert grids(puzzle, engine, assumptions) == grids(puzzle, firm), gpasp.dumps(puzzle)
            assert engine.warnings == ()
            break
        clues = assumable
    return len(clues)


def grids_with_erased(puzzle, gone, patience):
    """A dropped clue may have been a lie, which leaves fewer lies among the others."""
    erased = [puzzle.changed(gone)]
    if setting := puzzle.genre.numbers.lies:
        lies = int(puzzle.settings[setting])
        fewer = range(max(0, lies - len(gone)), lies)
        erased += [replace(erased[0], settings={**puzzle.settings, setting: str(count)}) for count in fewer]
    found = [grids(each, Engine(each), patience=patience) for each in erased]
    together = sorted(grid for each in found for grid in each or ())
    return None if None in found or len(together) > MOST_SOLUTIONS else together


def assert_dropped_equal_erased(puzzle, drops):
    """Returns for how many of the drops both sides listed their grids."""
    bench, listed = Workbench(puzzle, UNLIMITED), 0
    assert bench.engine.warnings == ()
    for gone in drops:
        # A large grid without half its clues can be too hard to count.
        patience = 20_000 if len(gone) > 1 else None
        try:
            dropped = grids(puzzle, bench.engine, bench.without(*gone), patience)
            erased = grids_with_erased(puzzle, gone, patience)
        except TooHard:
            warn(f"not compared, since it is too hard to count: {puzzle.genre.name} without {len(gone)}", stacklevel=1)
            continue
        assert dropped == erased, f"{gpasp.dumps(puzzle)}without {gone}"
        listed += dropped is not None
    return listed


def drops(puzzle, most):
    """No clue, all, every second one, and `most` of them singly."""
    clues = erasable(puzzle)
    return [[], clues, clues[::2], *([clue] for clue in some(clues, most))]


@pytest.mark.sampled(50)
@pytest.mark.where(genre=lambda genre: not genre.numbers.modified)
def test_assumed_clues_equal_firm_ones(name, full):
    chosen = one_of_each(name) if full else [with_(name, SEVERAL), *puzzles(name)]
    plain = [puzzle for puzzle in chosen if not puzzle.genre.numbers.modified]
    if not sum(map(assert_assumed_equal_firm, plain if full else plain[:1])):
        pytest.skip("none of its clues can be assumed")


@pytest.mark.where(genre=lambda genre: genre.numbers.modified)
def test_modified_clues_are_never_assumed(name):
    """An assumed clue would hold as it is printed, so these must stay firm however many puzzles are alike."""
    puzzle = with_(name, SEVERAL)
    search = Engine(puzzle).search(models=2)
    assert all(two_solutions(puzzle, Limits(alike=100), lambda: search) is search for _ in range(2))


@pytest.mark.sampled(25)
def test_dropped_clues_equal_erased_ones(name, full):
    unique = with_a_clue(name, full)
    if not any(assert_dropped_equal_erased(unique, [[clue]]) for clue in erasable(unique)):
        pytest.skip("without any one clue, it has too many solutions to list")
    for puzzle in [unique, with_(name, IMPOSSIBLE, full)] * full:
        assert assert_dropped_equal_erased(puzzle, drops(puzzle, 2))


@pytest.mark.thorough
def test_switches_in_random_puzzles(name):
    for puzzle in [*one_of_each(name), *random_puzzles(name, 5)]:
        if not puzzle.genre.numbers.modified:
            assert_assumed_equal_firm(puzzle)
        assert_dropped_equal_erased(puzzle, drops(puzzle, 8))


@pytest.mark.sampled(12)
@pytest.mark.where(genre=lambda genre: genre.has_part("explain"))
def test_lemmas_name_only_what_exists_and_lose_no_solution(name):
    for puzzle in puzzles(name):
        engine = Engine(puzzle, parts=("base", "diagnose", "explain"))
        kept = [-literal for literal in engine.literals_alone("dropped", 2)]
        assert (engine.warnings, grids(puzzle, engine, kept)) == ((), grids(puzzle, Engine(puzzle)))
