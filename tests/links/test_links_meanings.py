"""What a drawing means: by the format's own fields, by the text, or by `--as`."""

import json
import re
from dataclasses import replace

import pytest
from casefile import instance

import gpasp
from gpasp.formats.links import to_link
from gpasp.formats.links.table import table
from links.support import LIBRARY, Penpa, assert_reads, content, deflated, fpuzzles, inflated, read, refusal, sudokupad

FOUR = Penpa(4, 4, margin=1)
GREEN, RED = FOUR.line(3, (1, 1), (1, 2), (2, 2)), FOUR.line(8, (4, 1), (4, 2))
PAIR, LINE = [{"cells": ["R1C1", "R1C2"]}], [{"lines": [["R1C1", "R2C2", "R3C2"]]}]
BULB = {"center": [0.5, 0.5], "width": 0.85, "height": 0.85, "rounded": True, "backgroundColor": "#CFCFCF"}
RING = BULB | {"backgroundColor": "#FFFFFF"}
DOT = RING | {"center": [1.5, 1], "width": 0.3, "height": 0.3}


def told(link, **meanings):
    library = gpasp.Library(meanings={kind.replace("_", "-"): name for kind, name in meanings.items()})
    (puzzle,) = gpasp.loads(link, library=library)
    return puzzle


def penpa(rules="", **drawing):
    return FOUR.link(**{"grid": "sudoku", "rules": rules.replace(",", "%2C").replace("\n", "%2D"), **drawing})


