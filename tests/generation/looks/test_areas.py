"""The tuning of the genres that divide the grid into small areas, or fill it with short chains."""

from collections import Counter

import pytest

from generation.looks.samples import LIBRARY, grids, has_layout, layouts
from gpasp.solve.engine import Engine
from gpasp.studio.generation.recipe import plan

pytestmark = pytest.mark.thorough


def test_double_choco_has_few_tiny_areas():
    for solution, _ in grids("double-choco", "6"):
        sizes = Counter(map(len, solution.areas))
        assert (sizes[2] <= 1, sizes[4] <= 2, max(sizes) <= 10) == (True, True, True)


@pytest.mark.parametrize(("half", "most"), [(1, 2), (2, 8)])
def test_double_choco_lays_out_few_tiny_halves(half, most):
    frame = plan(LIBRARY, "double-choco", size="6").frame
    tiny = f"{{ laid_kind(Cell, ({half}, Letter)) }}"
    assert has_layout(frame, f":- not {most} {tiny}.")
    assert not has_layout(frame, f":- not {most + 2 * half} {tiny}.")


def test_double_choco_has_one_number_in_each_half():
    for solution, clues in grids("double-choco", "6"):
        assert {sum(clue.cell in area for clue in clues) for area in solution.areas} == {2}


def test_compass_shows_some_numbers_and_none_towards_its_edge():
    for solution, clues in grids("compass", "6"):
        assert all(2 <= len(area) <= 8 for area in solution.areas)
        for clue in clues:
            (row, column), entries = clue.cell, clue.value.split("/")
            at_edge = row == 1, column == 6, row == 6, column == 1
            assert 1 <= entries.count("?") <= 2
            assert all(entry == "?" for entry, is_there in zip(entries, at_edge, strict=True) if is_there)


@pytest.mark.parametrize(("genre", "size", "black"), [("five-cells", "7", 4), ("four-cells", "5", 1)])
def test_black_cells_take_up_what_pieces_leave(genre, size, black):
    assert {len(puzzle.grid) for puzzle in layouts(genre, size)} == {black}


def test_a_pencil_shows_its_length_once():
    for solution, clues in grids("pencils", "6"):
        assert sum(clue.value.isdigit() for clue in clues) == len(solution.values)


def test_putteria_prints_only_crosses():
    assert {clue.value for _, clues in grids("putteria", "6") for clue in clues} == {"x"}


@pytest.mark.parametrize("size", ["6", "7", "8"])
def test_putteria_has_a_solution_in_each_layout(size):
    assert all(Engine(puzzle).decide().found for puzzle in layouts("putteria", size))
