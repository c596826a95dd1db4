"""The text of Interactive Sudoku Solver, and pencil marks as text."""

from pathlib import Path

import pytest
from casefile import instance
from support import run

import gpasp
from gpasp.formats.links.table import table
from links.support import assert_reads, read, refusal

_LINES = (Path(__file__).parent / "iss_counts.txt").read_text().splitlines()
COUNTS = [(text, int(count)) for count, text in (line.split() for line in _LINES if line[0] != "#")]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (".~R1C2_3~R4C4_2_1", "pencilmarks-sudoku\ngrid: .3..............\ncandidates: {r4c4: 1/2}"),
        (
            ".~R1C2_1_3~R4C4_1_2_3.~R1C2_3_4~R4C4_1_2_4",
            "pencilmarks-sudoku\ngrid: .3..............\ncandidates: {r4c4: 1/2}",
        ),
        (".~R1C2_3_4~R1C2_1_2", "pencilmarks-sudoku\ngrid: .3..............\ncandidates: {r1c2: 1/2}"),
        (".NoBoxes.AntiKnight", "latin-square+anti-knight"),
        (".NoBoxes.Jigsaw~0001011122332233", "irregular-sudoku\nregions: [AAAB, ABBB, CCDD, CCDD]"),
        (".Diagonal~-1", "diagonal-sudoku\nmain_diagonals: down"),
        (".Cage~5~R1C2~R1C1.Cage~0~R3C1~R4C1", "killer-sudoku\ncages: {r1c1 r1c2: 5, r3c1 r4c1: '?'}"),
        (".Whisper~3~R1C1~R2C2", "whispers-sudoku\nwhisper_gap: 3\nwhisper_lines: [r1c1 SE]"),
        (".PillArrow~2~R1C2~R1C1~R2C3~R3C3", "arrow-sudoku\npills: {r1c1 r1c2: [r1c2 SE S]}"),
        (".WhiteDot~R1C1~R1C2~R2C1", "kropki-sudoku\nwhite_dots: [r1c1 E, r1c1 S]\nall_given: false"),
        (".V~R1C1~R1C2.StrictXV", "xv-sudoku\nv_sums: [r1c1 E]"),
        (".GreaterThan~R2C1~R1C1", "greater-than-sudoku\ngreater: [r2c1 N]"),
        (".SameValues~2~R1C1~R3C2", "clone-sudoku\nclones: [[r1c1, r3c2]]"),
        (".Quad~R1C1~2~1", "quadruple-sudoku\nquadruples: {r1c1: 1/2}"),
        (
            ".LittleKiller~5~R1C3.LittleKiller~4~R2C4.LittleKiller~6~R4C2",
            "little-killer-sudoku\nlittle_killer: {r1c3 SW: 5, r2c4 NW: 4, r4c2 NE: 6}",
        ),
        (".Sandwich~0~R2", "sandwich-sudoku\nsandwich: {left: . 0 . .}"),
        (".XSum~C2~~10.XSum~R1~1~", "x-sums-sudoku\nfirst_sums: {bottom: . 10 . ., left: 1 . . .}"),
        (".Sum~3~R4C1~R3C1", "frame-sudoku\nframe: {bottom: 3 . . .}"),
    ],
)
def test_constraints(text, expected):
    for wrapped in (f".Shape~4x4{text}", f".Shape~4x4\n{text}\n", f"https://example.org/?q=.Shape~4x4{text}"):
        assert_reads(wrapped, f"size: 4\ngenre: {expected}")


def test_a_large_grid_counts_in_letters():
    assert [(item.at, item.value) for item in read(".Shape~16x16.~RaCg_12").items] == [("r10c16", "12")]


@pytest.mark.sampled(16)
@pytest.mark.parametrize(("text", "count"), COUNTS)
def test_counts_are_that_solvers_also_after_an_export(text, count):
    puzzle = read(text)
    assert gpasp.count(puzzle, count + 1).count == count
    assert gpasp.loads(gpasp.dumps(puzzle))[0] == puzzle
    assert gpasp.count(read(gpasp.link(puzzle, "iss")), count + 1).count == count


