"""Ground once for puzzles of one genre and shape, and pass each puzzle's clues as assumptions.

That pays only for the genres whose header says so, and only over several puzzles.
"""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, replace

from gpasp.model.puzzle import Item, Puzzle
from gpasp.solve.engine import Engine, Limits, Search
from gpasp.solve.facts import said, shape_atoms
from gpasp.solve.readings import item_of

# Shapes that are remembered, the cells of the largest grid that gets a grounding, and the atoms of all that are kept.
_MOST_SHAPES, _MOST_CELLS, _MOST_ATOMS = 256, 400, 100_000
# A shared grounding costs about as much as so many firm ones.
_COST = 3
# A grounding grows a little with each use, so it is made anew after so many.
_MOST_USES = 2000
# A puzzle that needs more dead ends than this is better off with its clues firm.
_PATIENCE = 3000
_SWITCHED = ("grid", "side", "sides", "diagonal")
_SHAPE_PREDICATES = ("marked", "region")


class SharedGrounding:
    """The rules on a puzzle's bare shape, with a switch for every clue that could stand on it."""

    def __init__(self, shape: Puzzle, slanted: bool = True) -> None:
        facts = "no_slanted_sights." * (not slanted) + "assuming_shape." * bool(shape.genre.assumed_shape)
        self._engine = Engine(shape, parts=("base", "read", "assume"), options=["--eq=3"], more_facts=facts)
        self.atoms = self._engine.atoms()
        switched = ("assumed", *(_SHAPE_PREDICATES if shape.genre.assumed_shape else ()))
        self._off = {literal: -literal for name in switched for literal in self._engine.literals_alone(name, 2)}
        self._switches: dict[Hashable, int | None] = {}
        absences = self._engine.literals("assumed", 2).items() if shape.all_given else ()
        self._absences = {item_of(shape, at, value, {}): on for (_, at, value), on in absences if value == "none"}

    def search(self, puzzle: Puzzle, clues: list[Item], limits: Limits, models: int = 2) -> Search | None:
        """None if some clue has no switch."""
        marked = {(clue.cells, puzzle.key(clue).genre) for clue in clues if self._absences and not clue.value}
        marked |= {(cells[::-1], genre) for cells, genre in marked}
        assumptions = self._off | {on: on for at, on in self._absences.items() if (at.cells, at.value) not in marked}
        for clue in clues:
            if (on := self._switches.get(name := (clue.key, clue.cells, clue.direction, clue.value))) is None:
                terms = said(puzzle, clue)
                if not (on := self._engine.literal(f"assumed({terms})") or self._engine.literal(f"true_clue({terms})")):
                    return None
                self._switches[name] = on
            assumptions[on] = on
        for atom in shape_atoms(puzzle) if puzzle.genre.assumed_shape else ():
            if not (on := self._switches.get(atom) or self._engine.literal(atom)):
                return None
            self._switches[atom] = assumptions[on] = on
        self._engine.limits = limits
        return self._engine.search(list(assumptions.values()), models=models, conflicts=_PATIENCE)


def split(puzzle: Puzzle) -> tuple[tuple[Item, ...], list[Item]]:
    """The items of the puzzle's bare shape, and the clues that can be switched on over it."""
    shape, clues = [], []
    switched: dict[tuple[str, str], bool] = {}
    for item in puzzle.items:
        key = puzzle.genre.keys[item.key]
        if (kind := (item.key, item.value)) not in switched:
            switched[kind] = (key.place in _SWITCHED or puzzle.implies_absences(item)) and puzzle.is_clue(item)
        if switched[kind]:
            clues.append(item)
            if key.keeps_way:
                shape.append(puzzle.erased(item) or item)
            elif key.dropped:
                shape.append(Item(item.key, item.cells, key.dropped, item.direction))
        elif item.key not in puzzle.genre.assumed_shape:
            shape.append(item)
    return tuple(shape), clues


def may_share(puzzle: Puzzle) -> bool:
    genre = puzzle.genre
    is_plain = puzzle.board.is_plain and not (genre.is_own or genre.numbers.modified or puzzle.symbols or puzzle.grids)
    return genre.ground_once and is_plain and puzzle.rows * puzzle.columns <= _MOST_CELLS


def shape_name(puzzle: Puzzle) -> Hashable:
    """The same for all puzzles that could share a grounding."""
    return may_share(puzzle) and _name(puzzle, *split(puzzle))


def _name(puzzle: Puzzle, shape: tuple[Item, ...], clues: list[Item]) -> Hashable:
    marks = puzzle.all_given, puzzle.optional_marks
    return puzzle.genre.files, puzzle.rows, puzzle.columns, shape, _slant(clues), marks, *puzzle.settings.items()


def _slant(clues: list[Item]) -> bool:
    return any(len(clue.direction) == 2 for clue in clues)


@dataclass
class _Record:
    """One shape's grounding, and how many of its puzzles there have been."""

    grounding: SharedGrounding | None = None
    seen: int = 0


_records: dict[Hashable, _Record] = {}


def two_solutions(puzzle: Puzzle, limits: Limits, firm: Callable[[], Search]) -> Search:
    """Search for two solutions. Where there are several, `firm` always finds them, so that no history picks them."""
    genre = puzzle.genre
    if limits.threads > 1 or not may_share(puzzle):
        return firm()
    shape, clues = split(puzzle)
    if any(genre.keys[key].value == "list" for key in {clue.key for clue in clues}):  # Too many for a switch each.
        return firm()
    # While it is in use it is out of the cache, and so out of any other thread's reach.
    record = _records.pop(name := (genre.program, _name(puzzle, shape, clues)), None) or _Record()
    # Where nobody knows how many will follow, as many are expected as there have been.
    if not record.grounding and (record.seen if limits.alike is None else limits.alike) >= _COST:
        record.grounding = SharedGrounding(replace(puzzle, items=shape), _slant(clues))
        _make_room(record.grounding.atoms)
    search = record.grounding and record.grounding.search(puzzle, clues, limits)
    record.seen += 1
    if not record.seen % _MOST_USES:
        record.grounding = None
    _records[name] = record
    if len(_records) > _MOST_SHAPES:
        _records.pop(next(iter(_records.copy())), None)
    return search if search and search.exhausted and search.found < 2 else firm()


def _make_room(atoms: int) -> None:
    """Drop the groundings that have been unused for longest."""
    for record in reversed(_records.copy().values()):
        if (grounding := record.grounding) and (atoms := atoms + grounding.atoms) > _MOST_ATOMS:
            record.grounding = None
