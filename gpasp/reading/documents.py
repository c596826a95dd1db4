"""Decode a file and cut it into YAML documents, without ever holding more than one of them."""

import codecs
import io
import re
from collections.abc import Iterable, Iterator
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from gpasp.errors import InputError

MAX_DOCUMENT = 1_000_000
_SEPARATOR = re.compile(r"\n(?=\ufeff?---\s)")
_UNDECODED = re.compile("[\udc80-\udcff]")


class Document(NamedTuple):
    text: str
    line: int

    def checked(self) -> str:
        """The text, unless it is too long or was not valid Unicode."""
        if len(self.text) > MAX_DOCUMENT:
            raise InputError(f"too large: the limit is {MAX_DOCUMENT:,} characters a document", line=self.line)
        if not self.text.isascii() and (undecoded := _UNDECODED.search(self.text)):
            line = self.line + self.text.count("\n", 0, undecoded.start())
            raise InputError("this is not UTF-8 or UTF-16 text; save the file as UTF-8", line=line)
        return self.text


def decode(stream: io.BufferedIOBase) -> Iterator[str]:
    """The stream's text in pieces, with plain line ends."""
    data = stream.read(4)
    codec = _codec(data)
    errors = "surrogateescape" if codec == "utf-8-sig" else "strict"
    decoder = io.IncrementalNewlineDecoder(codecs.getincrementaldecoder(codec)(errors), translate=True)
    while data:
        data += stream.read1(1 << 16)
        yield _decoded(decoder, data)
        data = stream.read(1)
    yield _decoded(decoder, b"")


def _decoded(decoder: io.IncrementalNewlineDecoder, data: bytes) -> str:
    try:
        text = decoder.decode(data, final=not data)
    except UnicodeError:
        text = "\0"
    if "\0" in text:
        raise InputError("this is not a text file")
    return text


def _codec(start: bytes) -> str:
    if start in (codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE):
        return "utf-32"
    if start[:2] in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE):
        return "utf-16"
    zeros = [byte == 0 for byte in start]
    if zeros in ([False, True] * 2, [True, False] * 2):
        return "utf-16-be" if zeros[0] else "utf-16-le"
    return "utf-8-sig"


def split(pieces: Iterable[str], separator: re.Pattern[str] = _SEPARATOR) -> Iterator[Document]:
    """Cut text at the line breaks that `separator` matches. A document past the limit is cut short."""
    pending, line, skipping = "", 1, False
    for piece in chain(pieces, ["\n"]):
        *finished, pending = separator.split(pending + piece)
        for text in finished:
            if not skipping:
                yield Document(text + "\n", line)
            line, skipping = line + text.count("\n") + 1, False
        if len(pending) > MAX_DOCUMENT + 1:
            if not skipping:
                yield Document(pending, line)
            # The tail may hold the start of a separator.
            line, pending, skipping = line + pending.count("\n", 0, -8), pending[-8:], True
    if not skipping:
        yield Document(pending.removesuffix("\n"), line)


def read_text(path: Path) -> str:
    """The whole of a small file, such as a rule file."""
    text = ""
    try:
        with path.open("rb") as stream:
            for piece in decode(stream):
                text += piece
                if len(text) > MAX_DOCUMENT:
                    break
        return Document(text, 1).checked()
    except OSError as error:
        raise unreadable(error, str(path)) from None
    except InputError as error:
        raise error.located(str(path)) from None


def unreadable(error: OSError, file: str) -> InputError:
    return InputError(f"cannot read this file: {(error.strerror or str(error)).lower()}", file)
