"""Random conditions, from what a header says of their kinds."""

from checker.board import block
from checker.digits import possible_digits
from checker.geometry import path_name

MACHINE = "some machine"
_SYMBOLS = "0123456789ABCDEFGHIJ"


def machines(digits, rng):
    def moves():
        read = (symbol for symbol in [*digits, "|", *digits] if rng.random() < 0.6)
        return " ".join(f"{symbol}>{rng.choice('abc')}" for symbol in read) or f"{digits[0]}>a"

    start, end = (" ".join(rng.sample("abc", rng.choice([1, 1, 2]))) for _ in range(2))
    return {MACHINE: f"start {start}\nend {end}\n" + "".join(f"{state}: {moves()}\n" for state in "abc")}


def conditions(key, board, rng, names=None):
    """Without end: entries of these kinds, or of all."""
    digits = sorted(possible_digits(board))
    leaves = [name for name, kind in key.kinds.items() if kind.takes != "conditions"]

    def drawn(name, depth):
        kind = key.kinds[name]
        if kind.takes == "conditions":
            own = leaves if depth or rng.random() < 0.5 else [name for name in key.kinds if name not in leaves]
            return {name: [drawn(rng.choice(own), depth + 1) for _ in range(rng.randint(1, 3))]}
        for _ in range(100):
            strings = _strings(kind, board, rng)
            if _is_allowed(kind, strings):
                spelled = [path_name(cells) or "." for cells in strings]
                return {f"{name} {_taken(kind, digits, strings, rng)}".strip(): spelled if spelled[1:] else spelled[0]}
        return drawn(rng.choice(leaves), depth)

    while True:
        yield drawn(rng.choice(names or list(key.kinds)), 0)


def _is_allowed(kind, strings):
    sizes = list(map(len, strings))
    return (
        any(sizes)
        and min(sizes) >= kind.shortest
        and not (kind.equally_long and len(set(sizes)) > 1)
        and not (kind.distinct and any(len(set(cells)) < len(cells) for cells in strings))
    )


def _strings(kind, board, rng):
    strings = [_string(board, rng) for _ in range(kind.strings or rng.choice([1, 2, 2, 3, 4]))]
    if not kind.shortest and strings[1:] and rng.random() < 0.3:
        rng.choice(strings).clear()
    if strings[2:] and all(strings) and rng.random() < 0.5:
        strings[2:] = [strings[1][:1] + cells[1:] for cells in strings[2:]]
    if strings[1:] and strings[1] and rng.random() < 0.3:
        strings[0] = [cell for cell in strings[1] if cell[0] == strings[1][0][0]][:: rng.choice([1, -1])]
    if kind.equally_long or rng.random() < 0.2:
        strings = [cells[: min(map(len, strings))] for cells in strings]
    return [strings[0][: kind.first or None], *strings[1:]]


def _string(board, rng):
    size = rng.choice([1, 2, 2, 3, 3, 4, 4, 5, 6])
    match rng.randrange(6):
        case 0:
            return rng.choices(board.cells, k=size)
        case 1:
            return rng.sample(board.cells, min(size, len(board.cells)))
        case 2:
            return rng.choice([line for line in (*board.rows, *board.columns) if line])[:: rng.choice([1, -1])]
        case 3:
            return list(board.cells) if len(board.cells) <= 16 else board.cells[:size]
    return board.only_cells(block(rng.choice(board.cells), rng.randint(1, 3), rng.randint(1, 3)))


def _taken(kind, digits, strings, rng):
    def number():
        found = rng.choice(
            [rng.randint(0, 4), rng.choice(digits), sum(rng.choices(digits, k=rng.randint(1, len(strings[0]) or 1)))]
        )
        return min(max(found, kind.min), kind.max)

    def listed(numbers):
        return "/".join(map(str, numbers))

    match kind.takes:
        case "number":
            return number()
        case "numbers":
            return listed([number(), *rng.choices(digits, k=rng.randint(0, 2))])
        case "number pairs":
            return listed(each for _ in range(rng.randint(1, 2)) for each in (rng.randint(0, 2), rng.choice(digits)))
        case "factors":
            return listed([number() * rng.choice([0, 1, -1]), *(rng.randint(-2, 2) for _ in strings)])
        case "table":
            firsts = rng.sample(digits, max(1, len(digits) - rng.randint(0, 1)))
            return " ".join(f"{first}>{listed(rng.sample(digits, rng.randint(1, len(digits))))}" for first in firsts)
        case "pattern":
            return _pattern([_SYMBOLS[digit] for digit in digits], rng, 2)
    return MACHINE * (kind.takes == "machine")


def _pattern(symbols, rng, depth):
    def piece():
        low, high = sorted(rng.choices(symbols, k=2))
        atom = rng.choice([low, ".", f"[{low}-{high}]", f"[^{low}]", f"[{high}{low}]", f"[^{low}-{high}]"])
        if depth and rng.random() < 0.3:
            atom = f"({'|'.join(_pattern(symbols, rng, depth - 1) for _ in range(rng.randint(1, 2)))})"
        return atom + rng.choice(["", "", "", "*", "*", "+", "?", "{2}", "{1,}", "{0,2}", "{2,3}"])

    return "".join(piece() for _ in range(rng.randint(1, 3)))
