"""Read the `%* genre` header of a rule file. The dataclasses of `model.genre` are its schema."""

import re
from contextlib import suppress
from dataclasses import dataclass, fields, is_dataclass, replace
from functools import lru_cache
from pathlib import Path
from typing import Any

from gpasp.model.genre import SCHEMES, Genre, Puzzlink, Section, Size
from gpasp.model.scope import Need, Scope
from gpasp.model.tiling import BOARDS
from gpasp.rules.keys import CONSTANT, declared_keys, is_rare
from gpasp.rules.program import find_header
from gpasp.rules.records import converted, record, require
from gpasp.text.errors import InputError, nearest
from gpasp.text.shipped import FAMILIES, SHIPPED
from gpasp.text.tree import Node, parse

_INHERITED = (
    *("rules", "family", "group", "provides", "size", "keys", "all_given", "numbers", "divides"),
    *("answer", "draw", "generate", "clingo", "ground_once", "assumed_shape"),
)
_CONTROL = re.compile(r"[\0-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")
# These steer the search. Others could change which solutions are found, or write files.
_SEARCH_OPTIONS = (
    *("configuration", "heuristic", "init-moms", "score-res", "score-other", "sign-def", "sign-fix", "rand-freq"),
    *("seed", "save-progress", "init-watches", "lookahead", "no-lookahead", "restarts", "no-restarts", "dom-mod"),
    *("local-restarts", "counter-restarts", "block-restarts", "reset-restarts", "restart-on-model", "deletion"),
    *("del-init", "del-grow", "del-max", "del-cfl", "del-glue", "strengthen", "otfs", "update-lbd", "reverse-arcs"),
    *("contraction", "loops", "sat-prepro", "eq", "eq-dfs", "backprop", "trans-ext", "no-gamma", "vsids-acids"),
)


@dataclass(frozen=True)
class Header:
    """What one file says of itself alone. `inherited` are the fields that pass to a genre that includes it."""

    path: Path
    inherited: dict[str, Node]
    title: str
    marks: str
    aliases: tuple[str, ...] = ()
    modifies: str | None = None
    named: str | None = None
    needs: tuple[str, ...] = ()
    excludes: tuple[str, ...] = ()
    puzzlink: dict[str, Puzzlink] | None = None
    boards: Node | None = None
    symbols: Node | None = None

    @property
    def provides(self) -> list[str]:
        node = self.inherited.get("provides")
        return [offer.text("provides") for offer in node.items("provides")] if node else []


def name_of(file: Path) -> str:
    """For messages. Carried rules go by the name of their puzzle's file."""
    return file.stem if file.suffix == ".lp" else "the text under `rules`"


@lru_cache(maxsize=512)
def read_header(path: Path, text: str, line: int) -> Header:
    own = {field.name: field.type for field in fields(Header)[2:]}
    try:
        entries = parse(text, line).mapping((*own, *_INHERITED), "the header")
        values = {name: converted(own[name], entries.pop(name), name) for name in own if name in entries}
    except InputError as error:
        raise error.located(str(path), line) from None
    stem = path.stem if path.suffix == ".lp" else "variant"
    return replace(Header(path, entries, stem.replace("-", " ").title(), stem), **values)


def check_characters(text: str, file: str, line: int) -> None:
    """A stranger's rules hold nothing that steers a terminal, not even as an escape in their header."""
    found = [Node(number, row) for number, row in enumerate(text.split("\n"), line)]
    if header := find_header(text):
        with suppress(InputError):  # Reading the header reports it.
            found.append(parse(header[0], line + header[1] - 1))
    for node in found:
        if not isinstance(node.value, str):
            found += node.value
        elif control := _CONTROL.search(node.value):
            raise InputError(f"a puzzle's rules cannot hold the control character {control[0]!a}", file, node.line)


def declare(genre: Genre, header: Header) -> Genre:
    """`genre` with the header of one more rule file applied to it."""
    changes: dict[str, Any] = {}
    if header.path in genre.files or SHIPPED not in header.path.parents:
        changes = {"title": header.title, "aliases": header.aliases}
    try:
        changes |= {name: _inherited(genre, header, name, node) for name, node in header.inherited.items()}
    except InputError as error:
        raise error.located(str(header.path), 1) from None
    for name, key in genre.keys.items():
        if is_rare(key) and changes.get("keys", genre.keys)[name].is_own:
            genre = replace(genre, program=tuple(_without_key(section, name) for section in genre.program))
    return replace(
        genre,
        scopes=(*genre.scopes, *_scopes(header)),
        parts=(*genre.parts, header.path.stem if header.path.suffix == ".lp" else header.marks),
        **changes,
    )


