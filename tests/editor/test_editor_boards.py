"""Boards are chosen, set and played in the page. Where to point comes from the board, and not from the page."""

import pytest
from playwright.sync_api import expect

import gpasp
from gpasp.model.board import Board
from gpasp.model.tiling import BOARDS
from gpasp.scene.plane import Plane

from .support import SUDOKU

MARKS = """rules: |
  %* genre
  boards: any
  keys:
    grid: {place: grid, value: number}
    dots: {place: pair, draw: black-circle}
    stars: {place: corner, draw: white-circle}
    lines: {place: path}
    cages: {place: area, value: number}
  *%
  { shaded(Cell) } :- cell(Cell).
size: 4x6
"""
TWINS = "genre: sudoku\nsize: 6\nbox: 2x2\ngrids: [r1c1, r3c3]\n"
PLAYED = {
    "hex slitherlink": "genre: slitherlink\nsize: 4\nboard: hex",
    "triangle slitherlink": "genre: slitherlink\nsize: 4x7\nboard: triangle",
    "torus slitherlink": "genre: slitherlink\nsize: 4\nboard: torus",
    "cylinder masyu": "genre: masyu\nsize: 5\nboard: cylinder",
    "hex yajilin": "genre: yajilin\nsize: 5\nboard: hex",
    "triangle nurikabe": "genre: nurikabe\nsize: 4x7\nboard: triangle",
    "torus fillomino": "genre: fillomino\nsize: 4\nboard: torus",
    "hex fillomino": "genre: fillomino\nsize: 4\nboard: hex",
    "holed slitherlink": "genre: slitherlink\nsize: 5\nholes: [r1c1, r3c3]",
    "grids": TWINS,
    "zero": "genre: sudoku\nsize: 4\ndigits: 0-3",
    "letters": "genre: sudoku\nsize: 4\nletters: WORD",
    "own rules": "genre: sudoku\nsize: 4\nrules: |\n  :- value((1,C), V), V != C.",
}


def drafted(text):
    (puzzle,) = gpasp.loads(text)
    return puzzle


def edited(server, text, name, value):
    return server.call("edit", text=text, do="field", name=name, value=value)


def point(editor, *points, typed=""):
    """Click at one point, or drag through several."""
    editor.drag(*((at.imag + 0.5, at.real + 0.5) for at in points))
    editor.keyboard.type(typed)


def fill_in(editor, name, text):
    editor.press("Details")
    editor.page.locator(f"#field-{name}").fill(text)
    editor.keys("Enter")


@pytest.mark.thorough
def test_only_boards_that_the_rules_allow_are_offered(server):
    def offered(text):
        view = server.call("view", text=text)
        return next(field for field in view["fields"] if field["name"] == "board"), view["holes"]

    field, holes = offered("genre: masyu\nsize: 5")
    assert (field["barred"], holes) == (["triangle"], True)
    assert "straight lines" in field["about"]
    assert "straight lines" in edited(server, "genre: masyu\nsize: 5", "board", "triangle")["error"]["cause"]
    field, holes = offered(MARKS.replace("  boards: any\n", ""))
    assert (field["barred"], holes) == (list(BOARDS[1:]), False)


def test_another_board_keeps_what_has_a_place_and_counts_the_rest(server):
    text = MARKS + "board: torus\ndots: [r1c1 r1c2, r1c6 r1c1]\nstars: [r2c2]\nlines: [r2c1 r2c2, r4c3 r1c3]\n"
    for board, lost, left in (("cylinder", "1 clue ", 4), ("square", "2 clues", 3), ("hex", "3 clues", 2)):
        report = edited(server, text, "board", board)
        puzzle = drafted(report["text"])
        assert (puzzle.tiling, len(puzzle.items), lost in report["note"]) == (board, left, True)
        assert {*puzzle.items} < {*drafted(text).items}


def test_holes_cut_regions_and_take_their_clues(server):
    text = "genre: suguru\ngrid: ['. 2 .', '. . 1']\nregions: [AAA, BBB]\n"
    report = server.call("edit", text=text, do="holes", cells=[[1, 2]], on=True)
    puzzle = drafted(report["text"])
    assert (puzzle.holes, [*puzzle.grid], len(puzzle.items_of("regions"))) == ({(1, 2)}, [(2, 3)], 3)
    assert "1 clue" in report["note"]
    filled = drafted(server.call("edit", text=report["text"], do="holes", cells=[[1, 2]], on=False)["text"])
    assert (filled.holes, len(filled.box_of)) == (set(), 6)


@pytest.mark.parametrize("text", [SUDOKU, SUDOKU.replace("sudoku", "latin-square")])
def test_grids_size_the_board(server, text):
    twins = edited(server, text, "grids", "r1c1, r3c3")["text"]
    puzzle = drafted(twins)
    assert (puzzle.rows, puzzle.side, len(puzzle.cells()), puzzle.items) == (6, 4, 28, drafted(text).items)
    assert "does not fit" in edited(server, twins, "size", "5")["error"]["cause"]
    one = drafted(edited(server, twins, "grids", "")["text"])
    assert (one.rows, one.grids, one.items) == (4, (), puzzle.items)


def test_zero_for_no_clue_does_not_become_a_digit(server):
    text = edited(server, "genre: sudoku\ngrid: ['1000', '0000', '0000', '0002']\n", "digits", "0-3")["text"]
    assert [item.value for item in drafted(text).items] == ["1", "2"]


def test_page_is_not_given_more_than_it_can_show(server):
    text = MARKS.replace("boards: any", "size: {max: 999}").replace("4x6", "101")
    assert "up to 10,000 cells" in server.call("view", text=text)["error"]["cause"]


