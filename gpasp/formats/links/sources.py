"""Recognise a foreign input by its start, and cut it into puzzles without reading ahead."""

import json
import re
from collections.abc import Callable, Iterable, Iterator
from functools import partial

from gpasp.formats.links import iss, opensudoku, sudoku_text
from gpasp.formats.links.addresses import read_json, read_link
from gpasp.formats.links.remarks import Remarks
from gpasp.formats.links.sudoku_cells import whole_grid
from gpasp.formats.links.sudoku_text import Source, is_comment, is_sudoku, plain
from gpasp.formats.links.table import Fields
from gpasp.formats.unsupported import GAME_ID, GAME_ID_CAUSE
from gpasp.rules.library import Library
from gpasp.text.documents import Document, split
from gpasp.text.errors import InputError

Reader = Callable[[str], Fields]

# A link may stand among other things, such as a title or the brackets of Markdown.
_LINK = re.compile(
    r"""(?<![^\s<("',;|])(https?://|[\w.-]+\.[a-z]{2,}/|[?#]?m=(edit|solve)&|(fpuzzles|fpuz|scl|ctc)?N4I)[^\s<>"',;|)]*"""
)
_JSON = re.compile(r'"(grid|cells)"\s*:\s*\[\s*\[\s*\{')
_SUDOKU_SUFFIXES = (".sdk", ".sdm", ".sdx", ".ss")
_LINES, _NEVER = re.compile("\n"), re.compile("(?!)")


def foreign_sources(
    start: str, pieces: Iterable[str], suffix: str, library: Library, genre: str | None
) -> Iterator[Source] | None:
    """The puzzles of an input that is no YAML of ours, each with the function that converts it. None if it is ours."""
    lines = [line for line in map(plain, start.split("\n")[:200]) if line.strip(',;\t" ') and not is_comment(line)]
    if not lines:
        return None
    first = lines[0].strip()
    if re.match(r"<(\?xml|opensudoku)", first):
        return _games(pieces, library, genre)
    if iss.is_text(lines):
        return _whole(pieces, lambda text: iss.read(text, library, genre))
    if first.startswith("{") and not re.match(r"[{\s]*+\d\s*,", "".join(lines[:2])):
        if not _JSON.search(start):
            return None
        if not first.endswith("}"):
            return _whole(pieces, lambda text: read_json(text, library, genre))
    elif suffix not in _SUDOKU_SUFFIXES:
        # Rows further down in a file that is named as YAML are those of a mistyped puzzle.
        has_rows = any(map(is_sudoku, lines[:1] if suffix in (".yaml", ".yml") else lines))
        if not has_rows and not any(
            _LINK.search(line[:500]) or whole_grid(line) or _is_game(line) or iss.is_compact(line) for line in lines[:5]
        ):
            return None
    return _held_back(pieces, sudoku_text.Reader(Remarks(library, genre), candidates=suffix == ".sdx"))


def _whole(pieces: Iterable[str], read: Reader) -> Iterator[Source]:
    for document in split(pieces, _NEVER):
        yield document, partial(_guarded, read, document)


def _games(pieces: Iterable[str], library: Library, genre: str | None) -> Iterator[Source]:
    for document, is_read in opensudoku.games(pieces):
        if is_read:
            yield from sudoku_text.Reader(Remarks(library, genre)).take(document)
        else:
            yield sudoku_text.refused(document, "this game's data is not the 81 cells of a sudoku")


def _held_back(pieces: Iterable[str], sudokus: sudoku_text.Reader) -> Iterator[Source]:
    """Each puzzle waits for the lines below it, which may state its rules, but never for a pipe to bring more."""
    arrived, ends_line, held = 0, False, list[Source]()

    def counted() -> Iterator[str]:
        nonlocal arrived, ends_line
        for piece in pieces:
            arrived, ends_line = arrived + piece.count("\n"), piece.endswith("\n")
            yield piece

    for document in split(counted(), _LINES):
        for source in _line(document, sudokus):
            yield from held
            held = [source]
        if ends_line and document.line >= arrived and not sudokus.sure:
            yield from held
            held = []
    yield from [*held, *sudokus.finish()]


def _line(document: Document, sudokus: sudoku_text.Reader) -> Iterator[Source]:
    line, remarks = plain(document.text).strip(), sudokus.remarks
    found = _LINK.search(line[:500])
    is_link = found and not is_comment(line) and not whole_grid(line[: found.start()] + ",link")
    is_compact = iss.is_compact(line)
    if (
        (is_game := _is_game(line) and not is_compact)
        or is_link
        or is_compact
        or re.match(r'\{\s*+[^\W\d]|\{\s*+["\']', line)
    ):
        yield from sudokus.finish()
        sudokus.started = True
        remarks.forget()
        read = partial(_guarded, partial(_read_line, remarks.library, remarks.genre), document)
        yield sudoku_text.refused(document, GAME_ID_CAUSE) if is_game else (document, read)
    else:
        yield from sudokus.take(document)


def _is_game(line: str) -> bool:
    # A sudoku may follow its number and a colon.
    return bool(GAME_ID.fullmatch(line[:500])) and not (re.match(r"\d+:", line) and whole_grid(line))


def _read_line(library: Library, genre: str | None, text: str) -> Fields:
    text = text.strip()
    if text.startswith("{"):
        return read_json(text, library, genre)
    if iss.is_compact(plain(text)):
        return iss.read(plain(text), library, genre)
    links = [link[0] for link in _LINK.finditer(text)] or [link[0] for link in _LINK.finditer(plain(text))]
    # In Markdown, a link's text may be the link again.
    if len({link.partition("]")[0] for link in links}) > 1:
        raise InputError("this line has several links; put each on a line of its own")
    return read_link(links[-1], library, genre)


def _guarded(read: Reader, document: Document) -> Fields:
    try:
        return read(document.checked())
    except json.JSONDecodeError as error:
        line = document.line + error.lineno - 1 if error.doc == document.text else None
        raise InputError(f"this puzzle's JSON is damaged: {error.msg.lower()}", line=line) from None
    except (LookupError, ValueError, TypeError, AttributeError, ArithmeticError, RecursionError):
        # These formats have no schema, and a field of any wrong type or size fails in one of these ways.
        raise InputError("this puzzle's data is damaged: it is not laid out as its format says") from None
