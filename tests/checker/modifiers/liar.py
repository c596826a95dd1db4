"""Liar: exactly so many clues are false, and the finished grid reads another value in their places."""

import re
from itertools import combinations, product

from checker import printed
from checker.digits import is_digit

NUMBER = re.compile(r"\d+")
ANY_RING = ["0", *("/".join("?" * runs) for runs in range(1, 7))]


def has_rings(doc):
    return any(genre in doc["genre"] for genre in ("tapa", "tapa-like-loop"))


def other_texts(doc, place, text):
    """Texts that between them allow every other value. They may allow the printed one as well."""
    if place[0] != "grid":
        return ["?" if place[0].endswith("cages") else "."]
    # Where a given is false, the cell holds anything else, which may be no digit at all.
    if all(map(is_digit, printed.choices(doc).get((place[1] + 1, place[2] + 1), [None]))):
        return ["."]
    if "compass" in doc["genre"]:
        return ["?"]
    if has_rings(doc):
        return [other for other in ANY_RING if other != text]
    return [other for number in printed.likely_numbers(doc) if (other := NUMBER.sub(str(number), text)) != text]


def meanings(doc, faults):
    # A list says how long it is even if its numbers are hidden, so it can lie.
    hidden = printed.clues(doc, re.compile(r"\?")).items()
    lists = {place: text for place, text in hidden if place[0] in printed.SIDES or has_rings(doc)}
    clues = printed.clues(doc, NUMBER) | lists
    options = {place: [text, *other_texts(doc, place, text)] for place, text in clues.items()}
    options = printed.narrowed(doc, options, faults)
    for liars in combinations(clues, int(doc.get("liars", 1))):
        if all(clues[place] in options[place] for place in clues if place not in liars):
            for texts in product(*([text for text in options[place] if text != clues[place]] for place in liars)):
                true = dict(zip(liars, texts, strict=True))
                # No Hitori shows what number a cell has, so any other number will do.
                undone = [] if "hitori" in doc["genre"] else [true | {place: clues[place]} for place in liars]
                yield [printed.with_texts(doc, each) for each in [true, *undone]]
