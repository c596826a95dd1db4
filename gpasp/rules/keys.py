"""Read and check the `keys` of a header."""

import re
from dataclasses import replace
from typing import Any

from gpasp.model.genre import Key, Part
from gpasp.model.geometry import DIRECTIONS, SIDES
from gpasp.model.looks import USUAL
from gpasp.model.values import VALUES, fields_of
from gpasp.rules.records import record, require
from gpasp.text.errors import nearest, quoted
from gpasp.text.tree import Node, squeezed

COMMON_KEYS = ("genre", "id", "title", "author", "source", "points", "size", "answer_lines", "all_given", "expect")
# Keys of every genre, unless the genre has a key of its own by that name.
YIELDING_KEYS = ("unread", "board", "holes", "grids", "rules")
_YIELDING = ("digits", "digit_letters")
_NOT_DECLARED = ("name", "genre", "is_own")
CONSTANT = "[a-z][a-z0-9_]*"
# Each `shape` is a place with some fields set.
_SHAPES: dict[str, dict[str, Any]] = {
    **{name: {"place": name} for name in ("grid", "side", "diagonal")},
    **{name: {"place": name, "bare": True} for name in ("path", "pair", "corner", "regions")},
    **{name: {"place": "whole", "value": name} for name in ("box", "letters", "flag")},
    "cell": {"place": "cell", "bare": True, "empty": True, "clue": False},
}
_POINTER = {"parts": {"count": Part("number"), "way": Part("direction")}, "forms": ("{count}{way}",)}
# The facts of these do not carry their key's name.
_NAMES = {"grid": ("grid",), "side": tuple(SIDES), "regions": ("regions",), "box": ("box",), "letters": ("letters",)}
_NAMES["cell_letters"] = ("letters",)


def declared_keys(inherited: dict[str, Key], node: Node, genre: str, is_own: bool) -> dict[str, Key]:
    keys = dict(inherited)
    declared = []
    for names, entry in node.pairs("keys"):
        for name in re.split(r"\s*,\s*", names.text("a key")):
            require(CONSTANT, name, "a key of small letters, digits and underscores", names)
            if name in (*COMMON_KEYS, "round", "unmarked", "none", "not"):
                raise names.error(f"the key name {quoted(name)} is reserved")
            is_free = name not in keys or name in ("grid", *SIDES, "diagonals") or keys[name].value in _YIELDING
            if not (is_free or (is_own and is_rare(keys[name]))):
                raise names.error(f"the key {quoted(name)} already belongs to {keys[name].genre}")
            keys[name] = replace(_key(name, genre, entry), is_own=is_own)
            declared.append((keys[name], entry))
    for key, entry in declared:
        _check_value(key, keys, entry)
        _check_place(key, keys, entry)
    return keys


def is_rare(key: Key) -> bool:
    """A shipped genre may gain such a key, so it yields to a user's of the same name."""
    return bool(key.rule) and not key.is_own


def _key(name: str, genre: str, node: Node) -> Key:
    preset: dict[str, Any] = {}
    others = []
    for field, entry in node.pairs(name):
        if squeezed(field.text("a key")) != "shape":
            others += [field, entry]
        elif not (preset := _SHAPES.get(shape := entry.text("shape"), {})):
            raise entry.error(f"unknown shape {quoted(shape)}; {nearest(shape, _SHAPES)}")
    fields = Node(node.line, others, is_mapping=True)
    key: Key = replace(record(Key, fields, name, {"name": name, "genre": genre} | preset, _NOT_DECLARED), **preset)
    if key.value == "pointer":
        key = replace(key, **_POINTER)  # type: ignore[arg-type]
    if key.value == "flag" and key.default:
        key = replace(key, default=("true",) * Node(node.line, " ".join(key.default)).flag("default"))
    usual = "text" if key.value and not key.bare else USUAL.get(key.place, "text")
    return replace(key, draw=key.draw or usual, clue=key.clue and key.place not in ("regions", "whole"))


