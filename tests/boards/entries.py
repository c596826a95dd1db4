"""What may be written under a key of a header, and how a puzzle's document spells it."""

import json
from itertools import chain, groupby, islice, permutations, product
from math import prod
from typing import NamedTuple

from checker.board import SIDES, Board, symbols_of
from checker.boxes import boxes, typed_boxes
from checker.geometry import SLANTED, cell_name, moved, path_name
from checker.modifiers.tic_tac_toe import THREE_IN_A_ROW

from boards.conditions import conditions


class Entry(NamedTuple):
    key: object
    place: object
    text: str | None = None


def written(doc, entries):
    """The puzzle with these entries."""
    doc, board = dict(doc), Board(doc)
    for _, own in groupby(sorted(entries, key=lambda entry: entry.key.name), lambda entry: entry.key.name):
        own = list(own)
        key, texts = own[0].key, {entry.place: entry.text for entry in own}
        if key.place == "grid":
            doc[key.name] = table(board, texts)
        elif key.place == "node":
            rows, columns = range(board.height + 1), range(board.width + 1)
            doc[key.name] = "".join(" ".join(texts.get((r, c), ".") for c in columns) + "\n" for r in rows)
        elif key.place in ("side", "sides"):
            used = [side for side in SIDES if any(side == place[0] for place in texts)]
            sides = {s: " ".join(texts.get((s, n), ".") for n in range(len(board.side_lines(s)))) for s in used}
            doc |= sides if key.place == "side" else {key.name: sides}
        elif key.headed:
            doc[key.name] = {head: [path] for head, path in texts}
        elif key.place == "condition":
            doc[key.name] = list(map(json.loads, texts))
        elif key.place == "figure":
            doc[key.name] = list(map(list, texts))
        else:
            doc[key.name] = texts if key.value else list(texts)
    return doc


def table(board, texts):
    return "".join(" ".join(texts.get(cell, ".") for cell in row) + "\n" for row in board.typed_rows)


def walk(board, length, rng, start=None, near=None):
    path = [start or rng.choice(board.cells)]
    while len(path) < length and (onward := [at for at in (near or board.touching)(path[-1]) if at not in path]):
        path.append(rng.choice(onward))
    return path


def patches(board, sizes, rng):
    """Connected areas that cover the board. Each has one of the sizes, unless it runs out of room."""
    free, found = list(board.cells), []
    while free:
        area, size = [free.pop(0)], rng.choice(sizes)
        while len(area) < size and (fringe := [at for cell in area for at in board.beside(cell) if at in free]):
            area.append(rng.choice(fringe))
            free.remove(area[-1])
        found.append(sorted(area))
    return found


def places(key, board, rng):
    """Places for the key's entries, in random order."""
    found = list(dict.fromkeys(_places(key, board, rng)))
    return rng.sample(found, len(found))


def _places(key, board, rng):
    match key.place:
        case "grid":
            return board.cells
        case "cell":
            return map(cell_name, board.cells)
        case "corner":
            return map(cell_name, board.around)
        case "node":
            return chain(*map(board.outline, board.cells))
        case "side" | "sides":
            sides = [side for side in board.clue_sides if key.place == "sides" or side == key.name]
            return [(s, n) for s in sides for n in range(len(board.side_lines(s)))]
        case "diagonal":
            starts = product(chain(*board.typed_rows), SLANTED if board.kind == "square" else ())
            return [f"{cell_name(cell)} {way}" for cell, way in starts if not board.is_typed(moved(cell, way, -1))]
        case "pair":
            return [path_name(rng.sample(pair, 2) if key.pointed else pair) for pair in _pairs(key, board)]
        case "point":
            corners = board.around.values() if key.diagonal != "false" else ()
            return map(path_name, [*([cell] for cell in board.cells), *board.pairs(), *corners])
        case "area":
            fewest = key.shortest or (1 if key.value else 2)
            return [path_name(area) for area in patches(board, [2, 2, 3, 4], rng) if len(area) >= fewest]
        case "condition":
            return map(json.dumps, islice(conditions(key, board, rng), 30))
        case "figure":
            return _figures(key, board, rng)
    return map(path_name, _paths(key, board, rng))


def _pairs(key, board):
    if key.on:
        return [sorted(step) for step in sorted(board.steps(key.on), key=sorted)]
    pairs = {"true": board.pairs(board.touching), "only": board.slanted_pairs()}.get(key.diagonal, board.pairs())
    if not key.between:
        return pairs
    area_of = {cell: area for area, _ in board.valued(key.between) for cell in area}
    return [(a, b) for a, b in pairs if a in area_of and b in area_of and area_of[a] != area_of[b]]


def has_columns(board):
    return board.kind not in ("hex", "triangle")


def _disjoint_paths(board, rng):
    def free_beside(cell):
        return [at for at in board.beside(cell) if at in free]

    free = set(board.cells)
    for start in rng.sample(board.cells, len(board.cells)):
        path = walk(board, rng.randint(2, 5), rng, start, free_beside)
        if start in free and path[1:]:
            free -= set(path)
            yield path


