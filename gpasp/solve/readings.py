"""Items back from clingo's terms: the clues that a grid reads, and the shape that a layout chooses."""

from collections.abc import Iterable
from dataclasses import replace

from gpasp.model.geometry import DIRECTION_NAMES, SIDE_NAMES, steps
from gpasp.model.places import place_of
from gpasp.model.places.figures import Numbered
from gpasp.model.places.marks import Marks
from gpasp.model.puzzle import UNMARKED, Item, Puzzle
from gpasp.model.settings import setting_of
from gpasp.model.terms import Atom, Term, constant
from gpasp.model.values import VALUES, text_of
from gpasp.solve.facts import numbered

# The places that the rules know by number, by their identity.
Figures = dict[Term, Item]
_CELLS_OF = ("on_path", "in_area", "in_figure")
# A value that fits no one term comes in pieces of these names.
_PIECES = ("times", "entry")


def figures_of(puzzle: Puzzle, atoms: Iterable[Atom] = ()) -> Figures:
    """The puzzle's own, and those whose cells the atoms give."""
    strings: dict[Term, dict[Term, list[Term]]] = {}
    # People's rules may use these names for helpers of their own, which name no key.
    places = {(key.place, key.name) for key in puzzle.genre.keys.values()}
    given = (atom for atom in atoms if atom[0] in _CELLS_OF and isinstance(atom[1], tuple) and atom[1][:2] in places)
    for name, identity, *place in sorted(given, key=_in_order):
        strings.setdefault(identity, {}).setdefault(place[0] if name == "in_figure" else 0, []).append(place[-1])
    own = {
        (key.place, key.name, number): replace(item, value="")
        for number, item in numbered(puzzle)
        if isinstance(place_of(key := puzzle.key(item)), Numbered)
    }
    for identity, found in strings.items():
        lengths = tuple(map(len, found.values())) * (identity[0] == "figure")
        own[identity] = Item(identity[1], tuple(cell for cells in found.values() for cell in cells), lengths=lengths)
    return own


def item_of(puzzle: Puzzle, identity: Term, value: Term, figures: Figures) -> Item:
    """The item for a clue's identity and value, as in `clue/2` and `reads/2`."""
    match identity:
        case ("mark", genre, at) if value == "none":
            variant = next(name for name in puzzle.genre.all_given if constant(name) == genre)
            return Item(UNMARKED, (at,) if isinstance(at[0], int) else tuple(sorted(at)), variant)
        case ("outside", key, _) if value == "none":
            return replace(_place(puzzle, identity, figures), key=UNMARKED, value=puzzle.genre.keys[key].genre)
        case ("mark", _, at):
            return _mark(puzzle, value, at)
    item = _place(puzzle, identity, figures)
    return item if value == "drawn" else replace(item, value=text_of(value, puzzle.key(item)))


def readings(puzzle: Puzzle, atoms: Iterable[Atom]) -> dict[Item, list[Atom]]:
    """The clues that a model's `reads/2` atoms spell, each with the atoms that spell it."""
    atoms = list(atoms)
    figures = figures_of(puzzle, atoms)
    found: dict[Item, list[Atom]] = {}
    pieces: dict[Term, list[Atom]] = {}
    for atom in (atom for atom in atoms if atom[0] == "reads" and atom[2] != "none"):
        if _is_piece(atom[2]):
            pieces.setdefault(atom[1], []).append(atom)
        else:
            found[item_of(puzzle, atom[1], atom[2], figures)] = [atom]
    for identity, own in pieces.items():
        key = puzzle.key(item := _place(puzzle, identity, figures))
        found[replace(item, value=VALUES[key.value].joined([atom[2] for atom in own], key))] = own
    return found


def laid_out(frame: Puzzle, atoms: Iterable[Atom]) -> Puzzle:
    """The puzzle with the shape that the atoms describe, in the predicates of the facts."""
    atoms = list(atoms)
    regions: dict[Term, list[Term]] = {}
    settings: dict[str, list[Term]] = {}
    # Marks that are clues are not among the atoms.
    items = [item for item in frame.items_of("cell", "pair", "corner") if frame.is_clue(item)]
    for name, at, label in (atom for atom in atoms if atom[0] in ("marked", "region", "setting")):
        if name == "region":
            regions.setdefault(label, []).append(at)
        elif name == "setting":
            settings.setdefault(at, []).append(label)
        elif label in frame.genre.keys:
            items.append(_mark(frame, label, at))
        else:
            items.append(item_of(frame, at if isinstance(at[0], str) else ("cell", at), label, {}))
    items += [Item("regions", tuple(sorted(cells))) for cells in regions.values()]
    for item in figures_of(frame, atoms).values():
        items += [Item(item.key, pair) for pair in steps(item.cells)] if frame.key(item).steps else [item]
    chosen = dict(frame.settings)
    for name, terms in ((name, terms) for name, terms in settings.items() if name in frame.genre.keys):
        key, own = frame.genre.keys[name], list(filter(_is_piece, terms))
        texts = [setting_of(key).joined(own, key)] if own else [text_of(term, key) for term in terms]
        # The frame's own is among them, and gives way to one that was chosen.
        chosen[name] = max(texts, key=lambda text: text != frame.settings.get(name))
    return replace(frame, items=tuple(sorted(set(items), key=lambda item: item.place)), settings=chosen)


def _in_order(atom: Atom) -> Term:
    """By predicate first, since an index on a path and a cell of an area cannot be compared."""
    return atom[0], *atom[2:]


def _is_piece(value: Term) -> bool:
    return isinstance(value, tuple) and value[0] in _PIECES


def _place(puzzle: Puzzle, identity: Term, figures: Figures) -> Item:
    match identity:
        case ("cell", cell):
            return Item("grid", (cell,))
        case ("sight", cell, way):
            return Item(SIDE_NAMES.get(DIRECTION_NAMES[way], "diagonals"), (cell,), direction=DIRECTION_NAMES[way])
        case ("outside", key, (_, cell, way)):
            return Item(key, (cell,), direction=DIRECTION_NAMES[way])
        case ("at", key, at):
            return _mark(puzzle, key, at)
    return figures[identity]


def _mark(puzzle: Puzzle, name: str, at: Term) -> Item:
    place = place_of(key := puzzle.genre.keys[name])
    if not isinstance(place, Marks):
        raise ValueError(name)
    return Item(name, place.cells(key, at))
