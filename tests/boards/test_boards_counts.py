"""On every board and with all symbols, the rule files have the checker's solutions and answer keys."""

from itertools import islice, product
from random import Random

import pytest

from boards.agreement import CHECK, FIRM, HINT, assert_agreement
from boards.layouts import (
    BOARDS,
    CHANGING_NUMBERS,
    GENRES,
    MODIFIERS,
    SYMBOLS,
    allowed,
    allows,
    combines,
    hosted,
)
from boards.random_puzzles import random_puzzles

_FEW_STEPS, _MANY_STEPS = 2500, 40_000
_LATIN = [genre for genre in GENRES if allows([genre], "gaps")]
_NONE_FINISHED = "brute force finished on no puzzle with a solution"


def quick_counts(names, kind, seed=0):
    """A puzzle with a planted solution and a changed one, of which one has switches on its clues."""
    puzzles = random_puzzles(names, [kind], Random(f"{names} {kind} {seed}"), _FEW_STEPS, tries=4)
    return [assert_agreement(doc, _FEW_STEPS, [parts]) for parts, doc in zip([HINT, FIRM], puzzles, strict=False)]


def goes_on_to_finish(pairs):
    """Draws puzzles until brute force has listed all solutions of one that has some."""
    return any(any(quick_counts(*pair, seed)) for seed in range(1, 20) for pair in pairs)


def many_counts(names, kinds, number):
    puzzles = random_puzzles(names, kinds, Random(f"many {names} {kinds}"), _FEW_STEPS)
    return [assert_agreement(doc, _MANY_STEPS, [FIRM, CHECK, HINT]) for doc in islice(puzzles, number)]


def assert_some_finished(counts):
    all_counts = list(counts)
    assert any(all_counts), _NONE_FINISHED


def named(value):
    return value if isinstance(value, str) else "+".join(value)


@pytest.mark.sampled
@pytest.mark.parametrize("genre", GENRES)
def test_a_genre_on_each_board(genre):
    pairs = [((genre,), kind) for kind in allowed([genre])]
    counts = [count for pair in pairs for count in quick_counts(*pair)]
    assert any(counts) or goes_on_to_finish(pairs), _NONE_FINISHED


@pytest.mark.sampled
@pytest.mark.parametrize("modifier", MODIFIERS)
def test_a_modifier_on_some_board(modifier):
    pairs = hosted(modifier)
    assert goes_on_to_finish(Random(modifier).sample(pairs, len(pairs))), _NONE_FINISHED


@pytest.mark.thorough
@pytest.mark.parametrize(("genre", "kind"), [(genre, kind) for genre in GENRES for kind in allowed([genre])])
def test_a_genre_on_many_puzzles(genre, kind):
    assert any(many_counts((genre,), [kind], 16)) or any(many_counts((genre,), [kind], 200)), _NONE_FINISHED


@pytest.mark.thorough
@pytest.mark.parametrize("modifier", MODIFIERS)
def test_a_modifier_on_many_puzzles(modifier):
    assert_some_finished(count for names, kind in hosted(modifier) for count in many_counts(names, [kind], 4))


@pytest.mark.thorough
@pytest.mark.parametrize("modifier", [own for own in MODIFIERS if any(combines(genre, own) for genre in _LATIN)])
def test_a_modifier_with_a_board_and_symbols_together(modifier):
    mixes = product(product(_LATIN, [modifier]), product(BOARDS, SYMBOLS))
    mixes = [(names, kinds) for names, kinds in mixes if combines(*names) and allows(names, *kinds)]
    chosen = Random(modifier).sample(mixes, 6)
    counts = [count for names, kinds in chosen for count in many_counts(names, kinds, 2)]
    assert any(counts) or any(any(many_counts(names, kinds, 2)) for names, kinds in mixes), _NONE_FINISHED


@pytest.mark.thorough
@pytest.mark.parametrize("names", [names for names in product(GENRES, CHANGING_NUMBERS) if combines(*names)], ids=named)
def test_changed_numbers_on_each_board(names):
    counts = [count for kind in allowed(names) for count in many_counts(names, [kind], 2)]
    assert counts, "no puzzle had few enough numbers"
