"""A step on the grid."""

from collections.abc import Container, Iterable, Sequence

from gpasp.model.geometry import Cell
from gpasp.model.puzzle import Puzzle
from gpasp.scene.build import Panel
from gpasp.scene.working import Entries, Working
from gpasp.studio.diagnosis.places import Fill, Place, Places
from gpasp.studio.reasoning.steps import Step


def shown(puzzle: Puzzle, places: Places, known: Sequence[Fill], steps: Sequence[Step], nudge: bool = False) -> Panel:
    """What is known, with the places that these steps name, and what they add unless it is only a `nudge`."""

    def entries(colour: str, fills: Sequence[Fill]) -> Entries:
        return Entries(colour, places.drawn(fills), [fill.place for fill in fills if not fill.content])

    told = () if nudge else steps
    new = [fill for step in told for fill in step.fills]
    taken = {fill.place for fill in (*known, *new)}
    # The chains of several cases would run into each other.
    chain = [fill for step in told[-1:] for fill in step.chain if fill.place not in taken]
    taken |= {fill.place for fill in chain}
    struck = _by_cell((fill for step in told for fill in step.excludes), taken)
    pencilled = _by_cell((fill for step in told[-1:] for fill in step.pencilled if fill not in step.excludes), taken)
    cited = (fill.place for step in told if not (step.technique or step.chain) for fill in step.entries)
    marked = sorted({*cited, *(place for step in steps for place in step.places)})
    corners = [corner for step in steps for (corner,) in step.corners]
    layers = [entries("", known), entries("supposed", chain), entries("new", new)]
    working = Working(layers, [place for place in marked if place[1:]], corners, struck, pencilled)
    clues = [clue for step in steps for clue in step.clues if not step.technique or {*zip(clue.cells)} & {*marked}]
    # A frame round a clue's cell would hide the lines along its sides.
    inside = {clue.cell for clue in clues if puzzle.grid.get(clue.cell) == clue}
    cells = {*inside, *(place[0] for place in marked if not place[1:])}
    return Panel(puzzle, None, cells, [clue for clue in clues if puzzle.grid.get(clue.cell) != clue], working=working)


def _by_cell(candidates: Iterable[Fill], taken: Container[Place]) -> dict[Cell, list[str]]:
    found: dict[Cell, list[str]] = {}
    for fill in candidates:
        if fill.content and not fill.place[1:] and fill.place not in taken:
            found.setdefault(fill.place[0], []).append(fill.content)
    return found
