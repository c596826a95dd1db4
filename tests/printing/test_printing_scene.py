"""The primitives that clues, solutions and `draw` parts become."""

from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import get_args

import pytest

import gpasp
from gpasp.model.looks import Look
from gpasp.model.puzzle import Item
from gpasp.scene.build import Panel, build
from gpasp.scene.primitives import SMALL, Border, Fill, Line, Outline, Ruling, Symbol, Text
from gpasp.scene.render import svg
from gpasp.scene.terminal.board import draw
from gpasp.scene.terminal.style import Style
from gpasp.text.errors import InputError

OWN = Path(__file__).parent / "genres"


@cache
def every_look():
    return gpasp.load(OWN / "every-look.yaml", library=gpasp.Library([OWN]))[0]


@cache
def scene(solved=False):
    return build(Panel(every_look(), gpasp.solve(every_look()).solution if solved else None))


def own(folder, rules, header="", clues="size: 2"):
    text = f'%* genre\nrules: Any.\n{header}\nanswer: {{reads: shaded}}\n*%\n#include "lib/grid.lp".\n{rules}'
    (folder / "own.lp").write_text(text)
    return gpasp.loads(f"genre: own\n{clues}", library=gpasp.Library([folder]))[0]


def test_the_test_genre_has_every_look():
    keys = every_look().genre.keys.values()
    signs = [sign for key in keys for owner in (key, *key.parts.values()) for sign in owner.signs.values()]
    assert {entry.draw for entry in (*keys, *signs)} | {*every_look().genre.draw.values.values()} == {*get_args(Look)}


@pytest.mark.parametrize(
    ("key", "at", "wanted"),
    [
        ("grid", "r1c3", [Fill(((1, 3),), colour="black"), Text(2.5 + 0.5j, "3", direction="S", colour="white")]),
        ("grid", "r1c4", [Symbol(3.5 + 0.5j, "black-circle"), Text(3.5 + 0.5j, "4", colour="white")]),
        ("grid", "r2c9", [Symbol(8.5 + 1.5j, "ship-end", "W")]),
        ("top", 1, [Text(0.5 + (n - 3.5) * 1j, str(n), "outside", "S") for n in (3, 2, 1)]),
        ("plus", "top 2", [Text(1.5 - 3.5j, "6", "outside", "S")]),
        ("sandwich", "top 3", [Text(2.5 - 4.5j, "7", "outside", "S")]),
        ("little", "r12c4 NE", [Text(2.5 + 12.5j, "20", "outside", "NE")]),
        ("rings", "r3c4", [Text(3.5 + 2.5j, "1 ?", "list")]),
        ("pencil", "r3c8", [Text(7.5 + 2.5j, "1 4 7 9", "candidates")]),
        ("winds", "r3c7", [Symbol(6.5 + 2.5j, "ray", way) for way in "NEW"]),
        ("counts", "r3c9", [Text(8.5 + 2.5j, "12", "corner")]),
        ("cages", "r6c3", [Outline(((6, 3),)), Text(2.5 + 5.5j, "4", "corner")]),
        ("greater", "r4c2 r4c1", [Symbol(1 + 3.5j, "greater", "W", SMALL)]),
        ("v_sums", "r6c5 r6c6", [Text(5 + 5.5j, "V", "small")]),
        ("quads", "r8c4", [Symbol(4 + 8j, "white-circle", radius=0.34), Text(4 + 8j, "1 2 2 9", "list")]),
        ("centres", "r10c9 r11c9", [Symbol(8.5 + 10j, "black-circle", radius=0.24)]),
        (
            "pills",
            "r4c7 r4c8, r4c8 r5c9 r5c10",
            [Line((7.5 + 3.5j, 8.5 + 4.5j, 9.5 + 4.5j), "thin-line", True), Line((6.5 + 3.5j, 7.5 + 3.5j), "pill")],
        ),
        (
            "clones",
            "r8c6, r9c7",
            [Fill((cell,), colour="grey") for cell in ((8, 6), (9, 7))]
            + [Text(at, "b", "corner", "NE") for at in (5.5 + 7.5j, 6.5 + 8.5j)],
        ),
        (
            "sums",
            "r3c10",
            [Fill(((3, 10),), colour="black"), Symbol(9.5 + 2.5j, "split", colour="white")]
            + [Text(9.5 + 2.5j, *half, colour="white") for half in (("12", "down"), ("17", "across"))],
        ),
    ],
)
def test_a_clue_becomes_these_primitives(key, at, wanted):
    assert [part for part in scene() if part.item and (part.item.key, part.item.at) == (key, at)] == wanted


def test_holes_are_not_ruled():
    (ruling,) = (part for part in scene() if isinstance(part, Ruling))
    assert {*every_look().cells()} - {*ruling.cells} == {(3, 3), (10, 11)}


def test_a_solution_adds_only_its_own_layer():
    assert [part for part in scene(True) if part.layer != "solution"] == scene()
    added = [replace(part, layer="puzzle") for part in scene(True) if part.layer == "solution"]
    assert {
        *(Symbol(0.5 + 11.5j, "ship-end", "W"), Symbol(1.5 + 11.5j, "ship-middle"), Symbol(0.5 + 9.5j, "ship-single")),
        *(Symbol(4.5 + 10.5j, "ship-end", "S"), Symbol(2.5 + 9.5j, "triangle", "SE"), Symbol(1.5 + 10.5j, "plus")),
        *(Line((6.5 + 11.5j, 9.5 + 11.5j), "double-link"), Line((9.5 + 9.5j, 9.5 + 11.5j), "link")),
        *(Text(0.5 + 5.5j, "7"), Text(7.5 + 9.5j, "7"), Symbol(7.5 + 10.5j, "triangle", "SW")),
    } <= {*added}
    (border,) = (part for part in added if isinstance(part, Border))
    assert {frozenset(side) for side in border.sides[:3]} == {
        frozenset(side) for side in ((11 + 10j, 12 + 10j), (11 + 10j, 11 + 11j), (11 + 11j, 11 + 12j))
    }


