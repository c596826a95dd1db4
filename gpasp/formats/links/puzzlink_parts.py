"""The parts of a puzz.link link's data that a header can name, such as `threes grid 1=w 2=b`."""

import re
from dataclasses import dataclass, field, replace
from itertools import groupby, product

from gpasp.formats.links.puzzlink_codes import CODES, sum_entry, sum_token, unwritable
from gpasp.formats.links.table import no_rule
from gpasp.model.genre import Key
from gpasp.model.geometry import SIDES, Cell, side_cells, spell, step
from gpasp.model.puzzle import Item, Puzzle
from gpasp.text.errors import InputError, counted, quoted

_CUT_SHORT = "this link is cut short: it ends before the grid does"


@dataclass
class Draft:
    """What has been read of a link so far, and the data that is left."""

    frame: Puzzle
    data: str
    items: list[Item] = field(default_factory=list)
    settings: dict[str, str] = field(default_factory=dict)
    walls: set[tuple[Cell, Cell]] = field(default_factory=set)
    holes: set[Cell] = field(default_factory=set)
    started: bool = False
    doubts: list[str] = field(default_factory=list)
    noted: dict[str, list[str]] = field(default_factory=dict)

    def puzzle(self) -> Puzzle:
        keys, cells = self.frame.genre.keys_of("regions"), {*self.frame.cells()} - self.holes
        regions = [Item(key.name, tuple(piece)) for key in keys for piece in self.frame.board.pieces(cells, self.walls)]
        return replace(self.frame, items=(*self.items, *regions), settings=self.settings)

    def cut(self, pattern: str) -> str:
        if not (found := re.match(pattern, self.data)):
            raise InputError(f"this link is damaged or cut short: it cannot be read from {quoted(self.data)} on")
        self.data = self.data[found.end() :]
        return found[1]


