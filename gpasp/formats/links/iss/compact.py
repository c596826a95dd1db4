"""The compact texts that the solver also takes, as its constraints: two for Killers, and givens with a jigsaw."""

import re
from collections import defaultdict
from math import isqrt
from string import ascii_lowercase, ascii_uppercase, digits

from gpasp.model.geometry import Cell, pieces, step
from gpasp.model.places.conditions import block
from gpasp.text.errors import InputError

FIGURES = digits + ascii_lowercase[:7]
_NINE = block(1, 1, 9, 9)
# A cage's first cell has its sum, and each other one points towards that cell.
_SUMS = digits + ascii_uppercase + ascii_lowercase[:10]
_POINTERS = {"^": "N", "v": "S", "<": "W", ">": "E", "`": "NW", "'": "NE", ",": "SW", ".": "SE"}
_POINTED = re.compile(r"(?=.*[<^])[0-9A-Za-j^v<>`',.]{81}")
# JSudoku's and SumoCue's: each cell has 256 times its cage's sum plus the cage's number.
_NUMBERED = re.compile(r"3x3:(d?):k:((?:[0-9]{1,5}:){81})")


def is_compact(line: str) -> bool:
    return bool(_POINTED.fullmatch(line.strip()) or expanded(line))


def expanded(line: str) -> str | None:
    """None if it is none of them."""
    if len(line) > 2000:
        return None
    text, cages = re.sub(r"\s", "", line), defaultdict[tuple[int, object], list[Cell]](list)
    if found := _NUMBERED.fullmatch(text):
        for cell, number in zip(_NINE, map(int, found[2].split(":")[:-1]), strict=True):
            cages[divmod(number, 256)].append(cell)
        return ".Diagonal~1.Diagonal~-1" * bool(found[1]) + _cages(
            {cage: own for cage, own in cages.items() if cage[0]}
        )
    if _POINTED.fullmatch(text):
        signs = dict(zip(_NINE, text, strict=True))
        for cell in _NINE:
            cages[_SUMS.index(signs[first := _first(cell, signs)]), first].append(cell)
        return _cages(cages)
    side = isqrt(len(text) // 2)
    if len(text) == 2 * side * side and 3 < side < len(FIGURES) and _is_jigsaw(labels := text[side * side :], side):
        return (own := givens(text[: side * side])) and f"{own}.NoBoxes.Jigsaw~{labels}"
    return None


def givens(text: str) -> str | None:
    """One character for each cell. Above nine digits, A is 1."""
    side = isqrt(len(text))
    signs = digits[1 : side + 1] if side < 10 else ascii_uppercase[:side]
    if side * side != len(text) or not 3 < side < len(FIGURES) or len({*text} - {*signs}) > 1:
        return None
    cells = zip(block(1, 1, side, side), text, strict=True)
    return f".Shape~{side}x{side}." + "".join(
        f"~{name_of(cell)}_{signs.index(own) + 1}" for cell, own in cells if own in signs
    )


def name_of(cell: Cell) -> str:
    return f"R{FIGURES[cell[0]]}C{FIGURES[cell[1]]}"


def _is_jigsaw(labels: str, side: int) -> bool:
    """Its pieces must be connected, since a solution also has each sign equally often."""
    regions = [
        [cell for cell, own in zip(block(1, 1, side, side), labels, strict=True) if own == one] for one in {*labels}
    ]
    return labels.isalnum() and all(len(cells) == side and len(pieces(cells)) == 1 for cells in regions)


def _first(cell: Cell, signs: dict[Cell, str]) -> Cell:
    at = cell
    for _ in signs:
        if at not in signs:
            break
        if signs[at] not in _POINTERS:
            return at
        at = step(at, _POINTERS[signs[at]])
    raise InputError(f"in this Killer, the arrows from r{cell[0]}c{cell[1]} lead to no sum")


def _cages(cages: dict[tuple[int, object], list[Cell]]) -> str:
    return "".join("~".join([f".Cage~{total}", *map(name_of, cells)]) for (total, _), cells in cages.items())
