"""Entries on any corner of the cells, those on the border too. They are typed as a table."""

from collections.abc import Iterator

from gpasp.model.genre import Key
from gpasp.model.geometry import spell
from gpasp.model.places.base import entry_at, layout_of
from gpasp.model.places.marks import Corner
from gpasp.model.puzzle import Item, Puzzle
from gpasp.text.errors import InputError, quoted
from gpasp.text.rows import read_table
from gpasp.text.tree import Block, Node


class Nodes(Corner):
    """The table has a row and a column more than the grid, and starts at the corner r0c0."""

    def read(self, key: Key, node: Node, frame: Puzzle) -> Iterator[Item]:
        if frame.tiling != "square":
            raise node.error(f"{key.name}: a table of corners needs a square board")
        table = read_table(node, layout_of(key, frame))
        if (len(table), len(table[0].entries)) != (frame.rows + 1, frame.columns + 1):
            found = f"{len(table)} rows of {len(table[0].entries)} entries"
            wanted = f"a {frame.rows}x{frame.columns} grid has {frame.rows + 1} rows of {frame.columns + 1} corners"
            raise node.error(f"{key.name} has {found}, but {wanted}")
        for row, (line, entries) in enumerate(table):
            for column, text in enumerate(entries):
                for item in entry_at(key, Item(key.name, ((row, column),), line=line), text, frame):
                    if item.cell not in frame.board.corners:
                        cause = f"{spell(item.cell)} is the corner of no cell, so its entry must be ."
                        raise InputError(f"{key.name}: {cause} and not {quoted(text)}", line=line)
                    yield item

    def write(self, key: Key, items: list[Item], puzzle: Puzzle) -> Block:
        entries, columns = {item.cell: item.value for item in items}, range(puzzle.columns + 1)
        width = max(map(len, entries.values()), default=1)
        rows = (" ".join(entries.get((r, c), ".").ljust(width) for c in columns) for r in range(puzzle.rows + 1))
        return Block("\n".join(row.rstrip() for row in rows))

    def size(self, key: Key, node: Node, bare: Puzzle) -> tuple[int, int]:
        """Of the grid that has these corners."""
        table = read_table(node, layout_of(key, bare))
        return len(table) - 1, len(table[0].entries) - 1
