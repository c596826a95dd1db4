"""Give a new puzzle its answer lines or dots, its heading and its `expect`, and prove it once more."""

import math
from collections.abc import Iterable
from dataclasses import replace
from random import Random

from gpasp.formats.reader import read_as
from gpasp.formats.writer import dumps
from gpasp.model.puzzle import AnswerLine, Expectation, Item, Puzzle
from gpasp.model.solution import Solution
from gpasp.solve.answers import answer_key, chosen_lines
from gpasp.solve.engine import Limits
from gpasp.solve.solving import solve_within
from gpasp.studio.generation.recipe import Recipe
from gpasp.studio.reasoning.rating import Rating
from gpasp.text.errors import InputError, OutOfTime
from gpasp.text.tree import parse


def finished(recipe: Recipe, puzzle: Puzzle, rating: Rating, rng: Random, limits: Limits) -> Puzzle:
    # A word that has lost its value says nothing.
    puzzle = replace(puzzle, items=tuple(item for item in puzzle.items if item.value or not item.word))
    puzzle = replace(puzzle, items=(*puzzle.items, *_dots(puzzle, rng))).in_order()
    result = solve_within(puzzle, limits)
    if result.found == "timeout":
        raise OutOfTime
    if result.found != "unique" or not result.solution:
        cause = "the last proof of uniqueness failed: do all rules about clues use holds/2?"
        raise InputError(cause, str(puzzle.genre.files[0]))
    puzzle = replace(puzzle, answer_lines=_answer_lines(result.solution, rating, rng))
    try:
        read_as(recipe.genre, parse(dumps(puzzle)))
    except InputError as error:
        cause = f"the header forbids what was generated ({error.cause}); add a constraint to the `layout` part"
        raise InputError(cause, str(puzzle.genre.files[0])) from None
    source = recipe.command + f" --count {recipe.number}" * (recipe.number > 1)
    return replace(
        puzzle, title=recipe.title, source=source, expect=Expectation(1, answer_key(puzzle, result.solution))
    )


def _answer_lines(solution: Solution, rating: Rating, rng: Random) -> tuple[AnswerLine, ...]:
    """Two that cannot be guessed and are finished last, or else that give away least."""
    puzzle, steps = solution.puzzle, rating.steps if math.isfinite(rating.rating) else []
    filled = {cell[0]: n for n, step in enumerate(steps) if step.effort for fill in step.fills for cell in fill.place}

    def rank(line: AnswerLine) -> tuple[bool, int, int]:
        key = answer_key(replace(puzzle, answer_lines=(line,)), solution)
        is_dull = key == "0" or max(map(key.count, key), default=0) >= max(len(key) - 1, 4)
        clues = sum(cell in puzzle.grid and puzzle.is_clue(puzzle.grid[cell]) for cell in puzzle.line_cells(line))
        return is_dull, -filled.get(line.number, -1), clues

    lines = sorted(rng.sample(rows := chosen_lines(puzzle), len(rows)), key=rank)
    return tuple(sorted(lines[:2], key=lambda line: line.number))


def _dots(puzzle: Puzzle, rng: Random) -> Iterable[Item]:
    """One dot in each of up to six columns, where the key reads dots."""
    if puzzle.genre.answer.scheme != "dots":
        return []
    grid = puzzle.grid
    free = [cell for cell in puzzle.cells() if cell not in grid]
    by_column = list({cell[1]: cell for cell in rng.sample(free, len(free))}.values())
    return [Item(key.name, (cell,)) for key in puzzle.genre.keys_of("cell")[:1] if key.empty for cell in by_column[:6]]
