"""Generated puzzles are unique, repeatable and as hard as they say."""

import json
import shlex
from functools import cache
from random import Random

import checker
import pytest
from rules.random_sudoku import VARIANTS
from support import joined, run

import gpasp
from gpasp.solve.engine import UNLIMITED
from gpasp.studio.disguise import meanings
from gpasp.studio.generation.budget import Budget
from gpasp.studio.generation.causes import Impossible
from gpasp.studio.generation.drafts import Drafter
from gpasp.studio.generation.finishing import finished
from gpasp.studio.generation.generator import generate
from gpasp.studio.generation.recipe import plan
from gpasp.studio.generation.symmetry import Symmetry

LIBRARY = gpasp.Library()
SLANTS = "NE", "NW", "SE", "SW"
DISGUISED = "castle-wall+liar", "yajilin+cipher", "hitori+cipher"
COMBINED = ["parity-sudoku+palindrome-sudoku", "irregular-sudoku+clock-faces-sudoku"]


@cache
def made(genre, size=None, difficulty=None, seed=1, **options):
    """A small puzzle, as it reads back from its file."""
    size = size or max(LIBRARY.genre(genre).generate.min, 4 if "slitherlink" in genre else 6)
    puzzle = generate(genre, size=size, difficulty=difficulty, seed=seed, library=LIBRARY, **options).puzzle
    return gpasp.loads(gpasp.dumps(puzzle))[0]


@pytest.mark.thorough
@pytest.mark.parametrize("genre", COMBINED)
def test_puzzle_is_unique_with_its_key(genre):
    puzzle = made(genre)
    result = gpasp.solve(puzzle)
    assert (result.status, puzzle.expect.count, puzzle.expect.answer) == ("unique", 1, result.answer)
    (doc,) = checker.read_documents(gpasp.dumps(puzzle))
    assert checker.broken_rules(doc, result.solution.to_json()) == []
    assert checker.answer_key(doc, result.solution.to_json()) == result.answer
    assert "answer_lines" in doc or "dots" in doc or puzzle.genre.answer.scheme == "leftmost"


@pytest.mark.parametrize("genre", VARIANTS)
@pytest.mark.thorough
def test_variant_needs_its_rule(genre):
    (doc,) = checker.read_documents(gpasp.dumps(made(genre)))
    assert gpasp.solve(gpasp.loads(json.dumps({"genre": "sudoku", "grid": doc["grid"]}))[0]).status != "unique"


def diagonal_clues(puzzle):
    return [item for item in puzzle.items if (item.direction + item.value)[-2:] in SLANTS or item.direction in SLANTS]


@pytest.mark.sampled(1)
@pytest.mark.sampled(2)
@pytest.mark.parametrize(("genre", "size"), [("easy-as", 4), ("skyscrapers", 4), ("products", 4), ("yajilin", 5)])
def test_diagonal_clues_come_only_when_added_and_are_then_needed(genre, size):
    assert not diagonal_clues(made(genre, size))
    puzzle = made(genre, size, add="diagonals")
    assert gpasp.solve(puzzle.changed(diagonal_clues(puzzle))).status == "multiple"


def test_a_puzzle_like_one_with_diagonal_clues_has_some():
    assert diagonal_clues(generate(like=made("products", 4, add="diagonals"), seed=2).puzzle)


def test_the_key_reads_no_line_that_could_be_guessed():
    rows = ["0 0 0 0 0", "0 0 1 1 1", "0 0 1 . 1", "1 1 2 1 1", "1 . 1 0 0"]
    (puzzle,) = gpasp.loads(json.dumps({"genre": "minesweeper", "grid": rows}))
    made = finished(plan(LIBRARY, "minesweeper"), puzzle, gpasp.rate(puzzle), Random(1), UNLIMITED)
    assert [line.number for line in made.answer_lines] == [3, 5]


@pytest.mark.thorough
def test_a_killer_gets_givens_when_they_are_added():
    assert (bool(made("killer", 4).grid), bool(made("killer", 4, add="grid").grid)) == (False, True)


def own_genre(folder, header, rules):
    (folder / "own.lp").write_text(f"%* genre\ntitle: Own\n{header}\n*%\n{rules}")
    return gpasp.Library([folder])


