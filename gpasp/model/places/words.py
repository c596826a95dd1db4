"""Words with values, in a puzzle that has one cell for each letter. A word's cells are those of its letters."""

import re
from collections.abc import Iterator
from typing import Any

from gpasp.model.genre import Key
from gpasp.model.places.figures import Numbered
from gpasp.model.puzzle import Item, Puzzle
from gpasp.model.terms import Term
from gpasp.model.values import HIDDEN
from gpasp.model.words import check_count, read_word
from gpasp.text.errors import quoted
from gpasp.text.tree import Node, normalised


class Word(Numbered):
    def parse(self, key: Key, entry: Node, frame: Puzzle) -> Iterator[Item]:
        word = read_word(entry, key.name, shortest=1)
        if stray := [letter for letter in word if letter not in frame.letters]:
            raise entry.error(f"{key.name}: the {stray[0]} of {word} is not one of the letters {frame.letters}")
        yield word_item(key, word, frame, entry.line)

    def read(self, key: Key, node: Node, frame: Puzzle) -> Iterator[Item]:
        items = list(super().read(key, _as_mapping(key, node), frame))
        check_count(len(items), node, key.name)
        return iter(items)

    def write(self, key: Key, items: list[Item], puzzle: Puzzle) -> Any:
        values = {spelled(item, puzzle): item.value or HIDDEN for item in items}
        return {word: int(text) if text.isdigit() else text for word, text in sorted(values.items())}

    def shape(self, key: Key, item: Item, number: int, is_clue: bool) -> Iterator[Term]:
        return (("in_word", self.identity(key, item, number), *step) for step in enumerate(item.cells, 1))

    def name(self, key: Key, item: Item) -> str:
        return f"{key.one} of {item.at}"


def word_item(key: Key, word: str, frame: Puzzle, line: int | None = None) -> Item:
    return Item(key.name, tuple((1, frame.letters.index(letter) + 1) for letter in word), line=line, word=word)


def spelled(item: Item, puzzle: Puzzle) -> str:
    return "".join(puzzle.letters[column - 1] for _, column in item.cells)


def _as_mapping(key: Key, node: Node) -> Node:
    """Text such as `CAT 12, TEA = 9` stands for one too, also in a list or in braces, where YAML sees no pairs."""
    parts: list[Node] = []
    for entry in [node] if node.is_mapping else node.items(key.name):
        if not entry.is_mapping:
            parts += _pairs_in(key, entry)
            continue
        for word, value in entry.pairs(key.name):
            is_joined = not value.value and re.search("[0-9?]", word.text(key.name))
            parts += _pairs_in(key, word) if is_joined else (word, value)
    return Node(node.line, parts, is_mapping=True)


def _pairs_in(key: Key, line: Node) -> Iterator[Node]:
    for text in filter(str.strip, re.split("[,;]", normalised(line.text(key.name)))):
        if len(pair := re.split(r"\s*[=:]\s*|\s+", text.strip())) != 2:
            raise line.error(f"{key.name}: {quoted(text.strip())} is not a word with its value, such as CAT: 12")
        yield from (Node(line.line, part) for part in pair)
