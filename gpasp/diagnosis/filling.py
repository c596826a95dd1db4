"""Read a grid that a person has filled in, partly or wholly. docs/workbench.md has the format."""

import re
from dataclasses import dataclass, field

from gpasp.diagnosis.places import LINE, Fill, Place, Places
from gpasp.errors import InputError, quoted
from gpasp.geometry import DIRECTIONS, Cell, heading, spell, spell_path, steps
from gpasp.puzzle import Puzzle
from gpasp.reading.entries import EMPTY
from gpasp.reading.places import read_path, upper
from gpasp.reading.reader import find
from gpasp.reading.rows import Layout, read_table
from gpasp.reading.tidy import tidy
from gpasp.reading.tree import Node, parse


@dataclass
class Filling:
    contents: dict[Place, str | None] = field(default_factory=dict)
    has_cells: bool = False

    def fills(self) -> list[Fill]:
        return [Fill(*entry) for entry in self.contents.items()]


def read_filling(file: str, text: str, puzzle: Puzzle, places: Places) -> Filling:
    try:
        nodes = {"cells": Node(0, text, is_block=True)}
        if ":" in text:
            root = parse(tidy(text))
            nodes = (find(root, "solution") or root).mapping(("cells", "grid", "links", "no_links"), "a filled grid")
        if "cells" in nodes and "grid" in nodes:
            raise nodes["grid"].error("give either `cells` or `grid`, which mean the same")
        filling = Filling()
        if node := nodes.get("cells") or nodes.get("grid"):
            filling = Filling(_cells(node, puzzle, places), has_cells=True)
        for name, content in (("links", LINE), ("no_links", None)):
            for entry in nodes[name].items(name) if name in nodes else ():
                path = read_path(entry, name, puzzle, first=int(puzzle.genre.draw.links == "cells"))
                if len(path) < 2:
                    raise entry.error(f"{name}: {spell_path(path)} is only one point")
                for link in steps(path):
                    if filling.contents.setdefault(link, content) != content:
                        raise entry.error(f"{spell_path(link)} is in both links and no_links")
        return filling
    except InputError as error:
        raise error.located(file, 1) from None


def _cells(node: Node, puzzle: Puzzle, places: Places) -> dict[Place, str | None]:
    known = {fill.content for fill in places.atoms if len(fill.place) == 1}
    narrow = all(len(text or "") == 1 for text in known)
    layout = Layout("the grid", (puzzle.rows, puzzle.columns), ruled=bool(puzzle.boxes()), narrow=narrow)
    printed, contents = puzzle.grid(), dict[Place, str | None]()
    for row, (line, entries) in enumerate(read_table(node, layout), 1):
        for column, typed in enumerate(entries, 1):
            cell, text = (row, column), re.sub(r"\s", "", upper(typed))
            content = _content(cell, text, known, places)
            if content is not None:
                contents[cell,] = content
            elif text in EMPTY or text == "0" or (cell in printed and text == printed[cell].entry.upper()):
                continue
            elif text == "O" and "#" in known:  # As in a snake's key.
                contents[cell,] = "#"
            elif text in ("X", "×"):
                contents[cell,] = None
            else:
                full = "# if the cell is shaded" if "#" in known else "what the cell holds"
                advice = f"write {full}, x if it stays empty, or . if you do not know"
                raise InputError(f"{spell(cell)}: {quoted(typed)} fits no cell of this puzzle; {advice}", line=line)
    return contents


def _content(cell: Cell, text: str, known: set[str | None], places: Places) -> str | None:
    for content in places.options.get((cell,), ()):
        atom = places.atoms.get(Fill((cell,), content))
        # A covered cell may show the direction of its arrow instead of naming its number.
        if atom and atom[0] == "owner" and heading(atom[2], cell) == text:
            return content
    same = (content for content in known if content and content.upper() == text)
    # A direction that no arrow can take is a wrong entry, not a wrong spelling.
    directed = text in DIRECTIONS and any(atom[0] in ("arrow", "owner") for atom in places.atoms.values())
    return next(same, text if directed else None)
