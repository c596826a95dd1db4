"""Write the JSON of f-puzzles, for its own site or for SudokuPad, which draws and checks it too."""

import json
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import count, cycle, takewhile
from typing import Any
from urllib.parse import quote

from gpasp.formats.links import layout
from gpasp.formats.links.fpuzzles import Json, shapes_of, usual_region
from gpasp.formats.links.notes import drawn_in, rules_text
from gpasp.formats.links.packing import lz_pack
from gpasp.formats.links.penpa.objects import scene
from gpasp.formats.links.shapes import TIPS
from gpasp.formats.links.table import table
from gpasp.model.geometry import Cell, beside, heading, spell, spell_path, step
from gpasp.model.puzzle import Item, Puzzle
from gpasp.model.solution import Solution
from gpasp.scene.primitives import Fill
from gpasp.text.errors import InputError

_COLOURS = ("#E57373", "#64B5F6", "#81C784", "#FFB74D", "#BA68C8", "#FFF176", "#4DD0E1", "#A1887F")
_SHAPES: dict[str, Json] = {
    "circle": {"baseC": "#FFFFFF", "width": 0.8, "height": 0.8},
    "rectangle": {"baseC": "#FFFFFF", "width": 0.6, "height": 0.6, "angle": 45},
    "cage": {},
}
# The size and the gap of Dutch whispers.
_DUTCH = (9, "4")


def write(puzzle: Puzzle, solution: Solution | None) -> str:
    return f"https://www.f-puzzles.com/?load={_packed(puzzle, solution, 'f-puzzles')}"


def write_sudokupad(puzzle: Puzzle, solution: Solution | None) -> str:
    return f"https://sudokupad.app/fpuzzles{quote(_packed(puzzle, solution, 'SudokuPad'), safe='')}"


def _packed(puzzle: Puzzle, solution: Solution | None, site: str) -> str:
    _check(puzzle, site)
    side, known = puzzle.rows, table("fpuzzles")
    cells: dict[Cell, Json] = {cell: {} for cell in puzzle.cells()}
    for cell, content in cells.items():
        if cell in puzzle.grid:
            content |= {"value": int(puzzle.grid[cell].value), "given": True}
        # Where there are no boxes, the rows stand in for them.
        if (region := puzzle.box_of.get(cell, cell[0]) - 1) != usual_region(cell, side):
            content["region"] = region
    if {*known["shaded"]} & {*puzzle.genre.parts}:
        for cell in (cell for part in scene(puzzle) if isinstance(part, Fill) and not part.item for cell in part.cells):
            cells[cell]["c"] = "#CFCFCF"
    data: Json = defaultdict(list)
    told = [rule for rule in known["constraints"].values() if "told" in rule and rule["keys"][0] in puzzle.genre.keys]
    rules = rules_text(puzzle, {}, [drawn_in(rule["keys"][0], rule["told"]) for rule in told])
    data |= {"size": side, "title": puzzle.title, "author": puzzle.author, "ruleset": rules}
    data["grid"] = [[cells[row, column] for column in range(1, side + 1)] for row in range(1, side + 1)]
    for name, rule in known["switches"].items():
        key, *values = rule.get("sets", [None, None])
        data[name] = rule["rule"] in puzzle.genre.parts and puzzle.settings.get(key) in values
    for name, rule in known["constraints"].items():
        items = sorted((item for item in puzzle.items if item.key in rule["keys"]), key=lambda item: item.place)
        for item, colour in zip(items, cycle(_COLOURS)):
            for field, entry in _entries(name, rule, item, puzzle, colour):
                if isinstance(field, tuple):
                    cells[field] |= entry
                else:
                    data[field].append(entry)
        data[name] += _numbered(rule, puzzle, site)
        if "negative" in rule and _is_negative(puzzle, rule["keys"]):
            setting, _, value = rule["negative"].partition(" ")
            data[setting] = [*data[setting], value] if value else True
    if solution:
        data["solution"] = [int(value) for _, value in sorted(solution.values.items())]
    data = {name: value for name, value in data.items() if value}
    return lz_pack(json.dumps(data, ensure_ascii=False, separators=(",", ":")))


