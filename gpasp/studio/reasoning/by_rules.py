"""Ideas from the rules alone, for where no technique applies: what they force directly, or else by a case."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path

from gpasp.rules.sentences import Sentence
from gpasp.studio.diagnosis.places import Fill, Place
from gpasp.studio.reasoning.cases import LONGEST_CHAIN, simplest_cases
from gpasp.studio.reasoning.knowledge import Knowledge
from gpasp.studio.reasoning.position import Case, Position
from gpasp.studio.reasoning.steps import Breach, Cause, Idea, Step
from gpasp.studio.reasoning.telling import Argument
from gpasp.text.shipped import SHIPPED

# A rule that reaches further is no place to point at.
_WIDEST = 40
# So many instances of a rule show how far it reaches.
_SAMPLE = 20
# Fills that cost no more than this beyond the easiest are as easy.
_AS_EASY = 0.7


@dataclass
class _Grounds:
    """The literals from which another follows: rules, clues, entries and fallen candidates."""

    literals: dict[int, None]
    case: Case | None = None


class ByRules:
    def __init__(self, position: Position, knowledge: Knowledge, briefer: Callable[[Step], Step]) -> None:
        self._position, self._network, self._bench = position, position.network, position.bench
        self._knowledge, self._briefer = knowledge, briefer
        self._grounds: dict[int, _Grounds] = {}
        self._absorbed: set[Fill] = set()
        position.begin(knowledge.clues)
        self._judged = 0
        for fill in map(position.fills.__getitem__, position.printed):
            if fill.place not in knowledge.written:
                knowledge.write(fill)

    def direct(self) -> list[Idea]:
        """The candidates that have fallen, or else the easiest fills."""
        self._absorb()
        return self._exclusions() or self._fillings()

    def by_cases(self, level: int) -> list[Idea]:
        self._absorb()
        while cases := simplest_cases(self._position, level):
            self._position.learn(cases)
            if ideas := self.direct():
                return ideas
        return []

    def _absorb(self) -> None:
        """Take in what techniques have found."""
        position, known = self._position, self._knowledge
        for fills, sign in ((known.written.values(), 1), (known.fallen, -1)):
            for fill in (fill for fill in fills if fill not in self._absorbed):
                self._absorbed.add(fill)
                if fill.content or sign > 0:
                    self._network.assign(sign * position.literal(fill), ())
                    position.plain.assign(sign * position.literal(fill), ())
        self._network.propagate()
        position.plain.propagate()
        for literal in position.forget_overtaken():
            self._grounds.pop(literal, None)

    def _exclusions(self) -> list[Idea]:
        """Those of one kind make one idea, unless one of them rests on a later idea."""
        candidates, trail = self._position.candidates, self._network.trail
        fallen = [
            fall for fall in trail[self._judged :] if fall in candidates and candidates[fall] in self._knowledge.unsure
        ]
        self._judged, plain = len(trail), self._position.plain.true
        fallen.sort(key=lambda fall: plain[fall][0] if fall in plain else len(trail))
        groups: list[list[int]] = []
        group_of: dict[object, int] = {}
        for fall in fallen:
            kind = self._kind(fall)
            latest = max((group_of.get(reason, 0) for reason in self._grounds_of(fall).literals), default=0)
            if group_of.get(kind, -1) < latest:
                group_of[kind] = len(groups)
                groups.append([])
            groups[group_of[kind]].append(fall)
            group_of[fall] = group_of[kind]
        return [Idea(self._step([], own), self._worded) for own in groups]

    def _kind(self, fall: int) -> object:
        """They have the same sentences, and the same clues or entries, or are at one place."""
        grounds, position = self._grounds_of(fall), self._position
        if grounds.case and (grounds.case.chain or grounds.case.effort > 1):
            return (fall,)
        clues = frozenset(grounds.literals.keys() & position.clues.keys())
        sentences = frozenset(self._sentence(reason).text for reason in grounds.literals if self._is_rule(reason))
        entries = frozenset(() if grounds.case else grounds.literals.keys() & position.fills.keys())
        return bool(grounds.case), sentences, clues or entries or position.candidates[fall].place

    def _fillings(self) -> list[Idea]:
        pending, ideas = self._network.pending, list[Idea]()
        costs = {literal: self._cost(literal) for literal in pending}
        most = min(costs.values(), default=0) + _AS_EASY
        for literal in sorted(costs, key=costs.__getitem__):
            if costs[literal] > most or (ideas and self._grounds_of(literal).case):
                break
            if literal in pending:
                together = self._alike(literal, [other for other in costs if other in pending])
                self._position.write(together)
                # What merely restates these fills, as that a cell on the loop is not shaded, is the same step.
                while more := [other for other in pending if self._restates(other, together)]:
                    together += more
                    self._position.write(more)
                ideas.append(Idea(replace(self._step(together, []), choices=len(costs)), self._worded))
        return ideas

    def _cost(self, literal: int) -> float:
        grounds, candidates, reasons = self._grounds_of(literal), self._position.candidates, self._knowledge.reasons
        ideas = {reasons.get(candidates[reason]) for reason in grounds.literals if reason in candidates}
        untold = sum(bool(idea and idea.worded and not idea.is_told) for idea in ideas)
        rules = sum(map(self._is_rule, grounds.literals))
        return 2 * untold + rules + 0.1 * len(grounds.literals) + (10 + 4 * grounds.case.effort if grounds.case else 0)

    def _restates(self, literal: int, fills: list[int]) -> bool:
        grounds = self._grounds_of(literal)
        return not grounds.case and bool(grounds.literals) and grounds.literals.keys() <= set(fills)

    def _alike(self, literal: int, others: list[int]) -> list[int]:
        """The literal, and the others that need no further reason."""
        own = self._grounds_of(literal)
        found = (other for other in others if other != literal and not own.case and not self._grounds_of(other).case)
        return [literal, *(other for other in found if self._grounds[other].literals.keys() <= own.literals.keys())]

    def _grounds_of(self, literal: int) -> _Grounds:
        if literal not in self._grounds:
            self._grounds[literal] = _Grounds(self._traced(literal), self._position.cases.get(literal))
        return self._grounds[literal]

    def _traced(self, literal: int, case: Case | None = None) -> dict[int, None]:
        """Nearest first."""
        position, found, within = self._position, dict[int, None](), case.reasons if case else {}

        def because(literal: int) -> Sequence[int]:
            return within[literal] if literal in within else position.because(literal)

        seen = set(queue := list(because(literal)))
        for reason in queue:
            if self._is_rule(reason) or any(
                reason in own for own in (position.clues, position.candidates, position.fills)
            ):
                found[reason] = None
            else:
                queue += (fresh := [earlier for earlier in because(reason) if earlier not in seen])
                seen.update(fresh)
        return found

    def _is_rule(self, literal: int) -> bool:
        return literal in self._bench.instances or literal in self._bench.rules

    def _sentence(self, rule: int) -> Sentence:
        return self._bench.instances.get(rule) or self._bench.rules[rule]

    def _step(self, fills: list[int], falls: list[int]) -> Step:
        position, written, first = self._position, self._knowledge.written, (*fills, *falls)[0]
        reasons = list(
            {reason: None for own in falls or [first] for reason in self._grounds[own].literals if reason not in falls}
        )
        for reason in reasons:  # What the page shows is cited as the clue that it is.
            if reason in position.printed:
                reasons += (inner for inner in self._traced(reason) if inner in position.clues and inner not in reasons)
        rules = [reason for reason in reasons if self._is_rule(reason)]
        sentences = {own.text: own for own in map(self._sentence, reversed(rules))}
        own = [position.fills[literal] for literal in fills], [position.candidates[literal] for literal in falls]
        fallen = [position.candidates[reason] for reason in reasons if reason in position.candidates]
        known = [position.fills[reason] for reason in reasons if reason in position.fills]
        clues = [position.clues[reason] for reason in reasons if reason in position.clues]
        scope = sorted(self._scope(rules[0])) if rules else []
        step = Step(
            fills=sorted(own[0], key=lambda fill: fill.place),
            excludes=own[1],
            rules=[sentences[text] for text in dict.fromkeys(self._sentence(rule).text for rule in rules)]
            or [self._definition(first)],
            clues=clues,
            entries=list(dict.fromkeys([*known, *(written[fill.place] for fill in fallen if fill.place in written)])),
            excluded=sorted(fill for fill in fallen if fill.place not in written),
            places=sorted({*(fill.place for fill in (*own[0], *own[1])), *scope}),
            depth=int(len(rules) > 1),
            effort=1 + min(len(rules), 3),
        )
        if not (case := self._grounds[first].case):
            return step
        chain = [position.fills[literal] for literal in case.chain]
        causes = [self._cause(literal, case) for literal in (*case.chain, 0)] if case.reasons else []
        last = causes[-1] if causes else Cause(None, clues, [], [])
        near: list[Place] = [(cell,) for clue in last.clues for cell in clue.cells if cell in self._bench.puzzle.board]
        concluded = [fill.place for fill in (*own[0], *own[1])]
        breaks = Breach("", sorted({*last.places, *near}) or concluded)
        return replace(
            step,
            depth=2 + (case.effort > LONGEST_CHAIN),
            effort=case.effort,
            chain=chain,
            causes=causes,
            supposed=position.fills.get(-first),
            breaks=breaks,
            places=sorted({*concluded, *breaks.at, *(fill.place for fill in chain)}),
        )

    def _cause(self, literal: int, case: Case) -> Cause:
        position, reasons = self._position, self._traced(literal, case)
        rule = next((self._sentence(reason) for reason in reasons if self._is_rule(reason)), None)
        clues = [position.clues[reason] for reason in reasons if reason in position.clues]
        fills, fallen = ([own[on] for on in reasons if on in own] for own in (position.fills, position.candidates))
        return Cause(rule, clues, fills, fallen)

    def _worded(self, step: Step) -> Step:
        # A chain names the rule of each link.
        step = step if step.chain else self._briefer(step)
        argument = Argument(self._bench.puzzle, self._position.places, step, self._is_evident)
        return replace(step, says=argument.says(), breaks=step.breaks and step.breaks._replace(text=argument.breach()))

    def _is_evident(self, rule: Sentence) -> bool:
        """Such as that a cell holds one digit: it comes with the library, and speaks of one place at a time."""
        if not Path(rule.file).resolve().is_relative_to(SHIPPED / "lib"):
            return False
        own = (literal for literal, sentence in self._bench.instances.items() if sentence == rule)
        return all(len(self._scope(literal)) == 1 for literal in islice(own, _SAMPLE))

    def _definition(self, literal: int) -> Sentence:
        """For what follows by no constraint: the sentence that says what its kind of entry is."""
        fill = self._position.fills.get(literal) or self._position.candidates[literal]
        atom = next(atom for other, atom in self._position.places.atoms.items() if other.place == fill.place)
        found, rules = self._bench.definitions[atom[0]], " ".join(self._bench.puzzle.genre.rules)
        return found._replace(text=rules) if found.is_code and rules else found

    def _scope(self, rule: int) -> set[Place]:
        """The places that a rule speaks of where it is applied."""
        fills, found, seen = self._position.fills, set(), {abs(rule)}
        for atom in (queue := [abs(rule)]):
            if atom in fills:
                found.add(fills[atom].place)
            else:
                queue += (fresh := {abs(part) for part in self._network.bodies.get(atom, ())} - seen)
                seen |= fresh
            if len(found) > _WIDEST:
                return set()
        return found
