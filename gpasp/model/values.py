"""The kinds of value that a clue may have: each one's spelling, both ways, and its term."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from math import prod
from string import Formatter, ascii_uppercase
from typing import Any

from gpasp.model.genre import Key, Part, scaled
from gpasp.model.geometry import ARROWS, DIRECTION_NAMES, DIRECTIONS
from gpasp.model.puzzle import Puzzle
from gpasp.model.terms import Term, written
from gpasp.text.errors import InputError, quoted

MAX_DIGITS = 60
HIDDEN = "?"
WILDCARD = "*"
# The entries of a list that are no values, with their constants.
_VEILS = {HIDDEN: "hidden", WILDCARD: "wildcard"}
# No grid within the limits holds a number with a greater prime factor.
_GREATEST_FACTOR = 1000
_COMPASS = {arrow: name for name, arrow in ARROWS.items()}
_ALIKE = str.maketrans("×✕✗*÷−–", "xxxx/--")
# What a minus sign may become in a PDF.
_DASHES = "\u2010-\u2015\u2212"


class Value:
    """`read` turns typed text into the clean spelling, or gives None. `term` and `spell` go to clingo and back."""

    def wanted(self, key: Key, frame: Puzzle) -> str:
        return ""

    def read(self, text: str, key: Key, frame: Puzzle) -> str | None:
        return None

    def choices(self, key: Key, frame: Puzzle) -> tuple[str, ...]:
        """All the values, where they are few and no numbers."""
        return ()

    def term(self, text: str, key: Key) -> str:
        return f'"{text}"'

    def facts(self, text: str, key: Key, frame: Puzzle) -> Iterator[str]:
        """What the rules need to know of the value beside its term."""
        return iter(())

    def spell(self, term: Term, key: Key) -> str:
        return str(term)

    def joined(self, pieces: list[Term], key: Key) -> str:
        """A value that the rules give in pieces, since it fits no one term."""
        raise ValueError(pieces)

    def pattern(self, key: Key, frame: Puzzle) -> tuple[str, bool]:
        """What one entry looks like in a row without blanks, and whether it is always one character."""
        return ".", True


class Number(Value):
    def bounds(self, key: Key, frame: Puzzle) -> tuple[int, int]:
        slack = frame.numbers(key).slack
        return max(0, key.min - slack), scaled(key.max, frame.rows) + slack

    def wanted(self, key: Key, frame: Puzzle) -> str:
        return "a number from {} to {}".format(*self.bounds(key, frame)) + ", a letter" * frame.numbers(key).letters

    def read(self, text: str, key: Key, frame: Puzzle) -> str | None:
        if frame.numbers(key).letters and re.fullmatch("[A-Za-z]", text):
            return text.upper()
        least, most = self.bounds(key, frame)
        return str(int(text)) if _is_number(text) and least <= int(text) <= most else None

    def term(self, text: str, key: Key) -> str:
        return text if text.isdigit() else f'"{text}"'

    def pattern(self, key: Key, frame: Puzzle) -> tuple[str, bool]:
        return ".", self.bounds(key, frame)[1] < 10


class Integer(Value):
    """A number that may be negative."""

    def wanted(self, key: Key, frame: Puzzle) -> str:
        return "a whole number from -{0} to {0}".format(scaled(key.max, frame.rows))

    def read(self, text: str, key: Key, frame: Puzzle) -> str | None:
        signed = re.sub(f"^[{_DASHES}]", "-", text)
        size = signed[1:] if signed.startswith(("-", "+")) else signed
        return str(int(signed)) if _is_number(size) and int(size) <= scaled(key.max, frame.rows) else None

    def term(self, text: str, key: Key) -> str:
        return text

    def pattern(self, key: Key, frame: Puzzle) -> tuple[str, bool]:
        return f"[-+{_DASHES}]?[0-9]+|.", False


class Product(Value):
    """A string in the facts, since clingo's integers wrap at 32 bits."""

    def wanted(self, key: Key, frame: Puzzle) -> str:
        return "a product"

    def read(self, text: str, key: Key, frame: Puzzle) -> str | None:
        has_zero = frame.numbers(key).slack or "0" in frame.symbols
        return str(int(text)) if _is_number(text) and (int(text) or has_zero) else None

    def facts(self, text: str, key: Key, frame: Puzzle) -> Iterator[str]:
        slack = frame.numbers(key).slack
        for product in range(max(1, int(text) - slack), int(text) + slack + 1):
            yield from (f'factor("{product}",{prime},{power}).' for prime, power in _factors(product))
            if product != int(text):
                yield f'near_product("{text}","{product}").'

    def joined(self, pieces: list[Term], key: Key) -> str:
        return str(prod(piece[1] for piece in pieces))

    def pattern(self, key: Key, frame: Puzzle) -> tuple[str, bool]:
        return ".", False


