"""Penpa+ with every place, value and look, and with links that someone has edited."""

import json
from typing import get_args

import pytest
from casefile import instance

import gpasp
from gpasp.formats.links import to_link
from gpasp.model.looks import Look
from links.support import LIBRARY, Penpa, assert_reads, content, deflated, inflated, read, refusal

SHADING = '#include "lib/grid.lp".\n{ shaded(Cell) } :- cell(Cell).\n'
TUPLE = "value: tuple, parts: {n: {value: number}, way: {value: direction}, op: {signs: {'+': {name: sum}}}}"
VALUES = {
    "value: number": "12",
    "value: product": "123456789012",
    "value: letter": "B",
    "value: direction": "NE",
    "value: choice, choices: [up, down]": "down",
    "value: list, hidden: true": "1/?/3",
    "value: list": "10/2",
    "value: list, of: direction": "N/E",
    "value: pointer": "2W",
    TUPLE + ", forms: ['{n}{op}', '{n}{way}']": "6+",
}
# A key of each place, with VALUE for its value.
PLACES = {
    "grid": "grid: [. VALUE ., . . ., . . .]",
    "side": "top: [., 'VALUE', .]",
    "sides": "own: {left: ['VALUE', ., .], bottom: [., ., 'VALUE']}",
    "diagonal": "own: {r1c2 SE: 'VALUE'}",
    "cell": "own: {r2c2: 'VALUE'}",
    "pair": "own: {r1c1 r1c2: 'VALUE', r2c2 r3c2: 'VALUE'}",
    "corner": "own: {r1c1: 'VALUE'}",
    "point": "own: {r1c1: 'VALUE', r2c2 r2c3 r3c2 r3c3: 'VALUE'}",
    "path": "own: {r1c1 r2c2 r2c3: 'VALUE'}",
    "area": "own: {r1c1 r1c2 r2c2: 'VALUE', r3c3: 'VALUE'}",
    "whole": "own: 'VALUE'",
}
EVERYTHING = """
  letters: {shape: letters}
  grid: {place: grid, value: number, draw: white-circle, signs: {x: {name: gap, draw: hole}, t: {name: t, draw: tree}}}
  regions: {place: regions, holes: true}
  top, left: {place: side, value: list}
  sums: {place: sides, value: number}
  firsts: {place: sides, value: letter}
  slants: {place: diagonal, value: product}
  notes: {place: cell, value: list, draw: candidates}
  more: {place: pair, pointed: true, draw: greater}
  fours: {place: corner, value: list, draw: white-circle}
  centres: {place: point, draw: black-dot}
  arrows: {place: path, directed: true, draw: arrow}
  whispers: {place: path, draw: green-line}
  renbans: {place: path, draw: purple-line}
  cages: {place: area, value: number}
  extras: {place: area, draw: grey}
  clones: {place: figure, draw: grey}
  pills: {place: figure, headed: true, draw: arrow}
  fleet: {place: whole, value: list, draw: ship}
  pieces: {place: whole, value: shapes}
  fill: {shape: flag}
"""
FULL = """
letters: ABC
grid: [1 . . . . x, . . . t . ., . . . . . ., . . . . . ., . . . . . ., . . . . . 12]
regions: [AAABB., AAABBB, AAABBB, CCCDDD, CCCDDD, CCCDDD]
top: 1/2 . 0 . . 10/1/1
left: . 3 . . . .
sums: {top: 5 . . . . ., right: . . 7 . . .}
firsts: {top: A B . . . .}
slants: {r1c2 SE: 720, r6c1 NE: 4}
notes: {r3c1: 1/4, r3c2: 5}
more: [r2c2 r2c1, r4c4 r5c4]
fours: {r4c1: 1/2/2}
centres: [r5c5, r1c4 r1c5]
arrows: [r3c3 r3c4 r3c5, r3c3 r4c3]
whispers: [r6c1 r6c2 r5c3]
renbans: [r6c3 r6c4]
cages: {r1c2 r1c3 r2c2: 10, r4c6 r5c6: '?'}
extras: [r2c5 r2c6]
clones: [[r4c1 r4c2, r5c1 r5c2]]
pills: {r4c4 r4c5: [r4c5 r5c6]}
fleet: [3, 2, 1]
pieces: ['##/#.', '###']
fill: true
"""


