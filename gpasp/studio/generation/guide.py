"""Choose a draft's clues by walking it: add one where the walk stops, and drop those that it can do without."""

from collections import Counter
from collections.abc import Collection, Generator, Iterable, Iterator
from contextlib import closing
from itertools import chain, count
from math import inf
from random import Random

from gpasp.model.geometry import Cell
from gpasp.model.puzzle import Item, Puzzle
from gpasp.rules.techniques import is_covered
from gpasp.studio.diagnosis.places import Fill, Place
from gpasp.studio.generation.budget import Budget
from gpasp.studio.generation.drafts import Draft
from gpasp.studio.generation.kinds import kind_of
from gpasp.studio.generation.symmetry import Group
from gpasp.studio.reasoning.rating import LEVELS, argument, is_nearly_harder, level_of
from gpasp.studio.reasoning.steps import Step
from gpasp.studio.reasoning.walk import Coach, Walk

_EASY = LEVELS["easy"]
# Where a walk stops, so many clues are tried for one that lets it go on by an easy step.
_TRIALS = 4
# After so many hard steps it gets a clue anyway: a puzzle should have a few knots, and not be all knots.
_STAMINA = 3
_STOPS = 8
# To get past one stop with no clue, it takes so many hard steps at most.
_KNOTS = 5
# With more ground rules, cases take seconds, so a walk keeps to techniques where they cover the rules.
_HEAVY = 12_000
# Where clues can be chosen, one draft serves many walks, and cases pay up to so many ground atoms.
_HEAVY_WITH_CLUES = 25_000