class Choice(Value):
    def choices(self, key: Key, frame: Puzzle) -> tuple[str, ...]:
        return key.choices

    def wanted(self, key: Key, frame: Puzzle) -> str:
        return "one of " + " ".join(self.choices(key, frame))

    def read(self, text: str, key: Key, frame: Puzzle) -> str | None:
        return next((choice for choice in self.choices(key, frame) if choice.upper() == text.upper()), None)


class Letter(Choice):
    def choices(self, key: Key, frame: Puzzle) -> tuple[str, ...]:
        return tuple(frame.letters)

    def wanted(self, key: Key, frame: Puzzle) -> str:
        return f"one of the letters {frame.letters}"


class AnyLetter(Choice):
    def choices(self, key: Key, frame: Puzzle) -> tuple[str, ...]:
        return tuple(ascii_uppercase)

    def wanted(self, key: Key, frame: Puzzle) -> str:
        return "a letter from A to Z"


class Direction(Value):
    def choices(self, key: Key, frame: Puzzle) -> tuple[str, ...]:
        return key.choices or tuple(DIRECTIONS)

    def wanted(self, key: Key, frame: Puzzle) -> str:
        return "a direction " + " ".join(self.choices(key, frame))

    def read(self, text: str, key: Key, frame: Puzzle) -> str | None:
        name = _COMPASS.get(text, text.upper())
        return name if name in self.choices(key, frame) else None

    def term(self, text: str, key: Key) -> str:
        return written(DIRECTIONS[text])

    def spell(self, term: Term, key: Key) -> str:
        return DIRECTION_NAMES[term]

    def pattern(self, key: Key, frame: Puzzle) -> tuple[str, bool]:
        return "[NSns][EWew]?|.", False


class List(Value):
    """`1/3/?`. A lone 0 is the empty list."""

    def wanted(self, key: Key, frame: Puzzle) -> str:
        entry = VALUES[key.of].wanted(key, frame) + " or ?" * key.hidden + " or *" * key.wildcard
        if key.entries:
            return f"{key.entries} entries with / between them, each {entry}"
        entries = "entries" if key.repeats else "different entries"
        return f"a list of up to {key.longest} {entries} with / between them, each {entry}"

    def read(self, text: str, key: Key, frame: Puzzle) -> str | None:
        kind, typed = VALUES[key.of], re.split(r"[/,;\s]+", text.strip("[]() "))
        if typed == ["0"] and key.of == "number" and not (key.min or key.entries):
            return "0"
        # Where no entry has two characters, none needs a mark after it.
        if kind.pattern(key, frame)[1]:
            typed = list("".join(typed))
        elif key.of == "direction":
            typed = [way for entry in typed for way in ([entry] if kind.read(entry, key, frame) else entry)]
        veils = HIDDEN * key.hidden + WILDCARD * key.wildcard
        found = [entry if entry in [*veils] else kind.read(entry, key, frame) for entry in typed]
        if None in found or len(found) > key.longest or ("0" in found and not self._has_zeros(key, frame)):
            return None
        if key.entries and len(found) != key.entries:
            return None
        if key.entries and key.dropped and {*found} == {HIDDEN}:
            return key.dropped
        return "/".join(map(str, found)) if key.repeats or len({*found}) == len(found) else None

    def term(self, text: str, key: Key) -> str:
        """A list of one cipher letter ends in a slash, so that it is not taken for that letter."""
        return f'"{text}/"' if key.of != "direction" and text.isalpha() else f'"{text}"'

    def spell(self, term: Term, key: Key) -> str:
        return str(term).removesuffix("/")

    def facts(self, text: str, key: Key, frame: Puzzle) -> Iterator[str]:
        entries = text.split("/") if text != "0" or self._has_zeros(key, frame) else []
        yield f"list_length({(term := self.term(text, key))},{len(entries)})."
        for index, entry in enumerate(entries, 1):
            yield f"list_entry({term},{index},{_VEILS.get(entry) or VALUES[key.of].term(entry, key)})."

    def joined(self, pieces: list[Term], key: Key) -> str:
        found = [entry for _, index, entry in sorted(pieces, key=lambda piece: piece[1]) if index]
        veils = {name: text for text, name in _VEILS.items()}
        ordered = found if key.ordered else sorted(found)
        return "/".join(veils.get(entry) or VALUES[key.of].spell(entry, key) for entry in ordered) or "0"

    def pattern(self, key: Key, frame: Puzzle) -> tuple[str, bool]:
        entry = "(?:[0-9]+|[^/])" if key.entries else "[^/]"
        return f"{entry}(?:/{entry})*", False

    def _has_zeros(self, key: Key, frame: Puzzle) -> bool:
        return bool(frame.numbers(key).slack) or (bool(key.of == "digit" or key.entries) and not key.min)


