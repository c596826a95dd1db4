"""Every kind of place and value can be entered, and every kind of solution played. The kinds come from the headers."""

import re
from dataclasses import replace
from functools import cache
from itertools import pairwise
from typing import get_args

import pytest
from casefile import library

import gpasp
from gpasp.apps.editor.tasks.desk import lenient, tree
from gpasp.formats.inputs import example_of
from gpasp.formats.reader import read_as
from gpasp.model.genre import SOLUTION_SHAPES, PlaceName, ValueName
from gpasp.model.geometry import DIRECTIONS, beside, heading

from .support import SUDOKU

# Kinds that no shipped example has.
VANES = """%* genre
keys:
  vanes: {place: cell, value: direction}
  gaps: {place: pair, value: number}
  trails: {place: path, value: number}
*%
#include "sudoku.lp".
"""
ARROW_KEYS = {"N": "Up", "E": "Right", "S": "Down", "W": "Left"}
WAY_KEYS = ARROW_KEYS | {"NE": "PageUp", "SE": "PageDown", "SW": "End", "NW": "Home"}
DRAWN = ("path", "area", "figure", "regions")
# A place and a value that have no tool, and are changed as text.
TYPED = {"condition", "machines"}


@cache
def examples():
    return [puzzle for name in library().names() if (puzzle := example_of(library(), library().genre(name)))]


def clue_kinds():
    """For each kind, the smallest example that has a clue of it."""
    found = {}
    for puzzle in sorted(examples(), key=lambda puzzle: -puzzle.rows * puzzle.columns):
        for item in (item for item in puzzle.items if puzzle.key(item).place not in TYPED and not item.word):
            key = puzzle.key(item)
            flags = [flag for flag in ("steps", "pointed", "headed", "on") if getattr(key, flag)]
            found["-".join([key.place, "sign" if item.value in key.signs else key.value or "bare", *flags])] = (
                puzzle,
                item,
            )
    return found


def setting_kinds():
    keys = ((puzzle, key) for puzzle in examples() for key in puzzle.genre.keys_of("whole"))
    return {key.value: (puzzle, key) for puzzle, key in keys if key.value not in TYPED}


def play_kinds():
    """For each way in which a solution is made and drawn, the smallest example."""
    found = {}
    for puzzle in sorted(examples(), key=lambda puzzle: -puzzle.rows * puzzle.columns):
        program = "".join(section.text for section in puzzle.genre.program if "solution.lp" not in section.file)
        shapes = [shape for shape in SOLUTION_SHAPES if re.search(rf"\s{shape}\(", program)]
        draw = puzzle.genre.draw
        found[*shapes, draw.links, draw.shaded, draw.unshaded, bool(draw.values), puzzle.genre.answer.reads] = puzzle
    return {puzzle.genre.name: puzzle for puzzle in found.values()}


def cases(kinds, quick):
    return [pytest.param(kind, marks=[] if kind in quick else [pytest.mark.thorough]) for kind in sorted(kinds)]


def spot(key, item):
    """Where a person points, as a row and a column."""
    if item.direction:
        reach = 0.76 if key.place == "diagonal" else 1
        return tuple(at - reach * way for at, way in zip(item.cell, DIRECTIONS[item.direction], strict=True))
    return tuple(
        sum(axis) / len(axis) + 0.5 * (key.place in ("corner", "node")) for axis in zip(*item.cells, strict=True)
    )


def tour(cells):
    """A walk over an area that never leaves it."""
    walk, left = [], set(cells)

    def visit(cell):
        left.discard(cell)
        walk.append(cell)
        for other in sorted(left):
            if other in left and beside(cell, other):
                visit(other)
                walk.append(cell)

    visit(cells[0])
    return walk


def walk_to(editor, place, row, column):
    editor.walk_to(place, column - 0.5, row - 0.5)


def enter(editor, puzzle, item, by_pointer):
    key = puzzle.key(item)
    if key.place in DRAWN or (key.place == "pair" and (key.pointed or not beside(*item.cells)) and by_pointer):
        for cells in [tour(item.cells)] if key.place in ("area", "regions") else item.strings:
            if by_pointer:
                editor.drag(*cells)
            else:
                walk_to(editor, "cell", *cells[0])
                editor.keys(" ".join(["Space", *(WAY_KEYS[heading(*pair)] for pair in pairwise(cells)), "Space"]))
    elif by_pointer:
        editor.click(*spot(key, item))
    elif key.place == "pair" and not beside(*item.cells):
        walk_to(editor, "pair", item.cell[0] + 0.5, item.cell[1])
        editor.keys("Shift+" + WAY_KEYS[heading(*item.cells)])
    else:
        walk_to(editor, key.place, *spot(key, item))
        editor.keys("Space " * (not item.value) * (1 + (item.cells != tuple(sorted(item.cells)))))
    if not by_pointer:
        editor.keyboard.type(item.value)
    elif key.value or (item.value and item.value != next(iter(key.signs))):
        for text in [item.value] if key.value in ("direction", "choice", None) else item.value:
            label = text if key.value else (key.signs[text].noun or key.signs[text].name).capitalize()
            editor.page.locator("#pad").get_by_role("button", name=label, exact=True).click()


def check_entering(editor, puzzle, item):
    key, genre = puzzle.key(item), lenient(puzzle.genre)
    base = [other for other in puzzle.items if other.key == key.on]
    whole = [replace(item, cells=tuple(puzzle.cells()))] * (key.place == "regions")
    editor.open("p.yaml", empty := gpasp.dumps(replace(puzzle, items=(*base, *whole), answer_lines=())))
    label = (
        "Outside clues"
        if key.place == "side"
        else "Cells"
        if key.name == "grid"
        else key.name.replace("_", " ").capitalize()
    )
    editor.tool(label)
    for by_pointer in (True, False):
        enter(editor, puzzle, item, by_pointer)
        assert item in read_as(genre, tree(editor.text)).items
        while editor.text != empty:
            editor.keys("Control+z")
        editor.keys("Escape")


