"""`check`, `hint`, `verify` and `generate`. What they say is proved again by fresh solves of edited puzzles."""

import json

import pytest
from casefile import library
from cases import generated
from support import run

import gpasp
from genres.support import (
    IMPOSSIBLE,
    SEVERAL,
    UNIQUE,
    assert_checker_accepts,
    assert_minimal_conflict,
    contents,
    erasable,
    example,
    solved,
    some,
    status,
    with_,
    with_a_clue,
)
from gpasp.model.geometry import spell
from gpasp.solve.answers import uses_lines
from gpasp.solve.engine import UNLIMITED
from gpasp.studio.diagnosis.check import check
from gpasp.studio.diagnosis.verification import verify_report
from gpasp.studio.generation.generator import make
from gpasp.studio.generation.recipe import plan


def checked(puzzle):
    findings = check(puzzle)
    assert (findings.warnings, findings.partial) == ([], False)
    return findings


@pytest.mark.sampled(25)
def test_check_finds_the_spare_clues(name, full):
    puzzle, most = with_a_clue(name, full), 3 if full else 1
    spare = checked(puzzle).redundant
    for clue in {*some(spare, most), *some(erasable(puzzle), most)}:
        assert (status(puzzle.changed([clue])) == "unique") == (clue in spare), clue


@pytest.mark.sampled
def test_check_finds_the_open_cells(name, full):
    puzzle = with_(name, SEVERAL, full)
    findings, solutions = checked(puzzle), [solution.to_json() for solution in gpasp.solutions(puzzle)]
    varying = {(r, c) for r, c in puzzle.cells() if len({grid["cells"][r - 1][c - 1] for grid in solutions}) > 1}
    only_cells = not any(grid["links"] or "areas" in grid for grid in solutions)
    assert findings.ambiguous
    assert varying == set(findings.ambiguous) if only_cells else varying <= set(findings.ambiguous)


def opened(name, full):
    """Puzzles with several solutions: a case, and then unique ones that lack a clue."""
    yield with_(name, SEVERAL, full)
    for unique in (with_a_clue(name, full), example(name)):
        yield from (puzzle for clue in erasable(unique) if status(puzzle := unique.changed([clue])) == "multiple")


@pytest.mark.sampled
def test_check_closes_the_open_cells(name, full):
    for puzzle in opened(name, full):
        if not (findings := checked(puzzle)).readable:
            pytest.skip("it has no clue that could be added")
        if extra := findings.extra_clues:
            break
    assert extra, "no clue came back, though one was only just erased"
    closed = gpasp.solve(puzzle.changed(add=extra))
    assert (closed.status, closed.answer) == ("unique", findings.result.answer)
    assert closed.solution.to_json() == findings.result.solution.to_json()
    for clue in some(extra, 3 if full else 1):
        assert status(puzzle.changed(add=[other for other in extra if other != clue])) == "multiple"


@pytest.mark.sampled
def test_check_finds_a_minimal_conflict_and_true_repairs(name, full):
    puzzle, most = with_(name, IMPOSSIBLE, full), 2 if full else 1
    findings = checked(puzzle)
    assert_minimal_conflict(puzzle, findings.conflict, most=3 if full else 1)
    repairs = {repair.clue: repair for repair in findings.repairs}
    for clue in some((clue for clue in findings.conflict if clue in erasable(puzzle)), most):
        assert status(puzzle.changed([clue])) == (repairs[clue].dropped if clue in repairs else "none"), clue
    for repair in findings.repairs[:most]:
        for change in repair.changes[:most]:
            assert status(puzzle.changed([repair.clue], [change.to] * (change.to.key != "unmarked"))) == change.status


def assert_true_steps(name, full, walk):
    right, known = contents(solved(name, full).solution), []
    text = gpasp.dumps(with_(name, UNIQUE, full))
    steps = run("hint", "-", "--json", *["--all"] * walk, stdin=text).record["steps"]
    assert steps[-1]["deduces"]
    for step in steps:
        assert all(right.get(fill["at"]) == fill["content"] for fill in step["deduces"]), step
        assert all(entry in known for entry in step["entries"])
        known += step["deduces"]
    assert len({fill["at"] for fill in known}) == len(known)
    return {fill["at"] for fill in known}


@pytest.mark.sampled
def test_hint_is_true(name, full):
    assert_true_steps(name, full, walk=False)


@pytest.mark.thorough
def test_hints_lead_to_the_solution(name):
    solution = solved(name, full=True).solution
    wanted = {at for at, content in contents(solution).items() if content}
    wanted -= {at for at in wanted if " " in at and solution.pairs_follow_cells}
    assert wanted - assert_true_steps(name, full=True, walk=True) <= set(map(spell, solution.puzzle.grid))


def verdict(puzzle, answer):
    typed = answer if isinstance(answer, str) else ("grid.json", json.dumps(answer))
    return verify_report(puzzle, typed, None, UNLIMITED).fields


@pytest.mark.sampled(25)
def test_verify_a_key(name, full):
    puzzle, key = with_(name, UNIQUE, full), solved(name, full).answer
    assert verdict(puzzle, key.lower().replace(",", " "))["right"]
    assert not verdict(puzzle, key + key[-1])["right"]


@pytest.mark.sampled
def test_verify_a_grid(name, full):
    solution = solved(name, full).solution
    grid, puzzle = solution.to_json(), solution.puzzle
    assert verdict(puzzle, grid)["right"]
    filled = [(r, c) for r, c in puzzle.cells() if grid["cells"][r - 1][c - 1]]
    if solution.pairs_follow_cells:
        # Links or borders would stand for a missing cell, and so would the lack of a border.
        grid |= {key: [] for key in ("links", "areas") if key in grid}
        drawn = set(solution.borders) - puzzle.given_borders
        filled = [cell for cell in filled if any(cell in pair for pair in drawn)] or filled
    if grid["links"]:
        at = grid["links"].pop()
    elif free := [cell for cell in filled if cell not in puzzle.grid] or filled:
        at, grid["cells"][free[0][0] - 1][free[0][1] - 1] = spell(free[0]), None
    else:
        at, grid["areas"] = " ".join(map(spell, min(solution.borders))), [" ".join(grid["areas"])]
    fields = verdict(puzzle, grid)
    places = [mistake["at"] for mistake in fields["mistakes"]]
    assert not fields["right"]
    assert at in places if "areas" in grid or solution.pairs_follow_cells else places == [at]


@pytest.mark.sampled(1)
def test_generate(name):
    made = generated(name, seconds=None)
    if library().genre(name).keys_of("condition"):
        assert not made, "the generator invents no conditions"
        like = with_(name, SEVERAL)
        made = make(plan(library(), like, seed=1), UNLIMITED).puzzle
        assert set(made.items_of("condition")) == set(like.items_of("condition"))
    assert made, "the generator gives no puzzle at any size up to 12"
    (puzzle,) = gpasp.loads(gpasp.dumps(made), library=library())
    result = gpasp.solve(puzzle)
    assert (result.status, result.answer) == ("unique", puzzle.expect.answer)
    assert_checker_accepts(puzzle, result.solution)
    assert puzzle.answer_lines or not uses_lines(puzzle)
