"""A random shape for a puzzle: what its `layout` part chooses, and a default for each key that is left without."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cache, cached_property
from itertools import chain, pairwise
from random import Random

from gpasp.model.genre import Genre, Key, Section, Sign, scaled
from gpasp.model.puzzle import Item, Puzzle
from gpasp.model.terms import Atom, written
from gpasp.model.values import VALUES
from gpasp.rules.program import Program, Sources
from gpasp.solve.engine import Engine
from gpasp.solve.facts import numbered
from gpasp.solve.readings import laid_out
from gpasp.studio.diagnosis.workbench import at_random
from gpasp.studio.generation.budget import Budget
from gpasp.studio.generation.recipe import Recipe
from gpasp.studio.generation.symmetry import Symmetry
from gpasp.studio.generation.words import with_stock_words
from gpasp.text.errors import InputError
from gpasp.text.shipped import SHIPPED

# Searches are bounded by dead ends and never by time, so that a seed gives the same puzzle on every machine.
PATIENCE = 10_000
# A line or mark that takes longer to fit is left out.
_FITTING = 500
# The lengths that are tried in turn while too few lines hold: the usual ones, shorter ones and longer ones.
_SPANS = 0, 0, 1, 2


class NoLayout(Exception):
    """No search can find one."""


class Layouts:
    """`defaults` are the keys whose shape the rules do not choose."""

    def __init__(self, recipe: Recipe, symmetry: Symmetry, rng: Random, budget: Budget, warnings: set[str]) -> None:
        self._frame = frame = recipe.frame
        self._settled, self._symmetry, self.demands = recipe.settled, symmetry, recipe.facts + symmetry.demands
        self._rng, self._budget, self._warnings = rng, budget, warnings
        self.defaults = [key for key in frame.genre.keys.values() if _is_left_bare(frame, key)]

    @property
    def vary(self) -> bool:
        return bool(self.defaults) or self._frame.genre.has_part("layout")

    def next(self, thinned: bool) -> Puzzle | None:
        """If it may be `thinned`, the rules' own lines are left out where they leave no solution, as defaults are."""
        puzzle: Puzzle | None = self._frame
        if self._frame.genre.has_part("layout") and not (puzzle := self._laid(self._frame, self._own)):
            return None
        assert puzzle
        puzzle = replace(puzzle, settings={**dict(self._settings()), **puzzle.settings, **self._settled})
        puzzle = with_stock_words(puzzle, self._rng)
        if thinned and (lines := [item for item in puzzle.items_of("path") if item not in self._frame.items]):
            puzzle = self._holding(replace(puzzle, items=tuple(set(puzzle.items) - set(lines))).in_order(), lines)
        keys = [key for key in self.defaults if key.place != "whole" and not _has_items(puzzle, key)]
        fixed = [key for key in keys if key.place in ("grid", "regions") or key.count]
        if fixed and (items := self._by_default(puzzle, fixed, 0)) is None:
            return None
        puzzle = puzzle.changed(add=items or () if fixed else ())
        return self._with_loose(puzzle, loose) if (loose := [key for key in keys if key not in fixed]) else puzzle

    def _with_loose(self, puzzle: Puzzle, keys: list[Key]) -> Puzzle | None:
        """With lines, areas and marks under which there is a solution. Others make up for those that do not hold."""
        before, wanted = len(puzzle.items), 0
        for span in _SPANS:
            items = self._by_default(puzzle, keys, span) or []
            wanted = wanted or len(items)
            if (lacking := before + wanted - len(puzzle.items)) > wanted // 4:
                puzzle = self._holding(puzzle, items, lacking)
            if wanted and before + wanted - len(puzzle.items) <= wanted // 4:
                break
        return puzzle if puzzle.items[before:] else None

    def _holding(self, puzzle: Puzzle, items: list[Item], most: int | None = None) -> Puzzle:
        """The puzzle with as many of the items as leave it a solution."""
        items, full = self._rng.sample(items, len(items)), len(puzzle.items) + (most or len(items))
        groups = self._symmetry.groups(items)
        # They should allow what the `generate` part demands, unless even the bare puzzle is slow to.
        parts: tuple[str, ...] = "base", "read", "generate"
        if not (
            _is_chosen_late(puzzle, "marked|region") or (is_tuned(puzzle.genre) and self._is_solvable(puzzle, parts))
        ):
            parts = ("base",)
        if self._is_solvable(whole := puzzle.changed(add=self._symmetry.paired([*chain(*groups)][:most])), parts):
            return whole
        for group in groups:
            if len(puzzle.items) < full and self._is_solvable(fuller := puzzle.changed(add=group), parts):
                puzzle = fuller
        return puzzle

    def _is_solvable(self, puzzle: Puzzle, parts: tuple[str, ...]) -> bool:
        engine = Engine(replace(puzzle, all_given=()), self._budget.limits, parts, more_facts=awaiting_values(puzzle))
        return bool(engine.decide(conflicts=_FITTING, keep=False).found)

    def _by_default(self, puzzle: Puzzle, keys: list[Key], span: int) -> list[Item] | None:
        genre = replace(puzzle.genre, program=_default_layout(), is_own=False, carried="", warnings=())
        bare = replace(puzzle, genre=genre, items=tuple(puzzle.items_of("regions")))
        facts = [*_wishes(puzzle, keys), ("span", span), ("rarity", self._rng.choice((3, 4, 6)))]
        try:
            laid = self._laid(bare, self._grounded(bare, "".join(f"{written(fact)}.\n" for fact in facts)))
        except NoLayout:
            if len(puzzle.items) == len(self._frame.items) and not span:
                raise
            return None
        return [item for item in laid.items if puzzle.key(item) in keys and item not in puzzle.items] if laid else None

    @cached_property
    def _own(self) -> Engine:
        """The genre's own layouts, which often take longer to ground than to find."""
        return self._grounded(self._frame)

    def _grounded(self, frame: Puzzle, facts: str = "") -> Engine:
        engine = at_random(frame, self._budget.limits, ("layout",), 0, facts + self.demands, afresh=True)
        self._budget.grounded(engine)
        self._warnings.update(engine.warnings)
        return engine

    def _laid(self, frame: Puzzle, engine: Engine) -> Puzzle | None:
        engine.reseed(self._rng.getrandbits(31))
        if (search := self._budget.search(engine, conflicts=PATIENCE)).impossible:
            raise NoLayout
        return laid_out(frame, search.model()) if search.found else None

    def _settings(self) -> Iterator[tuple[str, str]]:
        for key in (key for key in self.defaults if key.place == "whole"):
            most = max(key.min, min(scaled(key.max, self._frame.side), self._frame.side))
            numbers = range(max(key.min, min(1, most)), most + 1) if key.value in ("number", "digit") else ()
            choices = VALUES[key.value].choices(key, self._frame) if key.value in VALUES else ()
            if not (values := choices or list(map(str, numbers))):
                raise InputError(
                    f"`{key.name}` needs a value: give it a `default`, or use --like with a puzzle that has one"
                )
            yield key.name, self._rng.choice(values)


