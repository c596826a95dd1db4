"""The answer check of a Penpa+ link, both ways. It compares the player's marks with a sorted list of them."""

import json
from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise
from typing import Any, NamedTuple

from gpasp.formats.links.marks import Picture, Point, centre, ends_of, point_of, side_ends, walk
from gpasp.formats.links.packing import inflate
from gpasp.formats.links.penpa.colours import SURFACE_COLOURS
from gpasp.formats.links.penpa.objects import STEPS, SYMBOLS, Objects
from gpasp.formats.links.penpa.squares import View
from gpasp.formats.links.table import Fields
from gpasp.formats.patience import in_time
from gpasp.model.genre import SOLUTION_SHAPES
from gpasp.model.geometry import DIRECTION_NAMES, DIRECTIONS, heading
from gpasp.model.looks import DIAGONALS
from gpasp.model.puzzle import Puzzle
from gpasp.model.solution import Solution, is_well_formed
from gpasp.model.terms import Atom
from gpasp.scene.plane import Plane
from gpasp.solve.answers import answer_key
from gpasp.solve.engine import Engine
from gpasp.text.errors import InputError, OutOfTime

# The parts of a plain check. One that accepts any of several notations has a part for each that is switched on.
_PARTS = ("surface", "loopline", "loopedge", "wall", "number", "symbol")
# What the check calls the objects that it knows. Any other look of a shaded cell is checked as shading.
_CODES = {"star": "1E", "tent": "2F", "bulb": "3H", "mine": "4I", "plus": "2G", "minus": "3G"}
# By a code's letter: the setting that turns its check on, and the player's tool.
_TOOLS = {"B": ("tri", "shaka"), "C": ("arrow", "arrowS"), "E": ("star", "star"), "F": ("tent", "tents")}
_TOOLS |= {"G": ("math", "magnets"), "H": ("akari", "akari"), "I": ("mine", "mines")}
# A whole answer leaves nothing to search for, so this only bounds the work on a partial one.
_CONFLICTS = 2_000
_UNREAD = "The link's answer check holds marks that gpasp cannot compare with a solution."


class Entry(NamedTuple):
    part: str
    points: tuple[Point, ...]
    code: str = ""


class Check(NamedTuple):
    text: str
    settings: dict[str, bool]
    tags: list[str]
    # The mode that the player starts in, with its submode and style.
    tool: tuple[str, list[Any]]


def answer_check(solution: Solution, objects: Objects) -> Check | None:
    """There is none for lines on a board with a seam, since Penpa+ has no one way to draw them over it."""
    puzzle, given = solution.puzzle, objects.layers
    # With this tag, Penpa+ takes letters in either case and stops using them as shortcuts.
    alphabet = puzzle.letters.isascii() and puzzle.letters.isalpha()
    alphabet |= bool(puzzle.genre.keys_with("any_letter"))
    parts: dict[str, set[str]] = {name: set() for name in _PARTS}
    settings, tool = {}, ("surface", list[Any](["", 1]))
    atoms = [a for a in solution.atoms if not (a[0] in ("link", "area_border") and solution.pairs_follow_cells)]
    entries = sorted({entry for atom in atoms for entry in _entries(puzzle, atom)}, key=lambda e: _PARTS.index(e.part))
    if objects.plane.period and any(entry.points[1:] for entry in entries):
        return None
    printed = _printed(puzzle)
    entries = [entry for entry in entries if entry not in printed]
    for part, points, code in entries:
        place = objects.lattice.segment(*points, on_edges=part == "loopedge")
        code = f"{objects.lattice.arrows.index(code[:-1]) + 1}C" if _is_arrow(part, code) else code
        # Penpa+ does not check what the problem already shows.
        known = {"surface": place in given["surface"], "loopedge": given["lineE"].get(place) == STEPS["border"]}
        if not known.get(part, part == "number" and given["number"].get(place, [])[1:] == [1, "1"]):
            parts[part].add(f"{place},{code.lower() if alphabet and part == 'number' else code}".rstrip(","))
            settings[f"sol_{_TOOLS[code[-1]][0] if part == 'symbol' else part}"] = True
            if len(parts[part]) == 1:
                tool = _tool(part, [entry for entry in entries if entry.part == part], puzzle.board.has_square_cells)
    unusual = any(entry.part == "number" and not (entry.code.isascii() and entry.code.isalnum()) for entry in entries)
    return Check(
        json.dumps([sorted(part) for part in parts.values()], ensure_ascii=False, separators=(",", ":")),
        settings,
        ["alphabet"] if alphabet else ["non-alphanumeric"] if puzzle.letters or unusual else [],
        tool,
    )


