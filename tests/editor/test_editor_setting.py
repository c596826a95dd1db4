"""Starting, resizing and changing a draft."""

import pytest
from playwright.sync_api import expect

import gpasp
from gpasp.apps.editor.tasks.desk import lenient, tree
from gpasp.apps.editor.tasks.gallery import starters
from gpasp.formats.reader import read_as
from gpasp.model.genre import PlaceName

from .support import RING, SUDOKU
from .test_editor_kinds import examples

NAMES = {"ids": lambda puzzle: puzzle.genre.name}


def drafted(genre, text):
    return read_as(lenient(genre), tree(text))


def clues(puzzle):
    return sum(map(puzzle.is_clue, puzzle.items))


@pytest.mark.sampled(6)
@pytest.mark.parametrize("puzzle", examples(), **NAMES)
def test_every_example_can_be_resized(server, puzzle):
    genre = gpasp.Library().genre(puzzle.genre.name)
    for change in (3, 1, -1, -2):
        rows, columns = puzzle.rows + change, puzzle.columns + change
        report = server.call("edit", text=gpasp.dumps(puzzle), do="field", name="size", value=f"{rows}x{columns}")
        is_allowed = genre.size.min <= min(rows, columns) and max(rows, columns) <= genre.size.max
        is_allowed &= not (genre.size.even and change % 2) and not genre.keys_with("cell_letters")
        has_boxes = "box" in puzzle.settings
        if not is_allowed or (has_boxes and all(rows % side for side in range(2, rows))):
            assert "error" in report or is_allowed
            continue
        assert report.get("error") is None
        after = drafted(genre, report["text"])
        lost = clues(puzzle) - clues(after)
        assert ((after.rows, after.columns), report["note"].partition(" ")[0]) == (
            (rows, columns),
            f"{lost}" * (lost > 0),
        )
        if change > 0 and not has_boxes:
            assert lost <= 0


def test_clues_at_the_far_sides_move_with_them(server):
    text = "genre: skyscrapers\nsize: 4\nright: 2 . . 3\nbottom: . 4 . .\n"
    text += "diagonals: {r4c2 NE: 2, r1c4 SW: 4, r2c1 SE: 1}\n"
    moved = "genre: skyscrapers\nsize: 5\nright: 2 . . 3 .\nbottom: . 4 . . .\n"
    moved += "diagonals: {r5c2 NE: 2, r1c5 SW: 4, r2c1 SE: 1}\n"
    larger, smaller = (server.call("edit", text=text, do="field", name="size", value=size) for size in "53")
    assert {*gpasp.loads(larger["text"])[0].items} == {*gpasp.loads(moved)[0].items}
    assert (len(gpasp.loads(smaller["text"])[0].items), smaller["note"][:7]) == (5, "1 clue ")


@pytest.mark.thorough
def test_refused_size_stays_with_its_file(editor):
    (editor.server.folder / "q.yaml").write_text(SUDOKU)
    editor.open("p.yaml", SUDOKU)
    editor.press("Details")
    editor.page.locator("#field-size").fill("4x6")
    editor.keys("Enter")
    expect(editor.page.locator("#details .error:visible")).to_be_in_viewport()
    editor.press("Open, or start a new file")
    editor.press("q.yaml")
    expect(editor.page.locator("#field-size")).to_have_value("4x4")
    expect(editor.page.locator("#details .error:visible")).to_have_count(0)


@pytest.mark.thorough
def test_digit_does_not_join_what_was_taken_back(editor):
    editor.open("p.yaml", "genre: tapa\nsize: 4\n")
    editor.click(2, 2, "5")
    editor.keys("Control+z 6")
    assert gpasp.loads(editor.text)[0].grid[2, 2].value == "6"
    editor.click(3, 3, "13")
    assert gpasp.loads(editor.text)[0].grid[3, 3].value == "1/3"


@pytest.mark.thorough
def test_new_puzzle_asks_for_its_settings_and_keeps_them(editor):
    page = editor.page
    page.goto(editor.server.address)
    expect(page.locator(".card").first).to_be_visible()
    editor.keyboard.type("star battle\n")
    expect(page.get_by_label("Stars")).to_have_value("2")
    editor.keyboard.type("5")
    expect(page.get_by_label("Stars")).to_have_value("1")
    page.get_by_label("Stars").fill("1")
    page.get_by_label("Size").first.fill("9")
    editor.press("Start empty")
    editor.ready()
    editor.press("Generate")
    editor.verdict("unique")
    (made,) = gpasp.loads(editor.text)
    assert (made.rows, made.settings["stars"]) == (9, "1")


@pytest.mark.thorough
@pytest.mark.parametrize(
    "puzzle", [own for own in examples() if any(key.required for key in own.genre.keys_of("whole"))], **NAMES
)
@pytest.mark.parametrize("size", ["6", "8"])
def test_first_settings_can_be_met(server, puzzle, size):
    text = server.call("new", genre=[puzzle.genre.name], size=size)["text"]
    assert server.call("generate", text=text, difficulty="").get("error") is None


@pytest.mark.thorough
def test_board_is_chosen_at_the_start(editor):
    editor.page.goto(editor.server.address)
    expect(editor.page.locator(".card").first).to_be_visible()
    editor.keyboard.type("nurikabe\n")
    editor.page.locator("dialog").get_by_label("Board").select_option("hex")
    editor.press("Start empty")
    editor.ready()
    assert gpasp.loads(editor.text)[0].tiling == "hex"


