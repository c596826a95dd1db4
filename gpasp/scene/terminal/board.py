"""The terminal's back end: a scene as lines of text."""

import re
from collections.abc import Collection
from itertools import zip_longest

from gpasp.model.geometry import ARROWS, Cell
from gpasp.model.puzzle import AnswerLine, Item, Puzzle
from gpasp.model.solution import Solution
from gpasp.scene.build import Panel, build
from gpasp.scene.margins import seam_note, symbols_note
from gpasp.scene.plane import Plane
from gpasp.scene.primitives import Border, Fill, Line, Outline, Primitive, Ruling, Symbol, Text, cell_at
from gpasp.scene.terminal.canvas import DOUBLE, HEAVY, Canvas
from gpasp.scene.terminal.layout import Layout
from gpasp.scene.terminal.style import Style
from gpasp.scene.words import word_lines
from gpasp.text.errors import printable

_SIGNS = {
    **{"cross": "×", "plus": "+", "minus": "-", "frame": "·", "split": "\\", "absence": "!", "battenburg": "▚"},
    **{"white-dot": "○", "white-circle": "○", "black-dot": "●", "black-circle": "●", "grey-circle": "◎"},
    **{"white-triangle": "△"},
    **{"grey-square": "□", "black-square": "■", "star": "★", "tree": "♣", "tent": "▲", "mine": "✱", "bulb": "☼"},
    **{"water": "≈", "ship": "◆", "ship-single": "●", "ship-middle": "■", "diamond": "◇"},
    **{"compass": "×", "upright": "|"},
    **{"rising": "╱", "falling": "╲", "pillow": "□"},
    **{"sun": "☼", "moon": "☾", "gate-across": "┄", "gate-down": "┆", "pipe-across": "═", "pipe-down": "║"},
    **{"pipe-cross": "╬", "pipe-ne": "╰", "pipe-nw": "╯", "pipe-se": "╭", "pipe-sw": "╮"},
}
# By direction, clockwise from north.
_POINTING = {"ship-end": "▲▲▶▶▼▼◀◀", "triangle": "▲◥▶◢▼◣◀◤", "greater": "∧↗>↘∨↙<↖", "bar": "▬╲▮╱▬╲▮╱"}
_POINTING["tip"] = _POINTING["ship-end"]
_LISTS = ("list", "candidates", "compass")
_POINTING["firefly"] = _POINTING["ship-end"]
_PENS = {"double-line": "═║", "band": "═║", "double-link": "═║", "dashed-line": "┄┆", "dotted-line": "┄┆", "pill": "═║"}
# Slanted ones are spelled in small letters, which tells them from the letter of a clue.
_ASCII_ARROWS = {"N": "^", "E": ">", "S": "v", "W": "<"}
_ESCAPE = re.compile("\x1b[^m]*m")
_NARROWEST_LIST = 36


def draw(
    puzzle: Puzzle, solution: Solution | None, style: Style, cells: Collection[Cell] = (), items: Collection[Item] = ()
) -> list[str]:
    """`cells` and `items` stand out: by colour, and by brackets or `!` for where there is none."""
    board = _Board(puzzle, style, build(Panel(puzzle, solution, cells, items), with_margins=False))
    notes = (style.paint(printable(note), "faint") for note in (seam_note(puzzle), symbols_note(puzzle)) if note)
    return [*board.canvas.lines(style), *notes, *_listed(puzzle)]


def _listed(puzzle: Puzzle) -> list[str]:
    return word_lines(puzzle, max(_NARROWEST_LIST, 4 * puzzle.columns + 4))


def side_by_side(left: list[str], right: list[str], style: Style) -> list[str]:
    """Two drawings next to each other, or one below the other where the terminal is too narrow."""
    width = max(len(_ESCAPE.sub("", line)) for line in left + right) + 4
    if style.width and 2 * width - 4 > style.width:
        return [*left, "", *right]
    return [a + " " * (width - len(_ESCAPE.sub("", a))) + b for a, b in zip_longest(left, right, fillvalue="")]