def stroke(colour, *points):
    return {"wayPoints": list(points), "color": colour, "thickness": 9}


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ({"antiknight": True, "antiking": True}, "anti-knight-sudoku+anti-king-sudoku"),
        ({"nonconsecutive": True}, "non-consecutive-sudoku"),
        ({"diagonal+": True}, "diagonal-sudoku\nmain_diagonals: up"),
        ({"diagonal+": True, "diagonal-": True}, "diagonal-sudoku"),
        ({"difference": PAIR}, "kropki-sudoku\nwhite_dots: [r1c1 E]\nall_given: false"),
        (
            {"ratio": PAIR, "nonconsecutive": True},
            "kropki-sudoku\nblack_dots: [r1c1 E]\nall_given: {kropki: [white_dots]}",
        ),
        ({"xv": [PAIR[0] | {"value": "V"}], "negative": ["xv"]}, "xv-sudoku\nv_sums: [r1c1 E]"),
        (
            {"killercage": [PAIR[0] | {"value": "5"}, {"cells": ["R4C4", "R3C4"]}]},
            "killer-sudoku\ncages: {r1c1 r1c2: 5, r3c4 r4c4: '?'}",
        ),
        ({"killercage": [PAIR[0] | {"value": "0"}]}, "killer-sudoku\ncages: {r1c1 r1c2: '?'}"),
        ({"arrow": [LINE[0] | PAIR[0]]}, "arrow-sudoku\npills: {r1c1 r1c2: [r1c1 SE S]}"),
        ({"minimum": [{"cell": "R1C1"}, {"cell": "R1C2"}]}, "greater-than-sudoku\ngreater: [r2c1 N, r2c2 N, r1c3 W]"),
        (
            {"sandwichsum": [{"cell": "R2C5", "value": "0"}, {"cell": "R0C1"}]},
            "sandwich-sudoku\nsandwich: {right: . 0 . .}",
        ),
        (
            {"littlekillersum": [{"cell": "R5C1", "direction": "UR", "value": "7"}]},
            "little-killer-sudoku\nlittle_killer: {r4c2 NE: 7}",
        ),
        ({"cells": {(2, 3): {"givenPencilMarks": [4, 1]}}}, "pencilmarks-sudoku\ncandidates: {r2c3: 1/4}"),
        ({"cells": {(2, 3): {"parity": "Odd"}}}, "odd-even-sudoku\nodd: [r2c3]"),
        ({"line": LINE, "ruleset": "Normal renban rules apply."}, "renban-sudoku\nrenban_lines: [r1c1 SE S]"),
    ],
)
def test_the_fields_of_fpuzzles(fields, expected):
    fields = fields | {"line": [LINE[0] | {"outlineC": "#C060C0"}]} if "line" in fields else fields
    assert_reads(fpuzzles(**fields), f"size: 4\ngenre: {expected}")


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        (
            {"cages": [{"cells": [[1, 0], [3, 3]], "value": "5", "unique": True}]},
            "killer-sudoku\ncages: {r2c1 r4c4: 5}",
        ),
        (
            {"cages": [{"cells": [[1, 0], [3, 3]], "hidden": True, "unique": True}]},
            "extra-regions-sudoku\nextra_regions: [r2c1 r4c4]",
        ),
        (
            {"cages": [{"cells": [[1, 0], [3, 3]], "value": "0", "unique": True}]},
            "killer-sudoku\ncages: {r2c1 r4c4: '?'}",
        ),
        (
            {"cages": [{"cells": [[1, 0], [3, 3]], "style": "extraregion", "sum": 3, "unique": True}]},
            "extra-regions-sudoku\nextra_regions: [r2c1 r4c4]",
        ),
        (
            {"global": ["antiratio"], "overlays": [DOT]},
            "kropki-sudoku\nwhite_dots: [r2c1 E]\nall_given: {kropki: [black_dots]}",
        ),
        ({"rules": "Kropki.", "overlays": [DOT]}, "kropki-sudoku\nwhite_dots: [r2c1 E]\nall_given: false"),
        (
            {"rules": "Thermo.", "underlays": [BULB], "lines": [stroke("#CFCFCF", [2.5, 0.5], [0.5, 0.5])]},
            "thermo-sudoku\nthermometers: [r1c1 S S]",
        ),
        (
            {"rules": "Arrow rules.", "overlays": [RING], "arrows": [stroke("#aaa", [0.8, 0.5], [2.3, 0.5])]},
            "arrow-sudoku\narrows: [r1c1 S S]",
        ),
        (
            {
                "rules": "Arrow rules.",
                "overlays": [RING | {"center": [1, 0.5], "height": 1.85}],
                "arrows": [stroke("#aaa", [1.5, 0.8], [1.5, 2.5])],
            },
            "arrow-sudoku\npills: {r1c1 r2c1: [r2c1 E E]}",
        ),
        (
            {
                "rules": "Between lines.",
                "overlays": [RING, RING | {"center": [2.5, 0.5]}],
                "lines": [stroke("#aaa", [0.9, 0.5], [2.1, 0.5])],
            },
            "between-sudoku\nbetween_lines: [r1c1 S S]",
        ),
        ({"rules": "Sudoku X.", "lines": [stroke("#34BBE6", [0, 0], [4, 4])]}, "diagonal-sudoku\nmain_diagonals: down"),
        (
            {"rules": "XV. All Xs are given.", "overlays": [{"center": [1.5, 1], "text": "V"}]},
            "xv-sudoku\nv_sums: [r2c1 E]\nall_given: {xv: [x_sums]}",
        ),
        (
            {"rules": "Quadruples.", "overlays": [RING | {"center": [2, 2], "text": "21"}]},
            "quadruple-sudoku\nquadruples: {r2c2: 1/2}",
        ),
        (
            {"rules": "Sandwich.", "overlays": [{"center": [-0.5, 0.5], "text": 5}]},
            "sandwich-sudoku\nsandwich: {top: 5 . . .}",
        ),
    ],
)
def test_the_drawings_of_sudokupad(fields, expected):
    assert_reads(sudokupad(**fields), f"grid: .3..............\ngenre: {expected}")


@pytest.mark.parametrize(
    ("rules", "green", "red"),
    [
        ("Green lines are German whispers. Red lines are renbans, or renban lines.", "whisper", "renban"),
        ("Whispers. They are red.\nRenban. Those are green.", "renban", "whisper"),
    ],
)
def test_the_text_tells_the_colours_apart(rules, green, red):
    puzzle = read(penpa(rules, line=GREEN | RED))
    assert {item.key: item.at for item in puzzle.items} == {
        f"{green}_lines": "r1c1 r1c2 r2c2",
        f"{red}_lines": "r4c1 r4c2",
    }
    assert sum("-line is read as" in warning for warning in puzzle.warnings) == 2


@pytest.mark.parametrize(
    ("rules", "lines"),
    [
        ("", GREEN),
        ("Whisper and renban rules apply.", GREEN),
        ("Whisper and renban rules apply.", GREEN | RED),
        ("Green lines are whispers.", GREEN | RED),
        ("Dutch whispers.", GREEN),
        ("Green lines hold primes. There are whispers too, which you must find.", GREEN),
    ],
)
def test_an_uncertain_line_is_refused_with_its_choices(rules, lines):
    assert "-line=palindrome|renban|whispers|" in refusal(penpa(rules, line=lines))