def test_the_counts_cover_every_constraint():
    used = {part.partition("~")[0] for text, _ in COUNTS for part in text.split(".")}
    assert table("iss")["constraints"].keys() - used == {"Given"}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (".Thermo~R1C1~R3C3", "conditions-sudoku\nconditions: [thermo: r1c1 r3c3]"),
        (".Whisper~3~R1C1~R1C2.Whisper~2~R2C1~R2C2",
         "conditions-sudoku\nconditions: [whisper 3: r1c1 E, whisper 2: r2c1 E]"),
        (".Cage~3~R1C1~R1C2.Cage~4~R1C1~R2C1", "conditions-sudoku\nconditions: [cage 3: r1c1 E, cage 4: r1c1 S]"),
        (".Sum~5~R1C1~R2C2", "sum-cages-sudoku\nsum_cages: {r1c1 r2c2: 5}"),
        (".Sum~0_=_1_-1_1~R1C1~R1C2~R1C3", "conditions-sudoku\nconditions: [weighted-sum 0/-1/1: [r1c2, r1c1 r1c3]]"),
        (".Replicate~D.Thermo~R1C1~R2C1.End", "thermo-sudoku\nthermometers: [r1c1 S, r1c2 S]"),
        (".Or.~R1C1_1~R2C2_2.And.End.End", "sudoku"),
        (".Or.~R1C1_1~R2C2_2.V~R1C1~R1C2.End",
         "conditions-sudoku\nconditions: [any: [all: [one-of 1: r1c1, one-of 2: r2c2], pair-sum 5: r1c1 E]]"),
        (".Lockout~2~R1C1~R1C2~R1C3", "lockout-sudoku\nlockout_gap: 2\nlockout_lines: [r1c1 E E]"),
    ],
)  # fmt: skip
def test_a_modifier_is_taken_only_where_it_says_the_same(text, expected):
    assert_reads(f".Shape~4x4 {text}", f"size: 4\ngenre: {expected}")


def test_extra_cells_stand_below_the_grid_and_are_part_of_the_solution():
    puzzle = read(".Shape~1x2.Var~A~label~2.Var~B.~R1C1_1~VB_2.Thermo~VA1~VA2")
    assert "VA at r3c1..r3c2, VB at r5c1" in puzzle.warnings[0]
    cells = gpasp.solve(puzzle).solution.to_json()["cells"]
    assert cells == [["1", "2"], [None, None], ["1", "2"], [None, None], ["2", None]]
    assert gpasp.count(read(".Shape~1x2.Var~A.~R1C1_1")).count == 2


def test_a_second_outside_clue_replaces_the_first_with_a_warning():
    puzzle = read(".Shape~4x4.Skyscraper~R1~2~.Skyscraper~R1~3~")
    assert [item.value for item in puzzle.items] == ["3"]
    assert "replaces .Skyscraper~R1~2~" in puzzle.warnings[0]


_CAGES = [(row, column) for row in range(1, 10) for column in (1, 4, 7)]
_KILLER = "genre: killer-sudoku\nsize: 9\ncages: {" + ", ".join(f"r{r}c{c} E E: {14 + c}" for r, c in _CAGES) + "}"
_NUMBERED = "".join(f"{(14 + column) * 256 + number}:" * 3 for number, (_, column) in enumerate(_CAGES))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("F<<>I<>>L" * 9, _KILLER),
        (f"3x3::k:{_NUMBERED}", _KILLER),
        (f"3x3:d:k:{_NUMBERED}", _KILLER.replace("killer-sudoku", "[diagonal-sudoku, killer-sudoku]")),
        ("F<<>I<>>L" * 9 + "\n\n.AntiKing", _KILLER.replace("killer-sudoku", "[anti-king-sudoku, killer-sudoku]")),
        ("1..............2 aaababbbccddccdd",
         "genre: irregular-sudoku\ngrid: 1..............2\nregions: [AAAB, ABBB, CCDD, CCDD]"),
        ("1..............2\n\n.AntiKing", "genre: anti-king-sudoku\ngrid: 1..............2"),
    ],
)  # fmt: skip
def test_compact_texts(text, expected):
    assert_reads(text, expected)


def test_each_line_may_be_a_killer():
    assert [puzzle.genre.name for puzzle in gpasp.loads(("F<<>I<>>L" * 9 + "\n") * 2)] == ["killer-sudoku"] * 2


@pytest.mark.parametrize(
    ("text", "named"),
    [
        (".Thermo~R1C1~R1C2.Doubler~R1C1", "Doubler"),
        (".Or.AntiKing.Cage~3~R1C1~R1C2.End", "AntiKing within Or"),
        (".Or.NoBoxes.End", "NoBoxes within Or"),
        (".Or.Cage~3~R1C1~R1C2", "has no .End"),
        (".Cage~3~R1C1~R1C2.End", "ends nothing"),
        (".Or.End", "nothing in it"),
        (".Or" * 11 + ".End" * 11, "the limit is 9"),
        (".Shape~9x9~2-10", "the shape"),
        (".Shape~9x9~8", "the shape"),
        (".Shape~17x17", "too large"),
        (".~R1C1_0", "the given"),
        (".Thermo~R1C1~VA", "no cell 'VA'"),
        (".Shape~4x4.Thermo~R1C1~R1C5", "no cell 'R1C5'"),
        (".Var~A~~920", "too many extra cells"),
        (".Var~A.Var~A", "two groups"),
        (".Jigsaw~abc", "3 labels"),
        (".WhiteDot~R1C1~R2C2", "WhiteDot with"),
        (".StrictXV.Or.X~R1C1~R1C2.~R1C1_1.End", "may not hold"),
        (".NoBoxes.ChaosConstruction.~CC1_1", "the number of a region"),
        (".Shape~6x6.DutchFlatmates", "the digits 1 to 6"),
        (".ChaosArrow~R1C1", "ChaosArrow with"),
        (".Replicate~AE.Thermo~R1C1~R1C2.End", "does not fit"),
        ((".Replicate~" + "_" * 13) * 3 + ".~R1C1_1" + ".End" * 3, "does not fit"),
        (".NFA~RN~~R1C1", "cut short"),
        (".Regex~KDE~R1C1", "never closed"),
        (".Renban~R1C1~R3C3~R1C1", "a cell twice"),
        ("<" * 81, "lead to no sum"),
    ],
)
def test_refusals(text, named):
    assert named in refusal(text)


