"""Whole puzzles, from an empty grid to a saved file that is then played."""

import pytest

import gpasp
from gpasp.formats.inputs import example_of

from .test_editor_kinds import play_solution, tour


@pytest.mark.thorough
@pytest.mark.parametrize("name", gpasp.Library().names())
def test_every_genre_starts_empty_and_shows_its_example(server, name):
    genre = gpasp.Library().genre(name)
    is_set_on_the_board = any(key.place not in ("whole", "word") for key in genre.keys.values())
    for example in (False, True):
        made = server.call("new", genre=[name], size=genre.size.default, example=example)
        assert "error" not in made
        shown = server.call("edit", text=made["text"], do="field", name="title", value="No: 1 # 2")
        assert (shown.get("error"), bool(shown["tools"]), shown["title"]) == (None, is_set_on_the_board, "No: 1 # 2")


@pytest.mark.thorough
@pytest.mark.parametrize("name", ["killer-sudoku", "tapa", "masyu"])
def test_set_save_reopen_and_play(editor, name):
    library = gpasp.Library()
    meant = example_of(library, library.genre(name))
    editor.new(meant.genre.title, f"{meant.rows}x{meant.columns}")
    editor.verdict("multiple")
    for item in meant.items_of("grid"):
        editor.click(*item.cell, item.value)
    for item in meant.items_of("area"):
        editor.tool("Cages")
        editor.drag(*tour(item.cells))
        editor.keyboard.type(item.value)
    editor.verdict("unique")
    editor.save()
    (saved,) = gpasp.load(editor.server.folder / f"{name}.yaml")
    assert set(saved.items) == set(meant.items)
    editor.press("Open, or start a new file")
    editor.press(f"{name}.yaml")
    editor.page.reload()
    editor.verdict("unique")
    editor.play()
    play_solution(editor, gpasp.solve(saved).solution)
    editor.press("Check the grid")
    editor.says("#advice", "Solved")
