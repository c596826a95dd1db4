"""Reading f-puzzles and SudokuPad."""

import json
from urllib.parse import quote

import pytest

from gpasp.links.packing import lz_pack, lz_unpack
from links.support import assert_reads, fpuzzles, read, refusal

GIVEN = {(1, 2): {"value": 3, "given": True}, (2, 2): {"value": 1, "centerPencilMarks": [1, 2]}}
DOT = [{"cells": ["R1C1", "R1C2"]}]
BOXES = [[[r + down, c + right] for down in (0, 1) for right in (0, 1)] for r in (0, 2) for c in (0, 2)]


def sudokupad(**fields):
    cells = [[{"value": 3} if (r, c) == (0, 1) else {} for c in range(4)] for r in range(4)]
    return "https://sudokupad.app/scl" + lz_pack(json.dumps({"cells": cells, "regions": BOXES, **fields}))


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
    assert_reads(fpuzzles(extraregion=region), expected)


@pytest.mark.parametrize(
    ("more", "steps"),
    [({}, 1), ({"nonconsecutive": True, "negative": ["ratio"]}, 24), ({"ruleset": "All dots are given."}, 24)],
)
def test_kropki(more, steps):
    keys = [item.key for item in read(fpuzzles(difference=DOT, **more)).items]
    assert keys == ["kropki_lines"] * steps + ["white_dots"]


@pytest.mark.parametrize(
    ("fields", "named"),
    [
        ({"antiknight": True}, "anti-knight"),
        ({"killercage": DOT}, "killer cage"),
        ({"diagonal+": True}, "diagonal"),
        ({"future": [1]}, "future"),
        ({"line": [{"lines": [["R1C1", "R1C2"]]}]}, "line"),
        ({"nonconsecutive": True}, "nonconsecutive without negative ratio"),
        ({"negative": ["xv"]}, "negative xv"),
        ({"ratio": [{**DOT[0], "value": "3"}]}, "ratio with the value '3'"),
        ({"extraregion": [{"cells": ["R1C1", "R1C2", "R1C3", "R1C4"]}]}, "1 extra region"),
        ({"extraregion": [{"cells": ["R1C1", "R1C4", "R4C1", "R4C4"]}] * 4}, "no line"),
        ({"cells": {(1, 1): {"c": "#FFA0A0"}}}, "coloured cell"),
        ({"cells": {(1, 1): {"region": None}}}, "no region"),
        ({"ruleset": "Anti-king rules apply."}, "anti-king"),
        ({"palindrome": 5}, "damaged"),
        ({"title": json.loads("[" * 20 + "]" * 20)}, "nested"),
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
    assert "antiknight" in refusal(sudokupad(metadata={"antiknight": True}))


def test_sudokupads_shortened_form():
    regions = json.dumps(BOXES, separators=(",", ":"))
    text = f"{{id:'a',ce:[[,{{v:3}},,],[,,,],[,,,],[,,,]],re:{regions},ca:[{{v:'title: Ann\\'s, [,] t:f'}}]}}"
    link = "https://sudokupad.app/ctc" + lz_pack(text)
    assert_reads(link, "genre: sudoku\ngrid: .3..............")
    assert read(link).title == "Ann's, [,] t:f"
