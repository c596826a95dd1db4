"""The rule files of the cookbook mean the same when they are pasted under a puzzle's `rules`."""

import re
from textwrap import indent

import pytest
from casefile import read_cases
from support import ROOT

import gpasp
from gpasp.text.shipped import SHIPPED

COOKBOOK = re.findall(
    r"`([\w-]+)`", (ROOT / "docs/guides/variant.md").read_text("utf-8").split("| start from |")[1].split("\n\n")[0]
)


def test_the_guide_lists_the_whole_cookbook():
    assert len(set(COOKBOOK)) == 40


@pytest.mark.sampled(4)
@pytest.mark.parametrize("modifier", COOKBOOK)
def test_a_pasted_rule_file_gives_the_same_counts(modifier):
    rules = indent((SHIPPED / "modifiers" / f"{modifier}.lp").read_text("utf-8"), "  ")
    cases = [case for case in read_cases(f"{modifier}-sudoku") if case.breaks is None]
    assert cases
    for case in cases:
        (puzzle,) = gpasp.loads(re.sub(r"(?m)^genre: .*", "genre: sudoku", case.text) + f"rules: |\n{rules}")
        counted = gpasp.count(puzzle)
        assert (counted.count, counted.warnings) == (case.puzzle.expect.count, ()), case.text
