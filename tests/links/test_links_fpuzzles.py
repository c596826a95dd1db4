"""Reading f-puzzles and SudokuPad."""

import json
from urllib.parse import quote

import pytest

import gpasp
from gpasp.formats.links.packing import lz_pack, lz_unpack
from links.support import BOXES, Penpa, assert_reads, fpuzzles, read, refusal, sudokupad

GIVEN = {(1, 2): {"value": 3, "given": True}, (2, 2): {"value": 1, "centerPencilMarks": [1, 2]}}
DOT = [{"cells": ["R1C1", "R1C2"]}]
SOLVED = "1324241331424231"
EVERY_LINE = f"kropki_lines: [{', '.join(f'r{n}c1 E E E, r1c{n} S S S' for n in range(1, 5))}]"
SPELLED, SCF = "12009".ljust(81, "0"), "1Mx" + "o" * 11 + "e"


def test_every_wrapping():
    packed = fpuzzles(cells=GIVEN, title="Round: 2").partition("=")[2]
    data = json.loads(lz_unpack(packed))
    for text in (
        packed,
        f"https://www.f-puzzles.com/?load={packed}",
        f"https://sudokupad.app/fpuzzles{packed}?setting-nogrid=1",
        f"https://sudokupad.svencodes.com/puzzle/fpuz{quote(packed, safe='')}",
        f"https://sudokupad.app/?puzzleid=fpuzzles{packed}",
        json.dumps(data),
        json.dumps(data, indent=2),
    ):
        assert_reads(text, "genre: sudoku\ngrid: .3..............")
        assert read(text).title == "Round: 2"


