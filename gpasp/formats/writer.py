"""A puzzle in the clean spelling."""

import json
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import count
from textwrap import indent
from typing import Any

from gpasp.model.genre import Key
from gpasp.model.geometry import spell
from gpasp.model.places import place_of
from gpasp.model.puzzle import Puzzle, Round
from gpasp.model.settings import setting_of
from gpasp.model.spelling import read_size
from gpasp.text.errors import InputError
from gpasp.text.tree import Block, Node, squeezed

# Other letters go in quotes, where YAML reads back the escapes that an ASCII terminal prints for them.
_PLAIN = re.compile(r"(?ai)(?!(true|false|null|yes|no|on|off|y|n)$)[a-z][\w.()/+-]*( [\w.()/+-]+)*|\d\d?-\d\d?")


def dumps(puzzle: Puzzle) -> str:
    """The puzzle as one YAML document."""
    return _document(dict(_fields(puzzle)))


def dumps_round(header: Round, puzzles: Sequence[Puzzle]) -> str:
    """A whole file. The header states the rules that it has a name for, and those that several puzzles carry."""
    documents = [dict(_fields(puzzle)) for puzzle in puzzles]
    texts = [_rules(puzzle.genre.carried) for puzzle in puzzles]
    names = {_rules(text.text(name)): name for name, text in header.rules.items()}
    for text in texts:
        if text and text not in names and texts.count(text) > 1:
            taken = set(map(squeezed, names.values()))
            names[text] = next(f"variant {n}" for n in count(1) if f"variant{n}" not in taken)
    for document, text in zip(documents, texts, strict=True):
        document |= {"rules": names[text]} if text in names else {}
    shared = {name: text for text, name in names.items() if text in texts}
    fields = vars(header) | {"authors": list(header.authors), "rules": shared}
    if fields := {name: value for name, value in fields.items() if value}:
        documents.insert(0, {"round": fields})
    return "".join(f"---\n{_document(document)}" for document in documents)


def _document(fields: dict[str, Any]) -> str:
    return "".join(f"{name}:{_yaml(value)}\n" for name, value in fields.items())


def _rules(text: str) -> Block:
    return Block("\n".join(line.rstrip() for line in text.strip().split("\n")))


def _fields(puzzle: Puzzle) -> Iterator[tuple[str, Any]]:
    genre = puzzle.genre
    if not genre.is_all_carried:
        yield "genre", genre.spelled
    for name in ("id", "title", "author", "source", "points"):
        if (value := getattr(puzzle, name)) is not None:
            yield name, value
    if puzzle.unread:
        yield "unread", list(puzzle.unread)
    if genre.carried:
        yield "rules", _rules(genre.carried)
    if "grid" not in genre.keys and not (puzzle.letters and genre.keys_with("cell_letters")):
        yield "size", f"{puzzle.rows}x{puzzle.columns}"
    if puzzle.tiling != "square":
        yield "board", puzzle.tiling
    for name, cells in (("grids", puzzle.grids), ("holes", sorted(puzzle.holes - puzzle.uncovered))):
        if cells:
            yield name, list(map(spell, cells))
    if (given := all_given_field(puzzle)) is not True:
        yield "all_given", given
    for key in genre.keys.values():
        if (value := key_field(puzzle, key)) is not None:
            yield key.name, value
    if puzzle.answer_lines:
        yield "answer_lines", [str(line) for line in puzzle.answer_lines]
    expect = {"count": puzzle.expect.count, "answer": puzzle.expect.answer}
    if expect := {name: value for name, value in expect.items() if value is not None}:
        yield "expect", expect


def all_given_field(puzzle: Puzzle) -> Any:
    genre, changed = puzzle.genre, dict[str, Any]()
    for name in genre.all_given:
        keys = [key.name for key in genre.keys_of("pair", "corner") if key.genre == name]
        if name not in puzzle.all_given:
            changed[name] = False
        elif set(keys) & set(puzzle.optional_marks):
            changed[name] = [key for key in keys if key not in puzzle.optional_marks]
    return (changed or True) if puzzle.all_given or not genre.all_given else False


def key_field(puzzle: Puzzle, key: Key) -> Any:
    """What to write for a key, or None where leaving it out says the same."""
    if key.place == "whole":
        text = puzzle.settings.get(key.name)
        with suppress(InputError):
            if text == setting_of(key).default(key, puzzle, 1):
                return None
        return text and setting_of(key).write(text, key)
    items = [item for item in puzzle.items if item.key == key.name]
    if not items and key.place != "grid":
        return None
    value = place_of(key).write(key, items, puzzle)
    is_usual = key.default and (puzzle.rows, puzzle.columns) == read_size(Node(0, puzzle.genre.size.default), "size")
    return None if is_usual and sorted(value) == sorted(key.default) else value


def _yaml(value: Any) -> str:
    """A value as it follows its key's colon."""
    if isinstance(value, Block):
        return " |" + "".join(f"\n  {row}".rstrip(" ") for row in value.split("\n"))
    if isinstance(value, dict):
        return indent("".join(f"\n{name}:{_yaml(inner)}" for name, inner in value.items()), "  ")
    if isinstance(value, list) and value and isinstance(value[0], dict):
        entries = (f"{_scalar(name)}:{_yaml(inner)}" for entry in value for name, inner in entry.items())
        return "".join("\n- " + entry.replace("\n", "\n  ") for entry in entries)
    if isinstance(value, list):
        flow = f" [{', '.join(map(_scalar, value))}]"
        return flow if len(flow) < 100 else "".join(f"\n- {_scalar(item)}" for item in value)
    return " " + _scalar(value)


def _scalar(value: Any) -> str:
    if isinstance(value, list):
        return f"[{', '.join(map(_scalar, value))}]"
    if isinstance(value, str) and _PLAIN.fullmatch(value):
        return value
    text = json.dumps(value, ensure_ascii=False)
    return "".join(c if c.isprintable() else f"\\U{ord(c):08x}" for c in text)
