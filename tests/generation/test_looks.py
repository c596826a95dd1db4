"""The `layout` and `generate` parts allow only puzzles that look set by a person, however the solver leans."""

from collections import Counter
from dataclasses import replace
from functools import cache
from graphlib import TopologicalSorter
from itertools import combinations, pairwise, product

import pytest

import gpasp
from gpasp.model.geometry import DIRECTIONS, beside, heading, step, touching
from gpasp.solve.engine import Engine
from gpasp.solve.readings import laid_out, readings
from gpasp.studio.generation.recipe import plan

LIBRARY = gpasp.Library()
LEANINGS = [
    [f"--seed={seed}", f"--sign-def={sign}", "--rand-freq=0.3"] for seed in (1, 2) for sign in ("neg", "pos", "rnd")
]


@cache
def layouts(genre, size=None):
    frame = plan(LIBRARY, genre, size=size).frame
    if not frame.genre.has_part("layout"):
        return [frame] * len(LEANINGS)
    models = (Engine(frame, parts=["layout"], options=options).decide().model() for options in LEANINGS)
    return [laid_out(frame, model) for model in models]


def grids(genre, size=None):
    """Finished grids, each with the clues that it reads."""
    found = []
    for puzzle, options in product(layouts(genre, size)[2::3], LEANINGS):
        engine = Engine(replace(puzzle, all_given=()), parts=["base", "read", "generate"], options=options)
        if (search := engine.decide(conflicts=3000)).found:
            found.append((gpasp.Solution.of(puzzle, search.model()), list(readings(puzzle, search.model()))))
    assert len(found) >= 4
    return found


def slants(pairs):
    return [(a, b) for a, b in pairs if not beside(a, b)]


def square(cell, side):
    return {(cell[0] + down, cell[1] + right) for down in range(side) for right in range(side)}


def is_spread(cells, puzzle):
    return all(square(cell, 4) & cells for cell in square((1, 1), puzzle.rows - 3))


@pytest.mark.thorough
@pytest.mark.parametrize("genre", ["palindrome-sudoku", "between-sudoku"])
def test_lines_neither_meet_nor_double_back(genre):
    for puzzle in layouts(genre):
        paths = [item.cells for item in puzzle.items]
        steps = [pair for path in paths for pair in pairwise(path)]
        assert is_spread({cell for path in paths for cell in path}, puzzle)
        assert all(touching(*pair) for pair in steps)
        assert max(Counter(cell for path in paths for cell in path).values()) == 1
        assert not any(beside(a, b) for path in paths for a, b in zip(path, path[2:], strict=False))
        assert max(Counter((a[0] + b[0], a[1] + b[1]) for a, b in steps).values()) == 1


@pytest.mark.thorough
def test_palindrome_sudoku_mirrors_cells_that_may_be_equal():
    for puzzle in layouts("palindrome-sudoku"):
        boxes = puzzle.box_of
        for a, b in (pair for item in puzzle.items for pair in zip(item.cells, item.cells[::-1], strict=True)):
            assert a == b or (a[0] != b[0] and a[1] != b[1] and boxes[a] != boxes[b])


@pytest.mark.parametrize("size", ["6", "9"])
def test_irregular_sudoku_regions_are_connected_and_plump(size):
    boxes = plan(LIBRARY, "sudoku", size=size).frame.box_of
    for puzzle in layouts("irregular-sudoku", size):
        for region in (set(item.cells) for item in puzzle.items):
            reached = {min(region)}
            for _ in region:
                reached |= {cell for cell in region if any(beside(cell, other) for other in reached)}
            assert reached == region
            assert len(region) == int(size)
            assert any(square(cell, 2) <= region for cell in region)
            assert len({boxes[cell] for cell in region}) > 1


def test_arrows_among_the_numbers_stand_apart():
    for puzzle in layouts("arrows", "10"):
        inner = [item.cell for item in puzzle.items if item.value == "o" and not {1, 10} & set(item.cell)]
        assert inner
        assert not any(touching(a, b) for a, b in combinations(inner, 2))


def test_yajilin_has_no_dead_end_and_no_clump():
    for puzzle in layouts("yajilin"):
        grey = set(puzzle.grid)
        white = set(puzzle.cells()) - grey
        assert is_spread(grey, puzzle)
        assert all(sum(beside(cell, other) for other in grey) <= 1 for cell in grey)
        assert all(sum(beside(cell, other) for other in white) >= 2 for cell in white)


