"""How hard a puzzle is for a person: how long each step takes to find, and how long to argue."""

import math
import time
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import takewhile
from typing import Any, Literal

from gpasp.model.puzzle import Puzzle
from gpasp.model.solution import Solution
from gpasp.scene.terminal.style import Style
from gpasp.solve.engine import Limits
from gpasp.solve.solving import SolveResult, solve_within
from gpasp.studio.reasoning.recounting import in_order
from gpasp.studio.reasoning.steps import BRIEF_CASE, CASE, TRIAL, Step
from gpasp.studio.reasoning.telling import step_json, told
from gpasp.studio.reasoning.walk import Coach, Walk
from gpasp.studio.reports import EXIT_STATUS, Report, status_fields, verdict
from gpasp.text.errors import OutOfTime

Difficulty = Literal["easy", "medium", "hard", "extreme"]
BANDS: tuple[Difficulty, ...] = ("easy", "medium", "hard", "extreme")
# The level of the hardest step in each band.
LEVELS: dict[Difficulty, int] = dict(zip(BANDS, (BRIEF_CASE - 1, BRIEF_CASE, CASE, TRIAL), strict=True))
# So many ideas of the medium band make a puzzle hard.
_MANY = 5
BLANK: dict[str, Any] = dict.fromkeys(("rating", "difficulty", "minutes", "steps", "hardest"))
# What a step costs to argue, by its level. A case also costs so much for each link.
_ARGUMENT, _LINK = (0, 0, 1, 4, 14, 20, 20), 4.0
# A person searches so many places at most, however large the grid: cells to fill, or loose ends of shading or lines.
_IN_VIEW, _ENDS_IN_VIEW = 64, 12
_NEAR = 2
# A place that is only filled or not, as by shading or a line, counts for so much of one that holds a digit.
_TWO_WAY = 0.4
# Fitted to people's times on sudokus: the seconds for each point of the rating, and for each place.
_SECONDS_EACH, _SECONDS_AT_LEAST = 0.9, 3.1


def level_of(steps: Sequence[Step]) -> int:
    return max([0, *(step.level for step in steps), CASE * (_medium_ideas(steps) >= _MANY)])


def is_nearly_harder(steps: Sequence[Step], level: int) -> bool:
    """Whether a few more steps of this level would make a higher one."""
    return level == BRIEF_CASE and _medium_ideas(steps) >= _MANY // 2


def argument(step: Step) -> float:
    """What it adds to a rating, once it has been found."""
    return _ARGUMENT[step.level] + _LINK * step.effort * (step.depth > 1)


def _medium_ideas(steps: Sequence[Step]) -> int:
    return len({step.subject or index for index, step in enumerate(steps) if step.level == BRIEF_CASE})


@dataclass(frozen=True)
class Rating:
    rating: float
    steps: list[Step] = field(repr=False)
    # How much there is to write.
    extent: float

    @property
    def hardest(self) -> Step | None:
        return max(
            self.steps, key=lambda step: (step.level, step.effort, len(step.clues) + len(step.entries)), default=None
        )

    @property
    def difficulty(self) -> Difficulty:
        level = TRIAL if math.isinf(self.rating) else level_of(self.steps)
        return next(band for band, most in LEVELS.items() if level <= most)

    @property
    def minutes(self) -> float:
        return (_SECONDS_AT_LEAST * self.extent + _SECONDS_EACH * self.rating) / 60


class Rater:
    """`solution` is the puzzle's only one."""

    def __init__(self, solution: Solution, puzzle: Puzzle, limits: Limits) -> None:
        self.coach = Coach.of(puzzle.in_order(), solution, limits)

    def rate(self, up_to: Difficulty = "extreme", worded: bool = False, most_work: float = math.inf) -> Rating:
        """The rating is infinite once a step is beyond `up_to`, or the coach has done `most_work`."""
        walk = Walk(self.coach, level=LEVELS[up_to], worded=worded)
        steps, sheet = in_order(takewhile(lambda _: self.coach.work < most_work, walk)), self.coach.sheet
        places = [fill.place for step in steps for fill in step.fills if fill.place in sheet.aim]
        extent = sum(1 if sheet.is_pencilled(place) else _TWO_WAY for place in places)
        if walk.knowledge.left or self.coach.work >= most_work:
            return Rating(math.inf, steps, extent)
        total, left, last = 0.0, len(places), (-_NEAR, -_NEAR)
        for step in steps:
            total += argument(step)
            if step.fills and step.effort:
                row, column = (place := step.fills[0].place)[0]
                if sheet.is_pencilled(place):
                    total += min(left, _IN_VIEW) / step.choices
                else:  # Shading or a line that goes on from the last fill needs no search.
                    is_near = max(abs(row - last[0]), abs(column - last[1])) <= _NEAR
                    total += 1 if is_near else min(left, _ENDS_IN_VIEW) / step.choices
                left, last = left - len(step.fills), (row, column)
        return Rating(total, steps, extent)


def rated(solution: Solution, limits: Limits) -> Rating:
    return Rater(solution, solution.puzzle, limits).rate()


def rate(puzzle: Puzzle, *, timeout: float | None = None) -> Rating | None:
    """How hard the puzzle is for a person; None unless it is unique."""
    result, found = rate_within(puzzle, Limits.starting_now(timeout))
    if result.status == "timeout":
        raise OutOfTime
    return found


def rate_within(puzzle: Puzzle, limits: Limits) -> tuple[SolveResult, Rating | None]:
    result = solve_within(puzzle, limits)
    solution = result.solution if result.status == "unique" else None
    return result, Rater(solution, puzzle, limits).rate(worded=True) if solution else None


def rate_report(puzzle: Puzzle, style: Style | None, limits: Limits) -> Report:
    started = time.perf_counter()
    result, found = rate_within(puzzle, limits)
    fields = BLANK | status_fields(result.found, result.unread) | {"exit_status": EXIT_STATUS[result.status]}
    fields |= {"warnings": list(result.warnings)} if result.warnings else {}
    lines = [f"{verdict(result, style or Style())} Only a unique puzzle has a rating."]
    if found:
        depths = dict(sorted(Counter(str(step.depth) for step in found.steps).items()))
        fields |= {"rating": round(found.rating, 1), "difficulty": found.difficulty, "minutes": round(found.minutes, 1)}
        fields |= {"steps": depths, "hardest": found.hardest and step_json(found.hardest)}
        kinds = ("by one rule", "by a few together", "by a short case", "by trial and error")
        lines = [
            f"{found.difficulty.capitalize()}: a rating of {found.rating:.0f}, about {math.ceil(found.minutes)} min.",
            f"Steps: {', '.join(f'{count} {kinds[int(depth)]}' for depth, count in depths.items()) or 'none'}.",
            *(["The hardest:", *told(found.hardest)] if found.hardest else ()),
        ]
    return Report(fields | {"seconds": time.perf_counter() - started}, "\n".join(lines) if style else "")
