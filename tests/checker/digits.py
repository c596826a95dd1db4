"""Rules about digits, for any genre that has them. A cell may have none: it is a wall, a block, or left empty."""

from collections import Counter
from itertools import combinations, pairwise
from operator import eq

from .board import Board, symbols_of
from .geometry import link
from .names import modules
from .search import Rule


def is_digit(value):
    return isinstance(value, int)


def possible_digits(board):
    choices = modules(board.genres)[0].choices(Board(board.doc | {"grid": "", "size": f"{board.height}x{board.width}"}))
    return {digit for values in choices.values() for digit in values if is_digit(digit)}


def greatest_digit(board):
    return max(possible_digits(board), default=0)


def clue_digits(board):
    """The range of a clue that is a digit: up to the number of rows, unless a Latin square names its digits."""
    named = [] if "japanese-sums" in board.genres else symbols_of(board.doc)
    rows = board.side if "grids" in board.doc else board.height
    return range(0 if 0 in named else 1, max(named, default=rows) + 1)


def rises(digits):
    return all(first < second for first, second in pairwise(digits))


def falls(digits):
    return rises(digits[::-1])


def triples(line):
    """Each three successive cells."""
    return list(zip(line, line[1:], line[2:], strict=False))


def must(name, cells, holds):
    """The cells have digits, of which this holds."""
    return Rule(name, cells, lambda values: all(map(is_digit, values)) and holds(values))


def never(name, cells, holds):
    """If the cells all have digits, this does not hold of them."""
    return Rule(name, cells, lambda values: not (all(map(is_digit, values)) and holds(values)))


def among(name, cells, holds):
    """This holds of the digits that the cells have, in their order."""
    return Rule(name, cells, lambda values: holds(list(filter(is_digit, values))))


def no_repeat(name, cells):
    return [never(name, pair, lambda two: two[0] == two[1]) for pair in combinations(cells, 2)]


def total(values):
    """A cell with no digit adds nothing."""
    return sum(filter(is_digit, values))


def compared(name, first, second, holds):
    """This holds of the digits in the first cells and those in the second."""

    def parted(values):
        return [list(filter(is_digit, part)) for part in (values[: len(first)], values[len(first) :])]

    return Rule(name, first + second, lambda values: holds(*parted(values)))


def compared_sums(name, first, second, relation):
    return compared(name, first, second, lambda one, two: relation(sum(one), sum(two)))


def equal_sums(name, groups):
    return [compared_sums(name, *two, eq) for two in pairwise(groups)]


def adds_up(name, cells, clue):
    def may_hold(known, still_open):
        return total(known) <= clue if still_open else total(known) == clue

    return Rule(name, cells, lambda values: may_hold(values, 0), may_hold)


def cage_sums(board, key):
    return [
        adds_up("a cage adds up to its value", cage, int(value)) for cage, value in board.valued(key) if value != "?"
    ]


def killer_cages(board, key):
    for cage, _ in board.valued(key):
        yield from no_repeat("no digit repeats in a cage", cage)
    yield from cage_sums(board, key)


def gives(name, cells, sign, number):
    """The cells have digits, of which the greatest and the least give the number by this operation."""

    def holds(digits):
        high, low = max(digits), min(digits)
        return {"+": high + low, "-": high - low, "x": high * low, "/": high / low if low else None}[sign] == number

    return must(name, cells, lambda digits: bool(digits) and holds(digits))


def marked_pairs(board, modifier, relations, pairs=None):
    """Each key's pairs have its relation, and where all are given, a pair with no mark at all does not.

    `pairs()` lists those that could have a mark, by default the cells beside each other.
    """
    marked = set().union(*map(board.steps, relations))
    for key, relation in relations.items():
        yield from (must(f"a pair of {key} is related", pair, relation) for pair in board.paths(key))
        if board.all_given(modifier, key):
            bare = (pair for pair in (pairs or board.pairs)() if link(*pair) not in marked)
            yield from (never(f"a bare pair is not one of {key}", pair, relation) for pair in bare)


def side_rules(name, board, key, read):
    """What `read` makes of a line's digits, from the viewer's end, is the clue."""
    for clue, line in board.outside_clues(key):
        yield among(name, line, lambda digits, clue=clue: read(digits) == int(clue))


def main_diagonals(board):
    down = [(index, index) for index in range(1, board.height + 1)]
    up = [(board.height + 1 - row, column) for row, column in down]
    return {"down": board.only_cells(down), "up": board.only_cells(up)}


def includes(name, cells, parts):
    """The cells hold at least these digits, where None is any digit."""
    shown = Counter(part for part in parts if part is not None)
    return among(name, cells, lambda digits: len(parts) <= len(digits) and shown <= Counter(digits))
