"""The parts of a puzz.link link that speak of the whole grid."""

from string import ascii_uppercase

from gpasp.formats.links.puzzlink_codes import CODES
from gpasp.formats.links.puzzlink_parts import Draft, Part
from gpasp.formats.links.table import no_rule
from gpasp.model.geometry import Cell
from gpasp.model.puzzle import Puzzle
from gpasp.model.settings import shapes_of
from gpasp.text.errors import InputError, quoted

_BOXES = {4: "2x2", 6: "2x3", 9: "3x3", 16: "4x4", 25: "5x5", 36: "6x6"}
BANKS = {
    "shapes": {"p": "pentominoes", "t": "tetrominoes", "d": "double tetrominoes"},
    "list": {"c": "3/2/2/1/1/1", "d": "4/3/3/2/2/2/1/1/1/1", "e": "5/4/4/3/3/3/2/2/2/2/1/1/1/1/1"},
}


class Count(Part):
    def read(self, draft: Draft) -> None:
        count, key = int(draft.cut(r"(\d{1,4})(/|$)")), self.keys[0]
        draft.settings[key.name] = ascii_uppercase[:count] if key.value == "letters" else str(count)

    def write(self, puzzle: Puzzle) -> str:
        if puzzle.letters != ascii_uppercase[: len(puzzle.letters)]:
            raise InputError(f"puzz.link cannot say the letters {puzzle.letters}: its own start at A")
        return f"{len(puzzle.letters) or puzzle.settings.get(self.keys[0].name, 0)}/"


class Boxes(Part):
    """Takes no data: the size decides."""

    def read(self, draft: Draft) -> None:
        self.write(draft.frame)
        draft.settings[self.keys[0].name] = _BOXES[draft.frame.rows]

    def write(self, puzzle: Puzzle) -> str:
        if puzzle.rows not in _BOXES:
            raise InputError(f"puzz.link has no boxes for a {puzzle.rows}x{puzzle.columns} grid")
        return ""


class Bank(Part):
    """Pieces, or the lengths of straight ones."""

    def read(self, draft: Draft) -> None:
        key, name = self.keys[0], draft.frame.genre.name
        if not draft.data and not draft.started:
            return
        if draft.data.startswith("//"):
            if (bank := draft.cut("//(.)")) not in BANKS[str(key.value)]:
                raise no_rule([f"the set of pieces {quoted(bank)}"], name)
            draft.settings[key.name] = BANKS[str(key.value)][bank]
            return
        count = int(draft.cut(r"/([1-9]\d{0,2})"))
        shapes = [self._rows(draft.cut("/([1-9a-z]{2}[0-9a-v]+)")) for _ in range(count)]
        if key.value == "shapes":
            draft.settings[key.name] = ",".join(map("/".join, shapes))
        elif any(min(len(rows), len(rows[0])) > 1 or "." in "".join(rows) for rows in shapes):
            raise no_rule([f"a piece that is not straight in its {key.name}"], name)
        else:
            draft.settings[key.name] = "/".join(map(str, sorted((len("".join(rows)) for rows in shapes), reverse=True)))

    def write(self, puzzle: Puzzle) -> str:
        key = self.keys[0]
        if not (text := puzzle.settings.get(key.name)):
            raise InputError(f"puzz.link cannot say a puzzle with no {key.name}")
        if bank := next((bank for bank, named in BANKS[str(key.value)].items() if named == text), None):
            return f"//{bank}"
        pictures = text.split(",") if key.value == "shapes" else ["#" * int(size) for size in text.split("/")[::-1]]
        return f"/{len(pictures)}/" + "/".join(self._piece(picture.split("/")) for picture in pictures)

    def tidied(self, text: str) -> str:
        """The setting as a link gives it back: lengths in order, and each picture in its least rectangle."""
        if self.keys[0].value == "list":
            return "/".join(sorted(text.split("/"), key=int, reverse=True))
        return ",".join(map(self._picture, shapes_of(text))) if "#" in text else text

    def _picture(self, cells: list[Cell]) -> str:
        rows, columns = (range(min(axis), max(axis) + 1) for axis in zip(*cells, strict=True))
        return "/".join("".join(".#"[(row, column) in cells] for column in columns) for row in rows)

    def _rows(self, piece: str) -> list[str]:
        wide, tall = int(piece[0], 36), int(piece[1], 36)
        bits = "".join("#" if bit else "." for bit in CODES["bits"].take(piece[2:], wide * tall)[0])
        return [bits[row * wide : (row + 1) * wide].ljust(wide, ".") for row in range(tall)]

    def _piece(self, rows: list[str]) -> str:
        bits = CODES["bits"].write(["1" * (sign == "#") for sign in "".join(rows)])
        return CODES["base36"].write([str(len(rows[0])), str(len(rows))]) + bits.rstrip("0")


class WordBank(Part):
    def read(self, draft: Draft) -> None:
        if not draft.data or draft.data.startswith("//"):
            raise InputError("this link lists no word")
        count = int(draft.cut(r"/([1-9]\d{0,2})"))
        draft.settings[self.keys[0].name] = "/".join(draft.cut("/([A-Z]+)") for _ in range(count))

    def write(self, puzzle: Puzzle) -> str:
        if not (text := puzzle.settings.get(self.keys[0].name)):
            raise InputError("puzz.link cannot say a puzzle with no words")
        return f"/{text.count('/') + 1}/{text}"
