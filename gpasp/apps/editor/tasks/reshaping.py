"""A draft on another board, of another size, or with other holes or grids. It keeps all that still has a place."""

from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import replace

from gpasp.formats.boards import check_scopes, read_tiling, with_holes
from gpasp.formats.reader import check_size
from gpasp.model.fitting import misfits, refitted
from gpasp.model.genre import Genre, Key
from gpasp.model.geometry import SIDE_NAMES, Cell, side_cells
from gpasp.model.places import PLACES, place_of
from gpasp.model.puzzle import Item, Puzzle
from gpasp.model.settings import lettered_row, setting_of
from gpasp.model.spelling import read_path, read_size
from gpasp.model.values import read_value
from gpasp.text.errors import InputError
from gpasp.text.tree import Node


def bar(draft: Puzzle, name: str, **changes: object) -> str:
    """Why the draft's rules do not allow this change of its key `name`; empty if they do."""
    if name in draft.genre.keys:
        return f"`{name}` is a key of this genre's own"
    return next((cause for _, cause in misfits(replace(draft, **changes))), "")  # type: ignore[arg-type]


def with_field(draft: Puzzle, genre: Genre, name: str, text: str) -> Puzzle:
    """For `size`, `board` and `grids`. `genre` is the draft's before it was fitted to its board."""
    frame = replace(draft, holes=draft.holes - draft.uncovered)
    if name == "board":
        frame = replace(frame, tiling=read_tiling(Node(0, text)))
    elif name == "grids":
        frame = _with_grids(frame, text)
    else:
        rows, columns = read_size(Node(0, text), "size")
        check_size(genre, rows, columns)
        rows, columns = lettered_row(draft, {"letters": Node(0, draft.letters)}, (rows, columns)) or (rows, columns)
        boxes = [key for key in genre.keys_with("box") if key.name in frame.settings and not frame.grids]
        boxes, frame = boxes * (rows != frame.rows), replace(frame, rows=rows, columns=columns)
        usual = {key.name: setting_of(key).default(key, frame, 0) or "" for key in boxes}
        frame = replace(frame, settings={**frame.settings, **usual})
    return _moved(draft, refitted(frame, genre))


def with_punched(draft: Puzzle, cells: Collection[Cell], is_hole: bool) -> Puzzle:
    if not is_hole and {*cells} <= draft.uncovered:
        raise InputError("this place lies in none of the grids; add one under Details")
    holes = draft.holes | {*cells} if is_hole else draft.holes - {*cells}
    return _moved(draft, replace(draft, holes=holes - draft.uncovered))


def _with_grids(frame: Puzzle, text: str) -> Puzzle:
    """Each grid is as large as before, and the board just holds them."""
    side = frame.side
    firsts = sorted({*read_path(Node(0, text), "grids", None, apart=True)}) if text.strip() else []
    rows, columns = (max(axis) + side - 1 for axis in zip(*firsts or [(1, 1)], strict=True))
    settings = dict(frame.settings)
    if firsts and not frame.box:  # Then only the digits can say how large a grid is.
        if frame.symbols and len(frame.symbols) != side:
            raise InputError(f"each grid would be as large as its {len(frame.symbols)} symbols; change the size first")
        digits = "/".join(map(str, range(1, side + 1)))
        settings |= {key.name: digits for key in frame.genre.keys_with("digits") if not frame.symbols}
    return replace(
        frame, rows=rows, columns=columns, settings=settings, grids=(*firsts,), grid_side=side * bool(firsts)
    )


def _moved(draft: Puzzle, frame: Puzzle) -> Puzzle:
    """`frame` lists only the holes that are not due to its grids."""
    check_scopes(frame, {}, 0)
    check_size(frame.genre, frame.rows, frame.columns)
    holes = frozenset(filter(frame.board.spans, frame.holes))
    shape = {"board": Node(0, ""), "holes": Node(0, "")}
    if frame.grids:
        shape["grids"] = Node.of([f"r{row}c{column}" for row, column in frame.grids])
    frame = with_holes(replace(frame, holes=frozenset(), items=()), shape)
    frame = replace(frame, holes=frame.holes | holes)
    for key in frame.genre.keys_of("regions"):
        frame = replace(frame, items=(*frame.items, *_regions(draft, key, frame)))
    for key in (key for place in PLACES if place != "regions" for key in frame.genre.keys_of(place)):
        kept = (own for item in draft.items if item.key == key.name for own in _kept(draft, item, frame))
        frame = replace(frame, items=(*frame.items, *kept))
    frame = frame.changed(frame.stranded())
    most = {"row": frame.rows, "column": frame.columns * frame.board.has_square_cells}
    return replace(frame, answer_lines=tuple(line for line in draft.answer_lines if line.number <= most[line.kind]))


def _regions(draft: Puzzle, key: Key, frame: Puzzle) -> Iterator[Item]:
    """New cells make regions of their own."""
    areas = [[*filter(frame.contains, item.cells)] for item in draft.items if item.key == key.name]
    pieces = [piece for area in areas for piece in (frame.board.pieces(area) if key.connected else [area])]
    pieces += frame.board.pieces({*frame.cells()} - {*draft.cells()}) if areas else []
    return (Item(key.name, tuple(piece)) for piece in pieces if piece)


def _kept(draft: Puzzle, item: Item, frame: Puzzle) -> Iterator[Item]:
    """The item, if the reader would take it on the new board. One beside the grid moves with its side."""
    key = frame.key(item)
    if side := SIDE_NAMES.get(item.direction):
        cells = side_cells(side, frame.rows, frame.columns)[item.cell[item.direction in "NS"] - 1 :]
        if not cells or item.direction not in frame.board.directions:
            return
        item = replace(item, cells=(cells[0],))
    elif key.place == "diagonal":
        (row, column), way = item.cell, item.direction
        row = frame.rows if row == draft.rows and "N" in way else row
        item = replace(item, cells=((row, frame.columns if column == draft.columns and "W" in way else column),))
    elif key.place == "corner" and draft.board.tile((1, 1)) != frame.board.tile((1, 1)):
        return  # Its name would mean another corner.
    with suppress(InputError):
        if side or key.place == "grid":
            read_value(item.value, key, frame)
            yield from [item] * bool(side or frame.contains(item.cell))
        else:
            yield from list(place_of(key).read(key, Node.of(place_of(key).write(key, [item], frame)), frame))
