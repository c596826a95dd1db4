"""Each word of the library, in a carried rule with no #include, keeps just the grids that its meaning keeps."""

from functools import cache
from itertools import groupby, pairwise
from math import prod
from textwrap import indent

import pytest

import gpasp
from gpasp.rules.words import listed

SUDOKU = "genre: sudoku\nsize: 4\n"
SHADING = "genre: minesweeper\nsize: 3\n"
LOOP = "genre: masyu\nsize: 4\n"
AREAS = "genre: fillomino\nsize: 2x3\n"
LINE, ROW = [(1, 1), (2, 2), (3, 3), (3, 4)], [(2, 1), (2, 2), (2, 3), (2, 4)]
BEND = [(1, 1), (1, 2), (1, 3), (2, 3), (3, 3)]
# A key, a clue of it, and the clue's cells in order.
PLACES = {
    "path": ("{place: path}", "[r1c1 r2c2 r3c3 r3c4]", LINE),
    "bend": ("{place: path}", "[r1c1 E E S S]", BEND),
    "area": ("{place: area}", "[r3c3 r1c1 r3c4 r2c2]", LINE),
    "pair": ("{place: pair}", "[r2c3 r2c2]", [(2, 2), (2, 3)]),
    "pointed": ("{place: pair, pointed: true}", "[r2c3 r2c2]", [(2, 3), (2, 2)]),
    "corner": ("{place: corner}", "[r2c2]", [(2, 2), (2, 3), (3, 3), (3, 2)]),
    "cell": ("{place: cell}", "[r2c2]", [(2, 2)]),
    "figure": ("{place: figure}", "[[r2c2 r1c4, r3c3 r4c4]]", [(2, 2), (1, 4)]),
    "cage": ("{place: area, value: number}", "{r1c1 r2c2 r3c3: 6}", LINE[:3]),
    "valued": ("{place: pair, value: number}", "{r2c2 r2c3: 2}", [(2, 2), (2, 3)]),
    "slant": ("{place: pair, diagonal: only}", "[r2c2 r3c3]", [(2, 2), (3, 3)]),
    "each": ("{place: path, value: list, each: true, max: n}", "{r1c1 r2c2 r3c3: 1/4}", LINE[:3]),
    "near": ("{place: sides, value: number, reach: 2}", "{right: . 3 . .}", ROW[:1:-1]),
    "outside": ("{place: sides, value: number}", "{right: . 3 . .}", ROW[::-1]),
}


@cache
def grids(puzzle):
    return list(gpasp.solutions(gpasp.loads(puzzle)[0]))


def carrying(puzzle, rules, place=None):
    header = f"%* genre\nkeys:\n  k: {PLACES[place][0]}\n*%\n" if place else ""
    return gpasp.loads(
        f"{puzzle}rules: |\n{indent(header + rules, '  ')}\n" + (f"k: {PLACES[place][1]}" if place else "")
    )[0]


def assert_keeps(puzzle, rules, place, keeps):
    wanted = {grid.atoms for grid in grids(puzzle) if keeps(grid)}
    assert 0 < len(wanted) < len(grids(puzzle))
    assert {grid.atoms for grid in gpasp.solutions(carrying(puzzle, rules, place))} == wanted


def must(condition):
    return f"kept(C) :- claim(k, C), {condition}.\nwrong(C) :- claim(k, C), not kept(C)."


def reads(condition):
    return f"true_clue(C, N) :- claim(k, C, N), {condition}."


def between(digits):
    first, last = sorted(digits.index(crust) for crust in (1, 4))
    return digits[first + 1 : last]


