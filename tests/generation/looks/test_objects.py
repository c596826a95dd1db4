"""The looks of genres that place arrows, ships or pieces."""

from collections import Counter
from graphlib import TopologicalSorter
from itertools import combinations, product

import pytest

from generation.looks.samples import grids, layouts, numbers
from gpasp.model.geometry import DIRECTIONS, beside, heading, step, touching
from gpasp.solve.engine import Engine


@pytest.mark.sampled(1)
@pytest.mark.parametrize("genre", ["four-winds", "eight-winds"])
def test_wind_numbers_stand_apart_and_can_all_have_arrows(genre):
    for puzzle in (puzzle for size in "5678" for puzzle in layouts(genre, size)):
        sources, area = list(puzzle.grid), len(puzzle.cells())
        assert area // 6 <= len(sources) <= area // 4
        assert not any(beside(a, b) for a, b in combinations(sources, 2))
        engine = Engine(puzzle)
        owners = engine.solution_literals()
        for source in sources:
            engine.forbid(-literal for atom, literal in owners.items() if atom[2] == source)
        assert engine.decide().found


@pytest.mark.sampled(1)
@pytest.mark.parametrize("genre", ["four-winds", "eight-winds"])
def test_winds_have_long_arrows_and_no_zero(genre):
    for solution, clues in grids(genre):
        lengths = Counter((source, heading(source, cell)) for cell, source in solution.owners.items())
        assert sum(length >= 3 for length in lengths.values()) >= 4
        assert "0" not in {clue.value for clue in clues}


@pytest.mark.thorough
def test_eight_winds_blow_diagonally_and_pass_no_tips_round():
    for solution, _ in grids("eight-winds"):
        owners = solution.owners
        assert sum(len(heading(source, cell)) == 2 for cell, source in owners.items()) >= 12
        takers = TopologicalSorter()
        for source, direction in product(solution.puzzle.grid, DIRECTIONS):
            cell = step(source, direction)
            while owners.get(cell) == source:
                cell = step(cell, direction)
            if (owner := owners.get(cell)) and owners.get(step(cell, heading(owner, cell))) != owner:
                takers.add(source, owner)
        takers.prepare()  # Raises on a ring.


@pytest.mark.thorough
def test_lighthouses_stand_apart_and_leave_no_cell_to_chance():
    for solution, clues in grids("lighthouses", "6"):
        lights, ships = numbers(clues), solution.shaded
        lit = {
            cell
            for cell, light in product(solution.puzzle.cells(), lights)
            if cell[0] == light[0] or cell[1] == light[1]
        }
        assert 3 <= len(lights) <= 4
        assert not any(beside(a, b) for a, b in combinations(lights, 2))
        assert len(ships) >= 3
        assert ships <= lit
        assert all(
            any(touching(cell, other) for other in {*lights, *ships}) for cell in set(solution.puzzle.cells()) - lit
        )
        assert [*lights.values()].count(0) <= 1


@pytest.mark.thorough
@pytest.mark.parametrize(("size", "pieces"), [("10", "tetrominoes"), ("11", "double tetrominoes")])
def test_place_by_product_has_as_many_pieces_as_fit(size, pieces):
    assert {puzzle.settings["pieces"] for puzzle in layouts("place-by-product", size)} == {pieces}
