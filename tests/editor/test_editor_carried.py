"""The Rules tab writes into the puzzle, and Save moves rules from beside the file there with nothing lost."""

import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

import gpasp

from .support import OPEN, SUDOKU

RULE, KEY = ":- value((1,1), 1).\n", "2134, 3412, 1243, 4321"
HEADER = "%* genre\nrules: A circle holds a 2.\nkeys:\n  # Of my own\n  twos: {place: cell, draw: grey-circle}\n*%\n"
TWOS = HEADER + "wrong(Clue) :- claim(twos, Clue), cell_of(Clue, _, Cell), not value(Cell, 2).\n"
WHOLE = """%* genre
title: Spots
boards: any
keys: {spots: {place: cell}}
answer: {reads: shaded}
*%
shaded(Cell) :- claim(spots, Clue), cell_of(Clue, _, Cell).
"""
ENDLESS = "waste(1..30000). :- waste(A), waste(B), waste(C), A * B * C = 7, A + B + C = 1."
RELEASED = Path(__file__).parents[1] / "release" / "v2" / "editor"


def carrying(server, text, rules):
    return server.call("carry", text=text, value=rules)["text"]


def taken_over(server, rules, *texts):
    return server.call("take_over", rules={"p.rules.lp": rules}, extra="p.rules.lp", texts=texts, target="p.yaml")


@pytest.mark.sampled
@pytest.mark.parametrize(
    "rules", [RULE, TWOS, f"\n\n{RULE}", f"    % Indented.\n{RULE}", f'#include "lib/grid.lp".\n% ---\n\n{RULE}']
)
@pytest.mark.parametrize(
    "text",
    [
        OPEN,
        OPEN.replace("grid:", "#about the grid\ngrid:"),
        OPEN.replace("grid:", "Rules: 'a.'  # Mine.\n# About the grid.\ngrid:"),
        f"{OPEN}rules: |\n  a.\n#show a/0.\n",
        '{\n  "genre": "sudoku",\n  "grid": ["..34", "3412", "..43", "4321"]\n}\n',
    ],
)
def test_rules_come_back_as_typed(server, text, rules):
    carried = carrying(server, text, rules)
    assert carrying(server, carried, rules) == carried
    stated = server.call("view", text=carried)["carried"]
    assert stated["text"] == rules == gpasp.loads(carried)[0].genre.carried
    assert carried.split("\n")[stated["line"] - 2].startswith("rules: |")
    (bare,) = gpasp.loads(emptied := carrying(server, carried, " \n"))
    assert (bare.genre.carried, bare.items) == ("", gpasp.loads(OPEN)[0].items)
    assert all(emptied.count(word) == text.count(word) for word in ("Mine", "bout the grid"))


def test_genres_own_key_is_not_overwritten(server):
    (server.folder / "mine.lp").write_text('%* genre\nkeys: {rules: {place: cell}}\n*%\n#include "sudoku.lp".')
    assert "can carry none" in server.call("carry", text="genre: mine\nrules: [r1c1]", value=RULE)["error"]["cause"]


@pytest.mark.thorough
def test_rules_tab_writes_into_the_puzzle(editor):
    editor.open("p.yaml", OPEN)
    editor.rules.press_sequentially("\n:- oops oops.")
    editor.says("#rules .faults", "Line 2: ")
    editor.rules.fill(TWOS)
    editor.tool("Twos")
    editor.click(1, 1)
    editor.says("#reasons", KEY)
    editor.rules.fill(TWOS.replace("grey-circle", "nonsense"))
    editor.says("#rules .faults", "Line 5: ")
    editor.keys("Control+z")
    expect(editor.rules).to_have_value(TWOS)
    editor.save()
    (file,) = editor.server.folder.iterdir()
    assert gpasp.solve(*gpasp.load(file)).answer == KEY


@pytest.mark.thorough
def test_rules_may_be_the_whole_genre(editor):
    editor.open("p.yaml", carrying(editor.server, "size: 2\n", WHOLE))
    editor.says("#genre", "Spots")
    editor.click(1, 2)
    editor.says("#reasons", "XO, XX")
    editor.rules.fill(WHOLE.replace("title: Spots", "title: Dots"))
    editor.says("#genre", "Dots")
    editor.says("#predicates", "cell_of")
    editor.save()
    assert gpasp.solve(*gpasp.load(editor.server.folder / "p.yaml")).answer == "XO, XX"


@pytest.mark.thorough
@pytest.mark.parametrize("part", ["base", "draw"])
def test_endless_rules_can_be_edited_and_saved(editor, part):
    editor.open("p.yaml", SUDOKU)
    editor.rules.fill(f"#program {part}.\n{ENDLESS}")
    editor.click(1, 1, "1")
    editor.save()
    editor.page.reload()
    expect(editor.rules).to_have_value(f"#program {part}.\n{ENDLESS}\n")
    assert editor.page.inner_text("#status") == "Checking…"
    editor.rules.fill("")
    editor.verdict("unique")
    assert editor.text == SUDOKU.replace(". 2 3", "1 2 3")


