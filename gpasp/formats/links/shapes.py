"""The free shapes and texts of f-puzzles and SudokuPad, as the marks that Penpa+ would have for them."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from gpasp.formats.links.marks import Mark, Picture, Point
from gpasp.formats.links.penpa.colours import hue
from gpasp.formats.links.penpa.layers import TYPED
from gpasp.model.geometry import ARROWS

# Where the tip of a < points after each quarter turn.
TIPS = "WNES"
_SIGNS = {"<": 0, "^": 1, "∧": 1, ">": 2, "v": 3, "∨": 3}


class Shape(NamedTuple):
    """`at` is in half cells, and `size` in cells."""

    at: tuple[float, float]
    size: tuple[float, float]
    rounded: bool
    text: str
    ground: str
    border: str
    angle: float = 0


def fill(point: Point, colour: str) -> tuple[Mark, str]:
    return Mark(hue(colour) if hue(colour) in ("grey", "black") else "coloured cell", (point,)), colour


def shape_marks(shape: Shape, frame: Picture) -> Iterator[tuple[Mark, str]]:
    """Each with its colour, where that may tell two rules apart."""
    (y, x), (height, width) = shape.at, shape.size
    at = Mark("", ((round(y), round(x)),))
    if abs(y - round(y)) + abs(x - round(x)) > 0.1:
        yield Mark("shape off the grid's points", at.points), ""
        return
    ground, border = hue(shape.ground), hue(shape.border)
    if shape.text:
        yield from ((mark, "") for mark in _texts(shape, at, frame))
    if ground == border == "white" or not height:
        yield from [(Mark("invisible shape", at.points), "")] * (not shape.text and bool(height))
    elif shape.rounded and abs(height - width) > 0.6 and min(height, width) < 1 and ground == "white":
        down, right = round(max(height - width, 0)), round(max(width - height, 0))
        ends = range(-down - right, down + right + 1, 2)
        yield Mark("band", tuple((round(y) + n * bool(down), round(x) + n * bool(right)) for n in ends)), ""
    elif abs(height - width) <= 0.05 and height < 1 and shape.angle % 90 == 45 and at.is_centred and not shape.rounded:
        yield Mark("diamond", at.points), ""
    elif abs(height - width) > 0.05 or height > 1.05 or (shape.angle % 90 and not shape.rounded):
        yield Mark("odd shape", at.points), ""
    elif not shape.rounded and height > 0.95 and at.is_centred and ground != "white":
        yield fill(at.point, shape.ground)
    elif border not in ("white", "grey", "black", ground):
        yield Mark("circle with a coloured rim" if shape.rounded else "square with a coloured rim", at.points), ""
    else:
        form = "square" if not shape.rounded else "dot" if width < 0.4 else "circle"
        yield Mark(f"{ground}-{form}", at.points), ""


def _texts(shape: Shape, at: Mark, frame: Picture) -> Iterator[Mark]:
    text, corners = " ".join(shape.text.split()), at.point[0] % 2 + at.point[1] % 2
    if corners == 1 and text in _SIGNS and not shape.angle % 90 and (text != "v" or at.point[0] % 2):
        yield Mark("'inequality' symbol", at.points, str((_SIGNS[text] + int(shape.angle) // 90) % 4))
    elif shape.angle:
        yield Mark("turned text", at.points)
    elif corners and text in TYPED:
        yield Mark(TYPED[text], at.points)
    elif corners == 2 and frame.rows < 10 and re.fullmatch(r"[\d ,]+", text):
        yield Mark("text", at.points, " ".join(sorted(re.findall(r"\d", text))))
    elif text in ("◯", "▯"):
        yield Mark("ring around a clue", at.points)
    elif at.is_centred and frame.contains(at.cells[0]):
        yield Mark("label", at.points, text)  # Givens are stored in their cells.
    else:
        yield from (Mark("arrow", at.points, way) for way, sign in ARROWS.items() if sign in text)
        yield from [Mark("text", at.points, bare)] if (bare := re.sub("[←-↙]", "", text).strip()) else ()
