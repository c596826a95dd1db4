"""Techniques follow from the rules on every board too."""

from itertools import islice
from random import Random

import pytest
from casefile import read_puzzle
from genres.positions import proved
from rules.agreement import as_yaml

from boards.layouts import GENRES, MODIFIERS, allowed, hosted
from boards.random_puzzles import random_puzzles

_STEPS, _PUZZLES, _POSITIONS, _HOSTS = 2500, 2, 4, 8


@pytest.mark.thorough
@pytest.mark.parametrize("genre", GENRES)
def test_techniques_on_each_board(genre):
    found = set()
    for kind in allowed([genre]):
        for doc in islice(random_puzzles((genre,), [kind], Random(f"techniques {genre} {kind}"), _STEPS), _PUZZLES):
            found |= proved(read_puzzle(as_yaml(doc)), _POSITIONS)
    if not found:
        pytest.skip("no technique applies")


@pytest.mark.thorough
@pytest.mark.parametrize("modifier", MODIFIERS)
def test_a_modifiers_techniques_on_some_boards(modifier):
    found, pairs, rng = set(), hosted(modifier), Random(f"techniques {modifier}")
    for names, kind in rng.sample(pairs, min(len(pairs), _HOSTS)):
        for doc in islice(random_puzzles(names, [kind], rng, _STEPS), 1):
            found |= proved(read_puzzle(as_yaml(doc)), _POSITIONS)
    assert found