@pytest.mark.thorough
def test_undo_brings_the_rules_back_before_the_new_ones_are_drawn(editor):
    editor.open("p.yaml", carrying(editor.server, SUDOKU, RULE))
    editor.rules.fill(f"#program draw.\n{ENDLESS}")
    editor.page.evaluate("async () => { window.shown = (await import('./view.js')).shown; }")
    editor.page.wait_for_function("() => shown.carried.text.includes('waste')")
    editor.keys("Control+z")
    expect(editor.rules).to_have_value(RULE)
    expect(editor.rules).to_be_editable()


@pytest.mark.thorough
def test_save_takes_over_stored_rules(editor):
    folder = editor.server.folder
    shutil.copy(RELEASED / "saved.rules.lp", folder)
    rules = (folder / "saved.rules.lp").read_text()
    editor.open("saved.yaml", f"{(RELEASED / 'saved.yaml').read_text()}---\n{OPEN}")
    before = [gpasp.count(puzzle).count for puzzle in gpasp.load(folder / "saved.yaml")]
    expect(editor.rules).to_have_value(rules)
    editor.says("#rule-note", "Save moves")
    editor.keys("Control+s")
    editor.says("#notice", "now in each puzzle")
    editor.settle()
    assert [path.name for path in folder.iterdir()] == ["saved.yaml"]
    puzzles = gpasp.load(folder / "saved.yaml")
    assert [gpasp.count(puzzle).count for puzzle in puzzles] == before == [72, 1]
    assert [puzzle.genre.carried for puzzle in puzzles] == [rules] * 2
    expect(editor.page.locator("#rule-file option")).to_have_text(["This puzzle's rules"])
    expect(editor.rules).to_have_value(rules)


@pytest.mark.parametrize("rules", [RULE, f"%* genre\nrules: No one in the corner.\n*%\n{RULE}"])
def test_stored_rules_join_those_of_the_puzzle(server, rules):
    own = carrying(server, "genre: sudoku\nsize: 4\n", ':- value((1,1), 2).\n#program draw.\ndraw_text((1,1), "a").')
    (text,) = taken_over(server, rules, own)["texts"]
    assert gpasp.count(*gpasp.loads(text)).count == 144


@pytest.mark.parametrize(
    ("rules", "text", "file", "reason"),
    [
        ('#include "mine.lp".', OPEN, ("mine.lp", RULE), "include only the shipped"),
        ('#include "lib/grid.lp".', OPEN, ("lib/grid.lp", RULE), "mean something else"),
        (RULE, OPEN, ("p.sdk", ""), "hold for p.sdk too"),
        (RULE, OPEN, ("q.rules.lp", '#include "p.rules.lp".'), "q.rules.lp includes them"),
        (RULE, "genre: sudoku\nsize: many", None, "puzzle 2 cannot carry them"),
        (f"% {'long ' * 20_000}\n{RULE}", OPEN, None, "too long"),
    ],
    ids=["own file", "own copy", "other puzzles", "included", "faulty puzzle", "long"],
)
def test_stored_rules_stay_where_moving_would_lose_something(server, rules, text, file, reason):
    if file:
        (server.folder / file[0]).parent.mkdir(exist_ok=True)
        (server.folder / file[0]).write_text(file[1])
    assert reason in taken_over(server, rules, SUDOKU, text)["reason"]


@pytest.mark.thorough
def test_rules_that_stay_still_hold(editor):
    folder = editor.server.folder
    (folder / "mine.lp").write_text(RULE)
    (folder / "p.rules.lp").write_text('#include "mine.lp".')
    editor.open("p.yaml", OPEN)
    editor.says("#reasons", KEY)
    editor.rules.fill(edited := '% Edited.\n#include "mine.lp".')
    editor.says("#rule-note", "stay in that file")
    editor.save()
    editor.says("#notice", "stay in that file")
    assert ((folder / "p.yaml").read_text(), (folder / "p.rules.lp").read_text()) == (OPEN, edited)


@pytest.mark.thorough
def test_rules_of_the_round_are_edited_for_all(editor):
    header = "# Mine.\n---\nround:\n  rules:\n    corner: |  # Shared.\n      % None yet.\n  minutes: 5\n"
    editor.open("p.yaml", "---\n".join([header, SUDOKU, *[f"{OPEN}rules: corner\n"] * 2]))
    expect(editor.rules).to_have_value("")
    editor.keys("Alt+k")
    expect(editor.rules).to_have_value("% None yet.\n")
    editor.says("#rule-note", "the round's rules “corner”")
    editor.rules.fill("\n\n:- oops oops.")
    editor.says("#rules .faults", "Line 3: ")
    editor.rules.fill(TWOS)
    editor.tool("Twos")
    editor.click(1, 1)
    editor.says("#reasons", KEY)
    editor.save()
    saved = (file := editor.server.folder / "p.yaml").read_text()
    assert (saved.count("rules: corner\n"), "# Shared.\n" in saved, "  minutes: 5\n" in saved) == (2, True, True)
    assert [puzzle.genre.carried for puzzle in gpasp.load(file)] == ["", TWOS, TWOS]
    editor.start_round()
    expect(editor.page.locator("#hand-in")).to_be_visible()
