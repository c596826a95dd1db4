"""Write a Penpa+ link in solve mode."""

import html
import json
from dataclasses import replace
from itertools import combinations, pairwise

from gpasp.formats.links.marks import centre
from gpasp.formats.links.notes import inked_lines, rules_text
from gpasp.formats.links.packing import deflate
from gpasp.formats.links.penpa.check import answer_check
from gpasp.formats.links.penpa.hexagons import view_of
from gpasp.formats.links.penpa.layers import marks_of
from gpasp.formats.links.penpa.objects import Objects, scene
from gpasp.formats.links.penpa.squares import Lattice
from gpasp.formats.links.penpa.statements import bounded, stated, told
from gpasp.formats.links.picture import in_doubt
from gpasp.model.geometry import spell
from gpasp.model.puzzle import Puzzle
from gpasp.model.solution import Solution
from gpasp.scene.plane import Plane
from gpasp.scene.primitives import Border, Fill
from gpasp.text.errors import InputError

_ADDRESS = "https://swaroopg92.github.io/penpa-edit/"
_VERSION = [3, 2, 3]
_CELL_PIXELS = 38
# Grid lines, dots at the corners, and the frame.
_GRIDS = {"solid": "121", "dashed": "221", "faint": "222", "through": "222", "gaps": "322", "none": "322"}
# Penpa+ squeezes text into its cell.
_LEGIBLE = 5


def write(puzzle: Puzzle, solution: Solution | None) -> str:
    _check_board(puzzle)
    plane, drawing = Plane(puzzle.board), list(scene(puzzle))
    marked = (cell for mark in marks_of(puzzle, drawing) if mark.is_centred for cell in mark.cells)
    rows, columns = zip((1, 1), (puzzle.rows, puzzle.columns), *marked, strict=True)
    first, last = (min(rows), min(columns)), (max(rows), max(columns))
    lattice, grid = view_of(puzzle.board, first, last).lattice, list(_GRIDS[puzzle.genre.draw.grid])
    if puzzle.genre.draw.links == "corners":
        grid[1:] = "12"  # The answer check skips the lines that lie on a frame.
    elif plane.period and grid[2] == "1":
        grid[2] = "2"  # A seam is no border.
        drawing.append(Border(plane.rim(puzzle.cells())))
    objects = Objects(lattice, plane, [*drawing, Fill(tuple(plane.enclosed), colour="grey")])
    check = answer_check(solution, objects) if solution else None
    tinted = any(any(colours) for colours in objects.colours.values())
    cells = [lattice.index(centre(cell)) for cell in puzzle.cells()]
    margins = [1 - first[0], last[0] - puzzle.rows, 1 - first[1], last[1] - puzzle.columns]
    lines = [
        _header(puzzle, lattice, *lattice.window(first, last)),
        _json(margins if puzzle.board.has_square_cells else [0]),
        "~".join(map(_json, (grid, *(check.tool if check else ())))),
        _json(objects.layers),
        "",
        _json([b - a for a, b in pairwise([0, *cells])]),
        "[]",
        _json(check.settings if check else {}),
        '"x"',
        '"x"',
        _json(_VERSION),
        *["", ""],
        *(["1", _json(objects.colours)] if tinted else ["", ""]),
        *["", ""],
        _json(check.tags if check else []),
    ]
    # A z and a letter would be read as a shortened name.
    link = f"{_ADDRESS}#m=solve&p=" + deflate("\n".join(lines).replace("z", "zZ"))
    return f"{link}&a={deflate(check.text)}" if check else link


def _remarks(puzzle: Puzzle) -> list[str]:
    long = [item for item in puzzle.items_of("side", "diagonal") if len(item.value) > _LEGIBLE and item.value.isdigit()]
    remarks = [f"The long clue that looks {item.direction} from {spell(item.cell)} is {item.value}." for item in long]
    doubled = any(key.draw == "double-line" for key in puzzle.genre.keys.values())
    return remarks + ["The double lines are drawn as blue lines."] * doubled + inked_lines(puzzle.genre)


def _check_board(puzzle: Puzzle) -> None:
    board = puzzle.board
    if len(board.tile((1, 1)).sides) == 3:
        raise InputError("gpasp cannot put a board of triangles into a Penpa+ link; render it as a picture")
    plain = replace(board, name="square")
    for item in puzzle.items_of("path", "area", "figure") if any(board.tiling.wraps) else ():
        pairs = pairwise(item.cells) if puzzle.key(item).place == "path" else combinations(item.cells, 2)
        if any(board.touching(*pair) and not plain.touching(*pair) for pair in pairs):
            raise InputError(f"Penpa+ cannot draw a line or area over a seam, as in {item.key}: {item.at}")


def _header(puzzle: Puzzle, lattice: Lattice, width: float, height: float, middle: int) -> str:
    canvas = [round(cells * _CELL_PIXELS) for cells in (width, height)]
    title, author = (_text(text or "").replace("\n", "&#10;") for text in (puzzle.title, puzzle.author))
    text = rules_text(
        puzzle, bounded(puzzle.genre, in_doubt, puzzle) | stated(puzzle), [*told(puzzle), *_remarks(puzzle)]
    )
    prose, _, line = text.rpartition("\n")
    # When Penpa+ shares the link again, it takes any %2C for a comma. JSON has another spelling for the sign.
    text = prose + "\n" + line.replace("%2", r"\u00252")
    rules = _text(text).replace("\n", "%2D").replace("&", "%2E").replace("=", "%2F")
    shape = (lattice.name, lattice.width, lattice.height, _CELL_PIXELS, 0, 1, 1, *canvas, middle, middle, 0, 0, 0, 0)
    return ",".join(map(str, (*shape, f"Title: {title}", f"Author: {author}", "", rules, "OFF", "false")))


def _text(text: str) -> str:
    """Penpa+ shows these fields as HTML, and has escapes of its own that start with a percent sign."""
    return html.escape(text, quote=False).replace("%", "&#37;").replace(",", "%2C")


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