@dataclass(frozen=True)
class Part:
    """A run of entries, one for each place of its keys. `meanings` has ours for each of the link's, with a note."""

    code: str
    keys: list[Key]
    meanings: dict[str, tuple[str, str]]
    optional: bool

    def slots(self, puzzle: Puzzle) -> list[Item]:
        """The place of each entry. A list at a side has several, from the grid outwards."""
        size = puzzle.rows, puzzle.columns
        if not self.keys or self.keys[0].place in ("grid", "regions"):
            return [Item("grid", (cell,)) for cell in _places(puzzle)]
        if self.keys[0].place == "node":
            return [Item(self.keys[0].name, (corner,)) for corner in product(range(size[0] + 1), range(size[1] + 1))]
        sides = [(key.name, [key]) for key in self.keys if key.name in SIDES] or [
            ("top", self.keys),
            ("left", self.keys),
        ]
        return [
            Item(key.name, (cell,), direction=SIDES[side])
            for side, keys in sides
            for cell, key in product(side_cells(side, *size), keys)
            for _ in range((size[side in ("left", "right")] + 1) // 2 if key.value == "list" else 1)
        ]

    def take(self, draft: Draft, slots: list[Item]) -> list[str]:
        """Our entry for each slot."""
        if (draft.data[:1] in "/" and (self.optional or not draft.started)) or (self.optional and draft.data == "."):
            return [""] * len(slots)
        entries, draft.data = CODES[self.code].take(draft.data, len(slots))
        draft.started = True
        # Links that are typed by hand leave out the last empty cells.
        if missing := len(slots) - len(entries):
            if missing >= draft.frame.columns or not entries or type(self) is not Part:
                raise InputError(_CUT_SHORT)
            draft.doubts.append(f"The link ends {counted(missing, 'cell')} early, so it may have lost a clue.")
        return [self._meant(draft, slot, entry) for slot, entry in zip(slots, entries, strict=False)] + [""] * missing

    def _meant(self, draft: Draft, slot: Item, entry: str) -> str:
        if self.code.endswith("pointers") and (bare := re.fullmatch(r"(\d+)(?::.)?", entry)):
            # puzz.link has no rule for it either, but a setter draws it for some other rule.
            raise no_rule([f"the number {bare[1]} with no arrow at {spell(slot.cell)}"], draft.frame.genre.name)
        ours, note = self.meanings.get(entry, (entry if self.keys else "", ""))
        if entry and not ours:
            raise no_rule([f"{note or quoted(entry)} at {spell(slot.cell)}"], draft.frame.genre.name)
        if note:
            draft.noted.setdefault(f"The entry {quoted(entry)} {note}", []).append(spell(slot.cell))
        return "" if ours == "." else ours

    def spelled(self, entries: list[str]) -> str:
        theirs = {ours: entry for entry, (ours, note) in self.meanings.items() if ours and not note}
        for entry in entries:
            if entry not in theirs and (note := self.meanings.get(entry, ("", ""))[1]):
                raise InputError(f"{unwritable(entry).cause} ({note})")
        return CODES[self.code].write([theirs.get(entry, entry) for entry in entries])

    def read(self, draft: Draft) -> None:
        slots = self.slots(draft.puzzle())
        for slot, run in groupby(zip(slots, self.take(draft, slots), strict=True), lambda pair: pair[0]):
            if value := "/".join([entry for _, entry in run if entry][::-1]) or self.meanings.get(".", [""])[0]:
                draft.items.append(replace(slot, value=value))

    def write(self, puzzle: Puzzle) -> str:
        entries = []
        for slot, run in groupby(self.slots(puzzle)):
            value, room = puzzle.by_place.get(slot.place, slot).value if self.keys else "", len(list(run))
            own = [value]
            if slot.direction and puzzle.key(slot).value == "list":
                own = [entry for entry in reversed(value.split("/")) if entry != "0"]
            if len(own) > room or (slot.direction and any(entry.isdigit() and int(entry) > 255 for entry in own)):
                raise unwritable(value)
            entries += own + [""] * (room - len(own))
        return self.spelled(entries)

    def says(self, puzzle: Puzzle) -> bool:
        return self.write(puzzle) != self.write(replace(puzzle, items=()))


class Rooms(Part):
    def slots(self, puzzle: Puzzle) -> list[Item]:
        return [Item("grid", (cell,)) for cell in sorted(region.cell for region in puzzle.items_of("regions"))]


class Holes(Part):
    """The board's holes, or with a key the cells that have its sign or no region."""

    def read(self, draft: Draft) -> None:
        slots = self.slots(draft.frame)
        found = {slot.cell: entry for slot, entry in zip(slots, self.take(draft, slots), strict=True) if entry}
        draft.holes.update(found)
        if not self.keys:
            draft.frame = replace(draft.frame, holes=frozenset(found))
        elif self.keys[0].place == "grid":
            draft.items += [Item("grid", (cell,), entry) for cell, entry in found.items()]

    def write(self, puzzle: Puzzle) -> str:
        return CODES["bits"].write(["1" * self._is_hole(puzzle, cell) for cell in _places(puzzle)])

    def says(self, puzzle: Puzzle) -> bool:
        return any(self._is_hole(puzzle, cell) for cell in _places(puzzle))

    def _is_hole(self, puzzle: Puzzle, cell: Cell) -> bool:
        if puzzle.box_of:
            return cell not in puzzle.box_of
        return cell in puzzle.grid if self.keys else cell in puzzle.holes


class Borders(Part):
    """They make the regions. A key of pairs takes those that part none, and `inner=.` lets them go."""

    def read(self, draft: Draft) -> None:
        for way in "ES":
            pairs = _pairs(draft.frame, way)
            entries = self.take(draft, [Item("", pair) for pair in pairs])
            draft.walls.update(pair for pair, entry in zip(pairs, entries, strict=True) if entry)

    def read_inner(self, draft: Draft) -> None:
        """Once the holes are known, since they may cut a region in two."""
        if self._marks or self.meanings.get("inner") == (".", ""):
            puzzle = draft.puzzle()
            inner = {pair for pair in draft.walls if _is_inner(puzzle, *pair)}
            draft.items += [Item(name, pair) for name in self._marks for pair in sorted(inner)]
            draft.walls -= inner

    def write(self, puzzle: Puzzle) -> str:
        region = puzzle.box_of.get
        marked = {(item.cell, item.cells[1]) for item in puzzle.items if item.key in self._marks}
        for cells in (item.cells for item in puzzle.items_of("regions") if marked):
            if len(puzzle.board.pieces(cells, marked)) > 1:
                raise InputError(f"puzz.link cannot say borders that cut the region of {spell(cells[0])} in two")
        runs = (["1" * (region(a) != region(b) or (a, b) in marked) for a, b in _pairs(puzzle, way)] for way in "ES")
        return "".join(map(self.spelled, runs))

    def needless(self, puzzle: Puzzle) -> list[Item]:
        """The marks that only repeat the outline of a region."""
        return [item for item in puzzle.items if item.key in self._marks and not _is_inner(puzzle, *item.cells)]

    @property
    def _marks(self) -> list[str]:
        return [key.name for key in self.keys if key.place == "pair"]


class Slash(Part):
    """Stands between two other parts, and holds nothing."""

    def read(self, draft: Draft) -> None:
        draft.cut("(/|$)")

    def write(self, puzzle: Puzzle) -> str:
        return "/"


class Marks(Part):
    """In or between cells. An entry counts to its key, or to the way that the key's mark points."""

    def choices(self, puzzle: Puzzle) -> list[list[Item]]:
        if self.keys[0].place == "cell":
            return [[Item(key.name, (cell,)) for key in self.keys] for cell in _places(puzzle)]
        if self.keys[0].place == "point":
            points = product(range(2, 2 * puzzle.rows + 1), range(2, 2 * puzzle.columns + 1))
            around = (sorted(product({y // 2, (y + 1) // 2}, {x // 2, (x + 1) // 2})) for y, x in points)
            return [[Item(key.name, tuple(cells)) for key in self.keys] for cells in around]
        return [
            [Item(key.name, cells) for key in self.keys for cells in [pair[::-1]] * key.pointed + [pair]]
            for pair in _pairs(puzzle, "E") + _pairs(puzzle, "S")
        ]

    def read(self, draft: Draft) -> None:
        choices = self.choices(draft.frame)
        entries = self.take(draft, [min(marks, key=lambda mark: mark.cells) for marks in choices])
        draft.items += [marks[int(entry) - 1] for marks, entry in zip(choices, entries, strict=True) if entry]

    def write(self, puzzle: Puzzle) -> str:
        found = (
            [n for n, mark in enumerate(marks, 1) if mark.place in puzzle.by_place] for marks in self.choices(puzzle)
        )
        return self.spelled([str(numbers[0]) if numbers else "" for numbers in found])


class Sums(Part):
    """The first row and column lie outside the link's grid. Their sums follow it, where they have a run."""

    def slots(self, puzzle: Puzzle) -> list[Item]:
        return [slot for slot in super().slots(puzzle) if min(slot.cell) > 1]

    def read(self, draft: Draft) -> None:
        slots, plain = self.slots(draft.frame), replace(self, meanings={})
        entries = {slot.cell: entry for slot, entry in zip(slots, plain.take(draft, slots), strict=True)}
        white = {cell for cell, entry in entries.items() if not entry}
        for cell in self._heads(draft.frame, white):
            entries[cell] = sum_entry(*draft.cut("([-0-9a-jA-Z])") * 2) if draft.started else "\\"
        for cell in sorted({*draft.frame.cells()} - white):
            # puzz.link hides a sum that has no run.
            sums = zip(entries.get(cell, "\\").split("\\"), "SE", strict=True)
            entry = "\\".join(total * (step(cell, way) in white) for total, way in sums)
            draft.items.append(Item("grid", (cell,), self.meanings.get(entry, [entry])[0]))

    def write(self, puzzle: Puzzle) -> str:
        white = {*puzzle.cells()} - {*puzzle.grid}
        if min(puzzle.rows, puzzle.columns) < 2 or any(min(cell) == 1 for cell in white):
            raise InputError("puzz.link needs sums and black cells only in the first row and column, and more of both")
        heads = ((puzzle.grid[cell].value, cell[0] > 1) for cell in self._heads(puzzle, white))
        return super().write(puzzle) + "".join(
            sum_token(text.split("\\")[i] if "\\" in text else "") for text, i in heads
        )

    def _heads(self, puzzle: Puzzle, white: set[Cell]) -> list[Cell]:
        return [cell for cell in puzzle.cells() if min(cell) == 1 and step(cell, "SE"[cell[0] > 1]) in white]


def _is_inner(puzzle: Puzzle, cell: Cell, other: Cell) -> bool:
    """Whether two cells lie in one region. With no regions, the whole grid is one."""
    region = puzzle.box_of
    return not region or (cell in region and region[cell] == region.get(other))


def _places(puzzle: Puzzle) -> list[Cell]:
    """A link has an entry for a hole too."""
    return sorted({*puzzle.cells(), *puzzle.holes})


def _pairs(puzzle: Puzzle, way: str) -> list[tuple[Cell, Cell]]:
    return [(cell, step(cell, way)) for cell in _places(puzzle) if puzzle.board.spans(step(cell, way))]
