"""Cells, corners, directions and links. A corner is named after the cell above and to the left of it."""

import re

Cell = tuple[int, int]
Link = frozenset[Cell]

STEPS = {
    "N": (-1, 0),
    "NE": (-1, 1),
    "E": (0, 1),
    "SE": (1, 1),
    "S": (1, 0),
    "SW": (1, -1),
    "W": (0, -1),
    "NW": (-1, -1),
}
STRAIGHT = ("N", "E", "S", "W")
SLANTED = ("NE", "SE", "SW", "NW")
ARROW_SIGNS = {"^": "N", ">": "E", "v": "S", "<": "W"}


def moved(cell, direction, distance=1):
    down, right = STEPS[direction]
    return cell[0] + down * distance, cell[1] + right * distance


def share_side(first, second):
    return abs(first[0] - second[0]) + abs(first[1] - second[1]) == 1


def share_only_corner(first, second):
    return abs(first[0] - second[0]) == abs(first[1] - second[1]) == 1


def clockwise_around(corner):
    row, column = corner
    return [(row, column), (row, column + 1), (row + 1, column + 1), (row + 1, column)]


def link(first, second) -> Link:
    return frozenset((first, second))


def links_among(points, diagonal):
    """Every pair of neighbouring points, roughly in reading order."""
    present = set(points)
    directions = ("E", "S", "SE", "SW") if diagonal else ("E", "S")
    return [link(point, moved(point, way)) for point in points for way in directions if moved(point, way) in present]


def cell_name(cell):
    return f"r{cell[0]}c{cell[1]}"


def path_name(cells):
    return " ".join(map(cell_name, cells))


def link_name(pair):
    return path_name(sorted(pair))


def parse_cell(name) -> Cell:
    row, column = re.fullmatch(r"r(\d+)c(\d+)", name).groups()
    return int(row), int(column)


def parse_path(text, step=moved):
    cells = []
    for word in text.split():
        cells.append(step(cells[-1], word) if word in STEPS else parse_cell(word))
    return cells
