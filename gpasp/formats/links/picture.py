"""Give a picture the meaning that it has in a genre. A mark that gets none is refused."""

import re
from collections.abc import Container, Iterator, Sequence
from dataclasses import replace
from string import ascii_uppercase

from gpasp.formats.boards import check_scopes, read_grid_side, read_symbols, with_holes
from gpasp.formats.links import layout
from gpasp.formats.links.constraints import all_given
from gpasp.formats.links.marks import Mark, Picture, centre
from gpasp.formats.links.meanings import Sense
from gpasp.formats.links.notes import Notes
from gpasp.formats.links.penpa.layers import marks_of
from gpasp.formats.links.penpa.objects import scene
from gpasp.formats.links.proposals import Reading
from gpasp.formats.links.table import Fields, with_unread
from gpasp.formats.reader import check_size, with_settings
from gpasp.model.fitting import refitted
from gpasp.model.genre import Genre, Key
from gpasp.model.geometry import Cell, spell, spell_path, step
from gpasp.model.places import PLACES, place_of
from gpasp.model.places.tables import Grid, lacking_flags
from gpasp.model.puzzle import Item, Puzzle
from gpasp.model.values import HIDDEN
from gpasp.scene.clues import look_of
from gpasp.text.errors import InputError
from gpasp.text.tree import Node

_SPAN = re.compile(r"(?<![A-Za-z])([A-Z]) ?(?:-|–|~|\.\.+|to|through) ?([A-Z])(?![A-Za-z])")
_LISTED = re.compile(r"[Ll]etters(?: are)?:? \W?([A-Z](?:(?:, ?|,? and )?[A-Z])+)(?![A-Za-z])")
# What a caption may say beside its letters. Any other word could be a rule.
_CAPTION = re.compile(r"(?:\W|\b(?:letters?|range|set|use|using|from|the|are|with|easy|as|abc)\b)*", re.IGNORECASE)


def read_picture(sense: Sense, found: Sequence[Item] = ()) -> Fields:
    """`found` are clues whose marks have already been taken out of the picture."""
    picture, genre = sense.picture, sense.genre
    notes, marks = Notes.of(picture.rules), set(picture.marks)
    listed = {key.name: notes.settings.pop(key.name) for key in _keys(genre) if key.name in notes.settings}
    fields: Fields = {"title": picture.title, "author": picture.author, "source": picture.source} | sense.settings
    fields |= _shape(picture, genre)
    if "letters" not in notes.settings and (genre.keys_with("letters") or _has_letters(picture, genre)):
        fields |= _letters(picture, notes.prose, marks)
    fields |= {} if notes.genre else _drawn_choices(sense, fields | notes.settings)
    frame = _frame(sense, fields | notes.settings)
    adopted = _adopting(sense, frame, marks)
    reading, puzzle = _reading(picture, frame, dict.fromkeys(sense.adopted) | listed, marks)
    reading.items += [*adopted.items, *found]
    reading.doubts |= adopted.doubts
    for name, cause in reading.doubts.items():
        raise InputError(f'{cause}; list them in the rules, as in gpasp: {{"{name}": ...}}')
    fields["warnings"] = list(sense.warnings)
    _leftovers(reading, puzzle)
    puzzle = replace(puzzle, items=(*reading.frame.items, *reading.items))
    if reading.left:
        raise sense.refusal(reading.left)
    fields |= _all_given(sense, notes)
    if not notes.genre:
        puzzle = _with_undrawn_frames(_with_undrawn_lines(puzzle, notes), picture)
        fields |= {flag: True for flag, is_needed in lacking_flags(puzzle).items() if is_needed}
    for key in _keys(genre):
        if (items := [item for item in puzzle.items if item.key == key.name]) or key.place == "grid":
            fields[key.name] = place_of(key).write(key, items, puzzle)
        elif key.default and notes.genre:
            raise InputError(f"the drawing lacks the {key.name} of {genre.name}")
    fields |= {"size": f"{puzzle.rows}x{puzzle.columns}"} | ({"box": puzzle.settings["box"]} if puzzle.box else {})
    return notes.judged(notes.applied(with_unread(fields, sense.unread), genre), genre, sense.colours)


def drawn_items(sense: Sense, others: Container[str]) -> list[Item]:
    """The clues of a drawing that only adds to a puzzle, in which the `others` keys have theirs already."""
    if not (sense.picture.marks or sense.adopted):
        return []
    reading = _adopting(sense, frame := _frame(sense, sense.settings), set(sense.picture.marks))
    reading.account(_drawn(frame))
    reading.read([key for key in _keys(sense.genre) if key.name not in others and key.name not in sense.adopted])
    for cause in reading.doubts.values():
        raise InputError(cause)
    if reading.left:
        raise sense.refusal(reading.left)
    return reading.items


