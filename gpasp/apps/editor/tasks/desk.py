"""What every task starts from: the page's puzzle and rule files, and the limits."""

import os
import re
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, replace
from functools import cache, cached_property
from pathlib import Path

from gpasp.apps.editor.folder import Folder, is_under
from gpasp.apps.editor.messages import Context, Fault, Signals
from gpasp.formats.reader import find, genre_of, read_as, read_puzzle, read_round
from gpasp.formats.tidy import tidy
from gpasp.model.genre import Genre, Key
from gpasp.model.puzzle import Puzzle, Round
from gpasp.rules.library import NAME, Library
from gpasp.rules.program import Shelf
from gpasp.scene.build import Panel
from gpasp.scene.primitives import Primitive
from gpasp.scene.render.painter import paint
from gpasp.solve.engine import Limits
from gpasp.solve.solving import SolveResult, solve_within
from gpasp.text.documents import Document
from gpasp.text.errors import InputError, OutOfTime
from gpasp.text.shipped import SHIPPED
from gpasp.text.tree import Node, parse

SEPARATOR = re.compile(r"(?m)^(---(?:[ \t]+#.*|[ \t]*)\n|--- )")
# In characters. A puzzle's own rules may draw anything, and the page would freeze.
_LONGEST_PICTURE = 4_000_000
NO_MEMORY = "this needs more memory than the editor allows; `gpasp edit --memory` gives more"


@dataclass(frozen=True)
class Setup:
    folder: Folder
    genre_path: tuple[Path, ...]
    seconds: float
    megabytes: int

    @property
    def too_long(self) -> str:
        return f"this takes more than {self.seconds:g} seconds; `gpasp edit --timeout` gives more"

    def short(self, text: str) -> str:
        """Files go by their names in the folder."""
        return text.replace(f"{self.folder.root}{os.sep}", "")

    def fault(self, error: InputError) -> Fault:
        return {"cause": self.short(error.cause), "file": error.file and self.short(error.file), "line": error.line}

    def warnings(self, texts: Collection[str]) -> list[Fault]:
        placed = ((text, re.fullmatch(r"(.+?\.lp|<rules>):(\d+): (.*)", text)) for text in dict.fromkeys(texts))
        return [self.fault(InputError(at[3], at[1], int(at[2])) if at else InputError(text)) for text, at in placed]


class _Shelf(Shelf):
    def __init__(self, folders: Collection[Path], unsaved: dict[Path, str]) -> None:
        self._folders, self._unsaved = [folder.resolve() for folder in folders], unsaved

    def has(self, path: Path) -> bool:
        return path in self._unsaved or (self._allows(path) and super().has(path))

    def read(self, path: Path) -> str:
        if path in self._unsaved:
            return Document(self._unsaved[path], 1).checked()
        if not self._allows(path):
            raise InputError("this file is outside the genre path", str(path))
        return super().read(path)

    def _allows(self, path: Path) -> bool:
        return any(is_under(path, folder) for folder in self._folders)


class _Library(Library):
    def __init__(self, setup: Setup, unsaved: dict[Path, str], extra: list[Path]) -> None:
        folders = [setup.folder.root, *setup.genre_path]
        self.shelf = _Shelf([*folders, SHIPPED], unsaved)
        super().__init__(folders, extra)


