"""The places that a person fills in, cells and links, and the literals that say what stands there."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from gpasp.model.geometry import Cell, spell_path
from gpasp.model.puzzle import Puzzle
from gpasp.model.solution import Solution, cell_text
from gpasp.model.terms import Atom
from gpasp.solve.engine import Engine
from gpasp.text.errors import printable

LINE, BORDER = "line", "border"
# The looks of shading that a player knows by their own name.
_OBJECTS = ("star", "tree", "tent", "mine", "bulb", "ship")
# Likewise for the looks of values.
_NOUNS = {"rising": "rising diagonal", "falling": "falling diagonal", "pillow": "pillow"}
# One cell, the two ends of a link, or the cells on both sides of a border, in reading order.
Place = tuple[Cell, ...]


class Fill(NamedTuple):
    """What stands in a place, spelled as in a solution's JSON; None for nothing."""

    place: Place
    content: str | None

    def to_json(self) -> dict[str, str | None]:
        return {"at": spell_path(self.place), "content": self.content}


class Places:
    def __init__(self, puzzle: Puzzle, engine: Engine) -> None:
        self._puzzle, self._grid, self._engine = puzzle, puzzle.grid, engine
        self.atoms: dict[Fill, Atom] = {}
        self.options: dict[Place, dict[str | None, int]] = {}
        for atom, literal in engine.solution_literals().items():
            fill = fill_of(atom)
            self.atoms[fill] = atom
            self.options.setdefault(fill.place, {})[fill.content] = literal

    def literal(self, fill: Fill) -> int:
        options = self.options.setdefault(fill.place, {})
        if fill.content not in options:
            nothing = self._engine.all_of(-literal for content, literal in options.items() if content)
            options[fill.content] = nothing if fill.content is None else -self._engine.all_of([])
        return options[fill.content]

    def contents(self, solution: Solution) -> dict[Place, str | None]:
        return dict(map(fill_of, solution.ranked()))

    def fills(self, solution: Solution) -> Iterator[Fill]:
        """What the solution has in each place that a person must decide."""
        contents = self.contents(solution)
        derived = solution.pairs_follow_cells
        for place in sorted(self.options):
            if len(place) == 1 or not derived:
                yield Fill(place, contents.get(place))

    def drawn(self, fills: Iterable[Fill]) -> Solution:
        return Solution.of(self._puzzle, (self.atoms[fill] for fill in fills if fill in self.atoms))

    def is_printed(self, fill: Fill) -> bool:
        """Whether the page already shows it: a given, a cross or a snake's end."""
        if fill.place in self._puzzle.given_borders:
            return bool(fill.content)
        if len(fill.place) == 1 and (given := self._puzzle.givens_by_look.get(fill.place[0])):
            return fill.content == given[1]
        item = self._grid.get(fill.place[0]) if len(fill.place) == 1 else None
        if item and (sign := self._puzzle.key(item).signs.get(item.value)):
            return fill.content in (None, "#") and sign.draw != "text"
        return bool(item and item.value == fill.content)

    def said(self, fill: Fill) -> str:
        return self.listed([fill])

    def listed(self, fills: Iterable[Fill]) -> str:
        """Places with the same content are named together, and those with none come last."""
        groups: dict[tuple[str, str], list[str]] = {}
        for fill in sorted(fills, key=lambda fill: fill.content is None):
            groups.setdefault(self.phrases(fill), []).append(spell_path(fill.place).replace(" ", "-"))
        phrases = (phrase[len(places) > 1].replace("@", " ".join(places), 1) for phrase, places in groups.items())
        return printable("; ".join(phrases))

    def noun(self, content: str | None) -> str:
        """What a player calls a value, if its look has a name."""
        return _NOUNS.get(self._puzzle.genre.draw.values.get(content or "", ""), "")

    def phrases(self, fill: Fill) -> tuple[str, str]:
        """For one place and for several, which go in for the @."""
        if len(fill.place) == 2:
            noun = BORDER if self._puzzle.genre.divides else LINE
            if fill.content not in (None, noun):
                return f"@ has {fill.content}", f"@ have {fill.content} each"
            return (f"@ is a {noun}", f"@ are {noun}s") if fill.content else (f"@ is no {noun}", f"@ are no {noun}s")
        if noun := self.noun(fill.content):
            return f"@ has a {noun}", f"@ have {noun}s"
        if not fill.content and (noun := max(map(self.noun, self.options.get(fill.place) or [None]))):
            lacks = f"no {noun} and no shading" if "#" in self.options[fill.place] else "nothing"
            return f"@ has {lacks}", f"@ have {lacks}"
        shape = self.atoms.get(fill, ("value",))[0]
        if shape == "arrow":
            return f"@ points {fill.content}", f"@ point {fill.content}"
        look = self._puzzle.genre.draw.shaded
        if look in _OBJECTS and fill.content in ("#", None) and "#" in self.options.get(fill.place, ()):
            article = "a" if fill.content else "no"
            return f"@ has {article} {look}", f"@ have {article} {look}"
        colour = look if fill.content else self._puzzle.genre.draw.unshaded
        if colour and colour.startswith(("black-", "white-")) and fill.content in ("#", None) and look:
            return f"@ is {colour[:5]}", f"@ are {colour[:5]}"
        state = {"shaded": "shaded", "owner": f"covered from {fill.content}"}.get(shape, fill.content)
        state = state or ("not shaded" if "#" in self.options.get(fill.place, ()) else "empty")
        return f"@ is {state}", f"@ are {state}"


def cells_of(puzzle: Puzzle, fills: list[Fill]) -> set[Cell]:
    """The cells to bracket in a drawing. The ends of a link between corners are no cells."""
    fenced = puzzle.genre.draw.links == "corners"
    return {cell for fill in fills if len(fill.place) == 1 or not fenced for cell in fill.place}


def lines(count: int) -> str:
    return LINE if count == 1 else f"{count} {LINE}s"


def fill_of(atom: Atom) -> Fill:
    if (text := cell_text(atom)) is not None:
        return Fill((atom[1],), text)
    return Fill(tuple(sorted(atom[1:3])), BORDER if atom[0] == "area_border" else lines((*atom, 1)[3]))
