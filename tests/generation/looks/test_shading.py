"""The looks of genres that shade cells."""

from collections import Counter
from dataclasses import replace
from itertools import combinations, pairwise, product

import pytest

import gpasp
from generation.looks.samples import LEANINGS, LIBRARY, grids, layouts, numbers, square
from gpasp.model.geometry import beside, heading, touching
from gpasp.solve.engine import Engine
from gpasp.solve.readings import laid_out, readings
from gpasp.studio.generation.recipe import plan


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
def test_mochikoro_that_is_symmetric_has_many_numbers_opposite_each_other():
    for _, clues in grids("mochikoro", "7", symmetric=True):
        cells = {clue.cell for clue in clues}
        assert len(cells) >= 7
        assert cells == {(8 - row, 8 - column) for row, column in cells}


@pytest.mark.thorough
def test_pencils_that_is_symmetric_has_many_clues_opposite_each_other():
    for _, clues in grids("pencils", "7", symmetric=True):
        cells = {clue.cell for clue in clues}
        assert len(cells & {(8 - row, 8 - column) for row, column in cells}) >= 14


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


def shadings(genre, size, difficulty=None):
    """Finished grids as their regions, shaded cells and clues. The regions may have been chosen with the shading."""
    found, aim = [], f"_aimed({difficulty or 'any'})."
    for puzzle, options in zip(layouts(genre, size), LEANINGS, strict=True):
        engine = Engine(puzzle, parts=["base", "read", "generate"], options=options, more_facts=aim)
        if (search := engine.decide(conflicts=5000)).found:
            model = search.model()
            clues = list(readings(puzzle, model))
            found.append((regions_of(laid_out(puzzle, model)), gpasp.Solution.of(puzzle, model).shaded, clues))
    assert len(found) >= 2
    return found


def regions_of(puzzle):
    return [set(item.cells) for item in puzzle.items if item.key == "regions"]


def line_counts(shaded, side):
    return [sum(cell[axis] == index for cell in shaded) for axis in (0, 1) for index in range(1, side + 1)]


def has_no_gap(shaded, side):
    return all(square(cell, 3) & shaded for cell in square((1, 1), side - 2))


@pytest.mark.thorough
def test_ayeheya_has_rectangular_rooms_that_allow_a_solution():
    for puzzle in layouts("ayeheya", "7"):
        rooms = regions_of(puzzle)
        assert sorted(cell for room in rooms for cell in room) == sorted(puzzle.cells())
        assert all(room == set(product(*zip(*room, strict=True))) for room in rooms)
        assert len(rooms) >= 8
        assert sum(len(room) == 1 for room in rooms) <= 2
        assert Engine(puzzle).decide().found


@pytest.mark.thorough
@pytest.mark.parametrize("genre", ["nurimaze", "paint-area"])
def test_tiles_are_small_and_many_have_several_cells(genre):
    for regions, _, _ in shadings(genre, "6"):
        assert 14 <= len(regions) <= 24
        assert all(len(region) <= 3 for region in regions)
        assert all(any(all(own == cell or beside(own, cell) for cell in tile) for own in tile) for tile in regions)


@pytest.mark.thorough
def test_nurimaze_leads_across_the_grid():
    for puzzle in layouts("nurimaze", "9"):
        ends = {item.value: item.cell for item in puzzle.items if item.key == "grid"}
        assert ends["g"][0] - ends["s"][0] >= 4


@pytest.mark.thorough
def test_shimaguni_has_no_island_whose_tip_can_move():
    for regions, shaded, _ in shadings("shimaguni", "6"):
        for region in regions:
            island = region & shaded
            free = {cell for cell in region - island if not any(beside(cell, other) for other in shaded - region)}
            for tip in (cell for cell in island if sum(beside(cell, other) for other in island) <= 1):
                assert not any(beside(cell, other) for cell in free for other in island - {tip})
            assert len(island) > 1 or not free


@pytest.mark.thorough
def test_stostone_is_laid_out_only_with_a_lower_half():
    for size, is_laid in (("6x5", True), ("5x6", False)):
        frame = replace(plan(LIBRARY, "stostone", size="6").frame, rows=int(size[0]), columns=int(size[2]))
        assert bool(Engine(frame, parts=["layout"]).decide().found) == is_laid


