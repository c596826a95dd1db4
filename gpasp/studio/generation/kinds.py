"""The kinds of clue that `--add` names: a key's, or `diagonals` for the arrows in a grid that point along one."""

import re
from collections.abc import Iterable

from gpasp.model.genre import Genre
from gpasp.model.puzzle import Item, Puzzle
from gpasp.text.errors import InputError, nearest, quoted
from gpasp.text.tree import squeezed

DIAGONALS = "diagonals"


def kind_of(puzzle: Puzzle, clue: Item) -> str:
    is_pointer = puzzle.key(clue).value == "pointer"
    return DIAGONALS if is_pointer and re.sub("^[^NESW]*", "", clue.value) in puzzle.board.tiling.diagonal else clue.key


def named_kinds(genre: Genre, typed: Iterable[str]) -> set[str]:
    names = [key.name for key in genre.keys.values() if key.clue and key.place not in ("whole", "regions")]
    valid = {squeezed(name): name for name in names + [DIAGONALS] * bool(genre.keys_with("pointer"))}
    for name in (typed := list(typed)):
        if (key := genre.keys.get(valid.get(squeezed(name), ""))) and key.rule and key.name not in genre.generate.extra:
            raise InputError(f"cannot add {quoted(name)}: gpasp reads such clues, and makes none")
        if squeezed(name) not in valid:
            advice = nearest(name, valid.values()) if valid else "this genre has none"
            raise InputError(f"cannot add {quoted(name)}: it is no key with clues here; {advice}")
    return {valid[squeezed(name)] for name in typed}


def extras_of(puzzle: Puzzle) -> set[str]:
    """The kinds that it has though its genre leaves them out by default."""
    return {kind_of(puzzle, item) for item in puzzle.items} & set(puzzle.genre.generate.extra)
