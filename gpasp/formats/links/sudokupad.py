"""SudokuPad's own format, which is a drawing: cells, regions, lines and shapes. Rows and columns start at 0 there."""

import json
import math
import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import pairwise
from typing import Any

from gpasp.formats.links import fpuzzles, layout, stored
from gpasp.formats.links.constraints import Constraints
from gpasp.formats.links.marks import Mark, Picture, Point, between, centre, kinds, walk
from gpasp.formats.links.meanings import interpret, with_modifiers
from gpasp.formats.links.notes import Notes
from gpasp.formats.links.penpa.colours import hue
from gpasp.formats.links.penpa.layers import line_marks
from gpasp.formats.links.picture import read_picture
from gpasp.formats.links.shapes import Shape, shape_marks
from gpasp.formats.links.table import Fields, no_rule, table
from gpasp.formats.reader import check_size
from gpasp.model.geometry import Cell, heading, spell
from gpasp.rules.library import Library
from gpasp.text.errors import counted

_LONG = {
    **{"ce": "cells", "re": "regions", "ca": "cages", "l": "lines", "o": "overlays", "u": "underlays", "a": "arrows"},
    **{"v": "value", "wp": "wayPoints", "ct": "center", "w": "width", "h": "height", "r": "rounded", "te": "text"},
    **{"c": "color", "c2": "backgroundColor", "cs": "cellSize", "t": "title", "vd": "videos", "d": "duration"},
    **{"c1": "borderColor", "th": "thickness", "fs": "fontSize"},
}
_TOKEN = re.compile(r"""'((?:[^'\\]|\\.)*)'|"(?:[^"\\]|\\.)*"|(?<=[\[,])(?=[,\]])|(\w+):|(?<=:)(#?\w+)(?=[,}\]])""")
_VALUES = {"t": "true", "f": "false", "#0": '"#000000"', "#F": '"#FFFFFF"'}
_NO_RULE = ("id", "cellSize", "settings", "videos", "duration")
_READ = ("cells", "regions", "cages", "lines", "arrows", "overlays", "underlays", "metadata", "metaData", "global")
Drawn = tuple[Mark, str]


def parse(text: str) -> Any:
    """JSON, or SudokuPad's shortened form of it: short bare keys, single quotes, and nothing for an empty cell."""
    return json.loads(text if re.match(r'\s*\{\s*"', text) else _TOKEN.sub(_spelled_out, text))


def read(data: dict[str, Any], library: Library, genre: str | None) -> Fields:
    rows, columns = len(data["cells"]), len(data["cells"][0])
    check_size(library.genre(table("fpuzzles")["genre"]), rows, columns)
    if any(len(row) != columns for row in data["cells"]):
        raise no_rule(["rows of different lengths"])
    others = {name: value for name, value in data.items() if name not in (*_NO_RULE, *_READ)}
    about = stored.about([data.get("metadata") or {}, data.get("metaData") or {}, others], data.get("cages") or ())
    title, author, rules = (_text(about.get(name)) for name in ("title", "author", "rules"))
    frame = Picture(rows, columns, title=title, author=author, rules=rules)
    labels, known = _labels(data.get("regions") or (), frame), table("fpuzzles")
    pairs = layout.steps_of(layout.rows_and_columns(rows, columns))
    plain = [Mark(name, ()) for name in stored.unknown(about)]
    plain += [Mark("wall", (between(a, b),)) for a, b in pairs if labels[a] != labels[b]]
    plain += [*_cells(data["cells"]), *_cages(data.get("cages") or (), labels, data.get("global") or [])]
    picture = frame.drawn([*((mark, "") for mark in plain), *_drawing(data, frame)])
    named, found = [genre] if genre else Notes.of(rules).genre, Constraints(rows)
    switches = stored.switches(about) | {known["globals"].get(name, name) for name in data.get("global") or ()}
    dotted = any(kind.endswith("-dot") for kind in kinds(picture))
    fpuzzles.collect(found, {}, switches, dotted, library.genre(*named) if named else None)
    modifiers = [known["regions"]] * ("regions" in layout.areas(labels, rows, columns)) + found.modifiers
    chosen = library.genre(*named) if named else with_modifiers(library, [table("fpuzzles")["genre"]], modifiers)
    if (chosen.keys.keys() & {"box", "regions"}) and len(set(labels.values())) != rows:
        raise no_rule([f"{counted(len(set(labels.values())), 'region')} in {rows} rows"], chosen.name)
    sense = replace(interpret(picture, library, chosen, bool(named)), given=found.given)
    sense.settings |= found.settings
    return stored.with_solution(read_picture(sense), about.get("solution"), sense.genre)


