"""Links of puzz.link, pzv.jp and their forks: `?type/flags/columns/rows/data`."""

import re
from dataclasses import replace

from gpasp.formats.links.puzzlink_flags import Flags
from gpasp.formats.links.puzzlink_kinds import Kind, kind_of, kinds
from gpasp.formats.links.puzzlink_parts import Borders, Draft, Holes, Part, Rooms, Sums
from gpasp.formats.links.puzzlink_settings import Bank
from gpasp.formats.links.table import Fields, no_rule
from gpasp.formats.reader import check_size
from gpasp.model.geometry import DIRECTIONS, SIDES, spell
from gpasp.model.places import place_of
from gpasp.model.places.base import entry_at
from gpasp.model.places.tables import lacking_flags
from gpasp.model.puzzle import Item, Puzzle
from gpasp.model.settings import setting_of
from gpasp.model.values import term_of, text_of
from gpasp.rules.library import Library
from gpasp.solve.answers import dots
from gpasp.text.errors import InputError, quoted

_QUERY = re.compile(
    r"(?:\w+=\w+&)*(?P<type>[\w.-]+?)(?:_edit|_play)?(?:/v:(?P<variant>[^/]*))?(?:/(?P<flags>[a-z]*))?"
    r"/(?P<columns>\d{1,6})/(?P<rows>\d{1,6})(?:/(?P<data>[^&#]*))?([&#].*)?"
)
# What clings to a link that was copied out of a page or a sentence. No code has these characters.
_CLOSING_TAG, _PUNCTUATION = re.compile(r'["<>].*', re.DOTALL), "'‘’“”»)]}`*\\,;:!?。、） \t\r\n\xa0"


def read(query: str, library: Library, genre: str | None) -> Fields:
    if not (link := _QUERY.fullmatch(_CLOSING_TAG.sub("", query).rstrip(_PUNCTUATION))):
        raise InputError("this puzz.link link does not go on like ?slither/10/10/...; export the puzzle as a URL again")
    kind = _kind(link, library, genre)
    flags, chosen = _flags(kind, library).among(link["flags"] or ""), library.genre(genre or kind.genre)
    if lacking := [name for name in flags.modifiers.values() if name not in chosen.parts]:
        chosen = library.genre(*chosen.names, *lacking)
    both = replace(chosen, keys=library.genre(kind.genre).keys | chosen.keys)
    parts = kind.parts(both)
    rows, columns = (int(link[name]) + _margin(parts) for name in ("rows", "columns"))
    check_size(chosen, rows, columns)
    draft = Draft(Puzzle(both, rows, columns), (link["data"] or "").rstrip("/"), settings=dict(flags.settings.values()))
    draft.doubts += [] if link["variant"] is None else ["The link is marked as a variant, and does not say which."]
    for part in parts:
        part.read(draft)
    for borders in (part for part in parts if isinstance(part, Borders)):
        borders.read_inner(draft)
    if draft.data not in ("", "."):  # A full stop may end the sentence around the link.
        raise no_rule([f"more data after its grid, {quoted(draft.data)}"], chosen.name)
    draft.settings |= _implied(draft.puzzle(), kind)
    noted = [f"{note}: {' '.join(cells[:8])}{' and more' * (len(cells) > 8)}." for note, cells in draft.noted.items()]
    about = {"genre": chosen.spelled, "size": f"{rows}x{columns}", "unread": draft.doubts + noted}
    return kind.spelling.sets | about | _fields(draft)


def write(puzzle: Puzzle) -> str:
    kind = kind_of(puzzle)
    parts = kind.parts(puzzle.genre)
    rows, columns = puzzle.rows - _margin(parts), puzzle.columns - _margin(parts)
    while parts and parts[-1].optional and not parts[-1].says(puzzle):
        parts.pop()
    flags = kind.spelling.always + Flags.of(kind.spelling, puzzle.genre).letters(puzzle)
    start = "/".join(filter(None, (kind.types[0], flags)))
    return f"https://puzz.link/p?{start}/{columns}/{rows}/{''.join(part.write(puzzle) for part in parts)}"


def adapted(puzzle: Puzzle) -> Puzzle:
    """The same puzzle, spelled as puzz.link must have it, and without its answer key's dots."""
    kind, settings = kind_of(puzzle), dict(puzzle.settings)
    keyed = puzzle.items_of("cell") if dots(puzzle) else []
    items = [_tidied(item, puzzle, kind.spelling.either_side) for item in puzzle.items if item not in keyed]
    regions = puzzle.items_of("regions")
    for entry, flag in kind.spelling.implies.items():
        if any(item.value == entry for item in items) and not puzzle.flags.get(flag):
            raise InputError(f"puzz.link cannot say this puzzle's {quoted(entry)}: there it always has `{flag}`")
    settings |= _implied(puzzle, kind)
    parts, holes = kind.parts(puzzle.genre), puzzle.holes
    if holes and not any(isinstance(part, Holes) for part in parts):
        raise InputError(f"puzz.link cannot say this puzzle's holes: its {kind.types[0]} has none; try --to penpa")
    for part in parts:
        if isinstance(part, Bank) and (name := part.keys[0].name) in settings:
            settings[name] = part.tidied(settings[name])
        elif isinstance(part, Rooms):
            first = {cell: region.cells[:1] for region in regions for cell in region.cells}
            items = [replace(i, cells=first.get(i.cell, i.cells)) if i.key == "grid" else i for i in items]
        elif isinstance(part, Holes) and part.keys:
            # The genre has its own way to say that a cell takes no part.
            sign, holes = part.meanings.get("1", "1")[0], frozenset()
            gaps = [*puzzle.holes, *(cell for cell in puzzle.cells() if regions and cell not in puzzle.box_of)]
            items += [Item("grid", (cell,), sign) for cell in gaps if part.keys[0].place == "grid"]
            signed = {item.cell for item in items if item.key == "grid" and item.value == sign}
            items = [replace(i, cells=(*sorted({*i.cells} - signed),) or i.cells) if i in regions else i for i in items]
    puzzle = replace(puzzle, items=tuple(dict.fromkeys(items)), settings=settings, holes=holes)
    for borders in (part for part in parts if isinstance(part, Borders)):
        puzzle = puzzle.changed(erase=borders.needless(puzzle))
    flags = Flags.of(kind.spelling, puzzle.genre)
    if modifiers := flags.among(flags.letters(puzzle)).modifiers.values():
        puzzle = replace(puzzle, genre=replace(puzzle.genre, names=(*kind.genre.split("+"), *modifiers)))
    return puzzle


