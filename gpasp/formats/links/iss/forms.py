"""Each constraint's arguments as conditions."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import chain, combinations, groupby
from typing import Any
from urllib.parse import unquote

from gpasp.formats.links.iss import codes
from gpasp.formats.links.iss.sheet import MISSING, REGIONS, Sheet
from gpasp.formats.links.iss.tokens import Token
from gpasp.formats.links.table import no_rule, table
from gpasp.model.conditions import Condition, String
from gpasp.model.genre import Kind
from gpasp.model.geometry import DIRECTIONS, Cell, beside, step
from gpasp.model.machines import Machine, spell_table
from gpasp.model.places.conditions import block
from gpasp.model.spelling import MAX_CELLS
from gpasp.text.errors import InputError, quoted

# Between the segments of one constraint.
CUT = "-"
# The forms of whole grids, which no Or may hold.
_WHOLE: tuple[str, ...] = (
    "grid",
    "box places",
    "windows",
    "long diagonal",
    "largest houses",
    "unmarked",
    "ties",
    "layer",
)
_WHOLE += ("missing digits", "chaos", "arms", "around")
# A second clue at one of these places replaces the first.
_ONE_A_PLACE = ("corner", "diagonal", "side", "sides", "ranks")
# A condition, with the constraint that it comes from.
Said = tuple[Token, Condition]


@dataclass
class Reading:
    """`shares_ranks` lets a line with a FullRank clue have equals."""

    sheet: Sheet
    kinds: dict[str, Kind]
    shares_ranks: bool = False
    machines: dict[str, Machine] = field(default_factory=dict)
    warnings: list[str] = field(default_factory=list)
    _names: dict[str, str] = field(default_factory=dict)
    _copied: int = 0

    def all_of(self, tokens: list[Token]) -> list[Said]:
        """The conditions of constraints that all hold."""
        found: dict[object, Said] = {}
        for token in filter(lambda token: token.rule, tokens):
            for said in self._said(token):
                is_single = said[0] is token and token.rule.get("form") in _ONE_A_PLACE
                place = (token.name, said[1].strings) if is_single else len(found)
                if place in found and found[place][1] != said[1]:
                    self.warnings.append(f"{token} replaces {found[place][0]}, as it does in that solver")
                found[place] = said
        return list(found.values())

    def _said(self, token: Token) -> Iterator[Said]:
        if inner := [part.name for part in token.parts if part.rule.get("form") in _WHOLE]:
            raise no_rule([f"{name} within {token.name}" for name in inner])
        if token.rule.get("kind") == "all":
            parts = self.all_of(token.parts)
            yield from self._copies(token, parts) if token.rule["form"] == "copies" else parts
        elif token.has_parts:
            branches = [tuple(own for _, own in self._said(part)) for part in token.parts]
            if not branches:
                raise no_rule([f"an {token.name} with nothing in it"])
            if all(branches):
                joined = (Condition("all", parts=own) if own[1:] else own[0] for own in branches)
                yield token, Condition(token.rule["kind"], parts=tuple(joined))
        else:
            labels = {*self.sheet.groups.get(REGIONS, ())}
            for condition in self.conditions(token):
                if token.name not in table("iss")["read_regions"] and labels & {*chain(*condition.strings)}:
                    raise no_rule([f"{token.name or 'a given'} on the number of a region"])
                yield token, condition

    def _copies(self, token: Token, parts: list[Said]) -> Iterator[Said]:
        code, name = (*token.arguments, "", "")[:2]
        (origin,) = self.sheet.named([name or "R1C1"])
        group = self.sheet.group_of(origin)
        cells = {*group}

        def moved(cell: Cell, target: Cell) -> Cell:
            self._copied += 1
            if self._copied > MAX_CELLS:
                raise InputError(f"{token.name} makes too many copies: the limit is {MAX_CELLS:,} cells in all")
            copy = cell[0] - origin[0] + target[0], cell[1] - origin[1] + target[1]
            if not {cell, copy} <= cells:
                raise InputError(f"a copy of a {token.name} does not fit in its grid")
            return copy

        for target in (group[group.index(origin) + at] for at in codes.read_bits(code)):
            for own, condition in parts:
                if own.rule.get("form") in (*_ONE_A_PLACE[1:], "by regions", "indexers"):
                    raise no_rule([f"{own.name} within {token.name}"])
                yield own, condition.moved(lambda cell: moved(cell, target))  # noqa: B023

    def conditions(self, token: Token) -> Iterator[Condition]:
        """Of a constraint that has no parts."""
        rule, sheet, arguments = token.rule, self.sheet, token.arguments
        kind, other, (first, *rest) = rule.get("kind", ""), rule.get("other", ""), arguments or [""]
        match rule.get("form"):
            case None if self.kinds[kind].takes == "nothing":
                yield Condition(kind, "", (sheet.named(arguments),))
            case None if "usual" in rule and not first.isdecimal():
                yield Condition(kind, rule["usual"], (sheet.named(arguments),))
            case None:
                yield Condition(kind, _numbers(first), (sheet.named(rest),))
            case "givens":
                for name, _, digits in (argument.partition("_") for argument in arguments):
                    if not {*digits.split("_")} <= {*map(str, sheet.digits)}:
                        raise no_rule([f"the given {quoted(f'{name}_{digits}')}"])
                    yield Condition(kind, _numbers(digits), (sheet.named([name]),))
            case "cage":
                total = int(first or 0)
                yield Condition(kind if total else other, str(total or ""), (sheet.named(rest),))
            case "sum" if "_=_" in first:
                stated, factors = first.split("_=_")
                terms = sorted(
                    zip(map(int, factors.split("_")), sheet.named(rest), strict=True), key=lambda term: term[0]
                )
                strings = {
                    factor: tuple(cell for _, cell in own) for factor, own in groupby(terms, lambda term: term[0])
                }
                yield Condition(other, "/".join(map(str, [int(stated), *strings])), tuple(strings.values()))
            case "sum":
                yield Condition(kind, _numbers(first), (sheet.named(rest),))
            case "line or loop":
                is_loop = rest[-1] == "LOOP"
                yield Condition(
                    other if is_loop else kind, _numbers(first), (sheet.named(rest[: len(rest) - is_loop]),)
                )
            case "figures":
                yield Condition(kind, _numbers("_".join(first)), (sheet.named(rest),))
            case "pill" if first in ("2", "3"):
                cells = sheet.named(rest)
                yield Condition(kind, "", (tuple(sorted(cells[: int(first)])), cells[int(first) :]))
            case "sets" if len(rest) % int(first) == 0:
                size = len(rest) // int(first)
                yield Condition(kind, "", tuple(sheet.named(rest[at : at + size]) for at in range(0, len(rest), size)))
            case "segments":
                yield Condition(kind, "", self._segments(arguments))
            case "by regions":
                region = {cell: number for number, cells in enumerate(sheet.boxes or sheet.jigsaw) for cell in cells}
                yield Condition(kind, "", tuple(tuple(own) for _, own in groupby(sheet.named(arguments), region.get)))
            case "pairs" if pairs := [pair for pair in combinations(sheet.named(arguments), 2) if beside(*pair)]:
                yield from (Condition(kind, rule.get("given", ""), (pair,)) for pair in pairs)
            case "corner":
                ((row, column),) = sheet.named([first])
                yield Condition(
                    kind, _numbers("_".join(sorted(rest, key=int))), (block(row, column, row + 1, column + 1),)
                )
            case "indexers" if first in ("C", "R") and {*sheet.named(rest)} <= {*sheet.cells}:
                yield Condition(kind if first == "C" else other, "", (sheet.named(rest), sheet.cells))
            case "coded":
                yield from self._coded(token, first, rest)
            case "diagonal" | "side" | "sides" | "ranks":
                yield from self._outside(token, first, rest)
            case _:
                yield from self._whole(token, first, rest)

    def _outside(self, token: Token, first: str, rest: list[str]) -> Iterator[Condition]:
        form, kind, sheet = token.rule["form"], token.rule["kind"], self.sheet
        if form == "diagonal":
            ((row, column),) = sheet.named(rest)
            way = (
                "SE" if column == 1 and row < sheet.rows else "SW" if row == 1 else "NE" if row == sheet.rows else "NW"
            )
            if step((row, column), way, -1) in sheet.cells:
                raise _unread(token)
            yield Condition(kind, _numbers(first), (_ray((row, column), way, sheet.cells),))
            return
        name, *values = (*rest, first) if form == "side" else (first, *rest)
        lines = {"R": sheet.lines[: sheet.rows], "C": sheet.lines[sheet.rows :]}[name[0].upper()]
        line = dict(enumerate(lines, 1))[int(name[1:], 10 if name[2:] else 17)]
        if form == "ranks" and not sheet.rows == sheet.columns == len(sheet.digits):
            raise no_rule([f"{token.name} where a line lacks some digits"])
        kind = token.rule["other"] if form == "ranks" and self.shares_ranks else kind
        for cells, value in zip((line, line[::-1]), (*values, "")[: max(2, len(values))], strict=True):
            if value:
                yield Condition(kind, _numbers(value), (cells, sheet.cells)[: 1 + (form == "ranks")])

    def _whole(self, token: Token, first: str, rest: list[str]) -> Iterator[Condition]:
        rule, sheet, kind = token.rule, self.sheet, token.rule.get("kind", "")
        labels = dict(zip(sheet.cells, sheet.groups.get(REGIONS, ()), strict=False))
        if not takes_digits(rule, sheet):
            raise no_rule([f"{token.name} with the digits {sheet.digits[0]} to {sheet.digits[-1]}"])
        match rule["form"], token.arguments:
            case ("grid", []) | ("ties", ["none"]):
                yield Condition(kind, "", (sheet.cells,))
            case ("unmarked", []) | ("ties", ["any" | "only-unclued"]):
                pass
            case "box places", []:
                yield from (Condition(kind, "", (own,)) for own in zip(*sheet.blocks(sheet.region_size), strict=True))
            case "windows", []:
                size = sheet.stated_size or len(sheet.digits)
                yield from (Condition(kind, "", (cells,)) for cells in sheet.blocks(size, first=2, gap=1))
            case "long diagonal", ["1" | "-1"] if sheet.rows == sheet.columns:
                start, way = ((1, sheet.columns), "SW") if first == "1" else ((1, 1), "SE")
                yield Condition(kind, "", (_ray(start, way, sheet.cells),))
            case "largest houses", []:
                size = max(map(len, houses := [*sheet.jigsaw, *sheet.lines, *sheet.boxes]))
                if size < len(sheet.digits):
                    yield Condition(kind, "", tuple(cells for cells in houses if len(cells) == size))
            case "layer", [_, digits, *size] if first in ("", *sheet.groups) and not size[1:]:
                numbers = _numbers("_".join([*filter(None, size), digits.replace(",", "_")]))
                yield Condition(rule["other"] if any(size) else kind, numbers, (sheet.groups.get(first, sheet.cells),))
            case "missing digits", [] if sheet.digits == range(sheet.rows + 1) == range(sheet.columns + 1):
                spare = chain(*(sheet.groups.get(prefix, ()) for prefix in MISSING))
                strings = ((*cells, own) for cells, own in zip([*sheet.lines, *sheet.boxes], spare, strict=True))
                yield Condition(kind, str(sheet.rows), tuple(strings))
            case "chaos", [] if len(sheet.cells) <= sheet.region_size * len(sheet.digits):
                yield Condition(kind, str(sheet.region_size), (sheet.cells, tuple(labels.values())))
            case "arms" | "around", [_, *_] if labels and rest[:1] in ([], [""], ["0"], ["1"]):
                (cell,) = sheet.named([first])
                if rest[1:]:
                    arms = self._segments(rest[1:])
                elif rule["form"] == "arms":
                    arms = tuple(_ray(labels[cell], way, sheet.groups[REGIONS]) for way in "WENS")
                else:
                    near = [cell, *(step(cell, way) for way in DIRECTIONS)]
                    arms = (tuple(labels[other] for other in near if other in labels),)
                if len({arm[0] for arm in arms}) > 1 or not {*chain(*arms)} <= {*labels.values()}:
                    raise _unread(token)
                yield Condition(kind, (*rest, "")[0] or "0", ((cell,), *arms))
            case _:
                raise _unread(token)

    def _coded(self, token: Token, code: str, rest: list[str]) -> Iterator[Condition]:
        """A name, or nothing, starts the next line."""
        kind, title = token.rule["kind"], ""
        for is_name, group in groupby(rest, lambda argument: argument[:1] in "_"):
            names = list(group)
            if is_name:
                title = unquote(max(names)[1:]) or title
            elif (takes := self.kinds[kind].takes) == "machine":
                yield Condition(kind, self._machine(code, title), self._segments(names))
            elif takes == "pattern":
                yield Condition(kind, re.sub(r"\s", "", codes.read_text(code)) or "()", (self.sheet.named(names),))
            elif (cells := self.sheet.named(names))[1:]:
                key = code.translate(str.maketrans("-_", "_-")) if token.rule.get("swaps") else code
                yield Condition(kind, spell_table(codes.read_pairs(key, self.sheet.digits)), (cells,))

    def _machine(self, code: str, title: str) -> str:
        if code not in self._names:
            name = " ".join(re.findall("[A-Za-z0-9]+", title))[:40].strip() or "machine"
            self._names[code] = f"{name} {len(self.machines) + 1}" if self._is_taken(name) else name
            self.machines[self._names[code]] = codes.read_machine(code, self.sheet.digits)
        return self._names[code]

    def _is_taken(self, name: str) -> bool:
        return name[-1].isdigit() or name.lower().replace(" ", "") in (
            own.lower().replace(" ", "") for own in self.machines
        )

    def _segments(self, names: list[str]) -> tuple[String, ...]:
        return tuple(self.sheet.named(own.split()) for own in " ".join(names).split(CUT))


def takes_digits(rule: dict[str, Any], sheet: Sheet) -> bool:
    """Whether that solver has the constraint for the grid's digits."""
    return sheet.digits[0] in rule.get("least", (0, 1)) and len(sheet.digits) == rule.get("digits", len(sheet.digits))


def _numbers(text: str) -> str:
    return "/".join(str(int(number)) for number in text.split("_"))


def _ray(first: Cell, way: str, cells: String) -> String:
    return (first, *_ray(step(first, way), way, cells)) if first in cells else ()


def _unread(token: Token) -> InputError:
    return no_rule([f"{token.name} with the arguments {quoted('~'.join(token.arguments))}"])
