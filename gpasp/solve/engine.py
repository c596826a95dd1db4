"""Ground a puzzle and search it with clingo."""

import re
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import filterfalse
from typing import Any

import clingo
from clingo.ast import ProgramBuilder

from gpasp.model.genre import SOLUTION_SHAPES, Section
from gpasp.model.puzzle import Puzzle
from gpasp.model.terms import Atom, Term
from gpasp.rules.cap import rehearse
from gpasp.rules.listing import Listing
from gpasp.rules.sentences import switched
from gpasp.solve.facts import facts
from gpasp.text.errors import InputError, OutOfTime

# Helper atoms and optimisation statements must never decide how many solutions there are.
_OPTIONS = ("--project=project", "--opt-mode=ignore")
# Conflicts times cells: a few hundredths of a second, during which the deadline and Ctrl-C have to wait.
_SHORT_TRY = 200_000
# By default clingo falls silent after 20, and the one that matters may come later.
_MOST_MESSAGES = 2**31
# No search reaches so many, and clingo refuses a greater number.
_MOST_MODELS = 2**62
_LONGEST_TERM = 10_000
_TOO_LONG = f"the rules derive a term that is nested too deeply, or longer than {_LONGEST_TERM:,} characters"
CLINGO_VERSION = clingo.__version__


@dataclass(frozen=True)
class Limits:
    """What one piece of work may use: a deadline on the monotonic clock, and clingo's threads.

    `alike` is how many puzzles of the same shape are known to follow, and so could share its grounding. With a
    `spare_core`, a long search for a verdict takes a second thread.
    """

    deadline: float | None = None
    threads: int = 1
    alike: int | None = None
    spare_core: bool = False

    @classmethod
    def starting_now(
        cls, timeout: float | None, threads: int = 1, alike: int | None = None, spare_core: bool = False
    ) -> "Limits":
        return cls(None if timeout is None else time.monotonic() + timeout, threads, alike, spare_core)

    def left(self) -> float:
        return float("inf") if self.deadline is None else self.deadline - time.monotonic()


UNLIMITED = Limits()


@dataclass
class Search:
    """What one call of the solver established. `exhausted` means that there are no further models."""

    found: int = 0
    exhausted: bool = False
    timed_out: bool = False
    core: list[int] = field(default_factory=list)
    warnings: tuple[str, ...] = ()
    symbols: list[Sequence[clingo.Symbol]] = field(default_factory=list)

    @property
    def impossible(self) -> bool:
        return self.exhausted and not self.found

    def model(self, index: int = 0) -> tuple[Atom, ...]:
        return terms(self.symbols[index])