@pytest.mark.sampled
@pytest.mark.parametrize(
    "rule", sorted({own["rule"] for rule in table("iss")["constraints"].values() for own in rule.get("as", ())})
)
def test_the_example_of_each_modifier_survives_an_export(rule):
    (puzzle,) = gpasp.load(instance(f"{rule}-sudoku"))
    again = gpasp.solve(read(gpasp.link(puzzle, "iss")))
    assert (again.status, again.solution.values) == ("unique", gpasp.solve(puzzle).solution.values)


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("genre: masyu\nsize: 4", "genre"),
        ("genre: [sudoku, quadro]\nsize: 4", "genre"),
        ("genre: sudoku\nsize: 4\nboard: torus", "torus board"),
        ("genre: sudoku\nsize: 4\ndigits: 2-5", "own set of digits"),
        ("genre: sudoku\nsize: 4\nletters: ABCD", "letters"),
        ("genre: sudoku\nsize: 25", "size"),
        ("genre: sudoku\nsize: 4\nrules: ':- value((1,1), 1).'", "own rules"),
        ("genre: conditions\nsize: 4\nconditions: [x-sum 5: r1c1 SE]", "x-sum 5 from r1c1"),
        ("genre: conditions\nsize: 4\nconditions: [table-for-all 1>2: r1c1 SE]", "table-for-all"),
        ("genre: conditions\nsize: 4\nconditions: [any: [anti-king: r1c1..r4c4, sum 3: r1c1]]", "AntiKing within Or"),
        ("genre: conditions\nsize: 4\nconditions: [x-sum 5: r1c1..r1c4, x-sum 6: r1c1..r1c4]", "share a place"),
        ("genre: [x-sums, conditions]\nsize: 4\nfirst_sums: {left: 5 . . .}\nconditions: [x-sum 6: r1c1..r1c4]",
         "share a place"),
        ("genre: frame\nsize: 6\nbox: 3x2\nframe: {top: 6 . . . . .}", "frame on this grid"),
        ("genre: disjoint-groups\nsize: 6\nbox: 3x2", "disjoint-groups on this grid"),
        ("genre: conditions\nsize: 6\nconditions: [entropic: r1c1 E]", "entropic from r1c1"),
        ("genre: digit-grid\nsize: 3x2\ngrid_rows: 2", "extra cells"),
    ],
)  # fmt: skip
def test_an_export_refuses_what_it_would_lose(text, named):
    with pytest.raises(gpasp.InputError, match=named):
        gpasp.link(gpasp.loads(text)[0], "iss")


@pytest.mark.parametrize(
    ("text", "written"),
    [
        ("genre: sum-cages\nsum_cages: {r1c1 E: '?', r2c1 E: 3}", ".Sum~3~R2C1~R2C2"),
        ("genre: killer\ncages: {r2c2 SE: '?'}", ".Cage~0~R2C2~R3C3"),
        ("genre: little-killer\nlittle_killer: {r2c1 SE: 6}", ".LittleKiller~6~R2C1"),
        ("genre: little-killer\nlittle_killer: {r4c1 NE: 6}", ".Sum~6~R4C1~R3C2~R2C3~R1C4"),
        ("genre: sudoku\nbox: 1x4", ".NoBoxes.Jigsaw~aaaabbbbccccdddd"),
    ],
)
def test_what_that_solver_spells_otherwise(text, written):
    assert gpasp.link(gpasp.loads(f"size: 4\n{text}")[0], "iss").partition("?q=")[2] == f".Shape~4x4{written}"


def test_convert_prints_one_puzzle_as_text_and_several_as_links():
    one = "genre: thermo\nsize: 4\nthermometers: [r1c1 E]\n"
    assert run("convert", "-", "--to", "iss", stdin=one).out == ".Shape~4x4.Thermo~R1C1~R1C2\n"
    assert gpasp.loads(run("convert", "-", "--to", "iss", stdin=f"{one}---\n{one}").out) == gpasp.loads(one) * 2


def test_sukaku():
    text = "1..4..7.." + "123456789" * 79 + "000050000"
    assert_reads(text, "genre: pencilmarks-sudoku\nsize: 9\ncandidates: {r1c1: 1/4/7, r9c9: 5}")
    assert "none in r1c1" in refusal("." * 9 + text[9:])
