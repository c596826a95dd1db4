"""A puzzle document, read into cells, lines and clues."""

import yaml

from .geometry import link, moved, parse_cell, parse_path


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


class Board:
    def __init__(self, doc):
        self.doc = doc
        self.genres = [doc["genre"]] if isinstance(doc["genre"], str) else list(doc["genre"])
        rows = table(doc.get("grid", ""))
        if rows:
            self.height, self.width = len(rows), len(rows[0])
        else:
            sides = str(doc["size"]).split("x")
            self.height, self.width = int(sides[0]), int(sides[-1])
        self.grid = filled_cells(rows)
        self.rows = [[(r, c) for c in range(1, self.width + 1)] for r in range(1, self.height + 1)]
        self.columns = [list(column) for column in zip(*self.rows, strict=True)]
        self.cells = [cell for row in self.rows for cell in row]
        self.inner_corners = [(r, c) for r, c in self.cells if r < self.height and c < self.width]

    def contains(self, cell):
        return 1 <= cell[0] <= self.height and 1 <= cell[1] <= self.width

    def beyond(self, cell, direction):
        """The cells after `cell`, up to the border."""
        cells = []
        while self.contains(cell := moved(cell, direction)):
            cells.append(cell)
        return cells

    def side_lines(self, side):
        """The lines of sight from one side, each from the viewer's end."""
        lines = self.rows if side in ("left", "right") else self.columns
        return lines if side in ("left", "top") else [line[::-1] for line in lines]

    def outside_clues(self):
        """Each side clue and diagonal clue, with the cells that it looks along."""
        for side in ("top", "bottom", "left", "right"):
            if side in self.doc:
                for clue, line in zip(entries(self.doc[side]), self.side_lines(side), strict=True):
                    if clue != ".":
                        yield clue, line
        for place, clue in (self.doc.get("diagonals") or {}).items():
            name, direction = place.split()
            yield str(clue), [parse_cell(name), *self.beyond(parse_cell(name), direction)]

    def paths(self, key):
        return [parse_path(text) for text in self.doc.get(key) or []]

    def places(self, key):
        return [parse_cell(name) for name in self.doc.get(key) or []]

    def steps(self, key):
        """The pairs of successive cells on a key's paths."""
        return {link(path[i], path[i + 1]) for path in self.paths(key) for i in range(len(path) - 1)}

    def flag(self, key, default):
        return is_true(self.doc.get(key, default))

    def all_given(self, variant):
        setting = self.doc.get("all_given", True)
        return is_true(setting.get(variant, True) if isinstance(setting, dict) else setting)

    def answer_lines(self, default=None):
        if "answer_lines" not in self.doc:
            return self.rows if default is None else default
        chosen = [text.split() for text in self.doc["answer_lines"]]
        return [{"row": self.rows, "column": self.columns}[kind][int(number) - 1] for kind, number in chosen]
