"""The looks of loops, paths and snakes."""

from collections import Counter
from functools import cache
from itertools import combinations, pairwise, product

import pytest

import gpasp
from generation.looks.samples import LEANINGS, LIBRARY, grids, is_spread, layouts, square
from gpasp.model.geometry import DIRECTIONS, beside, touching
from gpasp.solve.engine import Engine
from gpasp.solve.readings import laid_out, readings
from gpasp.studio.generation.recipe import plan


def slants(pairs):
    return [(a, b) for a, b in pairs if not beside(a, b)]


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


class Course:
    """A finished grid of lines through cells, with the shape that was chosen together with them."""

    def __init__(self, frame, model):
        self.puzzle, solution = laid_out(frame, model), gpasp.Solution.of(frame, model)
        self.clues, self.shaded = list(readings(frame, model)), solution.shaded
        self.signs = {cell: item.value for cell, item in self.puzzle.grid.items()}
        self.regions = [set(item.cells) for item in frame.items_of("regions")]
        self.steps = {pair for link in solution.links for pair in (tuple(link), tuple(link)[::-1])}
        self.lines = Counter(cell for cell, _ in self.steps)

    def cells_with(self, signs):
        return {cell for cell, sign in self.signs.items() if sign in signs}

    def has(self, *cells):
        return self.steps.issuperset(pairwise(cells))

    def ladders(self, rungs):
        """Each two rows of so many cells that lie side by side, in any direction."""
        for (row, column), (down, right), turn in product(self.puzzle.cells(), WAYS, (1, -1)):
            one = [(row + n * down, column + n * right) for n in range(rungs)]
            yield one, [(r + turn * right, c + turn * down) for r, c in one]

    def handovers(self):
        """The steps that are lost, and those that are won, if a bulge goes over to the stretch that it faces."""
        for (a, b, c), (x, y, z) in self.ladders(3):
            if self.has(a, b, y, x) and self.has(c, z):
                yield [(a, b), (x, y), (c, z)], [(a, x), (b, c), (y, z)]

    def is_taut(self, stiff=frozenset()):
        free = set(self.puzzle.cells()) - set(self.signs)
        spare = free - set(self.lines)
        return not any(
            (self.has(a, b, c) and b in free and d in spare and not {a, c} & stiff)
            or (self.has(a, b, c, d) and {b, c} <= free and not {a, d} & stiff)
            or (self.has(a, b) and {c, d} <= spare and not {a, b} & stiff)
            for (a, b), (d, c) in self.ladders(2)
        )


WAYS = [DIRECTIONS[name] for name in "NESW"]


@cache
def courses(genre, size="7"):
    found = []
    for puzzle, options in product(layouts(genre, size)[1::2], LEANINGS):
        engine = Engine(puzzle, parts=["base", "read", "generate"], options=options)
        if (search := engine.decide(conflicts=3000)).found:
            found.append(Course(puzzle, search.model()))
    assert len(found) >= 4
    return found


def neighbours(cell, cells):
    return sum(beside(cell, other) for other in cells)


@pytest.mark.thorough
def test_geradeweg_fills_the_grid_and_has_large_numbers():
    for course in courses("geradeweg"):
        assert len(course.lines) >= 36
        assert sum(clue.value not in "12?" for clue in course.clues) >= 12


@pytest.mark.thorough
def test_mid_loop_fills_the_grid_and_has_long_pieces():
    for course in courses("mid-loop"):
        assert len(course.lines) >= 36
        assert len({row[0] for row, _ in course.ladders(4) if course.has(*row)}) >= 12


@pytest.mark.thorough
def test_tapa_like_loop_fills_the_grid_and_leaves_room_for_clues():
    for course in courses("tapa-like-loop"):
        assert len(course.lines) >= 34
        assert all(square(cell, 2) & set(course.lines) for cell in square((1, 1), 6))
        assert all(square(cell, 3) - set(course.lines) for cell in square((1, 1), 5))


@pytest.mark.thorough
def test_koburin_has_no_dead_end_and_no_clump_and_shades_a_tenth():
    for puzzle in layouts("koburin", "10"):
        grey, white = set(puzzle.grid), set(puzzle.cells()) - set(puzzle.grid)
        assert is_spread(grey, puzzle)
        assert all(neighbours(cell, grey) <= 1 for cell in grey)
        assert all(neighbours(cell, white) >= 2 for cell in white)
    assert all(len(course.shaded) >= 6 for course in courses("koburin", "8"))


