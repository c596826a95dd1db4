"""Reading what people draw in Penpa+."""

import json

import pytest

from links.support import Penpa, assert_reads, read, refusal

FOUR, FRAMED, WIDE = Penpa(4, 4), Penpa(4, 4, margin=2), Penpa(2, 3)
BOXES = FOUR.edge((0, 2), (4, 2)) | FOUR.edge((2, 0), (2, 4))
DOTS = {FOUR.right(1, 1): [8, "circle_SS", 2], FOUR.below(2, 2): [2, "circle_S", 2]}


def test_side_and_diagonal_clues():
    number = FRAMED.numbers({(0, 2): 2, (5, 4): "３", (3, 0): "?", (2, 5): "4", (0, 0): "1", (1, 2): 3, (5, 0): "4↗"})
    number |= FRAMED.numbers({(-1, 1): "2_7"}, kind="2")
    link = FRAMED.link(number=number, symbol={FRAMED.cell(0, 0): [[0, 0, 0, 0, 0, 1, 0, 0], "arrow_eight", 2]})
    clues = "top: . 2 . .\nbottom: . . . 3\nright: . 4 . .\ndiagonals: {r1c1 SE: 1, r1c3 SE: 2, r4c1 NE: 4}"
    assert_reads(link, f"genre: skyscrapers\ngrid: .3..............\n{clues}", "skyscrapers")


def test_yajilin_in_both_spellings_with_its_tag():
    link = WIDE.link(
        number=WIDE.numbers({(1, 1): "1_7", (1, 3): "?"}, kind="2") | WIDE.numbers({(2, 3): 0}),
        symbol={WIDE.cell(2, 3): [[0, 0, 1, 0, 0, 0, 0, 0], "arrow_fouredge_B", 2]},
        surface={WIDE.cell(1, 1): 3, WIDE.cell(2, 1): 8},
        lineE=WIDE.edge((0, 1), (1, 1)),
        tags=["yajilin"],
        answer={"surface": {WIDE.cell(2, 2): 1}},
    )
    assert_reads(link, "genre: yajilin\ngrid: [1SE . x, x . 0W]")


@pytest.mark.parametrize(
    ("turn", "grid"), [("90,1,1", "[. 1S, . ., . .]"), ("0,-1,1", "[. . 1W, . . .]"), ("90,1,-1", "[. ., . ., . 1N]")]
)
def test_a_turned_board_reads_as_it_is_shown(turn, grid):
    link = WIDE.link(number=WIDE.numbers({(1, 1): "1_2"}, kind="2"), turn=turn)
    assert_reads(link, f"genre: yajilin\ngrid: {grid}", "yajilin")


def test_circles_and_crosses():
    symbol = {WIDE.cell(1, 1): [2, "circle_S", 1], WIDE.cell(2, 3): [5, "circle_L", 1], WIDE.cell(1, 3): [4, "ox_B", 2]}
    assert_reads(WIDE.link(symbol=symbol), "genre: snake\ngrid: [o . x, . . o]", "snake")


def test_shading_is_a_look_only_under_every_clue():
    number = WIDE.numbers({(1, 1): 2, (2, 1): 2})
    link = WIDE.link(number=number, surface=dict.fromkeys(number, 4))
    assert_reads(link, "genre: four-winds\ngrid: [2 . ., 2 . .]", "four-winds")
    assert "shaded cell at r1c1" in refusal(WIDE.link(number=number, surface={WIDE.cell(1, 1): 4}), "four-winds")


def test_a_question_mark_in_four_winds_needs_its_explanation():
    number = WIDE.numbers({(1, 1): "?"})
    assert "? clue at r1c1" in refusal(WIDE.link(number=number), "four-winds")
    assert read(WIDE.link(number=number, rules="A ? is any number."), "four-winds").grid()[1, 1].value == "?"


def test_arrow_cells_that_are_not_drawn():
    one, three = Penpa(1, 1, margin=1), Penpa(2, 2)
    assert_reads(one.link(number=one.numbers({(1, 1): 4})), "genre: arrows\ngrid: [. o ., o 4 o, . o .]", "arrows")
    number = three.numbers({(1, 1): 2})
    assert_reads(three.link(number=number, holes=[(2, 2)]), "genre: arrows\ngrid: [2 o, o .]", "arrows")
    assert "frame" in refusal(three.link(number=number), "arrows")


@pytest.mark.parametrize(
    ("texts", "title", "letters"),
    [
        ({(0, 2): "B"}, "", "AB"),
        ({}, "Easy As (A~C)", "ABC"),
        ({(-1, 5): "(A-D)"}, "", "ABCD"),
        ({(0, 2): "z"}, "", "AZ"),
    ],
)
def test_letters(texts, title, letters):
    link = FRAMED.link(number=FRAMED.numbers({(0, 1): "A", **texts}), title=title)
    assert read(link, "easy-as").letters == letters


def test_a_likely_missing_letter_is_not_guessed():
    assert "letters" in refusal(FRAMED.link(number=FRAMED.numbers({(0, 1): "A", (0, 2): "C"})), "easy-as")