class Engine:
    """A puzzle grounded once with some `#program` parts of its genre, to be solved any number of times."""

    def __init__(
        self,
        puzzle: Puzzle,
        limits: Limits = UNLIMITED,
        parts: Sequence[str] = ("base",),
        options: Sequence[str] = (),
        more_facts: str = "",
        switches: bool = False,
        observer: Any = None,
    ) -> None:
        if puzzle.genre.carried:
            rehearse(puzzle.genre.carried_at, _prepare, puzzle, parts, options, more_facts, switches)
        self.limits = limits
        self._short_try, self._earlier_conflicts = 1 + _SHORT_TRY // (puzzle.rows * puzzle.columns), 0
        self._messages: list[str] = []
        sections = [section for section in puzzle.genre.program if section.part in parts]
        stated = facts(puzzle) + more_facts
        sections = [*sections, Section(puzzle.file or "facts", 1, "base", stated)]
        self._listing = Listing(sections, str(puzzle.genre.files[0]))
        options = [*_OPTIONS, *puzzle.genre.clingo, *options, f"--parallel-mode={limits.threads}"]
        if any("#edge" in section.text for section in sections):
            # Repeated passes of clingo 5.8's preprocessing can lose an edge, and so let a cycle through.
            options = [
                option if not re.fullmatch("--eq=(?![01]$).*", option) else "--eq=1" for option in ["--eq=1", *options]
            ]
        # clingo refuses a repeated option, so the last one wins here.
        options = list({option.partition("=")[0]: option for option in options}.values())
        messages = self._messages
        with self._reporting():
            self._control = clingo.Control(options, lambda _, message: messages.append(message), _MOST_MESSAGES)
            self._control.enable_cleanup = False
            if observer:
                self._control.register_observer(observer)
            self._control.add(self._listing.text(-1 if switches else 0))
            if switches:
                self._add_switched(tuple(sections[:-1]))
            self._control.ground([("base", [])])
        self._solve: Any = self._control.configuration.solve
        located = list(map(self._listing.located, messages))
        for error in located if puzzle.genre.carried else ():
            # clingo would drop the rule. Only files that were stored when that was a warning may keep one.
            if "undefined predicate" in error.cause and not str(error.file).endswith(".lp"):
                raise error
        self.warnings = tuple(dict.fromkeys([*puzzle.warnings, *puzzle.genre.warnings, *map(str, located)]))

    def search(
        self, assumptions: Sequence[int] = (), *, models: int = 1, conflicts: int | None = None, keep: bool = True
    ) -> Search:
        """Look for `models` solutions (0 for all), giving up at the deadline or after so many conflicts."""
        search = Search()

        def on_model(model: clingo.Model) -> None:
            search.symbols.append(model.symbols(shown=True))

        self._run(search, assumptions, on_model if keep else None, models, conflicts)
        search.found = len(search.symbols) or search.found
        return search

    def decide(
        self, assumptions: Sequence[int] = (), *, models: int = 1, conflicts: int | None = None, keep: bool = True
    ) -> Search:
        """As `search`, but raises OutOfTime at the deadline."""
        search = self.search(assumptions, models=models, conflicts=conflicts, keep=keep)
        if search.timed_out:
            raise OutOfTime
        return search

    def count(self, limit: int | None, assumptions: Sequence[int] = ()) -> Search:
        """Count without reading the models."""
        search = self.search(assumptions, models=limit or 0, keep=False)
        if search.found:
            search.found = int(self._control.statistics["summary"]["models"]["enumerated"])
        return search

    def consequences(self, mode: str) -> set[Atom]:
        """The shown atoms of some solution (`brave`) or of every solution (`cautious`)."""
        search = Search()

        def on_model(model: clingo.Model) -> None:
            search.symbols = [model.symbols(shown=True)]

        self._solve.enum_mode = mode
        try:
            self._run(search, (), on_model, models=0)
        finally:
            self._solve.enum_mode = "auto"
        if not search.exhausted:
            raise OutOfTime
        return set(search.model()) if search.symbols else set()

    def stream(self, limit: int | None) -> Iterator[tuple[Atom, ...]]:
        self._solve.models, self._solve.solve_limit = min(limit or 0, _MOST_MODELS), "umax"
        with self._control.solve(yield_=True, async_=True) as handle:
            while True:
                handle.resume()
                if not self._wait(handle):
                    raise OutOfTime
                if (model := handle.model()) is None:
                    return
                yield terms(model.symbols(shown=True))

    def use_threads(self, count: int) -> None:
        """In later searches, which keep what has been learnt."""
        self._solve.parallel_mode = count

    def reseed(self, seed: int) -> None:
        self._control.configuration.solver.seed = seed  # type: ignore[union-attr]

    def conflicts(self) -> int:
        """The number of dead ends that the last search ran into."""
        return self._earlier_conflicts + int(self._control.statistics["solving"]["solvers"]["conflicts"])

    def size(self) -> int:
        """The number of ground rules, once there has been a search."""
        return int(self._control.statistics["problem"]["lp"]["rules"])

    def atoms(self) -> int:
        return len(self._control.symbolic_atoms)

    def literals(self, name: str, arity: int) -> dict[Atom, int]:
        """The ground atoms of a predicate, each with the literal that assumes it."""
        found = [(atom.symbol, atom.literal) for atom in self._control.symbolic_atoms.by_signature(name, arity)]
        atoms = terms([symbol for symbol, _ in found])
        return {atom: literal for atom, (_, literal) in zip(atoms, found, strict=True) if literal}

    def facts(self, name: str, arity: int) -> str | None:
        """The atoms of a predicate as a program; None if any of them is no fact."""
        found = [atom for atom in self._control.symbolic_atoms.by_signature(name, arity) if atom.literal]
        return "".join(f"{atom.symbol}." for atom in found) if all(atom.is_fact for atom in found) else None

    def solution_texts(self) -> dict[Atom, str]:
        """Each atom of a solution shape as clingo spells it, since an `Atom` tells no string from a constant."""
        atoms = self._control.symbolic_atoms
        found = [
            atom.symbol for shape in SOLUTION_SHAPES.items() for atom in atoms.by_signature(*shape) if atom.literal
        ]
        return dict(zip(terms(found), map(str, found), strict=True))

    def arguments(self, name: str, arity: int) -> list[tuple[int, str]]:
        """The literal of each atom of a predicate, and its arguments as clingo spells them."""
        found = self._control.symbolic_atoms.by_signature(name, arity)
        return [(atom.literal, str(atom.symbol)[len(name) + 1 : -1]) for atom in found if atom.literal]

    def literals_alone(self, name: str, arity: int) -> list[int]:
        """Many times as quick as `literals`."""
        return [atom.literal for atom in self._control.symbolic_atoms.by_signature(name, arity) if atom.literal]

    def varies(self, name: str, arity: int) -> bool:
        """Whether some atom of the predicate is left to the solver."""
        return not all(atom.is_fact for atom in self._control.symbolic_atoms.by_signature(name, arity))

    def rule_instances(self) -> dict[int, int]:
        """For an engine with `switches`: the literal that enforces a rule in one place, and its sentence's number."""
        found = self._control.symbolic_atoms.by_signature("_broken", 2)
        return {-atom.literal: self.rules.number_of(atom.symbol.arguments[0]) for atom in found if atom.literal}

    def literal(self, atom: str) -> int | None:
        found = self._control.symbolic_atoms[clingo.parse_term(atom)]
        return (found and found.literal) or None

    def solution_literals(self) -> dict[Atom, int]:
        return {atom: lit for shape in SOLUTION_SHAPES.items() for atom, lit in self.literals(*shape).items()}

    def tell_apart(self, signatures: Iterable[tuple[str, int]]) -> bool:
        """From now on, solutions also differ where these predicates do. False if none of their atoms can vary."""
        found = (atom for signature in signatures for atom in self._control.symbolic_atoms.by_signature(*signature))
        varying = [atom.literal for atom in found if atom.literal and not atom.is_fact]
        with self._control.backend() as backend:
            backend.add_project(varying)
        return bool(varying)

    def all_of(self, literals: Iterable[int]) -> int:
        """A new literal that is true exactly when all of these are."""
        with self._control.backend() as backend:
            atom = backend.add_atom()
            backend.add_rule([atom], list(literals))
        return int(atom)

    def forbid(self, literals: Iterable[int]) -> None:
        """From now on, these are never all true."""
        with self._control.backend() as backend:
            backend.add_rule([], list(literals))

    def false_among(self, literals: Iterable[int], assumptions: Sequence[int]) -> set[int] | None:
        """Those of the literals that are false in some one solution; None if there is no solution."""
        search, false = Search(), set[int]()
        self._run(search, assumptions, lambda model: false.update(filterfalse(model.is_true, literals)))
        if search.timed_out:
            raise OutOfTime
        return false if search.found else None

    def _add_switched(self, sections: tuple[Section, ...]) -> None:
        self.rules = switched(sections)
        with ProgramBuilder(self._control) as builder:
            for tree in self.rules.trees:
                builder.add(tree)

    def _run(
        self, search: Search, assumptions: Sequence[int], on_model: Any, models: int = 1, conflicts: int | None = None
    ) -> None:
        if self.limits.left() <= 0:
            search.timed_out = True
            return
        self._solve.models, self._earlier_conflicts = min(models, _MOST_MODELS), 0
        with self._reporting():
            # A thread that can be interrupted costs more than most searches take, so a short try comes first.
            if models == 1 or (on_model and models):
                self._solve.solve_limit = budget = min(self._short_try, conflicts or self._short_try)
                result = self._control.solve(assumptions, on_model=on_model, on_core=search.core.extend)
                search.found, search.exhausted = int(bool(result.satisfiable)), result.exhausted
                if result.exhausted or models in (search.found, len(search.symbols)) or budget == conflicts:
                    return
                search.symbols.clear()
                self._earlier_conflicts = budget
            self._solve.solve_limit = "umax" if conflicts is None else conflicts - self._earlier_conflicts
            with self._control.solve(assumptions, on_model=on_model, async_=True) as handle:
                if not self._wait(handle):
                    handle.cancel()
                    search.timed_out = True
                result = handle.get()
                search.found = int(bool(result.satisfiable))
                search.exhausted = result.exhausted and not search.timed_out
                if result.unsatisfiable and assumptions and search.exhausted:
                    search.core = list(handle.core())

    def _wait(self, handle: clingo.SolveHandle) -> bool:
        # In slices, since Python notices Ctrl-C only between them.
        while not handle.wait(max(0, min(0.1, self.limits.left()))):
            if self.limits.left() <= 0:
                return False
        return True

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        try:
            yield
        except RuntimeError as error:
            message = next((text for text in (*self._messages, str(error)) if "error" in text), str(error))
            raise self._listing.located(message) from None


def _prepare(puzzle: Puzzle, parts: Sequence[str], options: Sequence[str], more_facts: str, switches: bool) -> None:
    """All that cannot be interrupted: grounding, and what clasp does before it searches."""
    Engine(puzzle, UNLIMITED, parts, options, more_facts, switches).search(conflicts=1, keep=False)


def terms(symbols: Iterable[clingo.Symbol]) -> tuple[Atom, ...]:
    try:
        return tuple(map(_term, symbols))
    except RecursionError:
        raise InputError(_TOO_LONG) from None


# Reading a symbol is slow, and the same cells and atoms come up in puzzle after puzzle.
@lru_cache(maxsize=1 << 16)
def _term(symbol: clingo.Symbol) -> Term:
    if (kind := symbol.type) != clingo.SymbolType.Function:
        return (
            symbol.number
            if kind == clingo.SymbolType.Number
            else symbol.string
            if kind == clingo.SymbolType.String
            else str(symbol)
        )
    name, arguments = symbol.name, terms(symbol.arguments)
    if len(repr(arguments)) > _LONGEST_TERM:  # clingo keeps a repeated part once, so it holds what Python cannot walk.
        raise InputError(_TOO_LONG)
    return arguments if not name else (name, *arguments) if arguments else name
