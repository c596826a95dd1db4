"""One scene: a puzzle, its solution and any highlights as a list of primitives, from the bottom up."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace

from gpasp.model.geometry import Cell
from gpasp.model.puzzle import UNMARKED, Item, Puzzle
from gpasp.model.solution import Solution
from gpasp.scene.clues import before, boxed_holes, clues, look_of, regions
from gpasp.scene.draw_part import drawn_by_rules
from gpasp.scene.looks import LINES
from gpasp.scene.margins import margins
from gpasp.scene.plane import SQUARES, Plane
from gpasp.scene.primitives import SMALL, Border, Fill, Line, Outline, Primitive, Ruling, Symbol, Text
from gpasp.scene.solved import solved
from gpasp.scene.working import Working, coordinates, worked

_DARK = ("black-circle", "black-square", "ship-single", "ship-middle", "ship-end")


@dataclass(frozen=True)
class Panel:
    """A puzzle to draw. `cells` are tinted and `items` highlighted; an item that the puzzle lacks is drawn too."""

    puzzle: Puzzle
    solution: Solution | None = None
    cells: Collection[Cell] = ()
    items: Collection[Item] = ()
    caption: str = ""
    working: Working | None = None


def build(panel: Panel, with_margins: bool = True) -> list[Primitive]:
    puzzle, solution, marked = _with_items(panel.puzzle, panel.items), panel.solution, set(panel.items)
    parts = [replace(part, layer="grid") for part in (*_grid(puzzle), *regions(puzzle))]
    parts += (replace(part, layer="highlight") if part.item in marked else part for part in clues(puzzle))
    parts += (replace(part, layer="highlight") for part in _highlights(panel, {part.item for part in parts}))
    written = {part.at: part.text for part in parts if isinstance(part, Text) and part.role in ("centre", "list")}
    parts += (replace(part, layer="solution") for part in (solved(puzzle, solution, written) if solution else ()))
    parts += worked(puzzle, panel.working, written) if panel.working else ()
    parts += (drawn := list(drawn_by_rules(puzzle, solution)))
    written |= {part.at: part.text for part in drawn if isinstance(part, Text) and part.role == "centre"}
    plane = Plane(puzzle.board)
    parts = legible(sorted(parts, key=lambda part: _height(part, written)), plane)
    parts = [piece for part in parts for piece in _at_seams(part, plane)] if plane.period else parts
    labels = coordinates(puzzle) if panel.working and panel.working.is_labelled else None
    around = margins(puzzle, solution, labels) if with_margins else ()
    return parts + [replace(part, layer="margin") for part in around]


def _with_items(puzzle: Puzzle, items: Collection[Item]) -> Puzzle:
    """The puzzle with these items in it, each instead of any other of its key in its place."""
    added = {item.place: item for item in items if item.key != UNMARKED}
    kept = [added.pop(item.place, item) for item in puzzle.items]
    return replace(puzzle, items=(*kept, *added.values()))


def _grid(puzzle: Puzzle) -> Iterator[Primitive]:
    draw, cells = puzzle.genre.draw, puzzle.cells()
    looks = {cell: look_of(puzzle.key(item), item) for cell, item in puzzle.grid.items()}
    if draw.grid == "gaps":
        cells = [cell for cell, look in looks.items() if look != "frame"]
        yield Fill(tuple(cells), colour="pale")
    if puzzle.box_of and (holes := tuple(cell for cell in cells if cell not in puzzle.box_of)):
        looks |= dict.fromkeys(holes, "hole")
        yield Fill(holes, colour=draw.holes)
    ruled = tuple(cell for cell in cells if looks.get(cell) != "hole")
    yield Ruling(ruled, draw.grid, draw.links == "corners", boxed_holes(puzzle))


def _highlights(panel: Panel, drawn: set[Item | None]) -> Iterator[Primitive]:
    """The tint, and the items that have no primitive of their own."""
    plane = Plane(panel.puzzle.board)
    if panel.cells:
        yield Fill(tuple(sorted(panel.cells)))
    for item in panel.items:
        if item.key == UNMARKED:
            at = before(plane, item.cell, item.direction, 1) if item.direction else plane.home(item.cells)
            yield Symbol(at, "absence", radius=SMALL, item=item)
        elif item not in drawn and (key := panel.puzzle.key(item)).steps:
            yield Line(plane.path(item.cells), key.draw if key.draw in LINES else "thin-line", item=item)
        elif item not in drawn:
            yield Border(plane.rim(item.cells), item=item)


def _at_seams(part: Primitive, plane: Plane) -> Iterator[Primitive]:
    """What lies on a seam, or crosses it, shows at both of its edges."""
    match part:
        case Line(points, _, head):
            yield from (
                replace(part, points=own, head=head and not cut[1], cut=cut) for own, cut in plane.pieces(points)
            )
        case Border(sides):
            yield replace(part, sides=plane.shown(sides))
        case Symbol() | Text():
            yield from (replace(part, at=at) for at in plane.copies(part.at))
        case _:
            yield part


def _height(part: Primitive, written: Collection[complex]) -> float:
    solving = part.layer == "solution"
    match part:
        case Fill():
            return 2 if solving else 0 if part.colour else 1
        case Line(_, "glow" | "spot"):
            return 2.5
        case Line() if not solving and part.style != "pill":
            return 3 + (LINES.index(part.style) - bool(part.colour) * 0.5) / 20
        case Ruling():
            return 4
        case Border() | Outline() if not solving:
            return 5
        case Symbol() if solving:
            return 6
        # A line runs over a bare circle, but under one that holds a number or sits on a grid line.
        case Symbol():
            return 7 if part.radius > 0.35 and part.at not in written and part.name != "firefly" else 9
    return 10 if isinstance(part, Text) else 8 if solving else 6


def legible(parts: list[Primitive], plane: Plane = SQUARES) -> list[Primitive]:
    """What stands on black turns white."""
    fills = (part for part in parts if isinstance(part, Fill) and part.colour == "black")
    dark = {plane.centre(cell) for part in fills for cell in part.cells}
    tints = (part for part in parts if isinstance(part, Fill) and part.layer == "highlight" and not part.colour)
    dark -= {plane.centre(cell) for part in tints for cell in part.cells}
    dark |= {part.at for part in parts if isinstance(part, Symbol) and part.name in _DARK}
    written = (isinstance(part, Text) or getattr(part, "name", "") in ("arrow", "ray", "split") for part in parts)
    return [
        replace(part, colour="white") if turns and getattr(part, "at", None) in dark else part
        for part, turns in zip(parts, written, strict=True)
    ]
