"""A place for conditions: entries such as `sum 17: r1c1 r4c4`, whose kinds the key declares."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain
from textwrap import shorten
from typing import Any

from gpasp.model.conditions import Condition, String
from gpasp.model.genre import Key, Kind
from gpasp.model.geometry import spell, spell_path
from gpasp.model.machines import read_table, spell_table
from gpasp.model.patterns import read_pattern
from gpasp.model.places.base import EMPTY
from gpasp.model.places.figures import Numbered
from gpasp.model.puzzle import Item, Puzzle
from gpasp.model.settings import machines_of
from gpasp.model.spelling import check_length, listed_paths, read_path
from gpasp.model.terms import Term, constant, written
from gpasp.text.errors import InputError, counted, nearest, quoted
from gpasp.text.tree import Node, normalised

MAX_NESTING, MAX_FACTOR = 10, 100
# The moves of a machine or pattern times the cells that it reads, over all conditions.
MAX_READING = 20_000_000
_SHORT = 40
_BLOCK = re.compile(r"(?i)r([0-9]{1,3})c([0-9]{1,3})\s*\.\.\s*r([0-9]{1,3})c([0-9]{1,3})")


class Conditions(Numbered):
    def entries(self, key: Key, node: Node) -> list[Node]:
        if node.is_mapping:
            return [Node(head.line, [head, cells], is_mapping=True) for head, cells in node.pairs(key.name)]
        return node.items(key.name)

    def parse(self, key: Key, entry: Node, frame: Puzzle) -> Iterator[Item]:
        yield condition_item(key.name, self._condition(key, entry, frame, 0), entry.line)

    def read(self, key: Key, node: Node, frame: Puzzle) -> Iterator[Item]:
        reading, machines = 0, machines_of(frame)
        for item in super().read(key, node, frame):
            for leaf in item.condition.leaves() if item.condition else ():
                if (takes := key.kinds[leaf.kind].takes) in ("pattern", "machine"):
                    moves = len(machines[leaf.given].moves) if takes == "machine" else read_pattern(leaf.given).moves
                    reading += moves * sum(map(len, leaf.strings))
            if reading > MAX_READING:
                cause = f"the limit is {MAX_READING:,} for the moves of each times the cells that it reads"
                raise InputError(f"{key.name}: the machines and patterns are too large: {cause}", line=item.line)
            yield item

    def write(self, key: Key, items: list[Item], puzzle: Puzzle) -> Any:
        return [entry_of(item.condition) for item in items if item.condition]

    def name(self, key: Key, item: Item) -> str:
        title = item.condition.title if item.condition else ""
        return f"{key.one} '{shorten(title, _SHORT, placeholder=' ...')}' from {spell(item.cell)}"

    def facts(self, key: Key, condition: Condition, identity: Term) -> Iterator[str]:
        name, takes = written(identity), key.kinds[condition.kind].takes
        yield f"condition({name},{constant(condition.kind)})."
        for number, part in enumerate(condition.parts, 1):
            yield f"part_of(part({name},{number}),{name})."
            yield from self.facts(key, part, ("part", identity, number))
        for string, cells in enumerate(condition.strings, 1):
            yield f"string_length({name},{string},{len(cells)})."
            yield from (f"in_string({name},{string},{index},{written(cell)})." for index, cell in enumerate(cells, 1))
        if takes == "pattern":
            yield from (*read_pattern(condition.given).facts(name), f"condition_machine({name},{name}).")
        elif takes == "machine":
            yield f'condition_machine({name},"{condition.given}").'
        elif takes == "table":
            yield from (f"in_table({name},{first},{second})." for first, second in read_table(condition.given))
        else:
            yield from (f"condition_number({name},{at},{number})." for at, number in enumerate(condition.numbers, 1))

    def _condition(self, key: Key, entry: Node, frame: Puzzle, depth: int) -> Condition:
        if not entry.is_mapping or len(pairs := entry.pairs(key.name)) != 1:
            raise entry.error(
                f"{key.name}: start each with `- `, and give one kind and its cells, as in `- KIND: r1c1`"
            )
        head, body = pairs[0]
        name, _, given = " ".join(normalised(head.text("a kind")).split()).partition(" ")
        if not (kind := key.kinds.get(name := name.lower().replace("_", "-"))):
            raise head.error(f"{key.name}: unknown kind {quoted(name)}; {nearest(name, key.kinds)}")
        what = f"{key.name}, {name}"
        strings = () if kind.takes == "conditions" else _strings(kind, body, what, frame)
        try:
            given = _given(kind, given, len(strings), frame)
        except InputError as error:
            raise head.error(f"{what}: {error.cause}") from None
        if strings:
            return Condition(name, given, strings)
        if depth == MAX_NESTING:
            raise head.error(f"{what}: the limit is {MAX_NESTING} conditions within each other")
        if not (parts := tuple(self._condition(key, part, frame, depth + 1) for part in self.entries(key, body))):
            raise head.error(f"{what}: it needs a list of conditions")
        return Condition(name, parts=parts)


def condition_item(key: str, condition: Condition, line: int | None = None) -> Item:
    strings = [cells for leaf in condition.leaves() for cells in leaf.strings if cells]
    return Item(key, tuple(chain(*strings)), line=line, lengths=tuple(map(len, strings)), condition=condition)


def in_words(key: Key, condition: Condition, *alike: Condition) -> str:
    """As a clause. Those that are `alike` differ only in their cells."""
    kind = key.kinds[condition.kind]
    about = (kind.about[0].lower() + kind.about[1:]).replace("{}", condition.given)
    if kind.takes == "factors":
        total, *factors = condition.numbers
        sums = (" + ".join(map(spell, cells)).join("()" if cells[1:] else ("", "")) for cells in condition.strings)
        terms = " + ".join(f"{factor} × {cells}" for factor, cells in zip(factors, sums, strict=True))
        return f"the digits give {terms.replace('+ -', '- ').replace(' 1 × ', ' ')} = {total}"
    if condition.parts:
        return f"{about}: {'; '.join(f'({in_words(key, part)})' for part in condition.parts)}"
    places = [" | ".join(map(spell_string, each.strings)) for each in (condition, *alike)]
    return f"in each of ({'), ('.join(places)}), {about}" if alike else f"in {places[0]}, {about}"


def clauses(key: Key, conditions: Iterable[Condition]) -> list[str]:
    """A rule that many conditions share is told once."""
    groups: dict[object, list[Condition]] = {}
    for condition in conditions:
        is_apart = key.kinds[condition.kind].takes in ("conditions", "factors")
        groups.setdefault(condition if is_apart else condition.title, []).append(condition)
    return [in_words(key, *group) for group in groups.values()]


def entry_of(condition: Condition) -> dict[str, Any]:
    spelled = list(map(spell_string, condition.strings))
    return {condition.title: list(map(entry_of, condition.parts)) or (spelled if spelled[1:] else spelled[0])}


def spell_string(cells: String) -> str:
    if len(cells) > 3 and cells == block(*cells[0], *cells[-1]):
        return f"{spell(cells[0])}..{spell(cells[-1])}"
    return spell_path(cells) or "."


def block(top: int, left: int, bottom: int, right: int) -> String:
    """Row by row from the first corner to the other."""
    down, across = 1 if top <= bottom else -1, 1 if left <= right else -1
    return tuple((r, c) for r in range(top, bottom + down, down) for c in range(left, right + across, across))


def _strings(kind: Kind, node: Node, what: str, frame: Puzzle) -> tuple[String, ...]:
    def spelled_out(corners: re.Match[str]) -> str:
        top, left, bottom, right = map(int, corners.groups())
        is_on_grid = max(top, bottom) <= frame.rows and max(left, right) <= frame.columns
        return spell_path(block(top, left, bottom, right) if is_on_grid else [(top, left), (bottom, right)])

    strings: list[String] = []
    for part in listed_paths(node, what):
        text = " ".join(item.text(what) for item in part.items(what))
        check_length(text.count("..") * 4, part, what)
        spelled = Node(part.line, _BLOCK.sub(spelled_out, text))
        strings.append(() if text in EMPTY and not kind.shortest else read_path(spelled, what, frame, apart=True))
        check_length(sum(map(len, strings)), part, what)
    # After a long pattern or table, a YAML library breaks the line after the first cell.
    is_wrapped = kind.takes in ("pattern", "table") and node.typed and strings and len(strings[0]) == 1
    if kind.strings == 1 and (is_wrapped or all(len(cells) == 1 for cells in strings)):
        strings = [tuple(chain(*strings))]
    if not any(strings):
        raise node.error(f"{what}: it needs cells, written like r3c5")
    if kind.strings not in (0, len(strings)):
        raise node.error(f"{what}: it needs {counted(kind.strings, 'string')} of cells, but has {len(strings)}")
    if (shortest := min(map(len, strings))) < kind.shortest:
        raise node.error(f"{what}: it needs at least {counted(kind.shortest, 'cell')}, but has {shortest}")
    if kind.first and len(strings[0]) > kind.first:
        raise node.error(f"{what}: its first string may have at most {counted(kind.first, 'cell')}")
    if kind.distinct and any(len({*cells}) < len(cells) for cells in strings):
        raise node.error(f"{what}: a string has a cell twice")
    if kind.equally_long and len({*map(len, strings)}) > 1:
        raise node.error(f"{what}: its strings of cells must be equally long")
    return tuple(strings)


def _given(kind: Kind, text: str, strings: int, frame: Puzzle) -> str:
    """The clean spelling of what follows the kind's name."""
    match kind.takes:
        case "nothing" | "conditions" if text:
            raise InputError(f"nothing may follow its name, but {quoted(text)} does")
        case "nothing" | "conditions":
            return ""
        case "table":
            return spell_table(read_table(text))
        case "pattern" if not text:
            raise InputError("a pattern must follow its name, such as (1|23)*")
        case "pattern":
            read_pattern(text := text.replace(" ", ""))
            return text
        case "machine" if text not in (machines := machines_of(frame)):
            advice = nearest(text, machines) if machines else "the puzzle has none"
            raise InputError(f"there is no machine {quoted(text)}; {advice}")
        case "machine":
            return text
    entries = re.split(r"[/,\s]+", text.replace("−", "-"))
    numbers = [int(entry) for entry in entries if re.fullmatch("-?[0-9]{1,9}", entry)]
    span = f"from {kind.min} to {kind.max}"
    is_right, wanted = {
        "number": (len(entries) == 1, f"a number {span}"),
        "numbers": (True, f"numbers {span} with / between them"),
        "number pairs": (len(entries) % 2 == 0, f"pairs of numbers {span} with / between all"),
        "factors": (
            len(entries) == strings + 1,
            f"a total and a factor from -{MAX_FACTOR} to {MAX_FACTOR} for each string",
        ),
    }[kind.takes]
    if kind.takes == "factors":
        fit = all(abs(number) <= (MAX_FACTOR if at else kind.max) for at, number in enumerate(numbers))
    else:
        fit = all(kind.min <= number <= kind.max for number in numbers)
    if not (is_right and fit and len(numbers) == len(entries)):
        raise InputError(f"{wanted} must follow its name" + f", not {quoted(text)}" * bool(text))
    return "/".join(map(str, numbers))
