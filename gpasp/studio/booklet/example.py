"""A small solved puzzle to print beside a genre's rules."""

from collections.abc import Hashable, Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from gpasp.model.puzzle import Puzzle
from gpasp.model.solution import Solution
from gpasp.rules.library import Library
from gpasp.scene.render.readings import board_title
from gpasp.scene.render.wording import rules_text
from gpasp.solve.engine import Limits
from gpasp.solve.solving import solve_within
from gpasp.studio.generation.generator import make
from gpasp.studio.generation.kinds import extras_of
from gpasp.studio.generation.recipe import Recipe, plan
from gpasp.text.errors import InputError

# The sides to try, the best first. A genre takes only some of them.
_SIDES = (6, 5, 7, 8, 4, 9, 10)
_LARGEST = 12  # The cells of a larger one would be too small to read.
_SEED = 1_000_003  # Above those that `generate` picks by itself.
# The settings that are rules. The others, such as a fleet, have to suit the size.
_RULES = ("flag", "keys", "digits", "digit_letters")


def kind_of(puzzle: Puzzle) -> Hashable:
    """Puzzles of one kind share their rules, and so their text and their example."""
    genre = puzzle.genre
    return genre.names, genre.carried, genre.extra_rules, board_title(puzzle), *rules_text(puzzle)


def worked_example(library: Library, puzzle: Puzzle, limits: Limits) -> Solution:
    """One of the puzzle's kind, with a clue of its own rules if it has any."""
    own = {item.key for item in puzzle.items if puzzle.key(item).is_own}
    for recipe in _recipes(library.beside(Path(puzzle.file)) if puzzle.file else library, puzzle):
        with suppress(InputError):
            if kind_of(recipe.frame) == kind_of(puzzle):
                made = make(recipe, limits).puzzle
                shows = not own or own & {item.key for item in made.items}
                if shows and (solution := solve_within(made, limits).solution):
                    return solution
    raise InputError("no example could be generated")


def _recipes(library: Library, puzzle: Puzzle) -> Iterator[Recipe]:
    keys = puzzle.genre.keys
    settings = {name: text for name, text in puzzle.settings.items() if keys[name].value in _RULES or keys[name].is_own}
    bare = replace(puzzle, rows=0, columns=0, items=(), settings=settings, holes=frozenset(), unread=())
    for side in () if puzzle.grids else sorted(_SIDES, key=lambda side: side > max(puzzle.rows, puzzle.columns)):
        with suppress(InputError):
            recipe = plan(library, bare, size=str(side), add=extras_of(puzzle), seed=_SEED)
            # Lines of digits leave no room for just any hole.
            holes = frozenset([(3, 3)] if puzzle.holes and not puzzle.symbols else ())
            yield replace(recipe, frame=replace(recipe.frame, holes=holes))
    # One that is like the puzzle would keep its conditions, and could give its solution away.
    if max(puzzle.rows, puzzle.columns) <= _LARGEST and not puzzle.items_of("condition"):
        with suppress(InputError):
            yield plan(library, replace(puzzle, unread=()), seed=_SEED)
