"""Every shipped technique is redundant: it says only what the rules and its cited reasons force."""

import re
from pathlib import Path

import pytest
from casefile import library

import gpasp
from genres.positions import proved
from genres.support import UNIQUE, example, puzzles, with_
from gpasp.rules.techniques import FOLDER, paired, repertoire

FURTHER = Path(__file__).parent / "techniques"
FILES = sorted(str(file.relative_to(FOLDER)) for file in FOLDER.rglob("*.lp"))


@pytest.mark.sampled
def test_techniques_follow_from_the_rules(name):
    if not proved(with_(name, UNIQUE), positions=3):
        pytest.skip("no technique applies")


@pytest.mark.thorough
def test_techniques_follow_in_all_cases(name):
    if not set().union(*(proved(puzzle, positions=8) for puzzle in (*puzzles(name), example(name)))):
        pytest.skip("no technique applies")


@pytest.mark.thorough
@pytest.mark.parametrize("file", sorted(FURTHER.glob("*.yaml")), ids=lambda file: file.stem)
def test_techniques_follow_in_further_puzzles(file):
    assert all(proved(puzzle, positions=12) for puzzle in gpasp.load(file, library=library()))


@pytest.mark.thorough
@pytest.mark.parametrize("file", FILES)
def test_each_technique_is_proved_somewhere(file):
    further = [puzzle for each in sorted(FURTHER.glob("*.yaml")) for puzzle in gpasp.load(each, library=library())]
    own, left = FOLDER / file, None
    for puzzle in (*further, *map(example, library().names())):
        # Reading a genre's techniques is slow, and a file that is paired with none is included by others.
        files = {paired(section.file) for section in puzzle.genre.program}
        if own in files or not (FOLDER.parent / file).exists():
            known = {
                (t.file, t.line) for t in repertoire(puzzle.genre.program).techniques if Path(t.file).resolve() == own
            }
            left = {line for _, line in known} if left is None and known else left
            if known and not (left := left - {line for path, line in proved(puzzle, 12) if (path, line) in known}):
                return
    has_none = left is None and not re.search(r"\bso(_not)?\(", own.read_text("utf-8"))
    assert has_none, f"the techniques at lines {left} never apply"
