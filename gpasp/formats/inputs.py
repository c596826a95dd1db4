"""The front door: files, folders, standard input and links, as a stream of puzzles."""

import io
import os
import re
import sys
import time
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain, islice
from pathlib import Path
from typing import Any, cast

from gpasp.formats.reader import find, read_puzzle, read_round, with_genre
from gpasp.formats.tidy import tidy
from gpasp.formats.unsupported import GAME_ID, refuse_unsupported
from gpasp.model.genre import Genre
from gpasp.model.puzzle import Puzzle, Round
from gpasp.rules.library import Library
from gpasp.text.documents import Document, decode, unreadable, yaml_documents
from gpasp.text.errors import InputError
from gpasp.text.files import is_output, without_output
from gpasp.text.tree import Node, parse, squeezed

SUFFIXES = (".yaml", ".yml", ".json", ".sdk", ".sdm", ".sdx", ".ss", ".opensudoku", ".txt")
_CONTENT = re.compile(r"^(?!\ufeff?---\s*(#|$)|%YAML|```|\.\.\.\s*$)[^\S\n]*[^#\s]", re.MULTILINE)
_YAML_START = re.compile(r"""\ufeff?---\s|\s*["']?[^\W\d][\w -]*["']?:(\s|$)""")
# As a key, and not in a comment or a title of a foreign file.
_GENRE_KEY = re.compile(r"""(^|[{,])[^\w\n:#]{0,40}(genre|round)["']?\s*[:：]""", re.IGNORECASE | re.MULTILINE)
_OWN_GENRE = re.compile(r"""\brules["']?\s*:[\s|"]{0,40}%""")
_ROUND_KEY = re.compile(r"(?im)^round *:")
_SIZE_KEY = re.compile(r"""^[ "']{0,40}(grid|size|regions)["']? *[:：]""", re.IGNORECASE | re.MULTILINE)
# A finished line that is too long or too full of cells to be a heading.
_PUZZLE_LINE = re.compile(r"^(?!#|//|\w+: )(?=.*+\n).*?(\S{20}|[\d.]{9}|[\d.] [\d.] [\d.])", re.MULTILINE)
_LINK = re.compile(
    r"://|[?#]\w|\w=\w|^[\d.]{16,}$|^(fpuzzles|fpuz|scl|ctc)?N4I|^(sudokupad\.app|tinyurl\.com)/|^\.\w*~"
)


@dataclass(frozen=True)
class Entry:
    """One document of the input: a puzzle, or the reason why it is none."""

    file: str
    index: int
    content: Puzzle | InputError
    text: str = ""
    id: str | None = None
    title: str | None = None
    genre: str | list[str] | None = None
    round: Round | None = None
    seconds: float = 0.0
    is_yaml: bool = False


@dataclass(frozen=True)
class Source:
    """One unread puzzle: its text, and how to make a tree of that, with the warnings of doing so."""

    document: Document
    tree: Callable[[], tuple[Node, list[str]]]
    is_yaml: bool = False


def load(path: str | Path, *, library: Library | None = None, genre: str | None = None) -> list[Puzzle]:
    """The puzzles of a file, folder or link. Raises InputError at the first that is wrong."""
    return puzzles_of(read_inputs([str(path)], library or Library(), genre))


def loads(text: str, *, library: Library | None = None, genre: str | None = None) -> list[Puzzle]:
    """The puzzles of a file's text."""
    return puzzles_of(entries_of(text, library or Library(), genre))


def entries_of(text: str, library: Library, genre: str | None = None) -> Iterator[Entry]:
    stream = io.BytesIO(text.encode("utf-8", "surrogatepass"))
    return _entries("<text>", partial(_stream_sources, stream, ""), library, genre)


def one_puzzle(name: str, library: Library, genre: str | None = None, index: int | None = None) -> Puzzle:
    """The only puzzle of an input, or the one at `index`."""
    entries = list(islice(read_inputs([name], library, genre), index or 2))
    if index is None and len(entries) > 1:
        raise InputError("there are several puzzles here; choose one with --index", name)
    if index and len(entries) < index and isinstance(entries[-1].content, Puzzle):
        raise InputError(f"there is no puzzle {index}: the last one is {len(entries)}", entries[-1].file)
    return puzzles_of(entries[-1:])[0]


def example_of(library: Library, genre: Genre) -> Puzzle | None:
    """The first puzzle of the genre's own file, if it has one. A combination of variants has none."""
    file = library.example(genre)
    return one_puzzle(str(file), library, index=1) if file else None


def puzzles_of(entries: Iterable[Entry]) -> list[Puzzle]:
    puzzles = []
    for entry in entries:
        if isinstance(entry.content, InputError):
            raise entry.content
        puzzles.append(entry.content)
    return puzzles


def read_inputs(
    names: Iterable[str], library: Library, genre: str | None = None, output: Path | None = None
) -> Iterator[Entry]:
    for name, sources in _openers(names, output):
        yield from _entries(name, sources, library.beside(Path(name)) if os.path.isfile(name) else library, genre)


def count_inputs(names: Iterable[str], library: Library, genre: str | None = None) -> int | None:
    """About how many puzzles there are, for a progress bar; None if reading them would use them up."""
    try:
        if all(Path(name).is_file() or Path(name).is_dir() for name in names):
            return sum(1 for _, sources in _openers(names) for _ in sources(library, genre))
    except (InputError, OSError):
        pass  # The real reading reports it.
    return None


