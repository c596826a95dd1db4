"""The `layout` and `generate` parts allow only puzzles that look set by a person, however the solver leans."""

import re
from collections import Counter
from dataclasses import replace
from functools import cache
from graphlib import TopologicalSorter
from itertools import combinations, groupby, pairwise, product
from random import Random

import pytest

import gpasp
from gpasp.model.geometry import DIRECTIONS, beside, heading, step, touching
from gpasp.solve.engine import Engine
from gpasp.solve.readings import laid_out, readings
from gpasp.studio.generation.recipe import plan
from gpasp.studio.generation.symmetry import Symmetry
from gpasp.studio.generation.words import spare_words

LIBRARY = gpasp.Library()
LEANINGS = [
    [f"--seed={seed}", f"--sign-def={sign}", "--rand-freq=0.3"] for seed in (1, 2) for sign in ("neg", "pos", "rnd")
]


@cache
def layouts(genre, size=None):
    return layouts_of(plan(LIBRARY, genre, size=size).frame)


def layouts_of(frame):
    if not frame.genre.has_part("layout"):
        return [frame] * len(LEANINGS)
    models = (Engine(frame, parts=["layout"], options=options).decide().model() for options in LEANINGS)
    return [laid_out(frame, model) for model in models]


def has_layout(frame, demand):
    return Engine(frame, parts=["layout"], more_facts=demand).decide(conflicts=3000).found


def grids(genre, size=None, symmetric=False):
    """Finished grids, each with the clues that it reads."""
    found = []
    for puzzle, options in product(layouts(genre, size)[2::3], LEANINGS):
        parts, demands = ["base", "read", "generate"], Symmetry(puzzle, symmetric).demands
        engine = Engine(replace(puzzle, all_given=()), parts=parts, options=options, more_facts=demands)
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


def allows(puzzle, demands):
    return Engine(puzzle, parts=["base", "read", "generate"], more_facts=demands).decide(conflicts=3000).found


@cache
def worded(genre, size, words=None):
    """Grids with their shape and words, the cells' letters, and the cells and direction of each word."""
    frame, found = plan(LIBRARY, genre, size=size, values={"words": words} if words else {}).frame, []
    for seed, options in enumerate(LEANINGS):
        spare = spare_words(frame, Random(seed), None)
        engine = Engine(
            frame, parts=["base", "read", "generate"], options=options, more_facts=spare + "#show word_laid/3."
        )
        if (search := engine.decide(conflicts=20_000)).found:
            model = search.model()
            laid = [
                ([(row + index * down, column + index * right) for index in range(len(word))], (down, right))
                for _, word, (row, column), (down, right) in (atom for atom in model if atom[0] == "word_laid")
            ]
            found.append((laid_out(frame, model), gpasp.Solution.of(frame, model).values, laid))
    assert len(found) >= 4
    return found


@pytest.mark.thorough
@pytest.mark.parametrize("genre", ["scrabble", "criss-cross"])
def test_chosen_words_cross_all_over_the_grid(genre):
    for size in 5, 8:
        for puzzle, letters, laid in worded(genre, str(size)):
            assert all({1, size} <= {*line} for line in zip(*letters, strict=True))
            assert len(letters) >= size * size * 9 // 20
            assert not any(square(cell, 2) <= letters.keys() for cell in letters)
            assert len(puzzle.board.pieces(letters)) == 1
            crossings = sum(len(cells) for cells, _ in laid) - len(letters)
            assert size < 8 or crossings > len(laid)


@pytest.mark.thorough
def test_word_search_words_fill_the_blank_middle_from_all_directions():
    for puzzle, letters, laid in worded("word-search", "8"):
        blanks = {*puzzle.cells()} - puzzle.grid.keys()
        taken = Counter(cell for cells, _ in laid for cell in cells)
        assert blanks == square((4, 4), puzzle.rows - 6)
        assert all(taken[cell] in (1, 2) for cell in blanks)
        assert len({way for _, way in laid}) == 8
        for cell in puzzle.grid.keys() - taken.keys():
            assert not any(touching(cell, other) and letters[cell] == letters[other] for other in puzzle.grid)


@pytest.mark.thorough
def test_word_search_has_a_word_for_every_eight_cells():
    frame = plan(LIBRARY, "word-search", size="7").frame
    spare = spare_words(frame, Random(1), None)
    assert allows(frame, spare + ":- 7 { word(Word, 1) }.")
    assert not allows(frame, spare + ":- 6 { word(Word, 1) }.")


@pytest.mark.parametrize(("genre", "lengths"), [("criss-cross", {4, 5}), ("word-search", {4, 5})])
def test_words_above_the_easy_band_are_alike_in_length(genre, lengths):
    frame = plan(LIBRARY, genre).frame
    easy, hard = (
        {*map(len, re.findall(r'spare_word\("(\w+)', spare_words(frame, Random(1), band)))} for band in ("easy", "hard")
    )
    assert easy > hard == lengths


@pytest.mark.thorough
def test_word_search_lays_the_users_words_over_the_blanks():
    for _, letters, _ in worded("word-search", "8", "red,green,orange,purple"):
        assert square((4, 4), 2) <= letters.keys()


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