def _without_key(section: Section, name: str) -> Section:
    """Shipped rules must not take a user's key for theirs, so theirs gets a prime."""
    is_shipped = SHIPPED in Path(section.file).parents
    return replace(section, text=re.sub(rf"\b{name}\b(?![('])", f"{name}'", section.text)) if is_shipped else section


def _scopes(header: Header) -> list[Scope]:
    """A file of the library has no say unless it asks for one."""
    is_library = SHIPPED in header.path.parents and header.path.parent.resolve() not in (
        *FAMILIES,
        SHIPPED / "modifiers",
    )
    if is_library and not (header.boards or header.symbols):
        return []
    try:
        boards, needs = _allowed(header.boards, "boards", BOARDS)
        _, more = _allowed(header.symbols, "symbols", ())
    except InputError as error:
        raise error.located(str(header.path), 1) from None
    return [Scope(name_of(header.path), boards, (*needs, *(more if header.symbols else Scope.needs)))]


def _allowed(node: Node | None, what: str, names: tuple[str, ...]) -> tuple[tuple[str, ...] | None, tuple[Need, ...]]:
    """The names and the needs of `any`, of a list of names, or of `{with: [needs]}`."""
    if node is None or node.value == "any":
        return (names if node else None), ()
    if node.is_mapping:
        needs = node.mapping(["with"], what).get("with", Node(node.line, ""))
        return names, converted(tuple[Need, ...], needs, "need")
    listed = tuple(item.text(what) for item in node.items(what))
    for name in listed:
        if name not in names:
            raise node.error(
                f"{what} must be `any` or `{{with: [...]}}`" + f", or list some of {', '.join(names)}" * bool(names)
            )
    return listed, ()


def _inherited(genre: Genre, header: Header, name: str, node: Node) -> Any:
    old = getattr(genre, name)
    if name == "keys":
        return declared_keys(old, node, header.marks, SHIPPED not in header.path.parents)
    if name == "rules":
        return (*old, " ".join(node.text(name).split()))
    if name == "all_given":
        return old + (header.marks,) * node.flag(name)
    kind = next(field.type for field in fields(Genre) if field.name == name)
    new = record(kind, node, name, vars(old)) if is_dataclass(old) else converted(kind, node, name)
    match name:
        case "provides":
            return (*old, *new)
        case "generate":
            if new.density and (len(new.density) != 2 or new.density[0] > new.density[1]):
                raise node.error("density takes the least and the greatest share, as in [0.2, 0.35]")
            if not new.filled:
                raise node.error("filled must be more than 0")
            lists = {own: (*getattr(old, own), *getattr(new, own)) for own in ("always", "never", "extra")}
            return replace(new, **lists)
        case "draw":
            return replace(new, values=old.values | new.values, labels=old.labels | new.labels)
        case "size":
            _check_size(new, node)
        case "clingo":
            for option in node.items(name):
                _check_option(option)
        case "answer":
            require(CONSTANT, new.reads, "a predicate's name", node)
            # Another key needs other words, unless the header brings its own.
            if old.about == new.about and (old.scheme, old.reads) != (new.scheme, new.reads):
                return replace(new, about=SCHEMES[new.scheme])
    return new


def _check_option(node: Node) -> None:
    require(r"--[a-z-]+(=[\w,.+=-]+)?", node.text("clingo"), "an option such as --heuristic=Vsids", node)
    name, _, value = node.text("clingo")[2:].partition("=")
    if name not in _SEARCH_OPTIONS:
        raise node.error(f"--{name} is not one of the search options; {nearest(name, _SEARCH_OPTIONS)}")
    if name == "configuration":  # Any other value names a file of further options.
        require("auto|frumpy|jumpy|tweety|handy|crafty|trendy", value, "one of clingo's own configurations", node)


def _check_size(size: Size, node: Node) -> None:
    if not 1 <= size.min <= size.max:
        raise node.error(f"size needs 1 <= min <= max, not {size.min} and {size.max}")
    require(r"[1-9][0-9]*(x[1-9][0-9]*)?", size.default, "a size such as 8 or 6x9", node)
