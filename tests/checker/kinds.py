"""What each kind of condition means."""

import re
from collections import Counter
from itertools import combinations, groupby, pairwise, takewhile
from string import ascii_uppercase, digits
from typing import NamedTuple

from .digits import rises
from .shading import pieces


class Condition(NamedTuple):
    kind: str
    takes: str
    strings: list
    board: object
    # All that the puzzle has.
    digits: list
    parts: tuple = ()

    @property
    def numbers(self):
        return list(map(int, self.takes.split("/")))

    @property
    def number(self):
        return int(self.takes)

    @property
    def cells(self):
        return self.strings[0]


def holds(condition, at):
    kind, lines = condition.kind, [[at[cell] for cell in string] for string in condition.strings]
    if kind in ("any", "all"):
        return {"any": any, "all": all}[kind](holds(part, at) for part in condition.parts)
    if kind in _OF_ONE_LINE:
        return _OF_ONE_LINE[kind](condition, *lines)
    if kind in _OF_LINES:
        return _OF_LINES[kind](condition, lines)
    if kind in _OF_SIDES:
        pairs = (pair for string in condition.strings for pair in combinations(string, 2))
        return all(_OF_SIDES[kind](condition, at[a], at[b]) for a, b in pairs if b in condition.board.beside(a))
    return _OF_PLACES[kind](condition, at)


def _differ(values):
    return len(set(values)) == len(values)


def _no_repeat(cells, line):
    """A cell that is listed twice is no repeat."""
    return _differ(dict(zip(cells, line, strict=True)).values())


def _moves(text):
    """`1/2>3/4` is four pairs."""
    sides = (entry.split(">") for entry in text.split())
    return {(first, second) for left, right in sides for first in left.split("/") for second in right.split("/")}


def _allowed(condition, pairs):
    return {(str(first), str(second)) for first, second in pairs} <= _moves(condition.takes)


def _machine(condition, lines):
    marked, moves = {"start": set(), "end": set()}, {}
    for row in filter(None, condition.board.doc["machines"][condition.takes].splitlines()):
        state, colon, rest = row.partition(":")
        if colon:
            moves.setdefault(state, set()).update(_moves(rest))
        else:
            marked[row.split()[0]].update(row.split()[1:])
    states = marked["start"]
    for symbol in [symbol for line in lines for symbol in ("|", *map(str, line))][1:]:
        states = {onward for state in states for read, onward in moves.get(state, ()) if read == symbol}
    return bool(states & marked["end"])


def _rellik(condition, line):
    choices = (choice for size in range(len(line)) for choice in combinations(set(line), size + 1))
    return _no_repeat(condition.cells, line) and condition.number not in map(sum, choices)


def _equality(condition, line):
    twice_middle = condition.digits[0] + condition.digits[-1]
    odd, low, high = (
        sum(map(test, line))
        for test in (lambda d: d % 2, lambda d: 2 * d < twice_middle, lambda d: 2 * d > twice_middle)
    )
    return _differ(line) and 2 * odd == 2 * low == 2 * high == len(line)


def _zipper(_condition, line):
    half = len(line) // 2
    return len({line[n] + line[-1 - n] for n in range(half)} | set(line[half : len(line) - half])) <= 1


def _splits(line, total):
    return not any(line) or any(sum(line[:n]) == total and _splits(line[n:], total) for n in range(1, len(line) + 1))


def _lunchbox(condition, line):
    first, last = sorted([line.index(min(line)), line.index(max(line))])
    return _differ(line) and sum(line[first + 1 : last]) == condition.number


def _apart(line, steps):
    return [(a, b) for (m, a), (n, b) in combinations(enumerate(line), 2) if n - m <= steps]


def _third(digit):
    return (digit - 1) // 3


def _lockout(condition, line):
    low, high = sorted([line[0], line[-1]])
    return high - low >= condition.number and not any(low <= digit <= high for digit in line[1:-1])


def _place(line, number):
    return line[number - 1] if 1 <= number <= len(line) else None


