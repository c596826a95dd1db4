"""On larger puzzles, what `check` finds is proved again by fresh solves of edited puzzles."""

import pytest
from genres.support import assert_minimal_conflict, erasable, status

import gpasp
from gpasp.model.geometry import spell
from gpasp.studio.diagnosis.check import check
from workbench.support import GENRES, generous, loose, mistyped, unique

ALL_GIVEN = [genre for genre in GENRES if gpasp.Library().genre(genre).all_given]


@pytest.mark.parametrize("genre", GENRES)
@pytest.mark.thorough
def test_a_typo_gets_a_minimal_conflict_and_its_repair(genre):
    puzzle, meant, typed = mistyped(genre)
    findings = check(puzzle)
    assert_minimal_conflict(puzzle, findings.conflict)
    repairs = {repair.clue: repair for repair in findings.repairs}
    assert (meant, "unique") in [(change.to, change.status) for change in repairs[typed].changes]
    for clue in set(findings.conflict) & set(erasable(puzzle)):
        assert status(puzzle.changed([clue])) == (repairs[clue].dropped if clue in repairs else "none"), clue
    assert findings.repairs[0].changes[0].status == "unique"


@pytest.mark.parametrize(
    "genre", [ALL_GIVEN[0], *(pytest.param(name, marks=pytest.mark.thorough) for name in ALL_GIVEN[1:])]
)
def test_a_forgotten_mark_is_a_conflict_with_its_absence(genre):
    whole = generous(genre)
    mark = next(item for item in whole.items if whole.is_clue(item) and whole.implies_absences(item))
    puzzle = whole.changed([mark])
    findings = check(puzzle)
    assert_minimal_conflict(puzzle, findings.conflict)
    (repair,) = (repair for repair in findings.repairs if (repair.clue.key, repair.clue.at) == ("unmarked", mark.at))
    assert mark in [change.to for change in repair.changes]


@pytest.mark.parametrize("genre", GENRES)
@pytest.mark.thorough
def test_exactly_the_redundant_clues_can_be_erased(genre):
    puzzle = generous(genre)
    spare = {clue for clue in erasable(puzzle) if status(puzzle.changed([clue])) == "unique"}
    assert spare or puzzle == unique(genre)
    assert set(check(puzzle).redundant) == spare


def cells_that_vary(puzzle, solutions):
    cells = {cell for cell in puzzle.cells() if len({s["cells"][cell[0] - 1][cell[1] - 1] for s in solutions}) > 1}
    links = [set(solution["links"]) for solution in solutions]
    for link in set.union(*links) - set.intersection(*links):
        ends = set(link.split())
        for row, column in puzzle.cells():
            corners = {spell((row - up, column - left)) for up in (0, 1) for left in (0, 1)}
            if ends <= corners if puzzle.genre.draw.links == "corners" else spell((row, column)) in ends:
                cells |= set() if puzzle.genre.name.startswith("snake") else {(row, column)}
    return sorted(cells)


@pytest.mark.parametrize("genre", GENRES)
@pytest.mark.thorough
def test_open_cells_agree_with_enumeration_and_extra_clues_close_them(genre):
    puzzle = loose(genre)
    findings = check(puzzle)
    assert findings.ambiguous == cells_that_vary(puzzle, [s.to_json() for s in gpasp.solutions(puzzle)])
    assert findings.result.solution != findings.result.other
    closed = gpasp.solve(puzzle.changed(add=findings.extra_clues))
    assert (closed.status, closed.solution, closed.answer) == (
        "unique",
        findings.result.solution,
        findings.result.answer,
    )
    for clue in findings.extra_clues:
        assert status(puzzle.changed(add=set(findings.extra_clues) - {clue})) == "multiple"


def test_open_cells_need_no_enumeration():
    (puzzle,) = gpasp.loads(f"genre: sudoku\ngrid: [12345.{', ......' * 5}]")
    assert check(puzzle).ambiguous == puzzle.cells()[6:]


def test_another_solution_is_singled_out_where_the_first_cannot_be():
    (puzzle,) = gpasp.loads("genre: slitherlink-diagonal\nsize: 1")
    findings = check(puzzle)
    assert [clue.value for clue in findings.extra_clues] == ["4"]
    assert len(findings.result.solution.links) == 4


def test_a_genres_own_rule_is_blamed_before_the_shared_ones():
    [puzzle] = gpasp.loads("genre: killer-sudoku\nsize: 9\ncages: {r1c1 r1c2 r1c3: 30, r1c4 r1c5: 9, r2c1 r3c1: 4}")
    first, *others = [rule.text for rule in check(puzzle).rules]
    assert first == "The digits of a cage add up to its number."
    assert others
