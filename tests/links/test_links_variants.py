"""The rules that f-puzzles has only by a user script, and those that a link can only draw and name."""

import json

import pytest

import gpasp
from gpasp.formats.links import to_link
from gpasp.formats.links.packing import lz_unpack
from gpasp.formats.links.table import table
from links.support import Penpa, assert_reads, content, fpuzzles, read, refusal, sudokupad

CELLS = ["R1C1", "R2C1", "R3C1"]
LINE, PAIR = [{"lines": [CELLS]}], {"cells": CELLS[:2]}
DRAWN = {"line": [LINE[0] | {"outlineC": "#AAAAAA"}]}
CAGE = {"killercage": [PAIR | {"value": "5"}]}
# Each script's name for a constraint. Its field is that name in small letters, without blanks.
SCRIPTED = {"Renban", "Whispers", "Entropic Line", "Modular Line", "Region Sum Line", "Nabner", "Double Arrow"}
SCRIPTED |= {"Zipper Line", "Slow Thermometer", "Row Indexer", "Column Indexer", "X Sum", "Skyscraper", "Lockout"}


def exported(text):
    return json.loads(lz_unpack(to_link(read(text), "fpuzzles").partition("=")[2]))


def shapes(*cells, **looks):
    return [
        {"cells": [cell], "baseC": "#FFFFFF", "outlineC": "#000000", "width": 0.8, "height": 0.8} | looks
        for cell in cells
    ]


def test_drawings_bear_the_names_that_the_scripts_know():
    rules = table("fpuzzles")["constraints"].items()
    names = {field: own[1] for field, rule in rules if (own := rule.get("ink") or rule.get("ring"))}
    assert names == {name.lower().replace(" ", ""): name for name in SCRIPTED}
    texts = exported("genre: x-sums\nsize: 4\nfirst_sums: {top: 10 . . .}")["text"]
    assert [text["fromConstraint"] for text in texts] == ["X Sum"] * 2


@pytest.mark.parametrize(
    ("size", "gap", "value", "is_removed"),
    [
        (9, 5, None, True),
        (9, 4, "4", True),
        (9, 3, "3", False),
        (9, 6, "6", False),
        (6, 3, None, True),
        (6, 2, "2", False),
    ],
)
def test_a_whisper_line_that_the_script_drops_stays_drawn(size, gap, value, is_removed):
    data = exported(f"genre: whispers\nsize: {size}\nwhisper_lines: [r1c1 S S]\nwhisper_gap: {gap}")
    assert (data["whispers"][0].get("value"), "fromConstraint" in data["line"][0]) == (value, is_removed)


def test_an_export_draws_what_a_site_without_the_script_would_not():
    data = exported(
        "genre: slow-thermo+double-arrow+lockout+indexing\nsize: 4\nslow_thermometers: [r1c2 W]\n"
        "double_arrows: [r2c1 E E]\nlockout_lines: [r3c1 E E]\nrow_indexers: [r4c4]"
    )
    drawn = {
        (name, *own["cells"], own["fromConstraint"]) for name in ("circle", "rectangle", "cage") for own in data[name]
    }
    assert drawn == {
        ("circle", "R1C2", "Slow Thermometer"),
        *(("circle", cell, "Double Arrow") for cell in ("R2C1", "R2C3")),
        *(("rectangle", cell, "Lockout") for cell in ("R3C1", "R3C3")),
        ("cage", "R4C4", "Row Indexer"),
    }
    assert "the row indexers are drawn in green" in data["ruleset"]


@pytest.mark.parametrize(
    ("puzzle", "named"),
    [
        ("modular\nmodular_lines: [r1c1 E]\nmodulus: 2", "modulus"),
        ("lockout\nlockout_lines: [r1c1 E E]\nlockout_gap: 1", "lockout_gap"),
        ("arithmetic-pairs\npair_ratios: {r1c1 r1c2: '2:3'}", "ratio 2:3"),
        ("arithmetic-pairs\npair_sums: {r1c1 r1c2: 5}", "pair_sums"),
        ("arithmetic-pairs+kropki\npair_differences: {r1c1 r1c2: 2}", "negative constraint"),
        ("sum-cages\nsum_cages: {r1c1 r1c2: 5}", "no sum-cages"),
        ("queen", "no queen"),
    ],
)
def test_an_export_that_a_site_would_check_by_other_rules_is_refused(puzzle, named):
    with pytest.raises(gpasp.InputError, match=named):
        exported(f"size: 4\ngenre: {puzzle}")


