"""puzz.link, in and out."""

from dataclasses import replace
from pathlib import Path

import pytest

import gpasp
from gpasp.formats.links import to_link
from gpasp.formats.links.puzzlink_kinds import kinds
from links.support import LIBRARY, assert_reads, content, read, refusal

MADE_BY_PZPRJS = gpasp.load(Path(__file__).with_name("pzprjs_links.yaml"), library=LIBRARY)
OWN_GENRE = """%* genre
answer: {reads: shaded}
keys:
  grid: {place: grid, value: number, signs: {x: {name: wall}}}
puzzlink:
  mosaic, tiles: {data: "numbers grid ?=x"}
*%
#include "lib/grid.lp".
{ shaded(Cell) } :- cell(Cell).
"""


def type_of(link):
    return link.split("?")[1].split("/")[0]


def library_with(folder, **files):
    for name, text in files.items():
        (folder / f"{name}.lp").write_text(text)
    return gpasp.Library([folder])


@pytest.mark.parametrize("puzzle", MADE_BY_PZPRJS, ids=lambda puzzle: type_of(puzzle.source))
def test_the_links_of_pzprjs(puzzle):
    assert content(read(puzzle.source)) == content(puzzle)


@pytest.mark.parametrize("kind", kinds(LIBRARY), ids=lambda kind: kind.types[0])
def test_every_declared_type_goes_out_and_comes_back(kind):
    puzzles = [puzzle for puzzle in MADE_BY_PZPRJS if type_of(puzzle.source) == kind.types[0]]
    assert puzzles, "add a puzzle of this type to pzprjs_links.yaml"
    for puzzle in puzzles:
        link = to_link(puzzle, "puzzlink", library=LIBRARY)
        assert type_of(link) == kind.types[0]
        for name in kind.types:
            assert content(read(link.replace(kind.types[0], name, 1))) == content(puzzle)


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ("yajilin/3/2/11a0.a9123.", "genre: yajilin\ngrid: [1N . x, . 18E x]"),
        ("yajirin/b/3/1/-3100a0.", "genre: yajilin\ngrid: [256W . x]"),
        ("slither/4/2/08c.g", "genre: slitherlink\ngrid: [0 3 . 2, . . . .]"),
        ("slitherlink_edit/25/1/zj1", f"genre: slitherlink\ngrid: [{'. ' * 24}1]"),
        ("sudoku/4/4/1t4", "genre: sudoku\ngrid: 1..............4"),
        ("building/2/2/1i.2hi2", "genre: skyscrapers\ntop: 1 .\nleft: . 2\ngrid: [. ., . 2]"),
        ("skyscrapers/2/2/h1k", "genre: skyscrapers\nsize: 2\nbottom: 1 ."),
        ("easyasabc/2/2/2/m2g1h", "genre: easy-as\nletters: AB\nright: . B\ngrid: [. A, . .]"),
        ("snake/3/2/i2g0h2", "genre: snake\ngrid: [o . ., . . o]\ntop: . 0 .\nleft: . 2"),
        ("walllogic/3/1/-10g.", "genre: four-winds\ngrid: ['16 . ?']"),
        ("type=player&masyu/2/2/f9", "genre: masyu\ngrid: [w b, . w]"),
        ("cts/3/1/0.g.2", "genre: cross-the-streams\nsize: 1x3\ntop: '* ? .'\nleft: 2/?"),
        ("slither/3/2/", "genre: slitherlink\nsize: 2x3"),
        ("statuepark/3/2///t", "genre: statue-park\nsize: 2x3\npieces: tetrominoes"),
        ("slalom/d/3/2/131641g/3", "genre: slalom\ngrid: [1E = x, o . .]"),
        ("firefly/3/1/42a1.", "genre: hotaru-beam\ngrid: [2E . n]"),
        ("ringring/8/5/.1", f"genre: ring-ring\ngrid: [{'. . . . . . . ., ' * 4}. . . . . x . .]"),
        ("herugolf/3/1/82ih", "genre: herugolf\ngrid: [2 w h]"),
        ("kakuro/2/1/k4506", "genre: kakuro\ngrid: [x x x, \\6 . x]"),
    ],
)
def test_each_type(query, expected):
    assert_reads(f"https://puzz.link/p?{query}", expected)


@pytest.mark.parametrize(
    "address", ["http://pzv.jp/p.html", "https://pzplus.tck.mn/p", "puzz.link/p", "https://example.org/pzpr/"]
)
def test_any_host(address):
    assert_reads(f"{address}?slither/2/1/1g", "genre: slitherlink\ngrid: [1 .]")


