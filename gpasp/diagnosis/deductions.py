"""Find the deduction that rests on the fewest premises. Premises and deductions are literals."""

from collections.abc import Sequence

from gpasp.diagnosis.workbench import shrink
from gpasp.engine import Engine, Picker

_CORES_TRIED = 8


def forced(engine: Engine, premises: Sequence[int], goals: Sequence[int]) -> list[int]:
    """The goals that hold in every grid that meets the premises."""
    left = list(goals)
    while left and (false := engine.false_among(left, [*premises, -engine.all_of(left)])) is not None:
        left = [goal for goal in left if goal not in false]
    return left


class Deducer:
    """Searches by hitting sets. Each grid that obeys the bare rules but misses a goal shows that any proof of that goal
    needs one of the premises which this grid breaks. The smallest set that meets all such needs is tested, and is
    either a proof or yields one more grid. The engine must prefer its premises, so that grids break few of them.
    """

    def __init__(self, engine: Engine, premises: Sequence[int], goals: Sequence[int]) -> None:
        self._engine, self.premises, self.goals = engine, list(premises), list(goals)
        # A goal that has been reached is a premise from then on, so what the grids have shown stays true.
        self._literals = [*premises, *goals]
        self._picker = Picker(len(self._literals), len(goals))
        self._uses = dict(zip(self._literals, self._picker.counted, strict=True))
        self._aims = dict(zip(goals, self._picker.free, strict=True))
        self._picker.require([self._aims.values()])

    def reach(self, goals: Sequence[int]) -> None:
        self.premises += goals
        self.goals = [goal for goal in self.goals if goal not in goals]
        self._picker.require([-self._aims[goal]] for goal in goals)

    def simplest(self, effort: int) -> tuple[list[int], bool]:
        """Premises that force some goal, and whether `effort` tests were enough to prove that no fewer do."""
        unreached = [-self._uses[goal] for goal in self.goals]
        size = 0
        for _ in range(effort):
            while (picked := self._picker.pick(size, unreached)) is None:
                size += 1
            premises = [premise for premise in self.premises if self._uses[premise] in picked]
            goal = next(goal for goal in self.goals if self._aims[goal] in picked)
            broken = self._engine.false_among(self._literals, [*premises, -goal])
            if broken is None:
                return premises, True
            needs = [self._uses[literal] for literal in broken]
            self._picker.require([-self._aims[missed], *needs] for missed in broken.intersection(self.goals))
        best = self._small_core()
        return best, len(best) <= size

    def _small_core(self) -> list[int]:
        cores = []
        for goal in self.goals:
            needed = set(self._engine.decide([*self.premises, -goal], keep=False).core)
            cores.append(([premise for premise in self.premises if premise in needed], goal))
        cores.sort(key=lambda entry: len(entry[0]))
        return min((shrink(self._engine, core, [-goal]) for core, goal in cores[:_CORES_TRIED]), key=len)
