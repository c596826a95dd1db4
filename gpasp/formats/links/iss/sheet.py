"""The grid of a text: its digits, boxes and regions, and its groups of extra cells, which we put below it."""

import re
from dataclasses import dataclass, field
from functools import cached_property
from math import isqrt

from gpasp.formats.links.iss.compact import name_of
from gpasp.formats.links.iss.tokens import Token
from gpasp.formats.links.table import no_rule
from gpasp.model.conditions import String
from gpasp.model.geometry import Cell, spell
from gpasp.model.places.conditions import block
from gpasp.text.errors import InputError, quoted

LARGEST, MOST_CELLS = 16, 1000
REGIONS, MISSING = "CC", ("DGC", "DGR", "DGB")
_CELL = re.compile(r"(?i)R([1-9a-g])C([1-9a-g])")


@dataclass
class Sheet:
    """`is_raw` lets digits repeat in the rows and columns. `groups` has the extra cells by the start of their names."""

    rows: int
    columns: int
    digits: range
    is_raw: bool = False
    no_boxes: bool = False
    stated_size: int | None = None
    jigsaw: list[String] = field(default_factory=list)
    groups: dict[str, String] = field(default_factory=dict)

    @property
    def cells(self) -> String:
        return block(1, 1, self.rows, self.columns)

    @property
    def lines(self) -> list[String]:
        """The rows, and then the columns."""
        rows = [block(row, 1, row, self.columns) for row in range(1, self.rows + 1)]
        return [*rows, *zip(*rows, strict=True)]

    @property
    def region_size(self) -> int:
        return self.stated_size or max(self.rows, self.columns)

    @property
    def is_latin(self) -> bool:
        """Whether it is one square whose lines and regions hold every digit."""
        return self.rows == self.columns == len(self.digits) == self.region_size and not (self.is_raw or self.groups)

    def box_shape(self, size: int) -> tuple[int, int] | None:
        shapes = ((small, size // small) for small in range(isqrt(size), 1, -1) if size % small == 0)
        turned = (shape for small, large in shapes for shape in ((small, large), (large, small)))
        return next(((tall, wide) for tall, wide in turned if not (self.rows % tall or self.columns % wide)), None)

    def blocks(self, size: int, first: int = 1, gap: int = 0) -> list[String]:
        """The boxes or, with a gap between them and round them, the windows of a Windoku."""
        if not (shape := self.box_shape(size)):
            return []
        (tall, wide), lasts = shape, (self.rows - gap - shape[0] + 1, self.columns - gap - shape[1] + 1)
        firsts = (
            (r, c) for r in range(first, lasts[0] + 1, tall + gap) for c in range(first, lasts[1] + 1, wide + gap)
        )
        return [block(top, left, top + tall - 1, left + wide - 1) for top, left in firsts]

    @cached_property
    def boxes(self) -> list[String]:
        return [] if self.no_boxes or self.is_raw else self.blocks(self.region_size)

    @cached_property
    def names(self) -> dict[Cell, str]:
        found = {cell: name_of(cell) for cell in self.cells}
        for prefix, cells in self.groups.items():
            found |= {cell: prefix + str(number) * (len(cells) > 1) for number, cell in enumerate(cells, 1)}
        return found

    @cached_property
    def _by_name(self) -> dict[str, Cell]:
        return {name: cell for cell, name in self.names.items()}

    def named(self, names: list[str]) -> String:
        spelled = [f"R{name[1].lower()}C{name[3].lower()}" if _CELL.fullmatch(name) else name for name in names]
        if others := [name for name in spelled if name not in self._by_name]:
            raise InputError(f"this puzzle has no cell {quoted(others[0])}")
        return tuple(map(self._by_name.__getitem__, spelled))

    def group_of(self, cell: Cell) -> String:
        return next((cells for cells in self.groups.values() if cell in cells), self.cells)

    def add_group(self, prefix: str, count: int, columns: int) -> None:
        """An empty row keeps its cells from lying beside those of another."""
        taken = [self.cells, *self.groups.values()]
        if prefix in self.groups:
            raise InputError(f"this puzzle has two groups of extra cells with the name {quoted(prefix)}")
        if sum(map(len, taken)) + count > MOST_CELLS or columns > LARGEST:
            raise InputError(f"too many extra cells: the limit is {MOST_CELLS:,} cells in all, and {LARGEST} in a row")
        self.groups[prefix] = tuple((taken[-1][-1][0] + 2 + at // columns, 1 + at % columns) for at in range(count))

    def remarks(self) -> list[str]:
        spans = (
            f"{name} at {spell(own[0])}" + f"..{spell(own[-1])}" * (len(own) > 1) for name, own in self.groups.items()
        )
        return [f"the extra cells stand below the grid: {', '.join(spans)}"] * bool(self.groups)


def sheet_of(tokens: list[Token]) -> Sheet:
    def stated(name: str) -> list[list[str]]:
        return [token.arguments for token in tokens if token.name == name]

    if several := [name for name in ("Shape", "Jigsaw", "RegionSize") if len({*map(tuple, stated(name))}) > 1]:
        raise no_rule([f"several different {name}" for name in several])
    sheet = _shaped("~".join(next(iter(stated("Shape")), ["9x9"])))
    sheet.no_boxes = bool(stated("NoBoxes"))
    for (size,) in stated("RegionSize"):
        if not 0 < int(size) <= len(sheet.digits):
            raise no_rule([f"regions of {int(size)} cells with {len(sheet.digits)} digits"])
        sheet.stated_size = int(size)
    for *_, labels in stated("Jigsaw")[:1]:
        sheet.jigsaw = _jigsaw(sheet, labels)
    if stated("ChaosConstruction"):
        sheet.add_group(REGIONS, len(sheet.cells), sheet.columns)
    if stated("Doppelganger"):
        for prefix, count in zip(MISSING, (sheet.rows, sheet.columns, len(sheet.boxes)), strict=True):
            sheet.add_group(prefix, count, sheet.columns) if count else None
    for prefix, _, size in ((*arguments, "", "")[:3] for arguments in stated("Var")):
        found = re.fullmatch(r"(?:([1-9]\d{0,8})x)?([1-9]\d{0,8})", size or "1")
        if not (found and re.fullmatch("[A-Z]+", prefix)):
            raise no_rule([f"a Var with the name {quoted(prefix)} and the size {quoted(size)}"])
        sheet.add_group(f"V{prefix}", int(found[1] or 1) * int(found[2]), int(found[2]) if found[1] else sheet.columns)
    return sheet


def _shaped(text: str) -> Sheet:
    if found := re.fullmatch(r"(\d\d?)x(\d\d?)(?:~(?:([01])-)?(\d\d?)?(?:~(Raw|Sudoku))?)?", text):
        rows, columns, is_raw = int(found[1]), int(found[2]), found[5] == "Raw"
        digits = range(int(found[3] or 1), int(found[4] or max(rows, columns)) + 1)
        if min(rows, columns, len(digits)) > 0 and (is_raw or len(digits) >= max(rows, columns)):
            if max(rows, columns, len(digits)) > LARGEST:
                raise InputError(f"the shape {quoted(text)} is too large: this format ends at {LARGEST}")
            return Sheet(rows, columns, digits, is_raw)
    raise no_rule([f"the shape {quoted(text)}"])


def _jigsaw(sheet: Sheet, labels: str) -> list[String]:
    """One label may stand for the cells that lie in no piece."""
    if len(labels) != len(sheet.cells):
        raise InputError(f"the Jigsaw has {len(labels)} labels, but the grid has {len(sheet.cells)} cells")
    found = [
        tuple(cell for cell, own in zip(sheet.cells, labels, strict=True) if own == one)
        for one in dict.fromkeys(labels)
    ]
    pieces = [cells for cells in found if max(sheet.rows, sheet.columns) <= len(cells) <= len(sheet.digits)]
    if len(found) > len(pieces) + 1 or any(len(cells) != sheet.region_size for cells in pieces):
        raise InputError(f"each piece of the Jigsaw needs {sheet.region_size} cells")
    return pieces if found[1:] else []
