import re
from dataclasses import replace
from itertools import combinations, product
from pathlib import Path

import pytest

import gpasp
from gpasp.model.geometry import DIRECTIONS, step
from gpasp.model.puzzle import Item, Puzzle
from gpasp.scene.build import build
from gpasp.scene.clues import mark_spots
from gpasp.scene.looks import inks
from gpasp.scene.plane import SQUARES, Plane
from gpasp.scene.primitives import Fill, Line, Symbol, Text, centre, vector
from gpasp.scene.render import Panel, sheet, svg
from gpasp.scene.render.canvas import INK, Canvas
from gpasp.scene.render.outside import labels
from gpasp.scene.render.painter import HIGHLIGHT, TINT, paint
from gpasp.scene.render.symbols import draw_symbol
from gpasp.scene.render.wording import conditions
from printing.support import CASES, SUDOKU, cell_of, elements, texts

OWN = Path(__file__).parent / "genres"


def puzzle(text: str) -> Puzzle:
    return gpasp.loads(text)[0]


@pytest.mark.sampled
@pytest.mark.parametrize("file", sorted(CASES.glob("*.yaml")), ids=lambda file: file.stem)
def test_items_values_and_links_stand_in_their_places(file: Path) -> None:
    case = next(case for case in gpasp.load(file) if case.expect.count == 1)
    assert INK not in svg(case)
    solution = gpasp.solve(case).solution
    parts, solved = build(Panel(case, solution)), svg(case, solution)
    plain = {item for item in case.items if item.key != "regions" and not case.key(item).steps}
    assert plain <= {part.item for part in parts}
    written = {cell_of(text): text.text for text in elements(solved, "text") if float(text.get("font-size")) > 15}
    if not (case.genre.draw.values or case.genre.divides):
        assert {cell: written[cell] for cell in solution.values} == solution.values
    added = [part for part in parts if part.layer == "solution"]
    arrows = {part.at: part.direction for part in added if isinstance(part, Symbol) and part.name == "arrow"}
    assert arrows == {centre(cell): way for cell, way in solution.arrows.items()}
    if not case.genre.draw.shaded:
        assert {cell for part in added if isinstance(part, Fill) for cell in part.cells} == solution.shaded
    tips = {part.points[-1] for part in added if isinstance(part, Line) and part.head}
    assert bool(tips) == bool(solution.owners) and tips <= {*map(centre, solution.owners)}
    shift = 0 if case.genre.draw.links == "corners" else 20
    for ends in solution.links:
        assert "M" + "L".join(f"{40 * column - shift} {40 * row - shift}" for row, column in ends) in solved


def test_clues_stand_at_their_lines_on_a_grid_that_is_not_square() -> None:
    snake = puzzle("genre: snake\ngrid: [o..., ...o]\ntop: . 1 . .\nbottom: . . . 0\nleft: . 3\nright: 4 .")
    assert {text.text: cell_of(text) for text in elements(svg(snake), "text")} == {
        "1": (0, 2),
        "0": (3, 4),
        "3": (2, 0),
        "4": (1, 5),
    }


@pytest.mark.parametrize("digits", [1, 2, 3, 4, 5, 12, 60])
@pytest.mark.parametrize("every", [1, 2, 3])
def test_outside_clues_never_meet_and_are_never_cut_off(digits: int, every: int) -> None:
    frame = puzzle("genre: products\nsize: 4")
    sights = [sight for sight in product(frame.cells(), DIRECTIONS) if not frame.contains(step(*sight, -1))]
    items = (Item("diagonals", (cell,), "8" * digits, way) for cell, way in sights[::every])
    crowded = replace(frame, items=tuple(items))
    outside = [part for part in build(Panel(crowded)) if isinstance(part, Text)]
    placed, canvas = (
        {text.item: label for text, label in labels(outside, Plane(frame.board)).items()},
        paint(Panel(crowded)),
    )
    assert {*placed} == {*crowded.items}
    boxes = [(2 + 2j, 2 + 2j), *((label.middle, label.half) for label in placed.values())]
    for (a, a_half), (b, b_half) in combinations(boxes, 2):
        assert abs((a - b).real) >= (a_half + b_half).real or abs((a - b).imag) >= (a_half + b_half).imag
    for item, label in placed.items():
        assert label.size >= 0.28
        low, high = label.middle - label.half, label.middle + label.half
        assert canvas.left <= low.real + 1e-9 and canvas.top <= low.imag + 1e-9
        assert canvas.right >= high.real - 1e-9 and canvas.bottom >= high.imag - 1e-9
        if len(item.direction) == 2:
            assert label.arrow
            for end in label.arrow:  # The arrow lies on the clue's diagonal, behind its first cell.
                offset = (centre(item.cell) - end) / vector(item.direction)
                assert offset.real > 0.5 and offset.imag == pytest.approx(0)