@pytest.mark.parametrize(("rule", "warned"), [("", False), (":- value((1,1), 7).", True)])
def test_a_variant_that_can_never_be_needed_is_no_reason_to_refuse(tmp_path, monkeypatch, rule, warned):
    monkeypatch.setattr("gpasp.studio.generation.search._DRAFTS", 3)
    found = generate("own", size=4, seed=1, library=own_genre(tmp_path, "", f'#include "sudoku.lp".{rule}'))
    assert gpasp.solve(found.puzzle).status == "unique"
    assert found.warnings == ("puzzle 1 does not need every variant rule: none was found that does",) * warned


SLANTED = "#program layout. on_path(path(rises,1), 1, (1,1)). on_path(path(rises,1), 2, (2,2))."
RISES = '#include "sudoku.lp". #include "lib/paths.lp". :- step(rises, A, B), value(A, X), value(B, Y), X > Y.'


@pytest.mark.sampled(2)
@pytest.mark.parametrize(
    ("header", "rules", "symmetric", "cause"),
    [
        ("", '#include "lib/grid.lp". { shaded(Cell) } :- cell(Cell).', None, "no clue can be read off a solution"),
        pytest.param(
            "keys: {rises: {shape: path, diagonal: false}}",
            *(RISES + SLANTED, None, "header forbids.*do not share a side"),
            marks=pytest.mark.thorough,
        ),
        ("keys: {rises: {shape: path}}", RISES + SLANTED, True, "no unique symmetric puzzle.*no layout"),
    ],
)
def test_what_an_own_genre_lacks_is_named(tmp_path, header, rules, symmetric, cause):
    with pytest.raises(gpasp.InputError, match=cause):
        generate("own", size=4, seed=1, symmetric=symmetric, library=own_genre(tmp_path, header, rules))


def test_regions_that_the_rules_do_not_lay_out_get_a_default(tmp_path):
    library = own_genre(tmp_path, "keys: {regions: {shape: regions, required: true}}", '#include "latin-square.lp".')
    regions = generate("own", size=4, seed=1, library=library).puzzle.items_of("regions")
    assert len({cell for region in regions for cell in region.cells}) == 16


@pytest.mark.thorough
def test_no_given_lands_on_a_marked_cell(tmp_path):
    rules = '#include "sudoku.lp". :- marked(C, evens), value(C, (1;3;5)). #program layout. marked((1..3,1), evens).'
    library = own_genre(tmp_path, "keys: {evens: {shape: cell}}", rules)
    for seed in range(2):
        puzzle = generate("own", size=6, seed=seed, library=library).puzzle
        assert not {(1, 1), (2, 1), (3, 1)} & set(puzzle.grid)


def test_the_source_names_the_extra_rules(tmp_path):
    (rules := tmp_path / "my rules.lp").write_text(":- value((1,1), 1).")
    assert plan(gpasp.Library(rules=[rules]), "sudoku").command.endswith(f"--rules '{rules}'")


def turned(puzzle, cells):
    return [(puzzle.rows + 1 - row, puzzle.columns + 1 - column) for row, column in cells]


def test_a_sudoku_is_as_usually_printed():
    puzzle = made("sudoku", 9)
    assert set(puzzle.grid) == set(turned(puzzle, puzzle.grid))
    assert 20 <= len(puzzle.grid) <= 32
    assert gpasp.rate(puzzle).difficulty != "extreme"


@pytest.mark.sampled(4)
@pytest.mark.parametrize(
    ("genre", "size"),
    [
        *[("tapa", 5), ("nurikabe", 5), ("yajilin", 5), ("killer", 4), ("thermo-sudoku", 4), ("irregular-sudoku", 5)],
        ("heyawake", 6),
        pytest.param("ripple-effect", 10, marks=pytest.mark.thorough),
        *(
            pytest.param(genre, 7, marks=pytest.mark.thorough)
            for genre in ("masyu", "cave", "kakuro", "hashi", "shikaku", "heyawake", "spiral-galaxies", "simple-loop")
        ),
        *(
            pytest.param(genre, 6, marks=pytest.mark.thorough)
            for genre in ("mochikoro", "mid-loop", "double-choco", "odd-even-count", "quad-sums", "greater-than-killer")
        ),
    ],
)
def test_all_on_the_page_is_symmetric_when_asked(genre, size):
    puzzle = made(genre, size, symmetric=True)
    shapes = [item for item in puzzle.items if not (item.direction or puzzle.key(item).empty)]
    assert shapes
    own = {
        (key.place, frozenset(puzzle.board.corners[item.cell] if key.place == "corner" else item.cells))
        for item, key in zip(shapes, map(puzzle.key, shapes), strict=True)
    }
    assert own == {(place, frozenset(turned(puzzle, cells))) for place, cells in own}


