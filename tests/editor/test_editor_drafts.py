"""No tab's work is lost to another tab, or to a new release."""

import json
import shutil
import time
from pathlib import Path

import pytest
from playwright.sync_api import expect

from .support import OPEN, SUDOKU

RELEASED = Path(__file__).parents[1] / "release" / "v2" / "editor"
ONE, TWO = OPEN.replace(". . 3 4", "1 . 3 4"), OPEN.replace(". . 3 4", "2 . 3 4")


@pytest.fixture
def tabs(visit, server):
    """Two on p.yaml, in browsers that do not hear of each other."""
    (server.folder / "p.yaml").write_text(OPEN)
    (server.folder / "q.yaml").write_text(SUDOKU)
    both = visit(server), visit(server)
    for tab in both:
        tab.open("p.yaml")
        tab.settle()
    return both


def texts(server):
    return sorted(draft["work"]["text"] for draft in server.call("drafts", name="p.yaml")["drafts"])


def shows_the_entered_one(tab):
    """Both puzzles have two given ones."""
    expect(tab.page.locator("#picture text", has_text="1")).to_have_count(3)


def save_as(tab, name):
    tab.keys("Control+Shift+s")
    tab.keyboard.type(name + "\n")


@pytest.mark.parametrize("is_change", [True, False])
@pytest.mark.parametrize("text", ["stale", None])
@pytest.mark.parametrize("owner", ["a tab", "another tab"])
def test_stale_write_never_wins(server, owner, text, is_change):
    old = server.keep("p.yaml", "old")["base"]
    server.keep("p.yaml", "new", old)
    for base in (old, None):
        server.keep("p.yaml", text, base, owner, is_change)
    assert texts(server) == ["new", *["stale"] * 2 * bool(text and is_change)]


def test_only_its_owner_gives_a_draft_up(server):
    base = server.keep("p.yaml", "mine")["base"]
    server.keep("p.yaml", "mine", base, "an onlooker", is_change=False)
    server.keep("p.yaml", None, base, "an onlooker", is_change=False)
    assert texts(server) == ["mine"]
    server.keep("p.yaml", None, base, is_change=False)
    assert not list(server.folder.iterdir())


@pytest.mark.thorough
@pytest.mark.parametrize("mode", ["Set", "Play"])
def test_leaving_in_one_tab_keeps_the_other_tabs_work(tabs, mode):
    first, second = tabs
    if mode == "Play":
        first.play()
    first.click(1, 1, "1")
    first.settle()
    second.press("Open, or start a new file")
    second.press("q.yaml")
    second.says("#file", "q.yaml")
    second.settle()
    first.page.close()
    second.open("p.yaml", mode=None)
    if mode == "Play":
        shows_the_entered_one(second)
    else:
        assert second.text == ONE


@pytest.mark.thorough
def test_idle_clock_erases_nothing(tabs):
    first, second = tabs
    second.page.clock.install()
    for tab in tabs:
        tab.reload()
        tab.play()
    first.click(1, 1, "1")
    first.settle()
    first.page.close()
    second.page.clock.run_for(11_000)
    shows_the_entered_one(second)
    second.reload()
    shows_the_entered_one(second)
    expect(second.page.locator("#others")).to_be_hidden()


@pytest.mark.thorough
def test_both_tabs_changes_are_kept(tabs):
    first, second = tabs
    for tab, digit in zip(tabs, "12", strict=True):
        tab.click(1, 1, digit)
        tab.settle()
    for tab, text in zip(tabs, (ONE, TWO), strict=True):
        tab.reload()
        tab.says("#others", "p.yaml has another draft")
        assert tab.text == text
    first.save()
    first.page.close()
    second.keys("Control+s")
    second.says("dialog", "p.yaml changed on the disk")
    assert (first.server.folder / "p.yaml").read_text() == ONE
    second.open("p.yaml")
    assert second.text == TWO


@pytest.mark.thorough
def test_other_draft_can_be_taken_or_deleted(tabs):
    first, second = tabs
    for tab, digit in zip(tabs, "12", strict=True):
        tab.click(1, 1, digit)
        tab.settle()
    first.page.close()
    second.press("Switch to it")
    assert second.text == ONE
    second.press("Delete it…")
    second.press("Delete the draft")
    expect(second.page.locator("#others")).to_be_hidden()
    second.save()
    assert sorted(path.name for path in second.server.folder.iterdir()) == ["p.yaml", "q.yaml"]
    assert (second.server.folder / "p.yaml").read_text() == ONE


@pytest.mark.thorough
def test_save_as_spares_another_tabs_unsaved_file(tabs):
    first, second = tabs
    first.new("classic", "4")
    first.click(1, 1, "3")
    typed = first.text
    save_as(second, "sudoku")
    second.says("dialog .error", "sudoku.yaml has unsaved work of its own")
    first.reload()
    assert (first.text, (first.server.folder / "sudoku.yaml").exists()) == (typed, False)


@pytest.mark.thorough
def test_save_as_takes_only_its_own_draft_along(tabs):
    first, second = tabs
    first.click(1, 1, "1")
    first.settle()
    second.reload()
    for tab, name, unsaved in ((second, "copy", ["p.yaml"]), (first, "moved", [])):
        save_as(tab, name)
        tab.says("#file", f"{name}.yaml")
        tab.settle()
        assert (tab.server.folder / f"{name}.yaml").read_text() == ONE
        assert tab.server.call("list")["unsaved"] == unsaved


@pytest.mark.thorough
def test_drafts_of_format_version_2_open_whole(editor):
    folder = editor.server.folder
    shutil.copytree(RELEASED, folder, dirs_exist_ok=True)
    (folder / "drafts").rename(folder / ".gpasp-drafts")
    assert editor.server.call("list")["unsaved"] == ["edited.yaml", "killer-sudoku.yaml"]
    for _ in range(2):  # Opening them stores them anew.
        editor.open("played.yaml", mode="play")
        shows_the_entered_one(editor)
        editor.says("#marks", "3 4")
        expect(editor.page.get_by_label("Answer key")).to_have_value("1234")
        expect(editor.page.locator("#puzzles")).to_have_value("1")
        editor.settle()
    for name in ("edited.yaml", "killer-sudoku.yaml"):
        editor.open(name)
        editor.save()
    assert (folder / "edited.yaml").read_text() == "# Mine.\n" + ONE.replace(
        "grid", "rules: |\n  :- value((3,1), 1).\ngrid"
    )
    assert not (folder / "edited.rules.lp").exists()
    assert (folder / "killer-sudoku.yaml").read_text().endswith("cages:\n  r1c1 r1c2: 3\n")
    assert editor.server.call("list")["unsaved"] == []


@pytest.mark.thorough
def test_running_round_of_format_version_2_goes_on(editor):
    folder = editor.server.folder
    shutil.copytree(RELEASED, folder, dirs_exist_ok=True)
    (folder / "drafts").rename(folder / ".gpasp-drafts")
    (draft,) = (file for file in (folder / ".gpasp-drafts").iterdir() if "played.yaml" in file.read_text())
    draft.write_text(json.dumps(json.loads(draft.read_text()) | {"ends": 1000 * time.time() + 600_000}))
    editor.open("played.yaml", mode=None)
    editor.says("#clock", "9:")
    assert editor.fills == {"r1c1": "1"}
    editor.hand_in()
    editor.says(".mark.wrong", "1234")
