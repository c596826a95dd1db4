"""Solve, count and list solutions."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial
from typing import Literal

from gpasp.model.puzzle import Puzzle
from gpasp.model.solution import Solution
from gpasp.solve.answers import answer_key, comparable
from gpasp.solve.engine import Engine, Limits, Search
from gpasp.solve.hidden_choices import hidden_choices
from gpasp.solve.malformed import malformed
from gpasp.solve.sharing import two_solutions
from gpasp.text.errors import InputError, OutOfTime

Status = Literal["unique", "multiple", "none", "timeout"]
# clingo's own defaults: slower to start than a genre's options, but three times as fast through many solutions.
_FOR_MANY, _FEW = ("--eq=3", "--trans-ext=dynamic", "--project=project,3"), 1000
# The dead ends after which a second thread saves more time than it takes to start.
_ALONE = 2000


@dataclass(frozen=True)
class SolveResult:
    """`solution` is the first one found, and `other` the second that proves `multiple`.

    `found` is the status under the known rules, and `unread` are the sentences that keep it from being the verdict.
    """

    found: Status
    solution: Solution | None = None
    answer: str | None = None
    other: Solution | None = None
    warnings: tuple[str, ...] = ()
    unread: tuple[str, ...] = ()

    @property
    def status(self) -> Status | Literal["unconfirmed"]:
        return "unconfirmed" if self.unread and self.found != "timeout" else self.found


@dataclass(frozen=True)
class CountResult:
    """`count` is for the known rules: exact if `exhausted`, and else a lower bound. `unread` may state others."""

    count: int
    exhausted: bool
    timed_out: bool = False
    warnings: tuple[str, ...] = ()
    unread: tuple[str, ...] = ()

    @property
    def complete(self) -> bool:
        return self.exhausted and not self.unread


def solve(puzzle: Puzzle, *, timeout: float | None = None, threads: int = 1) -> SolveResult:
    """Find a solution, and prove that it is the only one or find a second."""
    return solve_within(puzzle, Limits.starting_now(timeout, threads))


def count(puzzle: Puzzle, limit: int | None = None, *, timeout: float | None = None, threads: int = 1) -> CountResult:
    """Count the solutions exactly, or stop at `limit`."""
    return count_within(puzzle, limit, Limits.starting_now(timeout, threads))


def solutions(puzzle: Puzzle, limit: int | None = None) -> Iterator[Solution]:
    """Each solution in turn, found as it is asked for."""
    _check_limit(limit)
    if puzzle.unread and (unread := solve(puzzle).unread):
        raise InputError(f"the solutions are not known, since this was not read: {unread[0]}", puzzle.file, puzzle.line)
    return (Solution.of(puzzle, atoms) for atoms in Engine(puzzle).stream(limit))


def solve_within(puzzle: Puzzle, limits: Limits) -> SolveResult:
    result, stored = _under_known_rules(puzzle, limits), puzzle.expect.answer
    # A further rule can only take solutions away, and the stored one shows that it leaves this one.
    matches = result.found == "unique" and stored and comparable(stored) == comparable(result.answer or "")
    return replace(result, unread=puzzle.unread) if puzzle.unread and not matches else result


def _under_known_rules(puzzle: Puzzle, limits: Limits) -> SolveResult:
    search = two_solutions(puzzle, limits, partial(_with_firm_clues, puzzle, limits))
    warnings = search.warnings or puzzle.warnings
    try:
        warnings += _doubts(puzzle, search, limits)
    except OutOfTime:
        return SolveResult("timeout", warnings=warnings)
    if not search.found:
        return SolveResult("none" if search.exhausted else "timeout", warnings=warnings)
    first = Solution.of(puzzle, search.model())
    other = Solution.of(puzzle, search.model(1)) if search.found > 1 else None
    status: Status = "multiple" if other else "unique" if search.exhausted else "timeout"
    return SolveResult(status, first, answer_key(puzzle, first), other, warnings)


def _with_firm_clues(puzzle: Puzzle, limits: Limits) -> Search:
    engine = Engine(puzzle, limits)
    search = engine.search(models=2, conflicts=_ALONE if limits.spare_core else None)
    if not (search.exhausted or search.timed_out or search.found > 1):
        engine.use_threads(2)
        search = engine.search(models=2)
        # Which two solutions are shown must not depend on a race.
        if search.found > 1 and (alone := Engine(puzzle, limits).search(models=2)).found > 1:
            search = alone
    return replace(search, warnings=engine.warnings)


def count_within(puzzle: Puzzle, limit: int | None, limits: Limits) -> CountResult:
    _check_limit(limit)
    if limit and limit <= _FEW:
        engine = Engine(puzzle, limits)
    else:  # On several threads clingo stores every solution, and is many times slower than on one.
        engine = Engine(puzzle, replace(limits, threads=1), options=_FOR_MANY)
    search = engine.count(limit)
    unread = solve_within(puzzle, limits).unread if puzzle.unread and search.found == 1 else puzzle.unread
    try:
        warnings = engine.warnings + _doubts(puzzle, search, limits)
    except OutOfTime:
        return CountResult(search.found, False, True, engine.warnings, unread)
    return CountResult(search.found, search.exhausted, search.timed_out, warnings, unread)


def _doubts(puzzle: Puzzle, search: Search, limits: Limits) -> tuple[str, ...]:
    """Warnings about people's own rules. Raises OutOfTime, since a verdict is none until they have been examined."""
    if not search.found or search.timed_out or not puzzle.genre.is_own:
        return ()
    grounded = partial(Engine, puzzle, replace(limits, threads=1), options=_FOR_MANY)
    hidden = hidden_choices(puzzle, grounded, search.found if search.exhausted else None)
    return (*map(str, malformed(puzzle, grounded().solution_literals())), *hidden)


def _check_limit(limit: int | None) -> None:
    if limit is not None and limit < 1:
        raise ValueError("limit must be at least 1, or None for no limit")