def _hidden(line):
    return next((digit for n, digit in enumerate(line) if any(digit <= other for other in line[:n])), None)


_OF_ONE_LINE = {
    "pattern": lambda c, line: bool(re.fullmatch(c.takes, "".join((digits + ascii_uppercase)[d] for d in line))),
    "table": lambda c, line: _allowed(c, pairwise(line)),
    "table-for-all": lambda c, line: _allowed(c, combinations(line, 2)),
    "one-of": lambda c, line: set(line) <= set(c.numbers),
    "different": lambda c, line: _no_repeat(c.cells, line),
    "contains": lambda c, line: Counter(c.numbers) <= Counter(line),
    "contains-exactly": lambda c, line: all(line.count(d) == c.numbers.count(d) for d in c.numbers),
    "look-and-say": lambda c, line: [line.count(d) for d in c.numbers[1::2]] == c.numbers[::2],
    "count-different": lambda _, line: line[0] == len(set(line[1:])),
    "counting-circles": lambda _, line: all(line.count(d) == d for d in line),
    "renban": lambda _, line: sorted(line) == list(range(min(line), max(line) + 1)),
    "rellik": _rellik,
    "equality": _equality,
    "sum": lambda c, line: sum(line) == c.number,
    "cage": lambda c, line: _no_repeat(c.cells, line) and sum(line) == c.number,
    "arrow": lambda _, line: line[0] == sum(line[1:]),
    "double-arrow": lambda _, line: line[0] + line[-1] == sum(line[1:-1]),
    "zipper": _zipper,
    "split-sums": lambda c, line: _splits(line, c.number),
    "split-loop": lambda c, line: any(_splits(line[n:] + line[:n], c.number) for n in range(len(line))),
    "lunchbox": _lunchbox,
    "x-sum": lambda c, line: 1 <= line[0] <= len(line) and sum(line[: line[0]]) == c.number,
    "thermo": lambda _, line: rises(line),
    "whisper": lambda c, line: all(abs(a - b) >= c.number for a, b in pairwise(line)),
    "modular": lambda c, line: all((a - b) % c.number for a, b in _apart(line, c.number - 1)),
    "entropic": lambda _, line: all(_third(a) != _third(b) for a, b in _apart(line, 2)),
    "palindrome": lambda _, line: line == line[::-1],
    "between": lambda _, line: all(min(line[0], line[-1]) < d < max(line[0], line[-1]) for d in line[1:-1]),
    "lockout": _lockout,
    "numbered-room": lambda c, line: _place(line, line[0]) == c.number,
    "value-index": lambda _, line: _place(line[2:], line[1]) == line[0],
    "skyscraper": lambda c, line: sum(d > max([0, *line[:n]]) for n, d in enumerate(line)) == c.number,
    "hidden-skyscraper": lambda c, line: _hidden(line) == c.number,
}


def _runs(condition, lines):
    (count,), *arms = lines
    runs = (len(list(takewhile(lambda digit: digit == arms[0][0], arm[1:]))) for arm in arms)
    return count + condition.number == 1 + sum(runs)


_OF_LINES = {
    "machine": _machine,
    "same-digits": lambda _, lines: all(sorted(a) == sorted(b) for a, b in pairwise(lines)),
    "weighted-sum": lambda c, lines: (
        c.numbers[0] == sum(f * sum(line) for f, line in zip(c.numbers[1:], lines, strict=True))
    ),
    "equal-sums": lambda _, lines: len(set(map(sum, lines))) == 1,
    "pill": lambda _, lines: max([0, *lines[0][1:]]) < 10 and int("".join(map(str, lines[0]))) == sum(lines[1]),
    "count-alike": lambda c, lines: lines[0][0] + c.number == lines[1].count(lines[1][0]),
    "run-alike": _runs,
}

_OF_SIDES = {
    "consecutive": lambda _, a, b: abs(a - b) == 1,
    "not-consecutive": lambda _, a, b: abs(a - b) != 1,
    "double": lambda _, a, b: max(a, b) == 2 * min(a, b),
    "not-double": lambda _, a, b: max(a, b) != 2 * min(a, b),
    "pair-sum": lambda c, a, b: a + b == c.number,
    "not-pair-sum": lambda c, a, b: a + b != c.number,
    "greater": lambda _, a, b: a > b,
}


