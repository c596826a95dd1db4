"""A partly solved grid, and what follows from it without trying any case."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from gpasp.model.puzzle import Item
from gpasp.model.solution import Solution
from gpasp.solve.propagation import Network
from gpasp.studio.diagnosis.places import Fill, Places
from gpasp.studio.diagnosis.workbench import Workbench


class Case(NamedTuple):
    """The opposite of `literal` fails, after the fills of `chain`. `effort` is the length of the argument."""

    literal: int
    because: list[int]
    chain: list[int]
    effort: int
    # The reasons for what followed in the case, and under 0 for its failure. A proof by clingo has none.
    reasons: Mapping[int, Sequence[int]] = {}
    # How many different rules it takes.
    rules: int = 0


class Position:
    """Everything is a literal. A fill waits in `network.pending` until it is written; candidates fall at once.

    `aim` is a solution, which tells which cases are worth trying. The bench must explain.
    """

    def __init__(self, bench: Workbench, places: Places, aim: Solution) -> None:
        self.bench, self.places = bench, places
        self.clues: dict[int, Item] = {}
        self.fills: dict[int, Fill] = {}
        self.candidates: dict[int, Fill] = {}
        # The literals that are true in `aim`: its fills, and the fall of the other candidates.
        self.goals: list[int] = []
        self.falls: list[int] = []
        self.cases: dict[int, Case] = {}
        self.printed: set[int] = set()
        # The literals that trying cases has derived so far.
        self.work = 0
        for fill in places.fills(aim):
            self._add(fill)
        options = (literal for own in places.options.values() for literal in own.values())
        named = (*options, *bench.instances, *bench.rules, *bench.switches.values())
        self.network = Network(bench.ground_rules.without_synonyms(set(map(abs, named))))
        self.network.held = self.fills
        self.network.start(bench.instances)
        self._bare = self.network.save()

    def begin(self, clues: Iterable[Item]) -> None:
        """Start afresh, with only these clues printed."""
        self.network.restore(self._bare)
        # What follows from the entries with no clue. Reasons are nearer there, since none goes round an entry.
        self.plain = self.network.twin()
        self.work, self.printed = 0, set()
        self.clues, self.cases = {self.bench.switches[clue]: clue for clue in clues}, {}
        for switch in self.bench.switches.values():
            self.network.assign(switch if switch in self.clues else -switch, ())
        self.network.propagate()
        # What the page shows is nobody's step.
        while shown := [literal for literal in self.network.pending if self._is_printed(literal)]:
            self.printed.update(shown)
            self.write(shown)

    def literal(self, fill: Fill) -> int:
        options = [literal for content, literal in self.places.options.get(fill.place, {}).items() if content]
        return -options[0] if fill.content is None and len(options) == 1 else self.places.literal(fill)

    def because(self, literal: int) -> Sequence[int]:
        for network in (self.plain, self.network):
            if (literal in network.true or literal in network.pending) and (found := network.because(literal)):
                return found
        return ()

    def open_goals(self) -> list[int]:
        return [goal for goal in self.goals if goal not in self.network.true]

    def write(self, literals: Iterable[int]) -> None:
        for literal in literals:
            self.network.assign(literal, ())
        self.network.propagate()

    def learn(self, cases: Iterable[Case]) -> None:
        network = self.network
        for case in cases:
            if case.literal not in network.true and case.literal not in network.pending:
                self.cases[case.literal] = case
                if case.literal in self.fills:
                    network.pending[case.literal] = len(network.trail), case.because
                else:
                    network.assign(case.literal, case.because)
        network.propagate()

    def forget_overtaken(self) -> list[int]:
        """Give up the waiting fills whose case passes through a place that has since been filled."""
        true, pending = self.network.true, self.network.pending
        chains = {literal: self.cases[literal].chain for literal in pending if literal in self.cases}
        overtaken = [
            literal
            for literal, chain in chains.items()
            if any(own in true and own in self.fills for link in chain for own in (link, -link))
        ]
        for literal in overtaken:
            del pending[literal], self.cases[literal]
        return overtaken

    def _is_printed(self, literal: int) -> bool:
        """Whether it only says what a cell's own entry shows, such as a given, or that a clue's cell stays blank."""
        fill = self.fills[literal]
        puzzle, cell = self.bench.puzzle, fill.place[0]
        entry = puzzle.givens_by_look[cell][0] if cell in puzzle.givens_by_look else puzzle.grid.get(cell)
        if len(fill.place) > 1 or not entry:
            return False
        own = self.bench.switches.get(entry)
        if own and own not in self.clues:
            return False
        if self.places.is_printed(fill) or fill.content:
            return self.places.is_printed(fill)
        for reason in (reasons := [literal]):
            if reason != literal and reason != own and (reason in self.clues or reason in self.fills):
                return False
            reasons += (earlier for earlier in self.network.because(reason) if earlier not in reasons)
        return True

    def _add(self, fill: Fill) -> None:
        options = {on: Fill(fill.place, content) for content, on in self.places.options[fill.place].items() if content}
        self.goals.append(goal := self.literal(fill))
        self.fills |= options | {goal: fill}
        if len(options) == 1:
            self.fills[-next(iter(options))] = Fill(fill.place, None)
        else:
            self.candidates |= {-on: candidate for on, candidate in options.items()}
            self.falls += (-on for on in options if on != goal)
