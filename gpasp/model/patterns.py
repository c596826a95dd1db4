"""A regular expression over digits as a machine, with a state for each digit or class in it (Glushkov's method)."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache

from gpasp.model.machines import check_limits
from gpasp.text.errors import InputError, quoted

MAX_LENGTH = 900
_DEEPEST = 40
_REPEAT = re.compile(r"[*+?]|\{([0-9]{1,6})(,([0-9]{0,6}))?\}")
_COUNTS = {"*": (0, None), "+": (1, None), "?": (0, 1)}


# Whether they are all but the listed ones, and those.
Digits = tuple[bool, frozenset[int]]


@dataclass(frozen=True)
class Pattern:
    """For each state, the digits that lead into it and the states that may follow it. State 0 is the start."""

    digits: list[Digits]
    following: list[set[int]]
    ends: set[int]

    @property
    def moves(self) -> int:
        """With nine digits."""
        return sum(9 if self.digits[to][0] else len(self.digits[to][1]) for own in self.following for to in own)

    def facts(self, name: str) -> Iterator[str]:
        yield from (f"begins({name},0).", *(f"ends({name},{state})." for state in sorted(self.ends)))
        for state, (is_open, listed) in enumerate(self.digits):
            yield from (f"pattern_step({name},{state},{other})." for other in sorted(self.following[state]))
            yield from (f"pattern_lists({name},{state},{digit})." for digit in sorted(listed))
            yield from [f"pattern_inverts({name},{state})."] * is_open


@dataclass
class _Piece:
    """The states that may come first and last in a part of the pattern."""

    firsts: set[int] = field(default_factory=set)
    lasts: set[int] = field(default_factory=set)
    may_be_empty: bool = True


class _Parser:
    def __init__(self, text: str) -> None:
        self.text, self.at, self.work = text, 0, 0
        self.digits: list[Digits] = [(False, frozenset())]
        self.following: list[set[int]] = [set()]

    def takes(self, sign: str) -> bool:
        is_next = self.text.startswith(sign, self.at)
        self.at += is_next
        return is_next

    def error(self, cause: str) -> InputError:
        return InputError(f"the pattern {quoted(self.text)} {cause}")

    def spend(self, moves: int) -> None:
        self.work += moves
        check_limits(len(self.digits), self.work)

    def choice(self, depth: int) -> _Piece:
        if depth > _DEEPEST:
            raise self.error(f"has more than {_DEEPEST} brackets within each other")
        found = _Piece(may_be_empty=False)
        while True:
            piece = _Piece()
            while self.text[self.at : self.at + 1] not in "|)":
                piece = self.joined(piece, self.repeated(depth))
            found = _Piece(
                found.firsts | piece.firsts, found.lasts | piece.lasts, found.may_be_empty or piece.may_be_empty
            )
            if not self.takes("|"):
                return found

    def joined(self, first: _Piece, second: _Piece) -> _Piece:
        self.spend(len(first.lasts) * len(second.firsts) + 1)
        for state in first.lasts:
            self.following[state] |= second.firsts
        return _Piece(
            first.firsts | second.firsts if first.may_be_empty else first.firsts,
            first.lasts | second.lasts if second.may_be_empty else second.lasts,
            first.may_be_empty and second.may_be_empty,
        )

    def repeated(self, depth: int) -> _Piece:
        start = len(self.digits)
        piece = self.single(depth)
        while found := _REPEAT.match(self.text, self.at):
            self.at = found.end()
            least, most = _COUNTS.get(found[0]) or (int(found[1]), int(found[3] or found[1]))
            most = None if found[2] == "," else most
            if most is not None and most < least:
                raise self.error(f"has {found[0]}, whose second number is the less")
            states = range(start, len(self.digits))
            copies = [piece, *(self.copied(piece, states) for _ in range((least if most is None else most) - 1))]
            if most is None:
                self.joined(copies[-1], copies[-1])
            # From the end, so that a copy that is left out ends the repeats.
            piece = _Piece()
            for number, copy in reversed(list(enumerate(copies[:most]))):
                piece = self.joined(copy, piece)
                piece.may_be_empty |= number >= least
        return piece

    def copied(self, piece: _Piece, states: range) -> _Piece:
        shift = len(self.digits) - states.start
        self.digits += (self.digits[state] for state in states)
        self.following += ({other + shift for other in self.following[state]} for state in states)
        self.spend(sum(len(self.following[state]) for state in states) + 1)
        return _Piece({s + shift for s in piece.firsts}, {s + shift for s in piece.lasts}, piece.may_be_empty)

    def single(self, depth: int) -> _Piece:
        if self.takes("("):
            piece = self.choice(depth + 1)
            if not self.takes(")"):
                raise self.error("has a ( that is never closed")
            return piece
        found = re.compile(r"(?ai)\.|[0-9a-z]|\[(\^?)((?:[0-9a-z](?:-[0-9a-z])?)+)\]").match(self.text, self.at)
        if not found:
            raise self.error(f"cannot be read from {quoted(self.text[self.at :])} on")
        self.at, listed = found.end(), set[int]()
        for low, high in re.findall(r"(\w)(?:-(\w))?", found[2] or found[0]):
            if int(high or low, 36) < int(low, 36):
                raise self.error(f"has the range {low}-{high}, which runs backwards")
            listed.update(range(int(low, 36), int(high or low, 36) + 1))
        self.digits.append((bool(found[1]) or not listed, frozenset(listed)))
        self.following.append(set())
        return _Piece({len(self.digits) - 1}, {len(self.digits) - 1}, False)


@lru_cache(maxsize=128)
def read_pattern(text: str) -> Pattern:
    """A letter is a digit as in base 36: A is 10."""
    if len(text) > MAX_LENGTH:
        raise InputError(f"the pattern is too long: the limit is {MAX_LENGTH} characters")
    parser = _Parser(text)
    whole = parser.choice(0)
    if parser.at < len(text):
        raise parser.error("has a ) that closes nothing")
    parser.following[0] = whole.firsts
    pattern = Pattern(parser.digits, parser.following, {*whole.lasts, *[0] * whole.may_be_empty})
    check_limits(len(pattern.digits), pattern.moves)
    return pattern
