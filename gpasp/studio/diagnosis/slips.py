"""The commonest slips in typing a puzzle: a clue or mark one place off, and two entries swapped."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from gpasp.formats.reader import read_as
from gpasp.formats.writer import dumps
from gpasp.model.geometry import DIRECTIONS, Cell
from gpasp.model.puzzle import UNMARKED, Item, Puzzle
from gpasp.solve.solving import solve_within
from gpasp.studio.diagnosis.workbench import Workbench
from gpasp.text.errors import InputError, OutOfTime
from gpasp.text.tree import parse

_MOST_TRIED, _MOST_FOUND = 120, 5


class Slip(NamedTuple):
    """With `meant` in the places of `typed`, the puzzle is unique."""

    typed: tuple[Item, ...]
    meant: tuple[Item, ...]


def slips(bench: Workbench, conflict: Sequence[Item]) -> Iterator[Slip]:
    """Any slip that repairs the puzzle changes a clue of every conflict, so of this one."""
    possible = sorted(dict.fromkeys([*_moves(bench, conflict), *_swaps(bench, conflict)]), key=_distance)
    tried = islice((slip for slip in possible if _leaves_room(bench, slip)), _MOST_TRIED)
    return islice((slip for slip in tried if _repairs(bench, slip)), _MOST_FOUND)


def _moves(bench: Workbench, conflict: Sequence[Item]) -> Iterator[Slip]:
    puzzle, absences = bench.puzzle, {clue.cells for clue in conflict if clue.key == UNMARKED}
    for clue in (clue for clue in bench.switches if clue.key != UNMARKED and not clue.lengths):
        for cells in _nearby(puzzle, clue):
            moved = replace(clue, cells=cells)
            there = puzzle.by_place.get(moved.place)
            if (clue in conflict or cells in absences) and there is None:
                yield Slip((clue,), (moved,))


def _nearby(puzzle: Puzzle, clue: Item) -> Iterator[tuple[Cell, ...]]:
    """A row or a column off, as it is typed on any board."""
    board, key = puzzle.board, puzzle.key(clue)
    for way in "NESW":
        down, right = DIRECTIONS[way]
        cells = tuple(board.wrapped((row + down, column + right)) for row, column in clue.cells)
        is_sideways = len(clue.direction) != 1 or (way in "NS") != (clue.direction in "NS")
        has_place = {"corner": board.is_inner, "node": board.corners.__contains__}.get(key.place, board.spans)
        if is_sideways and not clue.word and all(map(has_place, cells)):
            yield tuple(sorted(cells)) if key.place in ("pair", "area") and not key.pointed else cells
    if len(clue.cells) == 2 and key.place == "pair":  # The mark is on another side of one of its cells.
        first, second = clue.cells
        turned = [(first, other) for other in board.neighbours(first) if other in board]
        turned += [(other, second) for other in board.neighbours(second) if other in board]
        yield from (pair if key.pointed else tuple(sorted(pair)) for pair in turned)


def _swaps(bench: Workbench, conflict: Sequence[Item]) -> Iterator[Slip]:
    for pair in ((clue, other) for clue in conflict for other in bench.switches if clue.key == other.key != UNMARKED):
        first, second = sorted(pair, key=lambda item: item.place)
        if first.value != second.value:
            yield Slip((first, second), (replace(first, value=second.value), replace(second, value=first.value)))


def _distance(slip: Slip) -> int:
    (row, column), (other_row, other_column) = slip.typed[0].cell, slip.meant[-1].cell
    return abs(row - other_row) + abs(column - other_column)


def _leaves_room(bench: Workbench, slip: Slip) -> bool:
    """Whether the other clues agree, which is far quicker to ask than whether the slip repairs the puzzle."""
    changes_shape = len(slip.typed) == 1 and bench.puzzle.erased(slip.typed[0])
    absences = [clue for clue in bench.switches if clue.key == UNMARKED and clue.cells == slip.meant[0].cells]
    return bool(changes_shape or bench.engine.decide(bench.without(*slip.typed, *absences), keep=False).found)


def _repairs(bench: Workbench, slip: Slip) -> bool:
    mended = replace(
        bench.puzzle, items=(*(item for item in bench.puzzle.items if item not in slip.typed), *slip.meant)
    )
    with suppress(InputError):  # The new place may be none that the clue can have.
        status = solve_within(read_as(mended.genre, parse(dumps(mended))), bench.engine.limits).found
        if status == "timeout":
            raise OutOfTime
        return status == "unique"
    return False
