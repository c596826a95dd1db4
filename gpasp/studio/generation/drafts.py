"""Random solutions whose clues, all taken together, make them unique."""

from collections import Counter
from collections.abc import Callable, Container, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import islice
from random import Random
from typing import NamedTuple

from gpasp.model.genre import Genre, Key
from gpasp.model.geometry import Cell
from gpasp.model.puzzle import Item, Puzzle
from gpasp.model.solution import Solution
from gpasp.model.terms import Atom
from gpasp.solve.engine import Engine, Limits, Search
from gpasp.solve.readings import laid_out, readings
from gpasp.studio.diagnosis import workbench
from gpasp.studio.diagnosis.openness import new_clues, open_cells
from gpasp.studio.disguise import disguised, lies
from gpasp.studio.generation.budget import Budget
from gpasp.studio.generation.causes import Cause
from gpasp.studio.generation.kinds import kind_of
from gpasp.studio.generation.layouts import PATIENCE, Layouts, NoLayout, awaiting_values, is_tuned
from gpasp.studio.generation.recipe import Recipe
from gpasp.studio.generation.symmetry import Symmetry
from gpasp.studio.generation.words import spare_words

_PARTS = "base", "read", "generate"
_LAYOUTS = 500
# A fixed shape may allow no unique puzzle. One that is chosen with the solution is quicker to rework than to find.
_REWORKINGS, _REWORKINGS_WITH_SHAPE = 25, 100
_LETTERED, _WIDENINGS = 5, 3
# So many solutions in a row may turn out not unique: more where a poor shape may be to blame.
_FAILURES, _FAILURES_WITH_SHAPE = 250, 1000
# After so many layouts in a row with no solution, less is asked of the next. Defaults are tried for longer anyway.
_BARREN, _BARREN_DEFAULTS = 8, 4
# So many layouts may fail to be symmetric, and so many solutions are tried in place of one that a person cannot find.
_LOPSIDED, _MENDINGS = 10, 8


class Draft(NamedTuple):
    """`puzzle` has the shape and the marks that must all be given; `clues` are the rest, which may be thinned.

    `reserve` are the clues that the genre does without, unless a difficulty needs them.
    """

    puzzle: Puzzle
    clues: list[Item]
    solution: Solution
    reserve: Sequence[Item] = ()
    # What each disguised clue stands for.
    truths: Mapping[Item, Item] = {}
    # The kinds of clue of which some must stay.
    added: Sequence[str] = ()
    # How many ground rules it has with all its clues.
    size: int = 0
    # Looks for another draft that differs only around some cells.
    mended: Callable[[Iterable[Cell]], "Draft | None"] = lambda _: None


@dataclass
class Drafter:
    """It counts the `causes` of its failures."""

    recipe: Recipe
    symmetry: Symmetry
    rng: Random
    budget: Budget
    warnings: set[str]
    causes: Counter[Cause] = field(default_factory=Counter)

    def __iter__(self) -> Iterator[Draft]:
        recipe, rng, limits, causes = self.recipe, self.rng, self.budget.limits, self.causes
        layouts = Layouts(recipe, self.symmetry, rng, self.budget, self.warnings)
        parts: tuple[str, ...] = _PARTS
        failures = barren = unlaid = 0
        has_tried_sites = False
        for _ in range(_LAYOUTS):
            try:
                puzzle = layouts.next(thinned=barren >= _BARREN and not recipe.is_usual)
            except NoLayout:
                causes[Cause.NO_LAYOUT] += _LAYOUTS
                return
            if not puzzle:
                causes[Cause.NEVER_HOLDS if layouts.defaults else Cause.NO_LAYOUT] += 1
                if ((unlaid := unlaid + 1) == _BARREN_DEFAULTS and layouts.defaults) or self.budget.is_spent:
                    return
                continue
            # No mark has been read off yet, so a missing one says nothing.
            demands = layouts.demands + spare_words(puzzle, rng, recipe.difficulty)
            engine = at_random(replace(puzzle, all_given=()), parts, rng, limits, self.warnings, demands)
            self.budget.grounded(engine)
            unlaid, most = 0, _FAILURES_WITH_SHAPE if layouts.vary or _chooses_shape(engine) else _FAILURES
            for outcome in _Filler(self, puzzle, engine, layouts.defaults).outcomes():
                if isinstance(outcome, Draft):
                    failures = barren = 0
                    yield outcome
                    continue
                if not has_tried_sites and _calls_for_sites(puzzle.genre, outcome):
                    parts, has_tried_sites = (*parts, "sites"), True
                    break
                # Rules that take every `given` for a number allow no site.
                if "sites" in parts and outcome == Cause.NO_SOLUTION and not layouts.vary:
                    parts = _PARTS
                    break
                causes[outcome] += 1
                barren = barren + 1 if outcome in (Cause.NO_SOLUTION, Cause.TOO_HARD) else 0
                is_hopeless = outcome == Cause.NO_SOLUTION and not layouts.vary
                # The looks that the `generate` part demands may be out of reach on another board, or under other rules.
                may_yield = "generate" in parts and not (recipe.is_usual or _chooses_shape(engine))
                if may_yield and (is_hopeless or barren > 2 * _BARREN * layouts.vary + 1):
                    parts, barren = tuple(part for part in parts if part != "generate"), 0
                    continue
                failures += 1
                is_hopeless |= outcome == Cause.NO_CLUES and not layouts.vary
                if is_hopeless or failures == most or causes[Cause.LOPSIDED] == _LOPSIDED or self.budget.is_spent:
                    return


