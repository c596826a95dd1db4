"""A validated puzzle. Every later step trusts it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import accumulate, pairwise

from gpasp.model.board import Board
from gpasp.model.conditions import Condition
from gpasp.model.genre import Genre, Key, Numbers, PlaceName
from gpasp.model.geometry import SIDE_NAMES, SIDES, Cell, spell, spell_path
from gpasp.text.tree import Node

UNMARKED = "unmarked"


@dataclass(frozen=True)
class Item:
    """One thing on the page: a key's value, in the clean spelling, at a place.

    An outside clue has the first cell that it looks at and its direction; a corner is the cell above and to the left
    of it; areas, steps and undirected pairs are in reading order; `lengths` cuts a figure's cells into its strings.
    The absence of a mark has the key `unmarked`, and its variant as value.
    """

    key: str
    cells: tuple[Cell, ...]
    value: str = ""
    direction: str = ""
    line: int | None = field(default=None, compare=False)
    lengths: tuple[int, ...] = ()
    condition: Condition | None = None
    # What its cells spell, where each stands for a letter.
    word: str = field(default="", compare=False)

    @property
    def cell(self) -> Cell:
        return self.cells[0]

    @property
    def strings(self) -> list[tuple[Cell, ...]]:
        cuts = [0, *accumulate(self.lengths or [len(self.cells)])]
        return [self.cells[start:end] for start, end in pairwise(cuts)]

    @property
    def at(self) -> str | int:
        if self.word:
            return self.word
        if side := SIDE_NAMES.get(self.direction):
            number = self.cell[self.direction in "NS"]
            return number if self.key in SIDES else f"{side} {number}"
        return f"{spell(self.cell)} {self.direction}" if self.direction else ", ".join(map(spell_path, self.strings))

    @property
    def place(self) -> tuple[str, tuple[Cell, ...], str]:
        """No two clues can share one."""
        return self.key, self.cells, repr(self.condition) if self.condition else self.direction


@dataclass(frozen=True)
class AnswerLine:
    kind: str  # "row" or "column"
    number: int

    def __str__(self) -> str:
        return f"{self.kind} {self.number}"


@dataclass(frozen=True)
class Expectation:
    count: int | None = None
    answer: str | None = None
    line: int | None = field(default=None, compare=False)


@dataclass(frozen=True)
class Round:
    """The header of a file that holds a competition round."""

    title: str | None = None
    date: str | None = None
    minutes: str | None = None
    authors: tuple[str, ...] = ()
    # The texts that its puzzles may name under `rules`.
    rules: dict[str, Node] = field(default_factory=dict, hash=False)


@dataclass(frozen=True)
class Puzzle:
    """`settings` are the values of the keys that speak of the whole grid. `optional_marks` are not all given."""

    genre: Genre = field(repr=False)
    rows: int
    columns: int
    items: tuple[Item, ...] = field(default=(), repr=False)
    settings: Mapping[str, str] = field(default_factory=dict)
    all_given: tuple[str, ...] = ()
    optional_marks: tuple[str, ...] = ()
    answer_lines: tuple[AnswerLine, ...] = ()
    expect: Expectation = Expectation()
    id: str | None = None
    title: str | None = None
    author: str | None = None
    source: str | None = None
    points: int | float | None = None
    file: str | None = field(default=None, compare=False)
    line: int | None = field(default=None, compare=False)
    # Sentences of a link that may state a rule which gpasp has not read. While one stands, no verdict is certain.
    unread: tuple[str, ...] = ()
    # Remarks on how a link or foreign file was read, each with its file and line.
    warnings: tuple[str, ...] = field(default=(), compare=False)
    # The name of the board, and the places that are no part of it, among them those that lie in none of the grids.
    tiling: str = "square"
    holes: frozenset[Cell] = field(default=frozenset(), repr=False)
    # The top left cell and the side of each grid, where there are several.
    grids: tuple[Cell, ...] = ()
    grid_side: int = 0

    @cached_property
    def board(self) -> Board:
        return Board(self.tiling, self.rows, self.columns, self.holes)

    @property
    def side(self) -> int:
        """Of each Latin square."""
        return self.grid_side or self.rows

    @property
    def uncovered(self) -> set[Cell]:
        """The places that lie in none of several grids."""
        covered = {cell for first in self.grids for cell in _block(first, self.side, self.side)}
        return {*_block((1, 1), self.rows, self.columns)} - covered if self.grids else set()

    @property
    def symbols(self) -> tuple[str, ...]:
        """What each line of a Latin square holds, where that is not the digits 1 to n."""
        stated = {key.value: self.settings.get(key.name, "") for key in self.genre.keys_of("whole")}
        return tuple(stated.get("digit_letters") or filter(None, stated.get("digits", "").split("/")))

    @cached_property
    def houses(self) -> dict[str, list[Cell]]:
        """The cells of each row, column and box or region of a Latin square, by its name for people."""
        found, side = dict[str, list[Cell]](), self.side
        for top, left in self.grids or [(1, 1)]:
            within = f" of the grid from {spell((top, left))}" * bool(self.grids)
            found |= {f"row {row}{within}": _block((row, left), 1, side) for row in range(top, top + side)}
            found |= {f"column {at}{within}": _block((top, at), side, 1) for at in range(left, left + side)}
        found |= {f"the box from {spell(cells[0])}": cells for cells in self.boxes}
        found |= {f"the region of {spell(item.cell)}": list(item.cells) for item in self.items_of("regions")}
        return {name: [cell for cell in cells if cell not in self.holes] for name, cells in found.items()}

    @property
    def boxes(self) -> list[list[Cell]]:
        """The places of each box, holes too. Where grids overlap, boxes may as well."""
        if not (box := self.box):
            return []
        steps = [(down, right) for down in range(0, self.side, box[0]) for right in range(0, self.side, box[1])]
        firsts = {(top + down, left + right) for top, left in self.grids or [(1, 1)] for down, right in steps}
        return [_block(first, *box) for first in sorted(firsts)]

    @property
    def leaves_blanks(self) -> bool:
        return bool(self.symbols) and any(len(cells) > len(self.symbols) for cells in self.houses.values())

    @property
    def letters(self) -> str:
        return self.settings.get("letters", "")

    @property
    def box(self) -> tuple[int, int] | None:
        tall, _, wide = self.settings.get("box", "").partition("x")
        return (int(tall), int(wide)) if wide else None

    @property
    def flags(self) -> dict[str, bool]:
        return {key.name: self.settings.get(key.name) == "true" for key in self.genre.keys_with("flag")}

    def cells(self) -> list[Cell]:
        return list(self.board.cells)

    def contains(self, cell: Cell) -> bool:
        return cell in self.board

    def line_cells(self, line: AnswerLine) -> list[Cell]:
        """With its holes."""
        if line.kind == "row":
            return [(line.number, column) for column in range(1, self.columns + 1)]
        return [(row, line.number) for row in range(1, self.rows + 1)]

    def key(self, item: Item) -> Key:
        return self.genre.keys[item.key]

    def items_of(self, *places: PlaceName) -> list[Item]:
        return [item for item in self.items if self.key(item).place in places]

    @cached_property
    def grid(self) -> dict[Cell, Item]:
        return {item.cell: item for item in self.items_of("grid")}

    @cached_property
    def givens_by_look(self) -> dict[Cell, tuple[Item, str]]:
        """The marks in cells that look like a solution's value, with that value. People's own may mean anything."""
        values = {str(look): value for value, look in self.genre.draw.values.items()}
        looks = {item: str(self.key(item).draw) for item in self.items_of("cell") if not self.key(item).is_own}
        return {item.cell: (item, values[look]) for item, look in looks.items() if look in values}

    @cached_property
    def given_borders(self) -> set[tuple[Cell, ...]]:
        """The pairs between which the page shows a border of the solution."""
        pairs = self.items_of("pair") if self.genre.divides else ()
        return {item.cells for item in pairs if self.key(item).is_border and not self.key(item).is_own}

    @cached_property
    def by_place(self) -> dict[tuple[str, tuple[Cell, ...], str], Item]:
        return {item.place: item for item in self.items}

    @cached_property
    def box_of(self) -> dict[Cell, int]:
        """The number of each cell's box or region; empty when the genre has none."""
        areas = self.boxes or [list(region.cells) for region in self.items_of("regions")]
        return {cell: number for number, cells in enumerate(areas, 1) for cell in cells if cell not in self.holes}

    def numbers(self, key: Key) -> Numbers:
        """What a modifier does to the numbers of this key."""
        if not (self.genre.numbers.modified and has_numbers(key)):
            return Numbers()
        named = (self.settings.get(own.name) for own in self.genre.keys_with("keys"))
        return self.genre.numbers if all(key.name in names.split("/") for names in named if names) else Numbers()

    def is_clue(self, item: Item) -> bool:
        """Whether the item could be dropped. The rest is the puzzle's shape."""
        key = self.key(item)
        if item.value in key.signs:
            return key.signs[item.value].clue
        return key.clue and not (_is_cage(key) and not item.value)

    def implies_absences(self, item: Item) -> bool:
        """Whether the item is a mark, or the absence of one, in a variant whose marks are all given."""
        if item.key == UNMARKED:
            return True
        key = self.key(item)
        is_bare = not item.value and (key.place in ("pair", "corner") or key.steps)
        return key.genre in self.all_given and (is_bare or key.all_given)

    def stranded(self) -> list[Item]:
        """The pairs that should lead from one area into another, and do not."""

        def areas(pair: Item, name: str) -> int:
            within = ({*pair.cells} & {*item.cells} for item in self.items if item.key == name)
            return len({min(cells) for cells in within if len(cells) == 1})

        return [item for item in self.items if (name := self.key(item).between) and areas(item, name) < 2]

    def in_order(self) -> "Puzzle":
        """With its items sorted, since their order steers the solver."""
        return replace(self, items=tuple(sorted(self.items, key=lambda item: (item.place, item.value))))

    def erased(self, item: Item) -> Item | None:
        """What an erased clue leaves behind, such as `?` or an empty cage."""
        key = self.key(item)
        if staying := [text for text, sign in key.signs.items() if sign.stays and text in item.value]:
            return replace(item, value=staying[0])
        if key.keeps_way:
            return replace(item, value=item.value[-1].lower())
        return replace(item, value=key.dropped or "") if key.dropped or _is_cage(key) else None

    def changed(self, erase: Iterable[Item] = (), add: Iterable[Item] = ()) -> "Puzzle":
        """The puzzle with clues erased and added. An added clue replaces the shape that stood in its place."""
        erased, added = set(erase), list(add)
        covered = {item.place for item in added if item.value}
        kept = (self.erased(item) if item in erased else item for item in self.items if item.place not in covered)
        return replace(self, items=(*filter(None, kept), *added))


def has_numbers(key: Key) -> bool:
    """Whether the key's clues are numbers, or hold some."""
    kinds = {key.value, key.of if key.value == "list" else None, *(part.value for part in key.parts.values())}
    return key.clue and bool(kinds & {"number", "digit", "product"})


def _block(first: Cell, rows: int, columns: int) -> list[Cell]:
    return [(first[0] + down, first[1] + right) for down in range(rows) for right in range(columns)]


def _is_cage(key: Key) -> bool:
    return key.place in ("area", "word") and bool(key.value)
