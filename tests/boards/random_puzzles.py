"""Random tiny puzzles of any genre on any board. Only the header and the checker have a say in them."""

import re
from itertools import count, islice

import checker
from casefile import library
from checker import printed
from checker.board import Board
from checker.digits import clue_digits, possible_digits
from checker.geometry import cell_name

from boards.agreement import scaled
from boards.conditions import machines
from boards.entries import Entry, has_columns, patches, places, table, texts, written
from boards.layouts import CHANGING_NUMBERS, is_latin, layout
from boards.word_puzzles import with_words

_TRIES, _FEW_CELLS = 30, 16
_PIECES = ["#", "##", "###", "##/#.", "##/##", "###/#..", "##./.##", "####", "###/.#."]
# For keys of the whole grid with which the usual numbers would seldom leave a solution.
_NUMBERS = {
    "least_digit": [0, 1],
    "greatest_digit": [4, 5],
    "stars": [1, 1],
    "modulus": [2, 2, 3, 4],
    "split_sum": [2, 3, 4, 5, 6],
    "alive_digit": [0, 3, 4, 6, 7],
}


def random_puzzles(names, kinds, rng, steps, tries=_TRIES):
    """Without end. Each round plants a solution, adds clues that it keeps, and at last one that it may break."""
    if names[-1] in CHANGING_NUMBERS:
        plain = random_puzzles(names[:-1], kinds, rng, steps)
        yield from filter(None, (_with_changed_numbers(doc, names[-1], rng) for doc in islice(plain, 200)))
        return
    genre = library().genre(*names)
    while genre.keys_with("words"):
        yield with_words(framed(layout(names, kinds, rng), genre, rng), genre, rng)
    keys = [key for key in genre.keys.values() if key.place not in ("whole", "regions") and not key.empty]
    while True:
        for _ in range(tries):
            doc = framed(layout(names, kinds, rng), genre, rng)
            entries = _shape(doc, keys, rng)
            if solution := checker.random_solution(written(doc, entries), scaled(steps, doc), rng):
                break
        for key in rng.sample(keys, len(keys)) if solution else ():
            entries = _with_true_clues(doc, entries, key, solution, rng)
        marks = [key for key in keys if _is_mark(key, genre)]
        if solution and marks and rng.random() < 0.6:
            for key in marks:
                entries = _with_true_clues(doc, entries, key, solution, rng, share=1)
            doc = doc | {"all_given": "true"}
        yield written(doc, entries)
        if clue_keys := [key for key in keys if key.clue and not _is_counted(key)]:
            key, board = rng.choice(clue_keys), Board(written(doc, entries))
            if free := [at for at in places(key, board, rng) if _is_free(key, at, entries) or key.place == "grid"]:
                yield written(doc, _put(entries, Entry(key, free[0], _texts_at(key, free[0], board, rng)[0])))


def _texts_at(key, place, board, rng):
    """Those that the header allows there."""
    if not (signs := {text for text, sign in key.signs.items() if sign.in_hole}):
        return texts(key, board, rng)
    is_hole = not any(place in region for region in board.regions())
    return [text for text in texts(key, board, rng) if (text in signs) == is_hole]


def framed(doc, genre, rng):
    """With all that is said of the whole grid."""
    board = Board(doc)
    for key in genre.keys_of("whole"):
        if (key.required or key.value == "shapes" or rng.random() < 0.3) and (text := _setting(key, board, rng)):
            doc[key.name] = text
    for key in genre.keys_of("regions"):
        doc[key.name] = _regions(key, genre, board, rng)
    for key in genre.keys_with("machines"):
        doc[key.name] = machines(sorted(possible_digits(Board(doc))), rng)
    for key in genre.keys_of("condition"):
        # It always holds, and stands in until others are found.
        doc[key.name] = [{"different": cell_name(board.cells[0])}]
    if genre.all_given:
        doc["all_given"] = "false"
    if genre.answer.scheme != "leftmost" and not genre.answer.only and has_columns(board) and rng.random() < 0.3:
        doc["answer_lines"] = [f"column {n}" for n, column in enumerate(board.columns, 1) if column]
    return doc


