"""Export and then import gives the same puzzle, or export refuses."""

import json
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest
from casefile import instance

import gpasp
from gpasp.formats.links import to_link
from gpasp.formats.links.packing import lz_unpack
from gpasp.formats.links.table import table
from links.random_puzzles import random_puzzle
from links.support import LIBRARY, Penpa, content, inflated, read

CASES = Path(__file__).parent.parent / "cases"
RELEASED = sorted(file.stem for file in (CASES.parent / "release" / "v1" / "copies").glob("*.lp"))
COMBINED = [
    "hashtag-sudoku+palindrome-sudoku",
    "delimited-kropki-sudoku+clock-faces-sudoku+makodoku",
    "irregular-sudoku+box-sequences-sudoku+parity-sudoku+delimited-kropki-sudoku",
    "one-touch-sudoku+thermo-sudoku+tic-tac-toe-sudoku",
]
OWN_GENRE = """%* genre
rules: Anything goes, even a knight's move.
keys:
  grid:
    shape: grid
    value: number
    draw: white-circle
    signs: {a: {name: a, draw: plus}, b: {name: b, draw: cross}, c: {name: c, draw: cross}, "*": {name: star}}
  walks: {shape: path, directed: true, draw: dotted-line}
  bridges: {shape: pair, draw: band}
  boxed: {shape: corner, draw: frame}
  greys: {shape: cell, draw: grey}
  plain: {shape: corner, draw: text}
*%
#include "lib/grid.lp".
{ shaded(Cell) } :- cell(Cell).
"""


def about(puzzle):
    return puzzle.id, puzzle.title, puzzle.author, puzzle.source, puzzle.points, puzzle.answer_lines


def back(puzzle, to, library=LIBRARY):
    link = to_link(puzzle, to, library=library)
    assert link.isascii() and len(link.split()) == 1
    (again,) = gpasp.loads(link, library=library)
    return again


@pytest.mark.thorough
@pytest.mark.parametrize("genre", ["sudoku", *RELEASED, *COMBINED])
def test_penpa_keeps_random_puzzles(genre):
    for seed in range(8):
        puzzle = random_puzzle(LIBRARY, genre, Random(seed))
        again = back(puzzle, "penpa")
        assert (content(again), about(again)) == (content(puzzle), about(puzzle)), seed


@pytest.mark.thorough
def test_penpa_keeps_the_known_puzzles():
    puzzles = gpasp.load(CASES, library=LIBRARY)[::3]
    assert len(puzzles) > 90
    for puzzle in puzzles:
        again = back(puzzle, "penpa")
        assert (content(again), about(again)) == (content(puzzle), about(puzzle))


def test_penpa_keeps_a_genre_of_ones_own(tmp_path):
    (tmp_path / "mine.lp").write_text(OWN_GENRE)
    library = gpasp.Library([tmp_path])
    for seed in range(10):
        puzzle = random_puzzle(library, "mine", Random(seed))
        assert content(back(puzzle, "penpa", library)) == content(puzzle), seed


@pytest.mark.sampled(4)
@pytest.mark.parametrize(
    "genre", ["yajilin", "slitherlink", "sudoku", "skyscrapers", "easy-as", "snake", "four-winds", "masyu"]
)
def test_puzzlink_keeps_random_puzzles(genre):
    for seed in range(20):
        puzzle = random_puzzle(LIBRARY, genre, Random(seed), plain=True)
        if genre == "snake":
            puzzle = replace(puzzle, items=tuple(item for item in puzzle.items if item.key not in ("bottom", "right")))
            # Both ends are given, so the flag changes nothing, and a link has no place for it.
            puzzle = replace(puzzle, settings={**puzzle.settings, "hidden_ends": "false"})
        assert content(back(puzzle, "puzzlink")) == content(puzzle), seed


@pytest.mark.parametrize("genre", ["sudoku", "irregular-sudoku+thermo-sudoku", "palindrome-sudoku+hashtag-sudoku"])
def test_fpuzzles_keeps_random_puzzles(genre):
    for seed in range(8):
        puzzle = random_puzzle(LIBRARY, genre, Random(seed))
        again = back(puzzle, "fpuzzles")
        assert (content(again), about(again)) == (content(puzzle), about(puzzle)), seed