def _printed(puzzle: Puzzle) -> set[Entry]:
    """The borders and signs of a solution that are given, so that no player draws them."""
    atoms: list[Atom] = [("area_border", *pair) for pair in puzzle.given_borders]
    atoms += [("value", cell, value) for cell, (_, value) in puzzle.givens_by_look.items()]
    return {entry for atom in atoms for entry in _entries(puzzle, atom)}


def _is_arrow(part: str, code: str) -> bool:
    """An arrow's code has its direction, for which each board has its own number."""
    return part == "symbol" and code.endswith("C")


def _tool(part: str, entries: list[Entry], on_squares: bool) -> tuple[str, list[Any]]:
    if _is_arrow(part, entries[0].code) and not on_squares:
        return "symbol", ["arrow_S", 2]
    if part == "symbol":
        return "combi", [_TOOLS[entries[0].code[-1]][1], ""]
    if part == "number":
        is_short = on_squares and all(len(entry.code) == 1 for entry in entries)
        return ("sudoku", ["1", 9]) if is_short else ("number", ["1", 2])
    if part == "surface":
        return "surface", ["", 1]
    if any(entry.code == "2" for entry in entries):
        return "combi", ["hashi", ""]
    slanted = on_squares and any(len(heading(*entry.points)) > 1 for entry in entries)
    return "lineE" if part == "loopedge" else "line", ["2" if slanted else "1", 3]


def _entries(puzzle: Puzzle, atom: Atom) -> Iterator[Entry]:
    """What a player draws for one atom of a solution."""
    draw, plane = puzzle.genre.draw, Plane(puzzle.board)
    match atom:
        case ("shaded", cell):
            code = _CODES.get(str(draw.shaded), "")
            yield Entry("symbol" if code else "surface", (centre(cell),), code)
        case ("value", cell, value) if draw.values.get(str(value)) in DIAGONALS and puzzle.board.has_square_cells:
            (y, x), (down, right) = centre(cell), DIRECTIONS[DIAGONALS[draw.values[str(value)]]]
            yield from _steps("loopedge", (y + down, x + right), (y - down, x - right))
        case ("value", cell, value):
            look, corners = str(draw.values.get(str(value))), SYMBOLS["triangle"][0]
            code = f"{corners[value]}B" if look == "triangle" and value in corners else _CODES.get(look, "")
            yield Entry("symbol" if code else "number", (centre(cell),), code or str(value).upper())
        case ("arrow", cell, vector):
            yield Entry("symbol", (centre(cell),), f"{DIRECTION_NAMES[vector]}C")
        case ("owner", cell, source) if cell != source:
            # A line from a number is drawn as the step from each of its cells towards that number.
            onward = min(puzzle.board.ring(cell), key=lambda near: abs(plane.centre(near) - plane.centre(source)))
            yield from _steps("loopline", centre(cell), centre(onward))
        case ("link", start, end) | ("link_count", start, end, _):
            corners = draw.links == "corners"
            path = plane.path((start, end), corners)
            ends = ends_of(path, plane) if corners else [point_of(at, plane) for at in path]
            yield from _steps("loopedge" if corners else "loopline", *ends, doubled=(*atom, 1)[3] > 1)
        case ("area_border", cell, other):
            yield from _steps("loopedge", *ends_of(dict(plane.sides(cell))[other], plane))


def _steps(part: str, *ends: Point, doubled: bool = False) -> Iterator[Entry]:
    return (Entry(part, tuple(sorted(pair)), "2" if doubled else "1") for pair in pairwise(walk(ends)))


def expectation(puzzle: Puzzle, packed: str, choices: list[str], view: View) -> Fields:
    """`expect` and `unread`. Some keys follow from the marks only by the genre's rules, so the solver tells them."""
    try:
        parts = zip(choices or _PARTS, json.loads(inflate(packed)), strict=False)
        stored = {entry for name, part in parts for text in part for entry in _read(puzzle, name, text, view)}
    except (InputError, LookupError, ValueError, TypeError):
        return {"unread": ["The link's answer check is damaged or cut short, so it is left out."]}
    if not stored:
        return {}
    plain = _plain(puzzle, stored)
    if plain and {entry.part for entry in stored} == {"number"} and len(plain.values) == len(puzzle.cells()):
        return _fields(plain, [])
    try:
        return in_time(_compared, puzzle, stored, plain, bool(choices))
    except OutOfTime:
        return {"unread": ["The link's stored answer was not compared, since reading it timed out."]}


