"""A game belongs to one puzzle, ends by itself, and has a history of its own."""

import re

import pytest
from playwright.sync_api import expect

import gpasp
from gpasp.model.geometry import spell_path
from gpasp.studio.diagnosis.places import fill_of

from .support import OPEN, RING, SUDOKU
from .test_editor_kinds import examples

FILLOMINO = "genre: fillomino\ngrid: ['3 . .', '2 . 1', '3 . .']\n"
NUMBERS = {"r1c2": "3", "r1c3": "3", "r2c2": "2", "r3c2": "3", "r3c3": "3"}
BORDERS = dict.fromkeys(
    [f"r{row}c{at} r{row + 1}c{at}" for row in (1, 2) for at in (1, 2, 3)] + ["r2c2 r2c3"], "border"
)
NURIKABE = "genre: nurikabe\ngrid: ['. . .', '2 . .', '. . .']\n"
SEA = dict.fromkeys(["r1c1", "r1c2", "r1c3", "r2c3", "r3c1", "r3c2", "r3c3"], "#")
HASHI = "genre: hashi\ngrid: ['2 . . . . 3', '. . 1 . . .', '. . . . . .', '. . 2 . . 2']\n"
SHIPS = "genre: battleships\nfleet: [3]\ngrid: ['. . . .', '. m . .', '. . . x']\nleft: 0 3 0\n"
GREEN, BLUE = "#0b8a3e", "#1750a8"


def finish(editor):
    for cell, digit in (((1, 1), "1"), ((2, 2), "4"), ((3, 3), "4"), ((4, 4), "1")):
        editor.click(*cell, digit)


def seconds(editor):
    minutes, rest = editor.page.inner_text("#clock").split(":")
    return 60 * int(minutes) + int(rest)


@pytest.mark.parametrize(
    ("text", "fills", "is_solved"),
    [
        (FILLOMINO, NUMBERS, True),
        (FILLOMINO, BORDERS, True),
        (FILLOMINO, NUMBERS | {"r1c1 r2c1": "border"}, True),
        (FILLOMINO, BORDERS | {"r1c2": "3"}, True),
        (FILLOMINO, {"r1c2": "3", "r1c3": "3", "r2c2": "2", "r2c2 r3c2": "border", "r2c3 r3c3": "border"}, True),
        (FILLOMINO, dict.fromkeys(["r1c1 r1c2", "r1c2 r1c3", "r2c1 r2c2", "r3c1 r3c2", "r3c2 r3c3"]), True),
        (FILLOMINO, NUMBERS | {"r1c1 r1c2": "border"}, False),
        (FILLOMINO, {"r1c2": "3", "r1c3": "3", "r2c2": "2", "r2c2 r3c2": "border"}, False),
        (NURIKABE, SEA, True),
        (NURIKABE, {"r2c2": None}, True),
        (NURIKABE, {"r1c1": "#"}, False),
        (NURIKABE, SEA | {"r2c2": "#"}, False),
        (OPEN, {"r1c1": "1", "r1c2": "2", "r3c1": "2", "r3c2": "1"}, True),
        (OPEN, {"r1c1": "2", "r1c2": "1", "r3c1": "1", "r3c2": "2"}, True),
        (OPEN, {"r1c1": "2", "r1c2": "1", "r3c1": "1"}, False),
    ],
)
def test_any_way_of_finishing_counts(server, text, fills, is_solved):
    assert server.call("finished", text=text, fills=fills).get("solved", False) == is_solved
    if text != OPEN:
        (mark,) = server.call("score", parts=[{"text": text, "key": "", "fills": fills}])["marks"]
        assert (mark["verdict"] == "right") == is_solved