def test_dots_with_numbers_come_back():
    puzzle = read("genre: arithmetic-pairs\nsize: 4\npair_differences: {r1c1 r1c2: 1}\npair_ratios: {r2c1 r2c2: '1:3'}")
    assert content(read(to_link(puzzle, "sudokupad"))) == content(puzzle)


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ({"nabner": LINE}, "nabner-sudoku\nnabner_lines: [r1c1 S S]"),
        ({"modularline": LINE}, "modular-sudoku\nmodular_lines: [r1c1 S S]"),
        ({"lockout": LINE, **DRAWN}, "lockout-sudoku\nlockout_lines: [r1c1 S S]"),
        (
            {"slowthermometer": LINE, "circle": shapes("R1C1", fromConstraint="Slow Thermometer"), **DRAWN},
            "slow-thermo-sudoku\nslow_thermometers: [r1c1 S S]",
        ),
        (
            {"doublearrow": LINE, "circle": shapes("R1C1", "R3C1", fromConstraint="Double Arrow")},
            "double-arrow-sudoku\ndouble_arrows: [r1c1 S S]",
        ),
        (
            {
                "rowindexer": [PAIR],
                "columnindexer": [{"cells": ["R4C4"]}],
                "cage": [PAIR | {"fromConstraint": "Row Indexer"}],
            },
            "indexing-sudoku\nrow_indexers: [r1c1, r2c1]\ncolumn_indexers: [r4c4]",
        ),
        ({"difference": [PAIR | {"value": "2"}]}, "arithmetic-pairs-sudoku\npair_differences: {r1c1 r2c1: 2}"),
        (
            {"ratio": [PAIR | {"value": "3"}, {"cells": ["R4C3", "R4C4"]}]},
            "arithmetic-pairs-sudoku+kropki-sudoku\npair_ratios: {r1c1 r2c1: '1:3'}\n"
            "black_dots: [r4c3 E]\nall_given: false",
        ),
    ],
)
def test_the_fields_of_the_scripts(fields, expected):
    assert_reads(fpuzzles(**fields), f"size: 4\ngenre: {expected}")


@pytest.mark.parametrize(
    ("fields", "named"),
    [
        ({"boxindexer": [PAIR]}, "box indexer"),
        ({"sumdot(intersection)": [PAIR]}, "sum dot"),
        ({"modularline": [LINE[0] | {"value": "4"}]}, "modular line with the value '4'"),
        ({"ratio": [PAIR | {"value": "3"}], "negative": ["ratio"]}, "negative constraint"),
        ({"slowthermometer": LINE, "circle": shapes("R3C1", fromConstraint="Slow Thermometer")}, "circle"),
        ({"rowindexer": [PAIR], "cage": [{"cells": CELLS, "fromConstraint": "Row Indexer"}]}, "cage"),
        ({"cells": {(1, 1): {"c": "#FFA0A0"}}, "ruleset": "Row indexing and column indexing rules apply."}, "cell"),
        ({**DRAWN, "ruleset": "Nabner and whisper rules apply."}, "grey-line"),
        (
            {"line": [DRAWN["line"][0] | {"lines": [CELLS, ["R2C1", "R2C2", "R2C3"]]}], "ruleset": "Lockout lines."},
            "passes the end of another at r2c1",
        ),
        ({"cage": CAGE["killercage"], "ruleset": "The sum of each cage ends in 5."}, "cage"),
    ],
)
def test_what_may_mean_more_is_refused(fields, named):
    assert named in refusal(fpuzzles(**fields))


SLOW, TEN = (
    "slow-thermo-sudoku\nslow_thermometers: [r1c1 S S]",
    "split-sums-sudoku\nsplit_lines: [r1c1 S S]\nsplit_sum: ",
)
DOUBLE, LOCKOUT = "double-arrow-sudoku\ndouble_arrows: [r1c1 S S]", "lockout-sudoku\nlockout_lines: [r1c1 S S]"
NABNER = "nabner-sudoku\nnabner_lines: [r1c1 S S]"


