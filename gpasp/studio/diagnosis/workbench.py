"""A puzzle grounded once with a switch on every clue."""

from collections.abc import Collection, Iterable, Sequence
from math import inf

from gpasp.model.puzzle import Item, Puzzle
from gpasp.model.solution import Solution
from gpasp.model.terms import Term
from gpasp.rules.sentences import Sentence
from gpasp.solve.engine import Engine, Limits, Search
from gpasp.solve.malformed import malformed
from gpasp.solve.propagation import GroundRules
from gpasp.solve.readings import figures_of, item_of, readings
from gpasp.text.errors import OutOfTime


def ground(
    puzzle: Puzzle, limits: Limits, parts: Sequence[str] = ("base",), observer: GroundRules | None = None
) -> Engine:
    """Grounding cannot be stopped, so none starts after the deadline. With an observer, every rule gets a switch."""
    if limits.left() <= 0:
        raise OutOfTime
    # With no equivalence preprocessing, clingo adds variables each time that the program grows, and slows down.
    engine = Engine(puzzle, limits, parts, ["--eq=3"], switches=bool(observer), observer=observer)
    return _well_formed(puzzle, engine)


def at_random(
    puzzle: Puzzle, limits: Limits, parts: Sequence[str], seed: int, facts: str = "", afresh: bool = False
) -> Engine:
    """If it starts `afresh`, a search leans neither towards the one before, nor towards the cells that come first."""
    options = [f"--seed={seed}", "--sign-def=rnd", "--rand-freq=0.15"]
    options += ["--forget-on-step=varScores,signs", "--rand-prob=1,50"] * afresh
    # Some genres fill no grid at random unless they save their progress, and ask for that in their header.
    options = ["--save-progress=0", *puzzle.genre.clingo, *options]
    return _well_formed(puzzle, Engine(puzzle, limits, parts, options, facts))


def _well_formed(puzzle: Puzzle, engine: Engine) -> Engine:
    if puzzle.genre.is_own:
        for error in malformed(puzzle, [*engine.solution_literals(), *engine.literals("reads", 2)]):
            raise error
    return engine


class Workbench:
    """`switches` has the literal that makes each clue hold, absences included, in the order of the file.

    If it is to `explain`, the rules have switches too: `rules` for each sentence, and `instances` for each place
    where one applies. A search must then assume the rules that it wants.
    """

    def __init__(self, puzzle: Puzzle, limits: Limits, read: bool = False, explain: bool = False) -> None:
        self.puzzle, self.ground_rules = puzzle, GroundRules()
        parts = ("base", "diagnose", *["read"] * read, *["explain"] * explain)
        self.engine = ground(puzzle, limits, parts, self.ground_rules if explain else None)
        self.instances: dict[int, Sentence] = {}
        self.rules: dict[int, Sentence] = {}
        if explain:
            self._switch_rules()
        figures = figures_of(puzzle)
        found = {
            item_of(puzzle, identity, value, figures): (identity, -literal)
            for (_, identity, value), literal in self.engine.literals("dropped", 2).items()
        }
        # The puzzle's own items know their lines.
        clues = dict.fromkeys([*filter(found.__contains__, puzzle.items), *sorted(found, key=lambda item: item.cells)])
        self.switches = {clue: found[clue][1] for clue in clues}
        self.identities: dict[Item, Term] = {clue: found[clue][0] for clue in clues}

    def _switch_rules(self) -> None:
        sentences, self.definitions = self.engine.rules.sentences, self.engine.rules.definitions
        self.instances = {literal: sentences[number] for literal, number in self.engine.rule_instances().items()}
        by_text: dict[str, list[int]] = {}
        for literal, sentence in self.instances.items():
            by_text.setdefault(sentence.text, []).append(literal)
        self.rules = {
            self.engine.all_of(literals): self.instances[min(literals, key=lambda on: self.instances[on].is_lemma)]
            for literals in by_text.values()
        }

    def only(self, clues: Iterable[Item]) -> list[int]:
        """The assumptions under which the rules and these clues hold, and no others."""
        on = set(clues)
        return [*self.rules, *(literal if clue in on else -literal for clue, literal in self.switches.items())]

    def without(self, *dropped: Item) -> list[int]:
        return self.only(self.switches.keys() - set(dropped))

    def rule_out(self, solution: Solution) -> None:
        """From now on, no solution means that `solution` was the only one."""
        literals = self.engine.solution_literals()
        self.engine.forbid(literal if atom in solution.atoms else -literal for atom, literal in literals.items())

    def core(self, search: Search, clues: Iterable[Item]) -> list[Item]:
        """Those of the clues that an impossible search needed."""
        needed = set(search.core)
        return [clue for clue in clues if self.switches[clue] in needed]

    def readings(self, search: Search, index: int = 0) -> set[Item]:
        return set(readings(self.puzzle, search.model(index)))


def assuming(premises: Collection[int], switches: Iterable[int]) -> list[int]:
    """The premises, with all other switches off. Left free, those would only slow the solver down."""
    kept = set(premises)
    return [*(-switch for switch in switches if switch not in kept), *premises]


def shrink(
    engine: Engine,
    premises: list[int],
    fixed: Sequence[int] = (),
    switches: Collection[int] = (),
    patience: int | None = None,
    most: float = inf,
) -> list[int]:
    """Cut premises that contradict `fixed` down, in place, until each is needed. The last ones go first.

    One also stays if doing without it takes more dead ends than `patience`, and all do once `most` have stayed.
    The list contradicts `fixed` at every moment, so a time-out leaves a true result that is only not minimal.
    """
    kept: set[int] = set()
    for premise in premises[::-1]:
        if premise in premises and len(kept) < most:
            # clingo's core is often all assumptions up to the one that fails, so those that stay have to come first.
            rest = sorted((other for other in premises if other != premise), key=lambda other: other not in kept)
            search = engine.decide([*fixed, *assuming(rest, switches)], conflicts=patience, keep=False)
            if search.impossible:
                needed = set(search.core) - {premise}
                premises[:] = [other for other in premises if other in needed]
            else:
                kept.add(premise)
    return premises
