"""A puzzle's items as primitives. The place says where a clue stands, and its look and value what stands there."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise, product

from gpasp.model.conditions import Condition
from gpasp.model.genre import Key
from gpasp.model.geometry import DIRECTIONS, SIDES, Cell, chains, side_cells, steps
from gpasp.model.puzzle import Item, Puzzle
from gpasp.model.values import HIDDEN, is_given, parts_of
from gpasp.scene.looks import FILLS, LINES, WRITTEN, at_point, inks, label, nth_letter, on_cells
from gpasp.scene.plane import Plane
from gpasp.scene.primitives import LARGE, SMALL, Border, Line, Primitive, Role, Symbol, Text

_OPERATORS = str.maketrans("x/-", "×÷−")
# Each side has its labels at another corner, so that no two meet.
_LABELS_READ = {"top": "E", "right": "S", "bottom": "W", "left": "N"}
# The radius of a clue in a table of corners, where the cells have none.
_NODE = 0.28


def clues(puzzle: Puzzle) -> Iterator[Primitive]:
    plane, colours, spots, depths = Plane(puzzle.board), inks(puzzle), mark_spots(puzzle), _depths(puzzle)
    for key in puzzle.genre.keys.values():
        items = [item for item in puzzle.items if item.key == key.name]
        if key.steps and not key.value:
            items = [Item(key.name, path) for path in chains(item.cells for item in items)]
        lettered = _confusable(puzzle, key, items)
        for number, item in enumerate(items if key.place not in ("regions", "word") else ()):
            if key.place in ("side", "sides", "diagonal"):
                found = _outside(plane, key, item, depths.get((key.name, item.direction), 1))
            elif item.condition:
                found = _condition(puzzle, plane, key, item.condition)
            elif key.is_border and puzzle.board.beside(*item.cells):
                found = iter([Border((dict(plane.sides(item.cell))[item.cells[1]],))])
            elif key.place == "grid" or item in spots:
                found = _mark(puzzle, plane, key, item, spots.get(item, plane.centre(item.cell)))
            else:
                found = _figure(puzzle, plane, key, item, nth_letter(number) * lettered)
            for part in found:  # An ink is too pale for text.
                ink = None if isinstance(part, Text) else colours.get(key.name)
                yield replace(part, item=item, colour=ink or part.colour)
    yield from _labels(puzzle, plane, depths)


def regions(puzzle: Puzzle) -> Iterator[Primitive]:
    """The borders of regions and boxes, and the outline of each of several grids."""
    plane, look = Plane(puzzle.board), next((key.draw for key in puzzle.genre.keys_of("regions")), None)
    drawn = {*puzzle.cells(), *boxed_holes(puzzle)}
    if look == "cage":
        yield from (part for item in puzzle.items_of("regions") for part in on_cells(look, item.cells, plane))
    elif look and look in LINES:
        edge = set(plane.rim(puzzle.cells()) if puzzle.genre.draw.grid == "solid" else ())
        yield Border(tuple(side for side in plane.borders(puzzle.box_of) if side not in edge), look)
    elif puzzle.box and (puzzle.grids or puzzle.holes):  # Boxes may overlap.
        rims = (plane.rim(filter(drawn.__contains__, box)) for box in puzzle.boxes)
        yield Border(tuple(dict.fromkeys(side for rim in rims for side in rim)))
    elif puzzle.box_of:
        yield Border(plane.borders(puzzle.box_of))
    for top, left in puzzle.grids:
        cells = product(range(top, top + puzzle.side), range(left, left + puzzle.side))
        yield Border(plane.rim(filter(drawn.__contains__, cells)), bold=True)


def boxed_holes(puzzle: Puzzle) -> tuple[Cell, ...]:
    """The hatched holes in boxes. A thick line round each would hide where the boxes end."""
    return tuple(sorted({*Plane(puzzle.board).enclosed} - puzzle.uncovered)) if puzzle.box and puzzle.holes else ()


def look_of(key: Key, item: Item) -> str:
    return key.signs[item.value].draw if item.value in key.signs else key.draw or "text"


def mark_spots(puzzle: Puzzle) -> dict[Item, complex]:
    """Where each mark stands. Marks that share a place move apart."""
    # What passes through or stands at each point: a mark at a crossing must show which of the lines it belongs to.
    plane, users, sharing = Plane(puzzle.board), defaultdict(set), defaultdict(list)
    for item in puzzle.items_of("path", "pair", "corner"):
        for cells in steps(item.cells) or [item.cells]:
            users[plane.copies(plane.home(cells))[0]].add(cells)
        if (key := puzzle.key(item)).place == "corner" or (key.place == "pair" and key.draw not in LINES):
            sharing[tuple(sorted(item.cells))].append(item)
    spots = {item: sum(map(plane.centre, item.cells)) / len(item.cells) for item in puzzle.items_of("cell", "point")}
    spots |= {item: plane.corner(item.cell) for item in puzzle.items_of("node")}
    for cells, items in sharing.items():
        spot, way = plane.home(cells), _way(plane, cells) or -1j
        if len(cells) == 2 and not puzzle.board.beside(*cells) and len(users[plane.copies(spot)[0]]) > 1:
            spot -= way * 0.21
        for number, item in enumerate(items):
            spots[item] = spot + way / abs(way) * 1j * (number - (len(items) - 1) / 2) * 2 * SMALL
    return spots


def _way(plane: Plane, cells: tuple[Cell, ...]) -> complex:
    points = plane.path(cells)
    return points[-1] - points[0]


def _mark(puzzle: Puzzle, plane: Plane, key: Key, item: Item, at: complex) -> Iterator[Primitive]:
    large = key.place in ("grid", "cell")
    radius = LARGE if large else 0.34 if key.value == "list" else 0.24 if key.value or key.place == "point" else SMALL
    radius = max(radius, _NODE) if key.place == "node" else radius
    if item.value:
        unit = label(puzzle, key, "") * (key.value == "number" and not large)
        return _valued(plane, key, replace(item, value=item.value + unit), at, radius, "centre" if large else "small")
    return _bare(puzzle, plane, key, at, radius, _way(plane, item.cells) if len(item.cells) == 2 else 0j)


def _bare(puzzle: Puzzle, plane: Plane, key: Key, at: complex, radius: float, way: complex = 0j) -> Iterator[Primitive]:
    if key.draw in WRITTEN:
        yield Text(at, label(puzzle, key, key.name[0].upper()), "centre" if radius == LARGE else "small")
    for part in at_point(str(key.draw), at, radius, plane.compass(way) if way else "", plane):
        yield (
            replace(part, towards=way)
            if isinstance(part, Symbol) and part.name in ("arrow", "greater", "bar")
            else part
        )


def _valued(plane: Plane, key: Key, item: Item, at: complex, radius: float, role: Role) -> Iterator[Primitive]:
    """A look with a value written on it."""
    look, text, way = look_of(key, item), item.value, ""
    if item.value in key.signs and look in WRITTEN and (written := key.signs[text].label):
        yield Text(at, written, role)
        return
    if item.value in key.signs:
        way = key.signs[text].way or text.upper() * key.keeps_way
        yield from [Text(at, text, role, colour="grey")] if look in WRITTEN else at_point(look, at, radius, way, plane)
        return
    if is_given(text, key):
        look = "text"
    elif look == "tally" and [part.value for part in key.parts.values()] == ["number", "number"]:
        text, role = ":".join(parts_of(text, key).get(name, "") for name in key.parts), "tally"
    elif key.parts and look == "split":
        found = parts_of(text, key)
        halves: tuple[Role, Role] = "down", "across"
        yield from (Text(at, found[name], half) for name, half in zip(key.parts, halves, strict=False) if name in found)
        text = ""
    elif key.parts:
        look, text, way = _tuple(key, text)
    elif key.value == "direction" or (look in ("triangle", "grey-arrow") and text.upper() in DIRECTIONS):
        text, way = "", text.upper()
    elif look == "arrow" and item.direction and text in key.choices[:2]:
        text, way = "", plane.compass(plane.vector(item.direction) * (-1) ** key.choices.index(text))
    has_rays = key.value == "list" and key.of == "direction" and text and HIDDEN not in text
    yield from () if has_rays and look == "grey-arrow" else at_point(look, at, radius, way, plane)
    if has_rays:
        ink = "grey" * (look == "grey-arrow")
        yield from (Symbol(at, "ray", entry, radius, colour=ink) for entry in text.split("/"))
    elif text:
        role = "list" if key.value == "list" and "/" in text and role != "corner" else role
        role = "corner" if look == "corner" else "candidates" if look == "candidates" else role
        role = "compass" if look == "compass" and key.entries == 4 and radius == LARGE else role
        yield Text(at, text.replace("/", " ") if key.value == "list" else text, role, way * (look != "firefly"))
    elif way and look not in ("triangle", "arrow", "grey-arrow", "greater", "firefly"):
        yield Symbol(at, "arrow", way, radius)


def _tuple(key: Key, value: str) -> tuple[str, str, str]:
    """Its look, what is written and its direction."""
    found, look, way = parts_of(value, key), str(key.draw), ""
    written = []
    for name, text in found.items():
        if (part := key.parts[name]).value == "direction":
            way = text
        elif text in part.signs and part.signs[text].draw != "text":
            look = part.signs[text].draw
        else:
            written.append(text if part.value else text.translate(_OPERATORS))
    # What stands between two numbers has to stay.
    return look, "".join(written) if sum(bool(key.parts[name].value) for name in found) < 2 + bool(way) else value, way


def _figure(puzzle: Puzzle, plane: Plane, key: Key, item: Item, letter: str) -> Iterator[Primitive]:
    """A path, an area, or several strings of cells. `letter` tells it from others."""
    look = str(key.draw)
    for number, cells in enumerate(item.strings):
        points = plane.path(cells)
        if look == "arrow" and key.headed and not number:
            yield Line(points, "pill")
        elif key.place == "area" or not cells[1:] or look in (*FILLS, "cage", "border", "frame"):
            yield from on_cells("cage" if look in WRITTEN else look, cells, plane)
            yield from [Line(points, "thin-line", key.directed)] * (look == "grey" and key.place == "path")
            if look in FILLS and key.place == "figure" and _runs_into_another(puzzle, item, cells):
                yield from on_cells("cage", cells, plane)
            for piece in puzzle.board.pieces(cells) if letter else ():
                yield Text(plane.centre(piece[0]), letter, "corner", "NE")
        elif look == "arrow":
            yield Line(points, "thin-line", head=True)
            yield from [Line(points[:1], "pill")] * (not key.headed)
        else:
            yield Line(points, look if look in LINES else "thin-line", key.directed and look != "thermometer")
            marked = (cells[0], cells[-1]) if look == "diamond" else cells
            for cell in marked if look not in LINES and not (look in WRITTEN and item.value) else ():
                yield from _bare(puzzle, plane, key, plane.centre(cell), LARGE)
    if item.value and key.place == "pair":
        yield from _valued(plane, replace(key, draw="text"), item, plane.home(item.cells), SMALL, "small")
    elif item.value:
        yield from _valued(plane, replace(key, draw="text"), item, plane.centre(item.cell), SMALL, "corner")


def _condition(puzzle: Puzzle, plane: Plane, key: Key, condition: Condition) -> Iterator[Primitive]:
    """What has a look and hangs together. Only words can tell the rest."""
    kind = key.kinds[condition.kind]
    for cells in filter(None, condition.strings) if kind.draw else ():
        if kind.draw not in ("cage", *FILLS):
            if all(puzzle.board.touching(*pair) for pair in pairwise(cells)):
                yield from _figure(puzzle, plane, replace(key, place="path", draw=kind.draw), Item("", cells), "")
        elif not puzzle.board.pieces(cells)[1:]:
            area = Item("", tuple(sorted({*cells})), kind.label.replace("{}", condition.given))
            yield from _figure(puzzle, plane, replace(key, place="area", draw=kind.draw), area, "")


def _runs_into_another(puzzle: Puzzle, item: Item, cells: tuple[Cell, ...]) -> bool:
    """Whether a fill would not show where this string of a figure ends."""
    others = {cell for other in puzzle.items if other.key == item.key for cell in other.cells} - {*cells}
    return any(near in others for cell in cells for near in puzzle.board.neighbours(cell))


def _confusable(puzzle: Puzzle, key: Key, items: list[Item]) -> bool:
    """Whether the look would not show which cells belong together."""
    if key.place not in ("area", "figure") or len(items) < 2:
        return False
    pieces = puzzle.board.pieces
    found = [pieces(item.cells) for item in items]
    merge = key.draw in FILLS and len(pieces(cell for item in items for cell in item.cells)) < len(items)
    return merge or any(own[1:] for own in found)


def _entries(key: Key, item: Item) -> list[str]:
    return item.value.split("/") if key.value == "list" and key.place != "diagonal" else [item.value]


def _depths(puzzle: Puzzle) -> dict[tuple[str, str], int]:
    """How far from the grid each key's clues start, on each side that it uses."""
    longest: dict[tuple[str, str], int] = defaultdict(int)
    for item in (*puzzle.items_of("side"), *puzzle.items_of("sides")):
        row = item.key, item.direction
        longest[row] = max(longest[row], len(_entries(puzzle.key(item), item)))
    depths, free = {}, dict.fromkeys(SIDES.values(), 1)
    for (name, way), length in longest.items():
        depths[name, way] = free[way]
        free[way] += length
    return depths


