"""Words, grids of any letters, negative numbers, and puzzles with no grid: from the file to the page."""

import re
from itertools import pairwise
from random import Random

import pytest
from boards.agreement import assert_agreement
from casefile import library, read_puzzle
from genres.support import assert_checker_accepts
from support import run, saved

import gpasp
from gpasp.formats.links import to_link
from gpasp.formats.links.packing import inflate
from gpasp.studio.generation.words import stock

SCRABBLE = "genre: scrabble\nsize: 4\nwords: "
WEIGHTS = "genre: letter-weights\nletters: AETX\nvalues: [0, 1, 2, 5]\n"
ROW = "genre: arithmetic-square\nsize: 1x3\n"
SIGNS = "minus: [r1c1 r1c2, r1c3 r1c2]\n"
LISTS = [(SCRABBLE + "[TEA, AXE]", ["AXE", "TEA"]), (WEIGHTS + "sums: {TEA: 3, AXE: 6}", ["AXE = 6", "TEA = 3"])]


@pytest.mark.parametrize("typed", ["[null, On, NO, no]", "no no on null", "NO, NO; ON,NULL", "|\n  NO ON\n  NULL NO"])
def test_words_stay_text_in_any_spelling(typed):
    puzzle = read_puzzle(SCRABBLE + typed)
    assert puzzle.settings["words"] == "NO/NO/ON/NULL"
    assert read_puzzle(gpasp.dumps(puzzle)) == puzzle


@pytest.mark.parametrize(
    "typed", ["{NULL: 7, no: 3}", "NO 3, null = 7", "\n- NO: 3\n- NULL: 7", "{NULL:7, NO = 3}", "[NO 3, NULL=7]"]
)
def test_words_with_numbers_in_any_spelling(typed):
    puzzle = read_puzzle(f"genre: letter-weights\nletters: NOUL\nvalues: [0, 1, 2, 3]\nsums: {typed}")
    assert ({item.at: item.value for item in puzzle.items}, puzzle.columns) == ({"NO": "3", "NULL": "7"}, 4)
    assert {*read_puzzle(gpasp.dumps(puzzle)).items} == {*puzzle.items}


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        *((f"{SCRABBLE}\n- CAT\n- {bad}", 5, "two or more letters") for bad in ("A", "CAFÉ", "NEW YORK", "'A\")'")),
        (SCRABBLE + "NEW YORK, ROME", 3, "'NEW YORK' is not a word"),
        (SCRABBLE + "|\n  ROME\n  NEW YORK\n  OSLO", 5, "'NEW YORK' is not a word"),
        (SCRABBLE + "[T-REX]", 3, "leave out blanks, hyphens and accents"),
        ("genre: word-search\nwords: [fox]\ngrid: |\n  . . .\n  f o x", 5, "may be the X of FOX"),
        (SCRABBLE + "A" * 41, 3, "the limit is 40 letters"),
        (SCRABBLE + "AT " * 201, 3, "too many words: the limit is 200"),
        (SCRABBLE + "[]", 1, "needs the key `words`"),
        ("genre: scrabble\nwords: AT\ngrid: [. 1]", 3, "a letter from A to Z"),
        ("genre: criss-cross\nwords: AT\ngrid: |\n  . . x\n  x x .", 5, "r2c3 has no white cell beside it"),
        (WEIGHTS + "sums:\n  TEA: 3\n  CAT: 4", 6, "the C of CAT is not one of the letters AETX"),
        (WEIGHTS + "sums:\n  TEA: 3\n  tea: 3", 6, "TEA is repeated"),
        (WEIGHTS + "sums: TEA", 4, "not a word with its value"),
        (WEIGHTS + "size: 1x5", 4, "its size is 1x4"),
        (WEIGHTS.replace("AETX", "AEA"), 2, "different letters"),
        (WEIGHTS.replace("0, 1", "1, 1"), 3, "different entries"),
        (ROW + "plus: [r1c1 r1c2]", 1, "r1c2 r1c3 has no operation"),
        (ROW + "plus: [r1c2 r1c1]\n" + SIGNS, 4, "is under `plus` too"),
        (ROW + SIGNS + "right: --4", 4, "right"),
        (ROW + SIGNS + "right: -10000000", 4, "a whole number from -9999999"),
        ("genre: binairo\nsize: 4x5", 2, "an even number of rows and of columns"),
        ("genre: fuzuli\nsize: 4\ndigits: 5", 3, "a number from 1 to 4"),
        ("genre: str8ts\ngrid: [3 ., . .]", 2, "a number from 1 to 2"),
    ],
)
def test_a_mistake_has_its_line_and_cause(text, line, cause):
    with pytest.raises(gpasp.InputError, match=f":{line}: .*{re.escape(cause)}"):
        read_puzzle(text)


def test_a_capital_x_is_a_letter_and_a_small_one_is_none(tmp_path):
    puzzle = read_puzzle("genre: scrabble\nwords: OX\ngrid: [o X x]")
    assert gpasp.solve(puzzle).solution.to_json()["cells"] == [["O", "X", None]]
    for typed, status in (("O X x", 0), ("O x X", 1)):
        grid = saved(str(tmp_path / "grid.txt"), typed)
        assert run("verify", "-", "--grid", grid, stdin="genre: scrabble\nwords: OX\ngrid: [O . .]").status == status