def _labels(regions: Iterable[Any], frame: Picture) -> dict[Cell, int]:
    """Each cell's region. SudokuPad checks every region that is listed, so none may be lost under another."""
    labels: dict[Cell, int] = {}
    distinct = dict.fromkeys(frozenset((r + 1, c + 1) for r, c in region) for region in regions if region)
    for number, region in enumerate(distinct):
        if shared := region & labels.keys():
            raise no_rule([f"regions that overlap at {spell(min(shared))}"])
        labels |= dict.fromkeys(region, number)
    if set(labels) != set(frame.cells()):
        raise no_rule(["a cell in no region" if all(map(frame.contains, labels)) else "a region outside the grid"])
    return dict(sorted(labels.items()))


def _spelled_out(token: re.Match[str]) -> str:
    quoted, key, value = token.groups()
    if quoted is not None:
        return '"' + quoted.replace("\\'", "'") + '"'
    if key:
        return f'"{_LONG.get(key, key)}":'
    if value:
        return f'"#{value}"' if re.fullmatch("[0-9a-fA-F]{6}", value) else _VALUES.get(value, value)
    return token[0] or "{}"


def _text(value: Any) -> str:
    return "\n".join(value) if isinstance(value, list) else str(value or "")


def _centre(cell: list[int]) -> Point:
    return centre((cell[0] + 1, cell[1] + 1))


def _cells(rows: list[list[dict[str, Any]]]) -> Iterator[Mark]:
    for r, row in enumerate(rows):
        for c, cell in enumerate(row):
            at = (_centre([r, c]),)
            if cell.get("value") not in (None, ""):
                yield Mark("text", at, str(cell["value"]))
            for name in (name for name in cell if cell[name] and name not in ("value", "given")):
                noted = name == "centremarks"
                yield (
                    Mark("pencil marks or small text", at, " ".join(map(str, cell[name]))) if noted else Mark(name, at)
                )


def _cages(cages: Iterable[Any], labels: dict[Cell, int], switched: list[str]) -> Iterator[Mark]:
    for cage in (cage for cage in cages if cage and cage.get("cells")):
        # A player sees the value. The sum is only for the site's own check, which an extra region has as a full one.
        shown, style = str(cage.get("value") or ""), cage.get("style", "killer")
        mark = Mark("area", tuple(sorted(map(_centre, cage["cells"]))), shown * (shown != "0"))
        is_killer = style == "killer" and not cage.get("hidden")
        if (look := table("fpuzzles")["styles"].get(style)) and not (shown or cage.get("sum") or cage.get("unique")):
            yield from (Mark(look, (point,)) for point in mark.points)
        elif cage.get("sum") and style != "extraregion" and str(cage["sum"]) != shown:
            yield mark._replace(look="cage whose sum is not shown")
        elif is_killer:
            yield mark._replace(look="checked cage") if cage.get("unique") else mark
        elif not cage.get("unique") or mark.text or (style and style not in ("killer", "extraregion", "box", "hidden")):
            yield mark._replace(look=f"{'hidden ' * bool(cage.get('hidden') or not style)}cage of an unknown kind")
        # A part of one row, column or region adds no rule, and disjoint groups have a switch too.
        elif cage.get("type") not in switched and all(
            len({*own}) > 1 for own in (*zip(*mark.cells, strict=True), map(labels.get, mark.cells))
        ):
            yield mark._replace(look="hidden cage")