def test_genre_overrides_the_type():
    assert read("https://puzz.link/p?slither/2/1/1g", "slitherlink-diagonal").genre.name == "slitherlink-diagonal"


@pytest.mark.parametrize(
    ("query", "said"),
    [("slither/v:/2/1/1g", "variant"), ("slither/3/1/1g", "1 cell early"), ("coral/2/1/.h", "one run")],
)
def test_an_assumption_stays_unread(query, said):
    (sentence,) = read(f"https://puzz.link/p?{query}").unread
    assert said in sentence


@pytest.mark.parametrize("end", ["%22", "%22%3Etitle", "%27", "%29", "%5D", "%20", "%0A", ".", "!", "`", "**", "。"])
@pytest.mark.parametrize("query", ["nurikabe/4/4/2l3j1i", "fillomino/2/2/1i", "statuepark/3/2/00//t"])
def test_what_clings_to_a_link_is_no_data(query, end):
    puzzle = read(f"https://puzz.link/p?{query}{end}")
    assert (content(puzzle), puzzle.unread) == (content(read(f"https://puzz.link/p?{query}")), ())


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ("snake/3/1/0j", "genre: snake\nsize: 1x3\nhidden_ends: true"),
        ("snake/3/1/ij", "genre: snake\ngrid: [o . .]\nhidden_ends: true"),
        ("tapa/3/1/g.g", "genre: tapa\ngrid: ['. ? .']\nhidden_zero: true"),
    ],
)
def test_clues_that_imply_a_flag(query, expected):
    assert_reads(f"https://puzz.link/p?{query}", expected)
    assert content(read(to_link(read(expected), "penpa"))) == content(read(expected))
    assert_reads(to_link(read(expected), "puzzlink"), expected)


@pytest.mark.parametrize(
    ("query", "named"),
    [
        ("bosanowa/2/2/00", "bosanowa"),
        ("aqre/b/2/2/00g", "exactly one side"),
        ("nurimaze/2/2/00157", "goal"),
        ("yajilin/3/1/0.0010", "0 with no arrow at r1c2"),
        ("castle/3/1/a103a", "3 with no arrow at r1c2"),
        ("slalom/3/2/13161/3", "old spelling"),
        ("slalom/d/3/2/131641g/0", "start on a gate or a black cell"),
        ("slalom/d/3/2/131641g/6", "outside the grid"),
        ("slalom/d/3/2/1316", "cut short"),
        ("firefly/2/1/0.a", "no dot at r1c1"),
        ("firefly/2/1/02a", "2 with no arrow"),
        ("herugolf/3/1/g2ih", "ball in the water"),
        ("ringring/10/10/3", "cut short"),
        ("hashi/2/1/0g", "given 0 at r1c1"),
        ("minarism/2/2/i1j", "number between two cells"),
        ("nanro/2/2/00.i", "hidden number"),
        ("pentopia/2/2/.i//p", "hidden arrows"),
        ("pentopia/2/2/0i//p", "given 0"),
        ("statuepark/2/2/00//z", "set of pieces"),
        ("statuepark/2/2/00", "cut short"),
        ("statuepark/2/2/00/2/11g", "cut short"),
        ("battleship/2/2/jj/1/22s", "not straight"),
        ("lits/5/5/0000000", "cut short"),
        ("kakuro/2/2/n34", "cut short"),
        ("lits/d/2/2/0000", "old spelling"),
        ("slither/q/2/2/j", "/q/"),
        ("slither/v:liar/2/2/j", "liar"),
        ("walllogic/3/1/1g+", "black cell"),
        ("easyasabc/2/2/2/n.i", "'?'"),
        ("sudoku/4/4/g0t", "given 0 at r1c2"),
        ("skyscrapers/2/2/0m", "given 0 beside r1c1"),
        ("easyasabc/2/2/2/n0i", "given 0 at r1c1"),
        ("slither/2/2/j11", "more data"),
        ("slither/5/5/11", "cut short"),
        ("slither/2/2/1!1", "damaged"),
        ("slither/99999/99999/g", "limit"),
        ("sudoku/8/8/", "no boxes"),
        ("pzprv3/slither/2/2/", "URL"),
    ],
)
def test_refusals(query, named):
    assert named in refusal(f"https://puzz.link/p?{query}")