def test_yajilin_shades_a_tenth():
    assert all(len(solution.shaded) >= 6 for solution, _ in grids("yajilin"))


def test_masyu_fills_the_grid_and_has_black_circles():
    for solution, clues in grids("masyu"):
        missed = set(solution.puzzle.cells()) - {cell for link in solution.links for cell in link}
        assert not any(beside(a, b) for a, b in combinations(missed, 2))
        assert sum(clue.value == "b" for clue in clues) >= 4


@pytest.mark.parametrize("genre", ["slitherlink", "slitherlink-diagonal"])
def test_fences_fill_the_grid(genre):
    for solution, _ in grids(genre, "6"):
        missed = square((0, 0), 7) - {corner for link in solution.links for corner in link}
        assert not any(beside(a, b) for a, b in combinations(missed, 2))


def test_slitherlink_diagonal_cuts_many_cells():
    assert all(9 <= len(slants(solution.links)) <= 18 for solution, _ in grids("slitherlink-diagonal"))


def test_snake_ends_stand_apart():
    assert not any(touching(*puzzle.grid) for size in "5678" for puzzle in layouts("snake", size))


@pytest.mark.sampled(1)
@pytest.mark.parametrize("size", ["6", "8"])
@pytest.mark.parametrize("genre", ["snake", "snake-diagonal"])
def test_snakes_fill_the_grid(genre, size):
    side = int(size)
    for solution, _ in grids(genre, size):
        assert len(solution.shaded) >= 2 * side * side // 5
        assert [len(set(numbers)) for numbers in zip(*solution.shaded, strict=True)] == [side, side]
        assert all(square(cell, 3) & solution.shaded for cell in square((1, 1), side - 2))


@pytest.mark.thorough
def test_snake_diagonal_takes_some_diagonal_steps():
    assert all(3 <= len(slants(solution.links)) <= 8 for solution, _ in grids("snake-diagonal"))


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
def test_box_sequences_sudoku_has_a_chain_in_every_box():
    for solution, clues in grids("box-sequences-sudoku"):
        boxes = solution.puzzle.box_of
        assert {boxes[clue.cell] for clue in clues if clue.key == "sequences"} == set(boxes.values())


@pytest.mark.thorough
def test_delimited_kropki_sudoku_has_a_dot_on_half_of_the_steps():
    for solution, clues in grids("delimited-kropki-sudoku", "6"):
        assert sum(clue.key.endswith("_dots") for clue in clues) >= len(solution.puzzle.items) // 2


@pytest.mark.parametrize("size", ["4", "9"])
def test_no_killer_cage_has_one_cell(size):
    assert min(len(cage.cells) for puzzle in layouts("killer", size) for cage in puzzle.items) == 2


@pytest.mark.thorough
def test_most_islands_have_three_cells_or_more():
    for _, clues in grids("nurikabe"):
        assert 2 * sum(int(clue.value) < 3 for clue in clues) < len(clues)


@pytest.mark.thorough
def test_few_tapa_clues_are_sevens():
    assert all(sum(clue.value == "7" for clue in clues) <= 3 for _, clues in grids("tapa", "8"))


def blocks(solution, shaded=True):
    puzzle = solution.puzzle
    return puzzle.board.pieces([cell for cell in puzzle.cells() if (cell in solution.shaded) == shaded])


def squares(side, rows):
    return [square(cell, side) for cell in square((1, 1), rows - side + 1)]


def all_are_near_shading(solution, near):
    shaded = solution.shaded
    return all(any(near(cell, other) for other in shaded) for cell in set(solution.puzzle.cells()) - shaded)


def numbers(clues):
    return {clue.cell: int(clue.value) for clue in clues if clue.value.isdecimal()}


@pytest.mark.thorough
def test_nurimisaki_has_enough_circles_and_few_twos():
    for _, clues in grids("nurimisaki", "7"):
        seen = [*numbers(clues).values()]
        assert 5 <= len(seen) <= 9
        assert 2 * seen.count(2) <= len(seen)


@pytest.mark.thorough
def test_creek_winds_between_banks_everywhere():
    for solution, _ in grids("creek", "7"):
        assert 19 <= len(solution.shaded) <= 24
        assert all(2 <= len(window & solution.shaded) <= 7 for window in squares(3, 7))


@pytest.mark.thorough
def test_slant_has_no_patch_of_plain_hatching():
    for solution, _ in grids("slant", "14"):
        values = solution.values
        assert all(len({values[cell] for cell in window}) == 2 for window in squares(3, 14))


