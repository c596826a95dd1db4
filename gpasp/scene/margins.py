"""The signs for the answer key, and the legend. They stand right by the grid: a back end moves them past the clues."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import pairwise

from gpasp.model.genre import Key, scaled
from gpasp.model.puzzle import AnswerLine, Puzzle
from gpasp.model.settings import shapes_of
from gpasp.model.solution import Solution
from gpasp.scene.lettering import width
from gpasp.scene.looks import COLOURED, LINES, WRITTEN, at_point, inks, label, marked_keys, nth_letter, ship_part
from gpasp.scene.plane import Plane
from gpasp.scene.primitives import SMALL, Line, Primitive, Symbol, Text, corner
from gpasp.scene.words import word_lists
from gpasp.solve.answers import answer_key, chosen_lines, dots

NOTE_SIZE = 0.36
# One thing in the legend: its width and height, and what it shows, from the left of its first line.
Entry = tuple[complex, list[Primitive]]


def margins(puzzle: Puzzle, solution: Solution | None, labels: Iterable[Primitive] | None) -> Iterator[Primitive]:
    """Any `labels` take the place of the signs for the chosen lines."""
    plane, lines = Plane(puzzle.board), () if labels else chosen_lines(puzzle)
    yield from labels or ()
    across = [plane.centre((1, column + 1)).real for column in range(puzzle.columns)]
    if puzzle.genre.answer.scheme == "leftmost" and not labels:
        lines = tuple(AnswerLine("row", row) for row in range(1, puzzle.rows + 1))
        # On a band, so that nobody takes the column numbers for clues.
        yield Line((across[0] - 0.32 - 0.4j, across[-1] + 0.32 - 0.4j), "strip")
        yield from (Text(x - 0.4j, str(n % 10), "small", colour="grey") for n, x in enumerate(across, 1))
    for number, line in enumerate(lines):
        if line.kind == "row":
            at, way = (plane.centre((line.number, 1)) + plane.centre((line.number, 2))).imag * 0.5j - 0.55, "E"
        else:
            at, way = across[line.number - 1] - 0.55j, "S"
        yield Symbol(at, "key" if puzzle.answer_lines else "pointer", way)
        yield from [Text(at, nth_letter(number), "small", colour="white")] * bool(puzzle.answer_lines)
    yield from _joints(plane)
    top, above = plane.size.imag + 0.5 * bool(plane.period), Counter[int]()
    key = answer_key(puzzle, solution) if solution and dots(puzzle) else ""
    for number, (_, column) in enumerate(dots(puzzle)):
        at = complex(across[column - 1], top + 0.42 + above[column] * 0.62)
        above[column] += 1
        yield Symbol(at, "white-circle", radius=0.27, colour="grey")
        yield from [Text(at, key[number], colour="solved")] if key else ()
    top += 0.5 + 0.62 * max(above.values(), default=0)
    for group in (*_settings(puzzle), *map(_columns, word_lists(puzzle)), list(_samples(puzzle))):
        left = tallest = 0.0
        for size, parts in group:
            if left and left + size.real > max(plane.size.real, 6):
                left, top, tallest = 0.0, top + tallest, 0.0
            yield from (_moved(part, complex(left, top)) for part in parts)
            left, tallest = left + size.real + 0.3, max(tallest, size.imag)
        top += tallest


def _joints(plane: Plane) -> Iterator[Primitive]:
    """Arrows that lead round the board from each edge of a seam to the other."""
    for length, out in ((plane.period.real, 1j), (plane.period.imag * 1j, 1)):
        ends = (plane.size - length, plane.size)
        for end in ends if length else ():
            yield Line((sum(ends) / 2 + out * 0.42, end + out * 0.42, end + out * 0.32), "joint", head=True)


def _note(text: str, at: float = 0) -> Entry:
    return complex(at + width(text) * NOTE_SIZE, 0.6), [Text(at + 0j, text, "note")]


def _columns(texts: list[str]) -> list[Entry]:
    """Entries of one width, which thus stand below each other."""
    notes = list(map(_note, texts))
    return [(complex(max(size.real for size, _ in notes), 0.5), parts) for _, parts in notes]


def _settings(puzzle: Puzzle) -> Iterator[list[Entry]]:
    if seams := seam_note(puzzle):
        size, parts = _note(seams)
        yield [(size + 0.1j, parts)]
    grid, reads = puzzle.genre.keys.get("grid"), puzzle.genre.answer.reads
    if grid and grid.value == "number" and reads == "value" and grid.max not in ("n", Key.max) and not puzzle.symbols:
        yield [_note(f"Numbers: {grid.min} to {scaled(grid.max, puzzle.rows)}")]
    for name, text in puzzle.settings.items():
        key = puzzle.genre.keys[name]
        if key.value in ("digits", "digit_letters"):
            yield [_note(symbols_note(puzzle))]
        elif key.value == "shapes":
            yield [_piece(cells) for cells in shapes_of(text)]
        elif key.draw == "ship" and key.value == "list":
            yield [_ship(int(length)) for length in text.split("/") if length.isdigit()]
        elif key.value not in ("flag", "box", "keys", "machines", "words", "cell_letters"):
            shown = " ".join(text if key.value == "letters" else text.split("/"))
            size, parts = _note(f"{label(puzzle, key, name.replace('_', ' ').capitalize())}: {shown}")
            yield [(size, [*parts, *at_point(str(key.draw), size.real + 0.2 + 0j, 0.22)])]


def seam_note(puzzle: Puzzle) -> str:
    rows, columns = puzzle.board.tiling.wraps
    return "Opposite edges are joined" if rows else "Left and right edges are joined" if columns else ""


def symbols_note(puzzle: Puzzle) -> str:
    """Such as `Digits: 0 to 8`; empty where they are the usual ones."""
    symbols = puzzle.symbols
    if not symbols or puzzle.letters:
        return f"Letters: {' '.join(symbols)}" * bool(symbols)
    is_range = symbols[2:] and all(int(a) + 1 == int(b) for a, b in pairwise(symbols))
    return f"Digits: {symbols[0]} to {symbols[-1]}" if is_range else f"Digits: {' '.join(symbols)}"


def _piece(cells: list[tuple[int, int]]) -> Entry:
    size = 0.32 * corner((max(row for row, _ in cells) + 2, max(column for _, column in cells) + 1))
    return size, [Symbol(0.32 * corner(cell) + 0.15, "grey-square", radius=0.148) for cell in cells]


def _ship(length: int) -> Entry:
    cells = [(0, column) for column in range(length)]
    parts = (at_point(ship_part(cell, cells), 0.48 * corner(cell) + 0.22, 0.2) for cell in cells)
    return complex(0.48 * length, 0.65), [part for found in parts for part in found]


def _samples(puzzle: Puzzle) -> Iterator[Entry]:
    """Each key's look and name, where the genre's title does not say what they are."""
    colours, used = inks(puzzle), {item.key for item in puzzle.items}
    keys = [key for key in marked_keys(puzzle) if not (key.rule and (key.name not in used or key.is_border))]
    if not colours and len({*puzzle.genre.names} - {puzzle.genre.family}) < 2:
        keys = [key for key in keys if key.draw in COLOURED]
    for key in keys:
        look, sample = str(key.draw), list[Primitive]()
        if look in (*LINES, "arrow"):
            sample = [
                Line((0.4 + 0j, 0.8 + 0j), "thin-line", True) if look == "arrow" else Line((0.4 + 0j, 1 + 0j), look)
            ]
        elif look == "cage" or (look in WRITTEN and key.place == "area"):
            sample = [Symbol(0.6 + 0j, "cage", radius=0.22)]
        elif look in WRITTEN and not key.value:
            sample = [Text(0.6 + 0j, label(puzzle, key, key.name[0].upper()), "small")]
        if sample := sample or [*at_point(look, 0.6 + 0j, SMALL)]:
            size, parts = _note(key.noun or key.name.replace("_", " "), 1.45)
            yield size + 0.2j, [*(replace(part, colour=colours.get(key.name, "")) for part in sample), *parts]


def _moved(part: Primitive, by: complex) -> Primitive:
    if isinstance(part, Line):
        return replace(part, points=tuple(point + by for point in part.points))
    return replace(part, at=part.at + by) if isinstance(part, Symbol | Text) else part
