"""Numbered puzzles with their verdicts: what pictures, booklets and scores are made from."""

import sys
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from decimal import Decimal

from gpasp.batch import solve_all
from gpasp.engine import Limits
from gpasp.errors import InputError, printable
from gpasp.expectations import unmet_expectations
from gpasp.puzzle import Puzzle
from gpasp.reports import EXIT_STATUS, FINE, VERDICTS, WRONG
from gpasp.solving import SolveResult


@dataclass(frozen=True)
class Task:
    number: int
    puzzle: Puzzle
    result: SolveResult

    @property
    def points(self) -> Decimal | None:
        return None if self.puzzle.points is None else Decimal(str(self.puzzle.points))

    def faults(self) -> list[str]:
        """Why the puzzle is not fit for a round."""
        place = self.puzzle.file, self.puzzle.line
        if self.result.status != "unique":
            return [str(InputError(f"puzzle {self.number}: {VERDICTS[self.result.status][0].lower()}", *place))]
        # A unique result settles `expect` without another search.
        unmet = unmet_expectations(self.puzzle, self.result, Limits())
        return [str(InputError(f"puzzle {self.number}: {cause}", *place)) for cause in unmet]


def solve_tasks(puzzles: Sequence[Puzzle], timeout: float | None, jobs: int, first: int = 1) -> list[Task]:
    results = list(solve_all(puzzles, timeout, jobs))
    tell("warning", dict.fromkeys(warning for result in results for warning in result.warnings))
    return [Task(number, *pair) for number, pair in enumerate(zip(puzzles, results, strict=True), first)]


def report_faults(tasks: Sequence[Task], level: str) -> int:
    """Say what is wrong with the puzzles. Returns the exit status that this calls for."""
    faults = [fault for task in tasks for fault in task.faults()]
    tell(level, faults)
    return max(WRONG if faults else FINE, *(EXIT_STATUS[task.result.status] for task in tasks))


def spell_points(points: Decimal) -> str:
    return f"{points.normalize():f}"


def tell(level: str, messages: Iterable[str]) -> None:
    for message in messages:
        print(f"{level}: {printable(message)}", file=sys.stderr)
