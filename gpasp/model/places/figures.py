"""Places of many cells, which the rules know by number: paths, areas, and figures of several strings of cells."""

from collections.abc import Iterator
from itertools import chain, pairwise
from typing import Any

from gpasp.model.genre import Key, scaled
from gpasp.model.geometry import Cell, spell, spell_path
from gpasp.model.places.base import Place
from gpasp.model.puzzle import Item, Puzzle
from gpasp.model.spelling import listed_paths, read_path
from gpasp.model.terms import Term
from gpasp.text.errors import InputError, quoted
from gpasp.text.tree import Node


class Numbered(Place):
    def identity(self, key: Key, item: Item, number: int) -> Term:
        return key.place, key.name, number


class Path(Numbered):
    def parse(self, key: Key, entry: Node, frame: Puzzle) -> Iterator[Item]:
        yield Item(key.name, checked_path(key, entry, frame), line=entry.line)

    def read(self, key: Key, node: Node, frame: Puzzle) -> Iterator[Item]:
        items = super().read(key, node, frame)
        return _apart(key, items, key.noun or "path") if key.disjoint else items

    def shape(self, key: Key, item: Item, number: int, is_clue: bool) -> Iterator[Term]:
        return (("on_path", self.identity(key, item, number), *step) for step in enumerate(item.cells, 1))


class Area(Numbered):
    def parse(self, key: Key, entry: Node, frame: Puzzle) -> Iterator[Item]:
        cells = sorted(read_path(entry, key.name, frame, apart=True))
        length, fault = key.length and scaled(key.length, frame.rows), None
        if twice := [a for a, b in pairwise(cells) if a == b]:
            fault = f"has {spell(twice[0])} twice"
        elif length and len(cells) != length:
            fault = f"has {len(cells)} cells, but needs {length}"
        elif len(cells) < key.shortest:
            fault = f"has {len(cells)} cells, but needs at least {key.shortest}"
        elif len(cells) == 1 and not (key.value or key.shortest):
            fault = "has only one cell; separate the cells of one area by blanks, and areas by commas"
        elif key.connected and len(frame.board.pieces(cells)) > 1:
            fault = "falls apart"
        if fault:
            raise entry.error(f"{key.name}: {quoted(spell_path(cells))} {fault}")
        yield Item(key.name, tuple(cells), line=entry.line)

    def read(self, key: Key, node: Node, frame: Puzzle) -> Iterator[Item]:
        items = super().read(key, node, frame)
        return items if key.overlap else _apart(key, items, key.noun or "area")

    def shape(self, key: Key, item: Item, number: int, is_clue: bool) -> Iterator[Term]:
        return (("in_area", self.identity(key, item, number), cell) for cell in item.cells)


class Figure(Numbered):
    """Strings of equal length or, if it is `headed`, a head and the paths that leave it."""

    def entries(self, key: Key, node: Node) -> list[Node]:
        if not key.headed:
            return node.items(key.name)
        mappings = [node] if node.is_mapping else node.items(key.name)
        pairs = (pair for mapping in mappings for pair in mapping.pairs(key.name))
        return [Node(head.line, [head, *listed_paths(paths, key.name)]) for head, paths in pairs]

    def parse(self, key: Key, entry: Node, frame: Puzzle) -> Iterator[Item]:
        first, *others = [
            read_path(part, key.name, frame, apart=not key.headed) for part in listed_paths(entry, key.name)
        ] or [()]
        fault = None if others else "needs at least one more string of cells"
        for cells in others:
            if key.headed and (cells[0] not in first or len(cells) < 2):
                fault = f"has the path {quoted(spell_path(cells))}, which must start in one of its cells and lead on"
            elif not key.headed and len(cells) != len(first):
                fault = f"is not as long as {quoted(spell_path(cells))}"
        if not key.repeats and (twice := [cells for cells in (first, *others) if len({*cells}) < len(cells)]):
            first, fault = twice[0], "has a cell twice"
        if fault:
            raise entry.error(f"{key.name}: {quoted(spell_path(first))} {fault}")
        strings = [sorted(first) if key.headed else first, *others]
        yield Item(key.name, tuple(chain(*strings)), line=entry.line, lengths=tuple(map(len, strings)))

    def write(self, key: Key, items: list[Item], puzzle: Puzzle) -> Any:
        figures = sorted([spell_path(cells) for cells in item.strings] for item in items)
        if not key.headed:
            return figures
        return {head: [path for other, *paths in figures if other == head for path in paths] for head, *_ in figures}

    def shape(self, key: Key, item: Item, number: int, is_clue: bool) -> Iterator[Term]:
        for string, cells in enumerate(item.strings, 1):
            yield from (("in_figure", self.identity(key, item, number), string, *step) for step in enumerate(cells, 1))


def _apart(key: Key, items: Iterator[Item], noun: str) -> Iterator[Item]:
    lines: dict[Cell, int | None] = {}
    for item in items:
        for cell in item.cells:
            if cell in lines:
                cause = f"{spell(cell)} also lies in the {noun} at line {lines[cell]}"
                raise InputError(f"{key.name}: {cause}; they may not overlap", line=item.line)
        lines |= dict.fromkeys(item.cells, item.line)
        yield item


def checked_path(key: Key, entry: Node, frame: Puzzle) -> tuple[Cell, ...]:
    path = read_path(entry, key.name, frame)
    if fault := _fault(key, path, frame):
        raise entry.error(f"{key.name}: {quoted(spell_path(path))} {fault}")
    return path


def _fault(key: Key, path: tuple[Cell, ...], frame: Puzzle) -> str | None:
    steps = list(pairwise(path))
    length = 2 if key.place == "pair" else key.length and scaled(key.length, frame.rows)
    if not steps:
        return "has only one cell; separate the cells of one path by blanks, and paths by commas"
    if length and len(path) != length:
        return f"has {len(path)} cells, but needs {length}"
    if len(path) < key.shortest:
        return f"has {len(path)} cells, but needs at least {key.shortest}"
    if key.distinct and len(set(path)) < len(path):
        return "visits a cell twice"
    if key.straight and not any(
        {frame.board.heading(*pair) for pair in steps} == {way} for way in frame.board.directions
    ):
        return "is not a straight line"
    if key.within_box and len(set(map(frame.box_of.get, path))) > 1:
        return "leaves its box"
    slants = [not frame.board.beside(*pair) for pair in steps]
    if key.diagonal == "only" and not all(slants):
        return "joins cells that share a side, but they may share only a corner"
    if frame.settings.get(key.diagonal, key.diagonal) == "false" and any(slants):
        return "joins cells that do not share a side" + f" while {key.diagonal} is false" * (key.diagonal != "false")
    if key.on and (key.on, tuple(sorted(path)), "") not in frame.by_place:
        return f"is not a step of any line in {key.on}"
    return None
