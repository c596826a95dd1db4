"""Premises are cut down to those that a contradiction needs."""

import pytest

import gpasp
from gpasp.solve.engine import Engine
from gpasp.studio.diagnosis.workbench import shrink


@pytest.fixture
def engine():
    (puzzle,) = gpasp.loads("genre: sudoku\nsize: 4")
    return Engine(puzzle, more_facts="{ on(1..300) }. :- on(7), on(150), on(299).")


def shrunk(engine, **options):
    numbers = {literal: number for (_, number), literal in sorted(engine.literals("on", 1).items())}
    return [numbers[literal] for literal in shrink(engine, list(numbers), **options)]


def test_searches_grow_with_what_is_needed_and_not_with_what_is_spare(engine, monkeypatch):
    searches, decide = [], engine.decide
    monkeypatch.setattr(engine, "decide", lambda *given, **options: searches.append(1) or decide(*given, **options))
    assert shrunk(engine) == [7, 150, 299]
    assert len(searches) <= 7


def test_the_rest_stays_untried_once_enough_are_needed(engine):
    assert shrunk(engine, most=2) == [*range(1, 151), 299]
