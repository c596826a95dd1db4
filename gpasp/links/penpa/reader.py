"""Read a Penpa+ link, in edit or solve mode. Only its problem layer counts, never a solver's work."""

import html
import json
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import accumulate
from typing import Any

from gpasp.errors import InputError, quoted
from gpasp.genres.library import Library
from gpasp.genres.model import Genre
from gpasp.geometry import DIRECTION_NAMES, DIRECTIONS, spell
from gpasp.links.notes import Notes
from gpasp.links.packing import inflate
from gpasp.links.penpa.board import Board
from gpasp.links.penpa.layers import layer_marks
from gpasp.links.picture import Mark, Picture, Point
from gpasp.links.picture_reader import read_picture
from gpasp.links.table import Fields, no_rule, table
from gpasp.reading.tree import squeezed

# Penpa+ shortens these names to a z and one character.
_SHORT = re.findall(
    r"(.)=(\w+)",
    "9=qa Q=pu_q A=pu_a G=grid M=edit_mode S=surface L=line E=lineE W=wall C=cage N=number Y=symbol P=special B=board "
    "R=command_redo U=command_undo 8=command_replay 1=numberS F=freeline 2=freelineE T=thermo 3=arrows D=direction "
    "0=squareframe 5=polygon 4=deletelineE 6=killercages 7=nobulbthermo _=__a",
)
_LONG = {letter: f'"{name}"' for letter, name in _SHORT} | {"O": "null", "Z": "z"}
# The lines of a link's text that matter here.
_HEADER, _PROBLEM, _CELLS, _HAS_COLOURS, _COLOURS, _TAGS = 0, 3, 5, 13, 14, 17
_MAX_SIDE = 200


def read(packed: str, library: Library, genre: str | None) -> Fields:
    text = re.sub("z(.)", lambda found: _LONG.get(found[1], found[0]), inflate(packed))
    lines = defaultdict(str, enumerate(text.split("\n")))
    header = defaultdict(str, enumerate(lines[_HEADER].split(",")))
    if header[0].isdigit():
        raise InputError("this link is in the first format of Penpa; open it in Penpa+ and share it again")
    if header[0] not in ("square", "sudoku"):
        raise no_rule([f"a {quoted(header[0])} grid"])
    picture = _picture(header, lines)
    notes = Notes.of(picture.rules)
    chosen = _genre(library, [genre] if genre else notes.genre, json.loads(lines[_TAGS] or "[]"), header[0])
    for name in chosen.names:
        for entry, words in table()["penpa"]["explained"].get(name, {}).items():
            unexplained = [mark for mark in picture.marks if mark.text == entry and words not in notes.prose.lower()]
            if unexplained:
                raise InputError(
                    f"the {entry} clue at {spell(min(unexplained).cells[0])} has an unknown value, and the rules text "
                    f"does not say what it may be; add that {entry} stands for {words}"
                )
    return read_picture(picture, chosen)


def _genre(library: Library, named: list[str], tags: list[str], grid: str) -> Genre:
    meanings = table()["penpa"]["tags"]
    tagged = {tag: _known(library, meanings.get(tag, tag)) for tag in tags if meanings.get(tag, tag)}
    names = named or [name for name in tagged.values() if name] or [table()["sudoku"]] * (grid == "sudoku")
    if len(names) > 1 and not named:
        names = [name for name in names if name != table()["sudoku"]]
    # A tag fits a variant of its genre, and a genre of one's own, by being part of the name.
    own = squeezed(" ".join((*library.genre(*names).names, library.genre(*names).family or ""))) if names else ""
    if others := [tag for tag, name in tagged.items() if squeezed(name or tag) not in own]:
        raise no_rule((f"the genre tag {quoted(tag)}" for tag in others), "+".join(names) or "gpasp", advice=True)
    if not names:
        raise InputError("this Penpa+ link does not tell its genre; name it with --genre")
    return library.genre(*names)


def _known(library: Library, name: str) -> str:
    try:
        return library.genre(name).name
    except InputError:
        return ""


