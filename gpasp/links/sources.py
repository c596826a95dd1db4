"""Recognise a foreign input by its start, and cut it into puzzles without reading ahead."""

import json
import re
from collections.abc import Callable, Iterable, Iterator
from functools import partial

from gpasp.errors import InputError
from gpasp.genres.library import Library
from gpasp.links import sudoku_text
from gpasp.links.addresses import read_json, read_link
from gpasp.links.table import Fields
from gpasp.reading.documents import Document, split
from gpasp.reading.tree import normalised

Source = tuple[Document, Callable[[], Fields]]
Reader = Callable[[str], Fields]

# A link may stand among other things, such as a title or the brackets of Markdown.
_LINK = re.compile(
    r"""(?<![^\s<("',;|])(https?://|[\w.-]+\.[a-z]{2,}/|[?#]?m=(edit|solve)&|(fpuzzles|fpuz|scl|ctc)?N4I)[^\s<>"',;|)]*"""
)
_JSON = re.compile(r'"(grid|cells)"\s*:\s*\[\s*\[\s*\{')
_COMMENT = ("#", "//", "```")
_LINES, _NEVER = re.compile("\n"), re.compile("(?!)")


def foreign_sources(
    start: str, pieces: Iterable[str], suffix: str, library: Library, genre: str | None
) -> Iterator[Source] | None:
    """The puzzles of an input that is no YAML of ours, each with the function that converts it. None if it is ours."""
    lines = [line for line in map(str.strip, normalised(start).split("\n")[:200]) if _has_content(line)]
    if not lines:
        return None
    if lines[0].startswith("{"):
        if not _JSON.search(start):
            return None
        if not lines[0].endswith("}"):
            return _whole(pieces, lambda text: read_json(text, library, genre))
    elif not any(_LINK.search(line[:500]) or sudoku_text.LINE.search(line) for line in lines[:5]):
        if suffix == ".sdk" or lines[0].lower() == "[puzzle]" or sudoku_text.ROW.fullmatch(lines[0]):
            return _whole(pieces, lambda text: sudoku_text.read_sdk(text, genre))
        if suffix != ".sdm" and not re.fullmatch("[0-9.]{16,}", lines[0]):
            return None
    return _by_line(pieces, partial(_read_line, library, genre))


def _has_content(line: str) -> bool:
    return bool(line.strip(',;\t" ')) and (not line.startswith(_COMMENT) or line.startswith("#m="))


def _whole(pieces: Iterable[str], read: Reader) -> Iterator[Source]:
    for document in split(pieces, _NEVER):
        yield document, partial(_guarded, read, document)


def _by_line(pieces: Iterable[str], read: Reader) -> Iterator[Source]:
    heading = True
    for document in split(pieces, _LINES):
        line = normalised(document.text).strip()
        if not _has_content(line):
            continue
        # Collections open with a title, their columns' names or a count.
        heading = heading and not (re.search(r"[0-9._*xX-]{10}|\{", line) or _LINK.search(line[:500]) or len(line) > 60)
        if not heading:
            yield document, partial(_guarded, read, document)


def _read_line(library: Library, genre: str | None, text: str) -> Fields:
    text = text.strip().lstrip("\ufeff")
    if text.startswith("{"):
        return read_json(text, library, genre)
    found = _LINK.search(text[:500])
    if not found or sudoku_text.LINE.search(text[: found.start()]):
        return sudoku_text.read_line(text, genre)
    links = [link[0] for link in _LINK.finditer(text, found.start())]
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
