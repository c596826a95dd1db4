"""The puzzles and the generated page that ship with gpasp are right and up to date."""

import re
import runpy
from collections import Counter
from pathlib import Path

import checker
import pytest
from casefile import library

import gpasp
from gpasp.text.shipped import SHIPPED

ROOT = Path(__file__).parents[1]
INSTANCES = [ROOT / "instances" / "booklet-examples.yaml", *sorted((ROOT / "instances" / "rounds").glob("*.yaml"))]


@pytest.mark.sampled(4)
@pytest.mark.parametrize("file", INSTANCES, ids=lambda file: file.stem)
def test_instance_is_unique_with_its_key(file):
    for doc, puzzle in zip(checker.read_documents(file.read_text("utf-8")), gpasp.load(file), strict=True):
        result = gpasp.solve(puzzle)
        assert (result.status, result.answer, result.warnings) == ("unique", doc["expect"]["answer"], ())
        assert checker.broken_rules(doc, result.solution.to_json()) == []


def test_rounds_mirror_the_booklets():
    pencil, sudoku = (
        Counter(puzzle.genre.name for puzzle in gpasp.load(ROOT / "instances" / "rounds" / f"{name}-practice.yaml"))
        for name in ("pencil", "sudoku")
    )
    fours = ("easy-as", "skyscrapers", "arrows", "eight-winds", "products", "slitherlink-diagonal")
    assert pencil == dict.fromkeys(fours, 4) | {"yajilin": 5, "snake-diagonal": 5}
    assert (sudoku.pop("sudoku"), list(sudoku.values())) == (6, [1] * 10)


def test_genre_page_is_current():
    pages = runpy.run_path(str(ROOT / "tools" / "genre_page.py"))["pages"](library())
    stale = [name for name, text in pages if (ROOT / "docs" / name).read_text("utf-8") != text]
    assert not stale, "run `make docs`"


def test_each_include_of_a_shipped_file_lies_where_it_says():
    files = [file for file in SHIPPED.rglob("*.lp") if not {"retired", "templates"} & {*file.parts}]
    included = [(file, name) for file in files for name in re.findall(r'#include "(.*?)"', file.read_text("utf-8"))]
    assert included
    assert [(file.name, name) for file, name in included if not (file.parent / name).is_file()] == []
