"""Read and check the keys that shape a puzzle's board: `board`, `holes` and `grids`, and the symbols that fill it."""

from dataclasses import replace
from math import prod

from gpasp.model.fitting import EMPTY_SIGN, misfits
from gpasp.model.genre import Genre
from gpasp.model.geometry import Cell, spell
from gpasp.model.places.tables import check_holes_of_regions
from gpasp.model.puzzle import Puzzle
from gpasp.model.settings import setting_of
from gpasp.model.spelling import read_path, read_size
from gpasp.model.tiling import BOARDS
from gpasp.text.errors import InputError, counted, nearest, quoted
from gpasp.text.tree import Node, squeezed

_OTHER_NAMES = {
    **dict.fromkeys(("hexagon", "hexagons", "hexagonal"), "hex"),
    **dict.fromkeys(("triangles", "triangular"), "triangle"),
    **{"toroidal": "torus", "cylindrical": "cylinder"},
}
# With fewer cells round it, two of them would be beside each other twice.
_LEAST_GIRTH = 3


def read_tiling(node: Node | None) -> str:
    text = node.text("board") if node else "square"
    name = _OTHER_NAMES.get(squeezed(text), squeezed(text))
    if node and name not in BOARDS:
        raise node.error(f"unknown board {quoted(text)}; {nearest(text, BOARDS)}")
    return name


def read_symbols(genre: Genre, nodes: dict[str, Node]) -> dict[str, str]:
    """The setting that says what each line holds, if there is one."""
    keys = [key for key in genre.keys_with("digits", "digit_letters") if key.name in nodes]
    if keys[1:]:
        raise nodes[keys[1].name].error("letters stand in the place of digits, so give only one of the two")
    return {key.name: setting_of(key).read(nodes[key.name], key, Puzzle(genre, 1, 1)) for key in keys}


def read_grid_side(bare: Puzzle, nodes: dict[str, Node], grids: Node | None) -> int:
    """The side of each of several grids, or 0 where there is one."""
    if not grids:
        return 0
    if not bare.genre.keys_with("digits"):
        raise grids.error(f"`grids` is for Latin squares and sudoku, and {bare.genre.name} is neither")
    side = prod(read_size(nodes["box"], "box")) if "box" in nodes else len(bare.symbols)
    if not side:
        ways = "`box`, such as 3x3, or " * ("box" in bare.genre.keys and "regions" not in nodes)
        raise grids.error(f"`grids` needs {ways}`digits`, such as 1-9, to say how large each grid is")
    return side


def with_holes(frame: Puzzle, shape: dict[str, Node]) -> Puzzle:
    """The puzzle without the cells that `holes` names, and those that lie in none of its `grids`."""
    for wraps, length, what in zip(
        frame.board.tiling.wraps, (frame.rows, frame.columns), ("rows", "columns"), strict=True
    ):
        if wraps and length < _LEAST_GIRTH:
            raise shape["board"].error(f"a {frame.tiling} needs at least {_LEAST_GIRTH} {what}, but has {length}")
    holes = _listed_cells(shape["holes"], "holes", frame) if "holes" in shape else {}
    if "grids" in shape:
        firsts = _listed_cells(shape["grids"], "grids", frame)
        side = frame.grid_side
        for first, node in firsts.items():
            if not frame.contains((first[0] + side - 1, first[1] + side - 1)):
                size = f"{frame.rows}x{frame.columns}"
                raise node.error(f"grids: a {side}x{side} grid from {spell(first)} does not fit on the {size} board")
        frame = replace(frame, grids=tuple(sorted(firsts)))
    frame = replace(frame, holes=frozenset({*holes, *frame.uncovered}))
    if not frame.cells():
        raise shape["holes"].error("holes: no cell is left")
    return frame


def check_scopes(puzzle: Puzzle, nodes: dict[str, Node], line: int) -> None:
    for name, cause in misfits(puzzle):
        raise InputError(cause, line=nodes[name].line if name in nodes else line)


def check_board(puzzle: Puzzle, nodes: dict[str, Node], line: int) -> None:
    """Refuse a board on which the rules make no sense, or whose lines have no room for the symbols."""
    check_scopes(puzzle, nodes, line)
    check_holes_of_regions(puzzle)
    for item in puzzle.stranded():
        cause = f"{item.at} does not lead from one of the {puzzle.key(item).between} into another"
        raise InputError(f"{item.key}: {cause}", line=item.line)
    if not puzzle.genre.keys_with("digits") or (puzzle.board.is_plain and not puzzle.symbols):
        return
    wanted, kind = len(puzzle.symbols) or puzzle.side, "letters" if puzzle.letters else "digits"
    for house, cells in puzzle.houses.items():
        if len(cells) < wanted:
            advice = "" if puzzle.symbols else f"; say what each holds, as by `digits: 1-{len(cells)}`"
            cause = f"{house} has {counted(len(cells), 'cell')}, too few for {wanted} {kind}{advice}"
            raise InputError(cause, line=next(nodes[name] for name in (kind, "holes", "grids") if name in nodes).line)
    if puzzle.leaves_blanks and (blank := puzzle.genre.answer.blank) in puzzle.symbols:
        cause = f"letters: {blank} cannot be a letter here, since it stands for an empty cell"
        raise InputError(cause, line=nodes["letters"].line)
    for item in (
        puzzle.grid.values() if puzzle.symbols and not puzzle.numbers(puzzle.genre.keys["grid"]).modified else ()
    ):
        if item.value == EMPTY_SIGN and not puzzle.leaves_blanks:
            cause = f"x is a cell that stays empty, but the {kind} fill every cell; write . for no clue"
            raise InputError(f"grid, {item.at}: {cause}", line=item.line)
        if item.value not in (*puzzle.symbols, *puzzle.key(item).signs):
            raise InputError(f"grid, {item.at}: {item.value} is not among the {kind}", line=item.line)


def _listed_cells(node: Node, what: str, frame: Puzzle) -> dict[Cell, Node]:
    found: dict[Cell, Node] = {}
    for entry in node.items(what):
        for cell in read_path(entry, what, frame, apart=True):
            if cell in found:
                raise entry.error(f"{what}: {spell(cell)} is listed twice")
            found[cell] = entry
    return found
