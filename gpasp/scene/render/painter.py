"""The SVG back end: one scene on a canvas."""

from collections.abc import Callable
from itertools import groupby
from math import ceil

from gpasp.model.values import HIDDEN
from gpasp.scene.build import Panel, build
from gpasp.scene.lettering import width
from gpasp.scene.margins import NOTE_SIZE
from gpasp.scene.plane import SQUARES, Plane
from gpasp.scene.primitives import Border, Fill, Line, Outline, Primitive, Ruling, Symbol, Text, along, vector
from gpasp.scene.render.canvas import PALE, SLATE, WHITE, Canvas, Pen
from gpasp.scene.render.outside import draw_label, labels
from gpasp.scene.render.ruling import draw_ruling, jointed
from gpasp.scene.render.symbols import COLOURS, DASHES, PENS, TINT, draw_lines, draw_symbol, ink_of, pen_of

WASH = "#b9d0f0"
HIGHLIGHT = Pen("#d81e1e", 0.06)
_INSET = 0.08
_DOTTED = ("1", "2", "3", "4")
# On cells that are not square, a text for a corner stands in the one that lies furthest this way.
_NOOKS = {"": -0.3 - 1j, "NE": 1 - 0.5j, "SE": 0.3 + 1j}
# Where the entries of a short list stand, as in Tapa.
_SPREAD = {2: (-1 - 0.85j, 1 + 0.85j), 3: (-1.25 - 0.85j, 1j, 1.25 - 0.85j), 4: (-1.25j, -1.35, 1.35, 1.25j)}


def paint(panel: Panel, classes: Callable[[Primitive], str] | None = None) -> Canvas:
    """The panel without its caption. The grid's top left corner is at 0. `classes` name parts for a style sheet."""
    parts, plane = build(panel), Plane(panel.puzzle.board)
    canvas, size = Canvas(), plane.size
    canvas.cover(size)
    _Painter(canvas, [part for part in parts if part.layer != "margin"], plane, classes)
    left, top, beyond = canvas.left, canvas.top, complex(canvas.right, canvas.bottom) - size

    def shift(part: Primitive) -> complex:
        at = part.points[0] if isinstance(part, Line) else getattr(part, "at", 0j)
        if 0 <= at.imag <= size.imag:
            return beyond.real if at.real > size.real else left
        return (top if at.imag < 0 else beyond.imag) * 1j

    for by, group in groupby((part for part in parts if part.layer == "margin"), shift):
        canvas.paste(_Painter(Canvas(), list(group), SQUARES).canvas, by)
    return canvas


