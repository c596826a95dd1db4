"""The Base64 in which the format packs machines, tables, patterns and sets of cells."""

import base64
import string
from collections.abc import Iterable
from itertools import count, product
from urllib.parse import unquote

from gpasp.model.machines import PAUSE, Machine, check_limits
from gpasp.text.errors import InputError

_DIGITS = string.ascii_uppercase + string.ascii_lowercase + string.digits + "-_"
_MOST_SYMBOLS = 16


def read_bits(code: str) -> list[int]:
    """The places of the bits that are set. Each character has six, with the least first."""
    return [6 * at + bit for at, sign in enumerate(code) for bit in range(6) if _DIGITS.index(sign) >> bit & 1]


def read_pairs(code: str, digits: range) -> list[tuple[int, int]]:
    allowed = {*read_bits(code)}
    return [(first, second) for at, (first, second) in enumerate(product(digits, digits)) if at in allowed]


def write_pairs(pairs: Iterable[tuple[int, int]], digits: range) -> str:
    allowed = {*pairs}
    bits = sum(1 << at for at, pair in enumerate(product(digits, digits)) if pair in allowed)
    return "".join(_DIGITS[bits >> at & 63] for at in range(0, bits.bit_length(), 6))


def read_text(code: str) -> str:
    return unquote(code) if "%" in code else _bytes(code).decode("latin-1")


def write_text(text: str) -> str:
    return _code(text.encode())


def read_machine(code: str, digits: range) -> Machine:
    """The states are numbered: first the starts, then the other ends. The symbol after the digits is the pause."""
    if not code:
        return Machine(("0",), (), ())
    bits, at = "".join(f"{byte:08b}" for byte in _bytes(code)), 0

    def take(width: int) -> int:
        nonlocal at
        if (at := at + width) > len(bits):
            raise InputError("an NFA of this puzzle is cut short")
        return int(bits[at - width : at] or "0", 2)

    if (form := take(2)) > 1:
        raise InputError("an NFA of this puzzle is in a form that gpasp does not know")
    state_bits, symbols = take(4) + 1, take(4) + 1
    starts, others = take(state_bits), take(state_bits)
    marks = take(starts)
    ends = [*(state for state in range(starts) if marks >> state & 1), *range(starts, starts + others)]
    head, names, moves = symbols if form else take(4), [*map(str, digits), PAUSE], list[tuple[str, str, str]]()
    for state in count():
        if not head or len(bits) - at < head:
            break
        listed = take(head)
        reads = (symbol for symbol in range(symbols) if listed >> symbol & 1) if form else None
        for symbol in reads or (take((symbols - 1).bit_length()) for _ in range(listed)):
            following = take(state_bits)
            moves += [(str(state), name, str(following)) for name in names[symbol : symbol + 1]]
        check_limits(state * bool(listed), len(moves))
    return Machine(tuple(map(str, range(starts))), tuple(map(str, ends)), tuple(moves))


def write_machine(machine: Machine, digits: range, pauses: bool) -> str | None:
    """None if the format has no room for its symbols."""
    number, names = machine.states, [*map(str, digits), *[PAUSE] * pauses]
    moves = [(number[state], names.index(read), number[to]) for state, read, to in machine.moves if read in names]
    symbols = len(names)
    leaving: list[list[tuple[int, int]]] = [[] for _ in number]
    for state, symbol, following in moves:
        leaving[state].append((symbol, following))
    head, state_bits = max(map(len, leaving)).bit_length(), len(number).bit_length()
    if symbols > _MOST_SYMBOLS or head > 15 or len(machine.starts) > 30:
        return None
    marks = sum(1 << number[state] for state in machine.starts if state in machine.ends)
    fields = [(0, 2), (state_bits - 1, 4), (symbols - 1, 4), (len(machine.starts), state_bits)]
    fields += [(len({*machine.ends} - {*machine.starts}), state_bits), (marks, len(machine.starts)), (head, 4)]
    for own in leaving:
        fields.append((len(own), head))
        fields += (pair for symbol, to in own for pair in ((symbol, (symbols - 1).bit_length()), (to, state_bits)))
    bits = "".join(f"{value:0{width}b}" for value, width in fields if width)
    return _code((int(bits, 2) << -len(bits) % 8).to_bytes((len(bits) + 7) // 8))


def _bytes(code: str) -> bytes:
    return base64.b64decode(code + "=" * (-len(code) % 4), b"-_", validate=True)


def _code(data: bytes) -> str:
    return base64.urlsafe_b64encode(data).decode().rstrip("=")