class _Board:
    def __init__(self, puzzle: Puzzle, style: Style, parts: list[Primitive]) -> None:
        self.puzzle, self.style, self.canvas, self.plane = puzzle, style, Canvas(), Plane(puzzle.board)
        texts = [part for part in parts if isinstance(part, Text)]
        # The middles of cells that hold something which a symbol may not cover.
        self.taken: dict[complex, str] = {}
        self.arrows: dict[complex, str] = {}
        for part in parts:
            if isinstance(part, Symbol) and part.name in ("ray", "arrow"):
                self.arrows[part.at] = self.arrows.get(part.at, "") + self.arrow(part.direction)
        self.taken |= self.arrows
        self.taken |= {part.at: self.text(part) for part in texts if part.role in _LISTS}
        circles = {part.at for part in parts if isinstance(part, Symbol) and part.name == "white-circle"}
        self.taken |= {part.at: self.text(part) for part in texts if part.role == "small" and part.at in circles}
        self.taken |= {part.at: self.text(part) for part in texts if part.role in ("centre", "tally")}
        self.lane = max((len(part.text) for part in texts if part.role == "outside"), default=0) + 1
        widths = [len(text) + 2 * len(self.beside(at)) for at, text in self.taken.items()]
        self.half = min(6, max(2, (max([*widths, *map(self.room, texts)], default=1) + 3) // 2))
        self.layout = Layout(self.canvas, self.plane, self.half)
        self.spot, self.is_bare = self.layout.spot, not any(isinstance(part, Border | Line | Outline) for part in parts)
        for kind in (Ruling, Outline, Border, Line, Fill, Text, Symbol):
            self.draw([part for part in parts if isinstance(part, kind)])
        for part in parts:
            self.finish(part)
        for part in sorted(
            (part for part in texts if part.role in ("outside", "label")), key=lambda part: len(part.direction)
        ):
            self.outside(part)
        self.labels()

    def arrow(self, direction: str) -> str:
        return ARROWS[direction] if self.style.unicode else _ASCII_ARROWS.get(direction, direction.lower())

    def beside(self, at: complex) -> str:
        """The arrows that make way for a text."""
        return "" if self.taken[at] == (arrows := self.arrows.get(at, "")) else arrows

    def role(self, part: Primitive, usual: str = "strong") -> str:
        return {"highlight": "marked", "solution": "solved"}.get(part.layer, usual)

    def text(self, part: Text) -> str:
        pointing = part.direction and (part.role == "centre" or (part.role == "outside" and part.direction[1:]))
        # Many single digits need no commas.
        comma = "" if re.fullmatch(r"(\S ){4,}\S", part.text) else ","
        text = part.text.replace(" ", comma) if part.role in _LISTS else part.text
        return printable(text) + (self.arrow(part.direction) if pointing else "")

    def room(self, part: Text) -> int:
        """How wide a cell must be for this text."""
        if part.role in ("down", "across"):
            return 2 * len(part.text)
        if part.role == "small":  # It keeps clear of the digits on both sides.
            return len(part.text) + 1
        return len(part.text) - 1 if part.role == "corner" or (part.role == "outside" and part.direction in "NS") else 0

    def draw(self, parts: list[Primitive]) -> None:
        layout, joined = self.layout, dict[tuple[str, str], list[Line]]()
        for part in parts:
            match part:
                case Ruling():
                    layout.rule(part, self.is_bare)
                case Outline(cells):
                    layout.sides(self.plane.shown(self.plane.rim(cells)), "┄┆", self.role(part, "line"))
                case Border(sides, "border", bold):
                    lines = (Line(side, "border") for side in sides)
                    joined.setdefault((DOUBLE if bold else HEAVY, self.role(part, "")), []).extend(lines)
                case Border(sides, style):
                    layout.sides(sides, _PENS.get(style, "─│"), self.role(part, "line"))
                case Line(_, "link", False):
                    joined.setdefault((HEAVY, "solved"), []).append(part)
                case Line():
                    self.line(part)
                case Fill():
                    self.fill(part)
                case Text():
                    self.write(part)
                case Symbol():
                    self.symbol(part)
        for (joints, role), found in joined.items():
            layout.network(found, joints, role)

    def line(self, part: Line) -> None:
        role = self.role(part, "line")
        self.layout.line(part, _PENS.get(part.style, "─│"), role)
        if part.head:
            name = self.plane.compass(part.points[-1] - part.points[-2])
            self.canvas.centre(*self.spot(part.points[-1]), self.arrow(name), role)
            self.taken.setdefault(part.points[-1], "")

    def fill(self, part: Fill) -> None:
        solving = part.layer == "solution"
        character = (
            "▓" if part.colour == "black" else "█" if solving else "░" * (part.colour not in ("", "white", "pale"))
        )
        for at in map(self.plane.centre, part.cells if character else ()):
            if part.colour == "grey" and len(self.taken.get(at, "")) > 1:
                continue
            y, x = self.spot(at)
            if solving and self.canvas.characters.get((y, x), " ")[0] in HEAVY[1:] + "•":
                self.canvas.write(y, x, "■", "solved")
            else:
                self.canvas.centre(y, x, character * (2 * self.half - 1), self.role(part, "faint"))

    def write(self, part: Text) -> None:
        (y, x), text, role = self.spot(part.at), self.text(part), self.role(part)
        if part.role == "corner" and not self.layout.is_square:  # In the cell's tip.
            tip = max(
                self.plane.polygon(self.plane.cell_at(part.at)), key=lambda at: round(abs((at - part.at).imag), 3)
            )
            self.canvas.centre(
                y + (1 if tip.imag > part.at.imag or "S" in part.direction else -1), x, text, self.role(part, "line")
            )
        elif part.role == "corner":
            down, start = (
                (1, x + self.half - len(text))
                if "S" in part.direction
                else (-1, x + self.half - len(text) if part.direction else x - self.half + 1)
            )
            self.canvas.write(y + down, start, text, self.role(part, "line"))
        elif part.role in ("down", "across"):
            self.canvas.write(y, x + 1 if part.role == "across" else x - len(text), text, role)
        elif part.role == "small" or (part.role not in ("outside", "label") and self.taken[part.at] == text):
            # A diagonal of the loop keeps the middle of its cell.
            character, under = self.canvas.characters.get((y, x), ("", ""))
            self.canvas.centre(y, x + (character in ("╲", "╱") and under == "solved"), text, role)

    def symbol(self, part: Symbol) -> None:
        (y, x), role, covered = self.spot(part.at), self.role(part), self.taken.get(part.at)
        sign = _SIGNS.get(part.name, "•")
        if part.name in _POINTING:
            sign = _POINTING[part.name][list(ARROWS).index(part.direction)]
        if part.name in ("ray", "arrow") and (arrows := self.beside(part.at)):
            self.canvas.write(y, x + (len(covered or " ") + 1) // 2, arrows, role)
        elif part.name in ("ray", "arrow"):
            self.canvas.centre(y, x, self.taken[part.at], role)
        elif covered is not None and part.name in ("white-circle", "frame", "compass"):
            self.bracket(part.at, "()" * (part.name == "white-circle"), role)
        elif covered is not None or (part.name.endswith("dot") and self.plane.is_centre(part.at)):
            self.canvas.write(y, x + (len(covered or " ") + 1) // 2, sign, role)
        else:
            self.canvas.write(y, x, sign, role)

    def finish(self, part: Primitive) -> None:
        """Brackets for round ends, and what shows a highlight without colour."""
        if isinstance(part, Line):
            ends = {"thermometer": part.points[:1], "between": (part.points[0], part.points[-1]), "pill": part.points}
            for at in ends.get(
                part.style,
                part.points[:1] * (part.head and part.style != "link" and not part.item.lengths if part.item else 0),
            ):
                if self.plane.is_centre(at) or not any(part.cut):
                    self.bracket(at, "()", self.role(part, "line"))
        if part.layer != "highlight":
            return
        match part:
            case Fill(cells):
                for cell in cells:
                    self.bracket(self.plane.centre(cell))
            case Text(role="outside") | Symbol(name="absence"):
                pass
            case Symbol(at) | Text(at) if self.plane.is_centre(at):
                self.bracket(at)
            case Symbol(at) | Text(at) | Line((at, *_)) | Border(((at, _), *_)) if not self.style.colour:
                y, x = self.spot(sum(part.points[:2]) / len(part.points[:2]) if isinstance(part, Line) else at)
                while self.canvas.characters.get((y, x := x + 1), " ")[0].isalnum():
                    pass
                self.canvas.write(y, x, "!")

    def bracket(self, at: complex, brackets: str = "[]", role: str = "marked") -> None:
        y, x = self.spot(at)
        width = 2 * self.half - 3 if self.plane.is_centre(at) else len(self.taken.get(at, "")) or 1
        for side, character in zip((-(width // 2) - 1, (width + 1) // 2), brackets, strict=False):
            if not re.match(r"[\w!•○●]", self.canvas.characters.get((y, x + side), " ")[0]):
                self.canvas.write(y, x + side, character, role)

    def outside(self, part: Text) -> None:
        """Texts that share a place take further lanes, with the straight one nearest to the grid."""
        text = f"[{self.text(part)}]" if part.layer == "highlight" else self.text(part)
        (row, column), rows, columns = cell_at(part.at), self.puzzle.rows, self.puzzle.columns
        y = row - 1 if row < 1 else rows + row if row > rows else 2 * row - 1
        x = (2 * column - 1) * self.half - len(text) // 2
        if not 1 <= column <= columns and (1 <= row <= rows or part.role == "label"):
            x = (
                column * self.lane - 1 - len(text)
                if column < 1
                else 2 * columns * self.half + 2 + (column - columns - 1) * self.lane
            )
        way = (-1, 0) if row < 1 else (1, 0) if row > rows else (0, -1) if column < 1 else (0, 1)
        if not self.layout.is_square:
            (y, x), ahead = self.spot(part.at), self.plane.vector(part.direction)
            x, way = x - len(text) // 2, (0, -1 if ahead.real > 0 else 1)
        while not self.canvas.is_free(y, x - self.layout.is_square, x + len(text) + self.layout.is_square):
            y, x = y + way[0], x + way[1]
        self.canvas.write(y, x, text, self.role(part, "faint" if part.role == "label" else "strong"))

    def labels(self) -> None:
        top, _, left, _ = self.canvas.bounds()
        for row in range(1, self.puzzle.rows + 1):
            chosen = AnswerLine("row", row) in self.puzzle.answer_lines
            text = f"r{row}{'▶' if chosen else ' '} "
            self.canvas.write(self.layout.middle((row, 1))[0], left - len(text), text, "good" if chosen else "faint")
        for column in range(1, self.puzzle.columns + 1):
            x, after = (self.layout.middle((1, at))[1] for at in (column, column + 1))
            self.canvas.centre(top - 1, x, "c" * (len(str(column)) + 1 < after - x) + str(column), "faint")
            if AnswerLine("column", column) in self.puzzle.answer_lines:
                self.canvas.write(top - 2, x, "▼", "good")
