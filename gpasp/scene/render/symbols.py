"""How symbols and lines are drawn in SVG."""

from cmath import pi, rect
from collections.abc import Sequence

from gpasp.model.looks import DIAGONALS
from gpasp.scene.plane import SQUARES, Plane
from gpasp.scene.primitives import LARGE, Line, Primitive, Symbol, vector
from gpasp.scene.render.canvas import BLACK, GREY, INK, PALE, SLATE, WHITE, Canvas, Pen

COLOURS = {"white": WHITE, "black": BLACK, "grey": GREY, "pale": PALE, "solved": INK, "red": "#f4a6a6"}
COLOURS |= {"orange": "#f2c488", "green": "#9cd0a8", "purple": "#d0b0e4", "blue": "#90d0dc"}
COLOURS |= {"new": "#0b8a3e", "supposed": "#e07b00", "struck": "#d81e1e"}
TINT = "#ffe08a"
PENS = {
    "glow": Pen(TINT, 0.34),
    "spot": Pen("#ffc53d", 0.46),
    "band": Pen("#dcdcdc", 0.62),
    "thermometer": Pen(GREY, 0.3),
    "line": Pen("#c0c0c0", 0.28),
    # They differ in width too, for a black-and-white page.
    **{
        f"{name}-line": Pen(COLOURS[name], 0.34 - n / 20) for n, name in enumerate(("purple", "orange", "red", "green"))
    },
    "blue-line": Pen("#70b4ec", 0.13),
    "double-line": Pen("#777", 0.18),
    "dashed-line": Pen("#999", 0.09, (0.16, 0.09), "butt"),
    "dotted-line": Pen("#888", 0.1, (0.001, 0.19)),
    "thin-line": Pen("#909090", 0.05),
    "between": Pen("#909090", 0.07),
    "pill": Pen("#909090", 0.82),
    "strip": Pen(PALE, 0.36, cap="square"),
    "joint": Pen(SLATE, 0.025),
    "border": Pen(BLACK, 0.075, cap="square"),
    "frame": Pen(SLATE, 0.1),
    "link": Pen(INK, 0.11),
    "double-link": Pen(INK, 0.3, cap="butt"),
}
_HOLLOW = {"double-line": 0.06, "pill": 0.1, "double-link": 0.18}  # The width that is left for the two lines.


def _round(middle: complex, radius: float, start: float = 0, turn: float = 2 * pi) -> tuple[complex, ...]:
    return tuple(middle + rect(radius, start + turn * n / 32) for n in range(33))


