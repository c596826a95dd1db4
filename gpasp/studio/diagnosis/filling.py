"""Read a grid that a person has filled in, partly or wholly. docs/workbench.md has the format."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

from gpasp.formats.reader import find
from gpasp.formats.tidy import tidy
from gpasp.model.board import Board
from gpasp.model.genre import Key
from gpasp.model.geometry import DIRECTIONS, Cell, spell, spell_path, steps
from gpasp.model.places import PLACES
from gpasp.model.places.base import EMPTY
from gpasp.model.puzzle import Puzzle
from gpasp.model.solution import Solution
from gpasp.model.spelling import read_path, upper
from gpasp.studio.diagnosis.endings import spells_out
from gpasp.studio.diagnosis.places import BORDER, LINE, Fill, Place, Places, lines
from gpasp.text.errors import InputError, quoted
from gpasp.text.rows import Layout, read_table
from gpasp.text.tree import Node, parse

_PAIRS = {"links": LINE, "no_links": None, "borders": BORDER, "no_borders": None}
_ENTRIES = {
    "value": "what the cell holds",
    "shaded": "# if the cell is shaded",
    "arrow": "its arrow's direction, such as NE",
    "owner": "the direction of the arrow that covers it",
}


@dataclass
class Filling:
    contents: dict[Place, str | None] = field(default_factory=dict)
    has_cells: bool = False
    is_solution: bool = False

    def fills(self) -> list[Fill]:
        return [Fill(*entry) for entry in self.contents.items()]

    def finished(self, places: Places, sample: Solution | None) -> list[Fill]:
        """What is left blank is empty. Links that follow from shading, or the reverse, may be left out."""
        if sample and spells_out(self.contents, places, sample):
            right = places.contents(sample)
            return [Fill(place, right.get(place)) for place in sorted(places.options.keys() | self.contents)]
        has_links = any(len(place) == 2 and content for place, content in self.contents.items())
        skips_links = not has_links and sample and sample.pairs_follow_cells
        skips_cells = has_links and not self.has_cells
        printed = {fill.place for fill in places.fills(sample) if places.is_printed(fill)} if sample else ()
        blank = (place for place in places.options if not (skips_cells if len(place) == 1 else skips_links))
        contents = dict.fromkeys(place for place in blank if place not in printed) | self.contents
        return [Fill(place, contents[place]) for place in sorted(contents)]


def read_filling(file: str, text: str, puzzle: Puzzle, places: Places) -> Filling:
    try:
        nodes, solution = {"cells": Node(0, text, is_block=True)}, None
        if ":" in text:
            root = parse(tidy(text))
            solution = find(root, "solution")
            nodes = (solution or root).mapping(
                ("cells", "grid", "shaded", "areas", "regions", *_PAIRS), "a filled grid"
            )
        if "cells" in nodes and "grid" in nodes:
            raise nodes["grid"].error("give either `cells` or `grid`, which mean the same")
        filling = Filling(is_solution=bool(solution))
        if node := nodes.get("cells") or nodes.get("grid"):
            filling.contents, filling.has_cells = _cells(node, puzzle, places), True
        for entry in nodes["shaded"].items("shaded") if "shaded" in nodes else ():
            for cell in read_path(entry, "shaded", puzzle, apart=True):
                filling.contents[cell,], filling.has_cells = filling.contents.get((cell,)) or "#", True
        for name in nodes.keys() & {"areas", "regions"}:
            filling.contents |= _borders(name, nodes[name], puzzle)
        counted = any(atom[0] == "link_count" for atom in places.atoms.values())
        for name, content in _PAIRS.items():
            for (pair, line), times in _pairs(name, nodes.get(name), puzzle, counted).items():
                meant = lines(times) if counted and content == LINE else content
                if filling.contents.setdefault(pair, meant) != meant:
                    raise InputError(f"{spell_path(pair)} is in both {name.removeprefix('no_')} and {name}", line=line)
        return filling
    except InputError as error:
        raise error.located(file, 1) from None


def _pairs(name: str, node: Node | None, puzzle: Puzzle, apart: bool) -> Counter[tuple[Place, int]]:
    """How often each step is listed, with the line of its key. The ends of a counted link may lie `apart`."""
    found = Counter[tuple[Place, int]]()
    for entry in node.items(name) if node else ():
        path = read_path(entry, name, puzzle, first=int(puzzle.genre.draw.links == "cells"), apart=apart)
        if len(path) < 2:
            raise entry.error(f"{name}: {spell_path(path)} is only one point")
        found.update((pair, node.line) for pair in steps(path) if node)
    return found


def _borders(name: str, node: Node, puzzle: Puzzle) -> dict[Place, str | None]:
    """What whole areas, as lists of cells or a table of labels, say of the sides of their cells."""
    if name == "areas":
        areas = [read_path(entry, name, puzzle, apart=True) for entry in node.items(name)]
    else:
        areas = [item.cells for item in PLACES["regions"].read(Key(name, "", "regions", holes=True), node, puzzle)]
    labels = {cell: number for number, cells in enumerate(areas) for cell in cells}
    pairs = (pair for cell in labels for other in puzzle.board.neighbours(cell) for pair in steps((cell, other)))
    return {
        (a, b): BORDER if labels.get(a) != labels.get(b) else None
        for a, b in pairs
        if puzzle.contains(a) and puzzle.contains(b)
    }


def _cells(node: Node, puzzle: Puzzle, places: Places) -> dict[Place, str | None]:
    known = {fill.content for fill in places.atoms if len(fill.place) == 1}
    narrow = all(len(text or "") == 1 for text in known)
    layout = Layout("the grid", (puzzle.rows, puzzle.columns), ruled=bool(puzzle.box_of), narrow=narrow)
    printed, contents = puzzle.grid, dict[Place, str | None]()
    for row, (line, entries) in enumerate(read_table(node, layout), 1):
        for column, typed in enumerate(entries, 1):
            cell, text = (row, column), re.sub(r"\s", "", upper(typed))
            if cell in puzzle.holes:
                if text not in (*EMPTY, "X", "×"):
                    raise InputError(
                        f"{spell(cell)} is a hole, so its entry must be . and not {quoted(typed)}", line=line
                    )
                continue
            # Among letters, a small x is no X.
            is_cross = typed.strip() == "x" and puzzle.genre.keys_with("any_letter")
            content = None if is_cross else _content(puzzle.board, cell, text, known, places)
            if content is not None:
                contents[cell,] = content
            elif text in EMPTY or text == "0" or (cell in printed and text == printed[cell].value.upper()):
                continue
            elif text == "O" and "#" in known:  # As in a snake's key.
                contents[cell,] = "#"
            elif text in ("X", "×"):
                contents[cell,] = None
            else:
                advice = _advice({atom[0] for atom in places.atoms.values()})
                raise InputError(f"{spell(cell)}: {quoted(typed)} fits no cell of this puzzle; {advice}", line=line)
    return contents


def _advice(shapes: set[str]) -> str:
    entries = [entry for shape, entry in _ENTRIES.items() if shape in shapes]
    if not entries:
        return "give the areas as `regions: |`" if "area_border" in shapes else "give paths, like `links: [r1c1 E S]`"
    return f"write {', '.join(entries)}, x if it stays empty, or . if you do not know"


def _content(board: Board, cell: Cell, text: str, known: set[str | None], places: Places) -> str | None:
    for content in places.options.get((cell,), ()):
        atom = places.atoms.get(Fill((cell,), content))
        # A covered cell may show the direction of its arrow instead of naming its number.
        if atom and atom[0] == "owner" and text in board.directions and cell in _ray(board, atom[2], text):
            return content
    same = (content for content in known if content and content.upper() == text)
    # A direction that no arrow can take is a wrong entry, not a wrong spelling.
    directed = text in DIRECTIONS and any(atom[0] in ("arrow", "owner") for atom in places.atoms.values())
    return next(same, text if directed else None)


def _ray(board: Board, start: Cell, direction: str) -> Iterator[Cell]:
    place = board.step(start, direction)
    while place and place != start and place in board:
        yield place
        place = board.step(place, direction)