class Desk:
    def __init__(self, setup: Setup, request: Context, tell: Callable[[Signals], None]) -> None:
        self.setup, self.request, self.limits = setup, request, Limits.starting_now(setup.seconds)
        self.text, self._tell = request.get("text", ""), tell

    def proceed(self, progress: str) -> None:
        """Say which piece of a long task comes next. Each piece has the whole time."""
        self._tell({"progress": progress})
        self.limits = Limits.starting_now(self.setup.seconds)

    @cached_property
    def library(self) -> Library:
        rules, path = self.request.get("rules", {}), self.setup.folder.path
        extra = [path(name) for name in rules if name == self.request.get("extra") and rules[name].strip()]
        unsaved = {path(name): text for name, text in rules.items()}
        own = (file for folder in (self.setup.folder.root, *self.setup.genre_path) for file in folder.glob("*.lp"))
        # A file that is read by its name may have rules beside it, and they too must pass the guard.
        has_own = extra or self.request.get("file") or any(NAME.fullmatch(file.stem) for file in own)
        return _Library(self.setup, unsaved, extra) if has_own else shipped()

    def at(self, index: int, changes: Context | None = None) -> "Desk":
        """For another puzzle of the same file."""
        other = Desk(self.setup, {**self.request, "index": index, **(changes or {})}, self._tell)
        other.limits = self.limits
        return other

    @cached_property
    def round(self) -> tuple[int, Round]:
        """The last header above the puzzle, and the number of the lead that has it. Its lines are that lead's."""
        found = 0, Round()
        for number, lead in enumerate(self.request.get("leads", [])[: self.request.get("index", 0) + 1]):
            for _, header in headers(SEPARATOR.split(lead)):
                found = number, header
        return found

    def puzzle(self, text: str | None = None) -> Puzzle:
        """As every command reads it."""
        return read_puzzle(tree(self.text if text is None else text), self.library, None, self.round[1])

    def draft(self, text: str | None = None) -> Puzzle:
        """A puzzle that may still lack what its genre requires. It can be drawn and changed, but not solved."""
        root = tree(self.text if text is None else text)
        return read_as(self.genre(root), root)

    def genre(self, root: Node) -> Genre:
        """That of a draft, before it is fitted to the board."""
        return lenient(genre_of(root, self.library, None, self.round[1]))


@cache
def shipped() -> Library:
    """While the user has no rule file, nothing can change, and each genre is loaded once."""
    return Library()


def tree(text: str) -> Node:
    return parse(tidy(Document(text, 1).checked()), keep_lines=True)


def headers(pieces: list[str]) -> Iterator[tuple[int, Round]]:
    """Those among a lead's documents and separators, each with its number. Their lines are the lead's."""
    for at in (at for at in range(0, len(pieces), 2) if re.search("(?i)round", pieces[at])):
        if find(root := tree("\n" * "".join(pieces[:at]).count("\n") + pieces[at]), "round"):
            yield at, read_round(root)


def lenient(genre: Genre) -> Genre:
    def eased(key: Key) -> Key:
        signs = {text: replace(sign, count=None) for text, sign in key.signs.items()}
        key = replace(key, required=False, count=None, signs=signs)
        return replace(key, length=None) if key.place == "regions" else key

    return replace(genre, keys={name: eased(key) for name, key in genre.keys.items()}, is_lenient=True)


def solved(desk: Desk, puzzle: Puzzle) -> SolveResult:
    if (result := solve_within(puzzle, desk.limits)).status == "timeout":
        raise OutOfTime
    return result


def unconfirmed(result: SolveResult) -> str:
    """Empty unless a sentence keeps the puzzle from having a verdict."""
    quotes = " and ".join(f"“{sentence.removesuffix('.')}”" for sentence in result.unread)
    return quotes and f"is unconfirmed, since gpasp has not read {quotes}"


def require_confirmed(result: SolveResult, name: str = "this puzzle") -> None:
    if result.unread:
        raise InputError(f"{name} {unconfirmed(result)}. If that adds no rule, say so beside the verdict, in Set.")


def picture(panel: Panel, classes: Callable[[Primitive], str] | None = None) -> str:
    if len(svg := paint(panel, classes).svg()) > _LONGEST_PICTURE:
        raise InputError("these rules draw more than the editor can show")
    return svg


def partly(puzzle: Puzzle) -> Puzzle:
    """For drawing an unfinished grid, where a cell that is not shaded may only be unknown."""
    return replace(puzzle, genre=replace(puzzle.genre, draw=replace(puzzle.genre.draw, unshaded=None)))