def test_outside_clues_are_symmetric_when_asked():
    clues = {(item.key, item.at) for item in made("skyscrapers", 4, symmetric=True).items if item.direction}
    across = {"top": "bottom", "bottom": "top", "left": "right", "right": "left"}
    assert clues == {(across[side], 5 - number) for side, number in clues} != set()


def test_clues_that_stand_on_two_sides_only_are_symmetric_along_each():
    clues = {(item.direction, max(item.cell)) for item in made("sandwich", 6, symmetric=True).items if item.direction}
    assert clues == {(direction, 7 - number) for direction, number in clues} != set()


@pytest.mark.parametrize(("genre", "whole"), [("outside", 3), ("quadruple", 4)])
def test_only_an_easy_puzzle_names_all_digits_of_each_list(genre, whole):
    def lengths(band):
        frame = plan(gpasp.Library(), genre, difficulty=band, seed=1)
        drafts = Drafter(frame, Symmetry(frame.frame, None), Random(1), Budget(UNLIMITED), set())
        return {len(clue.value.split("/")) for clue in next(iter(drafts)).clues if clue.key != "grid"}

    assert lengths("easy") == {whole}
    assert max(lengths("hard")) == whole - 1


@pytest.mark.parametrize("symmetric", [False, True])
def test_regions_are_mended_at_the_spot_that_is_to_blame(symmetric):
    recipe = plan(LIBRARY, "norinori", size="6", seed=1)
    draft = next(iter(Drafter(recipe, Symmetry(recipe.frame, symmetric), Random(1), Budget(UNLIMITED), set())))

    def looks(own, cell):
        return [item for item in own.puzzle.items_of("regions") if cell in item.cells], cell in own.solution.shaded

    mended = {cell: again for cell in sorted(recipe.frame.board.cells)[::3] if (again := draft.mended([cell]))}
    # Now and then a region only gets another seed.
    assert sum(looks(again, cell) != looks(draft, cell) for cell, again in mended.items()) > 0.7 * len(mended) > 3


@pytest.mark.sampled(2)
@pytest.mark.parametrize(
    ("arguments", "field", "value"),
    [
        ("star-battle --size 5 --set stars=1", "settings", {"stars": "1"}),
        ("latin-square --size 4 --set digits=0-3", "symbols", ("0", "1", "2", "3")),
        ("battleships --size 6 --set fleet=[3,2,2]", "settings", {"fleet": "3/2/2"}),
        ("slitherlink --size 4 --set board=hex", "tiling", "hex"),
        ("akari --size 5 --set holes=r3c3 --symmetric", "holes", {(3, 3)}),
        ("products --size 4 --add diagonals --difficulty easy --count 2", "rows", 4),
    ],
)
def test_what_is_set_holds_and_the_source_makes_it_again(arguments, field, value):
    done = run("generate", *arguments.split(), "--seed", 1)
    assert done.status == 0, done.err
    puzzle = gpasp.loads(done.out)[-1]
    assert getattr(puzzle, field) == value
    assert run(*shlex.split(puzzle.source)[1:]).out == done.out


@pytest.mark.thorough
@pytest.mark.parametrize(("genre", "board"), [("yajilin", "hex"), ("hashi", "hex"), ("numberlink", "triangle")])
def test_other_boards_generate(genre, board):
    puzzle = made(genre, 6, board=board)
    assert (puzzle.tiling, gpasp.solve(puzzle).status) == (board, "unique")


@pytest.mark.sampled(1)
@pytest.mark.parametrize(("genre", "size"), [("sudoku", 4), ("four-winds", 5)])
def test_seeds_give_different_solutions(genre, size):
    assert len({gpasp.solve(made(genre, size, seed=seed)).solution for seed in (1, 2, 3)}) == 3


@pytest.mark.parametrize(
    "genre",
    ["yajilin+off-by-one", *(pytest.param(name, marks=pytest.mark.thorough) for name in DISGUISED)],
)
@pytest.mark.thorough
def test_disguised_clues_give_a_puzzle_that_needs_its_modifier(genre):
    found = generate(genre, size=5, seed=1, library=LIBRARY)
    assert (gpasp.solve(found.puzzle).status, found.warnings) == ("unique", ())


