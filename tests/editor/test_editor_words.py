"""Words are typed into a field of the Details tab."""

import pytest

import gpasp

from .test_editor_kinds import play_solution


def field(report, name):
    return next(own["value"] for own in report["fields"] if own["name"] == name)


def test_a_list_of_words(server):
    text = "genre: scrabble\nsize: 4\nwords: [AT]\n"
    report = server.call("edit", text=text, do="field", name="words", value="null, on, no")
    assert (field(report, "words"), gpasp.loads(report["text"])[0].settings) == (
        "NO, ON, NULL",
        {"words": "NO/ON/NULL"},
    )
    assert "two or more letters" in str(server.call("edit", text=text, do="field", name="words", value="<b>")["error"])


def test_words_with_numbers(server):
    text = server.call("new", genre=["letter-weights"], size="1x9", values={"letters": "AET", "values": "1, 2, 4"})[
        "text"
    ]
    report = server.call("edit", text=text, do="field", name="sums", value="tee 5, AT = 5")
    assert (field(report, "sums"), report["columns"], report["tools"]) == ("AT = 5, TEE = 5", 3, [])
    assert gpasp.solve(gpasp.loads(report["text"])[0]).answer == "421"


def test_the_keypad_spells_letters_and_negative_numbers(server):
    (letters,) = server.call("view", text="genre: scrabble\nsize: 4\n")["tools"]
    assert {"A", "X", "x"} <= {*letters["pad"]}
    tools = server.call("view", text="genre: arithmetic-square\nsize: 3\n")["tools"]
    assert "-" in next(tool for tool in tools if tool["name"] == "right")["pad"]


@pytest.mark.parametrize(("genre", "key"), [("scrabble", "words"), ("fuzuli", "digits")])
def test_a_genre_starts_with_a_setting_that_the_library_declares(server, genre, key):
    assert field(server.call("form", genre=[genre], size="6"), key)
    assert f"\n{key}: " in server.call("new", genre=[genre], size="6")["text"]


def fill_in(editor, label, text):
    editor.press("Details")
    editor.page.locator(f"#field-{label}").fill(text)
    editor.keys("Enter")
    editor.settle()


def play_to_the_end(editor):
    editor.verdict("unique")
    (puzzle,) = gpasp.loads(editor.text)
    editor.play()
    play_solution(editor, gpasp.solve(puzzle).solution)
    editor.press("Check the grid")
    editor.says("#advice", "Solved")
    return {item.at: item.value for item in puzzle.items if item.value}


@pytest.mark.thorough
@pytest.mark.parametrize("title", ["Scrabble", "Word Search"])
def test_a_grid_of_letters_is_set_and_played(editor, title):
    editor.new(title, "2x3")
    fill_in(editor, "words", "fox" if title == "Word Search" else "fox, on")
    editor.click(1, 1, "f")
    editor.click(1, 3, "X")
    editor.click(2, 1, "x")
    if title == "Word Search":
        editor.click(2, 2, "q")
    assert play_to_the_end(editor).items() >= {"r1c1": "F", "r1c3": "X", "r2c1": "x"}.items()


@pytest.mark.thorough
def test_letter_weights_are_set_under_details_and_played(editor):
    (editor.server.folder / "weights.yaml").write_text("genre: letter-weights\nletters: AET\nvalues: [1, 2, 14]\n")
    editor.page.goto(f"{editor.server.address}#file=weights.yaml&mode=set")
    editor.says("#help", "under Details")
    fill_in(editor, "sums", "tee 5, at = 15")
    assert play_to_the_end(editor) == {"AT": "15", "TEE": "5"}


@pytest.mark.thorough
def test_an_arithmetic_square_is_set_and_played(editor):
    editor.new("Arithmetic Square", "1x2")
    editor.tool("Minus")
    editor.click(1, 1.5)
    editor.tool("Outside clues")
    editor.click(1, 3, "7-1")
    assert play_to_the_end(editor) == {1: "-1"}
