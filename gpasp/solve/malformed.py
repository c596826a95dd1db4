"""Hold the ground atoms of people's own rules against the forms that Python reads."""

from collections.abc import Iterable, Iterator

from gpasp.model.puzzle import Item, Puzzle
from gpasp.model.solution import is_well_formed
from gpasp.model.terms import Atom, written
from gpasp.rules.program import own_sections
from gpasp.rules.statements import statements
from gpasp.solve.readings import readings
from gpasp.text.errors import InputError, printable

_FORMS = {
    "value": "value(Cell, Symbol), with a cell of the grid",
    "shaded": "shaded(Cell), with a cell of the grid",
    "arrow": "arrow(Cell, (Down, Right)), with a cell of the grid and one of the eight directions",
    "owner": "owner(Cell, Source), with two cells of the grid",
    "link": "link(Point, Other), with two cells, or two corners under `draw: {links: corners}`",
    "link_count": "link_count(Point, Other, Count), with ends as for link/2 and a count of 1 or more",
    "area_border": "area_border(Cell, Other), with two cells that share a side, in reading order",
    "reads": "reads(Id, Value), with the identity and value of a clue under one of the genre's keys",
}


def malformed(puzzle: Puzzle, atoms: Iterable[Atom]) -> Iterator[InputError]:
    """The first malformed atom, if any, placed at the first rule that derives its predicate."""
    for atom in atoms:
        if not _fits(puzzle, atom):
            rules = statements(own_sections(puzzle.genre))
            rule = next((rule for rule in rules if (atom[0], len(atom) - 1) in rule.derived), None)
            file, line = (rule.section.file, rule.line) if rule else (str(puzzle.genre.files[0]), None)
            cause = f"the rules can derive {printable(written(atom))}, but must keep to {_FORMS[atom[0]]}"
            yield InputError(cause, file, line)
            return


def _fits(puzzle: Puzzle, atom: Atom) -> bool:
    if atom[0] != "reads":
        return is_well_formed(puzzle, atom)
    try:
        if atom[1][0] in ("path", "area", "figure"):
            return atom[1][1] in puzzle.genre.keys
        items = readings(puzzle, [atom])
        return all(item.key in puzzle.genre.keys and _is_on_board(puzzle, item) for item in items)
    except (LookupError, TypeError, ValueError, StopIteration):
        return False


def _is_on_board(puzzle: Puzzle, item: Item) -> bool:
    if puzzle.key(item).place == "node":
        return item.cell in puzzle.board.corners
    return all(map(puzzle.contains, item.cells))