@pytest.mark.parametrize(
    ("fields", "rules", "expected"),
    [
        ({"thermometer": LINE}, "Normal slow thermo rules apply.", SLOW),
        ({"thermometer": LINE}, "Digits along a thermometer must increase or stay the same from the bulb.", SLOW),
        ({"thermometer": LINE}, "Slow thermos: digits do not decrease from bulb to tip on a thermometer.", SLOW),
        ({"betweenline": LINE}, "Double arrow rules apply.", DOUBLE),
        (
            {"betweenline": LINE},
            "The sum of the digits on a line equals the sum of the digits in the two circles.",
            DOUBLE,
        ),
        (DRAWN | {"circle": shapes("R1C1", "R3C1", baseC="#C54B8B", outlineC="#C54B8B")}, "Double arrows.", DOUBLE),
        ({"betweenline": LINE}, "Lockout lines.", LOCKOUT),
        (
            DRAWN | {"rectangle": shapes("R1C1", "R3C1", angle=45)},
            "Lockout lines: Digits on a line cannot be between or equal to the digits in the diamonds. "
            "The digits in the diamonds differ by at least three.",
            f"{LOCKOUT}\nlockout_gap: 3",
        ),
        (DRAWN, "Nabner: No two digits on a line may be consecutive or equal.", NABNER),
        (DRAWN, "Any two digits on a line differ by at least 2.", NABNER),
        ({"palindrome": LINE}, "Grey lines are nabner lines.", NABNER),
        (DRAWN, "Normal ten lines rules apply.", f"{TEN}10"),
        (DRAWN, "Each line can be divided into one or more segments that each sum to 12.", f"{TEN}12"),
        (
            DRAWN,
            "Modular lines: every set of three sequential digits on a line has one digit from {1,4,7}, "
            "one from {2,5,8} and one from {3,6,9}.",
            "modular-sudoku\nmodular_lines: [r1c1 S S]",
        ),
        (
            {"circle": shapes("R1C1", "R3C3")},
            "A digit in a circle indicates exactly how many circles contain that digit.",
            "counting-circles-sudoku\ncounting_circles: [r1c1, r3c3]",
        ),
        ({"cells": {(1, 5): {"c": "#FFA0A0"}}}, "159 rules apply.", "indexing-sudoku\ncolumn_indexers: [r1c5]"),
        (
            CAGE,
            "Digits in a cage sum to the clue.\nDigits may repeat in cages.",
            "sum-cages-sudoku\nsum_cages: {r1c1 r2c1: 5}",
        ),
        (
            CAGE,
            "Digits in a cage sum to the clue. No digit may repeat in a cage.",
            "killer-sudoku\ncages: {r1c1 r2c1: 5}",
        ),
        (
            {"killercage": [PAIR]},
            "The sum of each cage ends in 7.",
            "still-alive-sudoku\nalive_cages: [r1c1 r2c1]\nalive_digit: 7",
        ),
        (
            {"cells": {cell: {"c": "#CFCFCF"} for cell in ((1, 1), (1, 2), (4, 4), (5, 4))}},
            "Shaken clones.",
            "shaken-clones-sudoku\nshaken_clones: [[r1c1 r1c2, r4c4 r5c4]]",
        ),
        ({}, "Anti-queen rules apply.", "queen-sudoku"),
        ({}, "Anti-queen rules apply. Each row, column and box has each digit 1-9 once.", "queen-sudoku"),
        (
            DRAWN | {"xv": [PAIR | {"value": "V"}]},
            "Ten lines rules apply. Digits joined by a V sum to 5.",
            "xv-sudoku+split-sums-sudoku\nsplit_lines: [r1c1 S S]\nsplit_sum: 10\nv_sums: [r1c1 S]\nall_given: false",
        ),
        ({}, "9s cannot be a queen's move apart.", "queen-sudoku\nqueens: 9"),
        ({}, "Anti-queen: 5s may not repeat on any diagonal.", "queen-sudoku\nqueens: 5"),
        ({}, "Diagonally adjacent digits are never consecutive.", "diagonal-non-consecutive-sudoku"),
        ({}, "Every 2x2 square has at least one odd and one even digit.", "quadro-sudoku"),
    ],
)
def test_the_text_says_which_rule_is_drawn(fields, rules, expected):
    puzzle = read(fpuzzles(9, ruleset=rules, **fields))
    assert (content(puzzle), puzzle.unread) == (content(read(f"size: 9\ngenre: {expected}")), ())


