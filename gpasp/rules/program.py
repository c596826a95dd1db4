"""Load a rule file and what it includes.

clingo would look for includes in the working directory first, where a stray `lib/grid.lp` could replace ours. So
includes are resolved here, and clingo is given text.

`%gpasp #include` is a comment to plain clingo, which loads a file once whatever the part, and then goes on in `base`.
"""

import os
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from gpasp.model.genre import Genre, Section
from gpasp.text.documents import read_text
from gpasp.text.errors import InputError, quoted
from gpasp.text.shipped import FAMILIES, SHIPPED, shipped_file

# Files of format version 2 that only users' copies of its genres still include.
_RETIRED = SHIPPED / "retired"
_TOKEN = re.compile(
    r"""%\*|%gpasp[ ](?=\#include)|%[^\n]*|"(?:\\["\\n]|[^"\\\n\0])*"|(?P<script>\#script\b)
    |\#include\s*(?:"(?P<include>[^"\n]*)"|(?P<builtin><\w+>))\s*\.|\#program\s+(?P<part>\w+)\s*\.
    |(?P<directive>\#include|\#program)|(?P<quote>")|(?P<stray>[^\t\n\r -~])""",
    re.VERBOSE,
)
_IN_COMMENT = re.compile(r"%\*|\*%|%[^\n]*")
_HEADER = re.compile(r"^[ \t]*%\*[ \t]*genre[ \t]*\n(.*?)^[ \t]*\*%", re.DOTALL | re.MULTILINE)


class Shelf:
    """Where rule files come from. The editor's has unsaved files, and lacks those beyond the genre path."""

    def has(self, path: Path) -> bool:
        return os.path.isfile(path)

    def read(self, path: Path) -> str:
        return read_text(path)


class _Include(NamedTuple):
    name: str
    line: int
    part: str


@dataclass
class Sources:
    """The rule files on a genre path. The shipped ones are read once; the others may be mended meanwhile."""

    folders: Sequence[Path]
    shelf: Shelf = field(default_factory=Shelf)
    # Every file that was asked for, the empty and the faulty ones too.
    opened: set[Path] = field(default_factory=set)
    # The text of carried rules, under the name of their puzzle's file.
    carried: dict[Path, str] = field(default_factory=dict)
    _shipped: dict[Path, tuple[Path, str]] = field(default_factory=dict)
    _found: dict[tuple[str, Path], Path | None] = field(default_factory=dict)

    def read(self, path: Path) -> tuple[Path, str]:
        """The file's real path, and its text."""
        if known := self._shipped.get(path):
            return known
        if path in self.carried:
            return path.resolve(), self.carried[path].replace("\xa0", " ")
        self.opened.add(real := path.resolve())
        read = real, self.shelf.read(path).replace("\xa0", " ")  # Web pages put in no-break spaces.
        if SHIPPED in path.parents:
            self._shipped[path] = read
        return read

    def included(self, name: str, including: Path, line: int) -> Path | None:
        """None for a file of format version 2 that only tuned the generator, as its genre's header now does."""
        if including not in self._shipped or (name, including) not in self._found:
            self._found[name, including] = self._find(name, including, line)
        return self._found[name, including]

    def _find(self, name: str, including: Path, line: int) -> Path | None:
        if including in self.carried:
            return _shipped_file(name, including, line)
        # A user's genre may bear the name of the one that it builds on.
        for found in (folder / name for folder in (including.parent, *self.folders, *FAMILIES, _RETIRED)):
            if self.shelf.has(found) and not (including.exists() and found.exists() and found.samefile(including)):
                return found
        tuned = re.fullmatch(r"generate/([a-z-]+\.lp)", name)
        if tuned and (shipped_file(tuned[1]) or shipped_file(f"modifiers/{tuned[1]}")):
            return None
        raise InputError(f"cannot find the included file {quoted(name)} in the genre path", str(including), line)


def _shipped_file(name: str, puzzles: Path, line: int) -> Path | None:
    """Carried rules are a stranger's, and reach nothing else. `../` is as the shipped modifiers spell it."""
    inside = re.fullmatch(r"(?:\.\./)?((?:[a-z_]+/)*[a-z0-9_-]+\.lp)", name)
    for folder in (*FAMILIES, _RETIRED):
        if inside and (folder / inside[1]).is_file():
            return folder / inside[1]
    cause = f"a puzzle's rules can include only the shipped library and genres, and {quoted(name)} is not among them"
    raise InputError(cause, str(puzzles), line)


