"""Read the JSON of f-puzzles, which its links and most SudokuPad links carry. fpuzzles.yaml has its names."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from gpasp.formats.links import layout, stored
from gpasp.formats.links.constraints import Constraints
from gpasp.formats.links.layout import Path
from gpasp.formats.links.marks import Mark, Picture, centre, walk
from gpasp.formats.links.meanings import Sense, interpret, lend, with_modifiers
from gpasp.formats.links.notes import Notes
from gpasp.formats.links.picture import drawn_items
from gpasp.formats.links.shapes import Shape, fill, shape_marks
from gpasp.formats.links.table import Fields, no_rule, table, with_unread
from gpasp.formats.reader import check_size
from gpasp.model.genre import Genre, Key
from gpasp.model.geometry import Cell, beside, step
from gpasp.model.puzzle import Item
from gpasp.model.settings import usual_box
from gpasp.rules.library import Library
from gpasp.text.errors import InputError, counted, quoted

Json = dict[str, Any]


def read(data: Json, library: Library, genre: str | None) -> Fields:
    side, known = len(data["grid"]), table("fpuzzles")
    check_size(library.genre(known["genre"]), side, side)
    if any(len(row) != side for row in data["grid"]):
        raise InputError("this f-puzzles grid is not square")
    cells = {(r, c): cell for r, row in enumerate(data["grid"], 1) for c, cell in enumerate(row, 1)}
    data = data | _in_cells(data, cells)
    negative = {f"negative {name}" for name in data.get("negative") or ()}
    negative |= {name for name in known["switches"] if data.get(name)}
    texts = {name: data.get(name) for name in ("title", "author", "source", "solution")}
    about = stored.about([texts | {"rules": data.get("ruleset")}], data.get("cage") or ())
    negative |= stored.switches(about)
    if unknown := [*_unknown(data, cells), *stored.unknown(about)]:
        raise no_rule(map(_name, unknown))
    notes = Notes.of(about["rules"])
    named = [genre] if genre else notes.genre
    labels = {cell: int(content.get("region", usual_region(cell, side))) for cell, content in cells.items()}
    areas = layout.areas(labels, side, side)
    found = Constraints(side, [known["regions"]] * ("regions" in areas or usual_box(side)[0] == 1 < side))
    plain = _without_numbered(found, data, negative, library.genre(*named) if named else None)
    dots = [
        dot for name, rule in known["constraints"].items() if rule["form"] == "pair" for dot in plain.get(name) or ()
    ]
    collect(found, plain, negative, bool(dots), library.genre(*named) if named else None)
    if not all(beside(*_cells(dot["cells"])) for dot in dots):
        found.modifiers = [known["slanted"].get(name, name) for name in found.modifiers]
    chosen = library.genre(*named) if named else with_modifiers(library, [known["genre"]], found.modifiers)
    picture = _drawing(data, cells, found, Picture(side, side, title=str(about.get("title", "")), rules=about["rules"]))
    sense = interpret(picture, library, chosen, bool(named), stated=found.modifiers)
    found.items = found.items if named else lend(sense, library, found.items)
    chosen = sense.genre
    found.items += drawn_items(sense, {item.key for item in found.items})
    _doubt(sense, cells, notes, found)
    found.given |= notes.given(chosen)
    _with_lines(found, chosen)
    fields: Fields = {name: about.get(name) for name in ("title", "author", "source")} | {"warnings": sense.warnings}
    if "regions" in chosen.keys or "box" in chosen.keys:
        fields |= layout.regions(labels, side, side) if "regions" in chosen.keys else areas
    fields["grid"] = [[cell.get("value") if cell.get("given") else "." for cell in row] for row in data["grid"]]
    # What the link states itself holds, even if someone has edited it and left the gpasp line.
    fields = notes.applied(with_unread(fields, sense.unread) | sense.settings | found.fields(chosen), chosen)
    fields = notes.judged(fields | found.settings, chosen, sense.colours, (name for name in data if data[name]))
    return stored.with_solution(fields, about.get("solution") or _filled_grid(cells), chosen)


def _in_cells(data: Json, cells: dict[Cell, Any]) -> Json:
    """The constraints that cells hold, as entries like the others."""
    entries: Json = {"givenPencilMarks": []}
    for (row, column), content in cells.items():
        entry = {"cell": f"R{row}C{column}", "values": content.get("givenPencilMarks")}
        entries["givenPencilMarks"] += [entry] * bool(entry["values"])
        if name := str(content.get("parity") or "").lower():
            entries.setdefault(name, list(data.get(name) or ())).append(entry)
    return entries


def _without_numbered(found: Constraints, data: Json, negative: set[str], genre: Genre | None) -> Json:
    """Takes the dots whose numbers make them no Kropki dots."""
    known, rest = table("fpuzzles"), dict(data)
    for name, rule in known["constraints"].items():
        if "numbered" not in rule or (genre and known["numbered"] not in genre.parts):
            continue
        (key, start), rest[name] = rule["numbered"], []
        is_plain = not genre or bool(genre.keys.keys() & rule["keys"])
        for entry in data.get(name) or ():
            value = str(entry.get("value", "")).strip().replace("None", "") or rule["value"]
            if not (value.isdecimal() and int(value)) or (value == rule["value"] and is_plain):
                rest[name].append(entry)
            elif known["constraints"]["ratio"]["negative"] in negative:
                # There it bars every ratio that is drawn, and spares the pairs with any dot.
                raise no_rule([f"{name} with the value {quoted(value)} beside the negative constraint of ratios"])
            else:
                found.modifiers.append(known["numbered"])
                found.add(key, sorted(_cells(entry["cells"])), start + value)
    return rest


def collect(found: Constraints, data: Json, negative: set[str], dotted: bool, genre: Genre | None) -> None:
    """`negative` has the switches that are on. One of them means another rule where the grid is `dotted`."""
    known, lacking = table("fpuzzles"), []
    if unknown := negative - {*known["switches"], *(rule.get("negative") for rule in known["constraints"].values())}:
        raise no_rule(sorted(unknown))
    for name, rule in known["switches"].items():
        shared = [own for own in known["constraints"].values() if own.get("negative") == name]
        if name not in negative or (shared and (rule["rule"] not in genre.parts if genre else dotted)):
            continue
        negative = negative - {name}
        found.modifiers.append(rule["rule"])
        lacking += [rule["rule"]] * bool(genre and rule["rule"] not in genre.parts)
        if "sets" in rule:
            found.setting(*rule["sets"])
    for name, rule in known["constraints"].items():
        if not (data.get(name) or rule.get("negative") in negative):
            continue
        if not (keys := [key for key in rule["keys"] if not genre or key in genre.keys]):
            lacking.append(_name(name))
            continue
        found.modifiers.append(rule["rule"])
        found.given.update(keys[: len(rule.get("letters", "."))] if rule.get("negative") in negative else ())
        for entry in data.get(name) or ():
            _entry(found, name, entry, keys, data)
    if genre and lacking:
        raise no_rule(lacking, genre.name)


def _entry(found: Constraints, name: str, entry: Json, keys: list[str], data: Json) -> None:
    rule, key = table("fpuzzles")["constraints"][name], keys[0]
    value = "" if entry.get("value") is None else str(entry["value"]).strip()
    cells = _cells([entry["cell"]] if "cell" in entry else entry.get("cells") or ())
    # A line of one cell is what a stray click leaves behind, and binds nothing. Nor does a clue with no number.
    lines = [path for path in map(_cells, entry.get("lines") or ()) if len(path) > 1]
    counts = rule["form"] in ("cage", "side", "diagonal") or "setting" in rule
    if not (value.isdecimal() and counts) and value.upper() not in rule.get("letters", ("", rule.get("value"))):
        raise no_rule([f"{_name(name)} with the value {quoted(value)}"])
    match rule["form"]:
        case "lines":
            found.items += [Item(key, path) for path in lines]
            if "setting" in rule and any(other.get("value") for other in data[name]):
                found.setting(rule["setting"], int(value or (found.side + 1) // 2))
        case "arrow" if any(path[0] not in cells for path in lines):
            raise no_rule(["an arrow that starts outside its circle"])
        case "arrow" if len(cells) == 1:
            found.items += [Item(key, path) for path in lines]
        case "arrow" if lines:
            found.figure(keys[1], [tuple(sorted(cells)), *lines])
        case "clone":
            copies = [_cells(other["cloneCells"]) for other in data[name] if other["cells"] == entry["cells"]]
            found.figure(key, [cells, *copies])
        case "letter":
            found.add(keys[rule["letters"].index(value.upper())], sorted(cells))
        case "cage":
            # The sites check no sum of 0.
            found.add(key, sorted(cells), value.lstrip("0"))
        case "pair" | "cell" | "area":
            found.add(key, cells)
        case "cells":
            found.items += [Item(key, (cell,)) for cell in cells]
        case "lowest":
            lowest = _cells([other["cell"] for other in data[name]])
            for near in (step(cells[0], way) for way in "NESW"):
                found.items += [Item(key, (near, cells[0]))] * (
                    near not in lowest and 0 < min(near) <= max(near) <= found.side
                )
        case "corner" | "candidates" if entry["values"]:
            found.add(key, [min(cells)], "/".join(map(str, sorted(entry["values"]))))
        case "side" | "diagonal" if value and not int(value) and not rule.get("zero"):
            raise no_rule([f"{_name(name)} with the value {quoted(value)}"])
        case "side" if value:
            found.outside(key, cells[0], value)
        case "diagonal" if value:
            way = table("fpuzzles")["directions"][entry["direction"]]
            found.add(key, [step(cells[0], way)], value, way)


def _with_lines(found: Constraints, genre: Genre) -> None:
    """Some genres need lines that f-puzzles lacks: under their dots, or through their extra regions."""
    everywhere = layout.rows_and_columns(found.side, found.side)
    for line in {key.on for key in genre.keys.values() if key.on}:
        keys = {key.name for key in genre.keys.values() if key.on == line}
        if 0 < len(keys & found.given) < len(keys):
            partly = f"all {min(keys & found.given)} given, but not all {min(keys - found.given)}"
            raise no_rule([partly.replace("_", " ")], genre.name)
        dots = [item.cells for item in found.items if item.key in keys]
        found.items += [
            Item(line, pair) for pair in sorted(layout.steps_of(everywhere if keys & found.given else dots))
        ]
        found.given |= {line} if keys & found.given else set()
    found.items = [_ordered(item, genre.keys[item.key], found.side) for item in found.items]
    for key in genre.keys_of("path"):
        if key.count not in (None, number := sum(item.key == key.name for item in found.items)) and number:
            raise no_rule([f"{counted(number, 'extra region')}, where {key.genre} has {key.count}"])


def _ordered(item: Item, key: Key, side: int) -> Item:
    if key.place != "path" or not key.count:
        return item
    if len(item.cells) != side or not (path := layout.as_path(item.cells)):
        raise no_rule([f"an extra region that is no line of {side} touching cells"], key.genre)
    return replace(item, cells=path)


def _drawing(data: Json, cells: dict[Cell, Any], found: Constraints, frame: Picture) -> Picture:
    """The cosmetic marks, but for those that only trace a constraint."""
    paths = [path for item in found.items for path in item.strings]
    steps, places = layout.steps_of(paths), set(map(frozenset, paths))
    shaded = {
        rule["keys"][0] for rule in table("fpuzzles")["constraints"].values() if rule["form"] in ("area", "clone")
    }
    areas = {cell for item in found.items if item.key in shaded for cell in item.cells}
    rings = [rule["ring"][0] for rule in table("fpuzzles")["constraints"].values() if "ring" in rule]
    sights = [item for item in found.items if item.direction]
    outside = {((step(item.cell, item.direction, -1),), text) for item in sights for text in (item.value, *rings)}
    marks: list[tuple[Mark, str]] = []
    tracings = set(_tracings(found))
    for cell, content in cells.items():
        colours = {str(colour).upper() for colour in (content.get("c"), *(content.get("cArray") or ())) if colour}
        marks += [fill(centre(cell), colour) for colour in colours - {"#FFFFFF"} if cell not in areas]
    for name in table("fpuzzles")["drawings"]:
        for entry in data.get(name) or ():
            own, text = _cells(entry.get("cells") or ()), str(entry.get("value") or "").strip()
            for path in map(_cells, entry.get("lines") or ()):
                if not layout.steps_of([path]) <= steps:
                    marks.append(
                        (Mark("line", walk(list(map(centre, path)))), f"{entry.get('outlineC')}|{entry.get('width')}")
                    )
            traces = frozenset(own) in places and (not text if name == "cage" else name == "text" and text in "<>^v")
            traces |= name == "text" and (own, text) in outside
            traces |= not text and all((name, entry.get("fromConstraint"), cell) in tracings for cell in own)
            if not own or traces:
                continue
            if name == "cage":
                marks.append((Mark("area", tuple(map(centre, sorted(own))), text * (text != "0")), ""))
                continue
            y, x = (2 * sum(along) / len(own) for along in zip(*own, strict=True))
            size = (float(entry.get("height", 0.5)), float(entry.get("width", 0.5))) if name != "text" else (0, 0)
            looks = (entry.get("baseC", ""), entry.get("outlineC", ""), float(entry.get("angle") or 0))
            marks += shape_marks(Shape((y, x), size, name == "circle", text, *looks), frame)
    return frame.drawn(marks)


def _tracings(found: Constraints) -> Iterator[tuple[str, str | None, Cell]]:
    """Where the scripts draw more than a line for their constraints: each shape, with the name that it bears."""
    for rule in table("fpuzzles")["constraints"].values():
        for item in (item for item in found.items if item.key in rule["keys"] and "ink" in rule):
            yield from ((shape, rule["ink"][1], cell) for shape, cell in shapes_of(rule, item))
            # Lockout's script names nothing.
            yield from ((shape, None, cell) for shape, cell in shapes_of(rule, item) if shape == "rectangle")


def shapes_of(rule: Json, item: Item) -> list[tuple[str, Cell]]:
    if "ends" in rule:
        return [(rule["ends"], item.cells[0]), (rule["ends"], item.cells[-1])]
    return [("cage", item.cell)] if rule["form"] == "cells" else [("circle", item.cells[0])] * ("bulb" in rule)


def _filled_grid(cells: dict[Cell, Any]) -> list[Any]:
    """Setters often share a puzzle with its solution still entered."""
    values = [content.get("value") for content in cells.values()]
    return values if all(values) and not all(content.get("given") for content in cells.values()) else []


def _doubt(sense: Sense, cells: dict[Cell, Any], notes: Notes, found: Constraints) -> None:
    noted = (content for content in cells.values() if not content.get("givenPencilMarks") and not content.get("value"))
    if any(content.get("centerPencilMarks") or content.get("cornerPencilMarks") for content in noted):
        # A rules text would tell of pencil marks that are clues, and a setter enters no digit but a given.
        if notes.prose.strip() or any(content.get("value") and not content.get("given") for content in cells.values()):
            sense.warnings.append("the pencil marks are taken for a solver's notes, and not for clues")
        else:
            sense.unread.append("The grid has pencil marks, and no rules text says whether they are clues.")
    if undrawn := not notes.genre and notes.given(sense.genre) - found.given - {item.key for item in found.items}:
        sense.warnings.append(f"no {min(undrawn)} are drawn, and the rules text says that all are given")


def _unknown(data: Json, cells: dict[Cell, Any]) -> Iterator[str]:
    known = table("fpuzzles")
    read = (*known["constraints"], *known["switches"], *known["drawings"], *known["no_rule"])
    yield from (name for name, value in data.items() if value and name not in read)
    for content in cells.values():
        yield from (name for name, value in content.items() if value and name not in known["in_cell"])
        if content.get("region", 0) is None:
            yield "a cell in no region"
        # In our grids these would be empty cells.
        if content.get("given") and re.fullmatch(r"0+|[\W_xX]+", given := str(content.get("value")).strip()):
            yield f"a given {given}"


def _cells(texts: Any) -> Path:
    return tuple((int(row), int(column)) for row, column in (re.split("[cC]", text.lstrip("rR")) for text in texts))


def _name(name: str) -> str:
    return str(table("fpuzzles")["names"].get(name, name))


def usual_region(cell: Cell, side: int) -> int:
    tall, wide = usual_box(side)
    return (cell[0] - 1) // tall * tall + (cell[1] - 1) // wide
