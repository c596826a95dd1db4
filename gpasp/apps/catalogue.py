"""The genres, described from their rule files' headers."""

import sys
import textwrap
from collections.abc import Iterable, Iterator
from contextlib import suppress
from math import ceil

from gpasp.apps import finding
from gpasp.apps.summary import print_table
from gpasp.formats.inputs import example_of
from gpasp.formats.writer import dumps
from gpasp.model.genre import Genre, Key
from gpasp.rules.library import Library
from gpasp.scene.terminal.style import Style
from gpasp.text.errors import InputError, printable, quoted

_TAKEN = {"number": "N", "pattern": "PATTERN", "table": "TABLE", "machine": "NAME"}
_TAKEN |= dict.fromkeys(("numbers", "number pairs", "factors"), "LIST")
_WIDTH = 96
# The families, in the order of the catalogue. A header's `group` may name any other.
GROUPS = {
    "sudoku": "Sudoku and rules for digits",
    "digits": "Other puzzles with digits or letters",
    "words": "Words",
    "shading": "Shading",
    "objects": "Placing objects",
    "lines": "Loops and lines",
    "areas": "Dividing into areas",
    "any genre": "Modifiers for any genre",
}


def families(library: Library) -> dict[str, list[Genre]]:
    """Every genre that loads, by its group. A modifier stands on its usual genre."""
    found: dict[str, list[Genre]] = {group: [] for group in GROUPS}
    for name in library.names():
        try:
            genre = library.genre(name)
        except InputError as error:
            print(f"warning: {printable(str(error))}", file=sys.stderr)
        else:
            found.setdefault(genre.group, []).append(genre)
    return {group: genres for group, genres in found.items() if genres}


def print_genres(library: Library) -> None:
    style = Style.of(sys.stdout)
    for group, genres in families(library).items():
        print(style.paint(printable(GROUPS.get(group, group.capitalize())), "strong"))
        if style.width:
            print(_in_columns([genre.name for genre in genres], style.width))
        else:
            rows = [[genre.name, genre.title, ", ".join(key.name for key in _usable_keys(genre))] for genre in genres]
            print_table(["Genre", "Title", "Keys"], rows, style)
        print()
    print("`gpasp genres NAME` shows a genre's rules and a file to start from, and `gpasp genres WORDS` searches.")
    print("Modifiers combine with each other and with other genres: `genre: [skyscrapers, anti-knight, liar]`.")


def _in_columns(names: list[str], room: int) -> str:
    width = max(map(len, names)) + 2
    rows = ceil(len(names) / max(1, room // width))
    return "\n".join("".join(name.ljust(width) for name in names[row::rows]).rstrip() for row in range(rows))


def print_search(library: Library, search: str) -> bool:
    """What has this name, or else all these words. False if there is none; then the nearest rule is shown."""
    known = finding.entries(library, (genre for genres in families(library).values() for genre in genres))
    if len(named := finding.called(known, search)) == 1:
        if named[0].genre:
            print_genre(library, named[0].genre)
        else:
            _comment([named[0].names[0], "", *named[0].rules])
            print(named[0].puzzle, end="")
    elif not named and (combined := _combined(library, search)):
        print_genre(library, combined)
    elif found := named or finding.matching(known, search):
        rows = [[entry.names[0].lower(), entry.sentence(search)] for entry in found]
        print_table(["Name", "From its rules"], rows, Style.of(sys.stdout))
        print("\n`gpasp genres NAME` shows the rules and a file to start from.")
    else:
        _print_nearest(library, search, *finding.nearest_rule(known, search))
        return False
    return True


def _combined(library: Library, search: str) -> Genre | None:
    """As in `killer arrow`."""
    with suppress(InputError):
        return library.genre(*search.split()) if search.split()[1:] else None
    return None


def _print_nearest(library: Library, search: str, entry: finding.Entry, is_near: bool) -> None:
    """As a puzzle that carries the rule file, so the whole output can be saved, changed and solved."""
    assert entry.genre
    *bases, file = entry.genre.files
    kind = "The nearest rule" if is_near else "None comes near, but a short rule"
    said = f"No genre has the name or the words {quoted(search)}. {kind} is {entry.genre.title}:"
    _comment([said, "", *entry.rules, ""])
    print(f"# Its file is {printable(str(file))}")
    _comment(["As a start for your own, it is pasted here under a puzzle's `rules:`. Save this and change it."])
    print(f"genre: {bases[0].stem}\n" if bases else "", f"size: {entry.genre.size.default}", sep="")
    print("rules: |", textwrap.indent(library.shelf.read(file).strip(), "  "), sep="\n")


def print_genre(library: Library, genre: Genre) -> None:
    """The explanation is a YAML comment, so the whole output can be saved and solved."""
    _comment(_paragraphs(genre))
    example = example_of(library, genre)
    print(dumps(example) if example else _outline(genre), end="")


def _comment(paragraphs: Iterable[str]) -> None:
    for paragraph in paragraphs:
        hanging = "# " + "    " * paragraph.startswith(" ")
        print(textwrap.fill(printable(paragraph), _WIDTH, initial_indent="# ", subsequent_indent=hanging) or "#")


def _outline(genre: Genre) -> str:
    lines = [f"genre: {genre.name}", f"size: {genre.size.default}"]
    lines += [f"{key.name}:  # required" for key in _usable_keys(genre) if key.required]
    return "\n".join(lines) + "\n"


def key_descriptions(genre: Genre) -> Iterator[tuple[str, str]]:
    """Keys that mean the same, such as the four sides, share an entry."""
    names: dict[tuple[str, str], list[str]] = {}
    for key in _usable_keys(genre):
        names.setdefault((key.place, key.about + " (required)" * key.required), []).append(key.name)
    yield from ((", ".join(keys), about or shape) for (shape, about), keys in names.items())
    if genre.all_given:
        yield "all_given", "all marks are given, so the absence of one is a clue too; false turns that off"


def _usable_keys(genre: Genre) -> list[Key]:
    excluded = {name for key in genre.keys.values() if key.required for name in key.excludes}
    return [key for key in genre.keys.values() if key.name not in excluded]


def _paragraphs(genre: Genre) -> Iterator[str]:
    yield from (genre.title, "", *genre.rules, "", f"Answer key: {genre.answer.about}", "", "Keys:")
    yield from (f"  {names}: {about}" for names, about in key_descriptions(genre))
    for key in genre.keys_of("condition"):
        yield from ("", f"Kinds of {key.one}:")
        for name, kind in key.kinds.items():
            takes = _TAKEN.get(kind.takes, "")
            yield f"  {name}{f' {takes}' * bool(takes)}: {kind.about.replace('{}', takes)}."
    yield from ("", f"Largest grid: {genre.size.max}x{genre.size.max}.")