def files_of(name: str) -> Iterator[Path]:
    """The puzzle files at or under a path, by name. What cannot be listed is given too, for reading it to report."""
    try:
        children = sorted(child for child in os.listdir(name) if not child.startswith("."))
    except OSError:
        yield Path(name)
        return
    for child in children:
        path = os.path.join(name, child)
        if os.path.isdir(path):
            yield from () if os.path.islink(path) else files_of(path)
        elif child.lower().endswith(SUFFIXES):
            yield Path(path)


def is_link(name: str) -> bool:
    """Whether an argument is a puzzle in itself, and no path."""
    return (len(name) > 200 or bool(_LINK.search(name) or GAME_ID.fullmatch(name))) and not os.path.exists(name)


Opener = Callable[[Library, str | None], Iterator[Source]]


def _openers(names: Iterable[str], output: Path | None = None) -> Iterator[tuple[str, Opener]]:
    for name in without_output(list(names), output):
        if name == "-":
            yield "<stdin>", partial(_stream_sources, cast(io.BufferedIOBase, sys.stdin.buffer), "")
        elif is_link(name):
            label = name if len(name) <= 80 else name[:77] + "..."
            yield label, partial(_stream_sources, io.BytesIO(name.encode("utf-8", "surrogateescape")), "")
        else:
            files = (file for file in files_of(name) if not is_output(file, output))
            yield from ((str(file), partial(_file_sources, file)) for file in chain([next(files, Path(name))], files))


def _file_sources(file: Path, library: Library, genre: str | None) -> Iterator[Source]:
    if file.is_dir():
        os.listdir(file)  # It raises if the folder is unreadable, and not empty.
        raise InputError(f"no puzzle files in this folder: their names end in {', '.join(SUFFIXES)}")
    with file.open("rb") as stream:
        yield from _stream_sources(stream, file.suffix.lower(), library, genre)


def _stream_sources(stream: io.BufferedIOBase, suffix: str, library: Library, genre: str | None) -> Iterator[Source]:
    pieces = decode(stream)
    start = ""
    for piece in pieces:
        start += piece
        if len(start) > 4096 or any(sign.search(start) for sign in (_GENRE_KEY, _SIZE_KEY, _PUZZLE_LINE)):
            break
    pieces = chain([start], pieces)
    content = _CONTENT.search(start)
    if not (has_genre := _GENRE_KEY.search(start) or _OWN_GENRE.search(start)):
        refuse_unsupported(start)
    # A heading such as `Puzzle 1:` looks like a key too.
    keyed = content and _YAML_START.match(start, content.start())
    is_ours = has_genre or (keyed and (suffix in (".yaml", ".yml") or _SIZE_KEY.search(start)))
    if content and not is_ours:
        from gpasp.formats.links import foreign_sources

        if found := foreign_sources(start, pieces, suffix, library, genre):
            yield from (Source(document, partial(_converted, convert, document.line)) for document, convert in found)
            return
    for document in yaml_documents(pieces):
        if _CONTENT.search(document.text):
            yield Source(document, partial(_parsed, document, library, genre), is_yaml=True)


def _parsed(document: Document, library: Library, genre: str | None) -> tuple[Node, list[str]]:
    root = parse(tidy(document.checked(), document.line), document.line, keep_lines=True)
    return (with_genre(root, library, genre) if genre else root), []


def _converted(convert: Callable[[], dict[str, Any]], line: int) -> tuple[Node, list[str]]:
    fields = convert()
    warnings = fields.pop("warnings", [])
    return Node.of(fields, line), warnings


def _entries(file: str, sources: Opener, library: Library, genre: str | None) -> Iterator[Entry]:
    index, header, unused = 0, None, dict[str, Node]()
    try:
        for source in sources(library, genre):
            root, started = None, time.perf_counter()
            content: Puzzle | InputError
            names: tuple[str | None, str | None, str | list[str] | None]
            try:
                root, warnings = source.tree()
                started = time.perf_counter()
                if find(root, "round") and not find(root, "genre"):
                    header = read_round(root)
                    unused |= {squeezed(name): text for name, text in header.rules.items()}
                    continue
                unused.pop(squeezed(_label(root, "rules") or ""), None)
                located = tuple(str(InputError(warning, file, source.document.line)) for warning in warnings)
                content = replace(read_puzzle(root, library, file, header), warnings=located)
                names = content.id, content.title, content.genre.spelled
            except InputError as error:
                content, unused = error.located(file, source.document.line), {}
                # No later puzzle may take its rules from the round before a faulty header.
                header = None if _ROUND_KEY.search(source.document.text) and not _label(root, "genre") else header
                names = _label(root, "id"), _label(root, "title"), _label(root, "genre")
            index += 1
            text, seconds = source.document.text, time.perf_counter() - started
            yield Entry(file, index, content, text, names[0], names[1], names[2], header, seconds, source.is_yaml)
        if not index:
            raise InputError("no puzzle here: the file is empty" if header is None else "the round has no puzzle")
        for rules in unused.values():  # Their author may believe that they hold for the whole round.
            raise rules.error("no puzzle has these rules; write their name under a puzzle's `rules`, or delete them")
    except InputError as error:
        yield Entry(file, index + 1, error.located(file))
    except OSError as error:
        yield Entry(file, index + 1, unreadable(error, file))


def _label(root: Node | None, name: str) -> str | None:
    node = root and find(root, name)
    return node.value if node and isinstance(node.value, str) else None
