"""The codes in which puzz.link writes a run of entries. An entry is text here, and empty where there is no clue."""

import re
from collections.abc import Callable
from itertools import groupby, product
from typing import NamedTuple

from gpasp.text.errors import InputError, quoted

_BASE36 = "0123456789abcdefghijklmnopqrstuvwxyz"
_POINTING = ("", "N", "S", "W", "E")
_POINTER = r"[0-4][0-9a-f.]|[5-9][0-9a-f]{2}|-[0-4][0-9a-f]{3}"
_HEX = r"[0-9a-f.]|-[0-9a-f]{2}|\+[0-9a-f]{3}"
_SHADES = ("x", "w", "b")
_SUMS = "-123456789abcdefghijABCDEFGHIJKLMNOPQRSTUVWXYZ"


class Code(NamedTuple):
    """`token` matches one piece of the data, and `read` gives the entries that the piece stands for."""

    token: str
    read: Callable[[str], list[str]]
    write: Callable[[list[str]], str]

    def take(self, data: str, count: int) -> tuple[list[str], str]:
        """The first `count` entries, or as many as there are, and the rest of the data."""
        entries: list[str] = []
        token, at = re.compile(self.token), 0
        while len(entries) < count and at < len(data):
            if not (found := token.match(data, at)):
                raise InputError(f"this link is damaged or cut short: it cannot be read from {quoted(data[at:])} on")
            entries += self.read(found[0])
            at = found.end()
        return entries[:count], data[at:]


def _runs(entries: list[str], first_gap: str, spell: Callable[[str], str]) -> str:
    """Entries, with each run of empty ones as letters: `first_gap` for one, and so on up to z."""
    gaps = _BASE36[_BASE36.index(first_gap) :]
    data: list[str] = []
    for filled, run in groupby(entries, bool):
        if filled:
            data += map(spell, run)
        else:
            full, rest = divmod(len(list(run)) - 1, len(gaps))
            data.append("z" * full + gaps[rest])
    return "".join(data)


def _gap(token: str, first_gap: str) -> list[str]:
    return [""] * (ord(token[0]) - ord(first_gap) + 1)


def unwritable(entry: str) -> InputError:
    return InputError(f"puzz.link cannot say the entry {quoted(entry)}")