def _drawing(data: dict[str, Any], frame: Picture) -> Iterator[Drawn]:
    shapes = list(map(_shape, filter(None, (*(data.get("overlays") or ()), *(data.get("underlays") or ())))))
    drawn = [pair for shape in shapes for pair in shape_marks(shape, frame)]
    # The circle of an odd digit is smaller.
    large = (
        mark for shape in shapes if shape.rounded and shape.size[0] > 0.72 for mark, _ in shape_marks(shape, frame)
    )
    bulbs = {mark.point: mark for mark in large if mark.look.endswith("-circle") and mark.look != "white-circle"}
    used = set()
    for line in filter(None, data.get("lines") or ()):
        colour, mark = f"{line.get('color')}|{line.get('thickness')}", _path("line", line, 0.45)
        # A line is a thermometer if it has a disc of its own colour at one end.
        ends = [
            end
            for end in {*mark.points[:1], *mark.points[-1:]}
            if end in bulbs and bulbs[end].look == f"{hue(colour)}-circle"
        ]
        if hue(colour) == "white" or line.get("opacity") in (0, "0"):
            yield Mark("white or invisible line", mark.points[:1]), ""
        elif mark.look != "line":
            yield mark, ""
        elif all(y % 2 and x % 2 for y, x in mark.points):
            yield from ((side, "") for a, b in pairwise(mark.points) for side in line_marks((a, b), 0, on_edges=True))
        elif len(ends) == 1:
            used.add(bulbs[ends[0]])
            yield Mark("thermometer", mark.points[:: 1 if ends[0] == mark.point else -1]), ""
        else:
            yield mark, colour
    for arrow in filter(None, data.get("arrows") or ()):
        (top, left), *_, (bottom, right) = arrow["wayPoints"]
        cell = (math.floor(top) + 1, math.floor(left) + 1)
        if frame.contains(cell):
            yield _path("head", arrow, 0.5), ""
        else:
            way = heading((0, 0), (round(20 * (bottom - top)), round(20 * (right - left))))
            yield Mark("arrow", (centre(cell),), way), ""
    yield from (pair for pair in drawn if pair[0] not in used)


def _path(look: str, line: dict[str, Any], slack: float) -> Mark:
    """Drawings count from the top left corner. A line may stop short of a cell's centre, at its circle."""
    places, points = line.get("wayPoints", ()), []
    for number, place in enumerate(places):
        y, x = (2 * along + 1 for along in place)
        middle = (2 * round(y / 2), 2 * round(x / 2))
        if abs(y - round(y)) + abs(x - round(x)) < 0.1:
            points.append((round(y), round(x)))
        elif number in (0, len(places) - 1) and max(abs(y - middle[0]), abs(x - middle[1])) <= 2 * slack:
            points.append(middle)
    if len(points) < max(2, len(places)) or max(abs(along) for point in points for along in point) > 1000:
        return Mark("free line", ((2, 2),) if not points else (points[0],))
    return Mark(look, walk(points))


def _shape(shape: dict[str, Any]) -> Shape:
    (y, x), unseen = shape["center"], shape.get("opacity") in (0, "0")
    size = float(shape.get("height", 0)), float(shape.get("width", 0))
    text = str(shape.get("text", "")).strip()
    ground, border = (
        shape.get("backgroundColor", ""),
        shape.get("borderColor", "" if text and not shape.get("rounded") else "black"),
    )
    text, ground, border = ("", "", "") if unseen else (text, ground, border)
    return Shape(
        (2 * y + 1, 2 * x + 1), size, bool(shape.get("rounded")), text, ground, border, float(shape.get("angle") or 0)
    )