def test_the_legend_names_what_goes_into_the_cells() -> None:
    assert "Letters: A B C" in texts(svg(puzzle("genre: easy-as\nsize: 4\nletters: ABC")))
    assert "Numbers: 1 to 10" in texts(svg(puzzle("genre: products\nsize: 5")))
    assert texts(svg(puzzle("genre: slitherlink\nsize: 3"))) == []


def test_answer_lines_are_lettered_in_the_order_of_the_key() -> None:
    letters = {text.text: cell_of(text) for text in elements(svg(puzzle(SUDOKU)), "text")}
    assert (letters["a"], letters["b"]) == ((1, 0), (0, 2))


def test_combined_variants_can_be_told_apart() -> None:
    both = puzzle("genre: [hashtag-sudoku, palindrome-sudoku]\nsize: 9\npalindromes: [r1c1 SE]")
    assert list(inks(both)) == ["hashtag"]
    assert {"hashtag", "palindrome"} <= set(texts(svg(both)))
    shared = puzzle("genre: [one-touch-sudoku, clock-faces-sudoku]\nsize: 6\ntouches: [r2c2]\nclockwise: [r2c2]")
    first, second = mark_spots(shared).values()
    assert abs(first - second) > 0.3


def test_a_dot_at_a_crossing_moves_onto_its_own_line() -> None:
    text = "genre: delimited-kropki-sudoku\nsize: 4\nwhite_dots: [r1c1 r2c2]\nkropki_lines: "
    assert list(mark_spots(puzzle(text + "[r1c1 r2c2]")).values()) == [1 + 1j]
    (spot,) = mark_spots(puzzle(text + "[r1c1 r2c2, r1c2 r2c1]")).values()
    assert spot.real == spot.imag < 0.9


def outline(symbol: Symbol) -> list[complex]:
    draw_symbol(canvas := Canvas(), symbol)
    (path,) = elements(canvas.svg(), "path")
    return [complex(float(x), float(y)) / 40 for x, y in re.findall(r"[ML](\S+) ([^MLZ]+)", path.get("d"))]


@pytest.mark.parametrize("way", ["NW", "NE", "SE", "SW"])
def test_a_triangle_fills_its_corner(way: str) -> None:
    assert {*outline(Symbol(0j, "triangle", way))} == {vector(way) / 2 * turn for turn in (1, 1j, -1j)}


@pytest.mark.parametrize("way", "NESW")
def test_a_ship_is_round_at_its_end_and_a_sign_points_at_the_lesser_cell(way: str) -> None:
    corners = [point / vector(way) for point in outline(Symbol(0j, "ship-end", way)) if abs(point) > 0.5]
    assert len(corners) == 2 and all(point.real < 0 for point in corners)
    first, tip, last = (point / vector(way) for point in outline(Symbol(0j, "greater", way)))
    assert first.real == last.real < 0 < tip.real and tip.imag == 0


def test_a_cage_is_one_closed_line_inside_its_cells() -> None:
    sides = SQUARES.inside(((1, 1), (1, 2), (2, 1)), 0.125)
    ends = [complex(round(point.real, 9), round(point.imag, 9)) for side in sides for point in side]
    assert all(ends.count(point) == 2 for point in ends)
    assert {0.125 + 0.125j, 0.875 + 0.875j, 1.875 + 0.875j, 0.875 + 1.875j} <= {*ends}


