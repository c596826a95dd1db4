"""SudokuPad's own format, which is a drawing: cells, regions, lines and shapes. Rows and columns start at 0 there."""

import json
import re
from collections.abc import Iterator
from typing import Any

from gpasp.genres.library import Library
from gpasp.links import layout
from gpasp.links.notes import Notes
from gpasp.links.picture import Mark, Picture, Point, centre, region_walls, walk
from gpasp.links.picture_reader import read_picture
from gpasp.links.table import Fields, no_rule, table
from gpasp.reading.reader import check_size

_LONG = {
    **{"ce": "cells", "re": "regions", "ca": "cages", "l": "lines", "o": "overlays", "u": "underlays", "a": "arrows"},
    **{"v": "value", "wp": "wayPoints", "ct": "center", "w": "width", "h": "height", "r": "rounded", "te": "text"},
    **{"c": "color", "c2": "backgroundColor", "cs": "cellSize", "t": "title", "vd": "videos", "d": "duration"},
}
_TOKEN = re.compile(r"""'((?:[^'\\]|\\.)*)'|"(?:[^"\\]|\\.)*"|(?<=[\[,])(?=[,\]])|(\w+):|(?<=:)(#?\w+)(?=[,}\]])""")
_VALUES = {"t": "true", "f": "false", "#0": '"#000000"', "#F": '"#FFFFFF"'}
_NO_RULE = ("id", "cellSize", "settings", "metadata", "metaData", "videos", "duration", "title", "author", "rules")
_READ = ("cells", "regions", "cages", "lines", "overlays", "underlays")
_ABOUT = ("title", "author", "rules", "source", "solution", "msgcorrect", "msgincorrect", "msgvalid")


def parse(text: str) -> Any:
    """JSON, or SudokuPad's shortened form of it: short bare keys, single quotes, and nothing for an empty cell."""
    return json.loads(text if re.match(r'\s*\{\s*"', text) else _TOKEN.sub(_spelled_out, text))


def read(data: dict[str, Any], library: Library, genre: str | None) -> Fields:
    rows, columns = len(data["cells"]), len(data["cells"][0])
    check_size(library.genre(table()["sudoku"]), rows, columns)
    about = {name: data[name] for name in _ABOUT if data.get(name)}
    about |= data.get("metadata") or data.get("metaData") or {}
    marks = {Mark(name, ()) for name, value in data.items() if value and name not in (*_NO_RULE, *_READ)}
    for cage in filter(None, data.get("cages") or ()):
        # A cage without cells is the older place for the title and the like.
        name, colon, value = str(cage.get("value", "")).partition(":")
        if colon and not cage.get("cells"):
            about[name] = f"{about.get(name, '')}\n{value.strip()}".strip()
        elif cage.get("cells"):
            marks.add(Mark("killer cage" if cage.get("value") else "cage", (_centre(cage["cells"][0]),)))
    marks |= {Mark(name, ()) for name, value in about.items() if value and name not in _ABOUT}
    labels = {
        (r + 1, c + 1): number for number, region in enumerate(data.get("regions") or ()) for r, c in region or ()
    }
    frame = Picture(rows, columns, frozenset())
    if set(labels) != set(frame.cells()):
        raise no_rule(["a cell in no region"])
    marks |= {*_drawn(data), *region_walls(labels, rows, columns)}
    title, author, rules = (_text(about.get(name)) for name in ("title", "author", "rules"))
    usual = table()["fpuzzles"]["regions"] if "regions" in layout.areas(labels, rows, columns) else table()["sudoku"]
    chosen = library.genre(*([genre] if genre else Notes.of(rules).genre or [usual]))
    return read_picture(Picture(rows, columns, frozenset(marks), title=title, author=author, rules=rules), chosen)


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


def _point(place: list[float]) -> Point | None:
    """Drawings count from the top left corner. None for what lies on no centre, side or corner."""
    y, x = (2 * along + 1 for along in place)
    return (round(y), round(x)) if abs(y - round(y)) + abs(x - round(x)) < 0.1 and max(abs(y), abs(x)) < 1000 else None


def _drawn(data: dict[str, Any]) -> Iterator[Mark]:
    for r, row in enumerate(data["cells"]):
        for c, cell in enumerate(row):
            if cell.get("value"):
                yield Mark("text", (_centre([r, c]),), str(cell["value"]))
            yield from (
                Mark(name, (_centre([r, c]),)) for name in cell if cell[name] and name not in ("value", "given")
            )
    lines = list(filter(None, data.get("lines") or ()))
    if len({line.get("color") for line in lines}) > 1:
        yield Mark("lines of several colours", ())
    for line in lines:
        points = [point for point in map(_point, line.get("wayPoints", ())) if point]
        if len(points) < max(2, len(line.get("wayPoints", ()))):
            yield Mark("a free line", ())
        else:
            yield Mark("line", walk(points))
    for shape in filter(None, (*(data.get("overlays") or ()), *(data.get("underlays") or ()))):
        yield _shape(shape)


def _shape(shape: dict[str, Any]) -> Mark:
    if not (point := _point(shape["center"])):
        return Mark("a shape off the grid's points", ())
    if text := str(shape.get("text", "")).strip():
        return Mark(f"the label '{text}'", (point,))
    fill = str(shape.get("backgroundColor", "")).lower()
    colour = {"#ffffff": "white", "#fff": "white", "#000000": "black", "#000": "black"}.get(fill)
    if not (colour and shape.get("rounded") and shape.get("width") == shape.get("height")):
        return Mark("a coloured or square shape", (point,))
    return Mark(f"{colour}-{'dot' if shape['width'] < 0.4 else 'circle'}", (point,))
