"""What a click, a drag or a typed value does to a draft's items. The reader judges the outcome."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from gpasp.apps.editor import messages
from gpasp.model.genre import Key
from gpasp.model.geometry import Cell, steps
from gpasp.model.puzzle import Item, Puzzle
from gpasp.model.values import HIDDEN, read_value
from gpasp.text.errors import InputError

Items = list[Item]
_DRAWN = ("path", "area", "figure", "regions")


@dataclass(frozen=True)
class Spot:
    """A place of one key in a draft. For what is drawn over many cells, any one of them stands for it."""

    draft: Puzzle
    key: Key
    cells: tuple[Cell, ...]
    direction: str = ""

    @property
    def found(self) -> Item | None:
        own = (item for item in self.draft.items[::-1] if item.key == self.key.name)
        if self.key.place in _DRAWN and not self.cells[1:]:
            return next((item for item in own if self.cells[0] in item.cells), None)
        return next((item for item in own if ({*item.cells}, item.direction) == ({*self.cells}, self.direction)), None)

    @property
    def others(self) -> Items:
        found = self.found
        return [item for item in self.draft.items if item is not found]

    def typed(self, text: str) -> Items:
        item = self.found or Item(self.key.name, self.cells, direction=self.direction)
        if self.key.place == "path" and not item.cells[1:]:
            raise InputError("draw the line first, then type its value")
        value = "" if self.key.place == "area" and text == HIDDEN else read_value(text, self.key, self.draft)
        return [*self.others, replace(item, value=value)]

    def toggled(self) -> Items:
        """Each sign or way round in turn, and then nothing. A variant has one mark in a place."""
        key, found = self.key, self.found
        states = [Item(key.name, self.cells, sign, self.direction) for sign in key.signs or [""]]
        states += [Item(key.name, self.cells[::-1])] * key.pointed
        rivals = {own.name for own in self.draft.genre.keys_of(key.place) if own.genre == key.genre and not own.value}
        kept = [item for item in self.others if item.key not in rivals or item.place[1:] != states[0].place[1:]]
        return kept + states[states.index(found) + 1 if found in states else 0 :][:1]

    def erased(self, gently: bool) -> Items:
        """Gently, a cage loses its value first."""
        key, found = self.key, self.found
        if gently and found and found.value and key.place == "area":
            return self.typed(HIDDEN)
        if key.steps:
            return self._without_steps({item.cells for item in self.draft.items if self.cells[0] in item.cells})
        if found and key.place == "regions" and not key.holes:
            # Every cell needs a region, so this one joins a neighbour.
            around = {other for cell in found.cells for other in self.draft.board.neighbours(cell)}
            near = (item for item in self.others if item.key == key.name and around & {*item.cells})
            return replace(self, cells=(*next(near, found).cells, *found.cells)).drawn([], None)
        return self.others

    def drawn(self, more: list[tuple[Cell, ...]], onto: Cell | None) -> Items:
        """A stroke. `more` are a figure's further strings, and `onto` is a cell of what it extends."""
        key, cells = self.key, self.cells
        old = replace(self, cells=(onto,)).found if onto and not key.steps else None
        rest = [item for item in self.draft.items if item is not old]
        if key.steps:
            own = {item.cells for item in rest if item.key == key.name}
            if own >= (stroke := set(steps(cells))):
                return self._without_steps(stroke)
            return [*rest, *(Item(key.name, step) for step in sorted(stroke - own))]
        if key.place == "figure":
            strings = [*(old.strings if old else ()), cells, *more]
            return [*rest, Item(key.name, sum(strings, ()), lengths=tuple(map(len, strings)))]
        if key.place == "path":
            start = old.cells if old else ()
            return [*rest, Item(key.name, start + cells[start[-1:] == cells[:1] :], old.value if old else "")]
        taken = {*cells, *(old.cells if old else ())}
        kept = [left for item in rest for left in (self._less(item, taken) if item.key == key.name else [item])]
        return [*kept, Item(key.name, tuple(sorted(taken)), old.value if old else "")]

    def _less(self, area: Item, taken: set[Cell]) -> Items:
        """What is left of an area once another has taken some cells. Its value was for all of them."""
        if self.key.overlap or not taken & {*area.cells}:
            return [area]
        left = self.draft.board.pieces({*area.cells} - taken)
        return [replace(area, cells=tuple(cells), value="") for cells in left]

    def _without_steps(self, gone: set[tuple[Cell, ...]]) -> Items:
        """The marks on a step go with it."""
        keys = {self.key.name, *(key.name for key in self.draft.genre.keys.values() if key.on == self.key.name)}
        return [item for item in self.draft.items if item.key not in keys or item.cells not in gone]


def cells_of(cells: Iterable[Cell]) -> tuple[Cell, ...]:
    """JSON has lists."""
    return tuple((int(row), int(column)) for row, column in cells)


def sent(item: Item) -> messages.Item:
    return {
        "key": item.key,
        "cells": item.cells,
        "value": repr(item.condition) if item.condition else item.value,
        "direction": item.direction,
        "lengths": item.lengths,
    }


def received(item: messages.Item, draft: Puzzle) -> Item:
    for own in (own for own in draft.items if own.condition and repr(own.condition) == item["value"]):
        return own
    return Item(item["key"], cells_of(item["cells"]), item["value"], item["direction"], None, (*item["lengths"],))
