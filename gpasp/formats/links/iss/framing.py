"""A puzzle's bare grid as that solver has it."""

from collections.abc import Iterator
from itertools import chain
from string import ascii_letters, ascii_uppercase

from gpasp.formats.links.iss.sheet import LARGEST, MISSING, MOST_CELLS, REGIONS, Sheet
from gpasp.formats.links.iss.tokens import Token
from gpasp.formats.links.table import table
from gpasp.model.conditions import Condition, String
from gpasp.model.places.conditions import block
from gpasp.model.puzzle import Puzzle
from gpasp.text.errors import InputError


def lost(what: str) -> InputError:
    return InputError(f"Interactive Sudoku Solver cannot say this puzzle's {what}")


def first_of(puzzle: Puzzle, name: str, field: str = "kind") -> Condition | None:
    """The first condition that has this constraint's kind."""
    leaves = (own for item in puzzle.items if item.condition for own in item.condition.leaves())
    return next((own for own in leaves if own.kind == table("iss")["constraints"][name][field]), None)


def areas_of(puzzle: Puzzle) -> list[String]:
    """Its boxes or regions."""
    drawn = [item.cells for item in puzzle.items_of("regions", "area") if not puzzle.key(item).clue]
    return drawn or list(map(tuple, puzzle.boxes))


def sheet_for(puzzle: Puzzle) -> Sheet:
    rows = min(int(puzzle.settings.get("grid_rows", puzzle.rows)), puzzle.rows)
    cells, areas = [cell for cell in puzzle.cells() if cell[0] <= rows], areas_of(puzzle)
    if not cells or tuple(cells) != block(1, 1, rows, cells[-1][1]):
        raise lost("holes")
    sheet = Sheet(rows, cells[-1][1], _digits(puzzle), puzzle.flags.get("repeats", False))
    if len(sheet.digits) < (1 if sheet.is_raw else sheet.region_size):
        raise lost("own set of digits")
    if max(sheet.region_size, len(sheet.digits)) > LARGEST or len(puzzle.cells()) > MOST_CELLS:
        raise lost(f"size: it ends at {LARGEST} rows, columns and digits, and at {MOST_CELLS:,} cells")
    chaos = first_of(puzzle, "ChaosConstruction")
    size = int(chaos.given) if chaos else len(areas[0]) if areas else sheet.region_size
    sheet.stated_size = size if sheet.region_size < size <= len(sheet.digits) or chaos else None
    sheet.no_boxes = sorted(sheet.blocks(sheet.region_size)) != sorted(areas)
    is_jigsaw = sorted(chain(*areas)) == cells and {*map(len, areas)} == {sheet.region_size}
    sheet.jigsaw = areas * (is_jigsaw and sheet.no_boxes and not sheet.is_raw)
    sheet.groups = dict(_groups(puzzle, sheet))
    return sheet


def frame_tokens(sheet: Sheet) -> Iterator[Token]:
    is_usual = sheet.digits == range(1, max(sheet.rows, sheet.columns) + 1)
    digits = "" if is_usual else f"0-{sheet.digits[-1]}" if 0 in sheet.digits else str(len(sheet.digits))
    yield Token("Shape", [f"{sheet.rows}x{sheet.columns}", digits, "Raw"][: 3 if sheet.is_raw else 1 + bool(digits)])
    for prefix, cells in sheet.groups.items():
        tall, wide = (last - first + 1 for first, last in zip(cells[0], cells[-1], strict=True))
        size = f"{tall}x{wide}" if tall * wide == len(cells) else str(len(cells))
        yield from [Token("Var", [prefix[1:], "", size])] * prefix.startswith("V")
    yield from [Token("RegionSize", [str(sheet.stated_size)])] * bool(sheet.stated_size and not sheet.is_raw)
    yield from [Token("NoBoxes")] * (sheet.no_boxes and not sheet.is_raw)
    if label := {cell: ascii_letters[number] for number, cells in enumerate(sheet.jigsaw) for cell in cells}:
        yield Token("Jigsaw", ["".join(map(label.__getitem__, sheet.cells))])


def _digits(puzzle: Puzzle) -> range:
    if puzzle.letters:
        raise lost("letters")
    least, greatest = puzzle.settings.get("least_digit", 1), puzzle.settings.get("greatest_digit", puzzle.rows)
    listed = [*map(int, puzzle.symbols)] or [*range(int(least), int(greatest) + 1)]
    if listed[:1] not in ([0], [1]) or listed != [*range(listed[0], listed[-1] + 1)]:
        raise lost("own set of digits")
    return range(listed[0], listed[-1] + 1)


def _groups(puzzle: Puzzle, sheet: Sheet) -> Iterator[tuple[str, String]]:
    chaos, twins = first_of(puzzle, "ChaosConstruction"), first_of(puzzle, "Doppelganger")
    spare = tuple(cells[-1] for cells in twins.strings) if twins else ()
    names = {spare[at * sheet.rows : (at + 1) * sheet.rows]: prefix for at, prefix in enumerate(MISSING)}
    names |= {chaos.strings[1]: REGIONS} if chaos else {}
    for number, piece in enumerate(puzzle.board.pieces(puzzle.cells()[len(sheet.cells) :])):
        cells, (top, left), (bottom, right) = tuple(sorted(piece)), min(piece), max(piece)
        is_whole = cells == block(top, left, bottom, right) and right - left < LARGEST
        # The last row of a group that is as wide as the grid may be short.
        is_as_wide = cells == block(top, left, bottom, left + sheet.columns - 1)[: len(cells)]
        if top == sheet.rows + 1 or not (is_whole or is_as_wide):
            raise lost("extra cells, unless they form rectangles that touch nothing else")
        yield names.get(cells, f"V{ascii_uppercase[number % 26] * (number // 26 + 1)}"), cells
