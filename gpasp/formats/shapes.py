"""What a header demands of a finished puzzle's shape as a whole. A draft need not keep it yet."""

from gpasp.model.geometry import Cell, spell, spell_path, steps
from gpasp.model.puzzle import Item, Puzzle
from gpasp.text.errors import InputError


def check_shape(puzzle: Puzzle, grid_lines: list[int], line: int) -> None:
    """`grid_lines` are those of the grid's rows, if it has one."""
    if puzzle.genre.is_lenient:
        return
    if any(key.no_lone_cell for key in puzzle.genre.keys_of("grid")):
        white = {*puzzle.cells()} - {cell for cell, item in puzzle.grid.items() if not puzzle.is_clue(item)}
        for cell in sorted(cell for cell in white if white.isdisjoint(puzzle.board.neighbours(cell))):
            at = grid_lines[cell[0] - 1] if grid_lines else line
            raise InputError(f"grid: the white cell {spell(cell)} has no white cell beside it", line=at)
    for noun in dict.fromkeys(key.every for key in puzzle.genre.keys.values() if key.every):
        _check_every_pair(puzzle, noun, line)


def _check_every_pair(puzzle: Puzzle, noun: str, line: int) -> None:
    marked: dict[tuple[Cell, ...], Item] = {}
    for item in (item for item in puzzle.items if puzzle.key(item).every == noun):
        if (first := marked.setdefault(tuple(sorted(item.cells)), item)) is not item:
            raise InputError(
                f"{item.key}: {item.at} is under `{first.key}` too, but has only one {noun}", line=item.line
            )
    pairs = {pair for cell in puzzle.cells() for near in puzzle.board.neighbours(cell) for pair in steps((cell, near))}
    for pair in sorted(pair for pair in pairs if pair not in marked and all(map(puzzle.contains, pair))):
        names = ", ".join(key.name for key in puzzle.genre.keys.values() if key.every == noun)
        raise InputError(f"{spell_path(pair)} has no {noun}; list it under one of {names}", line=line)
