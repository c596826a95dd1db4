"""A genre's cases, and ways to compare solutions."""

from collections import Counter
from dataclasses import replace
from functools import cache
from random import Random

import checker
import pytest
from casefile import instance, library, read_cases
from cases import KINDS, MOST_SOLUTIONS, kind_of
from variations import bare, planted, variations

import gpasp
from gpasp.model.genre import Section
from gpasp.model.geometry import spell
from gpasp.model.terms import written
from gpasp.model.values import term_of
from gpasp.solve.engine import UNLIMITED, Engine
from gpasp.studio.diagnosis.workbench import Workbench

UNIQUE, SEVERAL, IMPOSSIBLE = KINDS


@cache
def cases(name):
    if not (found := read_cases(name)):
        pytest.fail(f"run `tools/cases.py {name}`", pytrace=False)
    return found


def puzzles(name):
    return [case.puzzle for case in cases(name) if case.breaks is None]


def boards(name):
    return [case for case in cases(name) if case.breaks is not None]


def some_boards(name):
    return boards(name) or pytest.skip("all its sentences are the library's, and have their boards elsewhere")


def with_(name, kind, full=False):
    """The smallest puzzle with that many solutions, or for a full run the first."""
    fitting = [puzzle for puzzle in puzzles(name) if kind_of(puzzle.expect.count) == kind]
    assert fitting, f"no puzzle has {kind}: run `tools/cases.py {name}`"
    return bare(fitting[0] if full else min(fitting, key=lambda puzzle: puzzle.rows * puzzle.columns))


def one_of_each(name):
    return [with_(name, kind, full=True) for kind in KINDS]


@cache
def example(name):
    return gpasp.load(instance(name), library=library())[0]


def random_puzzles(name, number):
    """Tiny ones that have a solution, and then about as many changed ones that may have none."""
    rng = Random(name)
    tiny = []
    for puzzle in planted([with_(name, UNIQUE, full=True), example(name)], rng, number):
        tiny.append(puzzle)
        yield puzzle
    yield from variations(tiny or puzzles(name), rng, number)


@cache
def solved(name, full):
    return gpasp.solve(with_(name, UNIQUE, full))


@cache
def solved_example(name):
    return gpasp.solve(example(name))


def status(puzzle):
    return status_for(Engine(puzzle).decide(models=2).found)


def status_for(count):
    return {0: "none", 1: "unique"}.get(count, "multiple")


def document(puzzle):
    (doc,) = checker.read_documents(gpasp.dumps(puzzle))
    return doc


def picture(solution):
    """A solution's JSON, in a form that can be compared."""
    return str([solution["cells"], sorted(solution["links"]), sorted(solution.get("areas", ()))])


def contents(solution):
    """What stands in each place, in the words of a hint."""
    drawn = solution.to_json()
    cells = {spell(cell): drawn["cells"][cell[0] - 1][cell[1] - 1] for cell in solution.puzzle.cells()}
    links = {link: "line" if count == 1 else f"{count} lines" for link, count in Counter(drawn["links"]).items()}
    return cells | links | {f"{spell(a)} {spell(b)}": "border" for a, b in solution.borders}


class TooHard(Exception):
    pass


def grids(puzzle, engine, assumptions=(), patience=None):
    """The finished grids, or None if they are too many to list. Raises TooHard if `patience` dead ends do not tell."""
    search = engine.decide(assumptions, models=MOST_SOLUTIONS + 1, conflicts=patience)
    if search.found > MOST_SOLUTIONS:
        return None
    if not search.exhausted:
        raise TooHard
    return sorted(sorted(map(str, gpasp.Solution.of(puzzle, search.model(n)).ranked())) for n in range(search.found))


def erasable(puzzle):
    return [item for item in puzzle.items if puzzle.is_clue(item) and not puzzle.implies_absences(item)]


def with_a_clue(name, full):
    """A unique puzzle from which a clue can be erased."""
    unique = [with_(name, UNIQUE, full), *(bare(puzzle) for puzzle in puzzles(name) if puzzle.expect.count == 1)]
    # Among liars, to erase a clue may leave another solution as the only one.
    unique.sort(key=lambda puzzle: bool(puzzle.genre.numbers.lies))
    return next(filter(erasable, unique), None) or pytest.skip("its unique cases have no clue that can be erased")


def some(items, most):
    """The first, the last, and a seeded choice of the others."""
    items = list(items)
    return (
        items[:most]
        if most < 2 or len(items) <= most
        else [items[0], items[-1], *Random(0).sample(items[1:-1], most - 2)]
    )


def with_only(puzzle, clues, identities):
    """No file can leave a place open where all marks are given, so those are dropped by facts."""
    marks = [clue for clue in identities if puzzle.implies_absences(clue) and clue not in clues]
    values = {
        m: "none" if m.key == "unmarked" else term_of(m.value, puzzle.key(m)) if m.value else m.key for m in marks
    }
    facts = "".join(f"{written(('dropped', identities[m], values[m]))}." for m in marks)
    program = (*puzzle.genre.program, Section("marks", 1, "base", facts + "diagnosing." * bool(marks)))
    edited = puzzle.changed(set(erasable(puzzle)) - set(clues))
    return replace(edited, genre=replace(puzzle.genre, program=program))


def assert_minimal_conflict(puzzle, conflict, most=1000):
    identities = Workbench(puzzle, UNLIMITED).identities
    assert conflict is not None
    assert status(with_only(puzzle, conflict, identities)) == "none"
    for clue in some(conflict, most):
        assert status(with_only(puzzle, set(conflict) - {clue}, identities)) != "none", clue


def assert_checker_accepts(puzzle, solution):
    doc, grid = document(puzzle), solution.to_json()
    assert checker.broken_rules(doc, grid) == [], f"{gpasp.dumps(puzzle)}{grid}"
    assert checker.answer_key(doc, grid) == gpasp.answer_key(puzzle, solution), f"{gpasp.dumps(puzzle)}{grid}"