def own(tmp_path, keys, puzzle, program=SHADING, draw="{}"):
    (tmp_path / "mine.lp").write_text(f"%* genre\nrules: Anything goes.\ndraw: {draw}\nkeys:\n{keys}\n*%\n{program}")
    library = gpasp.Library([tmp_path])
    return library, *gpasp.loads(f"genre: mine\n{puzzle}", library=library)


def through(library, puzzle, solution=None):
    (again,) = gpasp.loads(to_link(puzzle, "penpa", solution, library), library=library)
    assert (content(again), again.warnings) == (content(puzzle), ())
    return again


def edited(link, change):
    lines = inflated(link.partition("&p=")[2]).replace("zZ", "z").split("\n")
    change(layers := json.loads(lines[3]))
    lines[3] = json.dumps(layers)
    return link.partition("&p=")[0] + "&p=" + deflated("\n".join(lines).replace("z", "zZ"))


def edits(link):
    """The link with each object erased, and with each number changed."""
    layers = json.loads(inflated(link.partition("&p=")[2]).replace("zZ", "z").split("\n")[3])
    for name, layer in layers.items():
        for place in range(len(layer)) if isinstance(layer, list) else layer:
            # Neither a cage's list of cells nor its dashes from one cell to the next say anything of their own.
            if name != "killercages" and (name != "cage" or len({int(end) // 4 for end in place.split(",")}) == 1):
                yield (name, place), edited(link, lambda layers, n=name, p=place: layers[n].pop(p))
            if name.startswith("number"):
                yield (name, place), edited(link, lambda layers, n=name, p=place: layers[n][p].__setitem__(0, "9"))


@pytest.mark.sampled(5)
@pytest.mark.parametrize("place", PLACES)
def test_any_value_at_any_place(place, tmp_path):
    for declared, value in VALUES.items():
        name = PLACES[place].partition(":")[0]
        keys = f"  letters: {{shape: letters}}\n  {name}: {{place: {place}, {declared}}}"
        through(*own(tmp_path, keys, f"size: 3\nletters: AB\n{PLACES[place].replace('VALUE', value)}"))


@pytest.mark.sampled
@pytest.mark.parametrize("look", get_args(Look))
def test_any_look(look, tmp_path):
    places = {"cell": "r3c3", "pair": "r1c1 r1c2", "corner": "r1c2", "path": "r2c1 r3c1 r3c2", "area": "r1c3 r2c3"}
    for place, at in places.items():
        through(*own(tmp_path, f"  own: {{place: {place}, draw: {look}}}", f"size: 3\nown: [{at}]"))
    keys = f"  grid: {{place: grid, value: number, draw: {look}, signs: {{s: {{name: sign, draw: {look}}}}}}}"
    through(*own(tmp_path, keys, "grid: [1 . s, . . ., . s 2]"))


def test_everything_at_once(tmp_path):
    through(*own(tmp_path, EVERYTHING, FULL))


@pytest.mark.thorough
def test_an_edited_export_is_never_the_old_puzzle(tmp_path):
    library, puzzle = own(tmp_path, EVERYTHING, FULL)
    unnoticed = []
    for edit, link in edits(to_link(puzzle, "penpa", library=library)):
        try:
            (again,) = gpasp.loads(link, library=library)
        except gpasp.InputError:
            continue
        unnoticed += [edit] * (content(again) == content(puzzle))
    # Penpa+ draws the frame anyway, so the 22 sides of regions that lie on it say nothing.
    assert [name for name, _ in unnoticed] == ["lineE"] * 22


def test_areas_in_pieces_keep_their_letters(tmp_path):
    through(*own(tmp_path, "  own: {place: area, draw: grey}", "size: 3\nown: [r3c1 r3c3, r1c1 r1c3]"))


def test_one_diagonal_is_not_read_as_both():
    four = Penpa(4, 4)
    link = four.link(lineE=four.edge((0, 0), (4, 4), 80))
    assert_reads(link, "genre: diagonal-sudoku\nsize: 4\nmain_diagonals: down", "diagonal-sudoku")
    assert "lacks diagonal line" in refusal(four.link(lineE=four.edge((0, 0), (3, 3), 80)), "diagonal-sudoku")


def test_a_listed_mark_may_not_turn_into_another_keys(tmp_path):
    keys = "  greys, others: {place: cell, draw: grey-dot}\n  blacks: {place: cell, draw: black-dot}"
    library, puzzle = own(tmp_path, keys, "size: 2\ngreys: [r1c1]")
    black = {Penpa(2, 2).cell(1, 1): [2, "circle_SS", 2]}
    link = edited(to_link(puzzle, "penpa", library=library), lambda layers: layers.update(symbol=black))
    with pytest.raises(gpasp.InputError, match="lacks grey dot at r1c1"):
        gpasp.loads(link, library=library)


@pytest.mark.sampled(3)
@pytest.mark.parametrize("genre", ["killer-sudoku", "tapa", "kakuro", "fillomino", "hashi", "battleships"])
def test_an_example_needs_no_list_and_keeps_its_answer(genre):
    puzzle = gpasp.load(instance(genre), library=LIBRARY)[0]
    result = gpasp.solve(puzzle)
    assert through(LIBRARY, puzzle, result.solution).expect.answer == result.answer
    rules = inflated(to_link(puzzle, "penpa").partition("&p=")[2]).split(",")[18]
    assert not [item.key for item in puzzle.items if f'"{item.key}":' in rules]


TWO = Penpa(2, 2)


@pytest.mark.parametrize(
    ("draw", "atom", "part", "entries"),
    [
        ("{shaded: star}", "shaded((1,2))", 5, [f"{TWO.cell(1, 2)},1E"]),
        ("{values: {NE: triangle}}", 'value((1,2),"NE")', 5, [f"{TWO.cell(1, 2)},4B"]),
        ("{}", "link_count((1,1),(1,2),2)", 1, [f"{TWO.cell(1, 1)},{TWO.cell(1, 2)},2"]),
        ("{}", "area_border((1,1),(1,2))", 2, [f"{TWO.corner(0, 1)},{TWO.corner(1, 1)},1"]),
    ],
)
def test_the_check_has_objects_bridges_and_borders(draw, atom, part, entries, tmp_path):
    program = f'#include "lib/grid.lp".\n{atom}.\n'
    library, puzzle = own(tmp_path, "  own: {place: cell}", "size: 2", program, draw)
    solution = gpasp.solve(puzzle).solution
    check = json.loads(inflated(to_link(puzzle, "penpa", solution, library).partition("&a=")[2]))
    assert check == [entries if number == part else [] for number in range(6)]
    assert through(library, puzzle, solution).expect.count == 1


def test_clues_as_penpas_own_tools_draw_them():
    four, wide = Penpa(4, 4), Penpa(2, 3)
    a, b = (4 * (four.area + four.cell(1, column)) for column in (1, 2))
    dashes = [(a, a + 1), (a, a + 2), (a + 2, a + 3), (a + 1, b), (a + 3, b + 2), (b, b + 1), (b + 2, b + 3)]
    cage = {f"{start},{end}": 10 for start, end in dashes}
    assert "killer cage" in refusal(four.link(cage=cage, numberS={a: [" 3", 1]}), "killer-sudoku")
    link = four.link(cage=cage | {f"{b + 1},{b + 3}": 10}, numberS={a: [" 3", 1]})
    assert_reads(link, "genre: killer-sudoku\nsize: 4\ncages: {r1c1 r1c2: 3}", "killer-sudoku")
    assert_reads(wide.link(number=wide.numbers({(1, 2): "1?"}, "4")), "genre: tapa\ngrid: [. 1/? ., . . .]", "tapa")
    assert_reads(wide.link(number=wide.numbers({(1, 1): 2})), "genre: hashi\ngrid: [2 . ., . . .]", "hashi")
    walls = {TWO.cell(*cell): [1, "kakuro", 2] for cell in ((1, 1), (1, 2), (2, 1))}
    sums = {4 * (TWO.area + TWO.cell(1, 2)) + 2: ["5", 4], 4 * (TWO.area + TWO.cell(2, 1)) + 1: ["4", 4]}
    assert (
        read(TWO.link(symbol=walls, numberS=sums), "kakuro").items == read("genre: kakuro\ngrid: [x 5\\, \\4 .]").items
    )