def awaiting_values(puzzle: Puzzle) -> str:
    """Facts under which a line or figure that is still without its value is in force, but claims none."""
    bare = ((number, item, puzzle.key(item)) for number, item in numbered(puzzle) if not item.value)
    names = ((key.place, key.name, number) for number, _, key in bare if key.value and key.place in ("path", "figure"))
    return "".join(f"{written((fact, name))}.\n" for name in names for fact in ("modified_clue", "in_force"))


def is_laid_out(genre: Genre, setting: str) -> bool:
    """Whether the rules choose this key of the whole grid to suit the size."""
    return bool(re.search(rf"setting\({setting}\b", _choosing(genre)))


def _choosing(genre: Genre) -> str:
    return "\n".join(section.text for section in genre.program if section.part in ("layout", "generate"))


def is_tuned(genre: Genre) -> bool:
    """Whether it has a `generate` part beside the library's."""
    return any(section.part == "generate" and not section.file.endswith("clues.lp") for section in genre.program)


def _is_chosen_late(puzzle: Puzzle, predicates: str) -> bool:
    """Whether the `generate` part chooses one of these together with the solution."""
    parts = (section.text for section in puzzle.genre.program if section.part == "generate")
    return any(re.search(rf"(?m)^[^:\n]*\{{\s*({predicates})\(", text) for text in parts)