def _never_alike(forbidden):
    def kept(condition, at):
        alike = ((a, b) for a, b in combinations(set(condition.cells), 2) if at[a] == at[b])
        return not any(forbidden(sorted([abs(a[0] - b[0]), abs(a[1] - b[1])]), at[a]) for a, b in alike)

    return kept


def _mixed(group):
    def kept(condition, at):
        squares = (four for four in condition.board.around.values() if len(set(four) & set(condition.cells)) == 4)
        return all({group(at[cell]) for cell in four} >= {0, 1, 2} for four in squares)

    return kept


def _flatmates(condition, at):
    own, step = {cell: at[cell] for cell in condition.cells}, condition.board.step
    return all(own.get(step(cell, "N")) == 1 or own.get(step(cell, "S")) == 9 for cell in own if own[cell] == 5)


def _indexers(axis):
    def kept(condition, at):
        marked, within = condition.strings
        targets = {cell: (cell[0], at[cell]) if axis else (at[cell], cell[1]) for cell in marked}
        return all(target in within and at[target] == cell[axis] for cell, target in targets.items())

    return kept


def _piece_sizes(condition, at, wanted):
    return [
        len(piece) for piece in pieces({cell for cell in condition.cells if at[cell] in wanted}, condition.board.beside)
    ]


def _lines(cells, board):
    """The unbroken stretches of rows and columns, from both ends."""
    stretches = (groupby(line, cells.__contains__) for line in (*board.typed_rows, *board.typed_columns))
    lines = [list(stretch) for line in stretches for is_inside, stretch in line if is_inside]
    return [way for line in lines for way in (line, line[::-1])]


def _rank(condition, at):
    own, lines = list(map(at.get, condition.cells)), _lines(condition.strings[1], condition.board)
    others = [list(map(at.get, line)) for line in lines if line != condition.cells]
    may_tie = condition.kind == "shared-rank"
    return (may_tie or own not in others) and sum(other < own for other in others) == condition.number - 1


def _doppelganger(condition, at):
    strings, size = condition.strings, condition.number
    if any(sorted(map(at.get, string)) != condition.digits or not at[string[-1]] for string in strings):
        return False
    return all(
        at[a[-1]] != at[b[-1]]
        for (m, a), (n, b) in combinations(enumerate(strings), 2)
        if m // size == n // size or any(at[cell] == 0 for cell in set(a) & set(b))
    )


def _chaos(condition, at):
    regions = {}
    for cell, label in zip(*condition.strings, strict=True):
        regions.setdefault(at[label], []).append(cell)
    return list(regions) == condition.digits[: len(regions)] and all(
        len({at[cell] for cell in region}) == len(region) == condition.number
        and len(pieces(set(region), condition.board.beside)) == 1
        for region in regions.values()
    )


_OF_PLACES = {
    "anti-knight": _never_alike(lambda steps, _: steps == [1, 2]),
    "anti-king": _never_alike(lambda steps, _: max(steps) == 1),
    "anti-taxicab": _never_alike(lambda steps, digit: sum(steps) == digit),
    "mixed-threes": _mixed(_third),
    "mixed-remainders": _mixed(lambda digit: digit % 3),
    "flatmates": _flatmates,
    "column-indexers": _indexers(1),
    "row-indexers": _indexers(0),
    "connected": lambda c, at: len(_piece_sizes(c, at, c.numbers)) == 1,
    "connected-of-size": lambda c, at: (_piece_sizes(c, at, c.numbers[1:]) or [0]) == c.numbers[:1],
    "rank": _rank,
    "shared-rank": _rank,
    "no-shared-rank": lambda c, at: _differ([tuple(map(at.get, line)) for line in _lines(c.cells, c.board)]),
    "doppelganger": _doppelganger,
    "chaos": _chaos,
}