def _picture(header: dict[int, str], lines: dict[int, str]) -> Picture:
    board = Board(int(header[2]), int(header[1]))
    if not (0 < board.height <= _MAX_SIDE and 0 < board.width <= _MAX_SIDE):
        raise InputError(f"this Penpa+ board is {board.height}x{board.width}: the limit is {_MAX_SIDE}x{_MAX_SIDE}")
    if int(header[4]) % 90:
        raise no_rule([f"a grid turned by {header[4]} degrees"])
    right_way, down_way = (-1 if header[at] == "-1" else 1 for at in (5, 6))
    turn = partial(_turned, int(header[4]) // 90 % 4, down_way, right_way)
    centres = [turn(board.point(index)) for index in accumulate(json.loads(lines[_CELLS]))]
    (top, bottom), (left, right) = ((min(along), max(along)) for along in zip(*centres, strict=True))

    def locate(index: str | int) -> Point:
        # An E marks a second thing in one place.
        y, x = turn(board.point(int(str(index).rstrip("E"))))
        return y - top + 2, x - left + 2

    layers = {name: layer for name, layer in json.loads(lines[_PROBLEM]).items() if not name.startswith("command_")}
    frame = Picture((bottom - top) // 2 + 1, (right - left) // 2 + 1, frozenset())
    for place in [place for place in layers.get("symbol", ()) if _points_at_answer(layers, place)]:
        if not frame.contains(Mark("", (locate(place),)).cells[0]):
            del layers["symbol"][place], layers["number"][place]
    marks = {mark for name, layer in layers.items() if layer for mark in layer_marks(name, layer, locate)}
    arrows = {mark for mark in marks if mark.look == "arrow"}
    marks = marks - arrows | {mark._replace(text=DIRECTION_NAMES[turn(DIRECTIONS[mark.text])]) for mark in arrows}
    marks |= {Mark(name, ()) for name in _unread(header, lines, marks)}
    holes = set(frame.cells()) - {((y - top) // 2 + 1, (x - left) // 2 + 1) for y, x in centres}
    rules = header[18].replace("%2D", "\n").replace("%2E", "&").replace("%2F", "=").replace("<br>", "\n")
    return replace(
        frame,
        marks=frozenset(marks),
        holes=frozenset(holes),
        title=_text(header[15].removeprefix("Title:")),
        author=_text(header[16].removeprefix("Author:")),
        source=header[17],
        rules=_text(rules),
    )


def _turned(quarters: int, down: int, right: int, point: Point) -> Point:
    """A point or direction as Penpa+ shows it: turned clockwise, and then mirrored where a factor is -1."""
    y, x = point
    for _ in range(quarters):
        y, x = x, -y
    return y * down, x * right


def _points_at_answer(layers: dict[str, Any], place: str) -> bool:
    """Whether this is a lettered block arrow, with which competitions mark the lines of the answer key."""
    value, name, *_ = layers["symbol"][place]
    text, style, *_ = layers.get("number", {}).get(place, ("", 0))
    block = name == "arrow_Short" or (name.startswith("arrow_B") and style == 4)
    return bool(block and value % 2 and re.fullmatch("[A-Za-z]", str(text)))


def _unread(header: dict[int, str], lines: dict[int, str], marks: set[Mark]) -> Iterator[str]:
    """What the marks do not show, though a player sees it."""
    if header[21] and json.loads(inflate(header[21])).get("url"):
        yield "a background image"
    if len({mark.text for mark in marks if mark.look == "stroke"}) > 1:
        yield "lines of several colours"
    if lines[_HAS_COLOURS] in ("1", '"true"'):
        problem = json.loads(lines[_PROBLEM])
        for name, colours in json.loads(lines[_COLOURS] or "{}").items():
            if name in ("surface", "symbol", "line", "nobulbthermo", "squareframe", "thermo") and colours:
                # Things of one style in two colours are likely to be two rules.
                pairs = colours.items() if isinstance(colours, dict) else enumerate(colours)
                styles = problem[name] if isinstance(colours, dict) else {}
                kinds = {(str(styles.get(place)), str(colour)) for place, colour in pairs if colour}
                if len(kinds) > len(dict(kinds)):
                    yield "marks of one kind in several colours"


def _text(field: str) -> str:
    return html.unescape(field.replace("%2C", ",")).strip()