@pytest.mark.parametrize(
    ("genre", "given", "back"),
    [
        ("heyawake", "regions: [A A B]\ngrid: [. 1 .]", "regions: [A A B]\ngrid: [1 . .]"),
        ("double-back", "regions: [A A B .]\ngrid: [x . . .]", "regions: [. A B .]\ngrid: [x . . x]"),
        ("magnets", "regions: [A A]\nplus: {bottom: . 1}", "regions: [A A]\nplus: {top: . 1}"),
        ("battleships", "size: 2\nfleet: [1, 2]\nright: 2 .", "size: 2\nfleet: [2, 1]\nleft: 2 ."),
        ("pentopia", "grid: [W/N .]\npieces: ['../.#/##']", "grid: [N/W .]\npieces: ['.#/##']"),
        ("snake", "grid: [o o]\nhidden_ends: true", "grid: [o o]"),
        ("tapa", "grid: [1 .]\nhidden_zero: true", "grid: [1 .]"),
        ("kakuro", "grid: [\\ x, x .]", "grid: [x x, x .]"),
    ],
)
def test_an_export_may_spell_the_same_puzzle_otherwise(genre, given, back):
    assert_reads(to_link(read(f"genre: {genre}\n{given}"), "puzzlink"), f"genre: {genre}\n{back}")


@pytest.mark.parametrize(
    ("genre", "rest", "named"),
    [
        ("tapa", "grid: ['? .']", "hidden_zero"),
        ("minesweeper", "grid: [1 .]\nmines: 1", "mines"),
        ("futoshiki", "grid: [1 ., . .]", "grid"),
        ("nonogram", "size: 2\ntop: 1 1\nleft: 2 .", "left"),
        ("nonogram", "size: 2\ntop: 1 1\nleft: 1/1 0", "1/1"),
        ("coral", "size: 2\ntop: 0 .", "top"),
        ("cross-the-streams", "size: 2\ntop: 0 .", "top"),
        ("coral", "size: 2\ntop: '? .'", "check"),
        ("heyawake", "regions: [A A]\ngrid: [0 1]", "grid"),
        ("lits", "regions: [A B A]", "regions"),
        ("double-back", "regions: [A B]\ngrid: [x .]", "cannot say"),
        ("kakuro", "grid: [x ., x .]", "first row"),
        ("kakuro", "grid: [x 46\\, x .]", "46"),
        ("kakuro", "grid: [x x, x 3\\]", "grid"),
        ("doppelblock", "size: 3\ntop: 256 . .", "256"),
        ("latin-square", "size: 3", "has no latin-square"),
        ("[latin-square, kropki]", "size: 3\nall_given: false", "all_given"),
        ("[tapa, liar]", "grid: [1 .]", "has no"),
    ],
)
def test_an_export_refuses_what_the_link_would_lose(genre, rest, named):
    with pytest.raises(gpasp.InputError, match=named):
        to_link(read(f"genre: {genre}\n{rest}"), "puzzlink")


def test_a_genre_of_ones_own(tmp_path):
    library = library_with(tmp_path, own=OWN_GENRE)
    (puzzle,) = gpasp.loads("https://puzz.link/p?tiles/3/1/5g.", library=library)
    assert [item.value for item in puzzle.items] == ["5", "x"]
    assert to_link(puzzle, "puzzlink", library=library) == "https://puzz.link/p?mosaic/3/1/5g."


@pytest.mark.parametrize(("wrong", "said"), [("number grid", "unknown part"), ("numbers grit", "cannot fill")])
def test_a_wrong_part_is_reported_in_its_header(tmp_path, wrong, said):
    library = library_with(tmp_path, own=OWN_GENRE.replace("numbers grid", wrong))
    with pytest.raises(gpasp.InputError, match=rf"own\.lp:5: .*{said}"):
        gpasp.loads("https://puzz.link/p?tiles/3/1/5g.", library=library)


def test_a_variant_neither_inherits_a_type_nor_takes_it_over(tmp_path):
    included = '%* genre\ntitle: Other\n*%\n#include "nurikabe.lp".\n'
    library = library_with(tmp_path, included=included, copied=OWN_GENRE.replace("mosaic", "nurikabe"))
    (puzzle,) = gpasp.loads("https://puzz.link/p?nurikabe/2/1/1g", library=library)
    assert puzzle.genre.name == "nurikabe"
    for name, said in ("included", "has no included"), ("copied", "puzzle's genre"):
        with pytest.raises(gpasp.InputError, match=said):
            to_link(replace(puzzle, genre=library.genre(name)), "puzzlink", library=library)
