"""YAML as a tree of text with line numbers. YAML's guesses (octal, `NO`, sexagesimal) never apply."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import yaml

from gpasp.text.errors import InputError, nearest, quoted

MAX_DEPTH = 24
MAX_NODES = 50_000
MAX_ALIASES = 100
# YAML libraries wrap a line at its first blank past this column.
_WRAP = 80
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_PLAIN_TAGS = {None, "!", *(f"tag:yaml.org,2002:{name}" for name in ("str", "int", "bool", "null", "seq", "map"))}
_FLAGS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


def normalised(text: str) -> str:
    """Full-width digits, non-breaking spaces and the like as their plain selves."""
    if text.isascii():
        return text
    # Raised and lowered digits stay, or the product 2³ would read as 23.
    # The runs are short because sorting a run of accents takes quadratic time.
    text = re.sub("[^²³¹⁰-₉]{1,200}", lambda run: unicodedata.normalize("NFKC", run[0]), text)
    return re.sub("[\u200b-\u200d\u2060\ufe0e\ufe0f\ufeff]", "", text)


@lru_cache(maxsize=256)
def squeezed(name: str) -> str:
    """A name without case, spaces and punctuation, for comparing."""
    return re.sub(r"[\W_]+", "", normalised(name).casefold())


class Block(str):
    """Text that is written as a YAML block."""


@dataclass(slots=True)
class Node:
    """Text, a list, or a mapping whose children are its keys and values in turn. `what` names it in messages."""

    line: int
    value: "str | list[Node]"
    is_mapping: bool = False
    is_block: bool = False
    weight: int = 1
    # The lines as they were typed, where YAML has joined them into `value`.
    typed: "list[Node] | None" = None
    # What was typed, where YAML takes that for nothing. It may be a word.
    null: str = ""

    @classmethod
    def of(cls, data: Any, line: int = 1) -> "Node":
        """The tree of plain Python data, for puzzles that do not come from YAML."""
        if isinstance(data, dict):
            return cls(line, [cls.of(part, line) for pair in data.items() for part in pair], is_mapping=True)
        if isinstance(data, list | tuple):
            return cls(line, [cls.of(part, line) for part in data])
        return cls(line, "" if data is None else str(data))

    def error(self, cause: str) -> InputError:
        return InputError(cause, line=self.line)

    def text(self, what: str) -> str:
        if not isinstance(self.value, str):
            kind = "a mapping" if self.is_mapping else "a list"
            raise self.error(f"{what} must be text, but YAML reads {kind} here; put text in quotes")
        return self.value

    def lines(self, what: str) -> list["Node"]:
        if self.typed:
            return self.typed
        return [Node(self.line + self.is_block * n, text) for n, text in enumerate(self.text(what).split("\n"), 1)]

    def items(self, what: str) -> list["Node"]:
        """A list's items. Text stands for a list of its lines."""
        if self.is_mapping and self.value:
            raise self.error(f"{what} must be a list, but YAML reads a mapping here; put text with a colon in quotes")
        if isinstance(self.value, list):
            return self.value
        if "\n" not in self.value and not self.typed:
            return [Node(self.line + self.is_block, self.value)] if self.value.strip() else []
        return [line for line in self.lines(what) if line.text(what).strip()]

    def pairs(self, what: str) -> list[tuple["Node", "Node"]]:
        if not self.value:
            return []
        if isinstance(self.value, str) or not self.is_mapping:
            raise self.error(f"{what} must be a mapping of `key: value` entries")
        return list(zip(self.value[::2], self.value[1::2], strict=True))

    def mapping(self, valid: Iterable[str], what: str) -> dict[str, "Node"]:
        """The entries by their proper names, refusing an unknown or repeated key."""
        names = {squeezed(name): name for name in valid}
        entries: dict[str, Node] = {}
        lines: dict[str, int] = {}
        for key, value in self.pairs(what):
            text = key.text("a key")
            name = names.get(squeezed(text))
            if name is None and not value.value and key.line == self.line and entries:
                raise key.error(f"{quoted(text)} stands alone in {what}; put text that has a comma in quotes")
            if name is None:
                raise key.error(f"unknown key {quoted(text)} in {what}; {nearest(text, names.values())}")
            if name in entries:
                advice = ". Put a line of --- between two puzzles" if name == "genre" else ""
                raise key.error(f"the key {quoted(name)} is repeated; it first stands at line {lines[name]}{advice}")
            entries[name], lines[name] = value, key.line
        return entries

    def flag(self, what: str) -> bool:
        text = normalised(self.text(what)).strip().lower()
        if text not in _FLAGS:
            raise self.error(f"{what} must be true or false, not {quoted(text)}")
        return _FLAGS[text]

    def integer(self, what: str) -> int:
        text = normalised(self.text(what)).strip()
        if not re.fullmatch("[0-9]{1,30}", text):
            raise self.error(f"{what} must be a whole number, not {quoted(text)}")
        return int(text)