def test_the_user_says_what_is_drawn():
    link = penpa("Green lines are renban lines.", line=GREEN | RED, surface={FOUR.cell(3, 3): 5})
    expected = read("genre: odd-even-sudoku+whispers-sudoku\nsize: 4\nwhisper_lines: [r1c1 E S]\nodd: [r3c3]")
    assert content(told(link, green_line="whispers", red_line="decoration", blue_cell="odd")) == content(expected)
    with pytest.raises(gpasp.InputError, match="did you mean 'whispers'"):
        told(link, green_line="whisper")
    with pytest.raises(gpasp.InputError, match="where it starts"):
        told(penpa(line=GREEN), green_line="thermo")


def test_two_shades_are_two_kinds():
    link = sudokupad(
        rules="Green lines are whispers.",
        lines=[stroke("#0a0", [1.5, 0.5], [2.5, 0.5]), stroke("#8f8", [3.5, 0.5], [3.5, 1.5])],
    )
    assert "green-line-2" in refusal(link)
    assert [item.key for item in told(link, green_line_2="decoration").items] == ["grid", "whisper_lines"]


def test_the_text_sets_a_gap():
    assert read(penpa("Digits along a line differ by at least three.", line=GREEN)).settings["whisper_gap"] == "3"


def test_colours_are_decoration_only_where_the_text_is_all_known():
    blue = {FOUR.cell(3, 3): 5}
    assert "taken for decoration" in " ".join(read(penpa("Normal sudoku rules apply.", surface=blue)).warnings)
    for rules in (
        "",
        "Have fun!",
        "Normal sudoku rules apply. Lakes add up to 3.",
        "Anti-king rules apply to blue cells.",
    ):
        assert "blue-cell" in refusal(penpa(rules, surface=blue))


def test_a_rule_without_marks_comes_from_the_text():
    puzzle = read(link := penpa("Anti-knight rules apply."))
    assert puzzle.genre.name == "anti-knight-sudoku"
    assert "anti-knight is added" in puzzle.warnings[0]
    assert "Anti-knight rules apply." in read(link, "sudoku").unread


def test_the_genre_comes_from_the_title_the_rules_or_a_tag():
    pearl = {"grid": "square", "symbol": {FOUR.cell(1, 2): [1, "circle_L", 1]}}
    for words in ({"title": "My 3rd Masyu"}, {"rules": "Standard Masyu rules apply."}):
        assert (puzzle := read(FOUR.link(**pearl, **words))).genre.name == "masyu"
        assert "taken to be masyu" in puzzle.warnings[0]
    listing = refusal(FOUR.link(**pearl, title="Masyu or Yin-Yang?"))
    assert "masyu" in listing and "yin-yang" in listing and "nurikabe" not in listing
    assert read(penpa(tags=["latin"])).genre.name == "latin-square"
    thermo = FOUR.link(title="Thermo Sudoku", thermo=[[FOUR.cell(1, 1), FOUR.cell(1, 2)]])
    assert_reads(thermo, "genre: thermo-sudoku\nsize: 4\nthermometers: [r1c1 E]")


# The letters of areas are not read, and nothing tells a minimax number from a maximin one.
LISTED = ("clone", "shaken-clones", "minimax")


@pytest.mark.sampled
@pytest.mark.parametrize(
    "genre", [*(f"{name}-sudoku" for name in table("variants")["rules"] if name not in LISTED), "double-back"]
)
def test_an_export_is_read_from_its_words_alone(genre):
    puzzle = gpasp.load(instance(genre), library=LIBRARY)[0]
    address, _, packed = to_link(replace(puzzle, title=puzzle.genre.title), "penpa").partition("&p=")
    link = f"{address}&p={deflated(re.sub('gpasp:[^,]*', '', inflated(packed)))}"
    assert content(read(link)) == content(puzzle)


def test_the_first_release_drew_no_letter_for_a_bare_mark(tmp_path):
    header = "%* genre\nkeys:\n  plain: {shape: corner, draw: text}\n*%\n"
    (tmp_path / "mine.lp").write_text(header + '#include "lib/grid.lp".\n{ shaded(Cell) } :- cell(Cell).\n')
    line = json.dumps({"genre": "mine", "plain": ["r1c1"]}).replace(",", "%2C")
    (puzzle,) = gpasp.loads(FOUR.link(rules=f"gpasp: {line}"), library=gpasp.Library([tmp_path]))
    assert [(item.key, item.at) for item in puzzle.items] == [("plain", "r1c1")]