def in_doubt(puzzle: Puzzle) -> Fields:
    """The keys that an export must list, since its drawing would not give them back."""
    picture, listed = Picture.of(puzzle.board, _drawn(puzzle)), Fields()
    while True:
        unlisted = puzzle.genre.keys.keys() - listed.keys()
        try:
            reading, read = _reading(picture, replace(puzzle, items=()), listed, set(picture.marks))
            names = {item.key for item in content(read) ^ content(puzzle)} | reading.doubts.keys()
            names = (names & unlisted) or (unlisted if reading.left else set())
        except InputError:  # Clues that were taken for another key's would be labelled otherwise.
            if not any(key.name in unlisted for key in _keys(puzzle.genre)):
                raise
            names = unlisted
        if not (keys := [key for key in _keys(puzzle.genre) if key.name in names]):
            return listed
        for key in keys:
            items = [item for item in puzzle.items if item.key == key.name]
            as_areas = key.place == "regions" or not items
            listed[key.name] = (
                [spell_path(i.cells) for i in items] if as_areas else place_of(key).write(key, items, puzzle)
            )


def content(puzzle: Puzzle) -> set[Item]:
    """The items, to compare. Most paths are the same from either end."""
    turnable = {key.name for key in puzzle.genre.keys_of("path") if not key.directed}
    return {replace(i, cells=min(i.cells, i.cells[::-1])) if i.key in turnable else i for i in puzzle.items}


def _keys(genre: Genre) -> list[Key]:
    return [key for place in PLACES for key in genre.keys_of(place)]


def _shape(picture: Picture, genre: Genre) -> Fields:
    shape = {"board": picture.tiling * (picture.tiling != "square"), "holes": list(map(spell, sorted(picture.holes)))}
    if taken := [name for name in shape if shape[name] and name in genre.keys]:
        raise InputError(f"{genre.name} has a key of its own named `{taken[0]}`, so it cannot have this board")
    return {name: value for name, value in shape.items() if value}


def _frame(sense: Sense, fields: Fields) -> Puzzle:
    picture, genre, given = sense.picture, sense.genre, {name: Node.of(value, 0) for name, value in fields.items()}
    nodes = {name: node for name, node in given.items() if name in genre.keys}
    frame = Puzzle(genre, picture.rows, picture.columns, settings=read_symbols(genre, nodes), tiling=picture.tiling)
    shape = {name: node for name, node in given.items() if name not in genre.keys}
    frame = refitted(replace(frame, grid_side=read_grid_side(frame, nodes, shape.get("grids"))), genre)
    check_size(frame.genre, picture.rows, picture.columns)
    check_scopes(frame := with_holes(frame, shape), {}, 0)
    if drawn := frame.holes - picture.holes:
        raise InputError(f"{spell(min(drawn))} lies in none of the grids; remove it from the board")
    # With regions, a grid gets no boxes by default.
    return with_settings(frame, nodes | {"regions": Node.of("")}, 0)


def _adopting(sense: Sense, frame: Puzzle, marks: set[Mark]) -> Reading:
    reading = Reading(sense.picture, frame, marks)
    for name, own in sense.adopted.items():
        reading.adopt(sense.genre.keys[name], own)
    return reading


def _drawn_choices(sense: Sense, fields: Fields) -> Fields:
    """The settings that the rules draw, such as which diagonals count."""
    chosen, marks = {}, sense.picture.marks
    for key in sense.genre.keys_of("whole") if sense.genre.has_part("draw") else ():
        drawings = {choice: _drawn(_frame(sense, fields | {key.name: choice})) for choice in key.choices}
        if key.name not in fields and len({frozenset(drawn & marks) for drawn in drawings.values()}) > 1:
            chosen[key.name] = max((len(drawn & marks), -len(drawn), choice) for choice, drawn in drawings.items())[2]
    return chosen


def _all_given(sense: Sense, notes: Notes) -> Fields:
    """A variant that the user or a tag names is all given unless the text speaks of it."""
    genre, given = sense.genre, sense.given | notes.given(sense.genre)
    by_key = {key.genre for key in genre.keys.values() if key.optional}
    spoken = {genre.keys[name].genre for name in given | notes.given(genre, said=False) if name in genre.keys}
    stated = all_given(genre, given, by_key & {*spoken, *sense.added}).get("all_given", {})
    stated |= {name: False for name in genre.all_given if name not in by_key and notes.all_given() is False}
    return {"all_given": stated} if stated else {}


def _drawn(puzzle: Puzzle) -> set[Mark]:
    return marks_of(puzzle, scene(puzzle))


