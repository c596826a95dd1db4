"""A puzzle document, read into cells, lines and clues."""

from math import prod

import yaml

from .geometry import link, parse_cell, parse_path
from .names import resolved
from .surface import Surface

SIDES = ("top", "bottom", "left", "right")


def read_documents(text):
    # BaseLoader keeps every scalar as text, so that `012` and `NO` stay what was typed.
    return [doc for doc in yaml.load_all(text, yaml.BaseLoader) if doc and "round" not in doc]


def entries(row):
    return row.split() if isinstance(row, str) else [str(entry) for entry in row]


def table(block):
    return [entries(row) for row in (block.splitlines() if isinstance(block, str) else block)]


def filled_cells(rows):
    return {(r, c): entry for r, row in enumerate(rows, 1) for c, entry in enumerate(row, 1) if entry != "."}


def is_true(flag):
    return {"true": True, "false": False}[str(flag).lower()]


def dimensions(text):
    sides = str(text).split("x")
    return int(sides[0]), int(sides[-1])


def size_of(doc):
    """A puzzle with neither a grid nor a size is one row of its letters."""
    return doc["size"] if "size" in doc else f"1x{len(doc['letters'])}"


def block(first, height, width):
    return [(first[0] + down, first[1] + right) for down in range(height) for right in range(width)]


class Letter(int):
    """A digit that is written as a letter."""

    def __str__(self):
        return chr(self)


def symbols_of(doc):
    """What `digits` or `letters` list, where a Latin square has one of them."""
    if "letters" in doc:
        return [Letter(ord(letter)) for letter in doc["letters"] if letter.isalpha()]
    given = doc.get("digits", [])
    if isinstance(given, str) and "-" in given:
        least, most = map(int, given.split("-"))
        return list(range(least, most + 1))
    return list(map(int, entries(given)))


class Board(Surface):
    """`grids` has the top left cell of each grid, and `side` is the size of one."""

    def __init__(self, doc):
        self.doc = doc
        # The genre, and then its modifiers.
        self.genres = resolved(doc["genre"])
        rows = table(doc.get("grid", ""))
        outline = rows or table(doc.get("regions", ""))
        height, width = (len(outline), len(outline[0])) if outline else dimensions(size_of(doc))
        self.grid = filled_cells(rows)
        self.grids, self.side = [(1, 1)], width
        holes = {cell for text in doc.get("holes") or [] for cell in parse_path(text)}
        if "grids" in doc:
            self.grids = list(map(parse_cell, doc["grids"]))
            self.side = prod(dimensions(doc["box"])) if "box" in doc else len(symbols_of(doc))
            covered = (block(first, self.side, self.side) for first in self.grids)
            holes |= set(block((1, 1), height, width)).difference(*covered)
        super().__init__(doc.get("board", "square"), height, width, holes)

    def path(self, text):
        return parse_path(text, self.step)

    def regions(self):
        """Each region's cells, in reading order."""
        members = {}
        for cell, label in filled_cells(table(self.doc["regions"])).items():
            members.setdefault(label, []).append(cell)
        return list(members.values())

    def corner_numbers(self):
        """Each number of the table of corners, with the cells that meet at it."""
        for (row, column), text in filled_cells(table(self.doc.get("corners", ""))).items():
            corner = row - 1, column - 1
            yield corner, int(text), [cell for cell in self.cells if corner in self.outline(cell)]

    def valued(self, key):
        """The cells and the value of each entry of a key such as `cages`. A bare list has the values `?`."""
        given = self.doc.get(key) or {}
        given = given if isinstance(given, dict) else dict.fromkeys(given, "?")
        return [(self.path(cells), value) for cells, value in given.items()]

    def side_lines(self, side):
        """The typed lines from one side, each from the viewer's end."""
        lines = self.typed_rows if side in ("left", "right") else self.typed_columns
        return lines if side in ("left", "top") else [line[::-1] for line in lines]

    @property
    def clue_sides(self):
        """The sides at which outside clues may stand."""
        return {"hex": ("left", "right"), "triangle": ()}.get(self.kind, SIDES)

    def side_entries(self, sides, side):
        """Each typed line from one side with its entry, which is `.` all along a side that is left out."""
        lines = self.side_lines(side)
        return zip(entries(sides.get(side, ["."] * len(lines))), lines, strict=True)

    def outside_clues(self, key=None):
        """Each side clue and diagonal clue, or those under a key of their own, with the cells that it looks along."""
        return [(clue, self.only_cells(line)) for clue, line in self.outside_clues_with_holes(key)]

    def outside_clues_with_holes(self, key=None):
        sides = self.doc.get(key) or {} if key else {**self.doc, **(self.doc.get("diagonals") or {})}
        for place, clues in sides.items():
            if place in SIDES:
                yield from ((clue, line) for clue, line in self.side_entries(sides, place) if clue != ".")
            elif " " in place:
                name, direction = place.split()
                yield str(clues), [parse_cell(name), *self.ray(parse_cell(name), direction)]

    def paths(self, key):
        return [self.path(text) for text in self.doc.get(key) or []]

    def places(self, key):
        return [parse_cell(name) for name in self.doc.get(key) or []]

    def arrows(self, key):
        """Each place of a key whose values are directions, once with each of its directions."""
        return [(place, way) for (place,), ways in self.valued(key) for way in ways.split("/")]

    def steps(self, key):
        """The pairs of successive cells on a key's paths."""
        return {link(path[i], path[i + 1]) for path in self.paths(key) for i in range(len(path) - 1)}

    def flag(self, key, default):
        return is_true(self.doc.get(key, default))

    def all_given(self, modifier, key=None):
        """Whether all of the modifier's marks are given, or all of those under one key."""
        setting = self.doc.get("all_given", True)
        if isinstance(setting, dict):
            setting = setting.get(modifier, setting.get(f"{modifier}-sudoku", True))
        return key in setting if isinstance(setting, list) else is_true(setting)

    def answer_lines(self, default=None):
        """As they are typed, with their holes."""
        if "answer_lines" not in self.doc:
            return [row for row in self.typed_rows if self.only_cells(row)] if default is None else default
        chosen = [text.split() for text in self.doc["answer_lines"]]
        lines = {"row": self.typed_rows, "column": self.typed_columns}
        return [lines[kind][int(number) - 1] for kind, number in chosen]