class _Filler:
    """Solves one layout at random, and solves again around the spot where even all clues leave a choice."""

    def __init__(self, drafter: Drafter, puzzle: Puzzle, engine: Engine, defaults: list[Key]) -> None:
        self._puzzle, self._engine, self._defaults = puzzle, engine, defaults
        self._rng, self._budget, self._symmetry = drafter.rng, drafter.budget, drafter.symmetry
        tuning, self._added = puzzle.genre.generate, drafter.recipe.added
        self._left_out, self._reserved = {*tuning.extra} - {*self._added}, {*tuning.never} - {*self._added}
        self._literals = engine.solution_literals() | _free_numbers(engine) | _free_shape(engine)
        self._disguise = self._rng.random()

    def outcomes(self, true: Mapping[Atom, int] = {}, cells: Iterable[Cell] = ()) -> Iterator[Draft | Cause]:
        """A draft is the last. The first solution keeps what was `true` of an earlier one, but around these cells."""
        chooses_shape = _chooses_shape(engine := self._engine)
        for turn in range(_REWORKINGS_WITH_SHAPE if chooses_shape else _REWORKINGS):
            if not (search := self._redrawn(true, set(cells))).found:
                yield from () if turn else [Cause.NO_SOLUTION if search.impossible else Cause.TOO_HARD]
                return
            model = _on_most_sites(engine, search.model(), self._rng)
            draft, has_clues = self._read_off(model, turn)
            if self._symmetry.is_whole and self._symmetry.lone([*draft.puzzle.items, *draft.clues]):
                yield Cause.LOPSIDED
                return
            self._budget.grounded(prover := Engine(draft.puzzle.changed(add=draft.clues), engine.limits))
            proof = self._budget.search(prover, models=2, conflicts=PATIENCE)
            if not proof.found or (proof.found == 1 and not proof.exhausted):
                yield Cause.CONTRADICTION if proof.impossible else Cause.TOO_HARD
                return
            first, last = (Solution.of(draft.puzzle, proof.model(index)) for index in (0, -1))
            true = {atom: self._literals[atom] for atom in model if atom in self._literals}
            engine.forbid(sorted(true.values()))
            if proof.found == 1:
                yield draft._replace(solution=first, size=prover.size(), mended=partial(self._mended, true))
                return
            has_clues = has_clues or chooses_shape or bool(engine.literals_alone("reads", 2))
            yield Cause.OPEN if has_clues else Cause.NO_CLUES
            doubt = _doubt(draft.solution, first, last) if chooses_shape else first.atoms ^ last.atoms
            cells = open_cells(first, doubt)
            for solution in () if chooses_shape else (first, last):
                self._rule_out(solution.atoms, cells)

    def _rule_out(self, atoms: Iterable[Atom], cells: Container[Cell]) -> None:
        """Within these cells. A change only near them, or to a rival, would mostly leave the same choice."""
        literals = [self._literals.get(atom, 0) for atom in atoms if atom[1] in cells]
        if literals and all(literals):
            self._engine.forbid(sorted(literals))

    def _mended(self, true: Mapping[Atom, int], cells: Iterable[Cell]) -> Draft | None:
        outcomes = islice(self.outcomes(true, cells), _MENDINGS)
        return next((outcome for outcome in outcomes if isinstance(outcome, Draft)), None)

    def _redrawn(self, true: Mapping[Atom, int], cells: set[Cell]) -> Search:
        """The spot grows until it has another solution."""
        # Or the search would only move some border that is not to blame, time after time.
        if self._engine.varies("region", 2):
            self._rule_out(true, cells)
        if self._symmetry.is_whole and _chooses_shape(self._engine):
            cells |= self._symmetry.opposite(cells)
        for _ in range(_WIDENINGS if true else 0):
            cells |= {place for cell in cells for place in self._puzzle.board.ring(cell)}
            kept = [on for atom, on in true.items() if (atom[1][1] if atom[0] == "reads" else atom[1]) not in cells]
            if (search := self._budget.search(self._engine, sorted(kept), conflicts=PATIENCE)).found:
                return search
            if not search.impossible:
                break
        return self._budget.search(self._engine, conflicts=PATIENCE)

    def _read_off(self, model: tuple[Atom, ...], turn: int) -> tuple[Draft, bool]:
        """The draft, not yet proved, and whether the model reads any clue."""
        puzzle, defaults, rng = self._puzzle, self._defaults, self._rng
        # The `generate` part may have chosen some of the shape together with the solution.
        shaped, tuning = laid_out(puzzle, model), puzzle.genre.generate
        found = sorted(readings(puzzle, model), key=lambda item: (item.place, item.value))
        wanted = [item for item in found if not {item.key, kind_of(puzzle, item)} & (self._left_out | self._reserved)]
        # A disguise stays while the grid is reworked, but a choice of letters may itself be to blame.
        read = disguised(shaped, wanted, Random(self._disguise + puzzle.genre.numbers.letters * (turn // _LETTERED)))
        marks = [item for item in read if _is_always_printed(puzzle, item) or puzzle.key(item) in defaults]
        marks = [item for item in marks if item.key != "grid" or _is_named(puzzle, item, tuning.always)]
        marked = shaped.changed(
            add=_one_each(puzzle, [item for item in marks if item not in shaped.items], defaults, rng)
        )
        # A line or cage of which no value is true is left out.
        bare = {item for item in marked.items if (key := puzzle.key(item)) in defaults and key.value and not item.value}
        marked = replace(marked, items=tuple(item for item in marked.items if item not in bare))
        marked = marked.changed(add=lies(shaped, read, rng))
        reserve = [item for item in found if item.key in self._reserved and not marked.genre.numbers.modified]
        clues, reserve = (self._symmetry.paired(new_clues(marked, own), marked.items) for own in (read, reserve))
        truths = dict(zip(read, wanted, strict=True))
        return Draft(marked, clues, Solution.of(marked, model), reserve, truths, self._added), bool(found)


def at_random(
    puzzle: Puzzle, parts: tuple[str, ...], rng: Random, limits: Limits, warnings: set[str], demands: str = ""
) -> Engine:
    engine = workbench.at_random(puzzle, limits, parts, rng.getrandbits(31), awaiting_values(puzzle) + demands)
    warnings.update(engine.warnings)
    return engine


def _calls_for_sites(genre: Genre, cause: Cause) -> bool:
    """Whether a clue in people's own grid may change its cell, so that clues have to be placed with the solution."""
    key = genre.keys.get("grid")
    is_suspect = cause == Cause.CONTRADICTION or (
        cause == Cause.OPEN and not (is_tuned(genre) or genre.has_part("layout"))
    )
    return bool(key and key.is_own and not key.dropped and is_suspect)


def _doubt(drawn: Solution, *found: Solution) -> frozenset[Atom]:
    """Where the nearest rival differs from what was drawn. Two rivals may differ where the shape is not to blame."""
    # The `generate` part lets its choices pose as atoms of the solution.
    names = {atom[0] for solution in found for atom in solution.atoms}
    own = frozenset(atom for atom in drawn.atoms if atom[0] in names)
    return min(filter(None, (own ^ solution.atoms for solution in found)), key=len)


def _chooses_shape(engine: Engine) -> bool:
    return any(engine.varies(name, 2) for name in ("marked", "region", "in_area", "word"))


def _on_most_sites(engine: Engine, model: tuple[Atom, ...], rng: Random) -> tuple[Atom, ...]:
    """Under the `sites` part: the same solution, with a clue in as many cells as can have one, and in no other."""
    if not (sites := engine.literals("clue_site", 1)):
        return model
    true = set(model)
    fixed = [on if atom in true else -on for atom, on in engine.solution_literals().items()]
    fixed += [on for atom, on in sites.items() if atom in true]
    for atom in rng.sample(sorted(sites.keys() - true), len(sites.keys() - true)):
        if (search := engine.decide([*fixed, sites[atom]], conflicts=PATIENCE)).found:
            fixed.append(sites[atom])
            model = search.model()
    true = set(model)
    return tuple(
        atom for atom in model if atom[0] != "reads" or atom[1][0] != "cell" or ("clue_site", atom[1][1]) in true
    )


def _one_each(puzzle: Puzzle, marks: list[Item], defaults: list[Key], rng: Random) -> list[Item]:
    """Where several values are true of a line or cage that was laid out by default, any one is printed."""
    laid = [item for item in marks if puzzle.key(item) in defaults]
    return [item for item in marks if item not in laid] + [
        *{item.place: item for item in rng.sample(laid, len(laid))}.values()
    ]


def _free_numbers(engine: Engine) -> dict[Atom, int]:
    """The numbers in cells that the `generate` part chooses, since they do not follow from the solution."""
    true = {atom[1] for atom in engine.literals("true_clue", 2)}
    reads = engine.literals("reads", 2).items()
    return {atom: on for atom, on in reads if atom[1][0] == "cell" and atom[1] not in true and isinstance(atom[2], int)}


def _free_shape(engine: Engine) -> dict[Atom, int]:
    """The marks and regions that the `generate` part chooses."""
    chosen = (name for name in ("marked", "region") if engine.varies(name, 2))
    return {atom: on for name in chosen for atom, on in engine.literals(name, 2).items()}


def _is_always_printed(puzzle: Puzzle, clue: Item) -> bool:
    is_named = _is_named(puzzle, clue, puzzle.genre.generate.always)
    return puzzle.implies_absences(clue) or puzzle.key(clue).place == "path" or is_named


def _is_named(puzzle: Puzzle, clue: Item, names: Container[str]) -> bool:
    """By its key, or by the name of its sign."""
    sign = puzzle.key(clue).signs.get(clue.value)
    return clue.key in names or bool(sign and sign.name in names)
