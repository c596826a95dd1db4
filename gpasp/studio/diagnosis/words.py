"""Clues in the puzzle's own words, and as JSON."""

import re
import textwrap
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import Any

from gpasp.model.places import place_of
from gpasp.model.puzzle import UNMARKED, Item, Puzzle
from gpasp.rules.sentences import Sentence
from gpasp.text.errors import printable

_WIDTH, _INDENT = 120, " " * 6


def clue_json(clue: Item) -> dict[str, Any]:
    about = {"genre": clue.value} if clue.key == UNMARKED else {"value": clue.value or None}
    return {"key": clue.key, "at": clue.at, **about, "line": clue.line}


def name_of(puzzle: Puzzle, clue: Item) -> str:
    """Such as `top clue of column 3`."""
    if clue.key == UNMARKED and clue.direction:
        key = next(key for key in puzzle.genre.keys_of("sides") if key.genre == clue.value and key.all_given)
        return f"no {place_of(key).name(key, clue)}"
    if clue.key == UNMARKED:
        nouns = [key.one for key in puzzle.genre.keys.values() if key.genre == clue.value]
        marks = [key.one for key in puzzle.genre.keys_of("pair", "corner") if key.genre == clue.value]
        return f"no {' or '.join(marks or nouns[-1:])} at {'corner ' * (len(clue.cells) == 1)}{clue.at}"
    key = puzzle.key(clue)
    if key.place == "grid" and (sign := key.signs.get(clue.value)):
        return f"{sign.noun or sign.name} at {clue.at}"
    return place_of(key).name(key, clue)


def described(puzzle: Puzzle, clue: Item) -> str:
    """The clue with its value."""
    has_value = clue.key != UNMARKED and clue.value and clue.value not in puzzle.key(clue).signs
    return printable(name_of(puzzle, clue) + f" ({clue.value})" * bool(has_value))


def located(puzzle: Puzzle, clue: Item) -> str:
    """The clue with the file and line where it stands; an absence stands nowhere."""
    return printable(f"{puzzle.file}:{clue.line}: ") * bool(puzzle.file and clue.line) + described(puzzle, clue)


def located_all(puzzle: Puzzle, clues: Iterable[Item]) -> Iterator[str]:
    """An indented list, in which the clues of one line of the file share an entry."""
    for _, group in groupby(sorted(clues, key=lambda clue: clue.line or 1e9), key=lambda clue: clue.line):
        first, *rest = group
        yield "  " + "; ".join([located(puzzle, first), *(described(puzzle, clue) for clue in rest)])


def stated(rule: Sentence) -> str:
    """A rule that a puzzle carries is told with its line, as the puzzle's clues are."""
    return rule.text + f" ({rule.file}:{rule.line})" * (not rule.file.endswith(".lp"))


def rule_lines(start: str, rules: list[Sentence]) -> list[str]:
    heading = f"{start} {'these rules' if rules[1:] else 'this rule'}:"
    return [heading, *(f"  {printable(stated(rule))}" for rule in rules)] if rules else []


def wrapped(*sentences: str) -> list[str]:
    """Long sentences are broken after a semicolon where they have one, so that a clue stays in one piece."""
    lines: list[str] = []
    for sentence in sentences:
        line, *clauses = re.split("(?<=;) ", sentence)
        for clause in clauses:
            if len(line) + len(clause) < _WIDTH:
                line += " " + clause
            else:
                lines.append(line)
                line = _INDENT + clause
        lines.append(line)
    wrapper = textwrap.TextWrapper(_WIDTH, subsequent_indent=_INDENT, break_long_words=False, break_on_hyphens=False)
    return [piece for line in lines for piece in wrapper.wrap(line)]