def parse(text: str, first_line: int = 1, *, keep_lines: bool = False) -> Node:
    """The tree of one YAML document; an empty document is empty text. Clues need `keep_lines`, and prose does not."""
    try:
        return _build(yaml.parse(text, _LOADER), first_line, text.split("\n") if keep_lines else [])
    except yaml.MarkedYAMLError as error:
        # An unclosed quote or bracket is noticed far from where it opens.
        opened = error.context_mark if re.search("flow|quoted|simple key", error.context or "") else None
        mark = opened or error.problem_mark
        cause = " ".join(filter(None, (error.problem, error.context)))
        advice = "check the indentation, and put text that has : [ ] { } or * in quotes"
        raise InputError(f"not valid YAML: {cause}; {advice}", line=first_line + (mark.line if mark else 0)) from None
    except yaml.YAMLError:
        control = re.search("[\0-\x08\x0b-\x1f\x7f-\x9f\ufffe\uffff]", text)
        line = first_line + text.count("\n", 0, control.start() if control else 0)
        raise InputError("not valid YAML: this line holds a control character", line=line) from None


def _typed(event: Any, line: int, source: list[str]) -> list[Node] | None:
    """The lines of a plain or quoted text that has several, except where a program broke them."""
    start, end = event.start_mark, event.end_mark
    if start.line == end.line or event.style in ("|", ">"):
        return None
    whole = source[start.line : end.line + 1]
    raw = "\n".join([whole[0][start.column :], *whole[1:-1], whole[-1][: end.column]])
    if event.style == '"' and "\\" in raw:
        return None
    raw = re.sub(r"^(?:[&!]\S*+\s++)*+", lambda anchor: "\n" * anchor[0].count("\n"), raw)
    if event.style:
        raw = raw.replace(event.style, "", 1)[:-1]
    rows: list[tuple[int, list[str]]] = []
    wrapped = False
    for number, (text, written) in enumerate(zip(raw.split("\n"), whole, strict=True), line):
        if not (wrapped and text.strip()):
            rows.append((number, []))
        rows[-1][1].append(text.strip(" "))
        wrapped = written.rfind(" ") <= _WRAP + 1 and len(written) > _WRAP and " " in text.strip()
    return [Node(number, " ".join(parts)) for number, parts in rows]


def _build(events: Iterable[Any], first_line: int, source: list[str]) -> Node:
    # Built from events, not by yaml.compose, so that the limits hold before anything deep or large exists.
    top: list[Node] = []
    open_nodes: list[tuple[Node, list[Node], str | None, int]] = []
    anchors: dict[str | None, Node] = {}
    children, total, aliases = top, 0, 0
    for event in events:
        line = first_line + event.start_mark.line
        if isinstance(event, yaml.CollectionEndEvent):
            node, children, anchor, before = open_nodes.pop()
            node.weight, anchors[anchor] = total - before, node
        elif isinstance(event, yaml.AliasEvent):
            if event.anchor not in anchors:
                raise InputError(f"the alias *{event.anchor} refers to nothing that ends before it", line=line)
            children.append(anchors[event.anchor])
            total, aliases = total + children[-1].weight, aliases + 1
        elif getattr(event, "tag", None) not in _PLAIN_TAGS:
            raise InputError(f"YAML tags are not supported: {quoted(event.tag)}", line=line)
        elif isinstance(event, yaml.ScalarEvent):
            value = "" if not event.style and event.value in ("~", "null", "Null", "NULL") else event.value
            children.append(Node(line, value, is_block=event.style == "|"))
            children[-1].typed = _typed(event, line, source) if source else None
            children[-1].null = "" if value else event.value
            total, anchors[event.anchor] = total + 1 + len(value) // 25, children[-1]
            children[-1].weight += len(value) // 25
        elif isinstance(event, yaml.CollectionStartEvent):
            inner: list[Node] = []
            children.append(Node(line, inner, isinstance(event, yaml.MappingStartEvent)))
            open_nodes.append((children[-1], children, event.anchor, total))
            children, total = inner, total + 1
        if len(open_nodes) > MAX_DEPTH:
            raise InputError(f"nested too deeply: the limit is {MAX_DEPTH} levels", line=line)
        if aliases > MAX_ALIASES:
            raise InputError(f"too many aliases: the limit is {MAX_ALIASES}", line=line)
        if total > MAX_NODES:
            raise InputError(f"too large: the limit is {MAX_NODES:,} values, with aliases written out", line=line)
        if len(top) > 1:
            raise InputError("a second document must start with a line of ---", line=line)
    return top[0] if top else Node(first_line, "")
