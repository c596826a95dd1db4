"""What stands opposite what, and whether a puzzle looks the same after a half turn. Values do not count."""

from collections.abc import Hashable, Iterable
from functools import cache, cached_property

from gpasp.model.board import Board
from gpasp.model.geometry import DIRECTION_NAMES, DIRECTIONS, Cell
from gpasp.model.puzzle import UNMARKED, Item, Puzzle
from gpasp.model.terms import written
from gpasp.text.errors import InputError
from gpasp.text.shipped import SHIPPED

# Clues that are printed or left out together.
Group = tuple[Item, ...]
_IN_THE_GRID, _AT_A_SIDE = ("grid", "cell", "corner", "node"), ("side", "sides")


class Symmetry:
    """One that is `wanted` holds for all that is on the page, and None stands for the genre's habit.

    That holds only for what stands in cells or on corners, and makes do with a mirror if the board has no half turn.
    """

    def __init__(self, frame: Puzzle, wanted: bool | None) -> None:
        self._frame, self.is_whole = frame, bool(wanted)
        self._turned = _images(frame.board, True, True)
        mirrored = (_images(frame.board, *flip) for flip in ((True, False), (False, True)))
        is_habit = wanted is None and frame.genre.generate.symmetric
        self._images = (self._turned or next(filter(None, mirrored), {})) if wanted or is_habit else {}
        if wanted and not self._turned:
            advice = "" if frame.holes else "; try a row or a column more"
            raise InputError(f"it cannot be symmetric, since this board is another after a half turn{advice}")
        if wanted and frame.all_given:
            cause = "all its marks are given, so they stand where the solution puts them"
            raise InputError(f"it cannot be symmetric: {cause}; with all_given set to false, it can")

    def __bool__(self) -> bool:
        return bool(self._images)

    def without_habit(self) -> "Symmetry":
        return self if self.is_whole else Symmetry(self._frame, False)

    @cached_property
    def demands(self) -> str:
        """For the parts that choose a shape."""
        if not (self._images and self._turned):
            return ""
        facts = [*(("_turned", *pair) for pair in self._turned.items()), *[("_wholly", "turned")] * self.is_whole]
        presets = [("_preset", key.name) for key in self._frame.genre.keys_of("path") if key.default]
        return "".join(f"{written(fact)}.\n" for fact in (*facts, *presets)) + _rules()

    def opposite(self, cells: Iterable[Cell]) -> set[Cell]:
        return {self._images[cell] for cell in cells if cell in self._images}

    def groups(self, items: Iterable[Item]) -> list[Group]:
        """Each item with those that stand opposite."""
        found: dict[Hashable, Group] = {}
        spots = self._spots(items := list(items))
        for item in items:
            name = frozenset(spots[item]) if item in spots else item
            found[name] = (*found.get(name, ()), item)
        return list(found.values())

    def paired(self, items: Iterable[Item], others: Iterable[Item] = ()) -> list[Item]:
        """Those that have one of the items or of the others opposite, or need none."""
        spots = self._spots([*(items := list(items)), *others])
        taken = {own for own, _ in spots.values()}
        return [item for item in items if item not in spots or spots[item][1] in taken]

    def lone(self, items: Iterable[Item]) -> list[Item]:
        paired = set(self.paired(items := list(items)))
        return [item for item in items if item not in paired]

    def _binds(self, item: Item) -> bool:
        # The dots of an answer key are no part of the puzzle.
        if not self._images or item.key == UNMARKED or self._is_dot(item):
            return False
        return self.is_whole or (self._frame.key(item).place in _IN_THE_GRID and not self._frame.implies_absences(item))

    def _is_dot(self, item: Item) -> bool:
        return self._frame.genre.answer.scheme == "dots" and self._frame.key(item).empty

    def _spots(self, items: list[Item]) -> dict[Item, tuple[Hashable, Hashable]]:
        """Each one's own and the opposite one."""
        sides = {item.direction for item in items if self._binds(item) and self._frame.key(item).place in _AT_A_SIDE}
        return {item: self._spot(item, sides) for item in items if self._binds(item)}

    def _spot(self, item: Item, sides: set[str]) -> tuple[Hashable, Hashable]:
        frame, key = self._frame, self._frame.key(item)
        if not item.direction:
            cells = frame.board.corners[item.cell] if key.place in ("corner", "node") else item.cells
            kind = key.place if key.place in (*_IN_THE_GRID, "pair") else key.name
            return (kind, frozenset(cells)), (kind, frozenset(map(self._images.get, cells)))
        down, right = DIRECTIONS[item.direction]
        back, image = DIRECTION_NAMES[-down, -right], self._turn(item.cell)
        if key.place in _AT_A_SIDE and back not in sides:
            # With clues on one side only, each goes with that of the opposite line.
            own = (item.cell[bool(down)], image[bool(down)])
            return (item.key, own[0]), (item.key, own[1])
        return (item.cell, item.direction), (image, back)

    def _turn(self, place: Cell) -> Cell:
        return self._frame.rows + 1 - place[0], self._frame.columns + 1 - place[1]


@cache
def _rules() -> str:
    return (SHIPPED / "generate" / "symmetry.lp").read_text("utf-8")


def _images(board: Board, upturned: bool, reversed_: bool) -> dict[Cell, Cell]:
    """Empty unless the board stays the same."""
    images = {
        (row, column): (board.rows + 1 - row if upturned else row, board.columns + 1 - column if reversed_ else column)
        for row, column in board.cells
    }
    pairs = ((cell, other) for cell in images for other in board.neighbours(cell) if other in images)
    is_same = images.keys() == {*images.values()} and all(board.beside(images[a], images[b]) for a, b in pairs)
    return images if is_same else {}
