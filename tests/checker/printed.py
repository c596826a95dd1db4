"""A puzzle's printed clues as texts, and the plain puzzles that have other texts in their places."""

import re
from itertools import combinations_with_replacement
from math import prod

from .board import SIDES, Board, entries, table
from .digits import is_digit
from .names import modules

# Their capitals are directions, and never a cipher's letters.
DIRECTIONS = ("eliminate_arrows", "next_arrows", "quad_max", "search_arrows")
# In these, one number says nothing without another, so clues cannot be tried one at a time.
ENTANGLED = ("araf", "domino-search", "hitori", "numberlink")


def rewritten(doc, change):
    """The puzzle with `change(place, text)` for each clue. A place starts with the clue's key."""

    def row(place, texts):
        # The two sums in a cell of a Kakuro are two clues.
        parts = (enumerate(text.split("\\")) for text in entries(texts))
        return ["\\".join(change((*place, at, n), part) for n, part in two) for at, two in enumerate(parts)]

    def visit(place, value):
        if place in (("grid",), ("corners",)):
            return [row((*place, at), texts) for at, texts in enumerate(table(value))]
        if place[-1] in SIDES:
            return row(place, value)
        if isinstance(value, dict):
            inner = {name: visit((*place, name), each) for name, each in value.items()}
            return {name: each for name, each in inner.items() if each != "."}
        return change(place, value) if place[1:] and isinstance(value, str) else value

    keys = entries(doc["modified"]) if "modified" in doc else doc.keys() - {"expect", "all_given", *DIRECTIONS}
    return doc | {key: visit((key,), doc[key]) for key in doc if key in keys}


def clues(doc, pattern):
    """The text of each clue that has the pattern, by its place."""
    found = {}
    rewritten(doc, found.setdefault)
    return {place: text for place, text in found.items() if pattern.search(text)}


def with_texts(doc, texts):
    return rewritten(doc, texts.get)


def choices(doc):
    genre = modules((board := Board(doc)).genres)[0]
    return genre.choices(board) if hasattr(genre, "choices") else {}


def likely_numbers(doc):
    """Enough for any count of cells and one more, any sum along a line or in a cage, any product, and any ratio."""
    board = Board(doc)
    digit = max((value for values in choices(doc).values() for value in values if is_digit(value)), default=2)
    cages = board.valued("cages" if "tomtom" in board.genres else "product_cages")
    factors = (each for cage, _ in cages for each in combinations_with_replacement(range(1, digit + 1), len(cage)))
    # So many times the greatest digit may be needed.
    times = [board.height, board.width, *(len(cage) for cage, _ in board.valued("sum_cages"))]
    times += [int(part) for _, ratio in board.valued("pair_ratios") for part in re.findall(r"\d+", ratio)]
    times += [digit] * ("pair_products" in doc or "mathrax" in doc)
    return sorted({*range(max(len(board.cells) + 1, digit * max(times), 8) + 1), *map(prod, factors)})


def narrowed(doc, options, faults):
    """Of each clue's possible texts, those that give a finished grid the fewest faults. This only saves time."""

    def impossible_givens(plain):
        return sum(not values for values in choices(plain).values())

    options = dict(options)
    # A wrong given hides all other faults, hence the second round.
    for count in [impossible_givens, *[faults] * (2 if faults and Board(doc).genres[0] not in ENTANGLED else 0)]:
        for place, texts in options.items():
            if len(texts) > 1 and (count is faults or place[0] == "grid"):
                others = {at: own[0] for at, own in options.items()}
                counts = [count(with_texts(doc, others | {place: text})) for text in texts]
                options[place] = [text for text, number in zip(texts, counts, strict=True) if number == min(counts)]
    return options