def test_an_island_lies_over_its_bridges():
    bridge = Line((6.5 + 11.5j, 9.5 + 11.5j), "double-link", layer="solution")
    assert scene(True).index(bridge) < scene(True).index(Symbol(6.5 + 11.5j, "white-circle"))


def test_the_legend_shows_the_settings():
    margin = [part for part in scene() if part.layer == "margin"]
    names = [part.name for part in margin if isinstance(part, Symbol)]
    assert [names.count(name) for name in ("star", "ship-end", "ship-middle", "ship-single")] == [1, 6, 3, 1]
    assert sum(getattr(part, "radius", 0) == 0.148 for part in margin) == 5 * 4
    assert {"Stars: 2", "green", "purple"} <= {part.text for part in margin if isinstance(part, Text)}


def test_keys_that_share_a_side_are_labelled():
    labels = {(part.text, part.at) for part in scene() if getattr(part, "role", "") == "label"}
    assert {("+", -0.5 - 3.5j), ("sandwich", -0.5 - 4.5j), ("+", -3.5 + 12.5j)} <= labels


def test_highlights_have_a_layer():
    plain = gpasp.loads("genre: makodoku\nsize: 4\ncrosses: [r1c1 r1c2, r4c1 r4c2]")[0]
    items = [plain.items[0], Item("unmarked", ((3, 3),)), Item("grid", ((4, 4),), "3")]
    assert {
        replace(p, layer="puzzle") for p in build(Panel(plain, None, [(2, 2)], items)) if p.layer == "highlight"
    } == {
        Fill(((2, 2),)),
        Symbol(1 + 0.5j, "cross", radius=SMALL),
        Symbol(3 + 3j, "absence", radius=SMALL),
        Text(3.5 + 3.5j, "3"),
    }


@pytest.mark.parametrize("look", get_args(Look))
def test_any_look_shows_every_clue_at_any_place(look):
    names = ("grid", "right", "little", "rings", "odd", "cages", "clones", "pills", "thin", "double", "gaps", "quads")
    keys = {name: replace(every_look().genre.keys[name], draw=look) for name in (*names, "bars", "centres")}
    items = {item.key: item for item in reversed(every_look().items) if item.key in keys}.values()
    puzzle = replace(
        every_look(), genre=replace(every_look().genre, keys=keys, program=()), items=(*items,), settings={}
    )
    parts = build(Panel(puzzle))
    assert {part.item.key for part in parts if part.item} == {*keys}
    assert {"12", "3", "20", "23"} <= {part.text for part in parts if isinstance(part, Text)}
    assert ">23<" in svg(puzzle) and "23" in "".join(draw(puzzle, None, Style()))


def test_stones_fill_the_cells_without_a_clue(tmp_path):
    header = "keys: {grid: {place: grid, value: number}}\ndraw: {shaded: black-circle, unshaded: white-circle}"
    puzzle = own(tmp_path, "shaded((1,1)).", header, "grid: [..3]")
    assert [part for part in build(Panel(puzzle, gpasp.solve(puzzle).solution)) if part.layer == "solution"] == [
        Symbol(0.5 + 0.5j, "black-circle", layer="solution"),
        Symbol(1.5 + 0.5j, "white-circle", layer="solution"),
    ]


def test_a_draw_part_sees_the_facts_and_the_solution(tmp_path):
    rules = 'value((1,1), "<\\"").\n#program draw.\ndraw((N,N), grey) :- size(N,N).\n'
    puzzle = own(tmp_path, rules + "draw_text(between(Cell, (1,2)), Text) :- value(Cell, Text).")
    parts = build(Panel(puzzle, gpasp.solve(puzzle).solution))
    assert {Fill(((2, 2),), colour="grey"), Text(1 + 0.5j, '<"', "small", layer="solution")} <= {*parts}


@pytest.mark.parametrize(
    ("rule", "cause"),
    [
        ("draw((1,1), stra).", "derives draw((1,1),stra), but .*star"),
        ("draw((1,9), star).", "at most one cell beyond the grid"),
        ("draw(corner(3), star).", "a point is a cell"),
        ("draw((1,1), arrow, north).", "a direction is"),
        ("draw((1,1)).", "must keep to draw"),
        ("draw_lines((1,1), (1,2), line).", "must keep to draw"),
        ("draw_line((1,1), (1,2), star).", "no look for it"),
        ("draw_line((1,1), (1,1), line).", "two different points"),
        ("{ draw((1,1), star) }.", "one picture"),
        ("draw(Cell, star) :- wall(Cell).", "wall.*sees only the facts"),
    ],
)
def test_a_malformed_drawing_is_refused(tmp_path, rule, cause):
    with pytest.raises(InputError, match=r"own\.lp:\d+.*" + cause.replace("(", r"\(").replace(")", r"\)")):
        svg(own(tmp_path, f"wall((1,1)). shaded((1,1)).\n#program draw.\n{rule}"))


@pytest.mark.parametrize(("second", "outlines"), [("r2c1 E", 2), ("r3c1 E", 0)])
def test_filled_strings_that_would_merge_are_outlined(second, outlines):
    (puzzle,) = gpasp.loads(f"genre: shaken-clones\nsize: 4\nshaken_clones: [[r1c1 E, {second}]]")
    assert sum(isinstance(part, Outline) for part in build(Panel(puzzle))) == outlines