def _reading(picture: Picture, frame: Puzzle, listed: Fields, marks: set[Mark]) -> tuple[Reading, Puzzle]:
    """What is listed must be drawn, so that a link which someone has edited is never read as it was before."""
    genre, rim = frame.genre, {Mark("wall", (point,)) for point in picture.border()}
    known = [item for key in _keys(genre) if key.name in listed for item in _listed(key, listed[key.name], frame)]
    # Where the solution runs along the sides, a part of the frame is a given piece of it.
    marks -= set() if genre.draw.links == "corners" and not rim <= marks else rim
    reading = Reading(picture, replace(frame, items=tuple(known)), marks)
    reading.account(_drawn(reading.frame))
    reading.read([key for key in _keys(genre) if key.name not in listed])
    if "regions" in genre.keys and "regions" not in listed:
        key = genre.keys["regions"]
        holes = {item.cell for item in reading.items if key.holes and look_of(frame.key(item), item) == "hole"}
        holes |= {mark.cells[0] for mark in picture.marks if mark.look == genre.draw.holes == "black"}
        reading.items += [Item("regions", tuple(area)) for area in reading.enclosed() if not holes.issuperset(area)]
    elif (
        "box" in genre.keys
        and "regions" not in listed
        and (picture.board.is_plain or not frame.box)
        and any(mark.look == "wall" for mark in reading.left)
    ):
        labels = {cell: area[0] for area in reading.enclosed() for cell in area}
        if "box" in (areas := layout.areas(labels, picture.rows, picture.columns)):
            frame = replace(frame, settings={**frame.settings, **areas})
        else:
            reading.left.add(Mark("irregular regions", ()))
    puzzle = replace(frame, items=(*known, *reading.items))
    reading.account(whole := marks_of(puzzle, parts := list(scene(puzzle))))
    stated = whole - _drawn(replace(frame, items=tuple(reading.items))) if known else set()
    # What a setting or the rules draw may be left out, but not in part.
    fixed = marks_of(puzzle, (part for part in parts if part.layer != "grid" and not part.item)) & whole
    if fixed & picture.marks - rim and (missing := [mark for mark in fixed if not reading.match(mark, used=True)]):
        raise InputError(f"the drawing lacks {min(missing)}, which {genre.name} has; put any setting in a gpasp line")
    # The first release drew nothing for a mark that is a bare letter.
    for key in (key for key in _keys(genre) if genre.is_own and key.draw == "text" and not key.value):
        letters = _drawn(replace(frame, items=tuple(item for item in known if item.key == key.name))) - _drawn(frame)
        stated -= set() if letters & picture.marks else letters
    # Lines whose direction is listed need no arrowheads.
    if not any(mark.look == "head" for mark in picture.marks) and all(key.draw != "arrow" for key in _keys(genre)):
        stated = {mark for mark in stated if mark.look != "head"}
    # A look that the genre has stands only for itself, but for a plain line, which may have lost its colour.
    looks = {own.draw for key in _keys(genre) for own in (key, *key.signs.values())} - {"line"}  # type: ignore[attr-defined]
    seen = {mark: reading.match(mark, used=True) for mark in stated - picture.marks - rim if mark.points}
    if missing := [mark for mark, like in seen.items() if not like or like.look in looks]:
        raise InputError(f"the rules text lists {' and '.join(listed)}, but the drawing lacks {min(missing)}")
    return reading, puzzle


def _listed(key: Key, value: object, frame: Puzzle) -> Iterator[Item]:
    """What depends on other keys is checked later, by the puzzle's reader."""
    node, key = Node.of(value), replace(key, on=None, between=None, within_box=False)
    if key.place == "regions":
        yield from PLACES["area"].read(replace(key, value="number", bare=True, length=None), node, frame)
    elif key.place == "grid" and value:
        yield from Grid().items(key, Grid().table(frame, node, (frame.rows, frame.columns)), frame, 0)
    elif value:
        yield from place_of(key).read(key, node, frame)


def _leftovers(reading: Reading, puzzle: Puzzle) -> None:
    """Account for what people draw in and around a grid's entries, and what means no rule."""
    genre, marks, entries = puzzle.genre, reading.left, dict(puzzle.grid)
    if genre.draw.grid == "gaps":
        marks -= {mark for mark in marks if mark.look == "hole"}
    if not (key := genre.keys.get("grid")):
        return
    # A clue whose value is hidden is a dropped one. Where cells get values, it may also say that this one does.
    droppable = key.dropped or (key.value and genre.answer.reads != "value")
    for mark in sorted(mark for mark in marks if len(mark.points) == 1 and mark.is_centred and droppable):
        here = {other for other in marks if other.points == mark.points and other.look in ("text", "arrow")}
        hidden = mark.text == HIDDEN or (key.value == "pointer" and here == {mark} and mark.look == "arrow")
        if hidden and puzzle.contains(cell := mark.cells[0]) and cell not in entries:
            entries[cell] = Item(key.name, (cell,), key.dropped or "")
            reading.items += [entries[cell]] * bool(key.dropped)
        if hidden and cell in entries and entries[cell].value == (key.dropped or ""):
            marks -= here
    # Setters shade their clues, or outline them, for the look. That is no rule while it holds for all clues alike.
    shaded = {mark for mark in marks if mark.look in ("grey", "black", "grey-square", "black-square")}
    if {mark.point for mark in shaded} == set(map(centre, entries)) and not genre.keys_with("box"):
        marks -= shaded
    sides = {side for cell in entries for side in reading.picture.sides(cell).values()}
    walls = {mark for mark in marks if mark.look in ("wall", "thin-wall") and mark.point in sides}
    # Where a line may run along or through a clue's cell, part of an outline is a given piece or a barrier.
    outlined = (key.draw != "text" or shaded) and sides - reading.picture.border() <= {mark.point for mark in walls}
    harmless = outlined or key.draw == "grey" or genre.draw.grid == "gaps"
    if harmless and not (genre.keys.keys() & {"box", "regions"} or genre.draw.links == "corners" or genre.divides):
        marks -= walls