@pytest.mark.parametrize(
    "lines",
    [
        "[r1c1 r1c2, r2c2 r3c2]",
        "[r1c1 E E E, r2c1 E E E, r3c1 E E E, r4c1 E E E, r1c1 S S S, r1c2 S S S, r1c3 S S S, r1c4 S S S]",
    ],
)
def test_fpuzzles_keeps_both_kinds_of_kropki(lines):
    dots = "white_dots: [r1c1 r1c2]\nblack_dots: [r2c2 r3c2]"
    puzzle = read(f"genre: delimited-kropki-sudoku\nsize: 4\nkropki_lines: {lines}\n{dots}")
    assert content(back(puzzle, "fpuzzles")) == content(puzzle)


def examples():
    """Of each modifier that f-puzzles' table names."""
    known = table("fpuzzles")
    rules = {rule["rule"] for group in ("constraints", "switches") for rule in known[group].values()}
    names = sorted({*rules, known["regions"], *known["shaded"], *known["others"]} - {"delimited-kropki"})
    return [*(f"{name}-sudoku" for name in names), "latin-square"]


@pytest.mark.sampled(20)
@pytest.mark.parametrize("to", ["fpuzzles", "sudokupad"])
@pytest.mark.parametrize("genre", examples())
def test_every_rule_of_fpuzzles_comes_back(genre, to):
    puzzle = gpasp.load(instance(genre), library=LIBRARY)[0]
    again = back(puzzle, to)
    assert (content(again), about(again), again.warnings) == (content(puzzle), about(puzzle), ())


@pytest.mark.parametrize(
    "genre",
    sorted(
        {*examples()}
        - {"consecutive-sudoku", "hashtag-sudoku", "windoku-sudoku", "greater-than-sudoku", "latin-square"}
    ),
)
def test_an_export_holds_its_rules_without_its_text(genre):
    puzzle = gpasp.load(instance(genre), library=LIBRARY)[0]
    data = json.loads(lz_unpack(to_link(puzzle, "fpuzzles").partition("=")[2]))
    assert content(read(json.dumps(data | {"ruleset": "", "title": ""}))) == content(puzzle)


@pytest.mark.parametrize(
    "puzzle",
    [
        "genre: arrow\npills: {r1c1 r1c2: [r1c2 S S, r1c1 S]}\narrows: [r4c4 N, r4c4 W]",
        "genre: clone\nclones: [[r1c1 r1c2, r3c2 r3c3, r4c4 r2c3]]",
        "genre: kropki+xv\nblack_dots: [r1c1 E]\nall_given: {kropki: [black_dots], xv: [x_sums]}",
        "genre: kropki+non-consecutive\nblack_dots: [r1c1 E]\nall_given: false",
        "genre: whispers\nwhisper_lines: [r1c1 E]\nwhisper_gap: 3",
        "genre: diagonal\nmain_diagonals: up",
        "genre: greater-than+thermo\ngreater: [r2c2 N, r2c2 E, r2c2 S, r2c2 W]\nthermometers: [r4c3 E]",
        "genre: sandwich+x-sums\nsandwich: {top: 0 . . ., right: . 5 . .}\nfirst_sums: {bottom: . . 10 .}",
    ],
)
def test_sudokupad_keeps_settings_and_figures(puzzle):
    puzzle = read(f"{puzzle}\nsize: 4")
    assert content(back(puzzle, "sudokupad")) == content(puzzle)


def test_puzzlink_moves_a_count_to_the_side_that_it_has():
    again = back(read("genre: snake\ngrid: [o . ., . . o]\nright: 2 .\nbottom: . 1 ."), "puzzlink")
    assert content(again) == content(read("genre: snake\ngrid: [o . ., . . o]\nleft: 2 .\ntop: . 1 ."))


