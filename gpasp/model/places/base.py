"""What all kinds of place have in common."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from gpasp.model.genre import Key
from gpasp.model.puzzle import Item, Puzzle
from gpasp.model.spelling import check_length, listed_paths
from gpasp.model.terms import Term
from gpasp.model.values import HIDDEN, VALUES, read_value
from gpasp.text.errors import InputError, counted, quoted
from gpasp.text.rows import Layout
from gpasp.text.tree import Node, normalised

EMPTY = frozenset(("", ".", "-", "_", "·", "–", "—"))


class Place:
    """Unless a kind says otherwise, a key lists its places, or maps each to its value."""

    def parse(self, key: Key, entry: Node, frame: Puzzle) -> Iterator[Item]:
        """The places that one entry names."""
        raise NotImplementedError

    def identity(self, key: Key, item: Item, number: int) -> Term:
        """The clue's Id in the rules. `number` counts the key's items."""
        raise NotImplementedError

    def shape(self, key: Key, item: Item, number: int, is_clue: bool) -> Iterator[Term]:
        """The facts that stay when a clue is dropped."""
        return iter(())

    def name(self, key: Key, item: Item) -> str:
        """Such as `top clue of column 3`."""
        return f"{key.one} at {item.at}"

    def entries(self, key: Key, node: Node) -> list[Node]:
        return listed_paths(node, key.name)

    def read(self, key: Key, node: Node, frame: Puzzle) -> Iterator[Item]:
        first_lines: dict[object, int | None] = {}
        total = 0
        for entry, value in self._valued(key, node):
            for item in self.parse(key, entry, frame):
                total += len(item.cells) - key.steps
                check_length(total, entry, key.name)
                if value and item.place in first_lines:
                    repeated = f"{item.at} is repeated; it first stands at line {first_lines[item.place]}"
                    raise entry.error(f"{key.name}: {repeated}")
                first_lines[item.place] = item.line
                yield from self._with_value(key, item, value, frame) if value else [item]

    def write(self, key: Key, items: list[Item], puzzle: Puzzle) -> Any:
        ordered = sorted(items, key=lambda item: item.place)
        if not key.value or (key.bare and not any(item.value for item in items)):
            return [str(item.at) for item in ordered]
        return {item.at: int(item.value) if item.value.isdigit() else item.value or HIDDEN for item in ordered}

    def _valued(self, key: Key, node: Node) -> list[tuple[Node, Node | None]]:
        listed = [node] if node.is_mapping or not isinstance(node.value, list) else node.value
        found: list[tuple[Node, Node | None]]
        if key.value and (not key.bare or any(entry.is_mapping for entry in listed)):
            found = [pair for mapping in listed for pair in mapping.pairs(key.name)]
        else:
            found = [(entry, None) for entry in self.entries(key, node)]
        if key.count not in (None, len(found)):
            raise node.error(f"{key.name} needs exactly {counted(key.count or 0, key.place)}, but has {len(found)}")
        return found

    def _with_value(self, key: Key, item: Item, node: Node, frame: Puzzle) -> Iterator[Item]:
        texts = node.items(key.name) if key.value == "list" else [node]
        text = normalised("/".join(part.text(f"the value of {item.at}") for part in texts)).strip()
        if not text:
            raise InputError(f"{key.name}: {item.at} has no value", line=item.line)
        # A cage may go without its value, and stays a cage.
        if key.place in ("area", "word") and (text == HIDDEN or text in EMPTY):
            yield item
        elif key.place == "diagonal" or text not in (*EMPTY, "0"):
            yield from entry_at(key, item, text, frame)
        elif found := list(entry_at(key, item, text, frame)):
            yield from found
        else:
            raise InputError(f"{key.name}, {item.at}: {quoted(text)} is not allowed here", line=item.line)


def entry_at(key: Key, place: Item, text: str, frame: Puzzle) -> Iterator[Item]:
    """The item that an entry stands for, if any. Where zero cannot be a clue, it stands for none."""
    try:
        if text not in EMPTY or text in key.signs:
            yield replace(place, value=read_value(text, key, frame))
    except InputError as error:
        if text != "0":
            at = f"entry {place.at}" if key.place == "side" else place.at
            raise InputError(f"{key.name}, {at}: {error.cause}", line=place.line) from None


def layout_of(key: Key, frame: Puzzle) -> Layout:
    """How the key's entries can be told apart in a row."""
    entry, narrow = VALUES[key.value].pattern(key, frame)
    return Layout(key.name, entry=entry, narrow=narrow, lists=key.value == "list", bars="|" in key.signs)
