"""Hold the ground atoms of people's own rules against the forms that Python reads."""

from collections.abc import Iterable

from gpasp.errors import InputError, printable
from gpasp.facts import readings
from gpasp.genres.library import own_sections
from gpasp.genres.statements import statements
from gpasp.geometry import DIRECTION_NAMES
from gpasp.puzzle import Puzzle
from gpasp.terms import Atom, Term

_FORMS = {
    "value": "value(Cell, Symbol), with a cell of the grid and a number, name or string",
    "shaded": "shaded(Cell), with a cell of the grid",
    "arrow": "arrow(Cell, (Down, Right)), with a cell of the grid and one of the eight directions",
    "owner": "owner(Cell, Source), with two cells in one row, column or diagonal",
    "link": "link(Point, Other), with two cells, or two corners under `draw: {links: corners}`",
    "reads": "reads(Id, Value), with the identity and value of a clue under one of the genre's keys",
}


def check_atoms(puzzle: Puzzle, atoms: Iterable[Atom]) -> None:
    """Raises InputError, at the first rule that derives its predicate, for an atom that is malformed."""
    for atom in atoms:
        if not _fits(puzzle, atom):
            rules = statements(own_sections(puzzle.genre))
            rule = next((rule for rule in rules if (atom[0], len(atom) - 1) in rule.derived), None)
            file, line = (rule.section.file, rule.line) if rule else (str(puzzle.genre.files[0]), None)
            raise InputError(
                f"the rules can derive {printable(_text(atom))}, but must keep to {_FORMS[atom[0]]}", file, line
            )


def _fits(puzzle: Puzzle, atom: Atom) -> bool:
    def is_point(term: Term, first: int = 1) -> bool:
        is_pair = isinstance(term, tuple) and [type(part) for part in term] == [int, int]
        return is_pair and first <= term[0] <= puzzle.rows and first <= term[1] <= puzzle.columns

    match atom:
        case ("value", cell, symbol):
            return is_point(cell) and not isinstance(symbol, tuple)
        case ("shaded", cell):
            return is_point(cell)
        case ("arrow", cell, direction):
            return is_point(cell) and direction in DIRECTION_NAMES
        case ("owner", cell, source):
            return is_point(cell) and is_point(source) and _in_line(cell, source)
        case ("link", *ends):
            return all(is_point(end, int(puzzle.genre.draw.links == "cells")) for end in ends)
        case ("reads", ("path", key, _), _):
            return key in puzzle.genre.keys
    try:
        return all(
            item.key in puzzle.genre.keys and all(map(is_point, item.cells)) for item in readings(puzzle, [atom])
        )
    except (LookupError, TypeError, ValueError, StopIteration):
        return False


def _in_line(a: Term, b: Term) -> bool:
    down, right = abs(a[0] - b[0]), abs(a[1] - b[1])
    return a != b and (not down or not right or down == right)


def _text(term: Term) -> str:
    if not isinstance(term, tuple):
        return str(term)
    name, *arguments = term if term and isinstance(term[0], str) else ("", *term)
    return f"{name}({','.join(map(_text, arguments))})"