@pytest.mark.sampled(4)
@pytest.mark.parametrize("puzzle", examples(), ids=lambda puzzle: puzzle.genre.name)
def test_every_example_ends_with_what_a_player_can_enter(server, puzzle):
    text, result = gpasp.dumps(puzzle), gpasp.solve(puzzle)
    givens = server.call("pens", text=text)["givens"]
    fills = {spell_path(place): content for place, content in map(fill_of, result.solution.ranked())}
    fills = {place: content for place, content in fills.items() if place not in givens}
    assert server.call("finished", text=text, fills=fills)["solved"]
    assert server.call("finished", text=text, fills=dict([*fills.items()][:1]))["lines"] == []
    hinted = server.call("hint", text=text, fills={}, nudge=False)
    assert GREEN in hinted["svg"] and hinted["conclusion"]
    assert hinted["fills"].keys().isdisjoint(givens)


def test_last_right_entry_ends_the_game(editor):
    editor.page.clock.install()
    editor.open("p.yaml", SUDOKU, "play")
    editor.page.clock.run_for(44_000)
    finish(editor)
    editor.says("#advice", "Solved")
    stopped = seconds(editor)
    editor.page.clock.run_for(20_000)
    assert seconds(editor) == stopped >= 44
    editor.click(4, 4, "2")
    editor.says("#advice", "something in it is wrong")
    expect(editor.page.locator("#clock-about")).to_be_empty()
    editor.keys("Control+z")
    editor.says("#clock-about", "Solved")


@pytest.mark.thorough
def test_solved_by_its_key_only_while_that_stands(editor):
    editor.open("p.yaml", SUDOKU, "play")
    editor.page.get_by_label("Answer key").fill("1234 3412 2143 4321")
    editor.keys("Enter")
    editor.says("#clock-about", "by its key")
    editor.click(1, 1, "2")
    expect(editor.page.locator("#clock-about")).to_be_empty()


@pytest.mark.thorough
def test_game_belongs_to_its_puzzle(editor):
    editor.open("p.yaml", SUDOKU, "play")
    finish(editor)
    editor.says("#clock-about", "Solved")
    editor.press("Set")
    editor.yaml.fill(titled := f"title: Mine\n{SUDOKU}")
    editor.play()
    editor.says("#clock-about", "Solved")
    editor.press("Set")
    editor.press("Generate")
    expect(editor.yaml).not_to_have_value(titled)
    editor.play()
    assert (editor.fills, editor.page.inner_text("#clock-about")) == ({}, "")
    editor.press("Set")
    editor.press("Undo")
    editor.play()
    editor.says("#clock-about", "Solved")


@pytest.mark.thorough
def test_reload_keeps_seconds_tool_and_history(editor):
    editor.page.clock.install()
    editor.open("p.yaml", SUDOKU, "play")
    editor.click(1, 1, "1")
    editor.tool("Pencil marks")
    editor.page.clock.run_for(9_500)
    before = seconds(editor)
    editor.reload()
    assert seconds(editor) >= before >= 9
    expect(editor.page.locator(".tool[aria-pressed=true]")).to_have_text("Pencil marks")
    editor.press("Undo")
    assert editor.fills == {}


@pytest.mark.thorough
def test_undo_stays_within_its_game(editor):
    editor.open("p.yaml", RING)
    editor.press("Add a puzzle")
    editor.page.locator("#paste").fill(SUDOKU)
    editor.press("Open")
    editor.says("#puzzles", "2. ")
    editor.play()
    editor.click(1, 1, "1")
    editor.turn("Previous puzzle")
    expect(editor.page.locator("#undo")).to_be_disabled()
    editor.turn()
    editor.keys("Control+z Control+z Control+z")
    editor.settle()
    assert (editor.fills, editor.page.locator("#puzzles option").count()) == ({}, 2)


@pytest.mark.thorough
def test_hint_marks_its_places_and_differs_from_entries(editor):
    editor.open("p.yaml", "genre: slitherlink\ngrid: [2..3, 31.., ..33, 3..2]\n", "play")
    expect(editor.page.locator("#labels text")).to_have_text([axis + at for axis in "rc" for at in "1234"])
    while "Solved" not in editor.page.inner_text("#advice"):
        editor.press("Hint")
        editor.says("#advice", re.compile("Write it in|Solved"))
        if "Solved" not in editor.page.inner_text("#advice"):
            assert {GREEN, "#ffe08a"} <= {*re.findall("#[0-9a-f]{6}", editor.page.inner_html("#picture"))}
            editor.press("Write it in")
            expect(editor.page.locator(f"#picture [stroke='{GREEN}']")).to_have_count(0)
    assert BLUE in editor.page.inner_html("#picture")