def _compared(puzzle: Puzzle, stored: set[Entry], plain: Solution | None, any_part: bool) -> Fields:
    """With `any_part`, the check holds one answer in several notations, so it is enough to compare one."""
    solution, impossible, whole = _completed(puzzle, stored)
    if impossible:
        solution = plain or _completed(puzzle.changed(erase=filter(puzzle.is_clue, puzzle.items)), stored)[0]
        return _fields(solution, [f"The link's stored answer breaks the rules of {puzzle.genre.name}."])
    return _fields(solution, []) if solution and (whole or any_part) else {"unread": [_UNREAD]}


def _fields(solution: Solution | None, unread: list[str]) -> Fields:
    if solution is None:
        return {"unread": unread}
    # A missed rule most often shows as further solutions beside the stored one.
    return {"unread": unread, "expect": {"count": 1, "answer": answer_key(solution.puzzle, solution)}}


def _read(puzzle: Puzzle, name: str, text: Any, view: View) -> Iterator[Entry]:
    first, *rest = text if isinstance(text, list) else str(text).split(",")
    if (part := name.removesuffix("_exact")) in ("loopline", "loopedge"):
        ends = view.trace((first, rest[0]), part == "loopedge")
        yield from _steps(part, *ends, doubled=rest[1:] == ["2" if part == name else "30"])
        return
    point = view.locate(first)
    cell = point[0] // 2, point[1] // 2
    if centre(cell) != point or not puzzle.contains(cell):
        yield Entry("other", ())
    elif part in ("surface", "square") or (part == "symbol" and rest[0].endswith("D")):
        # A check of exact colours also holds those with which a solver marks a cell as unshaded.
        if part == "symbol" or not rest or rest[0] in SURFACE_COLOURS:
            yield from _entries(puzzle, ("shaded", cell))
    elif part == "symbol" and rest[0].endswith("C"):
        yield Entry(part, (point,), f"{view.aim(view.lattice.arrows[int(rest[0][:-1]) - 1])}C")
    # An X is how people write an empty cell, unless it is an entry of the grid.
    elif (code := "".join(rest[:1]).strip().upper()) != "X" or any(
        "X" in k.choices for k in puzzle.genre.keys.values()
    ):
        yield Entry(part, (point,), code)


def _plain(puzzle: Puzzle, stored: set[Entry]) -> Solution | None:
    """The stored marks with the givens, if the key reads just them."""
    reads = puzzle.genre.answer.reads
    part = {"value": "number", "shaded": "surface"}.get(reads)
    codes = {(y // 2, x // 2): entry.code for entry in stored if entry.part == part for y, x in entry.points}
    givens = {cell: item.value for cell, item in puzzle.grid.items() if item.value not in puzzle.key(item).signs}
    atoms = [(reads, *pair) for pair in (givens | codes).items()] if part == "number" else [(reads, c) for c in codes]
    return Solution.of(puzzle, atoms) if codes else None


def _completed(puzzle: Puzzle, stored: set[Entry]) -> tuple[Solution | None, bool, bool]:
    """A solution that shows the stored marks, whether there is proved to be none, and whether all were compared."""
    engine, literals = Engine(puzzle), defaultdict(list)
    for shape in SOLUTION_SHAPES.items():
        for atom, literal in engine.literals(*shape).items():
            for entry in _entries(puzzle, atom) if is_well_formed(puzzle, atom) else ():
                literals[entry].append(literal)
    kinds = set(map(_kind, stored)) & set(map(_kind, literals))
    assumptions, rim = [], set(map(side_ends, Picture.of(puzzle.board).border()))
    for entry in stored | (literals.keys() - _printed(puzzle)):
        y, x = (entry.points or ((0, 0),))[0]
        # A check may leave out the cells of clues, edges on the frame or between regions, and any values.
        bordering = entry.part == "loopedge" and (entry.points in rim or puzzle.box_of)
        free = entry.part == "number" or entry.code.endswith("C") or bordering
        clue = entry.part == "surface" and (y // 2, x // 2) in puzzle.grid
        if _kind(entry) in kinds and not clue and (entry in stored or not free):
            absent = engine.all_of(-literal for literal in literals[entry])
            assumptions.append(-absent if entry in stored else absent)
    if not kinds:
        return None, False, False
    search = engine.search(assumptions, conflicts=_CONFLICTS)
    solution = Solution.of(puzzle, search.model()) if search.found else None
    return solution, search.impossible, kinds == set(map(_kind, stored))


def _kind(entry: Entry) -> str:
    return entry.code[-1:] if entry.part == "symbol" else entry.part