@dataclass
class Program:
    """Rule files in the order in which they finish loading, so that a parent genre comes before its variants."""

    sources: Sources
    sections: list[Section] = field(default_factory=list)
    headers: dict[Path, tuple[str, int]] = field(default_factory=dict)
    # The real paths of the files that each includes.
    includes: dict[Path, set[Path]] = field(default_factory=dict)
    _loaded: set[tuple[Path, str]] = field(default_factory=set)

    def load_all(self, files: Iterable[Path]) -> None:
        for file in (*files, SHIPPED / "lib" / "solution.lp"):
            self.load(file)
        if any(section.part == "layout" for section in self.sections):
            self.load(SHIPPED / "generate" / "layout_grid.lp", "layout")
        self.sections = list(dict.fromkeys(self.sections))

    def load(self, path: Path, part: str = "base") -> Path:
        real, text = self.sources.read(path)
        # The layout runs alone, and `generate` not always, so they may have a file that the other parts have too.
        once = real, part if part in ("layout", "generate") else "base"
        if once in self._loaded or (part == "generate" and (real, "base") in self._loaded):
            return real
        self._loaded.add(once)
        for step in _scanned(text, str(path), part):
            if isinstance(step, _Include):
                if file := self.sources.included(step.name, path, step.line):
                    self.includes.setdefault(real, set()).add(self.load(file, step.part))
            else:
                self.sections.append(step)
        if part != "layout" and (header := find_header(text)):
            self.headers[path] = header
        return real


@lru_cache(maxsize=512)
def _scanned(text: str, file: str, part: str) -> list[Section | _Include]:
    """A file's sections without their comments, each after what it includes."""
    steps: list[Section | _Include] = []
    pieces: list[str] = []
    position, first_line = 0, 1
    while token := _TOKEN.search(text, position):
        end = _comment_end(text, token.start(), file) if token[0] == "%*" else token.end()
        line = text.count("\n", 0, token.start()) + 1
        pieces.append(text[position : token.start()])
        # Line breaks stay, so that clingo's messages point at the right line.
        pieces.append(token[0] if token[0][0] == '"' else "\n" * text.count("\n", token.start(), end) or " ")
        position = end
        if cause := _fault(token):
            raise InputError(cause, file, line)
        if token["include"] is not None:
            steps.append(_Include(token["include"], line, part))
        elif token["part"]:
            steps.append(Section(file, first_line, part, "".join(pieces), text))
            pieces, first_line, part = [], text.count("\n", 0, end) + 1, token["part"]
    steps.append(Section(file, first_line, part, "".join(pieces) + text[position:], text))
    return [step for step in steps if isinstance(step, _Include) or step.text.strip()]


def own_sections(genre: Genre) -> list[Section]:
    """The parts of the genre's program that do not ship with gpasp."""
    return [section for section in genre.program if not section.file.startswith(f"{SHIPPED}{os.sep}")]


def find_header(text: str) -> tuple[str, int] | None:
    """The YAML of a rule file's `%* genre` comment, and the line on which it starts."""
    header = _HEADER.search(text)
    return (header[1], text.count("\n", 0, header.start(1)) + 1) if header else None


def _fault(token: re.Match[str]) -> str | None:
    if token["script"] or token["builtin"]:
        return "rule files hold logic only: scripts and clingo's modes are not supported"
    if token["directive"]:  # Left to clingo, it would read a file behind our back, or hide the rules that follow.
        return 'write `#include "FILE".` or `#program PART.`, with no parameter or comment inside'
    if token["quote"]:  # Once comments are gone it might pair with another, and lay bare what a string held.
        return r"syntax error: a string ends on its line, and has no escapes but \", \\ and \n"
    if token["stray"]:  # clingo crashes on these, or stops reading.
        return f"the character {token[0]!a} may stand only in a comment or a string"
    return None


def _comment_end(text: str, start: int, file: str) -> int:
    depth = 0
    for token in _IN_COMMENT.finditer(text, start):
        depth += {"%*": 1, "*%": -1}.get(token[0], 0)
        if depth == 0:
            return token.end()
    raise InputError("this %* comment is never closed by *%", file, text.count("\n", 0, start) + 1)
