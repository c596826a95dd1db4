"""Places, clues and entries as a player would name them."""

from collections.abc import Collection, Iterable, Sequence
from math import atan2, degrees

from gpasp.model.board import Position
from gpasp.model.geometry import Cell, spell
from gpasp.model.places.conditions import in_words
from gpasp.model.puzzle import UNMARKED, AnswerLine, Item, Puzzle
from gpasp.model.values import HIDDEN, parts_of
from gpasp.studio.diagnosis.places import BORDER, LINE, Fill, Place, Places
from gpasp.studio.diagnosis.words import name_of

_LONGEST_CONDITION = 200
_BEARINGS = ("top", "top right", "right", "bottom right", "bottom", "bottom left", "left", "top left")
WAYS = {"N": "upwards", "E": "to the right", "S": "downwards", "W": "to the left"}
WAYS |= {first + last: f"{WAYS[first].removesuffix('wards')} {WAYS[last]}" for first in "NS" for last in "EW"}
# More places than this are not all named, though all are marked.
_MOST_NAMED = 9
# With more words than this, an item of a list is a clause.
_LONGEST_NAME = 7
_SAID: dict[str | None, str] = {"#": "shaded", LINE: f"a {LINE}", BORDER: f"a {BORDER}"}


def joined(words: Iterable[str], last: str = "and") -> str:
    listed = list(dict.fromkeys(words))
    if len(listed) > _MOST_NAMED + 1:
        listed[_MOST_NAMED - 3 :] = [f"{len(listed) - _MOST_NAMED + 3} more"]
    is_wordy = any(len(each.split()) > _LONGEST_NAME for each in listed)
    comma, final = ("; ", f"; {last} ") if is_wordy else (", ", f" {last} ")
    return final.join(filter(None, (comma.join(listed[:-1]), *listed[-1:])))


def clauses(parts: Iterable[str]) -> str:
    """Joined so that those with an `and` of their own stay apart."""
    listed = list(filter(None, parts))
    is_tangled = any(" and " in part or "," in part for part in listed)
    return ("; " if is_tangled and listed[2:] else ", ").join(listed[:-1]) + (
        (", and " if is_tangled else " and ") * bool(listed[1:]) + "".join(listed[-1:])
    )


