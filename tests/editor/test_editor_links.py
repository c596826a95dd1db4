"""Where a command wants an option to read a link, the page asks."""

import pytest
from links.support import fpuzzles
from links.test_links_meanings import FOUR
from playwright.sync_api import expect

import gpasp

GREEN = [{"lines": [["R1C1", "R2C1"]], "outlineC": "#60C060"}]
UNTOLD, GUESSED = fpuzzles(line=GREEN), fpuzzles(line=GREEN, ruleset="Normal sudoku rules apply. German Whispers.")
GOOD, BAD = "https://puzz.link/p?masyu/3/3/i02", "https://puzz.link/p?nothing/3/3/"
WORDY = fpuzzles(ruleset="The four corners are friends.")


def paste(editor, *links):
    editor.page.goto(editor.server.address)
    editor.page.locator("#paste").fill("\n".join(links))
    editor.press("Open")


def test_guess_from_a_title_is_asked_about(server):
    (reading,) = server.call("split", text=fpuzzles(line=GREEN, title="German Whispers"))["readings"]
    assert [(mark["kind"], mark["meaning"]) for mark in reading["marks"]] == [("green-line", "whispers")]


def test_no_option_is_ever_advised(server):
    report = server.call("split", text="\n".join([UNTOLD, GUESSED, FOUR.link(), BAD, GOOD]))
    said = [text for own in report["readings"] for text in (own["fault"], *own["notes"])]
    assert ([text for text in said if "--" in text], len(report["parts"])) == ([], 2)
    assert [(own["asks"], [mark["kind"] for mark in own["marks"]]) for own in report["readings"]] == [
        (True, ["green-line"]),
        (False, ["green-line"]),
        (True, []),
        (False, []),
        (False, []),
    ]


@pytest.mark.thorough
def test_each_link_is_asked_about_and_a_bad_one_costs_only_itself(editor):
    paste(editor, GOOD, UNTOLD, BAD, FOUR.link())
    cards = editor.page.locator(".reading")
    expect(cards.nth(1).get_by_alt_text("green-line")).to_be_visible()
    cards.nth(1).get_by_label("What does each green line mean?").select_option("renban")
    expect(cards.nth(1)).to_contain_text("Read: Renban")
    cards.nth(3).get_by_label("genre").fill("akari")
    editor.press("Open those that are read")
    editor.ready()
    editor.save()
    assert [own.genre.name for own in gpasp.load(editor.server.folder)] == ["masyu", "renban-sudoku", "akari"]
    assert editor.page.locator("#paste").input_value() == BAD


@pytest.mark.thorough
def test_guess_can_be_overruled_and_stands_beside_the_verdict(editor):
    paste(editor, GUESSED)
    expect(editor.page.get_by_label("green line mean")).to_have_value("whispers")
    editor.press("Open it")
    editor.says("#reasons", "each green-line is read as whispers")
    paste(editor, GUESSED)
    editor.page.get_by_label("green line mean").select_option("renban")
    editor.press("Open it")
    editor.says("#genre", "Renban")


@pytest.mark.thorough
def test_unread_sentence_is_asked_about_beside_the_verdict(editor):
    paste(editor, WORDY)
    editor.says("#reasons blockquote", "The four corners are friends")
    assert "--" not in editor.page.inner_text("#editor")
    editor.press("It adds no rule")
    editor.verdict("multiple")
