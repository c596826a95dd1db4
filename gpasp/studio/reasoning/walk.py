"""Walk from a position to the solution, always by the step that is easiest to see."""

import math
from collections.abc import Iterable, Iterator
from copy import copy
from dataclasses import replace
from functools import cached_property
from itertools import chain

from gpasp.model.puzzle import Item, Puzzle
from gpasp.model.solution import Solution
from gpasp.rules.sentences import Sentence
from gpasp.rules.techniques import is_covered
from gpasp.solve.engine import Limits
from gpasp.solve.lookout import Lookout
from gpasp.studio.diagnosis.places import Fill, Place, Places
from gpasp.studio.diagnosis.workbench import Workbench
from gpasp.studio.reasoning.by_rules import ByRules
from gpasp.studio.reasoning.by_techniques import ByTechniques
from gpasp.studio.reasoning.following import Narrator
from gpasp.studio.reasoning.knowledge import Knowledge, Sheet
from gpasp.studio.reasoning.position import Position
from gpasp.studio.reasoning.recounting import Recounter
from gpasp.studio.reasoning.steps import BRIEF_CASE, PLAIN, TRIAL, Idea, Step
from gpasp.text.errors import OutOfTime

_DONE = "The grid as it stands keeps every rule, so the rest stays empty."


class Coach:
    """What all walks through one puzzle share. `aim` is a solution."""

    def __init__(self, bench: Workbench, places: Places, aim: Solution) -> None:
        self.puzzle, self.limits, self.sheet = bench.puzzle, bench.engine.limits, Sheet(bench, places, aim)
        possible = "".join(f"possible({text})." for text in self.sheet.texts.values())
        self.lookout = Lookout.of(self.puzzle, bench.engine, possible)
        self.narrator = Narrator(self.lookout, self.sheet)

    @classmethod
    def of(cls, puzzle: Puzzle, aim: Solution, limits: Limits) -> "Coach":
        bench = Workbench(puzzle, limits)
        return cls(bench, Places(puzzle, bench.engine), aim)

    @cached_property
    def position(self) -> Position:
        """It takes long to make, and techniques often do without it."""
        return Position(*self.sheet.explaining(), self.sheet.solution)

    @property
    def work(self) -> int:
        """Of all its walks: a measure of time that is the same on every machine, in atoms grounded or propagated."""
        network = self.position.network if "position" in vars(self) else None
        return self.lookout.work + (len(network) + network.work // 2 if network else 0)


class Walk:
    """The steps from some clues and entries. It stops where the next step would be beyond `level`.

    If the puzzle `is_unique`, it is done once all is written but what stays empty. Steps get their words if `worded`.
    One that is `hurried` takes all easy steps of an effort at once, which is quicker, but not how a person goes.
    """

    def __init__(
        self,
        coach: Coach,
        clues: Iterable[Item] | None = None,
        entries: Iterable[Fill] = (),
        level: int = TRIAL,
        is_unique: bool = True,
        worded: bool = True,
        hurried: bool = False,
    ) -> None:
        self._coach, self.level, self._is_unique, self._hurried = coach, level, is_unique, hurried
        self.knowledge = Knowledge(coach.sheet, coach.sheet.bench.switches if clues is None else clues)
        self._techniques = ByTechniques(coach.lookout, self.knowledge)
        self._rules: ByRules | None = None
        # After so many steps at its level, or more that are nearly as hard, it goes on only by easy ones.
        self.stamina = math.inf
        self._narrowed: set[Place] = set()
        self._is_covered, self._last = is_covered(coach.puzzle.genre), (0, 0)
        self.shuns_cases = False
        self._recounter = Recounter(self.knowledge, entered := set(entries), worded)
        for entry in entered:
            self.knowledge.write(entry)

    def add_clues(self, clues: Iterable[Item]) -> None:
        """A walk that has stopped can then go on."""
        self.knowledge.clues |= dict.fromkeys(clues)
        self._rules = None

    def twin(self) -> "Walk":
        """A copy that goes its own way from here."""
        # All walks share the coach's position, so neither can go on with it.
        self._rules = None
        twin = copy(self)
        twin.knowledge = known = self.knowledge.twin()
        twin._techniques, twin._narrowed = ByTechniques(self._coach.lookout, known), set()
        twin._recounter = replace(self._recounter, knowledge=known, filled={**self._recounter.filled})
        return twin

    def __iter__(self) -> Iterator[Step]:
        return chain.from_iterable(self.advances())

    def advances(self) -> Iterator[list[Step]]:
        """Each step that fills something in, after the untold ones on which it rests."""
        left = self.knowledge.left
        while left:
            if self._coach.limits.left() <= 0:
                raise OutOfTime
            if self._is_unique and not any(fill.content for fill in left.values()):
                break
            if not (ideas := self._easiest()):
                return
            if (hardest := max(idea.step.level for idea in ideas)) >= BRIEF_CASE:
                self.stamina -= 1 if hardest >= self.level else 1 / 4
            if self.stamina <= 0:
                self.level = min(self.level, BRIEF_CASE - 1)
            yield from self._take(ideas)
        yield from self._finish()

    def _easiest(self) -> list[Idea]:
        """A rule that has no technique may be plainer than a hard technique of another rule."""
        has_tried_rules = self._is_covered
        easier, narrowed, self._narrowed = list[Idea](), self._narrowed, set()
        by_cases = self.level >= BRIEF_CASE and not self.shuns_cases
        for effort, ideas in self._thrifty():
            # Whoever has just left one candidate in a place writes it, before looking elsewhere.
            if narrowed and effort and not self._hurried:
                if own := [idea for idea in ideas if any(fill.place in narrowed for fill in idea.step.fills)]:
                    return self._chosen(own, effort)
                if effort < PLAIN:
                    easier = ideas
                    continue
                if easier:
                    return self._chosen(easier, PLAIN - 1)
            elif narrowed and ideas:
                self._narrowed = narrowed
            if effort > PLAIN and not has_tried_rules:
                has_tried_rules = True
                if direct := self._from_rules(by_cases=False):
                    return direct
            if ideas:
                return self._chosen(ideas, effort) if effort <= self.level else []
            # A case comes only after all techniques, so one that is too hard must be known to stand in its way.
            if self._hurried and effort >= self.level and not by_cases:
                break
        return [] if self._hurried and self._is_covered and not by_cases else self._from_rules(by_cases)

    def _thrifty(self) -> Iterator[tuple[int, list[Idea]]]:
        """A plain fill that rests on untold hard steps waits while there is another, which may make those needless."""
        known, waiting = self.knowledge, dict[Idea, int]()
        for effort, ideas in self._techniques.ideas():
            if 0 < effort <= PLAIN and known.has_debts:
                waiting |= {
                    idea: debts for idea in ideas if self._is_progress(idea.step) and (debts := known.debts(idea))
                }
                ideas = [idea for idea in ideas if idea not in waiting]
                if effort == PLAIN and waiting and not ideas:
                    ideas = [min(waiting, key=waiting.__getitem__)]
            yield effort, ideas

    def _from_rules(self, by_cases: bool) -> list[Idea]:
        self._rules = rules = self._rules or ByRules(self._coach.position, self.knowledge, self._coach.narrator.briefer)
        if not (ideas := rules.direct()) and by_cases:
            ideas = rules.by_cases(self.level)
        ideas = [self._coach.narrator.followed(idea, self.knowledge) for idea in ideas]
        if any(idea.step.level > self.level for idea in ideas):
            # They count as taken there.
            self._rules = None
            return []
        return ideas

    def _chosen(self, ideas: list[Idea], effort: int) -> list[Idea]:
        """All the easiest, from one to the nearest. After one harder fill, something easier may do."""
        if self._hurried and effort < BRIEF_CASE:
            return ideas
        filling = [idea for idea in ideas if idea.worded and self._is_progress(idea.step)]
        chosen, last, choices = list[Idea](), self._last, len(filling)
        while filling and (effort < PLAIN or not chosen):
            nearest = min(filling, key=lambda idea: (not idea.step.has_content, _distance(idea.step, last)))
            # One that has been partly overtaken would tell of a position that is gone.
            taken = {fill.place for fill in nearest.step.fills}
            filling = [idea for idea in filling if taken.isdisjoint(fill.place for fill in idea.step.fills)]
            chosen.append(replace(nearest, step=replace(nearest.step, choices=choices)))
            last = nearest.step.fills[0].place[0]
        return chosen or ideas

    def _is_progress(self, step: Step) -> bool:
        """Crosses on a unique puzzle's lines are notes, like candidates that fall."""
        fills = (fill for fill in step.fills if fill.content or not (fill.place[1:] and self._is_unique))
        return any(fill.place in self.knowledge.left for fill in fills)

    def _take(self, ideas: list[Idea]) -> Iterator[list[Step]]:
        """An idea that fills nothing in is only noted, and told when another rests on it."""
        known = self.knowledge
        for idea in ideas:
            if not idea.worded:
                idea.step = replace(idea.step, moment=len(known.written))
                known.simplify(replace(idea))
            fills = [fill for fill in idea.step.fills if fill.place not in known.written]
            excludes = [fill for fill in idea.step.excludes if known.is_open(fill)]
            if not (fills or excludes):
                continue
            idea.step = replace(idea.step, fills=fills, excludes=excludes, moment=len(known.written))
            steps = list(self._recounter.told(idea)) if idea.worded and self._is_progress(idea.step) else []
            for candidate in excludes:
                known.cross_out(candidate, idea)
            for fill in fills:
                known.write(fill, idea)
            left = {
                fill.place: sum(map(known.is_open, known.sheet.options[fill.place])) for fill in excludes if idea.worded
            }
            self._narrowed |= {place for place, options in left.items() if options == 1}
            if steps:
                self._last = fills[0].place[0]
                yield steps

    def _finish(self) -> Iterator[list[Step]]:
        """What stays empty, with the crosses that no step has needed."""
        known, told, puzzle = self.knowledge, self._recounter, self._coach.puzzle
        moment, entries = len(known.written), [fill for fill in (*told.entered, *told.filled) if fill.content]
        for fill in list(known.left.values()):
            known.write(fill)
        untold = (fill for fill in known.sheet.aim.values() if not (fill in told.filled or fill in told.entered))
        if rest := [
            fill for fill in untold if not fill.content and (fill.place[1:] or fill.place[0] not in puzzle.grid)
        ]:
            rule = Sentence(" ".join(puzzle.genre.rules) or _DONE, str(puzzle.genre.files[0]), 1)
            step = Step(rest, [], [rule], [], [], [], [], 0, 0, _DONE, technique="Done", moment=moment)
            yield [replace(step, clues=[*known.clues], entries=sorted(entries)) if told.worded else step]


def _distance(step: Step, cell: tuple[int, int]) -> int:
    row, column = step.fills[0].place[0]
    return abs(row - cell[0]) + abs(column - cell[1])