OF_DIGITS = [
    *((place, must("digit_of(C, 1, 2), cell_of(C, 1, _)"), lambda d: d[0] == 2) for place in ("cell", "figure")),
    *(
        (place, must("cell_count(C, N), digit_of(C, N, A), digit_of(C, 1, B), A > B"), lambda d: d[-1] > d[0])
        for place in ("path", "area", "pair", "pointed", "corner")
    ),
    ("corner", must("digit_of(C, 3, 1)"), lambda d: d[2] == 1),
    ("path", must("step_of(C, A, B), value(A, 1), value(B, 4)"), lambda d: (1, 4) in pairwise(d)),
    ("path", must("in_clue(C, A), odd(A), in_clue(C, B), A < B, even(B), at_least(B, 4)"),
     lambda d: any(a % 2 and b == 4 for n, a in enumerate(d) for b in d[n + 1 :])),
    ("path", must("has(C, 4)"), lambda d: 4 in d),
    ("path", must("repeats(C)"), lambda d: len(set(d)) < 4),
    ("path", must("rises(C)"), lambda d: d == [1, 2, 3, 4]),
    ("path", must("falls(C), not has_gap(C), in_force(C)"), lambda d: d == [4, 3, 2, 1]),
    ("path", must("least_of(C, 2)"), lambda d: min(d) == 2),
    ("path", must("greatest_of(C, N), top_digit(N+1), least_digit(1)"), lambda d: max(d) == 3),
    ("path", must("sum_of(C, 9), cell_of(C, 1, A), cell_has_digit(A)"), lambda d: sum(d) == 9),
    ("path", "fits(k, A, B) :- digit(A), digit(B), B != A+1.", lambda d: all(b != a + 1 for a, b in pairwise(d))),
    ("pair", "fits(k, A, 2*A) :- digit(A).", lambda d: max(d) == 2 * min(d)),
    ("pointed", "fits(k, A, 2*A) :- digit(A).", lambda d: d[1] == 2 * d[0]),
    ("slant", "fits(k, A, A) :- digit(A).", lambda d: d[0] == d[1]),
    ("valued", "fits(k, A - B, A, B) :- digit(A), digit(B), A > B.", lambda d: abs(d[0] - d[1]) == 2),
    ("corner", "bound_pair(C, A, B) :- claim(k, C), cell_of(C, 1, A), cell_of(C, 3, B).\nfits(k, 1, 2).",
     lambda d: {d[0], d[2]} == {1, 2}),
    ("each", "wrong(C, N) :- claim(k, C, N), not has(C, N).", lambda d: {1, 4} <= {*d}),
    ("near", reads("has(C, N)"), lambda d: 3 in d),
    ("path", must("sum_at_least(C, 11)"), lambda d: sum(d) >= 11),
    ("path", "addend(ends, ((1,1); (3,4))).\n" + must("sum_at_least(ends, 7)"), lambda d: d[0] + d[-1] >= 7),
    ("path", "begins(k, 0). ends(k, 0).\ngoes(k, S, A, (S+A) \\ 3) :- S = 0..2, digit(A).\n" + must("accepted(C)"),
     lambda d: sum(d) % 3 == 0),
    ("path", "read_by(C, m) :- claim(k, C).\nbegins(m, 0). ends(m, 1).\ngoes(m, (0; 1), 1..4, 0). goes(m, 0, 2, 1).\n"
     + must("accepted(C)"), lambda d: d[-1] == 2),
    ("cage", reads("adds_up(C, N)"), lambda d: sum(d) == 6),
    ("cage", reads("multiplies_to(C, N)"), lambda d: prod(d) == 6),
    ("outside", reads("first_of(C, N)"), lambda d: d[0] == 3),
    ("outside", "crust(C, (1; 4)) :- claim(k, C).\n" + reads("filling_has(C, N), in_filling(C, 2)"),
     lambda d: 3 in between(d) and d[0] in (1, 4)),
]  # fmt: skip


@pytest.mark.sampled
@pytest.mark.parametrize(("place", "rules", "keeps"), OF_DIGITS)
def test_words_for_digits(place, rules, keeps):
    assert_keeps(SUDOKU, rules, place, lambda grid: keeps([int(grid.values[cell]) for cell in PLACES[place][2]]))


def runs(marks):
    return [len(list(run)) for shaded, run in groupby(marks) if shaded]


OF_SHADING = [
    (must("shaded_count(C, 2)"), lambda marks: sum(marks) == 2),
    (must("first_shaded(C, 3)"), lambda marks: marks[:3] == [False, False, True]),
    (must("run_of(C, 2, 2)"), lambda marks: marks[:4] == [False, True, True, False]),
    (must("run_count(C, 2)"), lambda marks: len(runs(marks)) == 2),
    (must("longest_run_of(C, 2)"), lambda marks: max(runs(marks), default=0) == 2),
]


