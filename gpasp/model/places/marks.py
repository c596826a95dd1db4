"""Places for a mark: a cell, a corner, a pair of cells, or any point between cells."""

from collections.abc import Iterator
from itertools import pairwise, product
from typing import Any

from gpasp.model.genre import Key
from gpasp.model.geometry import Cell, chains, spell, spell_path
from gpasp.model.places.base import Place
from gpasp.model.places.figures import checked_path
from gpasp.model.puzzle import Item, Puzzle
from gpasp.model.spelling import read_path
from gpasp.model.terms import Term, constant
from gpasp.text.errors import quoted
from gpasp.text.tree import Node


class Marks(Place):
    """In a cell. The other kinds differ in what they parse."""

    def entries(self, key: Key, node: Node) -> list[Node]:
        return node.items(key.name)

    def parse(self, key: Key, entry: Node, frame: Puzzle) -> Iterator[Item]:
        filled = frame.grid if key.empty else ()
        for cell in read_path(entry, key.name, frame, apart=True):
            if cell in filled:
                raise entry.error(f"{key.name}: {spell(cell)} is not an empty cell")
            yield Item(key.name, (cell,), line=entry.line)

    def read(self, key: Key, node: Node, frame: Puzzle) -> Iterator[Item]:
        seen = set()
        for item in super().read(key, node, frame):
            if key.empty and item in seen:
                raise Node(item.line or node.line, "").error(f"{key.name}: {item.at} is listed twice")
            seen.add(item)
            yield item

    def at(self, item: Item) -> Term:
        return item.cell

    def cells(self, key: Key, at: Term) -> tuple[Cell, ...]:
        return (at,)

    def identity(self, key: Key, item: Item, number: int) -> Term:
        return ("at", key.name, self.at(item)) if item.value else ("mark", constant(key.genre), self.at(item))

    def shape(self, key: Key, item: Item, number: int, is_clue: bool) -> Iterator[Term]:
        if not (is_clue or item.value):
            yield "marked", self.at(item), key.name


class Corner(Marks):
    def parse(self, key: Key, entry: Node, frame: Puzzle) -> Iterator[Item]:
        for corner in read_path(entry, key.name, frame, first=int(frame.board.has_square_cells), apart=True):
            if not frame.board.is_inner(corner):
                advice = "; a corner is named by the cell above and to the left of it" * frame.board.has_square_cells
                border = "the border of the grid" + " or of a hole" * bool(frame.holes)
                raise entry.error(f"{key.name}: the corner {spell(corner)} is on {border}{advice}")
            yield Item(key.name, (corner,), line=entry.line)

    def name(self, key: Key, item: Item) -> str:
        return f"{key.one} at corner {item.at}"


class Pair(Marks):
    entries = Place.entries

    def parse(self, key: Key, entry: Node, frame: Puzzle) -> Iterator[Item]:
        for pair in pairwise(checked_path(key, entry, frame)):
            yield Item(key.name, self.cells(key, pair), line=entry.line)

    def write(self, key: Key, items: list[Item], puzzle: Puzzle) -> Any:
        if key.steps and not any(item.value for item in items):
            return [spell_path(path) for path in chains(item.cells for item in items)]
        return super().write(key, items, puzzle)

    def at(self, item: Item) -> Term:
        return item.cells

    def cells(self, key: Key, at: Term) -> tuple[Cell, ...]:
        return tuple(at if key.pointed else sorted(at))


class Point(Marks):
    """The middle of one cell, of two or of four. Its term is the first and the last of them."""

    entries = Place.entries

    def parse(self, key: Key, entry: Node, frame: Puzzle) -> Iterator[Item]:
        if frame.tiling != "square":
            raise entry.error(f"{key.name}: points between cells need a square board")
        cells = tuple(sorted(read_path(entry, key.name, frame, apart=True)))
        (top, left), (bottom, right) = cells[0], cells[-1]
        if max(bottom - top, right - left) > 1 or cells != self.cells(key, (cells[0], cells[-1])):
            wanted = "one cell, two that share a side, or the four around a corner"
            raise entry.error(f"{key.name}: {quoted(spell_path(cells))} is not {wanted}")
        if len(cells) == 4 and key.diagonal == "false":
            raise entry.error(f"{key.name}: {quoted(spell_path(cells))} is a corner; write one cell, or two")
        yield Item(key.name, cells, line=entry.line)

    def at(self, item: Item) -> Term:
        return item.cell, item.cells[-1]

    def cells(self, key: Key, at: Term) -> tuple[Cell, ...]:
        (top, left), (bottom, right) = at
        return tuple(product(range(top, bottom + 1), range(left, right + 1)))