def _check(puzzle: Puzzle, site: str) -> None:
    known, genre = table("fpuzzles"), puzzle.genre
    rules = [rule["rule"] for group in ("constraints", "switches") for rule in known[group].values()]
    rules += [*known["genres"], known["regions"], *known["shaded"], *known["others"], known["numbered"]]
    if others := [name for name in genre.names if name.removesuffix(f"-{genre.family}") not in rules]:
        raise InputError(f"{site} has no {' and no '.join(others)}; --to penpa has every genre")
    for item in puzzle.items_of("pair"):
        if not beside(*item.cells) and not puzzle.key(item).steps:
            noun = puzzle.key(item).noun
            raise InputError(f"{site} cannot say a {noun} between cells that share no side: {spell_path(item.cells)}")
    for rule in known["constraints"].values():
        for key, usual in rule.get("only", {}).items():
            # The site would check the lines by its own number.
            if puzzle.settings.get(key) not in (None, str(puzzle.rows // 2) if usual == "half" else usual):
                raise InputError(f"{site} cannot say this puzzle's {key}; try --to penpa")


def _numbered(rule: Json, puzzle: Puzzle, site: str) -> Iterator[Json]:
    """The dots with a number. The sites have only whole ratios, and no difference of 0."""
    key, start = rule.get("numbered", ("", ""))
    for item in sorted((item for item in puzzle.items if item.key == key), key=lambda item: item.place):
        if not item.value.startswith(start) or item.value == "0":
            raise InputError(f"{site} cannot say the {puzzle.key(item).noun} {item.value}; try --to penpa")
        yield {"cells": _spelled(item.cells), "value": item.value.removeprefix(start)}


def _is_negative(puzzle: Puzzle, names: list[str]) -> bool:
    keys = [key for key in puzzle.genre.keys.values() if key.name in names]
    everywhere = layout.steps_of(layout.rows_and_columns(puzzle.rows, puzzle.columns))
    return bool(keys) and all(
        key.genre in puzzle.all_given
        and key.name not in puzzle.optional_marks
        and (not key.on or {item.cells for item in puzzle.items if item.key == key.on} == everywhere)
        for key in keys
    )


def _entries(name: str, rule: Json, item: Item, puzzle: Puzzle, colour: str) -> Iterator[tuple[str | Cell, Any]]:
    """Each with the field or the cell that it belongs to."""
    cells, (first, *others) = _spelled(item.cells), map(_spelled, item.strings)
    value = {"value": item.value} if item.value else {}
    match rule["form"]:
        case "lines":
            usual = str((puzzle.rows + 1) // 2)
            gap = puzzle.settings.get(rule.get("setting", ""), usual)
            yield name, {"lines": [cells]} | ({"value": gap} if gap != usual else {})
            if ink := rule.get("ink"):
                # The script drops a line with any other gap, so it must not remove the drawing too. It takes the gaps
                # from the grid that is open before the link is read, and so they are sure only at the usual size.
                is_kept = gap == usual or (puzzle.rows, gap) == _DUTCH
                line = {"lines": [cells], "outlineC": ink[0], "width": 0.25}
                yield "line", line | ({"fromConstraint": ink[1]} if is_kept else {})
                yield from _shapes(rule, item)
        case "cells":
            yield name, {"cells": cells}
            yield from _shapes(rule, item)
        case "arrow":
            yield name, {"lines": others or [cells], "cells": first if others else cells[:1]}
        case "clone":
            yield from ((name, {"cells": first, "cloneCells": copy}) for copy in others)
            # Clones and extra regions are all one grey, so a player could not tell them apart.
            yield from ((cell, {"c": colour}) for cell in item.cells)
        case "area":
            yield name, {"cells": cells}
            if puzzle.key(item).place == "path":
                yield "line", {"lines": [cells], "outlineC": colour, "width": 0.15}
            elif len(cells) == puzzle.rows:
                yield from ((cell, {"c": colour}) for cell in item.cells)
        case "cage" | "pair":
            yield name, {"cells": cells} | value
        case "letter":
            yield name, {"cells": cells, "value": rule["letters"][rule["keys"].index(item.key)]}
        case "cell":
            yield name, {"cell": cells[0]}
        case "lowest":
            angle = 90 * TIPS.index(heading(*item.cells))
            yield "text", {"cells": cells, "value": "<", "fontC": "#000000", "size": 0.5, "angle": angle}
        case "corner":
            around = [item.cell, *(step(item.cell, way) for way in ("E", "S", "SE"))]
            yield name, {"cells": _spelled(around), "values": list(map(int, item.value.split("/")))}
        case "candidates":
            marks = list(map(int, item.value.split("/")))
            yield item.cell, {name: marks, "centerPencilMarks": marks}
        case "side" | "diagonal":
            (place,) = _spelled([step(item.cell, item.direction, -1)])
            seen = takewhile(puzzle.contains, (step(item.cell, item.direction, times) for times in count()))
            ways = [way for way, own in table("fpuzzles")["directions"].items() if own == item.direction]
            yield name, {"cell": place} | ({"cells": _spelled(seen), "direction": ways[0]} if ways else {}) | value
            if ring := rule.get("ring"):
                # Where the script is missing, only the text shows.
                for text, size in ((ring[0], 1.2), (item.value, 0.7)):
                    yield (
                        "text",
                        {"cells": [place], "value": text, "fontC": "#000000", "size": size, "fromConstraint": ring[1]},
                    )


def _shapes(rule: Json, item: Item) -> Iterator[tuple[str, Json]]:
    colour, name = rule["ink"]
    for shape, cell in shapes_of(rule, item):
        looks = _SHAPES[shape] | ({"baseC": colour} if "bulb" in rule else {})
        yield shape, {"cells": _spelled([cell]), "outlineC": colour, "fontC": "#000000", "fromConstraint": name} | looks


def _spelled(cells: Iterable[Cell]) -> list[str]:
    return [spell(cell).upper() for cell in cells]