@pytest.mark.parametrize(("rules", "keeps"), OF_SHADING)
def test_words_for_shading(rules, keeps):
    assert_keeps(SHADING, rules, "bend", lambda grid: keeps([cell in grid.shaded for cell in BEND]))


def block(grid, cells, start):
    """The cells that hang together with the start, or with a cell beside it."""
    near = {start, *grid.puzzle.board.neighbours(start)}
    return [cell for piece in grid.puzzle.board.pieces(cells) if near & {*piece} for cell in piece]


def shaded_are(*cells):
    return lambda grid: grid.shaded == set(cells)


def only(condition):
    return f"there(C) :- {condition}.\n:- there(C), not shaded(C).\n:- shaded(C), not there(C)."


def row_links(grid):
    return [((1, column), (1, column + 1)) in grid.links for column in (1, 2, 3)]


OF_BOARDS = [
    (SHADING, only("adjacent((1,2), C)"), shaded_are((1, 1), (1, 3), (2, 2))),
    (SHADING, only("beside((1,2), C)"), shaded_are((1, 3), (2, 2))),
    (SHADING, only("touching((1,1), C)"), shaded_are((1, 2), (2, 1), (2, 2))),
    (SHADING, only("knight((1,1), C)"), shaded_are((2, 3), (3, 2))),
    (SHADING, only("corner(C)"), shaded_are((1, 1), (1, 2), (2, 1), (2, 2))),
    (SHADING, only("quad((1,2), _, _, C)"), shaded_are((2, 2))),
    (SHADING, only("across((1,1), _, C)"), shaded_are((2, 2), (2, 1))),
    (SHADING, only("at_corner((0,1), C)"), shaded_are((1, 1), (1, 2))),
    (SHADING, only("side_of(C, (1,1), (1,2))"), shaded_are((1, 2), (2, 2))),
    (SHADING, only("cell(C), not on_border(C)"), shaded_are((2, 2))),
    (SHADING, only("ring_of((2,2), 4, C)"), shaded_are((2, 3))),
    (SHADING, only("axis(D), next((2,2), D, C)"), shaded_are((2, 3), (3, 2))),
    (SHADING, only("ahead((1,1), (1,1), _, C)"), shaded_are((2, 2), (3, 3))),
    (SHADING, only("in_line(C, column(2))"), shaded_are((1, 2), (2, 2), (3, 2))),
    (SHADING, ":- not 3 { shaded_block((2,2), C) } 3.", lambda grid: len(block(grid, grid.shaded, (2, 2))) == 3),
    (SHADING, ":- not 3 { unshaded_block((1,1), C) } 3.",
     lambda grid: len(block(grid, {*grid.puzzle.cells()} - grid.shaded, (1, 1))) == 3),
    (SHADING, ":- not in_view((1,1), (0,1), (1,3)).", lambda grid: not {(1, 2), (1, 3)} & grid.shaded),
    (AREAS, ":- not area_block((1,1), (2,3)).", lambda grid: (2, 3) in grid.areas[0]),
    (LOOP, ":- not through((1,2)).", lambda grid: row_links(grid)[:2] == [True, True]),
    (LOOP, ":- not turn((1,2)).\n:- not leaves((1,2), (0,-1)).", lambda grid: row_links(grid)[:2] == [True, False]),
    (LOOP, ":- not arm((1,1), (0,1), 2).", lambda grid: row_links(grid)[:2] == [True, True]),
    (LOOP, ":- not arm_length((1,1), (0,1), 2).", lambda grid: row_links(grid) == [True, True, False]),
]  # fmt: skip


@pytest.mark.sampled
@pytest.mark.parametrize(("puzzle", "rules", "keeps"), OF_BOARDS)
def test_words_for_boards(puzzle, rules, keeps):
    assert_keeps(puzzle, rules, None, keeps)


