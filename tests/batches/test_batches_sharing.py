"""When a batch grounds once, and that nothing in its results shows it."""

from dataclasses import replace
from random import Random

import pytest
from casefile import instance
from support import run

import gpasp
from batches.support import timeless
from gpasp.apps.batch.foresight import with_alike
from gpasp.formats.inputs import read_inputs
from gpasp.model.puzzle import Expectation
from gpasp.solve import sharing
from gpasp.solve.engine import Limits
from gpasp.solve.solving import solve_within


def relatives(name):
    """The example, and copies of it that lack clues or have two swapped."""
    puzzle, rng = replace(gpasp.load(instance(name))[0], expect=Expectation()), Random(name)
    found = [puzzle] * 3
    for _ in range(4):
        a, b, *rest = rng.sample(puzzle.items, len(puzzle.items))
        found += [replace(puzzle, items=(*rest,)), replace(puzzle, items=(replace(a, value=b.value), b, *rest))]
    return [*found, replace(puzzle, items=puzzle.items[:2])]


@pytest.fixture
def made(monkeypatch):
    """The shapes that get a shared grounding."""
    shapes, real = [], sharing.SharedGrounding
    monkeypatch.setattr(sharing, "_records", {})
    monkeypatch.setattr(sharing, "SharedGrounding", lambda shape, slant: shapes.append(shape) or real(shape, slant))
    return shapes


def test_results_depend_on_neither_order_nor_jobs(tmp_path):
    puzzles = [puzzle for name in ("sudoku", "skyscrapers", "slitherlink") for puzzle in relatives(name)]
    texts = [gpasp.dumps(replace(puzzle, id=str(number))) for number, puzzle in enumerate(puzzles)]
    alone = [solve_within(gpasp.loads(text)[0], Limits(alike=0)) for text in texts]
    assert {result.status for result in alone} == {"none", "unique", "multiple"}
    for jobs in (1, 2):
        (tmp_path / "p.yaml").write_text("---\n".join(Random(jobs).sample(texts, len(texts))))
        records = timeless(run("solve", tmp_path / "p.yaml", "--json", "--jobs", jobs).records)
        found = [(record["status"], record["answer"]) for record in sorted(records, key=lambda own: int(own["id"]))]
        assert found == [(result.status, result.answer) for result in alone]


@pytest.mark.parametrize(("alike", "groundings"), [((1, 0), 0), ((9, 8, 7), 1), ((None,) * 2, 0), ((None,) * 5, 1)])
def test_it_grounds_once_only_when_enough_puzzles_are_expected(made, alike, groundings):
    puzzle = relatives("sudoku")[0]
    assert {solve_within(puzzle, Limits(alike=coming)).status for coming in alike} == {"unique"}
    assert len(made) == groundings


def test_old_groundings_make_room(made, monkeypatch):
    monkeypatch.setattr(sharing, "_MOST_ATOMS", 1)
    for name in ("sudoku", "sudoku", "skyscrapers", "skyscrapers"):
        solve_within(relatives(name)[0], Limits(alike=9))
    assert (len(made), [bool(record.grounding) for record in sharing._records.values()]) == (2, [False, True])


def test_a_file_tells_how_many_of_a_shape_follow():
    files = [str(instance(name)) for name in ("sudoku", "skyscrapers", "sudoku", "sudoku")]
    assert [alike for _, alike, _ in with_alike(read_inputs(files, gpasp.Library()))] == [2, 0, 1, 0]


@pytest.mark.parametrize("name", ["snake", "irregular-sudoku"])
def test_one_grounding_serves_other_ends_and_regions(name):
    def mirrored(item):
        moves = item.key in puzzle.genre.assumed_shape and not puzzle.is_clue(item)
        return replace(item, cells=tuple((r, puzzle.columns + 1 - c) for r, c in item.cells)) if moves else item

    puzzle = relatives(name)[0]
    other = replace(puzzle, items=tuple(map(mirrored, puzzle.items)))
    assert sharing.shape_name(other) == sharing.shape_name(puzzle)
    grounding = sharing.SharedGrounding(replace(puzzle, items=sharing.split(puzzle)[0]))
    found = [grounding.search(own, sharing.split(own)[1], Limits()).found for own in (puzzle, other, puzzle)]
    assert found == [1, gpasp.count(other, 2).count, 1]
    assert found[1] != 1


def test_a_combination_never_assumes_its_shape():
    library = gpasp.Library()
    assert library.genre("irregular-sudoku").assumed_shape == ("regions",)
    assert library.genre("irregular-sudoku", "region-sum").assumed_shape == ()