def _check_value(key: Key, keys: dict[str, Key], node: Node) -> None:
    if key.place in ("side", "sides", "diagonal", "whole", "node") and not key.value:
        raise node.error(f"{key.name} needs a value, such as number")
    if key.place != "whole" and key.value not in VALUES:
        raise node.error(f"the value {key.value} can only speak of the whole grid: write `place: whole`")
    if key.value == "letter" and "letters" not in keys:
        raise node.error("letters as values need the key `letters: {shape: letters}`")
    if key.value == "choice" and not key.choices:
        raise node.error("a choice needs `choices`")
    for choice in key.choices:
        require(r"\w+" if key.value == "choice" else "|".join(DIRECTIONS), choice, "a possible choice", node)
    require(r"[0-9]{1,9}|[0-9]?n|sides|ring", key.max, "an amount such as 4, n, 2n, sides or ring", node)
    if key.entries and (key.value != "list" or key.each or not key.ordered or not 2 <= key.entries <= key.longest):
        raise node.error("`entries` is 2 or more, for a list in which each entry has a meaning by its place")
    for text, sign in key.signs.items():
        bars = "|[-|]" * (key.place == "grid")
        require(rf"[^\s\dA-Z.,;|_-]{bars}", text, "a sign: one small letter or symbol", node)
        require("|".join(("", *DIRECTIONS)), sign.way, "a direction such as N", node)
        require(CONSTANT, sign.name, "a name of small letters, digits and underscores", node)
        if sign.fewer is not None and not (sign.fewer in keys and keys[sign.fewer].value == "flag" and sign.count):
            raise node.error(f"fewer: {quoted(sign.fewer)} must be a flag key, and the sign needs a `count`")
    if key.dropped is not None and key.dropped not in key.signs:
        raise node.error(f"dropped: {quoted(key.dropped)} is not one of the signs")
    ways = {way.lower() for way in key.choices or DIRECTIONS}
    if key.keeps_way and (key.value != "pointer" or key.dropped or not ways <= key.signs.keys()):
        raise node.error("`keeps_way` is for a pointer with no `dropped`, and with a sign for each of its `choices`")
    if key.each and (key.value != "list" or key.hidden or not key.clue or key.place == "grid"):
        raise node.error("`each` is for a list that is a clue, has no hidden entry, and is not in the `grid`")
    if key.wildcard and (key.value != "list" or key.each or not key.ordered):
        raise node.error("`wildcard` is for a list whose entries are in order")
    if key.givens and (key.place, key.value) != ("grid", "tuple"):
        raise node.error("`givens` is for a `grid` of tuples")
    if key.value == "words" and sum(other.value == "words" for other in keys.values()) > 1:
        raise node.error("a genre can have only one list of words")
    if key.value == "tuple":
        _check_tuple(key, node)


def _check_tuple(key: Key, node: Node) -> None:
    if len(key.parts) < 2 or not key.forms:
        raise node.error("a tuple needs two or more `parts`, and `forms` such as '{count}{way}'")
    for name, part in key.parts.items():
        require(CONSTANT, name, "a part's name", node)
        if bool(part.value) == bool(part.signs):
            raise node.error(f"the part {name} needs either a `value` or `signs`")
        for text, sign in part.signs.items():
            require(r"[^\s\dA-Z.,;|]", text, "a sign: one small letter or symbol", node)
            require(CONSTANT, sign.name, "a name of small letters, digits and underscores", node)
    for form in key.forms:
        require(r"([^\s{}]|\{(" + "|".join(key.parts) + r")\})+", form, "a form made of the parts", node)
        if len(set(fields_of(form))) < len(fields_of(form)):
            raise node.error(f"the form {quoted(form)} has a part twice")


def _check_place(key: Key, keys: dict[str, Key], node: Node) -> None:
    kind = str(key.value) if key.place == "whole" else key.place
    if key.name not in _NAMES.get(kind, (key.name,)):
        raise node.error(f"a key of shape {kind} must be named {' or '.join(_NAMES[kind])}")
    require(r"[0-9]{1,9}|[0-9]?n", key.length or "1", "an amount such as 4, n or 2n", node)
    if key.on is not None and not (key.on in keys and keys[key.on].steps):
        raise node.error(f"on: {quoted(key.on)} is not a path key with `steps: true`")
    if key.between is not None and not (key.place == "pair" and getattr(keys.get(key.between), "place", "") == "area"):
        raise node.error(f"between: {quoted(key.between)} is not a key of areas, or this is none of pairs")
    if key.diagonal not in ("true", "false", *["only"] * (key.place == "pair"), *_flags(keys)):
        raise node.error(f"diagonal: {quoted(key.diagonal)} is neither true, false, a pair's `only` nor a flag key")
    if key.reach is not None and (key.reach < 1 or key.place not in ("sides", "diagonal")):
        raise node.error("`reach` is a number of cells, for a key whose place is `sides` or `diagonal`")
    if bool(key.kinds) != (key.place == "condition") or (key.kinds and key.value):
        raise node.error("a key whose place is `condition` needs `kinds` and has no `value`; no other has `kinds`")
    for name in key.kinds:
        require("[a-z][a-z0-9-]*", name, "a kind's name of small letters, digits and hyphens", node)

    if key.shortest and key.place not in ("path", "area"):
        raise node.error("`shortest` is for a key whose place is `path` or `area`")
    if key.disjoint and (key.place != "path" or key.steps):
        raise node.error("`disjoint` is for a key of whole paths; areas have `overlap`")
    if not key.repeats and key.value != "list" and key.place != "figure":
        raise node.error("`repeats` is for a list or a figure; a path has `distinct`")
    if key.place == "word" and not (key.value and any(other.value == "cell_letters" for other in keys.values())):
        raise node.error("words need a `value`, and the key `letters: {place: whole, value: cell_letters}`")
    if key.every and (key.place, key.diagonal) != ("pair", "false"):
        raise node.error("`every` is for a key whose place is `pair`, with `diagonal: false`")
    if key.no_lone_cell and key.place != "grid":
        raise node.error("`no_lone_cell` is for the `grid`")
    if key.all_given and (key.place, key.value) != ("sides", "choice"):
        raise node.error("a key's `all_given` is for a choice at the `sides`; marks need only the header's")


def _flags(keys: dict[str, Key]) -> list[str]:
    return [name for name, key in keys.items() if key.value == "flag"]
