"""The primitives that each look stands for."""

from collections.abc import Container, Iterator
from itertools import chain

from gpasp.model.genre import Key
from gpasp.model.geometry import DIRECTIONS, Cell
from gpasp.model.puzzle import Puzzle
from gpasp.scene.plane import SQUARES, Plane
from gpasp.scene.primitives import LARGE, Border, Fill, Line, Outline, Primitive, Symbol, Text

COLOURED = ("purple-line", "orange-line", "red-line", "green-line", "blue-line")
# The widest first, so that none hides a narrower one.
LINES = ("band", "thermometer", "line", *COLOURED, "double-line", "dotted-line", "dashed-line", "between", "thin-line")
WRITTEN = ("text", "corner", "candidates")
FILLS = {"grey": "grey", "hole": "grey", "black": "black", "split": "black", "white": "white"}
FILLS["tally"] = "black"
SHIP_ENDS = {"ship-top": "N", "ship-bottom": "S", "ship-left": "W", "ship-right": "E"}
_SQUARES = {"grey": "grey-square", "black": "black-square"}


def at_point(
    look: str, at: complex, radius: float = LARGE, direction: str = "", plane: Plane = SQUARES
) -> Iterator[Primitive]:
    """A look of whole cells fills the cell at whose centre it stands, and is a square anywhere else."""
    if look in LINES:
        yield Line((at - radius * 0.6, at + radius * 0.6), look)
    elif look in (*FILLS, "cage", "border"):
        if radius == LARGE and plane.is_centre(at):
            yield from on_cells(look, (plane.cell_at(at),), plane)
        else:
            yield Symbol(at, _SQUARES.get(FILLS.get(look, ""), "frame"), radius=radius)
    elif look in SHIP_ENDS:
        yield Symbol(at, "ship-end", SHIP_ENDS[look], radius)
    elif look in ("triangle", "arrow", "greater", "bar", "tip"):
        usual = "NW" if look == "triangle" else "E"
        yield Symbol(at, look, direction if direction in DIRECTIONS else usual, radius)
    elif look == "firefly":
        yield Symbol(at, look, direction if direction in DIRECTIONS else "E", radius)
    elif look == "cup":
        yield Text(at, "H", "centre" if radius == LARGE else "small")
    elif look == "grey-arrow":
        yield Symbol(at, "arrow", direction or "E", radius, colour="grey")
    elif look not in WRITTEN:
        yield Symbol(at, look, radius=radius)


def on_cells(look: str, cells: tuple[Cell, ...], plane: Plane) -> Iterator[Primitive]:
    if look in FILLS:
        yield Fill(cells, colour=FILLS[look])
    if look == "split":
        yield from (Symbol(plane.centre(cell), "split") for cell in cells)
    elif look == "cage":
        yield Outline(cells)
    elif look in ("white", "border", "frame", *LINES):
        yield Border(plane.rim(cells), "border" if look == "white" else look)
    elif look not in FILLS:
        yield from chain.from_iterable(at_point(look, plane.centre(cell)) for cell in cells)


def ship_part(cell: Cell, ships: Container[Cell | None], plane: Plane = SQUARES) -> str:
    """The look of one cell of some ships."""
    onward = [way for way, back in zip("NESW", "SWNE", strict=True) if plane.board.step(cell, back) in ships]
    ends = {way: look for look, way in SHIP_ENDS.items()}
    return "ship-middle" if onward[1:] else ends[onward[0]] if onward else "ship-single"


def nth_letter(number: int) -> str:
    """The letter of a chosen line or of an area, counted from 0."""
    return chr(ord("a") + number % 26) * (number // 26 + 1)


def label(puzzle: Puzzle, key: Key, usual: str) -> str:
    return puzzle.genre.draw.labels.get(key.name, usual)


def marked_keys(puzzle: Puzzle) -> list[Key]:
    return puzzle.genre.keys_of("path", "pair", "corner", "cell", "point", "area", "figure")


def inks(puzzle: Puzzle) -> dict[str, str]:
    """A colour for each key that would otherwise look just like another. Clues keep the look that the rules name."""
    keys = sorted(marked_keys(puzzle), key=lambda key: (not key.clue, key.draw == "thermometer"))
    spare = sorted(
        ("orange", "green", "purple", "blue", "red"), key=lambda ink: any(key.draw == f"{ink}-line" for key in keys)
    )
    seen: set[tuple[str | None, str]] = set()
    colours: dict[str, str] = {}
    for key in keys:
        look = "line" if key.draw == "thermometer" else key.draw
        place = "cell" if key.place in ("area", "figure") and look == "grey" else key.place
        letter = label(puzzle, key, key.name[0]) * (look == "text")
        if (appearance := (look, "path" if look in LINES else place + letter)) in seen:
            colours[key.name] = spare[len(colours) % len(spare)]
        seen.add(appearance)
    return colours
