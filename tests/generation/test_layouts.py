"""The shapes that a genre's `layout` part gives, one after another."""

from collections import Counter
from random import Random

import gpasp
from gpasp.solve.engine import UNLIMITED
from gpasp.studio.generation.budget import Budget
from gpasp.studio.generation.layouts import Layouts
from gpasp.studio.generation.recipe import plan
from gpasp.studio.generation.symmetry import Symmetry


def test_layouts_differ_and_favour_no_cell():
    recipe = plan(gpasp.Library(), "akari", seed=1)
    layouts = Layouts(recipe, Symmetry(recipe.frame, None), Random(1), Budget(UNLIMITED), set())
    walls = [frozenset(layouts.next(thinned=False).grid) for _ in range(100)]
    counts = Counter(cell for own in walls for cell in own)
    assert (len(set(walls)), len(counts)) == (100, 100)
    assert 8 <= min(counts.values()) <= max(counts.values()) <= 42