class _Painter:
    def __init__(
        self, canvas: Canvas, parts: list[Primitive], plane: Plane, classes: Callable[[Primitive], str] | None = None
    ) -> None:
        self.canvas, self.plane, texts = canvas, plane, [part for part in parts if isinstance(part, Text)]
        self.labels = labels(texts, plane)
        lines = [part for part in parts if isinstance(part, Line)]
        self.symbols = {part.at: part for part in parts if isinstance(part, Symbol)}
        self.tinted = {
            cell
            for part in parts
            if isinstance(part, Fill) and not part.colour and part.layer == "highlight"
            for cell in part.cells
        }
        # A narrow line behind a digit would read as a stroke of it.
        narrow = (line for line in lines if PENS[line.style].width < 0.19 and (line.style, line.head) != ("link", True))
        self.lined = {point for line in narrow for point in along(line.points, 2)}
        self.cuts = {
            sum(line.points) / 2: line.points[1] - line.points[0]
            for line in lines
            if line.style == "link" and not line.head and plane.board.has_square_cells
        }
        # Marks on the cells' sides and numbers in their corners take some of the room.
        self.crowded = any(part.radius < 0.3 for part in self.symbols.values()) or any(
            text.role == "small" for text in texts
        )
        self.cornered = {text.at for text in texts if text.role == "corner" and not text.direction}
        self.caged = {plane.centre(cell) for part in parts if isinstance(part, Outline) for cell in part.cells}
        for names, alike in groupby(parts, classes or (lambda _: "")):
            with self.canvas.group(names):
                for _, found in groupby(
                    alike, lambda part: (part.style, part.colour, part.layer) if isinstance(part, Line) else id(part)
                ):
                    self.draw(list(found))
        with self.canvas.group("framed" * bool(classes)):
            for part in parts:
                if part.layer == "highlight" and part.item:
                    self.highlight(part)

    def draw(self, parts: list[Primitive]) -> None:
        canvas, plane = self.canvas, self.plane
        match part := parts[0]:
            case Fill(cells) if part.layer == "solution" and part.colour in ("", "new", "supposed"):
                canvas.lines((plane.shrunk(cell, _INSET) for cell in cells), None, ink_of(part))
            case Fill(cells):
                colour = WASH if (part.layer, part.colour) == ("solution", "pale") else COLOURS.get(part.colour, TINT)
                canvas.lines(map(plane.shrunk, sorted(cells)), None, colour)
            case Ruling():
                draw_ruling(canvas, part, plane)
            case Border(sides, style, bold):
                pen = PENS["link"]._replace(colour=ink_of(part)) if part.layer == "solution" else pen_of(part, style)
                canvas.lines(sides, jointed(pen._replace(width=0.115) if bold else pen, plane))
            case Outline(cells):
                pen = DASHES._replace(colour=ink_of(part, DASHES.colour), width=0.025 + 0.03 * bool(part.colour))
                # Only the sides that cross a seam run on past it.
                found = plane.inside(cells, _INSET)
                crossing = [side for side in found if min(map(plane.depth, side)) < 1e-6]
                canvas.lines([*(side for side in found if side not in crossing), *plane.shown(crossing)], pen)
            case Line():
                draw_lines(canvas, [line for line in parts if isinstance(line, Line)])
            case Symbol():
                draw_symbol(canvas, part, plane)
            case Text():
                self.write(part)
        if isinstance(part, Fill) and part.layer == "solution":
            tinted = sorted(self.tinted & {*part.cells})
            canvas.lines((plane.shrunk(cell, _INSET) for cell in tinted), Pen(TINT, 0.16))

    def write(self, part: Text) -> None:
        canvas, at, text, ems = self.canvas, part.at, part.text, max(width(part.text), 1)
        ink, under = SLATE if part.colour == "grey" else ink_of(part), self.symbols.get(at)
        room = under.radius * 1.6 if under else 0.66 if self.crowded else 0.8
        match part.role:
            case "outside":
                draw_label(canvas, text, self.labels[part], TINT if part.layer == "highlight" else "")
            case "note":
                canvas.text(at, text, NOTE_SIZE, side=1)
            case "label" if len(text) == 1:
                canvas.text(at, text, 0.56, SLATE)
            case "label":
                way = vector(part.direction)
                canvas.text(at + way * 0.35, text, 0.3, SLATE, side=round(way.imag - way.real), turn=bool(way.imag))
            case "corner" if not self.plane.board.has_square_cells:
                corners = self.plane.polygon(self.plane.cell_at(at))
                nook = max(corners, key=lambda point: ((point - at) / _NOOKS[part.direction]).real) - at
                canvas.text(at + nook / abs(nook) * (0.37 + 0.1 * (len(corners) < 4)), text, min(0.25, 0.42 / ems), ink)
            case "corner":
                way, size = vector(part.direction or "NW"), min(0.27, 0.8 / ems)
                start = at + way.real * 0.43 + way.imag * 0.31j
                if at in self.caged and not part.direction:
                    half = complex(width(text) * 0.46 + 0.1, 0.5) * size
                    canvas.boxes([start + half.real - 0.035 - 0.01j], half, WHITE)
                canvas.text(start, text, size, ink, side=-round(way.real))
            case "down" | "across":
                canvas.text(at + (-0.21 + 0.24j) * (1 if part.role == "down" else -1), text, min(0.36, 0.45 / ems), ink)
            case "tally":
                self.tally(part, ink)
            case "compass":
                for entry, side in zip(text.split(), "NESW", strict=True):
                    if entry != HIDDEN:
                        canvas.text(at + vector(side) * 0.3, entry, min(0.34, 0.33 / width(entry)), ink)
            case "list" | "candidates":
                self.spread(part, text.split(), ink, room)
            case "small":
                if not under and part.layer != "margin":
                    canvas.circle(at, min(0.3, max(0.17, 0.13 * ems)), WHITE, Pen(PALE, 0.015))
                canvas.text(at, text, min(0.28 if part.layer == "margin" else 0.34, 0.42 / ems), ink)
            case _ if part.direction:
                self.pointer(part, ink)
            case _ if (cut := self.cuts.get(at, 0j)).real and cut.imag:
                canvas.text(at + 0.23 * complex(cut.real / cut.imag, -0.9), text, 0.38 / ems, ink)
            case _:
                if at in self.lined and not under:
                    canvas.fade(at, 0.28)
                largest = 0.54 if at in self.caged or self.cornered else 0.62
                canvas.text(at + 0.04j * bool(self.cornered), text, min(largest, room / ems), ink)

    def tally(self, part: Text, ink: str) -> None:
        """A count that dots cannot show is written."""
        number, _, count = part.text.partition(":")
        if count and count not in _DOTTED:
            self.canvas.text(part.at, part.text, min(0.5, 0.8 / width(part.text)), ink)
            return
        dots = int(count or 0)
        if number:
            self.canvas.text(part.at - 0.12j * bool(dots), number, min(0.54, 0.8 / width(number)), ink)
        for dot in range(dots):
            self.canvas.circle(part.at + (dot - (dots - 1) / 2) * 0.21 + 0.29j * bool(number), 0.075, ink)

    def spread(self, part: Text, entries: list[str], ink: str, room: float) -> None:
        if part.role == "list" and len(entries) in _SPREAD and part.at not in self.symbols:
            size = min(0.5 - 0.04 * len(entries), 0.45 / max(map(width, entries)))
            corners = self.plane.polygon(self.plane.cell_at(part.at))
            scale, points_up = 1 if corners[3:] else 0.85, not corners[3:] and corners[0].imag < corners[1].imag
            for entry, offset in zip(entries, _SPREAD[len(entries)], strict=True):
                offset = offset.conjugate() if points_up and len(entries) == 3 else offset
                self.canvas.text(part.at + offset * 0.2 * scale, entry, size * scale, ink)
            return
        across = ceil(len(entries) ** 0.5) if part.role == "list" else max(3, ceil(len(entries) / 3))
        rows = [" ".join(entries[start : start + across]) for start in range(0, len(entries), across)]
        size = min(0.28, room * 1.1 / max(map(width, rows)), room / len(rows))
        for number, row in enumerate(rows):
            self.canvas.text(part.at + (number - (len(rows) - 1) / 2) * size * 1j, row, size, ink)

    def pointer(self, part: Text, ink: str) -> None:
        """The arrow lies above the number if it is level, and else to its right."""
        way, at = self.plane.vector(part.direction), part.at
        level, upright, slanted = (0.13j, -0.28j, 0.3, 0.8), (-0.12, 0.29, 0.3, 0.58), (-0.2, 0.23, 0.18, 0.48)
        number, arrow, reach, room = level if not way.imag else upright if not way.real else slanted
        if not self.plane.board.has_square_cells:  # Their corners leave no room at the top.
            number, arrow, reach = (0.15j, -0.25j, 0.26) if not way.imag else (number, arrow, 0.24)
        self.canvas.text(at + number, part.text, min(0.56, room / width(part.text)), ink)
        self.canvas.arrow(at + arrow - way * reach, at + arrow + way * reach, Pen(ink, 0.045), 0.21)

    def highlight(self, part: Primitive) -> None:
        match part:
            case Symbol(at, "absence"):
                self.canvas.circle(at, 0.19, pen=HIGHLIGHT._replace(dashes=(0.09, 0.06), cap="butt"))
            case Text(role="outside"):
                self.canvas.boxes(
                    [self.labels[part].middle],
                    self.labels[part].half + 0.03 + 0.03j,
                    pen=HIGHLIGHT._replace(width=0.03),
                )
            case Symbol(at) | Text(at) if not self.plane.is_centre(at):
                self.canvas.circle(at, getattr(self.symbols.get(at), "radius", 0.17) + 0.06, pen=HIGHLIGHT)
            case Symbol(at) | Text(at) if part.item and not part.item.cells[1:]:
                self.canvas.lines([self.plane.shrunk(self.plane.cell_at(at), 0.05)], HIGHLIGHT)
            case Fill(cells) | Outline(cells):
                self.canvas.lines(self.plane.inside(cells, 0.05), HIGHLIGHT)
            case Border(sides):
                self.canvas.lines(sides, HIGHLIGHT._replace(width=0.1))
            case Line(points):
                self.canvas.lines([points], Pen("#f08080", 0.11))