def _base36(number: int) -> str:
    return (_base36(number // 36) if number >= 36 else "") + _BASE36[number % 36]


def _whole(entry: str, most: int) -> int:
    if not entry.isdigit() or int(entry) > most:
        raise unwritable(entry)
    return int(entry)


def _read_number(token: str) -> list[str]:
    return _gap(token, "g") or [{".": "?", "+": "+"}.get(token) or str(int(token.lstrip("-+"), 16))]


def _number(entry: str, most: int = 0xFFF) -> str:
    digits = "." if entry == "?" else f"{_whole(entry, most):x}"
    return ("", "-", "+")[len(digits) - 1] + digits


def _listed(tokens: dict[str, str], first_gap: str, token: str, others: dict[str, str] | None = None) -> Code:
    """A code with a fixed entry for each of its tokens. The `others` are only read."""
    spelled, entries = {entry: token for token, entry in tokens.items()}, tokens | (others or {})

    def spell(entry: str) -> str:
        if entry not in spelled:
            raise unwritable(entry)
        return spelled[entry]

    def read(token: str) -> list[str]:
        return [entries[token]] if token in entries else _gap(token, first_gap)

    return Code(token, read, lambda entries: _runs(entries, first_gap, spell))


def _with_gaps(token: str, first_gap: str, tokens: dict[tuple[str, int], str]) -> Code:
    """A code in which one token holds an entry and the number of empty cells after it."""
    meant, most = {token: piece for piece, token in tokens.items()}, max(empty for _, empty in tokens)

    def read(token: str) -> list[str]:
        return [meant[token][0], *[""] * meant[token][1]] if token in meant else _gap(token, first_gap)

    def write(entries: list[str]) -> str:
        if other := next((entry for entry in entries if entry and (entry, 0) not in tokens), None):
            raise unwritable(other)
        text = "".join(entry or "_" for entry in entries)
        pieces = re.findall(rf"\d_{{0,{most}}}|.", text)
        return _runs([tokens.get((piece[0], len(piece) - 1), "") for piece in pieces], first_gap, str)

    return Code(token, read, write)


def _packed(base: int, width: int) -> Code:
    """Several small entries to a character."""
    groups = list(product(["", *map(str, range(1, base))], repeat=width))

    def write(entries: list[str]) -> str:
        digits = "".join(str(_whole(entry or "0", base - 1)) for entry in entries)
        chunks = (digits[at : at + width].ljust(width, "0") for at in range(0, len(digits), width))
        return "".join(_BASE36[int(chunk, base)] for chunk in chunks)

    return Code(f"[{_BASE36[: len(groups)]}]", lambda token: list(groups[int(token, 36)]), write)


def _read_pointer(token: str) -> list[str]:
    if gap := _gap(token, "a"):
        return gap
    token = token.lstrip("-")
    direction = _POINTING[int(token[0]) % 5]
    # puzz.link checks nothing for an arrow without a number.
    return ["?" if token[1] == "." else f"{int(token[1:], 16)}{direction}"]


def _pointer(entry: str) -> str:
    if entry == "?":
        return "0."
    if not (found := re.fullmatch(r"(\d+)([NSWE])", entry)) or int(found[1]) > 0xFFF:
        raise unwritable(entry)
    number, direction = int(found[1]), _POINTING.index(found[2])
    return f"-{direction}{number:x}" if number > 255 else f"{direction + 5 * (number > 15)}{number:x}"


def _read_shaded(token: str) -> list[str]:
    return _gap(token, "a") or [f"{_read_pointer(token[1:])[0]}:{_SHADES[int(token[0])]}".removeprefix("?:")]


def _shaded(entry: str) -> str:
    pointer, _, shade = entry.rpartition(":")
    if shade not in _SHADES:
        raise unwritable(entry)
    return f"{_SHADES.index(shade)}{_pointer(pointer or '?')}"


def _read_four(token: str) -> list[str]:
    return [""] * (int(token, 36) - 4) or [token]


def _rings() -> dict[str, str]:
    lists = [*product("?12345", repeat=2), *product("?123", repeat=3), *product("?1", repeat=4)]
    tokens = {_base36(number): "/".join(runs) for number, runs in enumerate(lists, 360)}
    return tokens | {digit: digit for digit in "012345678"} | {".": "?", "9": "1/1/1/1"}


def _tally(number: int) -> str:
    """Five times one more than the sum, plus the count. Either is left out as 0."""
    total, count = divmod(number, 5)
    return f"{total - 1 if total else ''}:{count or ''}"


def _loop_rings() -> dict[str, str]:
    tokens = {digit: digit for digit in "012345678"} | {".": "?"}
    for lead, first, runs, count in ("", 360, "?1234567", 2), ("+", 36, "?123456", 3), ("-", 36, "?12345", 4):
        lists = enumerate(product(runs, repeat=count), first)
        tokens |= {lead + _base36(number): "/".join(own) for number, own in lists if number < 36**2}
    return tokens


def _read_way(token: str) -> list[str]:
    """An arrow with no number is its direction in a small letter."""
    return [_POINTING[int(token[0])].lower() or "?"] if token[1:] == "." else _read_pointer(token)


def _way(entry: str) -> str:
    return f"{_POINTING.index(entry.upper())}." if entry in (*"nswe",) else _pointer(entry)


def _read_gate(token: str) -> list[str]:
    return [" xi="[int(token)]] if token in "123" else [""] * (int(token, 36) - 3)


def _arrows(mask: int) -> str:
    return "/".join(way for way in "NESW" if mask >> _POINTING.index(way) - 1 & 1) or "0"


def _read_compass(token: str) -> list[str]:
    if not (numbers := re.findall(_HEX, token)):
        return _gap(token, "g") or [token]
    north, south, west, east = (_read_number(number)[0] for number in numbers)
    return ["?" if token == "...." else f"{north}/{east}/{south}/{west}"]


def _compass(entry: str) -> str:
    if len(numbers := ["?"] * 4 if entry == "?" else entry.split("/")) != 4:
        raise unwritable(entry)
    return "".join(_number(numbers[index]) for index in (0, 2, 3, 1))


def _order(entry: str) -> str:
    """A pointer that may have no arrow."""
    token = _pointer(f"{entry}N" if entry.isdigit() else entry)
    return re.sub(r"\d", lambda way: str(int(way[0]) - entry.isdigit()), token, count=1)


# The numbers in the black cells of `gates`.
ORDERS = Code(
    "[g-z]|[0-4][0-9a-f]|[5-9][0-9a-f]{2}|-[0-4][0-9a-f]{3}",
    lambda token: _gap(token, "g") or _read_pointer(token),
    lambda entries: _runs(entries, "g", _order),
)


def sum_entry(down: str, across: str) -> str:
    """The entry for two characters of sums. A 0 says no more than a dash."""
    return "\\".join(str(_SUMS.index(token)) if token not in "-0" else "" for token in (down, across))


def sum_token(total: str) -> str:
    return _SUMS[_whole(total or "0", len(_SUMS) - 1)]


def _read_pillar(token: str) -> list[str]:
    return [""] * (int(token, 36) - 5) or [token.replace("5", "?")]


def _pillar(entry: str) -> str:
    return "5" if entry == "?" else str(_whole(entry, 4))


CODES = {
    "numbers": Code(
        r"[0-9a-z.]|-[0-9a-f]{2}|\+[0-9a-f]{3}", _read_number, lambda entries: _runs(entries, "g", _number)
    ),
    "blocks": Code(
        r"[0-9a-z.+]|-[0-9a-f]{2}", _read_number, lambda entries: _runs(entries, "g", lambda entry: _number(entry, 255))
    ),
    "base36": Code(
        r"[0-9a-z.%@]|-[0-9a-z]{2}",
        lambda token: ["" if token in ".%@" else str(int(token.lstrip("-"), 36))],
        lambda entries: "".join("-" * (_whole(e, 1295) > 35) + _base36(int(e)) if e else "." for e in entries),
    ),
    "fives": _with_gaps("[0-9a-eg-z.]", "g", {("?", 0): "."} | {(str(n % 5), n // 5): _BASE36[n] for n in range(15)}),
    "pillars": Code("[0-9a-z]", _read_pillar, lambda entries: _runs(entries, "6", _pillar)),
    "dots": _with_gaps("[0-9a-z]", "g", {(str(n % 2 + 1), n // 2): _BASE36[n] for n in range(16)}),
    "marks": _with_gaps("[0-9a-z]", "i", {("1", n): _BASE36[n] for n in range(18)}),
    "fours": Code("[1-9a-z]", _read_four, lambda entries: _runs(entries, "5", lambda entry: str(_whole(entry, 4)))),
    "threes": _packed(3, 3),
    "bits": _packed(2, 5),
    "pointers": Code(f"[a-z]|{_POINTER}", _read_pointer, lambda entries: _runs(entries, "a", _pointer)),
    "shaded-pointers": Code(f"[a-z]|[0-2](?:{_POINTER})", _read_shaded, lambda entries: _runs(entries, "a", _shaded)),
    "circles": _listed(
        {_number(str(n)): "wb"[n % 2] + str(n // 2 or "") for n in range(512)},
        "g",
        r"[0-9a-z]|-[1-9a-f][0-9a-f]|\+1[0-9a-f]{2}",
    ),
    "arrows": _listed({f"{mask:x}": _arrows(mask) for mask in range(16)}, "g", "[0-9a-z.]", {".": "?"}),
    "rings": _listed(_rings(), "g", "[0-9g-z.]|[a-c][0-9a-z]|d[0-7]"),
    "tallies": _listed(
        {_number(str(n)): _tally(n) for n in range(1024)},
        "g",
        r"[0-9a-z.]|-[1-9a-f][0-9a-f]|\+[1-3][0-9a-f]{2}",
        {".": ":"},
    ),
    "loop-rings": _listed(_loop_rings(), "g", "[0-8g-z.]|a[0-9a-z]|b[0-9a-r]|[-+][1-9a-z][0-9a-z]"),
    "bare-pointers": Code(f"[a-z]|{_POINTER}", _read_way, lambda entries: _runs(entries, "a", _way)),
    "pipes": _listed(dict(zip("abcdefg", "+i=ljqr", strict=True)), "h", "[a-z.]", {".": "?"}),
    "gates": Code("[1-9a-z]", _read_gate, lambda entries: _runs(entries, "4", lambda e: str(" xi=".index(e)))),
    "golf": _listed({_number(str(n)): str(n) for n in range(256)} | {"h": "h"}, "i", "[0-9a-fh-z]|-[1-9a-f][0-9a-f]"),
    "gaps": Code(
        "[0-9a-z.]",
        lambda token: [""] * 36 if token == "." else [""] * int(token, 36) + ["1"],
        lambda entries: re.sub(
            "_{36}|_{0,35}1|_+",
            lambda run: _BASE36[len(run[0]) - 1] if run[0][-1] == "1" else "." * (len(run[0]) == 36),
            "".join(str(_whole(entry, 1)) if entry else "_" for entry in entries),
        ),
    ),
    "signs": _listed(
        {"g": "1", "h": "2"},
        "i",
        "[0-9a-z.]|-[1-9a-f][0-9a-f]",
        {".": "n"} | {_number(str(n)): "n" for n in range(256)},
    ),
    "decimals": _listed({digit: digit for digit in "0123456789"} | {".": "?"}, "a", "[0-9a-z.]"),
    "numbers-or-ways": _listed(
        {_number(str(n)): str(n) for n in range(256)} | dict(zip(".@ghij", "?@NSWE", strict=True)),
        "k",
        "[0-9a-z.%@]|-[1-9a-f][0-9a-f]",
        {"%": "@"},
    ),
    "compasses": Code(f"[g-z_]|(?:{_HEX}){{4}}", _read_compass, lambda entries: _runs(entries, "g", _compass)),
    "numbers-or-holes": _listed(
        {"-" * (n > 9) + str(n): str(n + 1) for n in range(99)} | dict(zip("abcde", "xNSWE", strict=True)),
        "g",
        "[0-9a-eg-z]|-[1-8][0-9]|-9[0-8]",
    ),
    "sums": Code(
        r"[k-z.]|[-0-9a-jA-Z]{2}",
        lambda token: _gap(token, "k") or [sum_entry(*token.replace(".", "--"))],
        lambda entries: _runs(entries, "k", lambda e: "." if e == "\\" else "".join(map(sum_token, e.split("\\")))),
    ),
}
