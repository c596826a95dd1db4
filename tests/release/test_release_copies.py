"""A user's copy of a rule file that a release shipped keeps its meaning on today's library."""

import json
import shutil
from pathlib import Path

import pytest
from support import run

import gpasp

COPIES = Path(__file__).with_name("v2") / "copies"
SIZES = json.loads((COPIES / "sizes.json").read_text())
pytestmark = pytest.mark.parametrize("name", sorted(file.stem for file in COPIES.glob("*.lp")))


@pytest.fixture
def folder(name, tmp_path):
    """The copy alone, with its puzzles: of one solution, of several and of none."""
    for ending in (".lp", ".yaml"):
        shutil.copy(COPIES / (name + ending), tmp_path)
    return tmp_path


def assert_counts(text, folder):
    puzzles = gpasp.loads(text, library=gpasp.Library([folder]))
    assert [any(file.parent == folder for file in puzzle.genre.files) for puzzle in puzzles] == [True] * 3
    counts = [gpasp.count(puzzle, puzzle.expect.count + 1).count for puzzle in puzzles]
    assert counts == [puzzle.expect.count for puzzle in puzzles]


@pytest.mark.sampled
def test_copy_counts_the_same(name, folder):
    assert_counts((folder / f"{name}.yaml").read_text("utf-8"), folder)


@pytest.mark.thorough
def test_copy_is_checked_and_hinted(name, folder):
    own = folder / f"{name}.yaml", "--genre-path", folder, "--json"
    assert [record["status"] for record in run("check", *own).records] == ["unique", "multiple", "none"]
    assert run("hint", *own, "--index", 1).record["steps"][-1]["deduces"]


@pytest.mark.thorough
def test_copy_generates(name, folder):
    library = gpasp.Library([folder])
    genre = gpasp.load(folder / f"{name}.yaml", library=library)[0].genre
    outcome = run("generate", genre.name, "--size", SIZES[name], "--seed", 1, "--genre-path", folder)
    assert outcome.status == 0, outcome.err
    (puzzle,) = gpasp.loads(outcome.out, library=library)
    assert gpasp.solve(puzzle).status == "unique"
