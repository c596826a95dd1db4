"""A puzzle in the clean spelling."""

import json
import re
from collections.abc import Iterator
from typing import Any

from gpasp.genres.model import Key
from gpasp.geometry import Cell, chains, side_cells, spell_path
from gpasp.puzzle import Item, Puzzle, Round
from gpasp.reading.reader import usual_box

_LABELS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
# Other letters go in quotes, where YAML reads back the escapes that an ASCII terminal prints for them.
_PLAIN = re.compile(r"(?ai)(?!(true|false|null|yes|no|on|off|y|n)$)[a-z][\w.()/+-]*( [\w.()/+-]+)*")


class _Block(str):
    """Text that is written as a YAML block."""


def dumps(puzzle: Puzzle) -> str:
    """The puzzle as one YAML document."""
    return "".join(f"{name}:{_yaml(value)}\n" for name, value in _fields(puzzle))


def dumps_round(header: Round) -> str:
    fields = {name: list(value) if isinstance(value, tuple) else value for name, value in vars(header).items() if value}
    return f"round:{_yaml(fields)}\n"


def _fields(puzzle: Puzzle) -> Iterator[tuple[str, Any]]:
    genre = puzzle.genre
    yield "genre", genre.spelled
    for name in ("id", "title", "author", "source", "points"):
        if (value := getattr(puzzle, name)) is not None:
            yield name, value
    if "grid" not in genre.keys:
        yield "size", f"{puzzle.rows}x{puzzle.columns}"
    if off := [name for name in genre.all_given if name not in puzzle.all_given]:
        yield "all_given", dict.fromkeys(off, False) if puzzle.all_given else False
    for key in genre.keys.values():
        if (value := _key_value(puzzle, key, [item for item in puzzle.items if item.key == key.name])) is not None:
            yield key.name, value
    if puzzle.answer_lines:
        yield "answer_lines", [str(line) for line in puzzle.answer_lines]
    expect = {"count": puzzle.expect.count, "answer": puzzle.expect.answer}
    if expect := {name: value for name, value in expect.items() if value is not None}:
        yield "expect", expect


def _key_value(puzzle: Puzzle, key: Key, items: list[Item]) -> Any:
    """What to write for a key, or None where leaving it out says the same."""
    match key.shape:
        case "grid":
            return _table(puzzle, {item.cell: item.entry for item in items})
        case "letters":
            return puzzle.letters or None
        case "box" if puzzle.box and (puzzle.box != usual_box(puzzle.rows) or puzzle.box[0] == 1 < puzzle.rows):
            return "x".join(map(str, puzzle.box))
        case "flag" if puzzle.flags[key.name] != bool(key.default):
            return puzzle.flags[key.name]
        case _ if not items:
            return None
        case "regions":
            boxes = puzzle.boxes()
            return _table(puzzle, {cell: _LABELS[n - 1] if len(items) <= 26 else str(n) for cell, n in boxes.items()})
        case "side":
            values = {item.cell: item.value for item in items}
            return " ".join(values.get(cell, ".") for cell in side_cells(key.name, puzzle.rows, puzzle.columns))
        case "diagonal":
            ordered = sorted(items, key=lambda item: (item.cells, item.direction))
            return {item.at: int(item.value) if item.value.isdigit() else item.value for item in ordered}
    paths = [item.cells for item in items]
    spelled = [spell_path(path) for path in (chains(paths) if key.steps else sorted(paths))]
    return None if sorted(spelled) == sorted(key.default) else spelled


def _table(puzzle: Puzzle, entries: dict[Cell, str]) -> _Block:
    width = max(map(len, entries.values()), default=1)
    columns = range(1, puzzle.columns + 1)
    rows = (" ".join(entries.get((r, c), ".").ljust(width) for c in columns) for r in range(1, puzzle.rows + 1))
    return _Block("\n".join(row.rstrip() for row in rows))


def _yaml(value: Any) -> str:
    """A value as it follows its key's colon."""
    if isinstance(value, _Block):
        return " |" + "".join(f"\n  {row}" for row in value.split("\n"))
    if isinstance(value, dict):
        return "".join(f"\n  {name}:{_yaml(inner)}".replace("\n- ", "\n  - ") for name, inner in value.items())
    if isinstance(value, list):
        flow = f" [{', '.join(map(_scalar, value))}]"
        return flow if len(flow) < 100 else "".join(f"\n- {_scalar(item)}" for item in value)
    return " " + _scalar(value)


def _scalar(value: Any) -> str:
    if isinstance(value, str) and _PLAIN.fullmatch(value):
        return value
    text = json.dumps(value, ensure_ascii=False)
    return "".join(c if c.isprintable() else f"\\U{ord(c):08x}" for c in text)
