"""Take clues away from a draft while the solver can prove it unique."""

from collections.abc import Iterable
from functools import cached_property
from itertools import chain
from random import Random

from gpasp.model.genre import Genre
from gpasp.model.puzzle import Item
from gpasp.model.solution import Solution
from gpasp.rules.program import own_sections
from gpasp.rules.statements import statements
from gpasp.solve.engine import Engine
from gpasp.studio.diagnosis.openness import choose_clues
from gpasp.studio.diagnosis.workbench import Workbench
from gpasp.studio.generation.budget import Budget
from gpasp.studio.generation.drafts import Draft
from gpasp.studio.generation.kinds import DIAGONALS, kind_of
from gpasp.studio.generation.symmetry import Group, Symmetry

# Of a kind of clue that was asked for.
_FEWEST_ADDED = 2


class Thinner:
    """`groups` are the clues that may be left out, one for each place. It is None if no such choice is unique.

    A clue stays if proving it spare takes more dead ends than `patience`. A puzzle looks as usual with the share `keep`
    of its clues, and so many entries in its grid.
    """

    def __init__(
        self,
        draft: Draft,
        symmetry: Symmetry,
        rng: Random,
        budget: Budget,
        patience: int | None,
        keep: float = 0,
        fewest_entries: float = 0,
    ) -> None:
        self._draft, self._rng, self._budget, self._patience = draft, rng, budget, patience
        self._clues = clues = rng.sample(draft.clues, len(draft.clues))
        self._places = len({clue.place for clue in clues})
        self._fewest, self._fewest_entries = keep * self._places, fewest_entries
        self.groups: list[Group] | None = None
        if self._places < len(clues):
            if (chosen := choose_clues(self._bench, self._fixed, clues, len(clues), draft.truths)) is None:
                return
            clues = list({clue.place: clue for clue in [*clues, *chosen]}.values())
        self.groups = symmetry.groups(clues)
        # What stands opposite an entry that is always there has to stay.
        lone = symmetry.lone(draft.puzzle.items)
        self._bound = {clue for group in symmetry.groups([*lone, *clues]) if group[0] in lone for clue in group}

    @cached_property
    def _bench(self) -> Workbench:
        puzzle = self._draft.puzzle.changed(add=self._clues)
        bench = Workbench(puzzle, self._budget.limits, read=self._places < len(self._clues))
        self._budget.grounded(bench.engine)
        bench.rule_out(self._draft.solution)
        return bench

    @cached_property
    def _fixed(self) -> set[Item]:
        return self._bench.switches.keys() - set(self._clues)

    def thinned(self) -> list[Group]:
        """The groups that it needs, by a random order."""
        puzzle, rng = self._draft.puzzle, self._rng
        # Givens go first, and above all those in cages or on lines. Diagonal clues get a slight edge.
        drawn = {cell for item in puzzle.items_of("area", "path") for cell in item.cells}

        def rank(group: Group) -> tuple[bool, float]:
            is_drawn = group[0].key == "grid" and any(clue.cell in drawn for clue in group)
            return group[0].key != "grid", rng.random() - 0.5 * is_drawn + 0.1 * (
                kind_of(puzzle, group[0]) == DIAGONALS
            )

        groups = sorted(self.groups or (), key=rank)
        for group in list(groups):
            if self.looks_usual_without(group, groups) and self.can_spare(group, groups):
                groups.remove(group)
        return groups

    def looks_usual_without(self, group: Group, groups: Iterable[Group]) -> bool:
        rest = set(chain(*groups)) - set(group)
        entries = self._draft.puzzle.grid.keys() | {clue.cell for clue in rest if clue.key == "grid"}
        return len(rest) >= self._fewest and len(entries) >= self._fewest_entries

    def can_spare(self, group: Group, groups: Iterable[Group]) -> bool:
        """Whether the other groups leave only the draft's solution, and keep what was asked for."""
        draft, rest = self._draft, set(chain(*groups)) - set(group)
        if self._bound.intersection(group):
            return False
        kinds = [kind_of(draft.puzzle, clue) for clue in rest] if draft.added else []
        if any(kinds.count(kind) < _FEWEST_ADDED for kind in {kind_of(draft.puzzle, group[0])} & {*draft.added}):
            return False
        clues = (bench := self._bench).only(self._fixed | rest)
        if not self._budget.search(bench.engine, clues, conflicts=self._patience, keep=False).impossible:
            return False
        if not _sees_dropped_clues(draft.puzzle.genre):
            return True
        puzzle = draft.puzzle.changed(add=rest).in_order()
        self._budget.grounded(prover := Engine(puzzle, self._budget.limits))
        proof = self._budget.search(prover, models=2, conflicts=self._patience)
        return proof.found == 1 and proof.exhausted and Solution.of(puzzle, proof.model()) == draft.solution


def _sees_dropped_clues(genre: Genre) -> bool:
    """Whether people's own rules ask where a clue stands, and so are not freed of one by its switch."""
    return genre.is_own and any(
        {("given", 2), ("clue", 2)} & each.consulted for each in statements(own_sections(genre))
    )
