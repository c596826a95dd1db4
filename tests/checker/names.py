"""Finds the modules of a puzzle's genre and modifiers by their names."""

from functools import cache
from importlib import import_module
from pathlib import Path


@cache
def known(folder):
    return {file.stem.replace("_", "-") for file in (Path(__file__).parent / folder).glob("[a-z]*.py")}


def resolved(genre):
    """The genre and then its modifiers. `killer-sudoku` names both, and modifiers but Mathrax alone mean a sudoku."""
    names = genre.split("+") if isinstance(genre, str) else genre
    names = ["latin-square", *names] if list(names) == ["mathrax"] else names
    parts = list(dict.fromkeys(part for name in names for part in _parts(name)))
    base = next((part for part in parts if part in known("genres")), "sudoku")
    return [base, *(part for part in parts if part != base)]


def modules(genres):
    folders = ["genres", *["modifiers"] * len(genres)]
    return [
        import_module(f"checker.{folder}.{name.replace('-', '_')}")
        for folder, name in zip(folders, genres, strict=False)
    ]


def _parts(name):
    if name in known("genres") | known("modifiers"):
        return [name]
    for modifier in known("modifiers"):
        if (rest := name.removeprefix(f"{modifier}-")) in known("genres"):
            return [rest, modifier]
    raise LookupError(f"tests/checker has no module for {name}; docs/development.md says how to write one")