def test_regions_and_boxes():
    moved = {(1, 3): {"region": 0}, (2, 2): {"region": 1}}
    assert_reads(fpuzzles(cells=moved), "genre: irregular-sudoku\nregions: [AAAB, ABBB, CCDD, CCDD]")
    tall = {(r, c): {"region": (r - 1) // 3 * 3 + (c - 1) // 2} for r in range(1, 7) for c in range(1, 7)}
    assert_reads(fpuzzles(6, tall), "genre: sudoku\nsize: 6\nbox: 3x2")
    assert_reads(fpuzzles(3), "genre: irregular-sudoku\nregions: [AAA, BBB, CCC]")


def test_lines_combine():
    link = fpuzzles(palindrome=[{"lines": [["R1C1", "R2C2", "R3C2"]]}], thermometer=[{"lines": [["R4C4", "R4C3"]]}])
    assert_reads(link, "genre: palindrome+thermo\nsize: 4\npalindromes: [r1c1 SE S]\nthermometers: [r4c4 W]")
    assert "palindrome" in refusal(link, "thermo-sudoku")


def test_four_extra_regions_become_paths():
    region = [{"cells": [f"R{r}C1", f"R{r}C3", f"R{r}C2", f"R{r}C4"]} for r in range(1, 5)]
    expected = "genre: hashtag\nsize: 4\nhashtag: [r1c1 E E E, r2c1 E E E, r3c1 E E E, r4c1 E E E]"
    assert_reads(fpuzzles(extraregion=region), expected, "hashtag")
    assert "1 extra region" in refusal(fpuzzles(extraregion=region[:1]), "hashtag")
    assert "no line" in refusal(fpuzzles(extraregion=[{"cells": ["R1C1", "R1C4", "R4C1", "R4C4"]}] * 4), "hashtag")


@pytest.mark.parametrize(
    ("more", "steps"),
    [({}, 1), ({"nonconsecutive": True, "negative": ["ratio"]}, 24), ({"ruleset": "All dots are given."}, 24)],
)
def test_kropki(more, steps):
    keys = [item.key for item in read(fpuzzles(difference=DOT, **more), "delimited-kropki").items]
    assert keys == ["kropki_lines"] * steps + ["white_dots"]


@pytest.mark.parametrize(
    ("fields", "named"),
    [
        ({"killercage": [{**DOT[0], "value": ">3"}]}, "killer cage with the value '>3'"),
        ({"killercage": [{**DOT[0], "value": total} for total in "34"]}, "two different clues"),
        ({"whispers": [{"lines": [["R1C1", "R1C2"]], "value": gap} for gap in "23"]}, "both 2 and 3"),
        ({"arrow": [{"cells": ["R3C3"], "lines": [["R1C1", "R1C2"]]}]}, "outside its circle"),
        ({"sandwichsum": [{"cell": "R0C0", "value": "5"}]}, "beside no row"),
        ({"xv": DOT}, "xv with the value ''"),
        ({"future": [1]}, "future"),
        ({"line": [{"lines": [["R1C1", "R1C2"]]}]}, "line"),
        ({"negative": ["odd"]}, "negative odd"),
        ({"ratio": [{**DOT[0], "value": "1.5"}]}, "ratio with the value '1.5'"),
        ({"cells": {(1, 1): {"c": "#FFA0A0"}}}, "coloured cell"),
        ({"cells": {(1, 1): {"region": None}}}, "no region"),
        ({"xsum": [{"cell": "R0C1", "value": "0"}]}, "xsum with the value '0'"),
        ({"cells": {(1, 1): {"value": 0, "given": True}}}, "a given 0"),
        ({"cells": {(1, 1): {"value": "0", "given": True}}}, "a given 0"),
        ({"cells": {(1, 1): {"value": "x", "given": True}}}, "a given x"),
        ({"cells": {(1, 1): {"region": 1}}}, "region"),
        ({"difference": [{**DOT[0], "value": 0}]}, "value '0'"),
        ({"cage": [{"value": "foglight: r1c1"}]}, "foglight"),
        ({"palindrome": 5}, "damaged"),
        ({"title": json.loads("[" * 30 + "]" * 30)}, "nested"),
    ],
)
def test_fpuzzles_refusals(fields, named):
    assert named in refusal(fpuzzles(**fields))


def test_sudokupads_own_format():
    assert_reads(sudokupad(metadata={"title": "T", "solution": "1"}), "genre: sudoku\ngrid: .3..............")
    line = [{"wayPoints": [[0.5, 0.5], [2.5, 2.5]], "color": "#CFCFCF"}]
    dot = [{"center": [0.5, 1], "width": 0.3, "height": 0.3, "rounded": True, "backgroundColor": "#000000"}]
    assert read(sudokupad(lines=line), "palindrome-sudoku").items[-1].at == "r1c1 r2c2 r3c3"
    assert read(sudokupad(overlays=dot), "delimited-kropki-sudoku").items[-1].key == "black_dots"
    assert "line at r1c1" in refusal(sudokupad(lines=line))
    assert "killer cage" in refusal(sudokupad(cages=[{"cells": [[0, 0]], "value": "3"}]))
    assert read(sudokupad(metadata={"antiknight": True})).genre.name == "anti-knight-sudoku"


def test_sudokupads_shortened_form():
    regions = json.dumps(BOXES, separators=(",", ":"))
    text = f"{{id:'a',ce:[[,{{v:3}},,],[,,,],[,,,],[,,,]],re:{regions},ca:[{{v:'title: Ann\\'s, [,] t:f'}}]}}"
    link = "https://sudokupad.app/ctc" + lz_pack(text)
    assert_reads(link, "genre: sudoku\ngrid: .3..............")
    assert read(link).title == "Ann's, [,] t:f"


@pytest.mark.parametrize(
    ("fields", "named"),
    [
        ({"cells": [[{"value": 0}] + [{}] * 3] + [[{}] * 4] * 3}, "0"),
        ({"cells": [[{}] * 4] * 3 + [[{}] * 3]}, "different lengths"),
        ({"regions": [[[1, 1], [1, 2], [2, 1], [2, 2]], *BOXES]}, "overlap at r2c2"),
        ({"regions": [*BOXES, [[0, 0], [3, 3]]]}, "overlap at r1c1"),
        ({"regions": BOXES[:3]}, "no region"),
        ({"regions": [*BOXES, [[4, 4]]]}, "outside the grid"),
        ({"regions": [[cell for box in BOXES for cell in box]]}, "1 region in 4 rows"),
        ({"metadata": {"title": "T"}, "metaData": {"norowcol": True}}, "norowcol"),
        ({"global": ["antiking"]}, "anti-king"),
        ({"global": ["antiqueen"]}, "antiqueen"),
        ({"cages": [{"cells": [[0, 0], [0, 1]], "unique": True, "sum": 3}]}, "sum is not shown"),
        ({"cages": [{"cells": [[0, 0], [3, 1]], "unique": True, "style": "fpBoxIndexer"}]}, "unknown kind"),
    ],
)
def test_sudokupad_refusals(fields, named):
    assert named in refusal(sudokupad(**fields), "sudoku")


def test_a_region_may_be_listed_twice():
    assert_reads(sudokupad(regions=[*BOXES, BOXES[0][::-1]]), "genre: sudoku\ngrid: .3..............")


def test_sudokupads_looks_that_a_player_tells_apart():
    line = {"wayPoints": [[0.5, 0.5], [2.5, 2.5]], "color": "#CFCFCF"}
    assert "invisible" in refusal(sudokupad(lines=[line | {"color": "#FFFFFF00"}]), "palindrome")
    assert "widths" in refusal(sudokupad(lines=[line, line | {"thickness": 2}]), "palindrome")
    dot = {"center": [0.5, 1], "width": 0.3, "height": 0.3, "rounded": True, "backgroundColor": "#FFFFFF"}
    for border, named in (("#FFFFFF", "invisible"), ("#FF0000", "coloured rim")):
        assert named in refusal(sudokupad(overlays=[dot | {"borderColor": border}]), "delimited-kropki-sudoku")


@pytest.mark.parametrize(
    ("rules", "named"),
    [
        ("All black dots are given.", "all black dots given, but not all white dots"),
        ("All white dots are given, but not all black dots are given.", "all white dots given"),
        ("All white dots are given and black dots may be missing.", "all white dots given"),
        ("The negative constraint applies to black dots only.", "all black dots given"),
        ("Digits without a white dot between them differ by more than 1.", "all white dots given"),
        ("A dot joins consecutive digits. All dots are given.", "all white dots given"),
    ],
)
def test_kropki_with_one_colour_all_given(rules, named):
    link = fpuzzles(difference=DOT, ruleset=rules)
    assert named in refusal(link, "delimited-kropki")
    assert_reads(
        link, f"genre: kropki-sudoku\nsize: 4\nwhite_dots: [r1c1 E]\nall_given: {{kropki: [{named.split()[1]}_dots]}}"
    )


def test_a_dot_across_a_corner_gets_a_line():
    expected = (
        "genre: delimited-kropki-sudoku\nsize: 4\nkropki_lines: [r1c1 SE]\nwhite_dots: [r1c1 SE]\nall_given: false"
    )
    assert_reads(fpuzzles(difference=[{"cells": ["R1C1", "R2C2"]}]), expected)


def test_kropki_with_each_colour_all_given():
    link = fpuzzles(difference=DOT, ruleset="All white dots are given. All black dots are given.")
    assert_reads(
        link, "genre: delimited-kropki-sudoku\nsize: 4\nwhite_dots: [r1c1 E]\n" + EVERY_LINE, "delimited-kropki"
    )


@pytest.mark.parametrize(
    "link",
    [
        fpuzzles(solution=[int(digit) for digit in SOLVED]),
        fpuzzles(solution=list(SOLVED)),
        fpuzzles(solution=SOLVED),
        fpuzzles(cage=[{"value": f"solution: {SOLVED}"}]),
        fpuzzles(cells={(n // 4 + 1, n % 4 + 1): {"value": int(digit)} for n, digit in enumerate(SOLVED)}),
        sudokupad(metadata={"solution": SOLVED}),
        sudokupad(cages=[{"value": f"solution: {SOLVED}", "cells": []}]),
    ],
    ids=range(7),
)
def test_a_stored_solution_is_expected(link):
    puzzle = read(link)
    assert (puzzle.expect.count, puzzle.expect.answer, puzzle.warnings) == (1, "1324, 2413, 3142, 4231", ())


def test_a_stored_solution_follows_the_answer_lines():
    puzzle = read(fpuzzles(solution=SOLVED, ruleset='gpasp: {"answer_lines": ["column 2"]}'))
    assert puzzle.expect.answer == "3412"


@pytest.mark.parametrize("solution", ["13", "1324????????????", [0] * 16])
def test_a_partial_solution_is_not_expected(solution):
    puzzle = read(fpuzzles(solution=solution))
    assert puzzle.expect.answer is None
    assert "stored solution is not checked" in puzzle.warnings[0]


@pytest.mark.sampled(5)
@pytest.mark.parametrize(
    "sentence",
    [
        "The corners total 8.",
        "Digits may repeat in a box.",
        "Each digit appears once in each row and column.",
        "Place the digits 0 to 3 once in each row, column and box.",
        "Place the digits 1 to 9 once in each row, column and box.",
        "Normal sudoku rules do not apply.",
        "Normal sudoku rules apply, and r1c1 is odd.",
        "Normal killer sudoku rules apply.",
        "Digits increase from the tip to the bulb.",
        "All dots are given.",
        "Anti-bishop rules apply.",
        "Die Ecken sind gerade.",
        "角は偶数です。",
    ],
)
def test_a_sentence_that_says_more_is_quoted(sentence):
    rules = f"Normal sudoku rules apply. {sentence}\nGood luck!"
    for link in (
        fpuzzles(ruleset=rules, thermometer=[{"lines": [["R4C4", "R4C3"]]}]),
        fpuzzles(ruleset="Have fun.", cage=[{"value": f"rules: {rules}"}]),
        fpuzzles(cage=[{"value": rules}]),
        sudokupad(metadata={"rules": ["Have fun."]}, cages=[{"value": f"rules: {rules}"}]),
        Penpa(4, 4).link(tags=["classic"], rules=rules.replace(",", "%2C").replace("\n", "%2D")),
    ):
        assert sentence in read(link).unread
        assert not {"Normal sudoku rules apply.", "Good luck!", "Have fun."} & {*read(link).unread}


def test_every_unread_sentence_is_kept_whole():
    texts = [f"Row {number} is {'very ' * 90}odd." for number in range(20)]
    assert read(fpuzzles(ruleset=" ".join(texts))).unread == tuple(texts)
    assert "the limit is 20,000 characters" in refusal(fpuzzles(ruleset="Have fun. " * 2001))


@pytest.mark.parametrize(
    "rules",
    [
        "Standard Sudoku rules apply.",
        "Fill the grid with the digits 1-4 so that every row, column and 2x2 box contains each digit exactly once.",
        "Digits cannot repeat in any row, column or box.",
        "Digits along a thermometer must strictly increase from the bulb to the tip.",
        "Grey lines read the same forwards and backwards.",
        "A white dot joins consecutive digits, and a black dot joins a digit and its double. Not all dots are given.",
    ],
)
def test_the_usual_rules_are_understood(rules):
    line = [{"lines": [["R4C4", "R4C3"]]}]
    assert read(fpuzzles(ruleset=rules, thermometer=line, palindrome=line, difference=DOT)).unread == ()


def test_warnings_reach_the_results():
    puzzle = read("\n" + fpuzzles(solution="1"))
    assert puzzle.warnings[0].startswith("<text>:2: ")
    assert puzzle == read(fpuzzles())
    assert gpasp.solve(puzzle).warnings == gpasp.count(puzzle, 2).warnings == puzzle.warnings
    assert "unknown key" in refusal("genre: sudoku\nsize: 4\nwarnings: [none]")


@pytest.mark.parametrize(
    "link",
    [
        f"https://sudokupad.app/scf{SCF}",
        f"https://sudokupad.app/scf{SCF}?setting-nogrid=1",
        f"https://sudokupad.app/?puzzleid=scf{SCF}",
        "https://sudokupad.app/scf1M9*",
        f"https://www.sudokuwiki.org/sudoku.htm?bd={SPELLED}",
        f"sudokuwiki.org/Sudoku.htm?bd={SPELLED.replace('0', '.')}",
        "https://www.sudokuwiki.org/sudoku.htm?bd=S9B01020d5y09" + "eq" * 76,
        f"https://sudokuexchange.com/play/?s={SPELLED}&d=2",
        f"https://sudoku.coach/en/play/{SPELLED}",
    ],
    ids=range(9),
)
def test_cells_in_the_address(link):
    assert_reads(link, f"genre: sudoku\ngrid: '{SPELLED}'")
    assert read(link).warnings == ()


def test_what_else_an_address_says():
    puzzle = read(f"https://sudokupad.app/scf{SCF}tTwo%20**s*aAnn")
    assert (puzzle.title, puzzle.author) == ("Two *s", "Ann")
    assert read(f"https://sudokupad.app/scf{SCF}x").genre.name == "diagonal-sudoku"
    assert "windoku" in refusal(f"https://sudokupad.app/scf{SCF}*tA*w", "sudoku")
    assert "'k'" in refusal(f"https://sudokupad.app/scf{SCF}k")
    assert "cut short" in read(f"https://sudokupad.app/scf{SCF[:-1]}").unread[0]
    assert "short link" in refusal("https://sudokupad.app/scf4h2k9x1")
    assert "'sudokux'" in refusal(f"https://www.sudokuwiki.org/SudokuX.aspx?bd={SPELLED}")
    assert "'shape'" in refusal(f"https://www.sudokuwiki.org/sudoku.htm?shape=3&bd={SPELLED}")
    assert "several grids" in refusal(f"https://www.sudokuwiki.org/sudoku.htm?bd={SPELLED}&jigmap={'1' * 81}")
    assert "example.org" in read(f"https://example.org/?puzzle={SPELLED}").unread[0]