class Tuple(Value):
    r"""Parts in one of the key's forms, such as `{down}\{across}`. A part that is left out is `none` in the term."""

    def wanted(self, key: Key, frame: Puzzle) -> str:
        ways = [name for name, part in key.parts.items() if part.value == "direction" and key.choices]
        given = VALUES["number"].wanted(_for_givens(key), frame) + ", " if key.givens else ""
        notes = "".join(f" (the {name} is one of {' '.join(key.choices)})" for name in ways)
        return given + " or ".join(key.forms) + notes

    def read(self, text: str, key: Key, frame: Puzzle) -> str | None:
        if is_given(text, key):
            return VALUES["number"].read(text, _for_givens(key), frame)
        # Beside the mark between two parts, a dash or a dot holds the place of one that is left out.
        typed_text = re.sub(r"^[-._](?=\W)|(?<=\W)[-._]$", "", re.sub(r"\s", "", text).translate(_ALIKE))
        for form in key.forms:
            if found := _form(form, _patterns(key)).fullmatch(typed_text):
                parts = {
                    name: _read_part(typed, key.parts[name], key, frame) for name, typed in found.groupdict().items()
                }
                if None not in parts.values():
                    return self._spelled(parts, key)
        return None

    def term(self, text: str, key: Key) -> str:
        if is_given(text, key):
            return VALUES["number"].term(text, key)
        found = parts_of(text, key)
        terms = (
            "none"
            if name not in found
            else VALUES[part.value].term(found[name], key)
            if part.value
            else part.signs[found[name]].name
            for name, part in key.parts.items()
        )
        return f"({','.join(terms)})"

    def spell(self, term: Term, key: Key) -> str:
        if key.givens and not isinstance(term, tuple):
            return str(term)
        parts = {
            name: VALUES[part.value].spell(own, key) if part.value else _sign_named(own, part)
            for (name, part), own in zip(key.parts.items(), term, strict=True)
            if own != "none"
        }
        return self._spelled(parts, key)

    def pattern(self, key: Key, frame: Puzzle) -> tuple[str, bool]:
        forms = (re.sub(r"\?P<\w+>", "?:", _form(form, _patterns(key)).pattern) for form in key.forms)
        return f"(?i:{'|'.join(forms)})|.".replace("|[A-Z]", "|[A-Z]" * frame.numbers(key).letters).replace(
            "[0-9]+", "[0-9]{1,3}"
        ), False

    def _spelled(self, parts: dict[str, Any], key: Key) -> str:
        """In the first form that has just these parts."""
        return next(form for form in key.forms if set(fields_of(form)) == set(parts)).format(**parts)