@pytest.mark.thorough
@pytest.mark.parametrize("name", BOARDS)
def test_setting_by_pointer_and_keyboard(editor, name):
    editor.open("p.yaml", MARKS)
    editor.press("Details")
    editor.page.locator("#field-board").select_option(name)
    editor.settle()
    plane = Plane(board := Board(name, 4, 6, frozenset({(4, 1)})))
    editor.tool("Holes")
    point(editor, plane.centre((4, 1)), plane.centre((4, 2)))
    editor.settle()
    point(editor, plane.centre((4, 2)))
    empty = editor.text
    assert drafted(empty).board == board
    # Over the seam, if there is one.
    row = [board.wrapped((2, column)) for column in ((5, 6, 7, 8) if plane.period else (2, 3, 4, 5))]
    corner = next(own for own in map(board.wrapped, board.outline(row[1])) if board.is_inner(own))
    tip = plane.centre((3, 3)) * 0.2 + plane.polygon((3, 3))[0] * 0.8
    wanted = {
        ("grid", ((3, 3),), "0"),
        ("dots", tuple(sorted(row[1:3])), ""),
        ("stars", (corner,), ""),
        ("lines", tuple(row), ""),
        ("cages", tuple(sorted(row)), "7"),
    }
    gestures = {
        "Cells": ([tip], "cell", "", "0"),
        "Dots": ([plane.home(row[1:3])], "pair", "Space", ""),
        "Stars": ([plane.corner(corner)], "corner", "Space", ""),
        "Lines": (plane.path(row), "cell", "Space Right Right Right Space", ""),
        "Cages": (plane.path(row), "cell", "Space Right Right Right Space", "7"),
    }
    for by_pointer in (True, False):
        for label, (points, place, keys, typed) in gestures.items():
            editor.tool(label)
            if by_pointer:
                point(editor, *points)
            else:
                editor.walk_to(place, points[0].real, points[0].imag)
                editor.keys(keys)
            editor.keyboard.type(typed)
        assert {(item.key, item.cells, item.value) for item in drafted(editor.text).items} == wanted
        while editor.text != empty:
            editor.keys("Control+z")
    editor.tool("Cells")
    point(editor, plane.centre((1, 1)))
    point(editor, plane.centre((4, 1)))
    editor.keys("Left")
    expect(editor.page.locator("#where")).to_have_text("r1c6" if plane.period else "r1c1")


@pytest.mark.thorough
def test_samurai_from_a_plain_sudoku(editor):
    editor.open("p.yaml", "genre: sudoku\nsize: 9\n")
    fill_in(editor, "grids", "r1c1, r1c13, r7c7, r13c1, r13c13")
    editor.says("#genre", "21×21")
    editor.click(1, 9, "5")
    editor.keys("Right 9")
    assert {cell: item.value for cell, item in drafted(editor.text).grid.items()} == {(1, 9): "5", (1, 13): "9"}
    editor.verdict("multiple")
    editor.click(1, 21, "9")
    editor.verdict("none")


@pytest.mark.thorough
@pytest.mark.parametrize(
    ("name", "text", "typed", "value"),
    [("digits", "0-3", "10", "0"), ("letters", "WORD", "r", "R"), ("digits", "2, 4, 6, 12", "12", "12")],
)
def test_symbols_can_be_typed(editor, name, text, typed, value):
    editor.open("p.yaml", "genre: sudoku\nsize: 4\n")
    fill_in(editor, name, text)
    editor.settle()
    editor.click(1, 1, typed)
    editor.click(3, 3)
    editor.page.locator("#pad").get_by_role("button", name=value, exact=True).click()
    puzzle = drafted(editor.text)
    assert {cell: item.value for cell, item in puzzle.grid.items()} == {(1, 1): value, (3, 3): value}
    expect(editor.page.locator("#pad button")).to_have_text([*puzzle.symbols, "Erase"])


def play_solution(editor, solution):
    puzzle, labels = solution.puzzle, editor.page.locator(".tool").all_inner_texts()
    plane = Plane(puzzle.board)
    for cell, text in solution.values.items():
        point(editor, plane.centre(cell), typed=text)
    if "Shading" in labels:
        editor.tool("Shading")
        for cell in solution.shaded:
            point(editor, plane.centre(cell))
    if solution.links:
        editor.tool("Lines")
        for number, ends in enumerate(solution.links):
            start, end = plane.path(ends, puzzle.genre.draw.links == "corners")
            point(editor, *((start, end) if number % 2 else [start * 0.55 + end * 0.45]))
    if solution.borders:
        editor.tool("Borders")
        for cell, other in solution.borders:
            point(editor, *dict(plane.sides(cell))[other])


@pytest.mark.thorough
@pytest.mark.parametrize("name", PLAYED)
def test_generate_hint_and_play(editor, name):
    editor.open("p.yaml", text := PLAYED[name] + "\n")
    editor.press("Generate")
    editor.verdict("unique")
    puzzle, empty = drafted(editor.text), drafted(text)
    assert (puzzle.board, puzzle.grids, puzzle.symbols) == (empty.board, empty.grids, empty.symbols)
    assert puzzle.genre.carried == empty.genre.carried
    editor.play()
    editor.press("Hint")
    editor.press("Write it in")
    editor.press("Check the grid")
    expect(editor.page.locator("#advice")).to_have_class("good")
    editor.keys("Control+z")
    editor.settle()
    play_solution(editor, gpasp.solve(puzzle).solution)
    editor.press("Check the grid")
    editor.says("#advice", "Solved")