def test_boxes_and_regions():
    assert read(FOUR.link(grid="sudoku", lineE=BOXES)).box == (2, 2)
    walls = (
        FOUR.edge((0, 3), (1, 3)) | FOUR.edge((1, 1), (1, 3)) | FOUR.edge((1, 1), (2, 1)) | FOUR.edge((2, 0), (2, 4))
    )
    link = FOUR.link(grid="sudoku", lineE=walls | FOUR.edge((2, 2), (4, 2)))
    assert_reads(link, "genre: irregular-sudoku\nregions: [AAAB, ABBB, CCDD, CCDD]", "irregular-sudoku")
    assert "irregular regions" in refusal(link)


@pytest.mark.parametrize(
    ("rules", "steps"), [("", 2), ("Not all dots are given.", 2), ("All possible circles are marked.", 24)]
)
def test_kropki_lines_follow_the_rules_text(rules, steps):
    puzzle = read(FOUR.link(symbol=DOTS, lineE=BOXES, rules=rules), "delimited-kropki-sudoku")
    assert [item.key for item in puzzle.items].count("kropki_lines") == steps
    assert {(item.key, item.at) for item in puzzle.items_of("pair")} == {
        ("white_dots", "r1c1 r1c2"),
        ("black_dots", "r2c2 r3c2"),
    }


def test_pairs_and_corners():
    link = FOUR.link(
        number={FOUR.right(1, 1): ["x", 5, "6"]},
        symbol={FOUR.below(1, 3): [2, "math", 2], FOUR.corner(2, 2): [2, "circle_M", 2]},
        rules="Not all marks are given.",
    )
    marks = "crosses: [r1c1 E]\npluses: [r1c3 S]\nanticlockwise: [r2c2]\nall_given: false"
    assert_reads(link, f"genre: makodoku+clock-faces\nsize: 4\n{marks}", "makodoku+clock-faces")


def test_loose_steps_become_lines_where_that_is_clear():
    line = FOUR.line(5, (1, 1), (2, 2), (2, 4))
    expected = "genre: palindrome-sudoku\nsize: 4\npalindromes: [r1c1 SE E E]"
    assert_reads(FOUR.link(line=line), expected, "palindrome-sudoku")
    assert "r2c2" in refusal(FOUR.link(line=line | FOUR.line(5, (2, 2), (3, 2))), "palindrome-sudoku")
    assert "colours" in refusal(FOUR.link(line=line | FOUR.line(8, (4, 1), (4, 2))), "palindrome-sudoku")


def test_listed_lines_must_be_in_the_drawing():
    rules = 'gpasp: {"genre": "parity-sudoku"%2C "parity_lines": ["r1c1 E r1c3"]}'
    assert "lacks" in refusal(FOUR.link(line=FOUR.line(14, (1, 1), (1, 2)), rules=rules))


def test_the_arrows_of_an_answer_key_are_no_clues():
    place = FRAMED.cell(0, 2)
    link = FRAMED.link(grid="sudoku", number={place: ["A", 4, "6"]}, symbol={place: [7, "arrow_Short", 2]})
    assert read(link).items == ()


COLOURS = json.dumps({"symbol": {FOUR.right(1, 1): "#fff", FOUR.right(2, 1): "#f00"}})
WHITE_DOTS = {FOUR.right(row, 1): [8, "circle_SS", 2] for row in (1, 2)}


@pytest.mark.parametrize(
    ("drawing", "named"),
    [
        ({"thermo": [[FOUR.cell(1, 1), FOUR.cell(1, 2)]]}, "thermometer at r1c1"),
        ({"killercages": [[], [FOUR.cell(2, 1)]]}, "killer cage at r2c1"),
        ({"numberS": {4 * FOUR.area + 4 * FOUR.cell(3, 4): ["7", 1]}}, "small text in a cell at r3c4"),
        ({"symbol": {FOUR.cell(1, 1): [1, "star", 1]}}, "'star' symbol"),
        ({"symbol": DOTS}, "white dot"),
        ({"surface": {FOUR.cell(1, 1): 5}}, "coloured cell"),
        ({"number": FOUR.numbers({(0, 1): 10})}, "'10' at r0c1"),
        ({"number": {FOUR.right(1, 1): ["V", 5, "6"]}}, "'V'"),
        ({"number": {FOUR.cell(1, 1): ["1", 6, "1"]}}, "white circle"),
        ({"lineE": FOUR.edge((0, 0), (4, 4), 12)}, "diagonal line"),
        ({"lineE": BOXES | FOUR.edge((0, 1), (1, 1))}, "thick line"),
        ({"holes": [(2, 2)]}, "missing cell at r2c2"),
        ({"future": {FOUR.cell(1, 1): 1}}, "future"),
        ({"tags": ["classic", "killer"]}, "'killer'"),
        ({"rules": "Digits a knight's move apart differ."}, "anti-knight"),
        ({"title": "Non-consecutive Sudoku"}, "non-consecutive"),
        ({"rules": 'gpasp: {"cages": []}'}, "'cages'"),
        ({"rules": "gpasp: sudoku"}, "JSON"),
        ({"symbol": WHITE_DOTS, "more": {13: "1", 14: COLOURS}}, "several colours"),
        ({"surface": {10**12: 1}}, "off its board"),
        ({"grid": "hex"}, "'hex' grid"),
        ({"grid": "square"}, "--genre"),
    ],
)
def test_what_may_be_a_rule_is_refused_by_name(drawing, named):
    assert named in refusal(FOUR.link(**{"grid": "sudoku", **drawing}))