class Pointer(Tuple):
    def wanted(self, key: Key, frame: Puzzle) -> str:
        if key.choices and "S" not in key.choices:
            return f"a number with one of the directions {' '.join(key.choices)}, such as 2{key.choices[0]}"
        return "a number with a direction for its arrow, such as 2S"


VALUES: dict[str | None, Value] = {
    **{
        None: Value(),
        "number": Number(),
        "digit": Number(),
        "product": Product(),
        "choice": Choice(),
        "letter": Letter(),
    },
    **{"direction": Direction(), "list": List(), "tuple": Tuple(), "pointer": Pointer()},
    **{"any_letter": AnyLetter(), "integer": Integer()},
}


def read_value(text: str, key: Key, frame: Puzzle) -> str:
    """A sign or a value in the clean spelling. A capital letter is a value where it could be either."""
    value, sign = VALUES[key.value].read(text, key, frame), text.lower()
    sign = sign if sign in key.signs else sign.translate(_ALIKE)
    if sign in key.signs and not (value and text.isupper() and not key.parts):
        return sign
    if value is None:
        allowed = [*filter(None, [VALUES[key.value].wanted(key, frame)]), *key.signs]
        none = ["or . for none"] * (key.place in ("grid", "side", "sides"))
        raise InputError(f"{quoted(text)} is not allowed here; write {', '.join(allowed + none)}")
    return value


def term_of(text: str, key: Key) -> str:
    return key.signs[text].name if text in key.signs else VALUES[key.value].term(text, key)


def text_of(term: Term, key: Key) -> str:
    signs = (text for text, sign in key.signs.items() if sign.name == term)
    return next(signs, None) or VALUES.get(key.value, Value()).spell(term, key)


def is_given(text: str, key: Key) -> bool:
    """Whether an entry among tuples is a number alone, or a cipher's letter for one."""
    return key.givens and bool(re.fullmatch("[0-9]+|[A-Za-z]", text))


def _for_givens(key: Key) -> Key:
    return replace(key, min=1, max="n")


def parts_of(text: str, key: Key) -> dict[str, str]:
    """The parts that a tuple in the clean spelling has, by name."""
    forms = (_form(form, _patterns(key), re.NOFLAG).fullmatch(text) for form in key.forms)
    return next(filter(None, forms)).groupdict()


def fields_of(form: str) -> list[str]:
    return [name for _, name, _, _ in Formatter().parse(form) if name is not None]


def _patterns(key: Key) -> tuple[tuple[str, str], ...]:
    known = {"number": "[0-9]+|[A-Z]", "direction": "[NS][EW]?|[EW←-↙]"}
    return tuple(
        (name, known.get(part.value or "") or "|".join(map(re.escape, part.signs))) for name, part in key.parts.items()
    )


@lru_cache(maxsize=256)
def _form(form: str, patterns: tuple[tuple[str, str], ...], flags: int = re.IGNORECASE) -> re.Pattern[str]:
    pieces = Formatter().parse(form)
    groups = (re.escape(text) + (f"(?P<{name}>{dict(patterns)[name]})" if name else "") for text, name, _, _ in pieces)
    return re.compile("".join(groups), flags)


def _read_part(text: str, part: Part, key: Key, frame: Puzzle) -> str | None:
    return VALUES[part.value].read(text, key, frame) if part.value else text.lower()


def _sign_named(name: str, part: Part) -> str:
    return next(text for text, sign in part.signs.items() if sign.name == name)


def _is_number(text: str) -> bool:
    digits = text.isascii() and text.isdigit()
    if digits and len(text) > MAX_DIGITS:
        raise InputError(f"{quoted(text)} is too large: the limit is {MAX_DIGITS} digits")
    return digits


def _factors(number: int) -> Iterator[tuple[int | str, int]]:
    for prime in range(2, _GREATEST_FACTOR):
        power = 0
        while number % prime == 0:
            number, power = number // prime, power + 1
        if power:
            yield prime, power
        if number == 1:
            return
    yield "large", 1
