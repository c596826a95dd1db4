"""Layouts and grids as the `layout` and `generate` parts allow them, however the solver leans."""

from dataclasses import replace
from functools import cache
from itertools import product

import gpasp
from gpasp.solve.engine import Engine
from gpasp.solve.readings import laid_out, readings
from gpasp.studio.generation.recipe import plan
from gpasp.studio.generation.symmetry import Symmetry

LIBRARY = gpasp.Library()


LEANINGS = [
    [f"--seed={seed}", f"--sign-def={sign}", "--rand-freq=0.3"] for seed in (1, 2) for sign in ("neg", "pos", "rnd")
]


@cache
def layouts(genre, size=None):
    return layouts_of(plan(LIBRARY, genre, size=size).frame)


def layouts_of(frame):
    if not frame.genre.has_part("layout"):
        return [frame] * len(LEANINGS)
    models = (Engine(frame, parts=["layout"], options=options).decide().model() for options in LEANINGS)
    return [laid_out(frame, model) for model in models]


def has_layout(frame, demand):
    return Engine(frame, parts=["layout"], more_facts=demand).decide(conflicts=3000).found


def grids(genre, size=None, symmetric=False):
    """Finished grids, each with the clues that it reads."""
    found = []
    for puzzle, options in product(layouts(genre, size)[2::3], LEANINGS):
        parts, demands = ["base", "read", "generate"], Symmetry(puzzle, symmetric).demands
        engine = Engine(replace(puzzle, all_given=()), parts=parts, options=options, more_facts=demands)
        if (search := engine.decide(conflicts=3000)).found:
            found.append((gpasp.Solution.of(puzzle, search.model()), list(readings(puzzle, search.model()))))
    assert len(found) >= 4
    return found


def square(cell, side):
    return {(cell[0] + down, cell[1] + right) for down in range(side) for right in range(side)}


def is_spread(cells, puzzle):
    return all(square(cell, 4) & cells for cell in square((1, 1), puzzle.rows - 3))


def allows(puzzle, demands):
    return Engine(puzzle, parts=["base", "read", "generate"], more_facts=demands).decide(conflicts=3000).found


def numbers(clues):
    return {clue.cell: int(clue.value) for clue in clues if clue.value.isdecimal()}