@pytest.mark.thorough
def test_conflict_and_its_repairs_are_in_view(editor):
    editor.open("p.yaml", "genre: sudoku\nsize: 6\n")
    editor.click(1, 6, "3")
    editor.click(1, 1, "3")
    editor.verdict("none", done=True)
    expect(editor.page.locator("#cursor + #framed path")).to_have_count(2)
    editor.page.get_by_role("button", name="more…").click()
    assert editor.page.locator(".offer").count() > 4
    assert editor.page.evaluate("reasons.scrollHeight <= reasons.clientHeight")


def test_cage_that_is_cut_loses_its_sum(server):
    text = "genre: killer-sudoku\nsize: 4\ncages: {r1c1 r1c2 r1c3: 9}\n"
    report = server.call("edit", text=text, do="draw", key="cages", cells=[[1, 3], [1, 4]])
    assert ([item.value for item in gpasp.loads(report["text"])[0].items], "9" in report["note"]) == (["", ""], True)


@pytest.mark.thorough
def test_double_click_adds_one_puzzle(editor):
    editor.open("p.yaml", RING)
    editor.press("Add a puzzle")
    editor.page.locator("#paste").fill(SUDOKU)
    editor.page.locator("#open-pasted").dblclick()
    editor.says("#puzzles", "2. ")
    editor.press("Add a puzzle")
    editor.page.locator(".card").first.dblclick()
    editor.page.get_by_role("button", name="Start empty").dblclick()
    editor.says("#puzzles", "3. ")
    editor.save()
    assert len(gpasp.load(editor.server.folder)) == 3


@pytest.mark.thorough
def test_another_file_opens_at_its_first_puzzle(editor):
    (editor.server.folder / "q.yaml").write_text(both := f"{SUDOKU}---\n{RING}")
    editor.open("p.yaml", both)
    editor.turn()
    editor.press("Open, or start a new file")
    editor.press("q.yaml")
    editor.says("#cover", "Masyu")
    expect(editor.page.locator("#puzzles")).to_have_value("0")


@pytest.mark.thorough
@pytest.mark.parametrize("is_saved", [False, True])
def test_undo_outlives_a_reload(editor, is_saved):
    editor.open("p.yaml", SUDOKU)
    editor.click(1, 1, "1")
    editor.click(2, 2, "4")
    typed = editor.text
    if is_saved:
        editor.save()
    editor.reload()
    editor.keys("Control+z Control+z")
    assert editor.text == SUDOKU
    editor.reload()
    editor.keys("Control+Shift+z Control+Shift+z")
    assert editor.text == typed


@pytest.mark.thorough
def test_example_rules_become_a_tool(editor):
    editor.open("p.yaml", "genre: sudoku\nsize: 4\n")
    editor.press("Rules")
    editor.page.locator("#starters").select_option(label="A mark in a cell")
    editor.tool("Rings")
    editor.click(1, 1)
    editor.says("#reasons", "144 solutions")
    expect(editor.page.locator("#starters")).to_be_hidden()
    editor.click(1, 1)
    expect(editor.page.locator("#starters")).to_be_visible()
    editor.rules.press_sequentially("% Mine.")
    expect(editor.page.locator("#starters")).to_be_hidden()


CLUES = {
    "cell": "[r2c2]",
    "pair": "[r2c2 r2c3]",
    "corner": "{r2c2: 2}",
    "path": "[r1c1 E E]",
    "area": "{r2c2 r2c3: %d}",
    "sides": "{top: . 2 . .}",
    "diagonal": "{r1c1 SE: 2}",
    "figure": "[[r1c1 r1c2, r3c2 r3c3]]",
}
BARE = ["sudoku", "tapa", "simple-loop", "slitherlink", "fillomino"]


def test_digits_have_an_example_for_each_place():
    texts = "".join(starters(gpasp.Library().genre("sudoku")).values())
    assert {place for place in PlaceName.__args__ if f"place: {place}" in texts} - {"side"} == set(CLUES)


@pytest.mark.sampled(3)
@pytest.mark.parametrize(
    ("name", "title"), [(name, title) for name in BARE for title in starters(gpasp.Library().genre(name))]
)
def test_example_rules_rule_some_grids_out(server, name, title):
    size = "4" if name in ("sudoku", "simple-loop") else "3"
    bare = f"genre: {name}\nsize: {size}\n"
    text = server.call("carry", text=bare, value=starters(gpasp.Library().genre(name))[title])["text"]
    for key in (key for key in gpasp.loads(text)[0].genre.keys.values() if key.is_own):
        clue = CLUES[key.place].replace("%d", "5" if name == "sudoku" else "1")
        text += f"{key.name}: {clue.replace('2 . .', '2 .' if size == '3' else '2 . .')}\n"
    found, everything = (gpasp.count(*gpasp.loads(own)) for own in (text, bare))
    assert (found.count < everything.count, found.warnings) == (True, ())


@pytest.mark.thorough
@pytest.mark.parametrize("puzzle", examples(), **NAMES)
def test_every_genre_has_example_rules_that_load(server, puzzle):
    offered = starters(puzzle.genre)
    assert offered
    for rules in offered.values():
        (carrying,) = gpasp.loads(server.call("carry", text=gpasp.dumps(puzzle), value=rules)["text"])
        assert gpasp.solve(carrying).warnings == ()


@pytest.mark.parametrize(
    ("genre", "tools"),
    [
        ("fillomino", ["grid", "given_borders"]),
        ("heyawake", ["regions", "grid", "inner_borders"]),
        ("tents", ["top", "bottom", "left", "right", "grid"]),
    ],
)
def test_the_usual_tool_comes_first_and_rare_ones_last(server, genre, tools):
    made = server.call("new", genre=[genre], size="5")
    shown = server.call("edit", text=made["text"], do="field", name="title", value="A")
    assert [tool["name"] for tool in shown["tools"]] == tools
