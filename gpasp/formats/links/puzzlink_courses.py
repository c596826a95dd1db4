"""The parts of a puzz.link link that lay out a course for lines, and are more than one plain run of entries."""

from gpasp.formats.links.puzzlink_codes import CODES, ORDERS, Code
from gpasp.formats.links.puzzlink_parts import Draft, Part
from gpasp.formats.links.table import no_rule
from gpasp.model.geometry import Cell, spell
from gpasp.model.puzzle import Item, Puzzle
from gpasp.text.errors import InputError


class Gaps(Part):
    """The empty cells after the last entry are left out."""

    def take(self, draft: Draft, slots: list[Item]) -> list[str]:
        entries, draft.data = CODES[self.code].take(draft.data, len(slots))
        # A row of 36 empty cells would have been written.
        if entries and len(slots) - len(entries) >= 36:
            raise InputError("this link is cut short: it ends before the grid does")
        entries += [""] * (len(slots) - len(entries))
        return [self._meant(draft, slot, entry) for slot, entry in zip(slots, entries, strict=True)]


class Gates(Part):
    """Black cells and gates, then the numbers of the black cells, and after a slash the cell of the start."""

    def read(self, draft: Draft) -> None:
        cells = draft.frame.cells()
        grid = _taken(draft, CODES[self.code], cells)
        grid |= _taken(draft, ORDERS, [cell for cell, entry in grid.items() if entry == "x"])
        if (start := int(draft.cut(r"/(\d{1,6})"))) >= len(cells):
            raise InputError("this link is damaged: its start lies outside the grid")
        if cells[start] in grid:
            raise no_rule([f"a start on a gate or a black cell, at {spell(cells[start])}"], draft.frame.genre.name)
        draft.items += [Item("grid", (cell,), entry) for cell, entry in sorted((grid | {cells[start]: "o"}).items())]

    def write(self, puzzle: Puzzle) -> str:
        entries = _entries(puzzle)
        if "o" not in entries:
            raise InputError("puzz.link cannot say a puzzle with no start")
        shape = ["x" if entry[:1].isdigit() else entry.replace("o", "") for entry in entries]
        orders = [entry.replace("x", "") for entry, own in zip(entries, shape, strict=True) if own == "x"]
        return f"{CODES[self.code].write(shape)}{ORDERS.write(orders)}/{entries.index('o')}"


class Golf(Part):
    """Water, and then balls and holes."""

    def read(self, draft: Draft) -> None:
        water = _taken(draft, CODES["bits"], draft.frame.cells())
        grid = _taken(draft, CODES[self.code], draft.frame.cells())
        # On puzz.link, a hole takes the place of water.
        if wet := sorted(cell for cell in water if grid.get(cell, "h") != "h"):
            raise no_rule([f"a ball in the water at {spell(wet[0])}"], draft.frame.genre.name)
        draft.items += [Item("grid", (cell,), own) for cell, own in sorted((dict.fromkeys(water, "w") | grid).items())]

    def write(self, puzzle: Puzzle) -> str:
        entries = _entries(puzzle)
        water = CODES["bits"].write(["1" * (entry == "w") for entry in entries])
        return water + CODES[self.code].write([entry.replace("w", "") for entry in entries])


def _taken(draft: Draft, code: Code, cells: list[Cell]) -> dict[Cell, str]:
    entries, draft.data = code.take(draft.data, len(cells))
    if len(entries) < len(cells):
        raise InputError("this link is cut short: it ends before the grid does")
    return {cell: entry for cell, entry in zip(cells, entries, strict=True) if entry}


def _entries(puzzle: Puzzle) -> list[str]:
    return [puzzle.grid[cell].value if cell in puzzle.grid else "" for cell in puzzle.cells()]