def _has_letters(picture: Picture, genre: Genre) -> bool:
    """Whether letters stand in the place of the digits."""
    texts = [mark for mark in picture.marks if mark.look == "text" and mark.is_centred]
    givens = [mark.text for mark in texts if picture.contains(mark.cells[0]) and mark.text not in "xX"]
    is_free = genre.keys_with("digit_letters") and not genre.numbers.modified
    return bool(is_free and givens) and all(len(text) == 1 and text.isalpha() for text in givens)


def _letters(picture: Picture, prose: str, marks: set[Mark]) -> Fields:
    """The letters that a caption in the margin, the title or the rules name, as in `A-D`, or else the clues."""
    texts = sorted(mark for mark in marks if mark.look == "text")
    for mark in (mark for mark in texts if not picture.contains(mark.cells[0])):
        if (span := _SPAN.search(mark.text)) and _CAPTION.fullmatch(mark.text.replace(span[0], " ", 1)):
            marks.remove(mark)
            return {"letters": f"{span[1]}-{span[2]}"}
    if span := _SPAN.search(text := f"{picture.title}. {prose}"):
        return {"letters": f"{span[1]}-{span[2]}"}
    if listed := _LISTED.search(text):
        return {"letters": re.sub("[^A-Z]", "", listed[1])}
    seen = "".join(sorted({mark.text.upper() for mark in texts if re.fullmatch(r"[^\W_xX]", mark.text)}))
    # With clues A, B and D, the puzzle most likely has a C as well.
    if not seen or (set(seen) <= set(ascii_uppercase[: picture.rows]) and not ascii_uppercase.startswith(seen)):
        raise InputError("the clues do not show all the letters; name them in the title or the rules, as in A-D")
    doubt = f"The link does not name its letters, so they are those of the clues: {seen}."
    return {"letters": seen, "unread": [doubt] * (len(seen) != picture.rows)}


def _with_undrawn_lines(puzzle: Puzzle, notes: Notes) -> Puzzle:
    """Dots that lie on no line: each is its own, unless the text says that all are given."""
    for line in {key.on for key in puzzle.genre.keys.values() if key.on} - {item.key for item in puzzle.items}:
        dots = [item.cells for item in puzzle.items if puzzle.key(item).on == line]
        pairs = layout.steps_of(layout.rows_and_columns(puzzle.rows, puzzle.columns) if notes.all_given() else dots)
        puzzle = puzzle.changed(add=[Item(line, pair) for pair in sorted(pairs)])
    return puzzle


def _with_undrawn_frames(puzzle: Puzzle, picture: Picture) -> Puzzle:
    """In a grid with gaps where no cell is framed, the frames are the empty cells, or a ring around a full grid."""
    signs = [text for key in puzzle.genre.keys_of("grid") for text, sign in key.signs.items() if sign.draw == "frame"]
    if puzzle.genre.draw.grid != "gaps" or not signs or any(item.value == signs[0] for item in puzzle.grid.values()):
        return puzzle
    holes: set[Cell] = {mark.cells[0] for mark in picture.marks if mark.look == "hole"}
    if len(puzzle.grid) == puzzle.rows * puzzle.columns and puzzle.board.is_plain:
        moved = tuple(replace(i, cells=tuple(step(cell, "SE") for cell in i.cells)) for i in puzzle.items)
        puzzle = replace(puzzle, rows=puzzle.rows + 2, columns=puzzle.columns + 2, items=moved)
        holes = {(row, column) for row in (1, puzzle.rows) for column in (1, puzzle.columns)}
    elif not holes:
        raise InputError("no cell has a frame: draw a square in each cell that is to be filled")
    return puzzle.changed(add=[Item("grid", (c,), signs[0]) for c in puzzle.cells() if c not in {*holes, *puzzle.grid}])