@pytest.mark.thorough
def test_bridges_follow_the_pointer(editor):
    editor.open("p.yaml", HASHI, "play")
    for column, content in ((2, "line"), (3, "2 lines"), (5, None)):
        editor.click(1, column)
        assert editor.fills == {"r1c1 r1c6": content}
    editor.click(1, 4, button="right")
    editor.click(3, 1)
    editor.click(1, 6)
    assert editor.fills == {}
    editor.drag((2, 3), (3, 3))
    editor.drag((4, 6), (4, 3))
    assert editor.fills == {"r2c3 r4c3": "line", "r4c3 r4c6": "line"}
    editor.click(3, 3, button="right")
    assert editor.fills == {"r4c3 r4c6": "line"}


@pytest.mark.thorough
def test_right_click_takes_only_the_line_under_it(editor):
    editor.open("p.yaml", RING, "play")
    editor.drag((1, 1), (1, 3))
    editor.click(1, 1.6, button="right")
    assert editor.fills == {"r1c2 r1c3": "line"}


@pytest.mark.thorough
def test_givens_cannot_be_covered(editor):
    editor.open("p.yaml", SHIPS, "play")
    editor.tool("Stays empty")
    editor.drag((1, 2), (3, 2), (3, 4))
    editor.tool("Shading")
    editor.click(3, 4)
    editor.says("#bubble", "given")
    assert editor.fills == dict.fromkeys(["r1c2", "r3c2", "r3c3"])


@pytest.mark.parametrize(
    ("fills", "look"),
    [
        ({"r2c3": "#"}, "ship-middle"),
        ({"r2c3": "#", "r2c4": None}, "ship-end"),
        ({"r1c4": "#"}, "ship"),
        ({"r1c4": "#", "r1c3": None, "r2c4": None}, "ship-single"),
    ],
)
def test_ship_is_rounded_only_where_it_is_known_to_end(monkeypatch, fills, look):
    from gpasp.apps.editor.tasks import playing
    from gpasp.scene.build import build

    monkeypatch.setattr(playing, "picture", build)
    parts = playing.drawn(*gpasp.loads(SHIPS), {"fills": fills})
    assert [part.name for part in parts if part.layer == "solution" and part.name != "tick-off"] == [look]


@pytest.mark.thorough
@pytest.mark.parametrize("mode", ["set", "play"])
def test_digits_join_only_when_typed_together(editor, mode):
    editor.page.clock.install()
    editor.open("p.yaml", "genre: fillomino\nsize: 6\n", mode)

    def written():
        return editor.fills["r1c1"] if mode == "play" else gpasp.loads(editor.text)[0].grid[1, 1].value

    editor.click(1, 1, "2")
    editor.page.clock.run_for(3_000)
    editor.keyboard.type("4")
    assert written() == "4"
    editor.page.clock.run_for(3_000)
    editor.keyboard.type("12")
    assert written() == "12"


@pytest.mark.thorough
def test_delete_takes_pencil_marks_too(editor):
    editor.open("p.yaml", SUDOKU, "play")
    editor.tool("Pencil marks")
    editor.click(1, 1, "12")
    editor.tool("Write")
    editor.keys("3 Delete")
    assert (editor.fills, editor.page.inner_html("#marks")) == ({}, "")


def test_solved_grid_shows_what_was_left_unwritten(server):
    crossed, shaded = (server.call("draw", text=NURIKABE, fills=own, solved=True) for own in ({"r2c2": None}, SEA))
    assert crossed == shaded != server.call("draw", text=NURIKABE, fills={})


@pytest.mark.thorough
def test_keypad_with_a_key_for_each_number_joins_none(editor):
    editor.open("p.yaml", "genre: sudoku\nsize: 12\n", "play")
    editor.click(1, 1)
    editor.pad("1")
    editor.pad("2")
    assert editor.fills == {"r1c1": "2"}