def _paths(key, board, rng):
    if key.disjoint:
        return list(_disjoint_paths(board, rng))
    if key.straight:
        lines = ([box[at] for at in line] for box in typed_boxes(board) for line in THREE_IN_A_ROW)
        return [line for line in lines if all(map(board.contains, line))]
    if key.within_box:
        near = board.beside if board.doc.get(key.diagonal) == "false" else board.touching
        return [pair for pair in board.pairs(near) if any({*pair} <= {*box} for box in boxes(board))]
    if key.length:
        return [path for _ in range(30) if len(path := walk(board, board.side, rng)) == board.side]
    paths = [
        path for _ in range(12) if len(path := walk(board, rng.choice([2, 3, 3, 4, 5]), rng)) >= max(key.shortest, 2)
    ]
    may_close = not (key.distinct or key.directed or key.steps)
    return [
        p + p[:1] * (may_close and len(p) > 2 and p[0] in board.touching(p[-1]) and rng.random() < 0.5) for p in paths
    ]


def _figures(key, board, rng):
    for _ in range(10):
        if not key.repeats:
            # No string has a cell twice, but two strings may share one.
            size = min(rng.choice([1, 2, 2, 3]), len(board.cells))
            yield tuple(path_name(rng.sample(board.cells, size)) for _ in range(rng.choice([2, 2, 3])))
            continue
        if not key.headed:
            cells, size = rng.sample(board.cells, len(board.cells)), rng.choice([1, 2])
            if len(cells) >= 2 * size:
                yield path_name(cells[:size]), path_name(cells[size : 2 * size])
            continue
        path = walk(board, rng.randint(3, 7), rng)
        if board.contains(other := moved(path[0], "E")) and other not in path and path[1:]:
            yield path_name([path[0], other]), path_name(path)


def texts(key, board, rng):
    """Values and signs for one entry, in random order. Small numbers tend to come first."""
    found = [*key.signs, *_values(key, board, rng)] or [None]
    return sorted(found, key=lambda text: rng.random() * (1 + (text.isdigit() and int(text) // 5) if text else 1))


def _values(key, board, rng):
    symbols = list(dict.fromkeys(symbols_of(board.doc))) if not str(board.doc.get("digits")).isdigit() else []
    ring, sides = len(board.ring(board.cells[0])), len(board.across_sides(board.cells[0]))
    rows = min(board.side, board.height)
    most = {"n": rows, "2n": 2 * rows, "ring": ring, "sides": sides}.get(key.max) or int(key.max)
    numbers = range(key.min - (key.min and 0 in symbols), min(most, 24) + 1)
    numbers = list(map(str, symbols if symbols and (key.max == "n" or key.value == "letter") else numbers))
    match key.value:
        case "number" | "letter":
            return numbers
        case "choice":
            return key.choices
        case "direction":
            return key.choices or board.ways
        case "product":
            factors = [*(symbols or range(1, 2 * board.side + 1)), 1, 1]
            return sorted({str(prod(rng.choices(factors, k=rng.randint(1, 3)))) for _ in range(40)})
        case "pointer":
            return [number + way for number in numbers[:3] for way in key.choices or board.ways]
        case "list" if key.entries:
            parts = [*numbers[:4], *["?"] * 6 * key.hidden]
            return sorted(
                {"/".join(rng.choices(parts, k=key.entries)) for _ in range(30)} - {"/".join("?" * key.entries)}
            )
        case "list" if key.each:
            # Each entry must hold, so few long lists would be true.
            parts = (key.choices or board.ways) if key.of == "direction" else numbers
            return sorted({*parts, *("/".join(rng.sample(parts, min(size, len(parts)))) for size in (2, 2, 2, 3))})
        case "list" if key.of == "direction":
            return [
                "/".join(ways)
                for size in (1, 2, 3)
                for ways in permutations(key.choices or board.ways, size)
                if list(ways) == sorted(ways)
            ]
        case "list":
            parts = [number for number in numbers if number != "0" or symbols] + ["?"] * key.hidden
            veils = ["?"] * key.hidden + ["*"] * key.wildcard
            drawn = (rng.choices(parts[:3] + veils, k=size) for size in (2,) * 8 + (3,))
            fitting = (own for own in drawn if len(own) <= key.longest and (key.repeats or len(set(own)) == len(own)))
            lists = map("/".join, fitting)
            return sorted({*parts[:12], *lists, *["0"] * key.hidden, *["?"] * key.hidden})
        case "tuple":
            if key.place != "grid" and all(part.value == "number" for part in key.parts.values()):
                # Only a few of so many tuples are true. A part may be a place or a count, whatever the digits are.
                numbers = sorted({*numbers[:4], *map(str, range(1, min(most, max(symbols, default=most), 4) + 1))})
            options = {
                name: list(part.signs) or {"number": numbers[:18], "direction": board.straight}[part.value]
                for name, part in key.parts.items()
            }
            form = rng.choice(key.forms[:2] if len(key.forms) > 2 and "colour" in options else key.forms)
            tuples = {form.format(**dict(zip(options, each, strict=True))) for each in product(*options.values())}
            return sorted(tuples | {str(digit) for digit in range(1, rows + 1) if key.givens})
    return []