def test_a_machine_may_be_built_from_its_own_moves():
    states = "begins(k, 0). ends(k, 0).\nstate(S) :- begins(k, S).\nstate(S) :- goes(k, _, _, S).\n"
    rules = states + "goes(k, S, A, (S+A) \\ 3) :- state(S), digit(A).\n" + must("accepted(C)")
    assert_keeps(SUDOKU, rules, "path", lambda grid: sum(int(grid.values[cell]) for cell in LINE) % 3 == 0)


def test_every_word_is_tried():
    tried = " ".join(case[-2] for case in (*OF_DIGITS, *OF_SHADING, *OF_BOARDS))
    assert [word for word in listed("words") if f"{word.partition('/')[0]}(" not in tried] == []


def test_a_missing_mark_is_a_clue_where_all_are_given():
    rules = "%* genre\nall_given: true\nkeys: {k: {place: corner}}\n*%\nwrong(C) :- claim(k, C), repeats(C)."
    puzzle = gpasp.loads(f"{SUDOKU}rules: |\n{indent(rules, '  ')}\nk: [r1c1, r1c3, r3c1, r3c3, r2c1, r2c3]")[0]

    def marks(grid):
        corners = grid.puzzle.board.corners.items()
        return {corner for corner, cells in corners if len({grid.values[cell] for cell in cells}) == 4}

    wanted = [grid for grid in grids(SUDOKU) if marks(grid) == {item.cell for item in puzzle.items}]
    assert gpasp.count(puzzle).count == len(wanted) > 0


@pytest.mark.parametrize(
    ("place", "rules", "cause"),
    [
        ("path", ":- claim(k, C), repeats(C).", "write `wrong(Clue) :- claim(k, Clue)"),
        ("path", "wrong(C) :- claim(kk, C), repeats(C).", "claim needs the name of a key"),
        ("path", "wrong(C) :- claim(k, C), repeat(C).", "undefined predicate"),
        ("path", "true_clue(C, N) :- claim(k, C, N), rises(C).", "k has no values"),
        ("cage", "wrong(C) :- claim(k, C), repeats(C).", "k has values, so say which is true"),
        ("cage", "fits(k, 1, 2).", "fits is for pairs and lines"),
        ("valued", "fits(k, 1, 2).", "k has values, so its table is `fits(k, Value, Digit, Next)`"),
        ("pair", "fits(k, 1, 2, 3).", "k has no value, so its table is `fits(k, Digit, Next)`"),
        ("path", "wrong(C, N) :- claim(k, C, N), rises(C).", "k has no values"),
    ],
)
def test_a_rule_that_would_be_misread_is_refused_with_its_line(place, rules, cause):
    with pytest.raises(gpasp.InputError) as raised:
        gpasp.solve(carrying(SUDOKU, rules, place))
    assert (raised.value.line, cause in raised.value.cause) == (8, True), raised.value


TWO_BY_TWO = "size: 2\nrules: |\n  %* genre\n  answer: {reads: shaded}\n  *%\n  { shaded(Cell) } :- cell(Cell).\n"


@pytest.mark.parametrize(("demand", "count"), [("connected", 14), ("no_square", 15), ("connected_to_border", 16)])
def test_a_demand_on_a_set_needs_no_include(demand, count):
    (puzzle,) = gpasp.loads(f"{TWO_BY_TWO}  in_set(wall, Cell) :- shaded(Cell).\n  {demand}(wall).\n")
    assert gpasp.count(puzzle).count == count


@pytest.mark.parametrize("rule", ["wrongg(Cell) :- shaded(Cell).", "walkable(Cell) :- cell(Cell).", "connected(wall)."])
def test_a_carried_rule_that_nothing_reads_is_refused(rule):
    with pytest.raises(gpasp.InputError, match=f"<text>:7: no rule reads {rule.split('(')[0]}/1"):
        gpasp.loads(f"{TWO_BY_TWO}  {rule}\n")


def test_a_percent_sign_for_a_remainder_is_named():
    with pytest.raises(gpasp.InputError, match="% starts a comment"):
        gpasp.count(*gpasp.loads(f"{TWO_BY_TWO}  :- shaded((Row, _)), Row % 2 = 1.\n"))