_SQUARE = (1 + 1j, -1 + 1j, -1 - 1j, 1 - 1j)
_SUNBEAM = ((0.68, -0.2), (1.02, 0), (0.68, 0.2))
# Filled shapes, for a radius of 1 and pointing east.
_SHAPES: dict[str, list[Sequence[complex]]] = {
    "star": [[0.08j + rect(0.42 if n % 2 else 1.05, pi * (n / 5 - 0.5)) for n in range(10)]],
    "tree": [_round(-0.3j, 0.6), _round(0.42, 0.42), _round(-0.42, 0.42), (-0.14, 0.14, 0.2 + 1j, -0.2 + 1j)],
    "tent": [(-0.85j, 1 + 0.8j, 0.28 + 0.8j, 0.05j, -0.28 + 0.8j, -1 + 0.8j)],
    "mine": [_round(0, 0.6), [rect(0.3 if n % 2 else 0.98, pi * n / 8) for n in range(16)]],
    "bulb": [(*_round(-0.3j, 0.65, pi * 0.75, pi * 1.5), 0.3 + 0.55j, -0.3 + 0.55j), _round(0.66j, 0.3, 0, pi)],
    "ship": [(0.7, 0.7j, -0.7, -0.7j)],
    "sun": [_round(0, 0.56), *([rect(r, pi * n / 4 + turn) for r, turn in _SUNBEAM] for n in range(8))],
    "moon": [(*_round(0, 0.85, -pi / 3, pi), *_round(-0.48 - 0.28j, 1.015, pi * 0.48, -pi * 0.63))],
    "ship-single": [_round(0, 1.08)],
    "ship-middle": [[p * 1.08 for p in _SQUARE]],
    "ship-end": [(*_round(0, 1.08, -pi / 2, pi), -1.08 + 1.08j, -1.08 - 1.08j)],
    "triangle": [[p * 0.5**0.5 / LARGE for p in (1, 1j, -1j)]],
    "tip": [(0, -0.6 - 0.6j, -0.6 + 0.6j)],
    "black-square": [_SQUARE],
    "grey-square": [_SQUARE],
    "key": [(0.87, 0.29 - 0.55j, -0.6 - 0.55j, -0.6 + 0.55j, 0.29 + 0.55j)],
    "pointer": [(0.87, 0.18 - 0.37j, 0.18 + 0.37j)],
    "pillow": [[p for n, at in enumerate(_SQUARE) for p in _round(at * 0.42, 0.25, n * pi / 2, pi / 2)[::8]]],
    "battenburg": [(0, 1, 1 + 1j, 1j), (0, -1, -1 - 1j, -1j)],
}  # fmt: skip
_STROKES: dict[str, list[Sequence[complex]]] = {
    "cross": [(-0.48 - 0.48j, 0.48 + 0.48j), (0.48 - 0.48j, -0.48 + 0.48j)],
    "plus": [(-0.68, 0.68), (-0.68j, 0.68j)],
    "minus": [(-0.68, 0.68)],
    "upright": [(-0.68j, 0.68j)],
    "compass": [(-1.28 - 1.28j, 1.28 + 1.28j), (1.28 - 1.28j, -1.28 + 1.28j)],
    "tip": [(0, -1.3 - 1.3j, -1.3 + 1.3j, 0)],
    "greater": [(-0.45 - 0.75j, 0.45, -0.45 + 0.75j)],
    "water": [[complex(n / 10, level + rect(0.13, n * pi / 4).imag) for n in range(-8, 9)] for level in (-0.28, 0.28)],
    "split": [(-1.28 - 1.28j, 1.28 + 1.28j)],
    "gate-across": [(n * 0.526 - 0.1, n * 0.526 + 0.1) for n in range(-2, 3)],
    "gate-down": [(n * 0.526j - 0.1j, n * 0.526j + 0.1j) for n in range(-2, 3)],
    "pipe-across": [(-1.1, 1.1)],
    "pipe-down": [(-1.1j, 1.1j)],
    "pipe-cross": [(-1.1, 1.1), (-1.1j, 1.1j)],
    "pipe-ne": [(-1.1j, 0, 1.1)],
    "pipe-nw": [(-1.1j, 0, -1.1)],
    "pipe-se": [(1.1j, 0, 1.1)],
    "pipe-sw": [(1.1j, 0, -1.1)],
}
_BOXED = {"bar": 0.36 + 1.5j, "battenburg": 1 + 1j, "frame": 1.1 + 1.1j, "cage": 1 + 1j}
# These would reach out of any cell but a square.
_CORNERED = {"split", "triangle", "ship-middle", "ship-end", "black-square", "grey-square", "battenburg", "frame"}
_CORNERED |= {"compass", "tip"}
_TONES = {"grey-square": GREY, "key": SLATE, "pointer": SLATE, "battenburg": SLATE, "frame": SLATE, "tree": "#2f7040"}
_TONES |= {"sun": "#e08a00"}
DASHES = Pen("#222", 0.025, (0.09, 0.07), "butt")


def ink_of(part: Primitive, usual: str = BLACK) -> str:
    return COLOURS.get(part.colour) or (INK if part.layer == "solution" else usual)


