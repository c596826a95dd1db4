"""Find genres and modifiers by name, in the user's folders and then among those that ship with gpasp."""

import os
import re
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from copy import copy
from dataclasses import replace
from functools import cache, cached_property, partial
from pathlib import Path

from gpasp.model.genre import Genre
from gpasp.model.scope import Scope
from gpasp.model.tiling import BOARDS
from gpasp.rules.cap import capped
from gpasp.rules.combining import combined, with_unmet_needs
from gpasp.rules.header import Header, check_characters, declare, name_of, read_header
from gpasp.rules.pitfalls import pitfalls
from gpasp.rules.program import Program, Shelf, Sources, find_header, own_sections
from gpasp.rules.words import OwnRules, kept_apart
from gpasp.text.errors import InputError, nearest, quoted
from gpasp.text.shipped import EXAMPLES, FAMILIES, SHIPPED
from gpasp.text.tree import squeezed

NAME = re.compile(r"[a-z][a-z0-9]*([-_][a-z0-9]+)*")
# The texts whose genres are kept, and the longest side that a stranger's header may allow.
_MOST_CARRIED, _LARGEST_CARRIED = 30, 150


class Library:
    """The genres found in `genre_path`, `$GPASP_PATH` and gpasp itself, each with the extra `rules` files added."""

    shelf = Shelf()

    def __init__(
        self,
        genre_path: Iterable[str | Path] = (),
        rules: Iterable[str | Path] = (),
        meanings: Mapping[str, str] | None = None,
        ignore_text: bool = False,
    ) -> None:
        self.ignore_text = ignore_text
        # What the marks in links stand for, such as {"green-line": "whispers"}.
        self.meanings = dict(meanings or {})
        own = [*genre_path, *filter(None, os.environ.get("GPASP_PATH", "").split(os.pathsep))]
        self.folders = [*map(Path, own), SHIPPED]
        self.rules = [Path(file) for file in rules]
        for folder in self.folders:
            if not folder.is_dir():
                raise InputError("this genre path, from --genre-path or GPASP_PATH, is not a folder", str(folder))
        for file in self.rules:
            self.shelf.read(file)
        self._genre_files: dict[str, Path] = {}
        self._modifier_files: dict[str, Path] = {}
        self._own_aliases: dict[tuple[str, bool], Path] = {}
        for file in (file for folder in self.folders[:-1] for file in sorted(folder.glob("*.lp"))):
            if self.shelf.has(file) and find_header(self.shelf.read(file)):
                is_modifier = bool((header := self._header(file)) and header.modifies)
                for alias in header.aliases if header else ():
                    self._own_aliases.setdefault((squeezed(alias), is_modifier), file)
                (self._modifier_files if is_modifier else self._genre_files).setdefault(squeezed(file.stem), file)
        for files, folders in ((self._genre_files, FAMILIES), (self._modifier_files, (SHIPPED / "modifiers",))):
            for name, file in _shipped_in(folders):
                files.setdefault(name, file)
        # The name under which a puzzle's own rules are known, if it carries any.
        self._carried: Path | None = None
        self._carrying: dict[tuple[tuple[str, ...], str, str, int], Genre] = {}
        self._genres: dict[tuple[str, ...], Genre] = {}
        self._loaded: dict[tuple[Path, ...], tuple[Genre, list[Header]]] = {}
        self._sources = Sources(self.folders, self.shelf)
        self.opened = self._sources.opened

    def beside(self, puzzles: Path) -> "Library":
        """With the extra rules that are saved beside this file of puzzles, if there are any."""
        file = puzzles.with_suffix(".rules.lp")
        if not self.shelf.has(file) or file.resolve() in map(Path.resolve, self.rules):
            return self
        library = copy(self)
        library.rules, library._genres, library._loaded, library._carrying = [*self.rules, file], {}, {}, {}
        return library

    def carrying(self, names: Sequence[str], text: str, file: str, line: int) -> Genre:
        """The genre of a puzzle whose `rules` start at this line: these `names` with them, or they alone."""
        if (known := (tuple(names), text, file, line)) not in self._carrying:
            library = copy(self)
            library._carried, library._genres, library._loaded, library._carrying = Path(file), {}, {}, {}
            # The puzzles of a round share few texts, and a long file of others must not pile up.
            self._carrying = dict([*self._carrying.items()][-_MOST_CARRIED:])
            self._carrying[known] = capped((file, line), library._with_carried, *known)
        return self._carrying[known]

    def _with_carried(self, names: Sequence[str], text: str, file: str, line: int) -> Genre:
        path = Path(file)
        check_characters(text, file, line)
        # Blank lines before it let every message name the line in the puzzle's file.
        self._sources = replace(self._sources, carried={path: "\n" * (line - 1) + text})
        has_header = bool(find_header(text))
        if not (names or has_header):
            raise InputError(
                "the puzzle has no `genre`, so its rules need a header between `%* genre` and `*%`", file, line
            )
        found = self._resolved(_split(names))
        extra_rules, self.rules = tuple(self.rules), [*self.rules, *[path] * (not has_header)]
        genre = self.of_files([*(file for own in found.values() for file in own), *[path] * has_header])
        name = "-".join(re.findall(r"\w+", genre.title.lower())) or "own"
        genre = replace(genre, size=replace(genre.size, max=min(genre.size.max, _LARGEST_CARRIED)))
        return replace(
            genre, names=tuple(found) or (name,), carried=text, carried_at=(file, line), extra_rules=extra_rules
        )

    def names(self) -> list[str]:
        """The genres, and each modifier on its usual genre."""
        usual = (
            self._full_name(file)
            for file in self._modifier_files.values()
            if SHIPPED in self._genre_files.get(squeezed(file.stem), SHIPPED / file.name).parents
        )
        return sorted({*(file.stem for file in self._genre_files.values()), *usual})

    def titles(self) -> dict[str, str]:
        """The genres that have a file or a name of their own, by each of their names and aliases, squeezed."""
        files = {name: file for (name, is_modifier), file in self._aliases.items() if not is_modifier}
        variants = {name: self._full_name(file) for name, file in self._variants.items()}
        return variants | {name: file.stem for name, file in (files | self._genre_files).items()}

    def modifiers(self) -> list[str]:
        return sorted(file.stem for file in self._modifier_files.values())

    def genre(self, *names: str) -> Genre:
        """The genre of one name, title or alias, or the combination of several. `a+b` stands for two names."""
        if names not in self._genres:
            found = self._resolved(_split(names))
            files = [file for own in found.values() for file in own]
            self._genres[names] = replace(self.of_files(files), names=tuple(found))
        return self._genres[names]

    def of_files(self, files: Iterable[Path]) -> Genre:
        # Sorted, so that the order in which a combination is named changes nothing.
        ordered = sorted(set(files), key=lambda file: (file == self._carried, file.name))
        modifiers = [file for file in ordered if self.is_modifier(file) or (file == self._carried and ordered[1:])]
        bases = [file for file in ordered if file not in modifiers] or [self._usual(modifiers[0])]
        genre = combined(bases, modifiers, self._load)
        if self._all_shipped(ordered):
            return genre
        own = OwnRules(genre)
        genre = combined(bases, modifiers, partial(self._read, library=own.files()))
        included = {str(file) for file in genre.own_includes}
        # Rules with no header cannot say where they hold, but those that use only the library's words hold anywhere.
        scopes = (
            Scope(name_of(file), None if own.has_coordinates(str(file)) else BOARDS)
            for file in self.rules
            if not find_header(self._sources.read(file)[1])
        )
        genre = replace(
            kept_apart(genre, included), is_own=True, habits=tuple(own.habits()), scopes=(*genre.scopes, *scopes)
        )
        return replace(genre, warnings=tuple(pitfalls(genre, own_sections(genre))))

    def is_modifier(self, file: Path) -> bool:
        return file in self._modifier_files.values()

    def example(self, genre: Genre) -> Path | None:
        """The puzzle file that is named like the genre's last rule file, beside it or among gpasp's instances."""
        *first, file = genre.files
        if first and not (self.is_modifier(file) and first == [self._usual(file)]):
            return None
        folders = (
            sorted(EXAMPLES.glob("*/")) if SHIPPED in file.parents else [file.parent, file.parent.parent / "instances"]
        )
        names = [f"{file.stem}-{base.stem}" for base in first] + [file.stem]
        return next((path for name in names for folder in folders if (path := folder / f"{name}.yaml").is_file()), None)

    def _resolved(self, names: list[str]) -> dict[str, list[Path]]:
        """The files of each name, by its proper spelling."""
        meanings = [(name, self._as_genre(name), self._find(name, modifier=True)) for name in names]
        sure = [files[-1] for _, files, modifier in meanings if files and not modifier]
        found = {}
        for name, files, modifier in meanings:
            # A name of both kinds is the genre where that fits the others.
            if (
                files
                and modifier
                and names[1:]
                and (self._family(files[-1]) or name) != self._family((*sure, self._usual(modifier))[0])
            ):
                files = []
            if not (files := files or list(filter(None, [modifier]))):
                raise self._unknown(name)
            is_spelled_out = names == ["-".join(file.stem for file in files[-2:])]
            found[name if is_spelled_out else self._spelled(files)] = files
        return found

    def _spelled(self, files: list[Path]) -> str:
        stems = [file.stem for file in files]
        if files[1:] and self._variant(files[-2]) == files[-2:]:
            stems[-2:] = [self._full_name(files[-2])]
        return "-".join(stems)

    def _full_name(self, modifier: Path) -> str:
        header = self._header(modifier)
        return (header and header.named) or f"{modifier.stem}-{self._usual(modifier).stem}"

    def _variant(self, modifier: Path | None) -> list[Path]:
        """A modifier that is `named` stands for a whole genre too: itself on its usual one."""
        header = modifier and self._header(modifier)
        return [header.path, self._usual(header.path)] if header and header.named else []

    def _as_genre(self, name: str) -> list[Path]:
        """A genre's file, after those of any modifiers that its name starts with, as in `killer-sudoku`."""
        if file := self._find(name, modifier=False):
            return [file]
        if files := self._variant(self._variants.get(squeezed(name))):
            return files
        for start in sorted(self._modifier_files, key=len, reverse=True):
            if (
                squeezed(name).startswith(start)
                and (rest := squeezed(name)[len(start) :])
                and (files := self._as_genre(rest))
            ):
                return [self._modifier_files[start], *files]
        return []

    def _find(self, name: str, modifier: bool) -> Path | None:
        """A user's alias goes before a shipped file's name. A title does not, since a copy keeps its original's."""
        file = (self._modifier_files if modifier else self._genre_files).get(name := squeezed(name))
        if file and SHIPPED not in file.parents:
            return file
        if file := self._own_aliases.get((name, modifier), file):
            return file
        is_taken = name in self._genre_files or (
            name in self._variants and name == squeezed(self._full_name(self._variants[name]))
        )
        return None if is_taken else self._aliases.get((name, modifier))

    @cached_property
    def _variants(self) -> dict[str, Path]:
        """The modifiers that are `named`, by that name, and by their others with or without their usual genre's."""
        return {
            squeezed(name): header.path
            for header in filter(None, map(self._header, reversed(self._modifier_files.values())))
            for own in (header.title, *header.aliases)
            for name in (header.named, own, f"{own} {header.modifies}")
            if header.named and name
        }

    @cached_property
    def _aliases(self) -> dict[tuple[str, bool], Path]:
        headers = filter(None, map(self._header, [*self._genre_files.values(), *self._modifier_files.values()]))
        named = [(squeezed(name), header) for header in headers for name in (header.title, *header.aliases)]
        return {(name, bool(header.modifies)): header.path for name, header in reversed(named)}

    def _usual(self, modifier: Path) -> Path:
        header = read_header(modifier, *find_header(self.shelf.read(modifier)) or ("", 1))
        if header.named and SHIPPED in modifier.parents:  # A whole genre, which no file of a user's alters.
            return dict(_shipped_in(FAMILIES))[squeezed(str(header.modifies))]
        if not (file := self._find(str(header.modifies), modifier=False)):
            raise self._unknown(str(header.modifies)).located(str(modifier), 1)
        return file

    def _family(self, file: Path) -> str | None:
        return self._load([file])[0].family

    def _unknown(self, name: str) -> InputError:
        for file in (file for folder in self.folders[:-1] for file in folder.glob("*.lp")):
            if squeezed(file.stem) == squeezed(name):
                self.shelf.read(file)  # It says so if the file is out of reach.
                return InputError("a genre needs a header, between the lines `%* genre` and `*%`", str(file), 1)
        advice = nearest(name, [*self.names(), *self.modifiers()], "`gpasp genres` lists them")
        return InputError(f"unknown genre {quoted(name)} (your own need --genre-path); {advice}")

    def _all_shipped(self, files: Sequence[Path]) -> bool:
        return all(SHIPPED in file.parents for file in (*files, *self.rules))

    def _load(self, files: Sequence[Path]) -> tuple[Genre, list[Header]]:
        if (known := tuple(files)) not in self._loaded or not self._all_shipped(files):
            self._loaded[known] = self._read(files)
        return self._loaded[known]

    def _read(self, files: Sequence[Path], library: Sequence[Path] = ()) -> tuple[Genre, list[Header]]:
        for file in files:
            if file != self._carried and not NAME.fullmatch(file.stem):
                raise InputError("a genre's file name has small letters, digits and hyphens only", str(file))
        program = Program(self._sources)
        program.load_all([*files, *self.rules, *library])
        genre = Genre(tuple(file.stem for file in files), tuple(files), "", program=tuple(program.sections))
        headers = [read_header(path, *header) for path, header in program.headers.items()]
        for header in headers:
            genre = declare(genre, header)
        own = (included for file, included in program.includes.items() if SHIPPED not in file.parents)
        genre = replace(genre, extra_rules=tuple(self.rules), own_includes=frozenset().union(*own))
        return genre, with_unmet_needs(headers, program.includes)

    def _header(self, file: Path) -> Header | None:
        with suppress(InputError):  # It is reported when someone asks for that genre.
            return read_header(file, *find_header(self.shelf.read(file)) or ("", 1))
        return None


@cache
def _shipped_in(folders: tuple[Path, ...]) -> list[tuple[str, Path]]:
    files = sorted((file for folder in folders for file in folder.glob("*.lp")), key=lambda file: file.name)
    return [(squeezed(file.stem), file) for file in files if file.read_bytes().startswith(b"%* genre")]


def _split(names: Iterable[str]) -> list[str]:
    return [part.strip() for name in names for part in re.split("[+,]", name)]