@pytest.mark.thorough
@pytest.mark.parametrize(("band", "fewest", "most"), [("easy", 25, 27), ("hard", 19, 21)])
def test_regional_yajilin_has_more_regions_when_easy(band, fewest, most):
    puzzle = gpasp.generate("regional-yajilin", size=8, difficulty=band, seed=1).puzzle
    assert fewest <= len(puzzle.items_of("regions")) <= most


@pytest.mark.thorough
def test_regional_yajilin_crowds_some_regions_and_leaves_the_loop_no_choice():
    for course in courses("regional-yajilin"):
        assert len(course.shaded) >= 7
        assert is_spread(course.shaded, course.puzzle)
        assert all(3 * len(own) >= len(region) for region in course.regions if (own := region & course.shaded))
        assert not any(course.handovers())
        facing = set()
        for (a, b), (d, c) in course.ladders(2):
            if course.has(a, b, c) and d in course.shaded and any({b, d} <= region for region in course.regions):
                assert neighbours(b, course.shaded)
            if course.has(a, b) and course.has(c, d) and not course.has(a, d) and not course.has(b, c):
                facing.add(min(a, b, c, d))
        crossed = [sum(course.has((row, n), (row + 1, n)) for n in range(1, column + 1)) for row, column in facing]
        assert all(lines % 2 for lines in crossed)
    assert all(is_spread(course.shaded, course.puzzle) for course in courses("regional-yajilin", "9"))


@pytest.mark.thorough
def test_maxi_loop_visits_some_regions_at_one_go():
    for course in courses("maxi-loop", "6"):
        inner = [{pair for pair in product(region, repeat=2) if beside(*pair)} for region in course.regions]
        whole = [
            pairs
            for pairs, region in zip(inner, course.regions, strict=True)
            if len(pairs & course.steps) == 2 * len(region) - 2
        ]
        assert len(whole) >= 4
        kept = set().union(*whole)
        assert all(len(kept & {*lost}) > len(kept & {*won}) for lost, won in course.handovers())


@pytest.mark.thorough
def test_moon_or_sun_mixes_its_signs_round_a_taut_loop():
    for course in courses("moon-or-sun"):
        assert len(course.signs) < 24
        assert sum(all(region & course.cells_with(sign) for sign in "ms") for region in course.regions) >= 4
        assert len(course.lines) >= 29
        assert course.is_taut()
    for course in courses("moon-or-sun", "5"):
        assert sum(all(region & course.cells_with(sign) for sign in "ms") for region in course.regions) >= 2


@pytest.mark.thorough
def test_slalom_has_clear_gates_all_over():
    for puzzle in layouts("slalom", "10"):
        signs = {cell: item.value for cell, item in puzzle.grid.items()}
        gates, cells = {cell for cell in signs if signs[cell] in "=i"}, set(puzzle.cells())
        white = {cell for cell in cells if signs.get(cell) != "x"}
        assert set(signs) <= cells
        assert is_spread(gates, puzzle)
        assert all(neighbours(cell, white) >= 2 for cell in white - gates)
        starts = long = 0
        for row, column in gates:
            down, right = (0, 1) if signs[row, column] == "=" else (1, 0)
            assert {(row + right, column + down), (row - right, column - down)} <= white - gates
            if (row - down, column - right) not in gates:
                starts, long = starts + 1, long + ((row + down, column + right) in gates)
        assert (12 <= starts <= 13, long >= 5) == (True, True)


@pytest.mark.thorough
def test_slalom_has_a_taut_loop_and_few_black_cells():
    frame, found = plan(LIBRARY, "slalom", size="7").frame, []
    # Most layouts of gates have no loop.
    for seed in range(30):
        options = [f"--seed={seed}", *LEANINGS[seed % 6][1:]]
        puzzle = laid_out(frame, Engine(frame, parts=["layout"], options=options).decide().model())
        engine = Engine(puzzle, parts=["base", "read", "generate"], options=options)
        if (search := engine.decide(conflicts=3000)).found:
            found.append(Course(puzzle, search.model()))
    assert len(found) >= 2
    for course in found:
        assert len(course.cells_with("x")) < 16
        gates = course.cells_with("=i")
        assert course.is_taut(stiff=gates)
        for (a, gate, b), (x, other, y) in course.ladders(3):
            if course.has(a, gate, b) and {gate, other} <= gates and not {a, b} & set(course.signs):
                stays = set(course.lines) | set(course.signs)
                assert any(far in stays and not course.has(near, far) for near, far in ((a, x), (b, y)))


