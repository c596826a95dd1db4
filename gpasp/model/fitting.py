"""Fit a genre to a puzzle's board and symbols, or say why its rules make no sense there."""

from collections.abc import Iterator
from dataclasses import replace

from gpasp.model.genre import Genre, Key, Sign, scaled
from gpasp.model.puzzle import Puzzle
from gpasp.model.scope import Need
from gpasp.model.tiling import tiling

EMPTY_SIGN = "x"
# Overlapping grids may spread over so many rows and columns.
_WIDEST_SPREAD = 60


def fitted(genre: Genre, board: str, symbols: tuple[str, ...], grid_side: int) -> Genre:
    """The genre whose keys take just the numbers, letters and directions that this board and these symbols have."""
    if board == "square" and not (symbols or grid_side):
        return genre
    keys = {name: _with_symbols(_on_board(key, board), symbols, grid_side) for name, key in genre.keys.items()}
    size = replace(genre.size, square=False, min=1, max=_WIDEST_SPREAD) if grid_side else genre.size
    return replace(genre, keys=keys, size=size)


def refitted(puzzle: Puzzle, genre: Genre) -> Puzzle:
    """The puzzle under another genre."""
    return replace(puzzle, genre=fitted(genre, puzzle.tiling, puzzle.symbols, puzzle.grid_side))


def misfits(puzzle: Puzzle) -> Iterator[tuple[str, str]]:
    """Each key of the puzzle under which one of the rule files does not hold, with the reason."""
    lacks = {} if puzzle.board.is_plain and not (puzzle.symbols or puzzle.grids) else _lacks(puzzle)
    shaped = "board" if puzzle.tiling != "square" else "grids" if puzzle.grids else "holes" if puzzle.holes else None
    for scope in puzzle.genre.scopes:
        if shaped and scope.boards is None:
            advice = "if its rules hold on others too, its header must say so, as by `boards: any`"
            yield shaped, f"{scope.name} holds only on one square grid with no holes; {advice}"
        for need in scope.needs:
            if need in lacks:
                yield lacks[need][0], f"{scope.name} needs {need}, but {lacks[need][1]}"
    for scope in puzzle.genre.scopes:
        if scope.boards is not None and puzzle.tiling not in scope.boards:
            yield "board", f"{scope.name} needs `board: {' or '.join(scope.boards)}`"


def _lacks(puzzle: Puzzle) -> dict[Need, tuple[str, str]]:
    tiles, symbols, name = puzzle.board.tiling, puzzle.symbols, puzzle.tiling
    written = "letters" if puzzle.letters else "digits"
    found: dict[Need, tuple[bool, str, str]] = {
        "square cells": (not tiles.diagonal, "board", f"a {name} board has none"),
        "straight lines": (not tiles.straight, "board", f"a {name} board has none"),
        "a border": (all(tiles.wraps), "board", f"a {name} has none"),
        "no seam": (any(tiles.wraps), "board", f"on a {name} its lines have no ends"),
        "one grid": (bool(puzzle.grids), "grids", "its rules do not say how they apply to several"),
        "numbers": (bool(symbols and puzzle.letters), written, "letters can only be equal or different"),
        "no repeated digit": (len(set(symbols)) < len(symbols), written, f"these {written} repeat"),
        "no empty cell": (puzzle.leaves_blanks, written, f"these {written} leave some"),
    }
    return {need: (key, reason) for need, (is_lacking, key, reason) in found.items() if is_lacking}


def _on_board(key: Key, board: str) -> Key:
    tiles = tiling(board)
    tile = tiles.tiles[0, 0]
    if key.max in ("sides", "ring"):
        most = len(tile.sides if key.max == "sides" else tile.ring)
        key = replace(key, max=str(most), longest=most // 2 if key.value == "list" else key.longest)
    if "direction" in (key.value, key.of, *(part.value for part in key.parts.values())):
        square = tiling("square")
        ways = tiles.straight if key.choices == square.straight else key.choices or square.straight + square.diagonal
        key = replace(key, choices=tuple(way for way in ways if way in tiles.straight + tiles.diagonal))
    return key


def _with_symbols(key: Key, symbols: tuple[str, ...], grid_side: int) -> Key:
    if grid_side:
        key = replace(key, length=str(grid_side) if key.length == "n" else key.length)
    if not symbols:
        return replace(key, max=str(grid_side)) if grid_side and key.max == "n" else key
    if key.place == "grid":
        key = replace(key, signs={EMPTY_SIGN: Sign("empty", "cross", "cross", clue=True)} | key.signs)
    if not symbols[0].isdigit():
        return replace(key, value="letter") if key.place == "grid" else key
    digits = sorted(map(int, symbols))
    is_high = digits[-1] > len(digits)
    return replace(
        key,
        min=0 if key.min == 1 and not digits[0] and key.place != "whole" else key.min,
        max=str(scaled(key.max, digits[-1])) if key.max == "n" or (key.max == "2n" and is_high) else key.max,
        of="digit" if key.value == "list" and key.max == "n" else key.of,
    )
