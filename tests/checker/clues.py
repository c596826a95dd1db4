"""Kinds of clues that several genres share."""

from collections import Counter
from itertools import takewhile

from .board import entries
from .digits import greatest_digit, possible_digits
from .search import Rule, about, exactly
from .shading import SHADES


def numbers(board):
    """The plain numbers of the grid, by cell."""
    return {cell: int(entry) for cell, entry in board.grid.items() if entry.isdigit()}


def shades_between_clues(board):
    return {cell: SHADES for cell in board.cells if cell not in board.grid}


def region_of(board):
    return {cell: region for region in board.regions() for cell in region}


def border_pairs(board):
    """Each two cells that are beside each other and in different regions."""
    region = region_of(board)
    return [(a, b) for a, b in board.pairs() if a in region and b in region and region[a] != region[b]]


def inner_borders(board):
    """Each two cells of one region that have a border between them."""
    region = region_of(board)
    return [(a, b) for a, b in map(sorted, board.paths("inner_borders")) if a in region and b in region[a]]


def given_border_rules(board):
    return [
        Rule("a given border parts two areas", pair, lambda two: two[0] != two[1])
        for pair in board.paths("given_borders")
    ]


def listed(clue):
    """The parts of a list, where None is a hidden number. `0` is the empty list."""
    return [] if clue == "0" else [None if part == "?" else int(part) for part in clue.split("/")]


def listed_digits(board, clue):
    """Where 0 is a digit, `0` is a list of one."""
    return [0] if clue == "0" and 0 in possible_digits(board) else listed(clue)


def named_numbers(board, key):
    """The list under a key of the whole grid, which is by default just the greatest digit."""
    named = [int(part) for entry in entries(board.doc.get(key, "")) for part in entry.split("/")]
    return named or [greatest_digit(board)]


def in_order(clue, found):
    parts = listed(clue)
    return len(parts) == len(found) and all(part in (None, number) for part, number in zip(parts, found, strict=True))


def in_any_order(clue, found):
    parts = listed(clue)
    return len(parts) == len(found) and Counter(part for part in parts if part is not None) <= Counter(found)


def side_counts(name, board, key=None, counts=bool):
    return [exactly(name, int(clue), line, counts) for clue, line in board.outside_clues(key) if clue != "?"]


def sight_rules(board):
    """A number counts its own cell and the unshaded ones that it sees in the straight directions."""

    def rule(cell, number):
        rays = [board.sight(cell, way) for way in board.straight]

        def holds(shades):
            return 1 + len({seen for ray in rays for seen in takewhile(lambda at: not shades[at], ray)}) == number

        return about("a number counts the cells that it sees", sorted(set().union(*rays)), holds)

    return [rule(cell, number) for cell, number in numbers(board).items()]