class Names:
    """A side or a corner is named from its cell, and from one of `focus` if it can be."""

    def __init__(self, puzzle: Puzzle, places: Places, focus: Collection[Cell] = ()) -> None:
        self._puzzle, self._places, self._focus = puzzle, places, focus
        self._board, self._is_fenced = puzzle.board, puzzle.genre.draw.links == "corners"

    def corner(self, corner: Cell) -> str:
        cell = self.cell_at((corner,))
        return f"the {self._bearing(cell, (corner,))} corner of {spell(cell)}"

    def cell_at(self, corners: Place) -> Cell:
        cells = set.intersection(*(set(self._board.corners[corner]) for corner in corners))
        return max(cells, key=lambda cell: (cell in self._focus, cell))

    def places(self, places: Sequence[Place], last: str = "and") -> str:
        if not (self._is_fenced and all(place[1:] for place in places)):
            return joined(("-".join(map(spell, place)) for place in places), last)
        sides: dict[Cell, list[str]] = {}
        # Sides that can be named from one cell are.
        shared = set.intersection(*(set(self._board.corners[corner]) for place in places for corner in place))
        for place in places:
            cell = max(shared, key=lambda cell: cell in self._focus) if shared and places[1:] else self.cell_at(place)
            sides.setdefault(cell, []).append(f"the {self._bearing(cell, place)}")
        return joined((f"{joined(own, last)} of {spell(cell)}" for cell, own in sides.items()), last)

    def area(self, places: Sequence[Place]) -> str:
        """A row, column, box or corner goes by its name."""
        puzzle, cells = self._puzzle, {place[0] for place in places if len(place) == 1}
        if places[1:] and all(place[1:] for place in places) and (common := set.intersection(*map(set, places))):
            return self.corner(min(common)) if self._is_fenced else spell(min(common))
        if len(cells) == len(places) > 2:
            for name, house in puzzle.houses.items() if puzzle.grids else ():
                if cells <= set(house) and 2 * len(cells) > len(house):
                    return name
            row, column = min(cells)
            for line in (AnswerLine("row", row), AnswerLine("column", column)):
                if cells <= (whole := set(puzzle.line_cells(line)) - puzzle.holes) and 2 * len(cells) > len(whole):
                    return str(line)
            if cells == {cell for cell, box in puzzle.box_of.items() if box == puzzle.box_of.get((row, column))}:
                first, last = spell(min(cells)), spell(max(cells))
                return f"the box from {first} to {last}" if puzzle.box else f"the region of {first}"
        return joined(map(spell, sorted(cells))) if cells else self.places(places)

    def clue(self, clue: Item) -> str:
        if clue.key == UNMARKED:
            name = name_of(self._puzzle, clue).replace("no ", "the missing ", 1)
            is_at_corner = not clue.cells[1:] and clue.cell in self._board.corners
            return name.replace(f"corner {clue.at}", self.corner(clue.cell)) if is_at_corner else name
        key = self._puzzle.key(clue)
        if clue.condition and len(words := in_words(key, clue.condition)) < _LONGEST_CONDITION:
            return f"the {key.one} ({words})"
        if clue.word:
            return f"{clue.word} = {clue.value or HIDDEN}"
        if key.place == "node":
            return f"the {clue.value} at {self.corner(clue.cell)}"
        if not clue.value or clue.value in key.signs:
            if key.place in ("path", "area", "figure"):
                return f"the {key.one} {'at' if key.place == 'area' else 'from'} {spell(clue.cell)}"
            if key.place == "pair" and len(clue.cells) == 2:
                return f"the {key.one} between {joined(map(spell, sorted(clue.cells)))}"
            return f"the {name_of(self._puzzle, clue)}"
        if key.place == "grid" and key.parts and key.draw == "split":
            halves = (f"{half} {name}" for name, half in parts_of(clue.value, key).items())
            return f"the {joined(halves)} at {spell(clue.cell)}"
        if key.place == "grid":
            return f"the {clue.value} at {spell(clue.cell)}"
        if clue.direction in ("N", "E", "S", "W"):
            side = {"S": "above column", "N": "below column", "E": "left of row", "W": "right of row"}[clue.direction]
            return f"the {clue.value} {side} {clue.cell[clue.direction in 'NS']}"
        if key.place in ("path", "area", "figure"):
            return f"the {clue.value} {key.one} at {spell(clue.cell)}"
        return f"the {name_of(self._puzzle, clue)} ({clue.value})"

    def stated(self, fills: Sequence[Fill], excludes: Sequence[Fill] = ()) -> str:
        """Places with the same content go together, and those with none come last."""
        groups: dict[tuple[str, str], list[Place]] = {}
        for fill in sorted(fills, key=lambda fill: fill.content is None):
            groups.setdefault(self._phrases(fill), []).append(fill.place)
        fallen: dict[Place, list[str]] = {}
        for fill in sorted(excludes, key=lambda fill: (fill.place, len(str(fill.content)), str(fill.content))):
            content = _SAID.get(fill.content, fill.content) or (f"no {LINE}" if fill.place[1:] else "empty")
            content = f"a {noun}" if (noun := self._places.noun(fill.content)) else content
            is_counted = fill.content == LINE and len(self._places.options.get(fill.place, {}).keys() - {None}) > 1
            content = f"just one {LINE}" if is_counted else content
            fallen.setdefault(fill.place, []).append(content)
        for place, contents in fallen.items():
            phrase = f"@ cannot {'have' if place[1:] else 'be'} {joined(contents, 'or')}"
            groups.setdefault((phrase, phrase), []).append(place)
        named = ((phrase[bool(own[1:])], own) for phrase, own in groups.items())
        return clauses(
            text.replace("@", self.places(own, "or" if text.startswith("no ") else "and"), 1) for text, own in named
        )

    def _phrases(self, fill: Fill) -> tuple[str, str]:
        if not fill.place[1:] or fill.content not in (None, LINE, BORDER):
            return self._places.phrases(fill)
        if self._puzzle.genre.divides:
            return ("a border parts @", "borders part @") if fill.content else ("no border parts @",) * 2
        if not self._is_fenced:
            return ("a line joins @", "lines join @") if fill.content else ("no line joins @",) * 2
        return ("a line runs along @", "lines run along @") if fill.content else ("no line runs along @",) * 2

    def _bearing(self, cell: Cell, corners: Place) -> str:
        """Where these corners of the cell lie, seen from its middle."""
        board, (middle_down, middle_right) = self._board, self._board.centre(cell)
        spots: list[Position] = [board.position(own) for own in board.outline(cell) if board.wrapped(own) in corners]
        down, right = (sum(axis) / len(spots) for axis in zip(*spots, strict=True))
        if abs(down - middle_down) + abs(right - middle_right) < 0.01:
            return (
                "falling diagonal" if (spots[0][0] < spots[1][0]) == (spots[0][1] < spots[1][1]) else "rising diagonal"
            )
        return _BEARINGS[round(degrees(atan2(right - middle_right, middle_down - down)) / 45) % 8]