@pytest.mark.parametrize(
    ("to", "puzzle", "named"),
    [
        ("puzzlink", "genre: skyscrapers\nsize: 4\ndiagonals: {r1c1 SE: 2}", "diagonals"),
        ("puzzlink", "genre: yajilin\ngrid: [1SE ., . .]", "1SE"),
        ("puzzlink", "genre: easy-as\nsize: 4\nletters: NO", "letters NO"),
        ("puzzlink", "genre: sudoku\nsize: 6\nbox: 3x2", "box"),
        ("puzzlink", "genre: sudoku\nsize: 8", "boxes"),
        ("puzzlink", "genre: snake\ngrid: [o x, . o]", "'x'"),
        ("puzzlink", "genre: snake\ngrid: [o ., . o]\nleft: 1 .\nright: 2 .", "right"),
        ("puzzlink", "genre: eight-winds\ngrid: [1 .]", "eight-winds"),
        ("fpuzzles", "genre: makodoku\nsize: 4", "makodoku"),
        ("fpuzzles", "genre: delimited-kropki-sudoku\nsize: 4\nkropki_lines: [r1c1 E]", "kropki_lines"),
        ("fpuzzles", "genre: delimited-kropki\nsize: 4\nkropki_lines: [r1c1 SE]\nwhite_dots: [r1c1 SE]", "no side"),
    ],
)
def test_what_a_format_cannot_say_is_refused(to, puzzle, named):
    with pytest.raises(gpasp.InputError, match=named):
        to_link(read(puzzle), to)


def test_extra_rules_are_refused(tmp_path):
    (tmp_path / "extra.lp").write_text(":- value((1, 1), 1).")
    with pytest.raises(gpasp.InputError, match=r"extra\.lp"):
        to_link(read("genre: sudoku\nsize: 4"), "penpa", library=gpasp.Library(rules=[tmp_path / "extra.lp"]))


def checked(text):
    puzzle = read(text)
    result = gpasp.solve(puzzle)
    assert result.status == "unique"
    return json.loads(inflated(to_link(puzzle, "penpa", result.solution).partition("&a=")[2]))


def test_penpa_checks_each_shape_of_solution():
    at, corner = Penpa(2, 2).cell, Penpa(2, 2).corner
    numbers = [f"{at(1, 2)},2", f"{at(2, 1)},2", f"{at(2, 2)},1"]
    assert checked("genre: skyscrapers\ngrid: [1 ., . .]") == [[], [], [], [], numbers, []]
    assert checked("genre: easy-as\nletters: A\ngrid: [A ., . .]")[4] == [f"{at(2, 2)},a"]
    assert checked("genre: snake\ngrid: [o x, . o]") == [[str(at(1, 1)), str(at(2, 1)), str(at(2, 2))], *[[]] * 5]
    assert checked("genre: arrows\ngrid: [o ., . 1]")[5] == [f"{at(1, 1)},6C"]
    assert checked("genre: four-winds\ngrid: [1 ., 1 .]")[1] == [f"{at(r, 1)},{at(r, 2)},1" for r in (1, 2)]
    sides = [((0, 0), (0, 1)), ((0, 0), (1, 0)), ((0, 1), (1, 1)), ((1, 0), (1, 1))]
    assert checked("genre: slitherlink\ngrid: [4 ., . .]")[2] == [f"{corner(*a)},{corner(*b)},1" for a, b in sides]


def test_fpuzzles_holds_the_solution():
    puzzle = read("genre: sudoku\ngrid: 123434122143....")
    link = to_link(puzzle, "fpuzzles", gpasp.solve(puzzle).solution)
    assert json.loads(lz_unpack(link.partition("=")[2]))["solution"] == list(map(int, "1234341221434321"))


def test_markup_reaches_penpa_as_text():
    link = to_link(replace(read("genre: sudoku\nsize: 4"), title="<img src=x>, y"), "penpa")
    assert inflated(link.partition("p=")[2]).split(",")[15] == "Title: &lt;img src=x&gt;%2C y"


def test_penpa_keeps_two_keys_that_share_only_one_side():
    clues = "plus: {top: 2 . ., left: . 1 . 0}\nminus: {left: 1 . . .}\n"
    (puzzle,) = gpasp.loads(f"genre: magnets\nregions: [AAB, CCB, DDE, FFE]\n{clues}")
    (again,) = gpasp.loads(to_link(puzzle, "penpa", library=gpasp.Library()))
    assert set(again.items) == set(puzzle.items)
