"""Setting, the verdict, rules, playing and sharing, each as a person meets it."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

import gpasp
from gpasp.apps.editor.tasks.desk import lenient, tree
from gpasp.formats.reader import read_as

from .support import OPEN, SUDOKU
from .test_editor_guards import ENDLESS


@pytest.mark.thorough
def test_set_from_the_gallery(editor):
    editor.new("killer", "4", ["thermo"])
    editor.verdict("multiple")
    editor.tool("Cages")
    editor.drag((1, 1), (1, 2))
    editor.keyboard.type("3")
    editor.tool("Thermometers")
    editor.drag((2, 1), (3, 2), (3, 3))
    drawn = editor.text
    assert "r1c1 r1c2: 3" in drawn and "[r2c1 r3c2 r3c3]" in drawn
    editor.keys("Control+z")
    assert "thermometers" not in editor.text
    editor.keys("Control+Shift+z")
    assert editor.text == drawn
    editor.yaml.fill(drawn.replace("r1c2: 3", "r1c2: 7"))
    editor.says("#picture", "7")
    editor.keys("Alt+i")
    editor.page.locator("#field-size").fill("6")
    editor.keys("Enter")
    editor.says("#genre", "6×6")
    editor.save()
    (puzzle,) = gpasp.load(editor.server.folder)
    assert (puzzle.rows, [item.key for item in puzzle.items_of("area", "path")]) == (6, ["thermometers", "cages"])


@pytest.mark.thorough
def test_regions_and_cages_can_be_reshaped(editor):
    def areas(place):
        items = read_as(lenient(gpasp.Library().genre("irregular", "killer")), tree(editor.text)).items_of(place)
        return sorted((len(item.cells), item.value) for item in items)

    editor.open("p.yaml", "genre: [irregular, killer]\nregions: [AAAA, AAAA, AAAA, AAAA]\n")
    editor.says("#status", "Not finished")
    editor.tool("Regions")
    editor.drag((2, 1), (2, 4))
    editor.click(4, 4)
    editor.click(4, 4)
    assert areas("regions") == [(1, ""), (4, ""), (4, ""), (7, "")]
    editor.keys("Shift+Up")
    assert areas("regions") == [(2, ""), (4, ""), (4, ""), (6, "")]
    editor.keys("Delete")
    assert len(areas("regions")) == 3
    editor.tool("Cages")
    editor.drag((1, 1), (1, 2))
    editor.keyboard.type("6")
    editor.page.get_by_label("Add to the selected one").check()
    editor.click(1, 3)
    assert areas("area") == [(3, "6")]
    editor.keys("Backspace")
    assert areas("area") == [(3, "")]


def test_verdict_with_its_reasons(editor):
    editor.open("p.yaml", OPEN)
    editor.says("#reasons", "4 cells")
    editor.says("#reasons", "2 solutions")
    expect(editor.page.locator("#picture .highlight")).to_have_count(1)
    editor.click(1, 1, "3")
    editor.verdict("none")
    editor.says("#reasons", "r1c1 (3)")
    editor.says("#reasons blockquote", "once in each row")
    editor.page.get_by_role("button", name="r1c1 (3) to 1").click()
    editor.verdict("unique", done=True)
    editor.says("#reasons", "1234, 3412, 2143, 4321")
    editor.says("#reasons", "Easy")
    expect(editor.page.locator("#picture .solution text")).to_have_text(["2", "2", "1"])
    editor.page.get_by_label("Dim spare clues").check()
    expect(editor.page.locator("#picture .spare").first).to_have_css("opacity", "0.25")


@pytest.mark.thorough
@pytest.mark.parametrize("button", ["Complete", "Generate"])
def test_one_click_makes_it_unique(editor, button):
    editor.open("p.yaml", "# Mine.\ngenre: sudoku\ngrid: [1..., ...., ...., ....]\n")
    editor.verdict("multiple")
    editor.press(button)
    editor.verdict("unique")
    (puzzle,) = gpasp.loads(editor.text)
    assert gpasp.solve(puzzle).status == "unique" and editor.text.startswith("# Mine.")
    assert button == "Generate" or puzzle.grid[1, 1].value == "1"


@pytest.mark.thorough
def test_rules_pane(editor):
    editor.open("p.yaml", "genre: sudoku\nsize: 4\n")
    editor.says("#reasons", "288 solutions")
    editor.keys("Alt+r")
    rules = editor.page.get_by_label("Rules", exact=True)
    rules.fill(ENDLESS)
    editor.settle()
    assert editor.page.locator("#verdict").get_attribute("data-status") == "waiting"
    editor.click(1, 1, "1")
    assert "1 . . ." in editor.text
    assert (editor.page.inner_text("#status"), editor.page.inner_text("#reasons")) == ("Checking…", "")
    rules.fill("% Fine.\n:- value((1,2), 2) oops.")
    editor.says("#rules .faults", "Line 2")
    rules.fill(":- not value((1,2), 2).")
    editor.says("#reasons", "24 solutions")
    editor.page.get_by_label("Find a predicate").fill("shares a side")
    editor.press("beside(Cell, Other)")
    assert rules.input_value().endswith("beside(Cell, Other)")


def test_own_genre_starts_as_the_puzzles_own(server):
    made = server.call("adopt", text=OPEN, name="mine")
    (puzzle,) = gpasp.loads(made["text"], library=gpasp.Library([server.folder]))
    assert (puzzle.genre.name, gpasp.count(puzzle).count) == ("mine", 2)


@pytest.mark.thorough
def test_own_genre_gets_its_tools(editor):
    editor.open("p.yaml", OPEN)
    editor.keys("Alt+r")
    editor.press("Start your own genre…")
    editor.keyboard.type("corner-one\n")
    editor.says("#rule-file", "corner-one.lp")
    rules = editor.page.get_by_label("Rules", exact=True)
    source = rules.input_value().replace("*%", "keys:\n  ones: {place: cell, draw: grey-circle}\n*%", 1)
    rules.fill(source := source + "\n:- holds(mark(_, Cell), ones), not value(Cell, 1).\n")
    editor.tool("Ones")
    editor.click(1, 1)
    editor.verdict("unique")
    editor.save()
    folder = editor.server.folder
    assert (folder / "corner-one.lp").read_text() == source
    assert gpasp.solve(*gpasp.load(folder / "p.yaml", library=gpasp.Library([folder]))).status == "unique"


@pytest.mark.thorough
def test_play_with_hints_and_checks(editor):
    editor.open("p.yaml", SUDOKU)
    editor.play()
    editor.tool("Pencil marks")
    editor.click(1, 1, "21")
    editor.says("#marks", "1 2")
    editor.tool("Write")
    editor.click(1, 1, "2")
    editor.press("Check the grid")
    editor.says("#advice", "r1c1 is 2")
    editor.click(1, 1, "1")
    editor.press("Nudge")
    editor.says("#advice", "Look at")
    assert "Write it in" not in editor.page.inner_text("#advice")
    for _ in range(3):
        editor.press("Check the grid")
        editor.says("#advice", "No mistakes so far")
        editor.press("Hint")
        editor.press("Write it in")
    editor.settle()
    editor.page.reload()
    editor.ready()
    editor.press("Check the grid")
    editor.says("#advice", "Solved")
    for key, verdict in (("1234", "wrong"), ("1234 3412 2143 4321", "right")):
        editor.page.get_by_label("Answer key").fill(key)
        editor.keys("Enter")
        editor.says("#advice", verdict)
    editor.press("Set")
    assert editor.text == SUDOKU


@pytest.mark.thorough
def test_unfinished_puzzle_says_why_it_cannot_be_played(editor):
    editor.open("p.yaml", "genre: irregular\nregions: [AAAA, AAAA, AAAA, AAAA]\n")
    editor.press("Play")
    editor.says("#advice", "each needs 4")
    editor.press("Round")
    editor.press("Play against the clock")
    editor.press("Start")
    editor.says("dialog .error", "Puzzle 1")


@pytest.mark.thorough
def test_open_and_share(visit, server):
    editor = visit(server, permissions=["clipboard-read", "clipboard-write"])
    page, (meant,) = editor.page, gpasp.loads(SUDOKU)
    editor.open("p.yaml", SUDOKU)
    editor.press("Share")
    for site, host in (("puzz.link", "puzz.link"), ("SudokuPad", "sudokupad"), ("Penpa+", "penpa")):
        editor.press(site)
        editor.says("dialog", "The link is copied")
        link = page.evaluate("navigator.clipboard.readText()")
        assert host in link and gpasp.loads(link)[0].items == meant.items
    for label, start in (("SVG", b"<svg"), ("PNG", b"\x89PNG"), ("Booklet of the file", b"%PDF")):
        with page.expect_download() as download:
            editor.press(label)
        assert Path(download.value.path()).read_bytes().startswith(start)
    editor.press("Close")
    editor.press("Add a puzzle")
    page.locator("#paste").fill("https://puzz.link/p?nothing/3/3/")
    editor.press("Open")
    expect(page.locator("#paste-error")).to_be_visible()
    page.locator("#paste").fill(link)
    editor.press("Open")
    editor.says("#puzzles", "2. ")
    editor.save()
    assert [puzzle.items for puzzle in gpasp.load(server.folder)] == [meant.items] * 2


@pytest.mark.thorough
def test_foreign_file_is_converted_and_left_alone(editor):
    (editor.server.folder / "old.sdk").write_text(text := ".234\n3.12\n21.3\n432.\n")
    editor.page.goto(editor.server.address)
    editor.press("old.sdk")
    editor.verdict("unique")
    editor.save()
    assert {path.name: path.read_text() for path in editor.server.folder.iterdir()} == {
        "old.sdk": text,
        "old.yaml": SUDOKU,
    }


def test_booklet_refuses_a_puzzle_that_is_not_unique(server):
    cause = server.call("booklet", text=f"{SUDOKU}---\n{OPEN}", paper="a4", solution=True)["error"]["cause"]
    assert cause.startswith("puzzle 2")


@pytest.mark.thorough
def test_touch_on_a_tablet(visit, server):
    editor = visit(server, viewport={"width": 768, "height": 1024}, has_touch=True, is_mobile=True)
    editor.open("p.yaml", "genre: killer-sudoku\nsize: 4\n")
    page = editor.page
    page.get_by_role("button", name="Cages").tap()
    screen = page.context.new_cdp_session(page)
    for kind, cells in (("touchStart", [(1, 1)]), ("touchMove", [(2, 1)]), ("touchMove", [(3, 1)]), ("touchEnd", [])):
        points = [dict(zip("xy", editor.pixel(*cell), strict=True)) for cell in cells]
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    page.locator("#pad").get_by_role("button", name="7").tap()
    expect(editor.yaml).to_have_value(re.compile("r1c1 r2c1 r3c1: 7"))
    assert page.evaluate("document.documentElement.scrollWidth") <= 768
