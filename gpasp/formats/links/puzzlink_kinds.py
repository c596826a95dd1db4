"""The types of puzz.link's links, as the headers of rule files declare them."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from string import ascii_uppercase
from typing import NamedTuple

from gpasp.formats.links.puzzlink_cells import AmongHoles, Cells
from gpasp.formats.links.puzzlink_codes import CODES
from gpasp.formats.links.puzzlink_courses import Gaps, Gates, Golf
from gpasp.formats.links.puzzlink_parts import Borders, Holes, Marks, Part, Rooms, Slash, Sums
from gpasp.formats.links.puzzlink_settings import BANKS, Bank, Boxes, Count, WordBank
from gpasp.model.genre import Genre, Puzzlink
from gpasp.model.puzzle import Puzzle
from gpasp.rules.header import read_header
from gpasp.rules.library import Library
from gpasp.rules.program import find_header
from gpasp.text.documents import read_text
from gpasp.text.errors import InputError, nearest, quoted
from gpasp.text.shipped import FAMILIES, shipped_file

_MEANING = re.compile(r"(\S+?)=([^\s(]*)(?:\(([^)]*)\))?")
# Each part that is more than a code: its class, its code, and the places of the keys that it can fill.
_PARTS: dict[str, tuple[type[Part], str, tuple[str, ...]]] = {
    "borders": (Borders, "bits", ("regions", "pair")),
    "holes": (Holes, "bits", ("regions", "grid")),
    "rooms": (Rooms, "numbers", ("grid",)),
    "slash": (Slash, "bits", ()),
    "sums": (Sums, "sums", ("grid",)),
    "cells": (Cells, "bits", ("cell",)),
    "numbers-or-holes": (AmongHoles, "numbers-or-holes", ("grid",)),
    "gates": (Gates, "gates", ("grid",)),
    "golf": (Golf, "golf", ("grid",)),
    "gaps": (Gaps, "gaps", ("grid",)),
    "count": (Count, "", ("whole",)),
    "boxes": (Boxes, "", ("whole",)),
    "bank": (Bank, "", ("whole",)),
    "words": (WordBank, "", ("whole",)),
}


class Kind(NamedTuple):
    """One entry of a header's `puzzlink` field. The first of its `types` is the one to write."""

    types: list[str]
    genre: str
    spelling: Puzzlink
    file: Path
    line: int

    def parts(self, genre: Genre) -> list[Part]:
        texts = [(text, False) for text in self.spelling.data] + [(text, True) for text in self.spelling.optional]
        try:
            return [_part(text, genre, optional) for text, optional in texts]
        except InputError as error:
            raise error.located(str(self.file), self.line) from None


@lru_cache(maxsize=4)
def kinds(library: Library) -> list[Kind]:
    """Ours come first, so that a changed copy of a rule file never takes over its links."""
    return _declared(
        file for folder in (*FAMILIES, *reversed(library.folders[:-1])) for file in sorted(folder.glob("*.lp"))
    )


def kind_of(puzzle: Puzzle) -> Kind:
    files = puzzle.genre.files
    for kind in _declared(own for file in files for own in (shipped_file(file.name), file) if own and own.is_file()):
        fits = all(puzzle.settings.get(name) == text for name, text in kind.spelling.sets.items() if name != "genre")
        if fits and set(kind.genre.split("+")) == {file.stem for file in files} - {*kind.spelling.means.values()}:
            return kind
    raise InputError(f"puzz.link has no {puzzle.genre.name}; --to penpa has every genre")


def _declared(files: Iterable[Path]) -> list[Kind]:
    """A later file replaces one of the same name, if it has the field at all."""
    found: dict[str, list[Kind]] = {}
    for file in files:
        with suppress(InputError):  # It is reported when someone asks for that genre.
            if own := list(_kinds_in(file)):
                found[file.stem] = own
    return [kind for own in found.values() for kind in own]


def _kinds_in(file: Path) -> Iterator[Kind]:
    text, start = find_header(read_text(file)) or ("", 1)
    if field := re.search(r"^puzzlink\b", text, re.MULTILINE):
        line = start + text.count("\n", 0, field.start())
        for types, spelling in (read_header(file, text, start).puzzlink or {}).items():
            yield Kind(re.split(r"[\s,]+", types), spelling.sets.get("genre", file.stem), spelling, file, line)


def _part(text: str, genre: Genre, optional: bool) -> Part:
    name, *names = _MEANING.sub("", text).split() or [""]
    if name not in (known := [*CODES, *_PARTS]):
        raise InputError(f"puzzlink: unknown part {quoted(name)}; {nearest(name, known)}")
    kind, code, places = _PARTS.get(name, (Part, name, ("grid", "side", "sides", "cell", "pair", "point", "node")))
    fitting = [
        key.name for key in genre.keys.values() if key.place in places and (kind is not Bank or key.value in BANKS)
    ]
    if unfit := [key for key in names or [""] * (not code) if key not in fitting]:
        raise InputError(f"puzzlink: {name} cannot fill the key {quoted(unfit[0])}; {nearest(unfit[0], fitting)}")
    keys = [genre.keys[key] for key in names]
    meanings = {"1": ("1", "")} if kind is Holes else {}
    for key in keys[:1]:
        letters = {"letter": ("0", *ascii_uppercase), "choice": key.choices}.get(
            str(key.value).removeprefix("any_"), ()
        )
        meanings = {str(number): (letter, "") for number, letter in enumerate(letters)}
        kind = Marks if kind is Part and key.place in ("cell", "pair", "point") else kind
    return kind(code, keys, meanings | {entry: (ours, note) for entry, ours, note in _MEANING.findall(text)}, optional)