def _setting(key, board, rng):
    parts = [3, 4, 5, 5, 6, 7] if key.name == "dot_sums" else [1, 1, 2, 2, 3, 4]
    if key.value == "list" and key.max == "n":
        parts = [digit for digit in clue_digits(board) if digit >= key.min] or [key.min]
    return {
        "flag": rng.choice(["true", "false"]),
        "choice": rng.choice(key.choices or [None]),
        "number": str(rng.choice(_NUMBERS.get(key.name, [1, 1, 2, 3]))),
        "letters": "ABC"[: rng.randint(1, 3)],
        "list": [str(rng.choice(parts)) for _ in range(rng.randint(1, 3))],
        "shapes": rng.choices(_PIECES, k=rng.randint(1, 2)),
        "words": ["AB"],
    }.get(key.value)


def _regions(key, genre, board, rng):
    exact = -(-len(board.cells) // board.height) if genre.size.square else key.length and int(key.length)
    for attempt in count():
        areas = patches(board, [exact] if exact else rng.choice([[1, 2], [1, 2, 3, 4], [3, 4, 5], [5, 6, 7]]), rng)
        if not (exact or key.connected) and rng.random() < 0.3:
            areas = [[cell for area in areas[start::2] for cell in area] for start in (0, 1)]
        if any(sign.in_hole for own in genre.keys.values() for sign in own.signs.values()):
            areas = areas[:1] + [area for area in areas[1:] if area[1:] or rng.random() < 0.3]
        elif key.holes and exact:
            areas = [area for area in areas if len(area) == exact]
        elif is_latin(genre) and attempt > _TRIES:
            areas = board.rows
        elif exact and len(areas) != board.height and attempt <= _TRIES:
            continue
        if not is_latin(genre) or attempt > _TRIES or {len(area) for area in areas} == {exact}:
            return table(board, {cell: chr(ord("A") + n) for n, area in enumerate(areas) for cell in area})


def _is_mark(key, genre):
    """Whether the absence of its entries may be a clue."""
    return key.all_given or (key.genre in genre.all_given and key.clue and key.place != "grid")


def _is_counted(key):
    return key.count or any(sign.count for sign in key.signs.values())


def _shape(doc, keys, rng):
    """What must stand before a solution can be found, such as walls, islands or ends."""
    entries, board = [], Board(doc)
    for key in keys:
        if key.place == "grid" and key.count:
            cells = places(key, board, rng)[: 2 * rng.randint(1, min(2, len(board.cells) // 2) or 1)]
            entries += [Entry(key, cell, str(1 + n // 2)) for n, cell in enumerate(cells)]
        elif key.place == "grid" and (once := [text for text, sign in key.signs.items() if sign.count == 1]):
            others = [text for text in _shapes_in_grid(key) if text not in once]
            signs = [*once, *rng.choices(others, k=rng.randint(0, len(board.cells) // 3) if others else 0)]
            entries += [Entry(key, *own) for own in zip(places(key, board, rng), signs, strict=False)]
        elif key.place == "grid" and _is_counted(key):
            ends = rng.randint(0, 2) if board.flag("hidden_ends", False) else 2
            signs = [text for text, sign in key.signs.items() for _ in range(sign.count or 0)]
            entries += [Entry(key, *end) for end in zip(places(key, board, rng)[:ends], signs, strict=False)]
        elif key.place == "grid" and (options := _shapes_in_grid(key)):
            is_full = key.required and not (key.dropped or key.keeps_way)
            share = rng.choice([0.5, 1, 1] if is_full else [0, 0.15, 0.3, 0.45, 0.6])
            cells = places(key, board, rng)[: max(key.required, round(share * len(board.cells)))]
            entries += [Entry(key, cell, rng.choice(options)) for cell in cells]
        elif any(other.between == key.name for other in keys):
            entries += [Entry(key, at, "?") for at in places(key, board, rng)[: rng.randint(2, 4)]]
        elif key.place == "cell" and key.draw == "grey" and library().genre(*doc["genre"]).divides:
            # A division that pairs the colours needs as many cells of each.
            entries += [Entry(key, at) for at in places(key, board, rng)[: len(board.cells) // 2]]
        elif key.place != "grid" and not key.clue:
            entries += [Entry(key, at) for at in places(key, board, rng)[: key.count or rng.randint(1, 4)]]
    return entries


def _shapes_in_grid(key):
    signs = [text for text, sign in key.signs.items() if not sign.clue and text != "\\"]
    return signs or list("12345") * key.required


def _is_free(key, place, entries):
    """Cages do not overlap, and a place takes one mark."""
    others = [entry.place for entry in entries if entry.key.place == key.place and entry.key.clue]
    if key.place == "area" or key.headed:
        cells = set(re.findall(r"r\d+c\d+", str(place)))
        return key.overlap or cells.isdisjoint(re.findall(r"r\d+c\d+", str(others)))
    if key.place in ("pair", "path"):
        return set(place.split()) not in [set(other.split()) for other in others]
    return place not in others


def _put(entries, new):
    return [*(entry for entry in entries if (entry.key.name, entry.place) != (new.key.name, new.place)), new]


def _with_true_clues(doc, entries, key, solution, rng, share=None):
    if not key.clue:
        return entries
    board = Board(written(doc, entries))
    if key.place == "grid" and len(board.cells) > _FEW_CELLS and "digits" in library().genre(*doc["genre"]).provides:
        return entries + _givens(key, board, solution, rng)
    found = places(key, board, rng)
    # A dropped clue leaves this sign, so any clue may take its place.
    blank = "?" if key.place == "area" else key.dropped
    open_places = [entry.place for entry in entries if entry.key is key and entry.text == blank]
    wanted = len(found) if share else rng.choice([0, 1, 2, 3, 5, 9] if key.place in ("grid", "node") else [1, 1, 2])
    for place in [*rng.sample(open_places, len(open_places)), *found][: 3 * wanted]:
        if wanted and (place in open_places or _is_free(key, place, entries)):
            options = (
                text
                for text in _texts_at(key, place, board, rng)[:40]
                if not (text in key.signs and key.signs[text].count)
            )
            for more in (_put(entries, Entry(key, place, text)) for text in options if text != key.dropped or not text):
                if not checker.broken_rules(written(doc, more), solution):
                    entries, wanted = more, wanted - 1
                    break
    return entries


def _givens(key, board, solution, rng):
    """A large grid must be nearly full."""
    shown = rng.sample(board.cells, len(board.cells) - (_FEW_CELLS if len(board.cells) < 50 else 30))
    given = {cell: solution["cells"][cell[0] - 1][cell[1] - 1] for cell in shown}
    return [Entry(key, cell, text.replace("#", "x")) for cell, text in given.items() if text]


def _with_changed_numbers(doc, modifier, rng):
    """A liar needs no change, since other grids than the planted one solve it."""
    clues = printed.clues(doc, re.compile(r"\d"))
    changed = {}
    if not 1 <= len(clues) <= 5:
        return None
    if modifier == "off-by-one":
        for place, text in clues.items():
            changed[place] = re.sub(r"\d+", lambda number: str(abs(int(number[0]) + rng.choice([-1, 1]))), text)
    elif modifier == "cipher":
        keys = library().genre(*doc["genre"]).keys
        lettered = [place for place in clues if keys[place[0]].value != "product"]
        for place in rng.sample(lettered, min(len(lettered), rng.choice([1, 1, 2]))):
            changed[place] = re.sub(r"\d+", rng.choice("AB"), clues[place], count=1)
    return printed.with_texts(doc, changed) | {"genre": [*doc["genre"], modifier]}
