"""The values that speak of the whole grid, such as a flag, the boxes or a fleet."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from math import isqrt
from typing import Any

from gpasp.model.genre import Key
from gpasp.model.geometry import Cell, pieces
from gpasp.model.machines import Machine, read_machine
from gpasp.model.puzzle import Puzzle, has_numbers
from gpasp.model.spelling import read_size, upper
from gpasp.model.terms import Term
from gpasp.model.values import VALUES, read_value
from gpasp.model.words import in_order, read_words, spelling_facts
from gpasp.text.errors import InputError, nearest, quoted
from gpasp.text.tree import Block, Node, normalised, squeezed

_TETROMINOES = "####,###/#..,###/.#.,##./.##,##/##"
_SETS = {
    "tetrominoes": _TETROMINOES,
    "double tetrominoes": ",".join(piece for piece in _TETROMINOES.split(",") for _ in range(2)),
    "pentominoes": ".##/##./.#.,#####,####/#...,##../.###,###/##.,###/.#./.#.,#.#/###,#../#../###,#../##./.##,"
    ".#./###/.#.,####/.#..,##./.#./.##",
}
_MOST_PIECES, _LARGEST_PIECE = 60, 30
_TO = r"(?:-|–|\.\.|~)"


class Setting:
    """Any value that a clue may have. The subclasses are those that only the whole grid has."""

    def read(self, node: Node, key: Key, frame: Puzzle) -> str:
        text = node.text(key.name) if key.value != "list" else "/".join(_texts(node, key))
        try:
            return read_value(normalised(text).strip(), key, frame)
        except InputError as error:
            raise node.error(f"{key.name}: {error.cause}") from None

    def default(self, key: Key, frame: Puzzle, line: int) -> str | None:
        node = Node.of(key.default[0] if len(key.default) == 1 else key.default, line)
        return self.read(node, key, frame) if key.default else None

    def write(self, text: str, key: Key) -> Any:
        entries = [int(entry) if entry.isdigit() else entry for entry in text.split("/")]
        return entries if key.value in ("list", "keys") else entries[0] if text.isdigit() else text

    def facts(self, text: str, key: Key, frame: Puzzle) -> Iterator[str]:
        yield f"setting({key.name},{VALUES[key.value].term(text, key)})."
        yield from VALUES[key.value].facts(text, key, frame)

    def joined(self, pieces: list[Term], key: Key) -> str:
        """A value that a layout gives in pieces."""
        return VALUES[key.value].joined(pieces, key)


class Flag(Setting):
    def read(self, node: Node, key: Key, frame: Puzzle) -> str:
        return str(node.flag(key.name)).lower()

    def default(self, key: Key, frame: Puzzle, line: int) -> str:
        return str(bool(key.default)).lower()

    def write(self, text: str, key: Key) -> bool:
        return text == "true"

    def facts(self, text: str, key: Key, frame: Puzzle) -> Iterator[str]:
        yield from [f"option({key.name})."] * (text == "true")


class Box(Setting):
    def read(self, node: Node, key: Key, frame: Puzzle) -> str:
        tall, wide = read_size(node, "box")
        if tall * wide != frame.side:
            raise node.error(f"a {tall}x{wide} box has {tall * wide} cells, but this grid needs {frame.side}")
        if frame.genre.size.box not in (None, f"{tall}x{wide}"):
            raise node.error(f"{frame.genre.name} needs {frame.genre.size.box} boxes")
        return f"{tall}x{wide}"

    def default(self, key: Key, frame: Puzzle, line: int) -> str | None:
        if frame.grids and not frame.symbols:  # Only the box says how large they are.
            return None
        side, (tall, wide) = frame.side, usual_box(frame.side)
        if tall == 1 < side:
            cause = f"a {side}x{side} grid has no boxes, since {side} is prime: it needs irregular `regions`"
            raise InputError(cause, line=line)
        return f"{tall}x{wide}"

    def facts(self, text: str, key: Key, frame: Puzzle) -> Iterator[str]:
        yield f"box_shape({text.replace('x', ',')})."


class Letters(Setting):
    def read(self, node: Node, key: Key, frame: Puzzle) -> str:
        letters = text = _letters(node, key)
        side = max(frame.rows, frame.columns)
        if not letters.isalnum() or len(set(letters)) < len(letters):
            raise node.error(f"letters must be different letters, such as ABC, not {quoted(text)}")
        if reserved := set(letters) & {"X", "0"}:
            raise node.error(f"letters: {min(reserved)} cannot be a letter, since it stands for an empty cell")
        if len(letters) > side:
            raise node.error(f"letters: {len(letters)} letters do not fit in a line of {side} cells")
        return letters

    def write(self, text: str, key: Key) -> str:
        return text

    def facts(self, text: str, key: Key, frame: Puzzle) -> Iterator[str]:
        return (f'letter("{letter}").' for letter in text)


class Digits(Setting):
    """What each line of a Latin square holds, with / between its digits."""

    def read(self, node: Node, key: Key, frame: Puzzle) -> str:
        text, digits = normalised(" ".join(_texts(node, key))).strip(), list[int]()
        for part in re.split(r"[\s,;/]+", re.sub(rf"\s*{_TO}\s*", "-", text)):
            span = re.fullmatch("([0-9]{1,2})(?:-([0-9]{1,2}))?", part)
            if not span or int(span[1]) > int(span[2] or span[1]) or part == text.replace("-", ""):
                wanted = "a range such as 0-8, or a list such as [1, 1, 2, 3], of numbers up to 99"
                raise node.error(f"{key.name} must be {wanted}, not {quoted(text)}")
            digits += range(int(span[1]), int(span[2] or span[1]) + 1)
        return "/".join(map(str, sorted(digits)))

    def write(self, text: str, key: Key) -> Any:
        digits = list(map(int, text.split("/")))
        is_range = digits == list(range(digits[0], digits[-1] + 1))
        return f"{digits[0]}-{digits[-1]}" if is_range else digits

    def facts(self, text: str, key: Key, frame: Puzzle) -> Iterator[str]:
        for symbol, copies in Counter(frame.symbols).items():
            yield f"symbol_copies({VALUES['number'].term(symbol, key)},{copies})."


class DigitLetters(Digits):
    """Letters in the place of digits."""

    def read(self, node: Node, key: Key, frame: Puzzle) -> str:
        if not (letters := _letters(node, key)).isalpha():
            raise node.error(f"letters must be letters, such as ABCD, not {quoted(letters)}; numbers go in `digits`")
        return letters

    def write(self, text: str, key: Key) -> str:
        return text


class Shapes(Setting):
    """The name of a set of polyominoes, or their pictures with commas between them."""

    def read(self, node: Node, key: Key, frame: Puzzle) -> str:
        texts = _texts(node, key)
        if named := [name for name in _SETS if [squeezed(name)] == list(map(squeezed, texts))]:
            return named[0]
        pictures = [re.sub("[xXoO]", "#", re.sub(r"\s*\n\s*", "/", text.strip())) for text in texts]
        if len(pictures) > _MOST_PIECES:
            raise node.error(f"{key.name}: too many pieces: the limit is {_MOST_PIECES}")
        for picture in pictures:
            cells = shapes_of(picture)[0] if re.fullmatch("[#./]+", picture) else []
            if len(cells) > _LARGEST_PIECE or len(pieces(cells)) != 1:
                wanted = f"one piece of up to {_LARGEST_PIECE} cells, drawn in quotes like '##/#.'"
                raise node.error(f"{key.name}: {quoted(picture)} is not {wanted}, nor {' or '.join(_SETS)}")
        return ",".join(pictures)

    def write(self, text: str, key: Key) -> Any:
        return text if text in _SETS else text.split(",")

    def facts(self, text: str, key: Key, frame: Puzzle) -> Iterator[str]:
        for number, cells in enumerate(shapes_of(text), 1):
            yield " ".join(f"piece_cell({number},({row},{column}))." for row, column in cells)


class Keys(Setting):
    """The keys that a modifier acts on."""

    def read(self, node: Node, key: Key, frame: Puzzle) -> str:
        valid = {squeezed(own.name): own.name for own in frame.genre.keys.values() if has_numbers(own)}
        names = [name for text in _texts(node, key) for name in re.split(r"\s*[,;]\s*", text.strip())]
        for name in names:
            if squeezed(name) not in valid:
                raise node.error(f"{key.name}: {quoted(name)} is no key with numbers; {nearest(name, valid.values())}")
        return "/".join(valid[squeezed(name)] for name in names)

    def facts(self, text: str, key: Key, frame: Puzzle) -> Iterator[str]:
        return iter(())


class Machines(Setting):
    """Machines by name, as JSON."""

    def read(self, node: Node, key: Key, frame: Puzzle) -> str:
        names = [name.text("a machine's name") for name, _ in node.pairs(key.name)]
        for name in names:
            if not re.fullmatch(r"(?a)\w[\w -]{0,59}(?<! )", name):
                raise node.error(f"{key.name}: {quoted(name)} is not a name of up to 60 letters, digits and blanks")
        found = node.mapping(names, key.name).items()
        return json.dumps({name: read_machine(own, f"the machine {name}").spelled() for name, own in found})

    def write(self, text: str, key: Key) -> Any:
        return {name: Block(own) for name, own in json.loads(text).items()}

    def facts(self, text: str, key: Key, frame: Puzzle) -> Iterator[str]:
        return (" ".join(machine.facts(f'"{name}"')) for name, machine in machines_of(frame).items())


class Words(Setting):
    """With / between them."""

    def read(self, node: Node, key: Key, frame: Puzzle) -> str:
        return "/".join(in_order(read_words(node, key.name)))

    def write(self, text: str, key: Key) -> list[str]:
        return text.split("/")

    def facts(self, text: str, key: Key, frame: Puzzle) -> Iterator[str]:
        for word, copies in Counter(text.split("/")).items():
            yield " ".join([f'word("{word}",{copies}).', *spelling_facts(word)])

    def joined(self, pieces: list[Term], key: Key) -> str:
        return "/".join(in_order(word for _, _, word in pieces))


class CellLetters(Setting):
    """The grid is one row, with a cell for each of these."""

    def read(self, node: Node, key: Key, frame: Puzzle) -> str:
        if not re.fullmatch("[A-Z]+", letters := _letters(node, key)) or len({*letters}) < len(letters):
            raise node.error(f"letters must be different letters from A to Z, such as AENT, not {quoted(letters)}")
        return letters

    def write(self, text: str, key: Key) -> str:
        return text

    def facts(self, text: str, key: Key, frame: Puzzle) -> Iterator[str]:
        return (f'cell_letter((1,{column}),"{letter}").' for column, letter in enumerate(text, 1))


def lettered_row(bare: Puzzle, nodes: dict[str, Node], size: tuple[int, int] | None) -> tuple[int, int] | None:
    """The size of a puzzle with a cell for each letter, whose `size` may be their number. Any other keeps its own."""
    for key in bare.genre.keys_with("cell_letters"):
        count = len(CellLetters().read(nodes[key.name], key, bare)) if key.name in nodes else size[1] if size else 0
        if size and size not in ((1, count), (count, count)):
            raise InputError(f"{bare.genre.name} has one row with a cell for each letter, so its size is 1x{count}")
        return (1, count) if count else None
    return size


def machines_of(puzzle: Puzzle) -> dict[str, Machine]:
    stated = (puzzle.settings.get(key.name) for key in puzzle.genre.keys_with("machines"))
    return {name: machine for text in stated if text for name, machine in _machines(text).items()}


@lru_cache(maxsize=8)
def _machines(text: str) -> dict[str, Machine]:
    return {name: read_machine(Node(1, own), name) for name, own in json.loads(text).items()}


_KINDS = {"flag": Flag(), "box": Box(), "letters": Letters(), "shapes": Shapes(), "keys": Keys()}
_KINDS |= {"digits": Digits(), "digit_letters": DigitLetters(), "machines": Machines()}
_KINDS |= {"words": Words(), "cell_letters": CellLetters()}


def setting_of(key: Key) -> Setting:
    return _KINDS.get(key.value or "", Setting())


def shapes_of(text: str) -> list[list[Cell]]:
    """The cells of each piece, from (0, 0)."""
    pictures = (picture.split("/") for picture in _SETS.get(text, text).split(","))
    return [[(r, c) for r, row in enumerate(rows) for c, sign in enumerate(row) if sign == "#"] for rows in pictures]


def usual_box(side: int) -> tuple[int, int]:
    tall = max(rows for rows in range(1, isqrt(side) + 1) if side % rows == 0)
    return tall, side // tall


def _letters(node: Node, key: Key) -> str:
    text = upper("".join(_texts(node, key)))
    if span := re.fullmatch(rf"(\w)\s*{_TO}\s*(\w)", text):
        return "".join(map(chr, range(ord(span[1]), ord(span[2]) + 1)))
    return re.sub(r"[\s,;]", "", text)


def _texts(node: Node, key: Key) -> list[str]:
    return [item.text(key.name) for item in node.items(key.name)]
