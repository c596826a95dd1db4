"""The parts of a puzz.link link that give cells a colour, or leave them out of the regions."""

from dataclasses import replace

from gpasp.formats.links.puzzlink_parts import Draft, Part
from gpasp.model.puzzle import Item, Puzzle

_BARE_HOLE = "x"


class Cells(Part):
    """A bit for each cell, which says whether it has the key's mark."""

    def slots(self, puzzle: Puzzle) -> list[Item]:
        return [Item(self.keys[0].name, (cell,)) for cell in puzzle.cells()]

    def read(self, draft: Draft) -> None:
        slots = self.slots(draft.frame)
        draft.items += [slot for slot, entry in zip(slots, self.take(draft, slots), strict=True) if entry]

    def write(self, puzzle: Puzzle) -> str:
        return self.spelled(["1" * (slot.place in puzzle.by_place) for slot in self.slots(puzzle)])


class AmongHoles(Part):
    """Entries of the grid. Any but a number also says that its cell lies in no region."""

    def read(self, draft: Draft) -> None:
        slots = self.slots(draft.frame)
        found = [
            replace(slot, value=entry) for slot, entry in zip(slots, self.take(draft, slots), strict=True) if entry
        ]
        draft.holes.update(item.cell for item in found if not item.value.isdigit())
        draft.items += [item for item in found if item.value != _BARE_HOLE]

    def write(self, puzzle: Puzzle) -> str:
        holes = {cell: _BARE_HOLE for cell in puzzle.cells() if cell not in puzzle.box_of}
        entries = holes | {cell: item.value for cell, item in puzzle.grid.items()}
        return self.spelled([entries.get(cell, "") for cell in puzzle.cells()])
