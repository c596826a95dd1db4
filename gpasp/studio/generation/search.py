"""Look through drafts for a puzzle that is in the wanted band, and has the usual number of clues."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from itertools import chain, islice
from math import inf
from random import Random
from typing import NamedTuple

from gpasp.model.puzzle import Puzzle
from gpasp.solve.engine import Engine
from gpasp.studio.generation.budget import WALKED, Budget
from gpasp.studio.generation.drafts import Draft
from gpasp.studio.generation.guide import Guide
from gpasp.studio.generation.symmetry import Group, Symmetry
from gpasp.studio.generation.thinning import Thinner
from gpasp.studio.reasoning.rating import LEVELS, Difficulty, Rater, Rating

_DRAFTS = 150
# A clue stays if proving it spare takes more dead ends than this: no walk in that band would do without it.
_PATIENCE: dict[Difficulty | None, int] = {"easy": 10, None: 30, "medium": 40, "hard": 150, "extreme": 600}
# Unless more are usual, no more of the cells than this get a clue; nor more than so many times the usual.
_FULLEST, _BEYOND_USUAL = 0.75, 1.5
# So many drafts that are too hard do without their reserve, unless they have been slow.
_UNAIDED = 3
# So many more tries may be too easy than too hard, before a symmetry that nobody asked for is given up.
_SYMMETRIC = 20
# With half of the grid open, one mending in a row may gain nothing; with a tenth or less, seven.
_PATIENT_MENDING = 0.8
# A draft that is too easy is worth so many times the work that it took.
_WORTH = 2
# For one draft: the thinnings to choose from, the clues that a walk tries to do without, and the ratings.
_THINNINGS, _DROPS, _RATINGS = 4, 16, 3
# After so much work on dropping clues, or on a first rating, a new draft is the better bet.
_PRUNING, _RATING = 4_000, 7_000


class Found(NamedTuple):
    """Its rating is infinite if it needs trial and error."""

    puzzle: Puzzle
    rating: Rating


@dataclass
class Search:
    """With no `difficulty`, any band but the last will do, and that as a last resort.

    `entries` is the usual range of their number in the grid.

    Puzzles have to be `allowed`. `best` is in the band. `fallback` is at least unique, and as far solved as any.
    """

    difficulty: Difficulty | None
    symmetry: Symmetry
    entries: tuple[float, float]
    rng: Random
    budget: Budget
    allowed: Callable[[Puzzle], bool] = lambda _: True
    # Whether the genre's `keep` holds, and whether to look on for a puzzle with the usual number of entries.
    keeps: bool = True
    is_picky: bool = False
    best: Found | None = field(default=None, init=False)
    fallback: tuple[float, Puzzle, Draft] | None = field(default=None, init=False)
    has_drafts: bool = field(default=False, init=False)
    # How many puzzles were easier than wanted, and how many harder.
    too_easy: int = field(default=0, init=False)
    too_hard: int = field(default=0, init=False)

    def run(self, drafts: Iterable[Draft]) -> Found | None:
        before = self.budget.spent
        for draft in islice(drafts, _DRAFTS):
            if not self.has_drafts:
                self.budget.drafted(has_fallback=not self.difficulty)
            self.has_drafts = True
            self._mend(draft, self.budget.spent + _WORTH * (self.budget.spent - before))
            before = self.budget.spent
            if self.budget.is_spent or (self.best and not (self.is_picky and self._oddness(self.best.puzzle))):
                break
        if not (self.best or self.difficulty) and self.fallback:
            _, puzzle, draft = self.fallback
            return Found(puzzle, self._rated(puzzle, draft, "hard"))
        return self.best

    @property
    def excuse(self) -> str:
        """Why none is in the band."""
        return "too easy" if self.too_easy > self.too_hard else "too hard"

    def _mend(self, draft: Draft, worth: float) -> None:
        """Where a walk stops and no clue helps, keep what it has solved and draw the rest anew.

        A draft that is too easy keeps its hard steps, and is redrawn elsewhere until the budget has reached `worth`.
        """
        guide, idle = self._try(draft), 0
        while guide and not self.budget.is_spent:
            if guide.left and (idle + 1) * max(guide.share_left, 0.1) >= _PATIENT_MENDING:
                return
            if not guide.left and self.budget.spent > worth:
                return
            idle += 1
            if mended := draft.mended(guide.open_spot() if guide.left else guide.plain_spot()):
                if not (again := self._try(mended)):
                    return
                if bool(again.left) != bool(guide.left) or again.miss <= guide.miss:
                    draft, guide, idle = mended, again, idle * (again.miss == guide.miss)

    def _try(self, draft: Draft) -> Guide | None:
        """The guide, if its walk has stopped for good or is too easy."""
        keep, patience = draft.puzzle.genre.generate.keep * self.keeps, _PATIENCE[self.difficulty]
        # The band comes before the usual number of clues, and before the usual symmetry.
        fewest = self.entries[0] / (1 + self.too_easy / (2 * _THINNINGS))
        if self.too_easy - self.too_hard > _SYMMETRIC:
            self.symmetry = self.symmetry.without_habit()
        thinner = Thinner(draft, self.symmetry, self.rng, self.budget, patience, keep, fewest)
        guide, tried = None, list[set[Group]]()
        # To get ready for walks takes as long as a walk, so a draft that was too easy is thinned in other ways.
        while thinner.groups is not None and len(tried) < _THINNINGS and not self.budget.is_spent:
            needed, too_easy = self._sparse(draft, thinner), self.too_easy
            if set(needed) in tried or not self.allowed(sparse := draft.puzzle.changed(add=chain(*needed))):
                break
            self.fallback = self.fallback or (1, sparse, draft)
            if self.difficulty == "extreme":
                if self._is_better(sparse):
                    self._judge(sparse, self._rated(sparse, draft, "hard"))
                break
            guide = guide or self._guide(draft, thinner.groups)
            if not self._walk(guide, thinner, draft, needed, is_new=not tried):
                self._give_up(guide, draft)
                return guide
            if self.best or self.too_easy == too_easy:
                return None
            tried.append(set(needed))
        return guide

    def _guide(self, draft: Draft, groups: list[Group]) -> Guide:
        is_aided = self.too_hard >= _UNAIDED or not self.budget.is_fresh
        reserve = list({clue.place: clue for clue in draft.reserve}.values()) * is_aided
        fewest, most = self.entries
        fullest = max(min(_FULLEST * len(draft.puzzle.board.cells), _BEYOND_USUAL * most), most if fewest else 0)
        return Guide(draft, groups + self.symmetry.groups(reserve), fullest, self.rng, self.budget)

    def _walk(self, guide: Guide, thinner: Thinner, draft: Draft, needed: list[Group], is_new: bool) -> bool:
        """Whether it gets to the end."""
        sparse, is_rigid = draft.puzzle.changed(add=chain(*needed)), len(needed) == len(guide.groups)
        ceiling = self._ceiling
        if not is_rigid:
            is_untried = is_new and guide.groups == thinner.groups
            if not self._with_more_clues(guide, sparse, needed, is_untried):
                return False
        # With no clue to add or drop, a walk need only show that it is not too easy: cases are slow to find twice.
        elif ceiling == "hard" and (not self.too_hard or (guide.shuns_cases and not self.budget.is_fresh)):
            if not guide.climb(needed, LEVELS["medium"]):
                self._judge(sparse, self._rated(sparse, draft, ceiling, _RATING if self.budget.is_fresh else inf))
                return True
        elif not guide.climb(needed, LEVELS[ceiling], self._gifts(sparse, needed)):
            return False
        elif self.difficulty and guide.level > LEVELS[ceiling]:
            return guide.help_past(guide.steps, LEVELS[ceiling])
        self._prune(guide, thinner)
        return self._confirm(guide, thinner, draft, ceiling)

    def _with_more_clues(self, guide: Guide, sparse: Puzzle, needed: list[Group], is_untried: bool) -> bool:
        level = LEVELS[self._ceiling]
        # One walk with all clues may spare the long way of adding them one by one, unless its cases are slow.
        is_doubtful = is_untried and self.difficulty and (self.difficulty != "hard" or self.too_hard)
        if is_doubtful and not guide.climb(guide.groups, level):
            return False
        # Which way leaves more hard steps depends on the genre, so they take turns.
        if self.difficulty == "medium" or (self.difficulty == "hard" and not self.too_easy % 2):
            return guide.knot(needed, level)
        return guide.climb(needed, level, self._gifts(sparse, needed))

    @property
    def _ceiling(self) -> Difficulty:
        """With no band asked for, slow cases wait until some drafts have failed."""
        return self.difficulty or ("medium" if self.too_hard < _UNAIDED and self.budget.is_fresh else "hard")

    def _give_up(self, guide: Guide, draft: Draft) -> None:
        self.too_hard += 1
        is_furthest = self.fallback and guide.share_left < self.fallback[0]
        if not self.difficulty and is_furthest and self.allowed(guide.puzzle):
            self.fallback = guide.share_left, guide.puzzle, draft

    def _confirm(self, guide: Guide, thinner: Thinner, draft: Draft, ceiling: Difficulty) -> bool:
        """Only a fresh walk says just what `gpasp rate` will. False if it is too hard, and no clue helps."""
        for _ in range(_RATINGS):
            puzzle = guide.puzzle
            if self._is_too_easy(guide.level):
                self.too_easy += 1
            elif self._is_better(puzzle) and self.allowed(puzzle):
                rating = self._rated(puzzle, draft, ceiling)
                if self._is_too_hard(rating):
                    if guide.help_past(rating.steps, LEVELS[ceiling]):
                        continue
                    return False
                # A clue that came late may have made the hard steps before it needless.
                if self._is_too_easy(LEVELS[rating.difficulty]):
                    guide.steps = list(rating.steps)
                    self._prune(guide, thinner)
                    continue
                self._judge(puzzle, rating)
            break
        return True

    def _sparse(self, draft: Draft, thinner: Thinner) -> list[Group]:
        """For an extreme puzzle, it is the one of several thinnings that the solver finds hardest."""
        count = _THINNINGS if self.difficulty == "extreme" and self.too_easy else 1
        found = {frozenset(own): own for own in (thinner.thinned() for _ in range(count))}
        if len(found) == 1:
            return found.popitem()[1]
        return max(found.values(), key=lambda own: self._effort(draft.puzzle.changed(add=chain(*own))))

    def _effort(self, puzzle: Puzzle) -> int:
        self.budget.grounded(engine := Engine(puzzle, self.budget.limits))
        self.budget.search(engine, models=2, keep=False)
        return engine.conflicts()

    def _gifts(self, sparse: Puzzle, needed: list[Group]) -> int:
        """A setter who aims at no band gives some more clues before asking for a case."""
        room = (self.entries[1] - len(sparse.grid)) / (1 + bool(self.symmetry))
        return 0 if self.difficulty else int(min(room * 3 / 4, 3 + len(needed) / 3))

    def _prune(self, guide: Guide, thinner: Thinner) -> None:
        """Clues that no step cites go anyway, and others while there are too many or it is too easy."""
        drops, most = 0, min(self.budget.most, self.budget.spent + _PRUNING)
        # Once several tries have been too easy, the band comes before the usual number of clues.
        is_bold = self.too_easy > 1 and self.budget.spent > _PRUNING
        for group, citations in guide.by_need():
            is_wanted = len(guide.puzzle.grid) > self.entries[1] or self._is_too_easy(guide.level)
            if (citations and not is_wanted) or drops == _DROPS or self.budget.spent > most:
                return
            is_allowed = (citations and is_bold) or thinner.looks_usual_without(group, guide.printed)
            if is_allowed and thinner.can_spare(group, guide.printed):
                drops += bool(citations)
                guide.drop(group, self._level_of_detours(guide))

    def _level_of_detours(self, guide: Guide) -> int:
        """Hard steps are slow to find, so a puzzle that has reached its band asks for no more."""
        if self.difficulty:
            return LEVELS[self.difficulty if self._is_too_easy(guide.level) else "easy"]
        return max([LEVELS["easy"], *(step.level for step in guide.steps)])

    def _is_too_easy(self, level: int) -> bool:
        return self.difficulty in ("medium", "hard") and level < LEVELS[self.difficulty]

    def _is_too_hard(self, rating: Rating) -> bool:
        return LEVELS[rating.difficulty] > LEVELS[self.difficulty or "hard"]

    def _rated(self, puzzle: Puzzle, draft: Draft, ceiling: Difficulty, most: float = inf) -> Rating:
        rater = Rater(draft.solution, puzzle, self.budget.limits)
        self.budget.prepared(rater.coach)
        with self.budget.walking(rater.coach):
            return rater.rate(up_to=ceiling, most_work=most * WALKED)

    def _judge(self, puzzle: Puzzle, rating: Rating) -> None:
        if self._is_too_hard(rating):
            self.too_hard += 1
        elif self.difficulty not in (None, rating.difficulty):
            self.too_easy += 1
        elif self._is_better(puzzle):
            self.best = Found(puzzle, rating)
            self.budget.satisfied()

    def _is_better(self, puzzle: Puzzle) -> bool:
        return self._oddness(puzzle) < (self._oddness(self.best.puzzle) if self.best else inf)

    def _oddness(self, puzzle: Puzzle) -> float:
        """By how many entries its grid is outside the usual range."""
        return max(self.entries[0] - len(puzzle.grid), len(puzzle.grid) - self.entries[1], 0)