def some(condition):
    return f"found :- {condition}. :- not found."


def bare(rows, columns):
    return f":- shaded((Row, Column)), Row = {rows}, Column = {columns}."


# What chance seldom gives, so that it has to be asked for. Each is a genre, its options, and a demand.
UNSET_LAYOUTS = [
    ("ayeheya", {"values": {"holes": "r3c3"}}, some("region((3,3), _)")),
    ("chocona", {}, ":- region((1,1), _)."),
    ("chocona", {}, some("region(Seed, Seed), 7 { region(Cell, Seed) }")),
    ("chocona", {}, some("19 { region(Seed, Seed) }")),
    ("chocona", {}, "patch_quota(regions, 2, 0, 0). " + some("region(Seed, Seed), 2 { region(Cell, Seed) } 2")),
    ("palindrome-sudoku", {"size": "6"},
     "_wholly(turned). :- on_path(path(Key, 1), 1, (Row, Column)), on_path(path(Key, 2), 1, (7-Row, 7-Column))."),
    ("thermometer-fill", {}, ":- on_path(_, _, (1,1))."),
]  # fmt: skip
UNSET_GRIDS = [
    ("chocona", {}, bare("3..5", "3..5")),
    ("chocona", {}, ":- 2 #count { Own : region(_, Own), not is_mixed(Own) }."),
    ("cross-the-streams", {}, bare("3..5", "3..5")),
    ("four-winds", {"difficulty": "medium"}, some("5 { uncontested(Cell) }")),
    ("kakurasu", {}, some("32 { shaded(Cell) }")),
    ("kakurasu", {}, some("shaded((1, Column)) : Column = 1..7")),
    ("kakurasu", {}, bare(1, "1..7")),
    ("kakurasu", {"difficulty": "hard"}, ":- Row = 1..3, 2 { shaded((Row, Column)) }."),
    ("lighthouses", {}, some("2 { reads(Id, 0) }")),
    ("masyu", {"symmetric": True},
     ":- 9 #count { Cell : reads(cell(Cell), _), _turned(Cell, Twin), reads(cell(Twin), _) }."),
    ("norinori", {}, some("region(Seed, Seed), 9 { region(Cell, Seed) }")),
    ("norinori", {}, some("region(Cell, Seed), not region(Other, Seed) : adjacent(Cell, Other)")),
    ("norinori", {}, some("is_free_across(Cell, Other), is_free_across(Other, Cell)")),
    ("norinori", {"size": "5"},
     some("beside(Cell, Other), akin(Cell, Other), is_loose(Cell), "
          "not is_hemmed(Cell), not is_hemmed(Other), not shaded(Cell), not shaded(Other)")),
    ("pencils", {}, some("4 { pencil(Tip, Way, 1) }")),
    ("pencils", {}, ":- pencil(_, _, Length), Length > 3."),
    ("pencils", {}, some("runs_to(A, B), runs_to(B, C), runs_to(C, End), adjacent(A, End), not runs_to(End, _)")),
    ("slalom", {"size": "10", "difficulty": "hard"}, some("26 { black(Cell) }")),
    ("slitherlink-diagonal", {"size": "6"}, ":- 6 { reads(Id, (0; 3)) }."),
    ("slitherlink-diagonal", {"size": "6"}, ":- reads(_, 0)."),
    ("tapa", {}, ":- 25 { shaded(Cell) }."),
    ("tapa", {}, bare("4..5", "4..5")),
    ("tapa", {}, some("not shaded((4,4)), shaded(Cell) : touching((4,4), Cell)")),
    ("tapa", {}, some("3 #count { Cell : cell(Cell), not shaded(Cell), nearly_ringed(Cell) }")),
    ("tapa", {"symmetric": True}, ":- 9 { not shaded(Cell) : _turned(Cell, Twin), not shaded(Twin) }."),
    ("koburin", {"size": "5", "board": "hex"},
     some("loop_tip(Tip), link(Cell, Other), adjacent(Tip, Cell), adjacent(Tip, Other)")),
    ("yajisan-kazusan", {}, ":- 8 { shaded(Cell) }."),
]  # fmt: skip


def numbered(rows):
    return [pytest.param(*row, id=f"{row[0]}-{number}") for number, row in enumerate(rows)]


@pytest.mark.thorough
@pytest.mark.parametrize(("genre", "options", "demand"), numbered(UNSET_LAYOUTS))
def test_no_layout_looks_unset_even_on_demand(genre, options, demand):
    frame = plan(LIBRARY, genre, **{"size": "7", **options}).frame
    assert Engine(frame, parts=["layout"]).decide().found
    assert not has_layout(frame, demand)


@pytest.mark.thorough
@pytest.mark.parametrize(("genre", "options", "demand"), numbered(UNSET_GRIDS))
def test_no_grid_looks_unset_even_on_demand(genre, options, demand):
    recipe = plan(LIBRARY, genre, **{"size": "7", **options})
    frame, aim = recipe.frame, f"_aimed({recipe.difficulty or 'any'}). "
    demands = aim + Symmetry(frame, bool(recipe.symmetric)).demands + demand
    assert not any(allows(puzzle, demands) for puzzle in layouts_of(frame)[:3])