def draw_symbol(canvas: Canvas, symbol: Symbol, plane: Plane = SQUARES) -> None:
    name, at, radius = symbol.name, symbol.at, symbol.radius
    way = symbol.towards or (plane.vector(symbol.direction) if symbol.direction else 1)
    way, small, ink = way / abs(way), radius < 0.3, ink_of(symbol, _TONES.get(name, BLACK))
    pen = Pen(ink, 0.06 if symbol.colour else 0.03)
    if name in _CORNERED and not (small or plane.board.has_square_cells):
        radius *= plane.inradius / 0.66
    if name == "frame" and radius != symbol.radius and plane.is_centre(at):
        canvas.lines([plane.shrunk(plane.cell_at(at), 0.08)], pen)
    elif name in _BOXED:
        half = _BOXED[name] * radius
        pen = DASHES._replace(colour=ink) if name == "cage" else pen
        corners = (-half, half.conjugate(), half, -half.conjugate(), -half)
        canvas.lines([[at + point * way for point in corners]], pen, WHITE if small else "none")
    if name in _SHAPES:
        for shape in _SHAPES[name]:
            canvas.lines([[at + point * radius * way for point in (*shape, shape[0])]], None, ink)
    if name in _STROKES:
        if small:  # A mark too small to fill a cell clears the lines behind it.
            canvas.circle(at, radius, WHITE, None if name == "greater" else Pen(PALE, 0.015))
        paths = ([at + point * radius * way for point in path] for path in _STROKES[name])
        canvas.lines(
            paths, Pen(ink, 0.03 if name in ("split", "compass") else radius / 2 if name.startswith("pipe") else 0.05)
        )
    elif name in DIAGONALS:
        half = vector(DIAGONALS[name]) * radius * (0.5 / LARGE if plane.board.has_square_cells else 0.7)
        canvas.lines([(at - half, at + half)], Pen(ink, 0.09))
    elif name == "tick-off":
        canvas.lines(([at + point * radius * 2 for point in path] for path in _STROKES["cross"]), Pen(ink, 0.035))
    elif name == "firefly":
        canvas.circle(at, radius * 0.92, WHITE, pen)
        canvas.circle(at + way * radius * 0.92, radius * 0.27, ink)
    elif name == "diamond":
        rim = PENS["thin-line"]._replace(colour=ink_of(symbol, PENS["thin-line"].colour))
        canvas.lines([[at + point * radius * 1.2 for point in (1, 1j, -1, -1j, 1)]], rim, WHITE)
    elif name == "white-triangle":
        canvas.lines([[at + 0.07j + rect(radius * 1.1, pi * (4 * n - 3) / 6) for n in range(4)]], pen, WHITE)
    elif name in ("arrow", "ray") and symbol.colour == "grey":  # Broad and pale, since a digit is written over it.
        tail, width, head = (0.85, 0.2, 1.2) if name == "arrow" else (0, 0.09, 0.5)
        canvas.arrow(at - way * radius * tail, at + way * radius * 1.2, Pen(ink, width), radius * head)
    elif name == "arrow":
        canvas.arrow(at - way * radius * 0.9, at + way * radius * 0.9, Pen(ink, 0.07), radius * 0.74)
    elif name == "ray":
        canvas.arrow(at, at + way * radius * 1.12, Pen(ink, 0.05), radius * 0.48)
    elif name == "grey-dot" and not small:
        canvas.circle(at, 0.19, ink_of(symbol, GREY))  # Pale and without a rim, since people draw over it.
    elif name.endswith(("dot", "circle")):
        colour, kind = name.split("-")
        fill = ink if colour == "black" and symbol.layer == "solution" else COLOURS[colour]
        canvas.circle(at, 0.125 if kind == "dot" and radius != 0.24 else radius, fill, pen)


def pen_of(part: Primitive, style: str) -> Pen:
    """With its own colour a line is also wider, so that it stands out on a black-and-white page and under its twin."""
    pen = PENS[style]._replace(colour=ink_of(part, PENS[style].colour))
    return pen._replace(width=pen.width + min(pen.width, 0.22)) if part.colour and style != "pill" else pen


def draw_lines(canvas: Canvas, lines: list[Line]) -> None:
    """Lines of one style. Most are drawn together, so that double ones join."""
    style, pen = lines[0].style, pen_of(lines[0], lines[0].style)
    apart = style in ("line", "thermometer", "pill") or style.removesuffix("-line") in COLOURS
    for group in [[line] for line in lines] if apart else [lines]:
        shafts = [line for line in group if not (line.head and style == "link")]
        if apart and style != "pill":
            _stroke(canvas, shafts, Pen(WHITE, pen.width + 0.08))  # The rim shows which way each goes at a crossing.
        _stroke(canvas, shafts, pen)
        if style in _HOLLOW:
            _stroke(canvas, shafts, pen._replace(colour=WHITE, width=pen.width - _HOLLOW[style]))
    for line in lines:
        first, last = line.points[0], line.points[-1]
        if style == "thermometer" and not line.cut[0]:
            canvas.circle(first, LARGE, pen.colour)
        for end, is_cut in zip((first, last), line.cut, strict=True):
            if style == "between" and not is_cut:
                radius = LARGE if any(line.cut) else min(LARGE, abs(line.points[1] - first) * 0.38)
                canvas.circle(end, radius, WHITE, pen._replace(width=0.05))
        if line.head:
            way = (last - line.points[-2]) / abs(last - line.points[-2])
            if style == "link":
                start = first + way / max(abs(way.real), abs(way.imag)) * 0.42 * (not line.cut[0])
                canvas.arrow(start, last + way * 0.12, Pen(ink_of(line), 0.07), 0.28)
            elif style == "joint":
                canvas.arrow(last, last + way * 0.24, pen, 0.22)
            else:
                canvas.arrow(last, last + way * 0.4, Pen(ink_of(line, "#999"), 0.01), 0.4)


def _stroke(canvas: Canvas, lines: list[Line], pen: Pen) -> None:
    """A wide line is cut square at a seam, since a round end would read as its tip."""
    is_wide = pen.width > 0.12 and pen.cap == "round"
    cut = [line for line in lines if is_wide and any(line.cut)]
    tips = ([line.points[-end]] for line in cut for end in (0, 1) if not line.cut[end])
    canvas.lines([*(line.points for line in lines if line not in cut), *tips], pen)
    canvas.lines((line.points for line in cut), pen._replace(cap="butt"))
