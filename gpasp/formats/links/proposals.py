"""Find a picture's clues: propose items at each kind of place, and keep those whose drawing the picture has."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from itertools import chain, count, product, takewhile

from gpasp.formats.links.layout import Path, steps_of
from gpasp.formats.links.marks import Mark, Picture, Point, centre
from gpasp.formats.links.penpa.layers import marks_of
from gpasp.formats.links.penpa.objects import STEPS, TINTS, scene
from gpasp.formats.links.table import table
from gpasp.model.genre import Key
from gpasp.model.geometry import DIRECTIONS, SIDE_NAMES, SIDES, Cell, chains, spell, step
from gpasp.model.places import place_of
from gpasp.model.places.base import EMPTY
from gpasp.model.puzzle import Item, Puzzle
from gpasp.model.values import HIDDEN, read_value, text_of
from gpasp.text.errors import InputError
from gpasp.text.tree import Node

_LOOSE = ("stroke", *STEPS)
# A grey or black disc may be a clue of its own.
_RING = re.compile(r"(?!grey|black)\w+-circle|circle with a coloured rim")
_WHOLE = ("area", "checked cage", "hidden cage")
# A line of one of these looks may be drawn in any other.
_PLAIN = (*_LOOSE, "line", "band", *TINTS)


class Reading:
    """`left` has the marks that nothing accounts for yet, and `doubts` what can be read in several ways, by key."""

    def __init__(self, picture: Picture, frame: Puzzle, marks: set[Mark]) -> None:
        self.picture, self.frame, self.left = picture, frame, marks
        self.items: list[Item] = []
        self.doubts: dict[str, str] = {}
        self._at: dict[tuple[Point, ...], list[Mark]] = defaultdict(list)
        for mark in sorted(picture.marks):
            self._at[mark.points].append(mark)

    def match(self, drawn: Mark, used: bool = False) -> Mark | None:
        """The mark that shows a drawn one best. With `used`, it may already stand for something."""
        here = (mark for mark in self._at.get(drawn.points, ()) if used or mark in self.left)
        fitting = [mark for mark in here if drawn.look in mark.alike() and mark.text.upper() == drawn.text.upper()]
        return min(fitting, key=lambda mark: _distance(mark, drawn), default=None)

    def account(self, drawn: set[Mark]) -> None:
        self.left -= drawn | {self.match(mark) for mark in drawn - self.picture.marks}

    def read(self, keys: list[Key]) -> None:
        self._lines([key for key in keys if _is_line(key)])
        self._pills([key for key in keys if key.headed])
        self._cages([key for key in keys if key.place == "area"])
        for point in sorted({mark.point for mark in self.left if len(mark.points) == 1}):
            if not self.picture.contains(cell := (point[0] // 2, point[1] // 2)) and centre(cell) == point:
                self._sights(keys, cell)
            else:
                own = [key for key in keys if self.picture.contains(cell) or key.place == "node"]
                places = [(key, cells) for key in own for cells in self._places(key, point)]
                self._take(Item(key.name, cells, value) for key, cells in places for value in self._values(key, point))

    def adopt(self, key: Key, marks: list[Mark]) -> None:
        """Take marks as a key's clues, whatever they look like. Those that stand in no such place are left."""
        inside = [mark for mark in marks if all(map(self.picture.contains, mark.cells))]
        if key.place in ("path", "area", "figure"):
            inside = [mark for mark in inside if mark.is_centred and (mark.points[1:] or key.place != "path")]
        if key.place == "path":
            loose = [mark.cells for mark in inside if mark.look in _LOOSE or key.directed]
            paths = [mark.cells for mark in inside if mark.cells not in loose]
            items = [Item(key.name, path) for path in paths + (self._joined(key, loose, True) if loose else [])]
            self.account(marks_of(self.frame, scene(replace(self.frame, items=tuple(items)), bare=True)) - {*marks})
            self._ends(key, items)
        elif key.place in ("area", "figure"):
            items = list(self._areas(key, inside))
        else:
            inside = [mark for mark in inside if len(mark.points) == len(self._places(key, mark.point)) == 1]
            items = [Item(key.name, self._places(key, mark.point)[0]) for mark in inside]
        self.items += items
        self.left |= {*marks} - {*inside}

    def _ends(self, key: Key, items: list[Item]) -> None:
        """Where lines run from one shape to another, circles of any one colour will do. A line may end at each."""
        if key.draw not in ("between", "diamond"):
            return
        ends = {cell for item in items for cell in (item.cells[0], item.cells[-1])}
        if passed := ends & {cell for item in items for cell in item.cells[1:-1]}:
            self.doubts[key.name] = f"one of the {key.name} passes the end of another at {spell(min(passed))}"
        for look in sorted({mark.look for mark in self.left if _RING.fullmatch(mark.look) and key.draw == "between"}):
            if (rings := {Mark(look, (centre(cell),)) for cell in ends}) <= self.left:
                self.left -= rings
                return

    def _areas(self, key: Key, marks: list[Mark]) -> Iterator[Item]:
        """Filled cells make areas of a row's size. The strings of a figure have one shape, and one label."""
        areas = [(mark.text, mark.cells) for mark in marks if mark.look in _WHOLE]
        areas += [("", cells) for cells in self._caged(marks) if any(mark.cells[0] in cells for mark in marks)]
        filled = sorted(mark.cells[0] for mark in marks if mark.look not in (*_WHOLE, "cage"))
        parts = (
            [filled] if key.place == "area" and len(filled) == self.picture.rows else self.picture.board.pieces(filled)
        )
        groups = defaultdict(list)
        for label, cells in areas + [("", tuple(part)) for part in parts]:
            shape = tuple((row - cells[0][0], column - cells[0][1]) for row, column in cells)
            groups[label, () if key.name in table("variants")["by_size"] else shape, len(cells)].append(cells)
            yield from [Item(key.name, cells)] * (key.place == "area")
        for (*_, size), strings in groups.items() if key.place == "figure" else ():
            yield Item(key.name, tuple(chain(*strings)), lengths=(size,) * len(strings))
        if key.place == "area" and any(len(part) != self.picture.rows for part in parts):
            self.doubts[key.name] = f"the shading does not show where each of the {key.name} ends"

    def enclosed(self) -> list[list[Cell]]:
        """The areas between the thick lines. This accounts for the lines that part two of them."""
        areas = self.picture.areas()
        labels = {cell: area[0] for area in areas for cell in area}
        sides = ((cell, *side) for cell in labels for side in self.picture.sides(cell).items())
        self.left -= {Mark("wall", (point,)) for a, b, point in sides if labels[a] != labels.get(b, labels[a])}
        return areas

    def _take(self, options: Iterable[Item], sharing: bool = False) -> None:
        """Keep the option that accounts for most marks, and go on with the rest. `sharing` ones may share a mark."""
        drawings = {
            item: marks_of(self.frame, scene(replace(self.frame, items=(item,)), bare=True)) for item in options
        }
        while fits := {item: fit for item, drawn in drawings.items() if (fit := self._fit(item, drawn, sharing))}:
            best, *rivals = [item for item in fits if fits[item] == min(fits.values())]
            used = {self.match(mark) for mark in drawings[best]}
            if rivals := [item for item in rivals if used & {self.match(mark) for mark in drawings[item]} - {None}]:
                cause = f"the {min(filter(None, used))} can be read in several ways"
                self.doubts |= {item.key: cause for item in (best, *rivals)}
            self.items.append(best)
            self.left -= used
            drawings = {item: drawn for item, drawn in drawings.items() if item.place != best.place}

    def _fit(self, item: Item, drawn: set[Mark], sharing: bool) -> tuple[int, int, int] | None:
        key, found = self.frame.key(item), {mark: self.match(mark, sharing) for mark in drawn}
        shown = {mark: seen for mark, seen in found.items() if seen}
        # People leave out the circle or the shading under a grid's values.
        bare = key.place in ("grid", "node") and item.value not in key.signs
        if any(not bare or mark.look in ("text", "small", "arrow") for mark in drawn - shown.keys()):
            return None
        if key.place != "grid" and any(seen.look == "hole" for seen in shown.values()):
            return None
        gain, distance = len(self.left & {*shown.values()}), sum(_distance(seen, mark) for mark, seen in shown.items())
        return (-gain, len(drawn) - len(shown), distance) if gain else None

    def _values(self, key: Key, *points: Point) -> list[str]:
        """Whatever the marks at these points might spell."""
        here = [mark for point in points for mark in self._at.get((point,), ()) if mark in self.left]
        texts = [mark.text.partition(" ")[2] if mark.look == "small" else mark.text for mark in here]
        texts = [text for mark, text in zip(here, texts, strict=True) if mark.look not in ("arrow", "cage") and text]
        ways = [way for way in DIRECTIONS if any((mark.look, mark.text) == ("arrow", way) for mark in here)]
        parts = {"number": re.findall(r"\d+|[A-Za-z]", " ".join(texts))}
        # This look shows its direction with no arrow.
        parts["direction"] = list(key.choices or DIRECTIONS) if key.draw == "firefly" else ways
        choices = [["", *parts.get(part.value or "", part.signs)] for part in key.parts.values()]
        tuples = [
            form.format(**dict(zip(key.parts, own, strict=True))) for form in key.forms for own in product(*choices)
        ]
        plain = [""] * (key.place != "grid" and (not key.value or key.bare or key.place == "area"))
        small = dict(mark.text.partition(" ")[::2] for mark in here if mark.look == "small")
        texts += ["/".join(small.get(way, HIDDEN) for way in "NESW")] * (key.draw == "compass")
        values = self._valid(key, [*key.signs, *texts, "/".join(ways), *tuples])
        # Two signs with one name are the same clue.
        return [*plain, *dict.fromkeys(text_of(key.signs[v].name, key) if v in key.signs else v for v in values)]

    def _valid(self, key: Key, texts: Iterable[str]) -> Iterator[str]:
        for text in texts:
            with suppress(InputError):
                yield from [read_value(text, key, self.frame)] if text not in EMPTY or text in key.signs else ()

    def _places(self, key: Key, point: Point) -> list[Path]:
        (top, down), (left, right) = divmod(point[0], 2), divmod(point[1], 2)
        around = tuple(product(range(top, top + down + 1), range(left, left + right + 1)))
        if key.place == "node":
            return [around[:1]] * (len(around) == 4 and around[0] in self.picture.board.corners)
        if not self.picture.contains(around[-1]):
            return []
        if len(around) == 4 and not self.picture.board.has_square_cells:
            around = next(pair for pair in (around[::3], around[1:3]) if self.picture.board.beside(*pair))
        if key.place != "pair":
            fits = {"grid": 1, "cell": 1, "corner": 4, "point": len(around)}.get(key.place) == len(around)
            return [around if key.place == "point" else around[:1]] * fits
        if key.is_border and self._area_of.get(around[0]) != self._area_of.get(around[-1]):
            return []
        slanted = [around[::3], around[1:3]] * (len(around) == 4 and key.diagonal != "false")
        lines = steps_of(item.cells for item in (*self.frame.items, *self.items) if item.key == key.on)
        pairs = [around] if len(around) == 2 else [pair for pair in slanted if not key.on or pair in lines]
        return pairs + [pair[::-1] for pair in pairs if key.pointed]

    @cached_property
    def _area_of(self) -> dict[Cell, Cell]:
        """In a genre with regions, a thick line that parts two is theirs."""
        areas = self.picture.areas() if "regions" in self.frame.genre.keys else []
        return {cell: area[0] for area in areas for cell in area}

    def _pills(self, keys: list[Key]) -> None:
        for pill in sorted(mark for mark in self.left if mark.look == "band") if keys else ():
            paths = sorted(mark.cells for mark in self.left if mark.look == "head" and mark.point in pill.points)
            strings = [tuple(sorted(pill.cells)), *paths]
            if paths and len(keys) == 1 and keys[0].draw == "arrow":
                self.items.append(Item(keys[0].name, tuple(chain(*strings)), lengths=tuple(map(len, strings))))
                self.left -= {pill, *(Mark("head", tuple(map(centre, path))) for path in paths)}

    def _caged(self, marks: Iterable[Mark]) -> list[Path]:
        board, dashes = self.picture.board, ((mark.cells[0], mark.text) for mark in marks if mark.look == "cage")
        sides = [(cell, board.step(cell, way) or cell) for cell, way in dashes]
        walls = {(min(pair), max(pair)) for pair in sides}
        return [tuple(cells) for cells in board.pieces(self.picture.cells(), walls)] if sides else []

    def _cages(self, keys: list[Key]) -> None:
        dashed = [key for key in keys if key.draw == "cage"]
        for mark in sorted(mark for mark in self.left if mark.look in _WHOLE[:2] and len(dashed) == 1):
            for value in self._valid(dashed[0], [mark.text]) if mark.text else [""]:
                self.items.append(Item(dashed[0].name, mark.cells, value))
                self.left.remove(mark)
        for cells in self._caged(self.left):
            values = [(key, value) for key in keys for value in self._values(key, *map(centre, cells))]
            self._take(Item(key.name, cells, value) for key, value in values if key.draw in ("cage", "text"))

    def _lines(self, keys: list[Key]) -> None:
        styles = defaultdict(list)
        for mark in sorted(self.left):
            if len(mark.points) > 1 and mark.is_centred and all(map(self.picture.contains, mark.cells)):
                styles[mark.look].append(mark)
        for look, lines in styles.items():
            fitting = [key for key in keys if key.draw == look.replace("stroke", "line") and not key.value]
            # With one kind of line in the genre and one in the picture, the style does not matter.
            if (
                len(styles) == len(keys) == sum(map(_is_line, self.frame.genre.keys.values())) == 1
                and not keys[0].value
            ):
                fitting = keys if look in _PLAIN and keys[0].draw in _PLAIN else fitting
            for mark in lines if look not in _LOOSE else ():
                self._take(
                    (Item(key.name, mark.cells) for key in keys if key.draw not in _PLAIN and not key.value), True
                )
            if look not in _PLAIN or not (lines := [mark for mark in lines if mark in self.left]):
                continue
            if len(fitting) > 1:
                names = [key.name for key in fitting]
                self.doubts |= dict.fromkeys(names, f"the {lines[0]} may belong to {' or '.join(names)}")
            elif fitting:
                paths = self._joined(fitting[0], [mark.cells for mark in lines], look in _LOOSE)
                self.items += [Item(fitting[0].name, path) for path in paths]
                self.left.difference_update(lines)

    def _joined(self, key: Key, lines: list[Path], loose: bool) -> list[Path]:
        """The paths that lines make. Loose steps must have only one way to be joined."""
        if key.steps or key.place == "pair":
            return sorted(steps_of(lines))
        if not loose:
            return lines
        usual = []
        with suppress(InputError):
            usual = [item.cells for item in place_of(key).read(key, Node.of(key.default), self.frame)]
        if steps_of(lines) == steps_of(usual):
            return usual
        visits = Counter(cell for path in chains(lines) for cell in path)
        if key.directed:
            self.doubts[key.name] = f"the line at {spell(lines[0][0])} does not show where it starts"
        elif shared := [cell for cell, times in visits.items() if times > 1]:
            self.doubts[key.name] = f"lines meet or close at {spell(shared[0])}, so they can be read in several ways"
        return chains(lines)

    def _label(self, cell: Cell, look: str = "text") -> list[Mark]:
        return [mark for mark in self._at.get((centre(cell),), ()) if mark.look == look and mark in self.left]

    def _sights(self, keys: list[Key], place: Cell) -> None:
        """A clue in the margin looks along its arrows, or else into the cell beside it. A list runs outward."""
        texts, arrows = self._label(place)[:1], self._label(place, "arrow")
        ways = [mark.text for mark in arrows] or [
            way for way in SIDES.values() if self.picture.contains(step(place, way))
        ]
        if not (self.picture.board.has_square_cells or {*ways} <= {"E", "W"}):
            return  # Which of the slanting lines it means is not read.
        found, used = [], {*texts, *arrows}
        for way in ways if texts else ():
            ahead = (step(place, way, times) for times in range(1, 2 + max(map(abs, place))))
            cell = next(filter(self.picture.contains, ahead), None)
            fitting = [key for key in keys if _looks(key, way)]
            if len(fitting) > 1:
                cause = f"{texts[0]} may belong to {' or '.join(key.name for key in fitting)}"
                self.doubts |= {key.name: cause for key in fitting}
            if not (cell and fitting) or any(item.place == (fitting[0].name, (cell,), way) for item in self.items):
                return
            stack, key = texts, fitting[0]
            if key.value == "list" and way in SIDE_NAMES:
                behind = takewhile(bool, (self._label(step(place, way, -times)) for times in count()))
                stack = sorted(own[0] for own in behind if own == texts or not self._label(own[0].cells[0], "arrow"))
            values = list(self._valid(key, ["/".join(mark.text for mark in stack)]))
            # Along a side, a hidden value says nothing. On a diagonal it may say that there is something to see.
            if not values and (way not in SIDE_NAMES or [mark.text for mark in stack] != [HIDDEN]):
                return
            found += [Item(key.name, (cell,), value, way) for value in values]
            used.update(stack)
        self.items += found
        self.left -= used if ways and texts else set()


def _is_line(key: Key) -> bool:
    return key.place == "path" or (key.place == "pair" and key.draw in _PLAIN and not key.pointed)


def _looks(key: Key, way: str) -> bool:
    side = SIDE_NAMES.get(way)
    return key.place == "sides" or key.name == side if side else key.place == "diagonal"


def _distance(seen: Mark, drawn: Mark) -> int:
    return seen.alike().index(drawn.look) + (seen.text != drawn.text)
