"""Write a puzzle as a link, and make sure that the link says all of it."""

from collections.abc import Callable
from copy import copy
from dataclasses import replace
from typing import Literal

from gpasp.formats.links import fpuzzles_writer, iss, puzzlink
from gpasp.formats.links.addresses import read_link
from gpasp.formats.links.penpa import writer as penpa
from gpasp.formats.links.picture import content
from gpasp.formats.reader import read_puzzle
from gpasp.model.puzzle import Puzzle
from gpasp.model.solution import Solution
from gpasp.rules.library import Library
from gpasp.solve.answers import answer_key, comparable
from gpasp.text.errors import InputError
from gpasp.text.tree import Node

Format = Literal["penpa", "puzzlink", "fpuzzles", "sudokupad", "iss"]
_WRITERS: dict[Format, tuple[str, Callable[[Puzzle, Solution | None], str]]] = {
    "penpa": ("Penpa+", penpa.write),
    "puzzlink": ("puzz.link", lambda puzzle, _: puzzlink.write(puzzle)),
    "fpuzzles": ("f-puzzles", fpuzzles_writer.write),
    "sudokupad": ("SudokuPad", fpuzzles_writer.write_sudokupad),
}


def to_link(puzzle: Puzzle, to: Format, solution: Solution | None = None, library: Library | None = None) -> str:
    """The puzzle as a link, with `solution` as its answer check. Raises InputError if a rule or clue would be lost."""
    library = library or Library()
    if library.rules:
        raise InputError(f"a link cannot say the rules of {library.rules[0]}; move them under the puzzle's `rules`")
    if to == "iss":
        return iss.link(puzzle, library)
    name, write = _WRITERS[to]
    if to != "penpa":
        puzzle = _plain(puzzle, name, with_holes=to == "puzzlink")
    if to == "puzzlink":
        puzzle = puzzlink.adapted(puzzle)
    # A stored answer confirms what was not read, so only one that came with the puzzle may go with it.
    if (
        solution
        and puzzle.unread
        and comparable(answer_key(puzzle, solution)) != comparable(puzzle.expect.answer or "")
    ):
        solution = None
    link = write(puzzle, solution)
    library = copy(library)
    library.meanings, library.ignore_text = {}, False  # They speak of the input.
    fields = read_link(link, library, None)
    fields.pop("warnings", None)
    meant, said = _content(puzzle), _content(read_puzzle(Node.of(fields), library))
    if lost := [key for key in meant if meant[key] != said.get(key)]:
        advice = "" if to == "penpa" else "; try --to penpa"
        raise InputError(f"{name} cannot say this puzzle's {' and '.join(lost)}{advice}")
    return link


def _plain(puzzle: Puzzle, name: str, with_holes: bool) -> Puzzle:
    """For the sites that play one square grid by their own rules, whatever a rules text says."""
    if puzzle.symbols == tuple(str(digit + 1) for digit in range(puzzle.side)):
        puzzle = replace(puzzle, settings={key: text for key, text in puzzle.settings.items() if key != "digits"})
    beyond = {
        f"{puzzle.tiling} board": puzzle.tiling != "square",
        "several grids": puzzle.grids,
        "holes": puzzle.holes - puzzle.uncovered and not with_holes,
        "letters" if puzzle.letters else "own set of digits": puzzle.symbols,
        "own rules": puzzle.genre.carried,
    }
    if lost := [what for what, is_there in beyond.items() if is_there]:
        raise InputError(f"{name} cannot say this puzzle's {' and '.join(lost)}; try --to penpa")
    return puzzle


def _content(puzzle: Puzzle) -> dict[str, object]:
    """All that decides the solutions, by key."""
    items = content(puzzle)
    keys = {name: {item for item in items if item.key == name} for name in puzzle.genre.keys}
    size = {"genre": puzzle.genre.names, "size": (puzzle.rows, puzzle.columns)}
    return {
        **keys,
        **size,
        **{"board": puzzle.tiling, "holes": puzzle.holes, "grids": puzzle.grids, "own rules": puzzle.genre.carried},
        "unread sentences": {*puzzle.unread},
        **puzzle.settings,
        "all_given": (puzzle.all_given, puzzle.optional_marks),
    }