def _flags(kind: Kind, library: Library) -> Flags:
    flags = Flags.of(kind.spelling, library.genre(kind.genre))
    if unknown := [name for name in flags.modifiers.values() if name not in library.modifiers()]:
        cause = f"puzzlink: means names {quoted(unknown[0])}, which is neither a modifier nor a flag key"
        raise InputError(cause, str(kind.file), kind.line)
    return flags


def _implied(puzzle: Puzzle, kind: Kind) -> dict[str, str]:
    """The flags that a link says only by its clues."""
    flags, values = lacking_flags(puzzle), {item.value for item in puzzle.items}
    for entry, flag in kind.spelling.implies.items():
        if flag not in puzzle.flags:
            raise InputError(f"puzzlink: implies names {quoted(flag)}, which is no flag key", str(kind.file), kind.line)
        flags[flag] = flags.get(flag, False) or entry in values
    return {flag: str(is_on).lower() for flag, is_on in flags.items()}


def _tidied(item: Item, puzzle: Puzzle, either_side: bool) -> Item:
    key = puzzle.key(item)
    if item.value in key.signs:
        return replace(item, value=text_of(term_of(item.value, key), key))
    if key.value == "list" and key.of == "direction":
        return replace(item, value="/".join(sorted(item.value.split("/"), key=list(DIRECTIONS).index)))
    if either_side and (side := {"N": "top", "W": "left"}.get(item.direction)):
        cell = (1, item.cell[1]) if side == "top" else (item.cell[0], 1)
        moved = Item(side if key.name in SIDES else key.name, (cell,), item.value, SIDES[side])
        return moved if puzzle.by_place.get(moved.place, moved) == moved else item
    return item


def _fields(draft: Draft) -> Fields:
    puzzle = draft.puzzle()
    keys, region = puzzle.genre.keys, puzzle.box_of
    if inner := sorted(a for a, b in draft.walls if a in region and region[a] == region.get(b)):
        raise no_rule([f"a border inside a region, at {spell(inner[0])}"], puzzle.genre.name)
    # A puzzle file would take these for empty places.
    for item in puzzle.items:
        if item.value == "0" and not any(entry_at(keys[item.key], item, item.value, puzzle)):
            raise no_rule([f"a given 0 {'beside' if item.direction else 'at'} {spell(item.cell)}"], puzzle.genre.name)
    fields = {name: setting_of(keys[name]).write(text, keys[name]) for name, text in puzzle.settings.items()}
    for name, key in keys.items():
        if (items := [item for item in puzzle.items if item.key == name]) or key.place == "grid":
            fields[name] = place_of(key).write(key, items, puzzle)
    return fields | ({"holes": list(map(spell, sorted(puzzle.holes)))} if puzzle.holes else {})


def _margin(parts: list[Part]) -> int:
    return any(isinstance(part, Sums) for part in parts)


def _kind(link: re.Match[str], library: Library, genre: str | None) -> Kind:
    named = library.genre(genre).files if genre else ()
    if not (found := [kind for kind in kinds(library) if link["type"] in kind.types]):
        if link["type"].startswith("pzprv"):
            raise InputError("this puzz.link link holds a saved file; export the puzzle as a URL instead")
        known = ", ".join(sorted({kind.types[0] for kind in kinds(library)}))
        raise InputError(f"gpasp has no rules for puzz.link's {quoted(link['type'])}; it reads {known}")
    kind = next((kind for kind in found if kind.file in named), found[0])
    if not {*kind.spelling.always} <= {*(link["flags"] or "")}:
        raise InputError(f"this {link['type']} link is in an old spelling; open it on puzz.link, and export it again")
    flags = [
        flag
        for flag in link["flags"] or ""
        if flag not in (*kind.spelling.looks, *kind.spelling.always, *kind.spelling.means)
    ]
    rules = [f"the /{flag}/ flag ({kind.spelling.flags.get(flag, 'unknown')})" for flag in flags]
    if link["variant"]:
        rules.append(f"the variant {quoted(link['variant'])}")
    if rules:
        raise no_rule(rules, kind.genre)
    return kind