def before(plane: Plane, cell: Cell, direction: str, depth: int) -> complex:
    """The spot so many steps before a line. Slanting edges have no common margin, so there it keeps to the cells."""
    board, first = plane.board, cell
    while not board.has_square_cells and first in board.holes and first not in plane.enclosed:
        first = board.step(first, direction) or cell
    return plane.centre(first if board.spans(first) else cell) - plane.vector(direction) * depth


def _outside(plane: Plane, key: Key, item: Item, depth: int) -> Iterator[Primitive]:
    entries = _entries(key, item)
    # A list reads from the top or the left on every side.
    for number, entry in enumerate(entries[::-1] if item.direction in ("S", "E") else entries):
        at, single = before(plane, item.cell, item.direction, depth + number), replace(item, value=entry)
        for part in _valued(plane, replace(key, value=key.of) if entries[1:] else key, single, at, 0.31, "centre"):
            if not isinstance(part, Text) or part.direction:
                yield part
            elif look_of(key, item) in WRITTEN:
                yield Text(at, part.text, "outside", item.direction)
            else:
                yield replace(part, direction=item.direction * (key.place == "diagonal"))


def _labels(puzzle: Puzzle, plane: Plane, depths: dict[tuple[str, str], int]) -> Iterator[Text]:
    keys = puzzle.genre.keys_of("sides")
    for key in keys if len(keys) + bool(puzzle.genre.keys_of("side")) > 1 else ():
        for side, way in SIDES.items():
            if depth := depths.get((key.name, way)):
                reads = _LABELS_READ[side]
                first = side_cells(side, puzzle.rows, puzzle.columns)[0 if reads in "ES" else -1]
                at = plane.centre(first) - plane.vector(way) * depth - plane.vector(reads)
                yield Text(at, label(puzzle, key, key.name.replace("_", " ")), "label", reads)