@cache
def _default_layout() -> tuple[Section, ...]:
    program = Program(Sources([SHIPPED]))
    program.load_all([SHIPPED / "generate" / "default_layout.lp"])
    return tuple(program.sections)


def _is_left_bare(frame: Puzzle, key: Key) -> bool:
    """Whether the key is shape, and its rule file leaves the choice of it to us."""
    genre, chooses = frame.genre, _choosing(frame.genre)
    if key.rule and not key.required:  # Most puzzles do without it.
        return False
    if key.value == "cell_letters":
        return False
    if key.place == "whole":
        return key.required and key.name not in frame.settings and not is_laid_out(genre, key.name)
    if key.place == "grid":
        names = [sign.name for sign in _signs(key)]
        return key.is_own and bool(names) and not re.search(rf"\b({'|'.join(names)})\b", chooses)
    if key.place == "regions":
        return not _is_chosen_late(frame, "region") and (key.required or key.is_own)
    if key.place in ("cell", "pair", "corner") or key.steps:
        # Marks that a solution can be asked for are clues. A rule that only says what a mark demands reads none.
        is_unread = ("own", key.name, "rule") in genre.habits and ("own", key.name, "domain") not in genre.habits
        is_dot = key.empty and genre.answer.scheme == "dots"
        if key.value or is_dot or (key.clue and not (is_unread and key.genre not in frame.all_given)):
            return False
    elif key.place not in ("path", "area", "figure"):
        return False
    # A file that lays out one of its keys has left the others out on purpose.
    siblings = [
        own.name for own in genre.keys.values() if own.genre == key.genre and own.place not in ("whole", "grid")
    ]
    reads = (section.text for section in genre.program if section.part == "read")
    is_read = any(re.search(rf"(?m)(reads|^on_path)\(path\({key.name}\b", text) for text in reads)
    return not (key.default or is_read or re.search(rf"\b({'|'.join(siblings)})\b", chooses))


def _has_items(puzzle: Puzzle, key: Key) -> bool:
    return any(item.key == key.name for item in puzzle.items)


def _signs(key: Key) -> list[Sign]:
    return [sign for text, sign in key.signs.items() if text == key.dropped or sign.count]


def _wishes(puzzle: Puzzle, keys: list[Key]) -> Iterator[Atom]:
    """The facts that generate/default_layout.lp takes."""
    for key in keys:
        if key.place == "grid":
            yield from (("wanted", sign.name, "sign") for sign in _signs(key))
            yield from (("wanted_count", sign.name, sign.count) for sign in _signs(key) if sign.count)
            continue
        yield "wanted", key.name, "pointed" if key.pointed else key.place
        traits = {"straight": key.straight, "within_box": key.within_box, "headed": key.headed}
        traits["square_steps"] = puzzle.settings.get(key.diagonal, key.diagonal) == "false"
        yield from (("wanted_trait", key.name, trait) for trait, is_so in traits.items() if is_so)
        if key.length:
            yield "wanted_length", key.name, scaled(key.length, puzzle.side)
        if key.shortest:
            yield "wanted_shortest", key.name, key.shortest
        if key.count:
            yield "wanted_count", key.name, key.count
    # Cages that cover the whole board leave lines their room.
    places = {
        "grid",
        "cell",
        "path",
        "figure",
        *(key.place for key in keys if key.name in {item.key for item in puzzle.items}),
    }
    for item in (item for item in puzzle.items if puzzle.key(item).place in places):
        yield from (("taken", cell) for cell in item.cells)
        yield from (("taken_step", *sorted(pair)) for pair in pairwise(item.cells) if puzzle.key(item).place == "path")