@pytest.mark.thorough
def test_norinori_has_some_small_regions_and_no_domino_that_can_move():
    for regions, shaded, _ in shadings("norinori", "6"):
        sizes = Counter(map(len, regions))
        assert sizes[2] in (1, 2)
        assert sizes[2] + sizes[3] >= 3
        for cell, pivot in (pair for pair in product(shaded, repeat=2) if beside(*pair)):
            [region] = (region for region in regions if cell in region)
            for target in (other for other in region - shaded if beside(other, pivot)):
                assert any(beside(target, other) for other in shaded - {cell, pivot})


@pytest.mark.thorough
@pytest.mark.parametrize(("genre", "share"), [("aqre", 0.4), ("chocona", 0.25)])
def test_many_numbered_regions_are_full_or_empty(genre, share):
    for regions, shaded, _ in shadings(genre, "6"):
        assert sum(region <= shaded or not region & shaded for region in regions) >= share * len(regions)


@pytest.mark.thorough
def test_chocona_has_short_bars_all_over_the_grid():
    for _, shaded, _ in shadings("chocona", "7"):
        assert len(shaded) >= 22
        assert sum(not any(beside(cell, other) for other in shaded) for cell in shaded) <= 3
        assert not any({(row, column + far) for far in range(5)} <= shaded for row, column in shaded)
        assert not any({(row + far, column) for far in range(5)} <= shaded for row, column in shaded)
        assert all(len(square(cell, 4) & shaded) <= 12 for cell in square((1, 1), 4))
        assert has_no_gap(shaded, 7)


@pytest.mark.thorough
@pytest.mark.parametrize("difficulty", [None, "hard"])
@pytest.mark.parametrize("genre", ["aquarium", "kakurasu", "thermometer-fill"])
def test_counted_lines_are_about_half_shaded(genre, difficulty):
    for _, shaded, _ in shadings(genre, "7", difficulty):
        counts = Counter(line_counts(shaded, 7))
        assert 19 <= len(shaded) <= 29
        assert not counts[0] + counts[7]
        assert not difficulty or counts[1] + counts[6] <= (4 if genre == "thermometer-fill" else 2)


@pytest.mark.thorough
def test_thermometer_fill_is_covered_by_tubes_that_seldom_bend():
    for puzzle in layouts("thermometer-fill", "7"):
        tubes = [item.cells for item in puzzle.items]
        assert sorted(cell for tube in tubes for cell in tube) == sorted(puzzle.cells())
        assert max(map(len, tubes)) <= 7
        assert sum(len(tube) == 2 for tube in tubes) <= 2
        bends = [[heading(*a) != heading(*b) for a, b in pairwise(pairwise(tube))] for tube in tubes]
        assert sum(map(sum, bends)) <= 8
        assert not any(a and b for own in bends for a, b in pairwise(own))


@pytest.mark.thorough
def test_thermometer_fill_is_symmetric_round_an_empty_middle():
    puzzle = gpasp.generate("thermometer-fill", size=7, symmetric=True, seed=1, library=LIBRARY).puzzle
    tubes = {tuple(item.cells) for item in puzzle.items_of("path")}
    assert {cell for tube in tubes for cell in tube} == set(puzzle.cells()) - {(4, 4)}
    assert {tuple((8 - row, 8 - column) for row, column in tube) for tube in tubes} == tubes


@pytest.mark.thorough
def test_yajisan_kazusan_is_well_shaded_and_its_shaded_numbers_are_false():
    for _, shaded, clues in shadings("yajisan-kazusan", "7"):
        assert len(shaded) >= 9
        assert has_no_gap(shaded, 7)
        assert len({clue.cell for clue in clues}) == len(clues) == 49
        for clue in clues:
            seen = sum(
                heading(clue.cell, cell) == clue.value[-1] for cell in shaded - {clue.cell} if in_line(clue.cell, cell)
            )
            assert (seen == int(clue.value[:-1])) != (clue.cell in shaded)


def in_line(cell, other):
    return cell[0] == other[0] or cell[1] == other[1]


@pytest.mark.thorough
def test_cross_the_streams_branches_everywhere_and_veils_some_runs():
    for _, shaded, clues in shadings("cross-the-streams", "6"):
        lists = [clue.value.split("/") for clue in clues]
        signs = Counter(entry for entries in lists for entry in entries)
        assert len(shaded) >= 19
        assert has_no_gap(shaded, 6)
        assert not {0, 6} & {*line_counts(shaded, 6)}
        assert all(entries.count("*") <= (len(entries) > 1) for entries in lists)
        assert 4 <= signs["*"] <= 6 <= signs["?"] <= 8
