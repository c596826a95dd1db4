"""The layers of a Penpa+ drawing as marks. What no genre could use becomes a mark under its own name."""

import re
from collections.abc import Callable, Iterator
from itertools import pairwise
from typing import Any

from gpasp.links.penpa.board import LINE_STYLES, PATH_LAYERS, SUFFIX_ARROWS, SYMBOL_ARROWS
from gpasp.links.picture import Mark, Point, walk

_GREYS = (1, 3, 4, 8)
_CIRCLES = {1: "white", 8: "white", 6: "white", 2: "black", 3: "grey", 5: "grey", 9: "grey"}
_CIRCLED_TEXT = {6: "white-circle", 7: "black-circle", 11: "red circle"}
_LINES = {style: look for look, style in LINE_STYLES.items()} | {12: "dashed-line", 30: "double-line", 40: "thin-line"}
_TYPED = {"x": "cross", "X": "cross", "×": "cross", "+": "plus", "＋": "plus"}
_COLOURED_LINES = {2: "black", 3: "green", 8: "red"}
_EDGES = {2: "wall", 4: "wall", 21: "wall", 1: "thin-wall", 80: "thin-wall"}
# The directions of the symbols that hold several arrows.
_ARROW_SETS = {
    "arrow_eight": SYMBOL_ARROWS,
    "arrow_cross": ("W", "N", "E", "S", "NW", "NE", "SE", "SW"),
    "arrow_fouredge": ("E", "S", "W", "N", "W", "N", "E", "S"),
}
_OTHERS = {
    "killercages": "killer cage",
    "cage": "cage",
    "arrows": "arrow with a circle",
    "direction": "line with an arrowhead",
    "numberS": "small text in a cell",
    "wall": "bar through a cell",
    "deletelineE": "erased grid line",
}
Locate = Callable[[str | int], Point]


def layer_marks(name: str, layer: Any, locate: Locate) -> Iterator[Mark]:
    if isinstance(layer, list):
        for path in filter(None, layer):
            points = tuple(map(locate, path))
            if name not in PATH_LAYERS:
                yield Mark(_OTHERS.get(name, name), points[:1])
            else:
                yield Mark(PATH_LAYERS[name], walk(points))
        return
    for place, value in layer.items():
        points = tuple(map(locate, place.split(",")))
        if not value or (name == "numberS" and not str(value[0]).strip()):
            continue
        if name == "surface":
            yield Mark("grey" if value in _GREYS else "coloured cell", points)
        elif name == "number":
            yield from _number(points, *value[:3])
        elif name == "symbol":
            yield from (Mark(look, points, text) for look, text in _symbol(*value[:2]))
        elif name in ("line", "freeline", "lineE", "freelineE"):
            yield from _line(points, value, on_edges=name.endswith("E"))
        else:
            yield Mark(_OTHERS.get(name, name), points[:1])


def _number(points: tuple[Point, ...], value: Any, style: int, kind: str) -> Iterator[Mark]:
    if isinstance(value, list):
        yield from [Mark("pencil marks", points)] * any(value)
        return
    text = str(value).strip()
    if kind == "2" and (found := re.fullmatch(r"(.*)_([0-7])", text)):
        text = found[1].strip()
        yield Mark("arrow", points, SUFFIX_ARROWS[int(found[2])])
    if text in _TYPED and not Mark("", points).is_centred:
        yield Mark(_TYPED[text], points)
    elif text:
        yield Mark("cluster of numbers" if kind == "4" and len(text) > 1 else "text", points, text)
        if style in _CIRCLED_TEXT:
            yield Mark(_CIRCLED_TEXT[style], points)


def _symbol(value: Any, name: str) -> list[tuple[str, str]]:
    family, _, size = name.rpartition("_")
    if isinstance(value, list):
        if directions := _ARROW_SETS.get(name) or _ARROW_SETS.get(family):
            return [("arrow", direction) for direction, on in zip(directions, value, strict=False) if on]
        if name == "cross" and all(value):
            return [("plus", "")]
        return [(f"'{name}' symbol", "")] * any(value)
    if name.startswith(("arrow_B", "arrow_N", "arrow_S", "arrow_tri")) and 1 <= value <= 8:
        return [("arrow", SYMBOL_ARROWS[value - 1])]
    look = None
    if family == "circle" and value in _CIRCLES:
        look = f"{_CIRCLES[value]}-{'dot' if size == 'SS' else 'circle'}"
    elif family == "square" and size in ("LL", "L", "M") and value in _CIRCLES:
        look = "frame" if _CIRCLES[value] == "white" else "grey"
    elif family == "ox":
        look = {1: "white-circle", 3: "frame", 4: "cross", 7: "cross"}.get(value)
    elif name in ("math", "math_G"):
        look = {2: "plus", 4: "cross"}.get(value)
    return [(look or f"'{name}' symbol", "")]


def _line(points: tuple[Point, ...], style: int, on_edges: bool) -> Iterator[Mark]:
    if len(points) == 1:
        yield Mark("cross on a side", points)
        return
    for a, b in pairwise(walk(points)):
        middle = ((a[0] + b[0]) // 2, (a[1] + b[1]) // 2)
        if not on_edges:
            # The colour is kept, since lines of two colours are likely to be two rules.
            yield Mark(_LINES.get(style, "stroke"), tuple(sorted((a, b))), _COLOURED_LINES.get(style, ""))
        elif sorted((abs(a[0] - b[0]), abs(a[1] - b[1]))) == [0, 2]:
            yield Mark(_EDGES.get(style, "coloured or broken line along a side"), (middle,))
        else:
            yield Mark("diagonal line", (middle,))
