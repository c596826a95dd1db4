"""How the search is run never changes a verdict."""

from pathlib import Path

import pytest

import gpasp
from gpasp.solve import engine, solving
from rules.agreement import status_for

CASES = Path(__file__).parents[1] / "cases"
FILES = ["slitherlink", "yajilin", "skyscrapers", "snake-diagonal"]


def assert_known_verdicts(name, **options):
    for puzzle in gpasp.load(CASES / f"{name}.yaml"):
        result = gpasp.solve(puzzle, **options)
        assert result.status == status_for(puzzle.expect.count)
        assert result.other is None or result.other != result.solution


@pytest.mark.sampled(3)
@pytest.mark.parametrize("budget", [0, 2000])
@pytest.mark.parametrize("name", FILES)
def test_a_search_that_outlasts_its_short_try_starts_again(name, budget, monkeypatch):
    monkeypatch.setattr(engine, "_SHORT_TRY", budget)
    assert_known_verdicts(name)


@pytest.mark.sampled(2)
@pytest.mark.parametrize("name", FILES)
def test_two_threads(name):
    assert_known_verdicts(name, threads=2)


@pytest.mark.sampled(1)
@pytest.mark.parametrize("name", FILES)
def test_a_spare_core_changes_no_verdict_and_no_solution(name, monkeypatch):
    borrowed, use_threads = [], engine.Engine.use_threads
    monkeypatch.setattr(solving, "_ALONE", 1)
    monkeypatch.setattr(solving, "two_solutions", lambda puzzle, limits, firm: firm())
    monkeypatch.setattr(engine.Engine, "use_threads", lambda own, count: borrowed.append(use_threads(own, count)))
    for puzzle in gpasp.load(CASES / f"{name}.yaml"):
        helped, alone = (solving.solve_within(puzzle, engine.Limits(spare_core=spare)) for spare in (True, False))
        assert helped == alone
        assert helped.status == status_for(puzzle.expect.count)
    assert borrowed
