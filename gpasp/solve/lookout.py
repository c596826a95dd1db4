"""Apply techniques to what a player knows. They choose nothing, so the grounder alone gives their results."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

import clingo
from clingo import ast

from gpasp.model.genre import Section
from gpasp.model.puzzle import Puzzle
from gpasp.model.terms import Term, constant
from gpasp.rules.cap import capped
from gpasp.rules.lessons import REPORT, lesson, part_of, preface_of
from gpasp.rules.listing import Listing
from gpasp.rules.statements import spelled, statements
from gpasp.rules.techniques import PART, Repertoire, repertoire
from gpasp.solve.engine import Engine, terms
from gpasp.solve.facts import facts
from gpasp.text.errors import InputError

# What the player knows, by the names in techniques/knowledge.lp, as clingo spells it.
Known = dict[str, list[str]]
# A grounder keeps every position that it has seen, so it is made anew after so many.
_MOST_POSITIONS = 100
# The dead ends within which a doubt must be refuted.
_PATIENCE = 300
# To start the grounder costs as much as so many atoms.
_START = 150


class Finding(NamedTuple):
    """`step` is the technique's number and its keys, and `kind` is `so`, `so_not` or `see`."""

    step: tuple[Term, ...]
    kind: str
    subject: Term
    many: tuple[Term, ...]
    cited: tuple[Term, ...]


@dataclass
class Lookout:
    """The techniques of one puzzle, with the facts about it that they consult."""

    puzzle: Puzzle
    repertoire: Repertoire
    fixed: list[clingo.Symbol]
    # The words and the cells of what has a name, by `called/2` and `covers/2`.
    names: dict[Term, Term] = field(default_factory=dict)
    cells: dict[Term, list[Term]] = field(default_factory=dict)
    # The candidates that techniques are not shown, as clingo spells them.
    unlisted: set[str] = field(default_factory=set)
    _earlier_work: int = 0

    @classmethod
    def of(cls, puzzle: Puzzle, engine: Engine, possible: str) -> "Lookout":
        """`engine` has the puzzle's rules, with a switch on each clue. `possible` are the facts of `possible/1`."""
        known = repertoire(puzzle.genre.program)
        stated = Section(puzzle.file or "facts", 1, "base", facts(puzzle) + possible + _looks(puzzle))
        control, main = _Control(), str(puzzle.genre.files[0])
        with control.reporting(listing := Listing(known.sections, main)):
            ast.parse_string(listing.text(), lambda _: None, logger=control.log)
        with control.reporting(listing := Listing([*known.library, stated, *known.fixed], main)):
            control.add(listing.text())
            for name, statement in known.wanted.items():
                if name == ("conceivable", 1):
                    control.add(_conceivable(engine))
                elif name != ("possible", 1):
                    # The library's techniques do without an input that some genre leaves to the solver.
                    if (found := engine.facts(*name)) is None and statement.section in puzzle.genre.program:
                        cause = f"{spelled(name)} depends on the solution, which a technique cannot see; use sure/1"
                        raise InputError(cause, statement.section.file, statement.line)
                    control.add(found or "")
            control.ground()
        consulted = {name for each in statements(known.sections) for name in each.consulted}
        lookout = cls(puzzle, known, [atom for name in sorted(consulted) for atom in control.symbols(*name)])
        lookout._earlier_work = len(control.symbolic_atoms)
        lookout.names = {thing: words for _, thing, words in terms(control.symbols("called", 2))}
        lookout.unlisted = {str(symbol)[len("unlisted(") : -1] for symbol in control.symbols("unlisted", 1)}
        for _, thing, cell in terms(control.symbols("covers", 2)):
            lookout.cells.setdefault(thing, []).append(cell)
        return lookout

    @cached_property
    def _rounds(self) -> "_Rounds":
        return _Rounds(self.repertoire, self.fixed)

    @cached_property
    def _spelled(self) -> list[str]:
        """For another process, to which no symbol can be sent."""
        return list(map(str, self.fixed))

    @property
    def work(self) -> int:
        """The atoms that it has grounded: a measure of time that is the same on every machine."""
        return self._earlier_work + (self._rounds.work() if "_rounds" in vars(self) else 0)

    def findings(self, known: Known) -> Iterator[tuple[int, list[Finding]]]:
        """What follows at each effort, from the least. A greater one costs nothing until it is asked for."""
        genre = self.puzzle.genre
        if genre.carried and any(section.part == PART for section in genre.program):
            found, work = capped(genre.carried_at, _all_findings, genre.program, self._spelled, known)
            self._earlier_work += work
            yield from found
            return
        if self._rounds.number == _MOST_POSITIONS:
            self._earlier_work = self.work
            del self._rounds
        yield from self._rounds.findings(known)