@pytest.mark.parametrize(
    ("fields", "rules"),
    [
        ({"thermometer": LINE}, "Normal thermo and slow thermo rules apply."),
        ({"thermometer": LINE, "title": "Slow Thermo Sudoku"}, "Digits increase along thermometers."),
        ({"thermometer": LINE, "title": "A slow thermo for Ann"}, ""),
        ({"slowthermometer": LINE}, "Digits increase along thermometers."),
        (
            {"thermometer": LINE, "slowthermometer": [{"lines": [["R4C4", "R4C3"]]}]},
            "Digits on thermos never decrease.",
        ),
        ({"betweenline": LINE}, "Between lines and double arrow rules apply."),
        ({"lockout": LINE}, "The digits in the diamonds differ by at least 5."),
        ({"nabner": LINE}, "Adjacent digits on a line are not consecutive."),
        ({"rowindexer": [PAIR]}, "159 rules apply."),
        ({"arrow": [LINE[0] | {"cells": ["R1C1"]}], "circle": shapes("R4C4")}, "Counting circles rules apply."),
        ({}, "Equal digits cannot be a queen's move apart."),
        ({"title": "Anti-Queen Sudoku"}, "Normal sudoku rules apply."),
    ],
)
def test_a_rule_that_is_nearly_the_same_is_not_confirmed(fields, rules):
    assert read(fpuzzles(9, ruleset=rules, **fields)).unread


def test_a_thermometer_that_never_stays_the_same_is_not_slow():
    link = fpuzzles(thermometer=LINE, ruleset="Digits on a thermometer rise, and never stay the same.")
    assert read(link).genre.name == "thermo-sudoku"


def test_two_lines_keep_their_own_numbers():
    lines = [LINE[0] | {"outlineC": "#00AA00"}, {"lines": [["R1C3", "R2C3", "R3C3"]], "outlineC": "#0000FF"}]
    rules = (
        "Neighbours on a green line differ by at least 3. Blue lines are lockout lines. Diamonds differ by at least 2."
    )
    settings = read(fpuzzles(9, line=lines, ruleset=rules)).settings
    assert (settings["whisper_gap"], settings["lockout_gap"]) == ("3", "2")


def test_the_text_corrects_a_tag_of_penpa():
    board = Penpa(4, 4)
    link = board.link(
        "sudoku", rules="Slow thermo rules apply.", tags=["thermo"], thermo=[[board.cell(1, 1), board.cell(1, 2)]]
    )
    assert_reads(link, "genre: slow-thermo-sudoku\nsize: 4\nslow_thermometers: [r1c1 E]")


BULB = {"center": [1.5, 0.5], "width": 0.85, "height": 0.85, "rounded": True, "backgroundColor": "#CFCFCF"}
STROKE = {"wayPoints": [[1.5, 0.5], [3.5, 0.5]], "color": "#CFCFCF", "thickness": 9}


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        (
            {"rules": "Slow thermos.", "underlays": [BULB], "lines": [STROKE]},
            "slow-thermo-sudoku\nslow_thermometers: [r2c1 S S]",
        ),
        ({"rules": "Ten lines.", "lines": [STROKE]}, "split-sums-sudoku\nsplit_lines: [r2c1 S S]\nsplit_sum: 10"),
        (
            {"cages": [{"cells": [[1, 0], [3, 3]], "style": "fpRowIndexer"}]},
            "indexing-sudoku\nrow_indexers: [r2c1, r4c4]",
        ),
        (
            {
                "rules": "Digits may repeat in cages.",
                "cages": [{"cells": [[1, 0], [2, 0]], "value": "5", "unique": True}],
            },
            "sum-cages-sudoku\nsum_cages: {r2c1 r3c1: 5}",
        ),
    ],
)
def test_the_drawings_of_sudokupad(fields, expected):
    assert_reads(sudokupad(**fields), f"grid: .3..............\ngenre: {expected}")