@pytest.mark.thorough
def test_pipelink_often_crosses_itself():
    assert all(Counter(course.lines.values())[4] >= 6 for course in courses("pipelink"))


@pytest.mark.thorough
def test_ring_ring_has_few_black_cells_and_many_crossings():
    for course in courses("ring-ring"):
        assert 5 <= len(course.signs) <= 9
        assert all(neighbours(cell, course.signs) <= 1 for cell in course.signs)
        assert Counter(course.lines.values())[4] >= 5
        for (a, b, c, d), (w, x, y, z) in course.ladders(4):
            ends = course.has(a, b, x, w), course.has(d, c, y, z)
            assert not (all(ends) and not course.has(b, c) and not course.has(x, y))
        for one, other in (pair for length in range(4, 8) for pair in course.ladders(length)):
            corners = one[0], one[-1], other[0], other[-1]
            if course.has(*one, *other[::-1], one[0]) and all(course.lines[cell] == 2 for cell in corners):
                assert all(4 in (course.lines[a], course.lines[b]) for a, b in pairwise(one[1:-1]))
    assert all(4 <= len(course.signs) <= 7 for course in courses("ring-ring", "6"))
    assert all(7 <= len(course.signs) <= 11 for course in courses("ring-ring", "8"))


@pytest.mark.thorough
def test_hotaru_beam_fills_the_grid_with_beams_that_cannot_stray():
    for course in courses("hotaru-beam", "6"):
        assert 7 <= len(course.signs) <= 10
        assert not any(neighbours(cell, course.signs) for cell in course.signs)
        assert len(course.lines) >= 32
        assert {clue.cell for clue in course.clues} == set(course.signs)
        for (a, b, c), (x, y, z) in course.ladders(3):
            assert not course.has(a, b, c, z, y, x) or {b, c, z, y} & set(course.signs)
        for clue in course.clues:
            first = tuple(map(sum, zip(clue.cell, DIRECTIONS[course.signs[clue.cell].upper()], strict=True)))
            assert list(beam_turns(course, [clue.cell, first])).count(int(clue.value[0])) == 1


def beam_turns(course, beam, has_strayed=False):
    """The turns of the beam, and of each other that leaves it and gets to a firefly through empty cells."""
    if (tip := beam[-1]) in course.signs:
        yield sum(a[0] != c[0] and a[1] != c[1] for a, c in zip(beam, beam[2:], strict=False))
        return
    for cell in (cell for cell in course.puzzle.cells() if beside(tip, cell) and cell != beam[-2]):
        if course.has(tip, cell) and not has_strayed:
            yield from beam_turns(course, [*beam, cell])
        elif cell in course.signs or (cell not in course.lines and cell not in beam):
            yield from beam_turns(course, [*beam, cell], has_strayed=True)


@pytest.mark.thorough
def test_herugolf_that_is_symmetric_has_symmetric_lines():
    puzzle = gpasp.generate("herugolf", size=6, symmetric=True, seed=1, library=LIBRARY).puzzle
    lines = {frozenset(atom[1:]) for atom in gpasp.solve(puzzle).solution.atoms if atom[0] == "link"}
    assert {frozenset((7 - row, 7 - column) for row, column in line) for line in lines} == lines != set()


@pytest.mark.thorough
def test_herugolf_fills_the_grid_and_has_ponds():
    for course in courses("herugolf"):
        balls, water = course.cells_with("?"), course.cells_with("w")
        assert 5 <= len(balls) <= 7
        assert sorted(clue.cell for clue in course.clues) == sorted(balls)
        assert "1" not in {clue.value for clue in course.clues}
        assert len(course.lines) >= 34
        assert 3 <= len(water) <= 7
        assert all(neighbours(cell, water) for cell in water)
        holes = {
            (clue.cell, (clue.cell[0] + down * int(clue.value), clue.cell[1] + right * int(clue.value)))
            for clue, (down, right) in product(course.clues, WAYS)
            if course.has(*((clue.cell[0] + down * n, clue.cell[1] + right * n) for n in range(int(clue.value) + 1)))
        }
        assert sum(course.signs.get(end) == "h" for _, end in holes) <= 2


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