def test_every_kind_has_a_case():
    keys = [puzzle.key(item) for puzzle, item in clue_kinds().values()]
    assert {key.place for key in keys} | {"whole", "word"} == set(get_args(PlaceName)) - TYPED
    # A digit is only ever an entry of a list, and is typed as a number.
    assert {key.value for key in keys} | {*setting_kinds(), "direction", "digit"} == {
        *get_args(ValueName),
        None,
    } - TYPED


@pytest.mark.sampled(1)
@pytest.mark.parametrize("kind", cases(clue_kinds(), ("pair-bare-pointed", "grid-tuple")))
def test_clue_by_pointer_and_keyboard(editor, kind):
    check_entering(editor, *clue_kinds()[kind])


@pytest.mark.thorough
@pytest.mark.parametrize(
    "clue",
    [
        "vanes: {r2c3: NE}",
        "pills: {r1c1 r1c2: [r1c2 r2c3 r3c3]}",
        "gaps: {r2c2 r3c2: 2}",
        "trails: {r1c1 r2c2 r2c3: 9}",
    ],
)
def test_own_kind_by_pointer_and_keyboard(editor, clue):
    (editor.server.folder / "vanes.lp").write_text(VANES)
    text = SUDOKU.replace("sudoku", "[vanes, arrow]") + clue
    (puzzle,) = gpasp.loads(text, library=gpasp.Library([editor.server.folder]))
    check_entering(editor, puzzle, puzzle.items[-1])


@pytest.mark.thorough
@pytest.mark.parametrize("kind", cases(setting_kinds(), ("letters",)))
def test_setting_by_pointer_and_keyboard(editor, kind):
    puzzle, key = setting_kinds()[kind]
    old, sample = puzzle.settings.get(key.name), replace(puzzle, items=(), answer_lines=())
    typed, meant = {
        **{"box": ("1x9", "1x9"), "letters": ("p-r", "PQR"), "list": ("2, 1", "2/1"), "keys": ("grid", "grid")},
        **{"number": ("3", "3"), "shapes": ("##/#., ###", "##/#.,###"), "flag": ("", str(old != "true").lower())},
        "digits": ("2-4", "2/3/4"),
        "digit_letters": ("p-r", "P/Q/R"),
        **{"words": ("tree, cat", "CAT/TREE"), "cell_letters": ("p-r", "PQR")},
        "choice": (other := next((choice for choice in key.choices if choice != old), ""), other),
    }[kind]
    if kind in ("box", "digit_letters"):
        sample = replace(gpasp.loads("genre: sudoku\nsize: 9")[0])
    assert meant != old
    editor.open("p.yaml", gpasp.dumps(sample))
    editor.press("Details")
    field = editor.page.locator(f"#field-{key.name}")
    if kind == "choice":
        field.select_option(typed)
    else:
        field.click(click_count=1 if kind == "flag" else 3)
        editor.keyboard.type(typed + "\n")
    after = read_as(lenient(sample.genre), tree(editor.text))
    assert ("/".join(after.symbols) if kind == "digit_letters" else after.settings[key.name]) == meant


def play_solution(editor, solution):
    """Draw the solution by pointer alone, as a person would."""
    labels = editor.page.locator(".tool").all_inner_texts()
    keys = editor.page.locator("#pad button").all_inner_texts()
    corners, grid = 0.5 * (solution.puzzle.genre.draw.links == "corners"), solution.puzzle.grid
    for cell, text in (solution.values | solution.arrows).items():
        if any(label.startswith("Diagonals") for label in labels):
            for _ in range(1 + list(solution.puzzle.genre.draw.values).index(text)):
                editor.click(*cell)
        elif cell not in grid or grid[cell].value != text:
            editor.click(*cell)
            for key in [text] if text in keys else text:
                editor.pad(key)
    if solution.shaded and "Shading" in labels:
        editor.tool("Shading")
        for cell in solution.shaded:
            editor.click(*cell)
    if solution.links:
        editor.tool("Lines")
        for ends in solution.links:
            editor.drag(*((row + corners, column + corners) for row, column in ends))
    if solution.borders and not solution.values:
        editor.tool("Borders")
        for (row, column), (other_row, other_column) in solution.borders:
            editor.drag((row + 0.5, column + 0.5), (other_row - 0.5, other_column - 0.5))
    for cell, source in solution.owners.items():
        editor.drag(source, cell)


@pytest.mark.thorough
def test_every_shape_of_a_solution_is_played():
    shapes = {atom[0] for puzzle in play_kinds().values() for atom in gpasp.solve(puzzle).solution.ranked()}
    assert shapes == set(SOLUTION_SHAPES)


@pytest.mark.thorough
@pytest.mark.parametrize("name", play_kinds())
def test_solution_is_played_to_its_announced_end(editor, name):
    puzzle = play_kinds()[name]
    editor.open("p.yaml", gpasp.dumps(puzzle), "play")
    editor.press("Hint")
    editor.press("Write it in")
    assert editor.fills
    editor.press("Undo")
    assert not editor.fills
    play_solution(editor, gpasp.solve(puzzle).solution)
    editor.says("#advice", "Solved")
    editor.says("#clock-about", "Solved")
    editor.press("Hint")
    editor.says("#advice", "Solved")
