"""What can go wrong, and how to quote people's text when saying so."""

import re
from collections.abc import Iterable
from difflib import get_close_matches
from typing import NamedTuple


class Drawn(NamedTuple):
    """One kind of mark in a link: what it may mean, and the points of each, in cells from the top left corner."""

    kind: str
    choices: tuple[str, ...]
    strokes: tuple[tuple[complex, ...], ...]


class Question(NamedTuple):
    """For a program that can ask: the cause without its advice on options, the likely genres, and the unread marks."""

    cause: str
    genres: tuple[str, ...] = ()
    marks: tuple[Drawn, ...] = ()
    size: tuple[int, int] = 0, 0


class InputError(Exception):
    """A puzzle, link or rule file is wrong. `str()` gives `file:line: cause`."""

    def __init__(
        self, cause: str, file: str | None = None, line: int | None = None, question: Question | None = None
    ) -> None:
        super().__init__(cause, file, line, question)
        self.cause, self.file, self.line, self.question = cause, file, line, question

    def __str__(self) -> str:
        where = ":".join(str(part) for part in (self.file, self.line) if part)
        return f"{where}: {self.cause}" if where else self.cause

    def located(self, file: str, line: int | None = None) -> "InputError":
        """The same error, placed in `file` unless it already has a file of its own."""
        return self if self.file else InputError(self.cause, file, self.line or line, self.question)


class OutOfTime(Exception):
    """The time ran out before a search had its answer."""


def printable(text: str) -> str:
    """`text` on one line, with escape codes and other invisible characters spelled out."""
    if text.isprintable():
        return text
    return "".join(c if c.isprintable() else " " if c.isspace() else ascii(c)[1:-1] for c in text)


def quoted(text: str) -> str:
    return "'" + printable(text if len(text) <= 60 else text[:57] + "...") + "'"


def nearest(word: str, valid: Iterable[str], otherwise: str = "") -> str:
    """The end of a message about an unknown `word`: the closest valid one, or else all of them."""
    choices = list(valid)
    word = word[:60].lower()
    # A word of a longer name is a likelier slip than a name that only has some of the same letters.
    close = [choice for choice in choices if word in re.split("[_-]", choice)][:1]
    close = get_close_matches(word, choices, n=1, cutoff=0.85) or close or get_close_matches(word, choices, 1, 0.65)
    return f"did you mean '{close[0]}'?" if close else otherwise or f"choose from {', '.join(choices)}"


def counted(number: int, noun: str, plural: str | None = None) -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"