@pytest.mark.thorough
def test_canal_view_covers_over_half_and_passes_every_cell():
    for solution, _ in grids("canal-view", "7"):
        assert len(solution.shaded) >= 26
        assert all_are_near_shading(solution, beside)


@pytest.mark.thorough
def test_kurotto_has_small_blocks_everywhere_and_few_zeros():
    for solution, clues in grids("kurotto", "6"):
        assert len(solution.shaded) >= 12
        assert max(map(len, blocks(solution))) <= 5
        assert all_are_near_shading(solution, touching)
        assert numbers(clues).keys() == set(solution.puzzle.cells()) - solution.shaded
        assert [*numbers(clues).values()].count(0) <= 2


@pytest.mark.thorough
def test_tasquare_has_squares_everywhere_and_few_are_tiny_or_huge():
    for solution, _ in grids("tasquare", "9"):
        sizes = [*map(len, blocks(solution))]
        assert sum(sizes) >= 27
        assert sizes.count(1) <= 11
        assert max(sizes) <= 16
        assert all_are_near_shading(solution, touching)


@pytest.mark.thorough
def test_mochikoro_has_islands_of_middling_size():
    for solution, _ in grids("mochikoro", "9"):
        sizes = [*map(len, blocks(solution, shaded=False))]
        assert max(sizes) <= 9
        assert sizes.count(1) <= 6
        assert sum(size for size in sizes if size >= 4) >= 16


@pytest.mark.thorough
def test_choco_banana_has_blocks_of_middling_size():
    for solution, _ in grids("choco-banana", "6"):
        sizes = [*map(len, blocks(solution))]
        assert max(*sizes, *map(len, blocks(solution, shaded=False))) <= 8
        assert sizes.count(1) <= 3
        assert sum(size for size in sizes if size >= 3) >= 9


@pytest.mark.thorough
def test_shugaku_has_pillars_apart_that_tell_every_pillow():
    for solution, clues in grids("shugaku", "7"):
        pillars = numbers(clues)
        assert 8 <= len(pillars) <= 12
        assert not any(beside(a, b) for a, b in combinations(pillars, 2))
        assert all(any(beside(*two) for two in product((a, b), pillars)) for a, b in solution.links if a[0] == b[0])
        assert sum(count >= 3 for count in pillars.values()) >= 2
        assert [*pillars.values()].count(0) <= 2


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


def test_cages_and_lines_are_laid_out_together():
    for puzzle in layouts("killer+renban", "6x6"):
        assert sorted(cell for cage in puzzle.items_of("area") for cell in cage.cells) == sorted(puzzle.cells())
        assert puzzle.items_of("path")


@pytest.mark.sampled(1)
@pytest.mark.parametrize(
    ("genre", "key", "least"), [("odd-even-count", "parity_circles", 6), ("quad-sums", "quad_sums", 4)]
)
def test_rare_marks_are_frequent(genre, key, least):
    assert all(sum(clue.key == key for clue in clues) >= least for _, clues in grids(genre, "6"))


@pytest.mark.thorough
def test_shaken_clones_lie_apart_and_are_alike_in_size():
    for puzzle in layouts("shaken-clones"):
        areas = [cells for item in puzzle.items for cells in item.strings]
        assert all(len(puzzle.board.pieces(cells)) == 1 for cells in areas)
        assert not any(a == b or beside(a, b) for two in combinations(areas, 2) for a, b in product(*two))
        for one, other in (item.strings for item in puzzle.items):
            assert len(one) == len(other) in (3, 4)
            assert all(
                a[0] != b[0] and a[1] != b[1] and puzzle.box_of[a] != puzzle.box_of[b] for a, b in product(one, other)
            )


@pytest.mark.thorough
def test_cages_with_no_sum_lie_apart_and_have_signs():
    for solution, clues in grids("greater-than-killer", "6"):
        summed = {clue.cells for clue in clues if clue.key == "compared_cages"}
        blank = [cage.cells for cage in solution.puzzle.items if cage.cells not in summed]
        signs = [{*clue.cells} for clue in clues if clue.key in ("greater_cages", "equal_cages")]
        assert blank
        assert not any(beside(a, b) for two in combinations(blank, 2) for a, b in product(*two))
        assert all(sum(bool(sign & {*cage}) for sign in signs) in (2, 3) for cage in blank)
