"""The keys whose items have a value: the grid, the sides and the diagonals."""

import re
from collections.abc import Iterator

from gpasp.errors import InputError, counted, quoted
from gpasp.genres.model import Key, scaled
from gpasp.geometry import SIDES, Cell, side_cells, spell
from gpasp.puzzle import Item, Puzzle
from gpasp.reading.places import read_diagonal, read_direction
from gpasp.reading.rows import Layout, Row, read_side
from gpasp.reading.tree import Node, normalised

EMPTY = frozenset(("", ".", "-", "_", "·", "–", "—"))
MAX_DIGITS = 60
_NUMBER = re.compile(r"([0-9]+)(.*)")


def layout_of(key: Key, side: int) -> Layout:
    """How the key's entries can be told apart on a grid of this side."""
    entry = r"[0-9]{1,3}(?:[NSns][EWew]?|[EWew←-↙])|." if key.value == "pointer" else "."
    narrow = key.value in (None, "letter") or (key.value == "number" and scaled(key.max, side) < 10)
    return Layout(key.name, entry=entry, narrow=narrow)


def grid_items(key: Key, table: list[Row], frame: Puzzle) -> Iterator[Item]:
    # A grid repeats a few texts, and each is judged once.
    known: dict[str, Item | None] = dict.fromkeys(EMPTY)
    for row, (line, entries) in enumerate(table, 1):
        for column, text in enumerate(entries, 1):
            if text not in known:
                known[text] = next(_entry(key, text, (row, column), "", line, frame), None)
            if like := known[text]:
                yield Item(key.name, ((row, column),), like.value, like.direction, line)


def check_signs(key: Key, items: list[Item], line: int | None) -> None:
    for text, sign in key.signs.items():
        found = [item for item in items if item.value == text]
        if sign.count not in (None, len(found)):
            wanted = counted(sign.count or 0, sign.noun or sign.name)
            line = found[-1].line if found else line
            raise InputError(f"the grid needs exactly {wanted}, written {text}, but has {len(found)}", line=line)


def side_items(key: Key, node: Node, frame: Puzzle) -> Iterator[Item]:
    cells = side_cells(key.name, frame.rows, frame.columns)
    line, entries = read_side(node, len(cells), layout_of(key, frame.rows))
    for cell, text in zip(cells, entries, strict=True):
        yield from _entry(key, text, cell, SIDES[key.name], line, frame)


def diagonal_items(key: Key, node: Node, frame: Puzzle) -> Iterator[Item]:
    seen: dict[tuple[Cell, str], int] = {}
    mappings = [node] if node.is_mapping else node.items(key.name)
    for place, value in (pair for mapping in mappings for pair in mapping.pairs(key.name)):
        cell, direction = sight = read_diagonal(place, frame)
        if sight in seen:
            raise place.error(
                f"diagonals: {spell(cell)} {direction} is repeated; it first stands at line {seen[sight]}"
            )
        seen[sight] = place.line
        text = normalised(value.text("a diagonal clue")).strip()
        if not text:
            raise place.error(f"diagonals: {spell(cell)} {direction} has no value")
        yield from _entry(key, text, cell, direction, place.line, frame)


def _entry(key: Key, text: str, cell: Cell, direction: str, line: int, frame: Puzzle) -> Iterator[Item]:
    """The item that an entry stands for, if any."""
    zero_is_clue = key.value in ("number", "pointer") and key.min == 0
    if text in EMPTY or (text == "0" and not zero_is_clue):
        return
    try:
        value, pointing = _value(key, text, frame)
    except InputError as error:
        at = Item(key.name, (cell,), direction=direction).at
        place = f"entry {at}" if key.shape == "side" else at
        raise InputError(f"{key.name}, {place}: {error.cause}", line=line) from None
    yield Item(key.name, (cell,), value, pointing or direction, line)


def _value(key: Key, text: str, frame: Puzzle) -> tuple[str, str]:
    if (sign := "x" if text in ("×", "✕", "✗") else text.lower()) in key.signs:
        return sign, ""
    if key.value == "letter" and len(text) == 1 and text.upper() in set(frame.letters):
        return text.upper(), ""
    number = _NUMBER.fullmatch(text)
    if number and len(number[1]) > MAX_DIGITS:
        raise InputError(f"{quoted(text)} is too large: the limit is {MAX_DIGITS} digits")
    if number and key.value == "product" and not number[2] and int(text):
        return str(int(text)), ""
    most = scaled(key.max, frame.rows)
    if number and key.value in ("number", "pointer") and key.min <= int(number[1]) <= most:
        if key.value == "number" and not number[2]:
            return str(int(text)), ""
        if key.value == "pointer":
            if direction := read_direction(number[2]):
                return str(int(number[1])), direction
            raise InputError(f"{quoted(text)} needs a direction for its arrow, such as {number[1]}S or {number[1]}NE")
    values = {
        "number": f"a number from {key.min} to {most}",
        "letter": f"one of the letters {frame.letters}",
        "product": "a product",
        "pointer": "a number with a direction, such as 2S",
    }
    allowed = [*filter(None, [values.get(key.value or "")]), *key.signs, "or . for none"]
    raise InputError(f"{quoted(text)} is not allowed here; write {', '.join(allowed)}")