def _looks(puzzle: Puzzle) -> str:
    draw = puzzle.genre.draw
    shading = f"shaded_look({constant(draw.shaded)})." if draw.shaded else ""
    return shading + "links_at_corners." * (draw.links == "corners")


def _conceivable(engine: Engine) -> str:
    """Each `doubt/1` that the solver does not soon refute, whichever clues hold."""
    doubts = engine.arguments("doubt", 1)
    found = (
        text for literal, text in doubts if not engine.decide([literal], conflicts=_PATIENCE, keep=False).impossible
    )
    return "".join(f"conceivable({text})." for text in found)


def _all_findings(
    program: tuple[Section, ...], fixed: list[str], known: Known
) -> tuple[list[tuple[int, list[Finding]]], int]:
    rounds = _Rounds(repertoire(program), map(_parsed, fixed))
    return list(rounds.findings(known)), rounds.work()


class _Rounds:
    """One grounder for all positions, so that it reads the puzzle and the techniques once."""

    def __init__(self, known: Repertoire, fixed: Iterable[clingo.Symbol]) -> None:
        self._repertoire, self._control, self._taught, self.number = known, _Control(), set[int](), 0
        self._control.add("#show.")
        self._control.ground()
        with self._control.backend() as backend:
            for fact in fixed:
                backend.add_rule([backend.add_atom(fact)])
        self._starts = 0

    def work(self) -> int:
        """Atoms are numbered in turn, also those that `symbolic_atoms` hides."""
        with self._control.backend() as backend:
            return _START * self._starts + int(backend.add_atom())

    def findings(self, known: Known) -> Iterator[tuple[int, list[Finding]]]:
        control, self.number = self._control, self.number + 1
        now = clingo.Number(self.number)
        for effort in sorted({technique.effort for technique in self._repertoire.techniques}):
            found: list[clingo.Symbol] = []
            self._starts += 1
            with control.reporting(None):
                if effort not in self._taught:
                    self._taught.add(effort)
                    with ast.ProgramBuilder(control) as builder:
                        for tree in lesson(self._repertoire, effort).trees:
                            builder.add(tree)
                    control.ground([(preface_of(effort), [])])
                control.ground([(part_of(effort), [now])], _Context(known, found))
            # What depends on its own negation is left undecided.
            certain = (atom for atom in found if (own := control.symbolic_atoms[atom]) and own.is_fact)
            yield effort, [Finding._make(terms(atom.arguments[1:])) for atom in certain]


class _Context:
    """The two functions that lessons call with `@`. People's rules reach no attribute through it."""

    def __init__(self, known: Known, found: list[clingo.Symbol]) -> None:
        def report(atom: clingo.Symbol) -> list[clingo.Symbol]:
            found.append(atom)
            return []

        self.functions = {"_known": lambda kind: list(map(_parsed, known.get(str(kind), ()))), REPORT: report}

    def __getattribute__(self, name: str) -> Any:
        return object.__getattribute__(self, "functions").get(name, lambda *_: [])


_parsed = lru_cache(maxsize=1 << 15)(clingo.parse_term)


class _Control(clingo.Control):
    def __init__(self) -> None:
        self._messages = messages = list[str]()
        self.log = lambda _, message: messages.append(message.replace("<string>", "<block>"))
        super().__init__(["--warn=none"], self.log)

    def symbols(self, name: str, arity: int) -> Iterable[clingo.Symbol]:
        return [atom.symbol for atom in self.symbolic_atoms.by_signature(name, arity) if atom.is_fact]

    @contextmanager
    def reporting(self, listing: Listing | None) -> Iterator[None]:
        try:
            yield
        except RuntimeError as error:
            message = next((text for text in self._messages if "error" in text), str(error))
            if listing:
                raise listing.located(message) from None
            place, unsafe = (
                re.match(r"(.*?):(\d+):[\d:-]+: error: (.*)", message),
                re.findall(r"'\w+' is unsafe", message),
            )
            if not place:
                raise InputError(f"clingo: {message}") from None
            raise InputError(
                f"in this technique, {' and '.join(unsafe) or place[3]}", place[1], int(place[2])
            ) from None
