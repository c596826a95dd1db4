"""A puzzle as clingo facts. docs/predicates.md is the contract."""

from collections.abc import Iterable, Iterator

from gpasp.model.genre import Key, claim_name, scaled
from gpasp.model.places import place_of
from gpasp.model.places.conditions import Conditions
from gpasp.model.places.marks import Marks
from gpasp.model.puzzle import Item, Puzzle
from gpasp.model.settings import setting_of
from gpasp.model.terms import Atom, Term, constant, written
from gpasp.model.tiling import board_rules
from gpasp.model.values import VALUES, term_of
from gpasp.text.errors import printable

_GREATEST_ENTRY = 99


def facts(puzzle: Puzzle) -> str:
    """The facts, with comments that say where each comes from."""
    lines = [f"% Not read: {printable(sentence)}" for sentence in puzzle.unread]
    lines.append(f"size({puzzle.rows},{puzzle.columns}).")
    lines += _board_facts(puzzle)
    for name, text in puzzle.settings.items():
        lines += setting_of(key := puzzle.genre.keys[name]).facts(text, key, puzzle)
    lines += [f"all_given({constant(name)})." for name in puzzle.all_given]
    lines += [f"optional_marks({name})." for name in puzzle.optional_marks]
    lines += (written(fact) + "." for fact in _declarations(puzzle))
    heading = None
    for number, item in numbered(puzzle):
        if item.key != heading:
            heading = item.key
            lines.append(f"\n% {heading}: {printable(puzzle.key(item).about)}".rstrip(": "))
        lines.append(" ".join(_item_facts(puzzle, item, number)))
    return "\n".join(lines) + "\n"


def _board_facts(puzzle: Puzzle) -> Iterator[str]:
    if puzzle.holes:
        yield " ".join(f"hole({written(cell)})." for cell in sorted(puzzle.holes))
    yield from (f"grid_from({written(first)},{puzzle.side})." for first in puzzle.grids)
    # The files of other boards go with the facts, so that any genre's file solves them as it is.
    names = [puzzle.tiling, "square_tile", "tiles"] * (puzzle.tiling != "square") + ["grids"] * bool(puzzle.grids)
    yield from map(board_rules, names + ["symbols"] * bool(puzzle.symbols))
    yield from ["leaves_blanks."] * puzzle.leaves_blanks


def _declarations(puzzle: Puzzle) -> Iterator[Atom]:
    """What the library needs to know of the header, and of people's own rules."""
    yield from puzzle.genre.habits
    for rank, key in enumerate(puzzle.genre.keys.values()):
        place = "pointed" if key.pointed else "pair" if key.steps else key.place
        name = claim_name(key)
        if isinstance(place_of(key) if place != "whole" else None, Marks) and not key.value and key.clue:
            yield from (("marks", constant(key.genre), place, name), ("key_rank", name, rank))
        elif place not in ("whole", "grid") and (name != "sight" or key.is_own):
            yield "key", key.name, place
        if key.value == "number" and key.clue:
            is_open = key.max == Key.max
            yield ("key_from", name, key.min) if is_open else ("key_range", name, key.min, scaled(key.max, puzzle.rows))
        if key.dropped:
            yield "dropped_sign", name, key.signs[key.dropped].name
        traits = {"clue": key.clue and key.place not in ("grid", "side"), "product": key.value == "product"}
        traits |= {"each": key.each, "slanted": key.diagonal == "only"}
        traits["all_given"] = key.all_given and key.genre in puzzle.all_given
        yield from (("key_is", name, trait) for trait, is_so in traits.items() if is_so)
        yield from [("key_reach", name, key.reach)] * bool(key.reach)
        yield from [("key_between", name, key.between)] * bool(key.between)
        yield from (("key_entry", name, term) for term in _entries(key, puzzle))
        if key.clue and (key.is_own or name not in ("grid", "sight")):
            named = [sign.name for sign in key.signs.values() if sign.clue]
            choices = (term_of(text, key) for text in VALUES[key.value].choices(key, puzzle))
            yield from (("key_value", name, term) for term in (*named, *choices))


def _entries(key: Key, puzzle: Puzzle) -> Iterable[Term]:
    """What a new list may hold, if its entries count one by one."""
    if key.each and key.of != "direction":
        return range(key.min, min(scaled(key.max, puzzle.rows), _GREATEST_ENTRY) + 1)
    return [VALUES[key.of].term(text, key) for text in VALUES[key.of].choices(key, puzzle) if key.each]


def numbered(puzzle: Puzzle) -> Iterator[tuple[int, Item]]:
    """Each item with its number among those of its key."""
    counts: dict[str, int] = {}
    for item in puzzle.items:
        counts[item.key] = counts.get(item.key, 0) + 1
        yield counts[item.key], item


def _item_facts(puzzle: Puzzle, item: Item, number: int) -> Iterator[str]:
    key, is_clue = puzzle.key(item), puzzle.is_clue(item)
    place = place_of(key)
    identity = place.identity(key, item, number)
    value = _value(key, item, identity)
    if is_clue:
        yield f"given({written(identity)},{value})."
    elif item.value:
        yield f"marked({written(item.cell if identity[0] in ('cell', 'sight') else identity)},{value})."
    for fact in place.shape(key, item, number, is_clue):
        yield written(fact) + "."
    if isinstance(place, Conditions) and item.condition:
        yield from place.facts(key, item.condition, identity)
    if item.value and item.value not in key.signs:
        yield from VALUES[key.value].facts(item.value, key, puzzle)
        if puzzle.numbers(key).modified:
            least, most = key.min, scaled(key.max, puzzle.rows)
            yield f"modified_clue({written(identity)}). number_range({written(identity)},{least},{most})."


def shape_atoms(puzzle: Puzzle) -> Iterator[str]:
    """The facts of the shape that the genre can assume, as atoms."""
    for number, item in numbered(puzzle):
        if item.key in puzzle.genre.assumed_shape and not puzzle.is_clue(item):
            yield from (fact[:-1] for fact in _item_facts(puzzle, item, number))


def said(puzzle: Puzzle, clue: Item) -> str:
    """The identity and the value of a clue whose place has no number."""
    identity = place_of(key := puzzle.key(clue)).identity(key, clue, 0)
    return f"{written(identity)},{_value(key, clue, identity)}"


def _value(key: Key, item: Item, identity: Term) -> str:
    return term_of(item.value, key) if item.value else key.name if identity[0] == "mark" else "drawn"