@pytest.mark.parametrize("typed", ["-4", "'-4'", "[-4]", *(dash + "4" for dash in "−–—\u2010\u2011\u2012")])
def test_a_negative_number_at_a_side(typed):
    assert gpasp.count(read_puzzle(f"{ROW}{SIGNS}right: {typed}")).count == 2


def test_small_letters_and_crosses_mix_where_no_word_has_an_x():
    assert gpasp.count(read_puzzle("genre: scrabble\nwords: at\ngrid: [a . x]")).count == 1


def test_one_letter_may_have_a_sum():
    assert gpasp.count(read_puzzle(WEIGHTS + "sums: {A: 5}")).count == 6


@pytest.mark.parametrize("black", ["x1", "x2"])
def test_a_black_digit_that_is_off_by_one_is_still_a_digit(black):
    assert gpasp.count(read_puzzle(f"genre: [str8ts, off-by-one]\ngrid: [{black} ., . .]")).count == 1


def test_a_dropped_black_digit_leaves_its_cell():
    puzzle = read_puzzle("genre: str8ts\ngrid: [x1 2, . .]")
    assert [item.value for item in puzzle.changed(puzzle.items).items] == ["x"]


def test_mathrax_is_on_a_latin_square_only_when_alone():
    names = ("mathrax", "[latin-square, mathrax]", "mathrax-sudoku", "[sudoku, mathrax]", "[mathrax, sudoku]")
    assert [gpasp.count(read_puzzle(f"genre: {name}\nsize: 4")).count for name in names] == [576, 576, 288, 288, 288]
    assert {"mathrax", "mathrax-sudoku"} <= {*library().names()}


@pytest.mark.parametrize(("text", "entries"), LISTS)
def test_the_words_are_listed_wherever_the_puzzle_is_shown(text, entries):
    puzzle = read_puzzle(text)
    link = to_link(puzzle, "penpa", library=library())
    drawing = inflate(link.partition("&p=")[2]).split("\n")[3]
    for shown in (puzzle._repr_svg_(), run("solve", "-", stdin=text).out, drawing):
        assert all(entry in shown for entry in entries)


def test_the_longest_list_survives_penpa():
    puzzle = read_puzzle(SCRABBLE + " ".join(stock()[-200:]))
    assert read_puzzle(to_link(puzzle, "penpa", library=library())).settings == puzzle.settings


@pytest.mark.sampled(1)
@pytest.mark.parametrize("genre", ["scrabble", "criss-cross", "word-search", "letter-weights"])
def test_a_puzzle_is_made_of_the_users_words(genre):
    words = {"TEN", "NET", "NOTE", "ONE", "TOE"}
    made = gpasp.generate(genre, set={"words": sorted(words)}, seed=1, library=library()).puzzle
    for puzzle in (made, gpasp.generate(like=made, seed=2, library=library()).puzzle):
        assert_checker_accepts(puzzle, gpasp.solve(puzzle).solution)
        if puzzle.letters:
            assert (puzzle.letters, {item.word for item in puzzle.items} - words) == ("ENOT", set())
        else:
            assert {*puzzle.settings["words"].split("/")} == words


def test_the_shipped_words_are_different_words():
    assert len({*stock()}) == len(stock()) > 300
    assert all(re.fullmatch("[A-Z]{3,9}", word) for word in stock())


@pytest.mark.parametrize("seed", range(8))
def test_random_letter_weights_agree_with_the_checker(seed):
    rng = Random(seed)
    values = rng.sample(range(12), rng.randint(4, 5))
    words = {"".join(rng.choices("AEXT", k=rng.randint(2, 5))) for _ in range(2)}
    sums = {word: str(sum(values["AEXT".index(letter)] for letter in word)) for word in sorted(words)}
    doc = {"genre": "letter-weights", "letters": "AEXT", "values": list(map(str, values)), "sums": sums}
    assert assert_agreement(doc, 40_000)


@pytest.mark.parametrize("seed", [1, 3, 4, 5, 6, 7])
def test_random_arithmetic_squares_agree_with_the_checker(seed):
    rng, (rows, columns) = Random(seed), [(1, 5), (2, 2), (4, 1), (2, 3)][seed % 4]
    across = [[f"r{row + 1}c{column + 1}" for column in range(columns)] for row in range(rows)]
    doc = {"genre": "arithmetic-square", "size": f"{rows}x{columns}"}
    for pair in (pair for line in (*across, *zip(*across, strict=True)) for pair in pairwise(line)):
        doc.setdefault(rng.choice(["plus", "minus", "times", "divide", "divide"]), []).append(" ".join(pair))
    side, lines = ("right", rows) if columns >= rows else ("bottom", columns)
    clues = (" ".join([str(total), *"." * (lines - 1)]) for total in range(-2, 7))
    counts = [assert_agreement(doc | {side: clue}, 100_000, [("base",)]) for clue in clues]
    assert any(counts) and None not in counts