def test_a_split_cell_has_its_sums_in_white_on_either_side_of_the_diagonal() -> None:
    own = gpasp.load(OWN / "every-look.yaml", library=gpasp.Library([OWN]))[0]
    sums = {text.text: text for text in elements(svg(own), "text") if cell_of(text) == (3, 10)}
    below = {name: float(text.get("y")) - 80 > float(text.get("x")) - 360 for name, text in sums.items()}
    assert below == {"12": True, "17": False}
    assert {text.get("fill") for text in sums.values()} == {"#fff"}


def test_panels_tint_cells_and_highlight_items_even_absent_ones() -> None:
    plain = puzzle("genre: makodoku\nsize: 4\ncrosses: [r1c1 r1c2]")
    absent = [Item("unmarked", ((2, 1), (2, 2)), "makodoku"), Item("unmarked", ((3, 3),)), Item("grid", ((4, 4),), "3")]
    picture = sheet([Panel(plain), Panel(plain, cells=[(2, 2)], items=[*plain.items, *absent], caption="Two")], ["Why"])
    rings = [
        (ring.get("cx"), ring.get("cy"))
        for ring in elements(picture, "circle")
        if ring.get("stroke") == HIGHLIGHT.colour
    ]
    assert sorted(rings) == [("120", "120"), ("40", "20"), ("40", "60")]
    assert picture.count(TINT) == 1
    assert texts(picture) == ["3", "Two", "Why"]


def test_text_stays_text() -> None:
    picture = sheet([Panel(puzzle(SUDOKU), caption="<b>&\x1b 数独")], ["]]> \x00\ud800 می\u200cخ"])
    assert texts(picture)[-2:] == ["<b>&\\x1b 数独", "]]> \\x00\\ud800 می\u200cخ"]


def test_long_notes_wrap_and_lose_nothing() -> None:
    lines = texts(sheet([], ["word " * 20 + "8" * 100]))
    assert max(map(len, lines)) < 45
    assert "".join(lines).replace(" ", "") == "word" * 20 + "8" * 100


def test_conditions_state_what_no_picture_shows() -> None:
    text = "genre: [makodoku, box-sequences-sudoku]\nsize: 4\nall_given: {makodoku: false}\ndiagonal_sequences: false"
    said = sorted(conditions(puzzle(text)))
    starts = ("Box Sequences Sudoku: all possible", "Diagonal sequences: off", "Makodoku: not all possible")
    assert [line[: len(start)] for line, start in zip(said, starts, strict=True)] == list(starts)
    winds = "genre: eight-winds\ngrid: [1.]\n"
    assert conditions(puzzle(winds)) == []
    assert conditions(puzzle(winds + "shared_corners: true"))[0].startswith("Shared corners: ")


def test_a_grid_may_be_ruled_through_the_centres() -> None:
    (puzzle,) = gpasp.loads("genre: hotaru-beam\ngrid: [e . ., . . w]")
    (ruling,) = (path for path in elements(svg(puzzle), "path") if path.get("stroke") == "#aaa")
    xs, ys = zip(*(map(float, point) for point in re.findall(r"([\d.]+)[ ,]([\d.]+)", ruling.attrib["d"])), strict=True)
    assert (sorted({*xs}), sorted({*ys})) == ([20, 40, 60, 80, 100], [20, 40, 60])


def test_a_golf_line_ends_in_an_arrowhead() -> None:
    (puzzle,) = gpasp.loads("genre: herugolf\ngrid: [2 . h, h . ., 1 . .]")
    parts = build(Panel(puzzle, gpasp.solve(puzzle).solution))
    heads = {(part.at, part.direction) for part in parts if isinstance(part, Symbol) and part.name == "greater"}
    assert heads == {(2 + 0.5j, "E"), (0.5 + 2j, "N")}
