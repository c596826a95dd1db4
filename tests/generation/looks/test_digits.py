"""The looks of sudokus and other genres of digits."""

from collections import Counter
from itertools import combinations, groupby, pairwise, product

import pytest

from generation.looks.samples import LIBRARY, allows, grids, is_spread, layouts, square
from gpasp.model.geometry import beside, touching
from gpasp.studio.generation.recipe import plan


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


@pytest.mark.thorough
def test_arithmetic_square_mixes_its_signs_and_has_small_whole_results():
    for puzzle in layouts("arithmetic-square"):
        signs = Counter(item.key for item in puzzle.items)
        assert len(signs) == 4 and max(signs.values()) <= 4 and signs["divide"] <= 2
    for _, clues in grids("arithmetic-square"):
        assert sum(clue.key != "grid" for clue in clues) == 6
    large = "large :- reads(sight(_, _), Total), |Total| > 99. :- not large."
    assert not any(allows(puzzle, large) for puzzle in layouts("arithmetic-square"))


@pytest.mark.thorough
def test_mathrax_has_a_circle_for_every_four_cells():
    for _, clues in grids("mathrax", "6"):
        assert len({clue.cells for clue in clues if clue.key == "mathrax"}) >= 9


@pytest.mark.thorough
def test_str8ts_black_cells_are_symmetric_and_leave_long_runs():
    for size in range(5, 10):
        for puzzle in layouts("str8ts", str(size)):
            black, sides = puzzle.grid.keys(), range(1, size + 1)
            rows = [[(row, column) in black for column in sides] for row in sides]
            runs = [
                len([*run])
                for line in (*rows, *zip(*rows, strict=True))
                for is_black, run in groupby(line)
                if not is_black
            ]
            assert black == {(size + 1 - row, size + 1 - column) for row, column in black}
            assert not any(square(cell, 2) <= black for cell in black)
            assert not any({*puzzle.board.neighbours(cell)} <= black for cell in puzzle.cells())
            assert runs.count(1) < 5 + size * size // 20


@pytest.mark.thorough
def test_str8ts_black_digits_are_new_to_their_lines():
    for solution, clues in grids("str8ts", "6"):
        digits = {**solution.values, **{clue.cell: clue.value[1:] for clue in clues if clue.value.startswith("x")}}
        assert all(max(Counter((cell[axis], digit) for cell, digit in digits.items()).values()) == 1 for axis in (0, 1))


def test_arrows_among_the_numbers_stand_apart():
    for puzzle in layouts("arrows", "10"):
        inner = [item.cell for item in puzzle.items if item.value == "o" and not {1, 10} & set(item.cell)]
        assert inner
        assert not any(touching(a, b) for a, b in combinations(inner, 2))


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