class Guide:
    """`steps` lead from the `printed` ones of the `groups` to the solution, but for the places that are `left`.

    The grid gets no more than `fullest` entries. If it `shuns_cases`, no walk tries any.
    """

    def __init__(self, draft: Draft, groups: list[Group], fullest: float, rng: Random, budget: Budget) -> None:
        self._draft, self.groups, self._fullest, self._rng, self._budget = draft, groups, fullest, rng, budget
        self._coach = Coach.of(draft.puzzle.changed(add=chain(*groups)), draft.solution, budget.limits)
        self._sheet = sheet = self._coach.sheet
        self._fixed = [clue for clue in sheet.bench.switches if not any(clue in group for group in groups)]
        budget.prepared(self._coach)
        is_heavy = sheet.bench.engine.atoms() > _HEAVY_WITH_CLUES if groups else draft.size > _HEAVY
        self.shuns_cases = is_heavy and is_covered(draft.puzzle.genre)
        self.printed: list[Group] = []
        self.steps: list[Step] = []
        self.left: Collection[Place] = ()

    @property
    def puzzle(self) -> Puzzle:
        return self._draft.puzzle.changed(add=chain(*self.printed))

    @property
    def level(self) -> int:
        return level_of(self.steps)

    @property
    def share_left(self) -> float:
        return len(self.left) / max(len(self._sheet.aim), 1)

    @property
    def miss(self) -> float:
        """Less is better: the share that is left open or, once the walk is whole, how little there is to argue."""
        return self.share_left or -sum(map(argument, self.steps))

    def open_spot(self) -> list[Cell]:
        """Some open cells that lie close together. To draw all of them anew would seldom come out well everywhere."""
        cells = [cell for cell, places in self._sheet.around.items() if any(place in self.left for place in places)]
        middle = self._rng.choice(sorted(cells))
        return [cell for cell in cells if cell == middle or cell in self._draft.puzzle.board.ring(middle)]

    def plain_spot(self) -> list[Cell]:
        """A cell that no hard step looks at, if there is one."""
        hard = {cell for step in self.steps if step.level > _EASY for place in step.places for cell in place}
        cells = sorted(self._draft.puzzle.board.cells)
        return [self._rng.choice([cell for cell in cells if cell not in hard] or cells)]

    def climb(self, groups: Iterable[Group], level: int, gifts: int = 0) -> bool:
        """Walk from these clues, by steps up to `level`, and add others. So many `gifts` come before any case."""
        self.printed, self.steps = list(groups), []
        return self._finish(self._walk(self.printed, (), level), gifts)

    def knot(self, groups: list[Group], level: int) -> bool:
        """As `climb`, but it adds only clues with which easier steps still stop, as long as there are any.

        A clue that came after a hard step would often make that needless, and hard steps are slow to find.
        """
        walk = self._walk(list(groups), (), level - 1)
        walk.shuns_cases = True
        self.printed, self.steps, self.left = list(groups), list(self._steps(walk)), walk.knowledge.left
        # Clues that would end the walk, and those that have just proved no help.
        decisive, idle, is_tried = list[Group](), list[Group](), False
        # Where brief cases are the rule, techniques alone would take clue after clue.
        most = _TRIALS + len(self.printed) * 5 / 4 if walk.level > _EASY else len(self.printed) * 2 + _STOPS
        while self.left and len(self.printed) + len(decisive) < most and not self._budget.is_spent:
            likely = self._likeliest(walk, is_stuck=len(idle) > 1)
            if not (group := next((own for own in likely if own not in (*decisive, *idle)), None)):
                break
            helped = walk.twin()
            helped.add_clues(group)
            steps, known = list(self._steps(helped)), helped.knowledge
            is_idle = len(known.unsure) == len(walk.knowledge.unsure)
            # One that leads from nothing to the end is the way in.
            if not known.left and self.share_left == 1:
                return self.knot([*groups, group], level)
            if not known.left:
                decisive.append(group)
                if not is_tried and self._unravelled(walk.twin(), level):
                    break
                is_tried = True
            elif is_idle and len(idle) < _TRIALS:
                idle.append(group)
            elif is_idle and decisive:
                self.printed.append(decisive[0])
                walk.add_clues(decisive[0])
                break
            else:
                is_tried &= len(known.left) == len(self.left)
                walk, self.left, idle = helped, known.left, []
                self.printed.append(group)
                self.steps += steps
        walk.level, walk.shuns_cases = level, self.shuns_cases
        return not self.left or self._finish(walk, 0)

    def help_past(self, steps: list[Step], level: int) -> bool:
        """Add clues where another walk has stopped after these steps, or has taken too many hard ones."""
        self.steps = list(steps)
        while self.level > level:
            self.steps.pop()
        walk = self._walk(self.printed, (fill for step in self.steps for fill in step.fills), level)
        self.left = walk.knowledge.left
        return self._add(walk, 1) and self._finish(walk, 0)

    def by_need(self) -> Iterator[tuple[Group, int]]:
        """The printed groups with the number of steps that cite them: first the idle ones, then the latest."""
        cited = Counter(clue for step in self.steps for clue in step.clues)
        counted = [(group, sum(cited[clue] for clue in group)) for group in reversed(self.printed)]
        return iter(sorted(counted, key=lambda pair: bool(pair[1])))

    def drop(self, group: Group, level: int) -> bool:
        """Leave the group out if the walk finds another way to what it gave. All else is taken as written."""
        lost, free, later, wanted = set[Fill](), list[Step](), list[Step](), set[Place]()
        # The last step of a walk only declares the rest empty.
        for step in (step for step in self.steps if step.effort or step.depth):
            is_direct = not {*group}.isdisjoint(step.clues) or not lost.isdisjoint(step.excluded)
            if is_direct or not lost.isdisjoint(step.entries):
                lost.update(step.fills, step.excludes)
                wanted.update(fill.place for fill in step.fills if is_direct)
                later += [step] * (not is_direct)
            else:
                free.append(step)
        wanted.update((clue.cell,) for clue in group if clue.key == "grid")
        rest, found = [other for other in self.printed if other != group], list[Step]()
        walk = self._walk(rest, (fill for step in free for fill in step.fills), level)
        walk.stamina = _KNOTS
        with closing(self._steps(walk)) as steps:
            for step in steps:
                found.append(step)
                if wanted.isdisjoint(walk.knowledge.left):
                    break
        if not wanted.isdisjoint(walk.knowledge.left):
            return False
        later = [step for step in later if not step.fills or any(f.place in walk.knowledge.left for f in step.fills)]
        if level_of(steps_without := [*free, *found, *later]) > max(level, self.level):
            return False
        self.printed, self.steps = rest, steps_without
        return True

    def _walk(self, groups: list[Group], entries: Iterable[Fill], level: int) -> Walk:
        walk = Walk(self._coach, [*self._fixed, *chain(*groups)], entries, level, worded=False, hurried=True)
        walk.shuns_cases = self.shuns_cases
        return walk

    def _steps(self, walk: Walk) -> Generator[Step, None, None]:
        with self._budget.walking(self._coach):
            yield from walk

    def _unravelled(self, walk: Walk, level: int) -> bool:
        walk.level, walk.shuns_cases, walk.stamina = level, self.shuns_cases, _KNOTS
        steps = [*self.steps, *self._steps(walk)]
        if not walk.knowledge.left and level_of(steps) <= level:
            self.steps, self.left = steps, ()
        return not self.left

    def _finish(self, walk: Walk, gifts: int) -> bool:
        self.left, level, most, idle = walk.knowledge.left, walk.level, len(self.printed) + gifts, 0
        stamina = inf if len(self.printed) == len(self.groups) else 1 if gifts else _STAMINA
        for stops in count():
            is_gift, before = len(self.printed) < most, len(self.left)
            # Before one hard step too many takes it out of its band, it gets clues while there are any.
            is_gift |= stamina < inf and is_nearly_harder(self.steps, level)
            walk.level, walk.stamina = min(level, _EASY) if is_gift else level, stamina
            self.steps += self._steps(walk)
            idle = idle + 1 if len(self.left) == before else 0
            if not self.left or self._budget.is_spent:
                break
            # The longer that it stands still and the more often it stops, the more clues it gets at once.
            if not self._add(walk, 1 + idle // 2 + stops // _STOPS):
                if not is_gift and walk.stamina > 0:
                    break
                most, stamina = 0, inf
        return not self.left

    def _add(self, walk: Walk, stride: int) -> bool:
        """So many of the likeliest groups. A single one is chosen by trying whether it helps at once."""
        known, level, likely = walk.knowledge, walk.level, self._likeliest(walk)
        walk.level = min(level, _EASY)
        for group in likely[: _TRIALS * (stride == 1)]:
            before = len(known.left), len(known.unsure)
            walk.add_clues(group)
            self.steps += self._steps(walk)
            if (len(known.left), len(known.unsure)) != before:
                self.printed.append(group)
                break
            known.clues = {clue: None for clue in known.clues if clue not in group}
        else:
            self.printed += likely[:stride]
            walk.add_clues(chain(*likely[:stride]))
        walk.level = level
        return bool(likely)

    def _likeliest(self, walk: Walk, is_stuck: bool = False) -> list[Group]:
        """The spare groups. The best look at places of which some are known and some open.

        They lie outside the grid, unless such clues have left the walk stuck.
        """
        known, puzzle = walk.knowledge, self.puzzle
        marks = (item for item in puzzle.items_of("cell") if puzzle.is_clue(item) and not item.value)
        drawn = [set(item.cells) for item in (*marks, *puzzle.items_of("area", "path"))]

        def promise(clue: Item) -> float:
            if clue.key == "grid" and known.written.get((clue.cell,)) == ((clue.cell,), clue.value):
                return 0
            places = {place for cell in self._seen(clue) for place in self._sheet.around.get(cell, ())}
            left = sum(place in known.left for place in places)
            return left and (1 + min(left, len(places) - left)) / len(places) * (1 + self._rng.random())

        def fits(group: Group) -> bool:
            # Givens in all its cells would make a mark, a cage or a line pointless.
            cells = {clue.cell for clue in group if clue.key == "grid"}
            given = puzzle.grid.keys() | cells
            is_covering = any(not cells.isdisjoint(own) and given >= own for own in drawn)
            return not is_covering and len(given) <= max(self._fullest, len(puzzle.grid))

        promises = {own: max(map(promise, own)) for own in self.groups if own not in self.printed and fits(own)}
        # Others would soon make the clues that were asked for needless.
        added = {own for own in promises if kind_of(puzzle, own[0]) in self._draft.added}
        return sorted(
            promises,
            key=lambda own: (not promises[own], own not in added, (own[0].key == "grid") != is_stuck, -promises[own]),
        )

    def _seen(self, clue: Item) -> list[Cell]:
        """Its line, or the cells around it."""
        board = self._draft.puzzle.board
        if self._draft.puzzle.key(clue).place == "node":
            return board.corners[clue.cell]
        if not clue.direction:
            return [near for cell in clue.cells if board.spans(cell) for near in (cell, *board.ring(cell))]
        line = [clue.cell]
        while (cell := board.step(line[-1], clue.direction)) and board.spans(cell) and cell not in line:
            line.append(cell)
        return line
