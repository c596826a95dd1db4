"""The ways in which setters and Penpa+'s importer draw clues, turned into gpasp's own. Any other mark stays."""

from dataclasses import replace

from gpasp.formats.links.marks import BROKEN, Mark, Point, centre
from gpasp.formats.links.meanings import Sense
from gpasp.formats.links.notes import Notes
from gpasp.formats.links.penpa.legends import read_legends
from gpasp.formats.links.penpa.outlines import read_outlines
from gpasp.formats.links.penpa.sketch import Sketch
from gpasp.formats.links.picture import read_picture
from gpasp.formats.links.table import Fields, table, with_unread
from gpasp.model.genre import Key
from gpasp.model.geometry import SIDES, side_cells, spell, step
from gpasp.model.puzzle import Item
from gpasp.model.values import HIDDEN

# The cells from one guide line to the next.
_GUIDE = 5


def read_drawing(sense: Sense, blanks: set[Point]) -> Fields:
    picture, genre = sense.picture, sense.genre
    sketch = Sketch(picture, genre, set(picture.marks), blanks, Notes.of(picture.rules))
    looks = sketch.habit("looks") or {}
    sketch.marks = {mark._replace(look=looks.get(mark.look, mark.look)) for mark in sketch.marks}
    read_legends(sketch)
    if (grid := genre.keys.get("grid")) and grid.name not in sketch.notes.settings:
        for read in (_circles, _entries, _corner_numbers, _shaded_numbers, read_outlines):
            read(sketch, grid)
    if lists := [key for key in genre.keys_of("side") if key.value == "list"]:
        _guides(sketch)
        _empty_lines(sketch, lists)
    if sketch.is_imported and table("penpa")["variant"] in picture.source:
        sketch.doubt("The link that this was imported from is marked as a variant, and does not say which.")
    tidied = replace(picture, marks=frozenset(sketch.marks))
    fields = read_picture(replace(sense, picture=tidied, settings=sense.settings | sketch.settings), sketch.items)
    return with_unread(fields, sketch.unread)


def _circles(sketch: Sketch, key: Key) -> None:
    """Circles are only a look while every number has one."""
    circles, texts = sketch.inside(sketch.habit("circles")), sketch.inside("text")
    for cell, circle in circles.items() if texts.keys() <= circles.keys() else ():
        sketch.marks.remove(circle)
        sketch.marks.add(texts.get(cell, Mark("text", circle.points, HIDDEN)))


def _entries(sketch: Sketch, key: Key) -> None:
    texts = sketch.inside("text")
    sketch.marks -= {mark for mark in texts.values() if mark.text == sketch.habit("no_clue")}
    if not sketch.is_imported:
        for look, meaning in (sketch.habit("unusual") or {}).items() if not sketch.notes.genre else ():
            for cell in sorted(sketch.inside(look))[:1]:
                sketch.doubt(f"The {look.replace('-', ' ')} at {spell(cell)} is read as {meaning}.")
        return
    for entry, flag in (sketch.habit("implies") or {}).items():
        sketch.settings |= {flag: True} if any(mark.text == entry for mark in texts.values()) else {}
    lost = [spell(cell) for cell in sketch.picture.cells() if centre(cell) in sketch.blanks]
    if lost and (entry := sketch.habit("blank")):
        sketch.doubt(f"Penpa+ imported the entry {entry} as a blank, which is read as no clue: {' '.join(lost[:8])}.")


def _corner_numbers(sketch: Sketch, key: Key) -> None:
    """The numbers of regions, at full size."""
    if key.draw == "corner" and not sketch.notes.genre and not sketch.inside("small"):
        texts = sketch.inside("text").values()
        sketch.marks -= {*texts}
        sketch.marks |= {Mark("small", mark.points, f"NW {mark.text}") for mark in texts}


def _shaded_numbers(sketch: Sketch, key: Key) -> None:
    """Where the cells to fill have frames and the picture has none, shading may tell the other cells from them."""
    framed = next((text for text, sign in key.signs.items() if sign.draw == "frame"), "")
    if not framed or sketch.genre.draw.grid != "gaps" or sketch.notes.genre or sketch.inside("frame"):
        return
    shaded, texts, holes = sketch.inside("grey"), sketch.inside("text"), sketch.inside("hole")
    free = [cell for cell in sketch.picture.cells() if cell not in shaded and cell not in holes and cell not in texts]
    rows, columns = sketch.picture.rows, sketch.picture.columns
    if shaded and free and texts.keys() <= shaded.keys():
        sketch.items += [Item(key.name, (cell,), framed) for cell in free]
        sketch.marks -= {*shaded.values()}
        sketch.marks |= {Mark("text", mark.points, HIDDEN) for cell, mark in shaded.items() if cell not in texts}
    elif holes.keys() == {(row, column) for row in (1, rows) for column in (1, columns)}:
        for cell in [cell for cell in free if 1 < cell[0] < rows and 1 < cell[1] < columns][:1]:
            sketch.doubt(f"Empty inner cells such as {spell(cell)} are read as cells to fill, but may hide a number.")


def _guides(sketch: Sketch) -> None:
    """Lines that lead the eye from a list to its cells: any in the margin, and one right across every five cells."""
    if sketch.genre.keys.keys() & {"box", "regions"} or sketch.genre.divides or sketch.genre.draw.links == "corners":
        return
    lines = {mark.point: mark for mark in sketch.marks if mark.look in ("wall", "thin-wall", BROKEN)}
    sketch.marks -= {*lines.values()} & {*sketch.outside()}
    rows, columns = sketch.picture.rows, sketch.picture.columns
    across = [[step(centre((r, c)), "S") for c in range(1, columns + 1)] for r in range(_GUIDE, rows, _GUIDE)]
    down = [[step(centre((r, c)), "E") for r in range(1, rows + 1)] for c in range(_GUIDE, columns, _GUIDE)]
    if all(side in lines for guide in across + down for side in guide):
        sketch.marks -= {lines[side] for guide in across + down for side in guide}


def _empty_lines(sketch: Sketch, keys: list[Key]) -> None:
    """A line with no list is a free one to some setters, and an empty one to others."""
    if not (entry := sketch.habit("no_list")):
        return
    taken, size = {mark.point for mark in sketch.marks}, (sketch.picture.rows, sketch.picture.columns)
    spots = [centre(step(cell, SIDES[key.name], -1)) for key in keys for cell in side_cells(key.name, *size)]
    if (bare := [spot for spot in spots if spot not in taken]) and sketch.is_imported:
        sketch.marks |= {Mark("text", (spot,), entry) for spot in bare}
    elif bare:
        sketch.doubt(f"A line with no clue is read as free, but may be meant as {entry}.")
