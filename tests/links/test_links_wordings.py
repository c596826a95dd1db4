"""Which sentences of a rules text are understood. All of them were written for these tests."""

import re
from dataclasses import replace

import pytest
from casefile import instance
from support import run

import gpasp
from gpasp.formats.links import to_link
from gpasp.formats.links.patterns import sentences
from gpasp.formats.links.wording import ANY, Listener, sections
from links.support import LIBRARY, Penpa, fpuzzles, read, refusal, sudokupad

PAIR, LINE = [{"cells": ["R1C1", "R1C2"]}], [{"lines": [["R4C1", "R4C2", "R4C3"]]}]
CAGE = {"killercage": [PAIR[0] | {"value": "5"}]}
ARROW = {"arrow": [LINE[0] | {"cells": ["R4C1"]}]}
DOTS = {"difference": PAIR, "ratio": [{"cells": ["R2C1", "R2C2"]}]}
WHISPER = {"size": 9, "whispers": LINE}
RENBAN = {"renban": [{"lines": [["R1C1", "R2C1"]]}]}
GIVENS = {(n // 4 + 1, n % 4 + 1): {"value": int(digit), "given": True} for n, digit in enumerate("123434122143")}
# For each genre, a text that says just its rules, and a sentence that is nearly one of them.
TEXTS = {
    "akari": ("Put bulbs in some white cells so that all white cells are lit.", "Bulbs may illuminate each other."),
    "arrows": ("A clue counts the arrows that point at it.", "Each arrow points at exactly one number."),
    "battleships": ("Ships may not touch each other, not even diagonally.", "Ships may touch diagonally."),
    "castle-wall": ("White clue cells lie inside the loop.", "White clue cells lie on the loop."),
    "cave": ("All white cells are connected. Clue cells stay unshaded.", "Shaded cells are connected by edges."),
    "country-road": ("Draw a loop. It visits each region once.", "The loop visits each region twice."),
    "detour": (
        "Draw a loop through all cells. A clue gives the number of turns in its region.",
        "A clue gives the number of turns in its row.",
    ),
    "geradeweg": (
        "Draw a loop that passes through every clue. Every straight segment that touches a clue has that length.",
        "The loop visits every cell.",
    ),
    "herugolf": (
        "Move each ball to a different hole. Each move is one cell shorter than the previous one. "
        "Balls cannot stop in water. Lines may not cross.",
        "Balls cannot cross water.",
    ),
    "hotaru-beam": (
        "Draw a line from the dot of each firefly to a firefly. Lines cannot branch or cross. "
        "A number tells how many times its line turns. All fireflies are connected.",
        "Draw a line from the dot of each firefly to a different firefly.",
    ),
    "koburin": (
        "Shade some cells. Clues count the orthogonally adjacent shaded cells.",
        "Clues count the orthogonally and diagonally adjacent shaded cells.",
    ),
    "maxi-loop": (
        "The loop visits every cell. A number gives the length of the longest visit to its region.",
        "A number gives the length of every visit to its region.",
    ),
    "mid-loop": (
        "Draw a loop through all dots. Each dot is the midpoint of a straight segment.",
        "A dot marks the midpoint of each straight segment.",
    ),
    "moon-or-sun": (
        "The loop visits each region exactly once. In each region, the loop visits all moons and no suns, or all suns "
        "and no moons. The loop alternates between moon regions and sun regions.",
        "The loop alternates between moons and suns.",
    ),
    "pipelink": (
        "Draw a single loop through every cell. The loop may cross itself. No lines may be added to given cells.",
        "Draw a single non-intersecting loop through every cell.",
    ),
    "regional-yajilin": (
        "A number tells how many cells in its region are shaded. The loop visits all remaining cells.",
        "Cells with numbers cannot be shaded.",
    ),
    "ring-ring": (
        "Draw rectangles so that every white cell is used. Rectangles may cross, but may not share a corner or a side.",
        "Rectangles may share a corner.",
    ),
    "slalom": (
        "The loop passes straight through every gate exactly once. The circled number is the total number of gates.",
        "The loop passes through every gate at least once.",
    ),
    "tapa-like-loop": (
        "The loop does not pass through clue cells. "
        "Clues give the lengths of the loop segments in the eight surrounding cells, in any order.",
        "Clues give the lengths of the loop segments in the eight surrounding cells, in clockwise order.",
    ),
    "fillomino": ("No two regions of the same size share an edge.", "No two regions of the same shape share an edge."),
    "hitori": ("No two black cells may share a side.", "No two white cells may share a side."),
    "kakuro": ("Enter a digit from 1 to 9 in each white cell.", "Enter a digit from 0 to 9 in each white cell."),
    "masyu": ("Draw a closed loop that visits all circles.", "Draw a closed loop that visits all cells."),
    "nonogram": (
        "Clues outside give the lengths of the runs of black cells, in order.",
        "Clues outside give the lengths of the runs of black cells, in any order.",
    ),
    "numberlink": ("Join each pair of equal numbers with a path.", "All cells must be used."),
    "nurikabe": ("No 2x2 area may be fully shaded.", "No 2x2 area may be fully unshaded."),
    "simple-loop": ("The loop visits every white cell once.", "The loop does not visit every black cell."),
    "skyscrapers": ("Clues outside tell how many buildings are visible.", "Clues outside sum the visible buildings."),
    "slitherlink": ("Draw one loop, which never crosses or touches itself.", "Draw two loops."),
    "snake": ("The snake never touches itself, even diagonally.", "The snake may touch itself diagonally."),
    "snake-diagonal": ("The snake may move diagonally.", "The snake never touches itself, even diagonally."),
    "star-battle": ("No two stars touch, even at a corner.", "Place 7 stars in each row, column and region."),
    "tapa": ("Shade some cells. Black cells are all connected.", "White cells are all connected."),
    "tomtom": ("Digits may repeat in a cage.", "Digits may not repeat in a cage."),
    "yajilin": ("Shaded cells are never adjacent.", "Shaded cells are never diagonally adjacent."),
}
# The same for genres that lie close together, with several near misses each.
CLOSE_TEXTS = {
    "aqre": (
        "Numbers indicate the number of shaded cells in their region. "
        "There may not be a run of four or more consecutive shaded or unshaded cells.",
        "There may not be a run of three or more consecutive shaded or unshaded cells.",
        "Numbers indicate the number of unshaded cells in their region.",
    ),
    "aquarium": (
        "Fill some cells with water. Clues outside count the water cells in their row or column. "
        "Connected water cells have the same surface level.",
        "The water level is the same across the whole tank.",
    ),
    "ayeheya": (
        "Standard Heyawake rules apply. The shaded cells in each room have 180° rotational symmetry.",
        "The shaded cells in each room have 90° rotational symmetry.",
        "The shaded cells have 180° rotational symmetry.",
    ),
    "chocona": ("Each group of connected shaded cells is a rectangle.", "Each group of shaded cells is a square."),
    "cross-the-streams": (
        "A ? is one run of unknown length. An asterisk is any number of runs, including none.",
        "An asterisk is at least one run.",
        "Clues outside give the lengths of the runs of black cells, in any order.",
    ),
    "kakurasu": (
        "A clue on the right is the sum of the column numbers of the shaded cells in its row.",
        "A clue on the right is the sum of the column numbers of the unshaded cells in its row.",
    ),
    "norinori": (
        "Shade exactly two cells in each region. Each shaded cell is adjacent to exactly one other shaded cell.",
        "Shade exactly three cells in each region.",
        "Dominoes may not cross region borders.",
        "Each region contains one domino.",
        "Dominoes may not touch diagonally.",
    ),
    "nurimaze": (
        "Each region is either fully shaded or fully unshaded. No 2x2 area may be entirely shaded or unshaded. "
        "The path from S to G passes through all circles, and avoids all triangles.",
        "The path from S to G passes through all triangles.",
        "The unshaded cells form a loop.",
    ),
    "paint-area": (
        "Shade some regions. A number counts the shaded cells adjacent to it. No 2x2 area is all the same colour.",
        "A number counts the shaded cells around it.",
        "All unshaded cells are connected.",
    ),
    "shimaguni": (
        "Shade one connected group of cells in each region. Shaded cells in different regions are not adjacent. "
        "Adjacent regions may not have the same number of shaded cells.",
        "No two regions may have the same number of shaded cells.",
        "Shaded cells are not adjacent.",
        "All shaded cells are connected.",
    ),
    "stostone": (
        "If the stones fell straight down, they would completely fill the bottom half of the grid.",
        "If the stones fell straight down, they would completely fill the bottom three rows.",
        "Adjacent regions may not have the same number of shaded cells.",
    ),
    "thermometer-fill": (
        "Thermometers are filled from the bulb, without gaps. Clues outside count the filled cells in a row or column.",
        "Thermometers are filled from the tip.",
        "No thermometer is empty.",
    ),
    "yajisan-kazusan": (
        "An unshaded clue counts the shaded cells in the direction of its arrow. Shaded clues may be true or false.",
        "A clue counts the shaded cells in the direction of its arrow.",
        "Shaded clues must be false.",
    ),
}


def example(name):
    return gpasp.load(instance(name), library=LIBRARY)[0]


def unread(puzzle, text):
    return Listener(puzzle, {}).unread(sentences(text))


@pytest.mark.parametrize(
    ("fields", "rules"),
    [
        ({}, "Puzzle by Ann Example\n1. Classic sudoku rules apply.\n2. Have fun :)\nAnswer check is enabled."),
        (CAGE, "Killer: The digits in each cage add up to its clue (if given), and can't repeat."),
        (CAGE | ARROW, "Standard sudoku, killer and arrow rules apply. Digits may repeat on an arrow."),
        (ARROW, "<b>Arrows</b>\nThe digits on an arrow add up to the circled digit. They may repeat."),
        (DOTS, "Digits joined by a black dot have a ratio of 2:1. Not all dots are shown."),
        (DOTS | {"negative": ["ratio"]}, "All black dots are given, but not all white dots are given."),
        (DOTS | {"negative": ["ratio"]}, "Neighbours without a black dot are never in a 1:2 ratio."),
        (WHISPER, "German whispers: neighbouring digits on a green line differ by 5 or more."),
        (WHISPER | RENBAN, "Purple lines hold a run of consecutive digits in any order."),
        ({"diagonal+": True, "diagonal-": True}, "No digit repeats on either main diagonal."),
    ],
)
def test_what_the_puzzle_does_is_understood(fields, rules):
    assert read(fpuzzles(ruleset=rules, **fields)).unread == ()


@pytest.mark.parametrize(
    ("fields", "sentence"),
    [
        (CAGE, "Digits in a cage are all odd."),
        (CAGE, "Digits in a cage sum to the clue and may repeat."),
        (CAGE, "Digits in a cage do not sum to the clue."),
        (CAGE, "Digits in a cage sum to at least the clue."),
        (CAGE, "Digits in a cage sum to the clue, except in one cage."),
        (CAGE, "Digits in one cage sum to the clue."),
        (CAGE, "Digits in a cage sum to the clue + 1."),
        (CAGE, "Digits in a cage sum to the clue and the corners are even."),
        (CAGE, "Digits in all cages sum to the same number."),
        (RENBAN, "Purple lines hold consecutive digits in order."),
        ({"diagonal+": True}, "Digits do not repeat on any diagonal."),
        (CAGE, "All cages have the same sum."),
        (CAGE, "Normal killer rules apply?"),
        (CAGE | ARROW, "Digits on an arrow sum to the circled digit and do not repeat."),
        (CAGE | ARROW, "Digits may repeat on arrows and cages."),
        (CAGE | ARROW, "Cages: digits may repeat."),
        (CAGE | {"odd": [{"cell": "R3C3"}]}, "The cages are odd."),
        (CAGE | {"odd": [{"cell": "R3C3"}]}, "Cages: odd."),
        (ARROW, "Digits in a cage do not repeat."),
        ({"thermometer": LINE}, "Digits on a thermometer increase by 1 from the bulb."),
        ({"thermometer": LINE}, "Digits on a thermometer increase by two."),
        ({"thermometer": LINE}, "Digits on a thermometer increase to the bulb."),
        (DOTS, "Digits joined by a white dot have a ratio of 1:2."),
        (DOTS, "Digits joined by a black dot have a ratio of 1:3."),
        (DOTS, "Digits joined by a white dot are not consecutive."),
        (DOTS | {"negative": ["ratio"]}, "Not all dots are given."),
        (DOTS | {"negative": ["ratio"]}, "There is no negative constraint."),
        (WHISPER, "Adjacent digits on a green line differ by at least 4."),
        (WHISPER, "Adjacent digits on a green line differ by exactly 5."),
        (WHISPER, "All digits on a green line are odd."),
        (WHISPER | RENBAN, "Adjacent digits on a purple line differ by at least 5."),
        (WHISPER | RENBAN, "Adjacent digits on a line differ by at least 5."),
        (WHISPER | RENBAN, "Whispers are renbans."),
        ({"diagonal+": True}, "No digit repeats on either main diagonal."),
        ({"diagonal+": True}, "Anti-diagonal rules apply."),
        (
            {"sandwichsum": [{"cell": "R0C1", "value": "5"}]},
            "Clues outside give the sum of the digits between 1 and 3.",
        ),
        ({}, "The anti-knight rule does not apply."),
        ({}, "Digits a knight's move apart never have the same parity."),
        ({}, "Each row, column and 1x4 box holds each digit once."),
        ({}, "By the way r1c1 is odd."),
        ({}, "Answer check: the corners must be even."),
        ({}, "Rules: https://example.org/rules"),
        ({}, "♞"),
        (DOTS, "sudoku kropki " * 28 + "rules x"),
        ({}, 'gpasp: {"genre": "sudoku"}\ngpasp: {"stars": 2}'),
    ],
)
def test_what_says_more_or_less_is_unread_and_adds_no_rule(fields, sentence):
    puzzle = read(fpuzzles(ruleset=sentence, **fields))
    assert puzzle.unread == (sentence.split("\n")[-1],)
    assert replace(puzzle, unread=()) == read(fpuzzles(**fields))


@pytest.mark.parametrize("genre", TEXTS)
def test_the_wordings_of_a_genre(genre):
    usual, other = TEXTS[genre]
    assert unread(example(genre), f"{usual} {other}") == [other]


@pytest.mark.parametrize("genre", CLOSE_TEXTS)
def test_a_near_miss_is_unread(genre):
    usual, *others = CLOSE_TEXTS[genre]
    for other in others:
        assert unread(example(genre), f"{usual} {other}") == [other]


def test_one_water_level_is_understood_where_it_is_set():
    puzzle = replace(example("aquarium"), settings={"one_level": "true"})
    assert unread(puzzle, "The water level is the same across the whole tank.") == []


@pytest.mark.parametrize("genre", LIBRARY.names())
def test_every_genre_knows_its_name_and_its_own_sentences(genre):
    puzzle = example(genre)
    own = sentences("\n".join(puzzle.genre.rules))
    text = [f"Standard {puzzle.genre.title} rules apply.", *own, "The four corners sum to 12."]
    assert Listener(puzzle, {}).unread(text, own) == text[-1:]


def test_a_headers_pronoun_needs_its_own_subject():
    clue = [{"cell": "R5C1", "direction": "UR", "value": "7"}]
    rules = "Digits in a cage sum to the clue. They may repeat there."
    assert read(fpuzzles(ruleset=rules, littlekillersum=clue, **CAGE)).unread == ("They may repeat there.",)


def test_the_gpasp_line_lists_only_sentences():
    assert "list of sentences" in refusal(fpuzzles(ruleset='gpasp: {"unread": "Corners are odd."}'))


def test_every_section_is_for_a_rule_that_exists():
    assert {name.split()[0] for name in sections()} <= {ANY, *LIBRARY.names(), *LIBRARY.modifiers()}


@pytest.mark.parametrize(
    ("rules", "genre"),
    [
        ("Cells a knight's move apart never hold the same digit.", "anti-knight-sudoku"),
        ("Equal digits may not touch diagonally.", "anti-king-sudoku"),
        ("Normal sudoku rules apply, and neighbouring digits are never consecutive.", "non-consecutive-sudoku"),
    ],
)
def test_a_plain_sentence_adds_its_rule_unless_the_genre_is_named(rules, genre):
    puzzle = read(link := fpuzzles(ruleset=rules))
    assert (puzzle.genre.name, puzzle.unread) == (genre, ())
    assert read(link, "sudoku").unread == (rules,)


@pytest.mark.parametrize(("title", "doubted"), [("Not an anti-knight", False), ("Anti-Knight Sudoku", True)])
def test_a_title_adds_no_rule(title, doubted):
    rules = "Normal sudoku rules apply."
    for link in (fpuzzles(title=title, ruleset=rules), sudokupad(title=title), f"sudokupad.app/scf1M9*t{title}"):
        puzzle = read(link.replace(" ", "%20"))
        assert (puzzle.genre.name, [title in text for text in puzzle.unread]) == ("sudoku", [True] * doubted)


def test_a_title_explains_a_mark_only_as_a_genre():
    line = [LINE[0] | {"outlineC": "#60C060"}]
    assert read(fpuzzles(title="Whispers Sudoku #3", line=line)).unread == ()
    assert "Only the title" in read(fpuzzles(title="Whispers in the Dark", line=line)).unread[0]
    assert "green-line" in refusal(fpuzzles(title="Not a renban", line=line))


def test_no_error_advises_to_drop_marks():
    board = Penpa(4, 4)
    star = board.link(tags=["masyu"], symbol={board.cell(1, 1): [1, "star", 1]})
    for link in (star, fpuzzles(line=LINE), fpuzzles(cells={(1, 1): {"c": "#FFA0A0"}})):
        assert "decoration" not in refusal(link)


def test_pencil_marks_that_may_be_clues():
    noted = {(1, 1): {"centerPencilMarks": [1, 2]}}
    assert "pencil marks" in read(fpuzzles(cells=noted)).unread[0]
    assert read(fpuzzles(cells=noted, ruleset="Normal sudoku rules apply.")).unread == ()


@pytest.mark.parametrize("to", ["penpa", "fpuzzles", "sudokupad"])
def test_an_export_keeps_what_was_not_read_and_confirms_nothing(to):
    texts = ("Corners sum to 12, <b>or</b> 5% = x. Twice.", "Anti-knight rules apply.", "gpasp: {}", "角")
    puzzle = replace(read(fpuzzles(cells=GIVENS)), unread=texts)
    back = read(to_link(puzzle, to, gpasp.solve(puzzle).solution))
    assert (back.genre.name, back.unread, gpasp.solve(back).status) == ("sudoku", texts, "unconfirmed")


def test_an_export_keeps_the_solution_that_confirms():
    link = fpuzzles(cells=GIVENS, ruleset="Corners sum to 10.", solution="1234341221434321")
    back = read(run("convert", link, "--to", "fpuzzles").out)
    assert (back.unread, gpasp.solve(back).status) == (("Corners sum to 10.",), "unique")


def test_puzzlink_has_no_place_for_a_sentence():
    link = fpuzzles(ruleset="Corners sum to 12.")
    assert "unread sentences" in run("convert", link, "--to", "puzzlink").err
    assert re.match("https://puzz.link", run("convert", link, "--to", "puzzlink", "--ignore-text").out)