def test_a_shifted_clue_may_mean_either_neighbour():
    (puzzle,) = gpasp.loads("genre: [yajilin, off-by-one]\ngrid: |\n  2E . . .\n  . . . .\n  0N . . .\n  . . . .\n")
    assert [{true.value for true in meanings(puzzle, clue)} for clue in puzzle.items] == [{"1E", "3E"}, {"1N"}]


def test_a_difficulty_out_of_reach_gives_no_puzzle(monkeypatch):
    monkeypatch.setattr("gpasp.studio.generation.search._DRAFTS", 2)
    done = run("generate", "sudoku", "--size", 4, "--difficulty", "extreme")
    assert (done.status, done.out) == (1, "")
    assert "found no extreme puzzle" in done.err
    with pytest.raises(Impossible, match="too easy"):
        generate("sudoku", size=4, difficulty="hard")


def test_a_genre_with_no_techniques_gets_its_band(tmp_path):
    rules = """#include "lib/grid_clues.lp". #include "lib/touching.lp". { shaded(Cell) } :- cell(Cell).
    true_clue(cell(Cell), N) :- claim(grid, cell(Cell), N),
        N { shaded(Cell); shaded(Near) : touching(Cell, Near) } N."""
    library = own_genre(tmp_path, "keys: {grid: {place: grid, value: number, max: 9}}\nanswer: {reads: shaded}", rules)
    for band in ("easy", "medium"):
        found = generate("own", size=5, seed=1, difficulty=band, library=library)
        assert gpasp.rate(found.puzzle).difficulty == found.difficulty == band


@pytest.mark.thorough
@pytest.mark.parametrize(
    ("genre", "size"),
    [("sudoku", "9"), ("akari", "10"), ("hashtag-sudoku", "9"), ("liar-sudoku", "9"), ("nonogram", "15")],
)
def test_each_difficulty_is_what_rate_says_of_the_file(genre, size):
    levels = ["easy", "medium", "hard"]
    rated = run(
        "rate", "-", "--json", stdin=joined(*(gpasp.dumps(made(genre, size, level)) for level in levels))
    ).records
    assert [record["difficulty"] for record in rated] == levels
    assert not any("3" in record["steps"] for record in rated)


def test_a_seed_gives_the_same_file_with_any_number_of_jobs():
    alone, together = (
        run("generate", "hashi", "--size", "5x6", "--seed", "5", "--count", "2", "--jobs", jobs) for jobs in "12"
    )
    assert alone.out == together.out
    assert [(puzzle.rows, puzzle.columns) for puzzle in gpasp.loads(alone.out)] == [(5, 6)] * 2


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("sudoku --size 7", "7 is prime"),
        ("hashtag-sudoku --size 6", "sides of 9 cells"),
        ("slitherlink --size 100", "sides of 4 to 15 cells"),
        ("skyscrapers --size 5x6", "square"),
        ("irregular-sudoku+tic-tac-toe-sudoku", "do not combine"),
        ("skyscrapers --add diagonal", "did you mean 'diagonals'?"),
        ("yajilin --board hex --add diagonals", "a hex board has none"),
        ("star-battle --set star=1", "did you mean 'stars'?"),
        ("star-battle --set stars", "give a value"),
        ("star-battle --set stars=many", "stars: "),
        ("star-battle --set stars=1 --set stars=2", "twice"),
        ("tapa --board hex --set board=torus", "cannot be both"),
        ("kropki-sudoku --symmetric", "all its marks are given"),
        ("akari --size 5 --set holes=r1c1 --symmetric", "another after a half turn"),
    ],
)
def test_an_impossible_request_is_refused(arguments, cause):
    done = run("generate", *arguments.split())
    assert (done.status, done.out) == (2, "")
    assert cause in done.err


@pytest.mark.thorough
def test_the_band_comes_before_a_symmetry_that_nobody_asked_for():
    easy, hard = (set(generate("digit-grid", difficulty=band, seed=1).puzzle.grid) for band in ("easy", "hard"))
    assert [cells == {(7 - row, 10 - column) for row, column in cells} for cells in (easy, hard)] == [True, False]
