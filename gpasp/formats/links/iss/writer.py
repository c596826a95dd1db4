"""A puzzle as text. Each constraint is read back, so that only what says the same is written."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import chain
from string import ascii_letters, ascii_uppercase
from urllib.parse import quote

from gpasp.formats.links.iss import codes
from gpasp.formats.links.iss.forms import CUT, Reading
from gpasp.formats.links.iss.modifiers import Choice, conditions_of, suits
from gpasp.formats.links.iss.reader import general_key, unmarked
from gpasp.formats.links.iss.sheet import LARGEST, MISSING, MOST_CELLS, REGIONS, Sheet
from gpasp.formats.links.iss.tokens import Token
from gpasp.formats.links.meanings import with_modifiers
from gpasp.formats.links.table import table
from gpasp.model.conditions import Condition, String
from gpasp.model.machines import read_table, spell_table
from gpasp.model.places.conditions import block
from gpasp.model.puzzle import Puzzle
from gpasp.model.settings import machines_of
from gpasp.rules.library import Library
from gpasp.text.errors import InputError

NAME = "Interactive Sudoku Solver"


def link(puzzle: Puzzle, library: Library) -> str:
    return f"{table('iss')['site']}?q={quote(write(puzzle, library), safe='~,=')}"


def write(puzzle: Puzzle, library: Library) -> str:
    """Raises InputError if a rule or clue would be lost."""
    writer = _Writer(puzzle, library)
    tokens = [*writer.frame(), *writer.modifiers(), *writer.conditions()]
    # Some constraints cannot stand in an Or, and a second clue in one place would replace the first.
    writer.reading.all_of(tokens)
    if writer.reading.warnings or sum(token.rule.get("form") == "ties" for token in tokens) > 1:
        raise _lost("clues that share a place")
    givens = [argument for token in tokens if not token.name for argument in token.arguments]
    return "".join(map(str, [*filter(lambda token: token.name, tokens), *[Token("", givens)] * bool(givens)]))


def _lost(what: str) -> InputError:
    return InputError(f"{NAME} cannot say this puzzle's {what}")


class _Writer:
    def __init__(self, puzzle: Puzzle, library: Library) -> None:
        known, genre = table("iss"), puzzle.genre
        self.puzzle, self.rules = puzzle, known["constraints"]
        self.stated = [item.condition for item in puzzle.items if item.condition]
        self.choices = [
            (name, own) for name, rule in self.rules.items() for own in rule.get("as", ()) if own["rule"] in genre.parts
        ]
        base = next(
            (name for name in (known["free_grid"], table()["boxed"], table()["latin"]) if name in genre.parts), ""
        )
        said = [*(own["rule"] for _, own in self.choices), *({known["general"], known["regions"]} & {*genre.parts})]
        beyond = {
            "genre": not base or {*genre.parts} - {*with_modifiers(library, [base], said).parts},
            f"{puzzle.tiling} board": puzzle.tiling != "square",
            "several grids": puzzle.grids,
            "own rules": genre.carried or genre.is_own,
            "unread sentences": puzzle.unread,
        }
        if lost := [what for what, is_there in beyond.items() if is_there]:
            raise _lost(" and ".join(lost))
        self.is_free = base == known["free_grid"]
        self.areas = [item.cells for item in puzzle.items if item.key == "areas" or puzzle.key(item).place == "regions"]
        self.areas = self.areas or list(map(tuple, puzzle.boxes))
        self.sheet = self._sheet()
        self.reading = Reading(self.sheet, general_key(library).kinds, bool(self._has(self.rules["FullRank"]["other"])))

    def _has(self, kind: str) -> Condition | None:
        return next((own for stated in self.stated for own in stated.leaves() if own.kind == kind), None)

    def _sheet(self) -> Sheet:
        puzzle, stated = self.puzzle, self.puzzle.settings
        rows = min(int(stated.get("grid_rows", puzzle.rows)), puzzle.rows)
        cells = [cell for cell in puzzle.cells() if cell[0] <= rows]
        listed = (
            [int(symbol) for symbol in puzzle.symbols if symbol.isdigit()] if puzzle.symbols else range(1, rows + 1)
        )
        listed = range(int(stated["least_digit"]), int(stated["greatest_digit"]) + 1) if self.is_free else listed
        if not cells or tuple(cells) != block(1, 1, rows, cells[-1][1]):
            raise _lost("holes")
        sheet = Sheet(
            rows,
            cells[-1][1],
            range(min(listed, default=1), max(listed, default=0) + 1),
            puzzle.flags.get("repeats", False),
        )
        fewest = 1 if sheet.is_raw else max(sheet.rows, sheet.columns)
        if [*listed] != [*sheet.digits] or len(listed) < fewest or listed[0] > 1:
            raise _lost("letters" if puzzle.letters else "own set of digits")
        if max(sheet.rows, sheet.columns, len(listed)) > LARGEST or len(puzzle.cells()) > MOST_CELLS:
            raise _lost(f"size: it ends at {LARGEST} rows, columns and digits, and at {MOST_CELLS:,} cells")
        chaos, twins = (self._has(self.rules[name]["kind"]) for name in ("ChaosConstruction", "Doppelganger"))
        size = int(chaos.given) if chaos else len(self.areas[0]) if self.areas else sheet.region_size
        sheet.stated_size = size if sheet.region_size < size <= len(listed) or chaos else None
        sheet.no_boxes = sorted(sheet.blocks(sheet.region_size)) != sorted(self.areas)
        if (
            sheet.no_boxes
            and sorted(chain(*self.areas)) == cells
            and {*map(len, self.areas)} == {sheet.region_size}
            and not sheet.is_raw
        ):
            sheet.jigsaw = self.areas
        spare = [cells[-1] for cells in twins.strings] if twins else []
        named = {REGIONS: chaos.strings[1]} if chaos else {}
        named |= {prefix: tuple(spare[at * rows : (at + 1) * rows]) for at, prefix in enumerate(MISSING)}
        for number, piece in enumerate(puzzle.board.pieces(puzzle.cells()[len(cells) :])):
            own, (top, left) = tuple(sorted(piece)), min(piece)
            wide = max(column for _, column in own) - left + 1
            is_whole = own == block(top, left, *own[-1]) and wide <= LARGEST
            if top == rows + 1 or not (
                is_whole or own == block(top, left, own[-1][0], left + sheet.columns - 1)[: len(own)]
            ):
                raise _lost("extra cells, unless they form rectangles that touch nothing else")
            letters = ascii_uppercase[number % 26] * (number // 26 + 1)
            sheet.groups[next((name for name, each in named.items() if each == own), f"V{letters}")] = own
        return sheet

    def frame(self) -> Iterator[Token]:
        sheet = self.sheet
        is_usual = sheet.digits == range(1, max(sheet.rows, sheet.columns) + 1)
        digits = "" if is_usual else f"0-{sheet.digits[-1]}" if 0 in sheet.digits else str(len(sheet.digits))
        yield Token(
            "Shape", [f"{sheet.rows}x{sheet.columns}", digits, "Raw"][: 3 if sheet.is_raw else 1 + bool(digits)]
        )
        for prefix, cells in sheet.groups.items():
            tall, wide = (last - first + 1 for first, last in zip(cells[0], cells[-1], strict=True))
            size = f"{tall}x{wide}" if tall * wide == len(cells) else str(len(cells))
            yield from [Token("Var", [prefix[1:], "", size])] * prefix.startswith("V")
        yield from [Token("RegionSize", [str(sheet.stated_size)])] * bool(sheet.stated_size and not sheet.is_raw)
        yield from [Token("NoBoxes")] * (sheet.no_boxes and not sheet.is_raw)
        if label := {cell: ascii_letters[number] for number, cells in enumerate(sheet.jigsaw) for cell in cells}:
            yield Token("Jigsaw", ["".join(map(label.__getitem__, sheet.cells))])
        for cells in () if sheet.boxes or sheet.jigsaw else self.areas:
            yield self._token(Condition("different", "", (cells,)))
        for cell, item in self.puzzle.grid.items():
            yield self._token(Condition("one-of", item.value, ((cell,),)))

    def modifiers(self) -> Iterator[Token]:
        puzzle, done = self.puzzle, {"grid", "areas", "regions"}
        for name, choice in self.choices:
            if not suits(
                choice,
                replace(self.sheet, groups={}) if choice.get("where") != "grid" and not self.is_free else self.sheet,
            ):
                raise _lost(f"{choice['rule']} on this grid")
            if choice.get("key") not in done:
                yield from self._modifier(name, choice)
            done |= {choice[field] for field in ("key", "other") if field in choice}
        if lost := sorted({item.key for item in puzzle.items if not item.condition} - done):
            raise _lost(" and ".join(lost))
        for name, rule in self.rules.items():
            yield from self._absences(name, rule["marks"]) if "marks" in rule else ()

    def _modifier(self, name: str, choice: Choice) -> Iterator[Token]:
        puzzle, rule, sheet = self.puzzle, self.rules[name], self.sheet
        if "choice" in choice:
            stated = puzzle.settings[choice["choice"]]
            yield from (
                Token(name, [text]) for text, own in choice["choices"].items() if stated in (own, choice["both"])
            )
        elif "key" not in choice:
            if rule["form"] != "grid" and not sheet.boxes:
                raise _lost(f"{choice['rule']} with these boxes")
            yield Token(name)
        setting, *usual = choice.get("setting", [""])
        number = puzzle.settings.get(setting) or str((sheet.digits[-1] + usual[0]) // usual[1] if usual else "")
        found = []
        for item in (item for item in puzzle.items if item.key in (choice.get("key"), choice.get("other"))):
            key = puzzle.key(item)
            is_other = item.key == choice.get("other") or (key.value and not item.value)
            given = item.value or number or rule.get("given", "")
            if rule.get("form") == "by regions":
                yield from [Token(name, self._names(item.cells))]
                continue
            for strings in conditions_of(key, rule, item, sheet):
                found.append(Condition(rule["other" if is_other and "other" in rule else "kind"], given, strings))
        if choice.get("once") and found:
            strings = tuple(own.strings[0] for own in found)
            found = [replace(found[0], strings=strings if rule.get("form") else (tuple(chain(*strings)),))]
        yield from (self._token(condition, name) for condition in found)

    def _absences(self, strict: str, marks: dict[str, str]) -> Iterator[Token]:
        puzzle, keys = self.puzzle, {self.rules[name]["as"][0]["key"]: name for name in marks}
        given = [key for key in keys if key in puzzle.genre.keys and puzzle.genre.keys[key].genre in puzzle.all_given]
        given = [key for key in given if key not in puzzle.optional_marks]
        kinds = {(self.rules[name]["kind"], self.rules[name].get("given", "")) for name in marks}
        if given and (
            self.sheet.groups or any((own.kind, own.given) in kinds for c in self.stated for own in c.leaves())
        ):
            raise _lost("marks that are all given, beside its conditions or extra cells")
        if len(given) == len(keys):
            yield Token(strict)
            return
        for key in given:
            code = {name: code for code, name in table("iss")["absences"].items()}.get(keys[key])
            if not code or self.sheet.digits != range(1, 10):
                raise _lost("all_given")
            pairs = unmarked(
                [Condition("", "", (item.cells,)) for item in puzzle.items if item.key in keys], self.sheet
            )
            yield Token("Pair", [code, *chain(*(["", *self._names(pair)] for pair in sorted(pairs)))])

    def conditions(self) -> Iterator[Token]:
        yield from [Token("FullRankTies", ["any"])] * self.reading.shares_ranks
        yield from map(self._token, self.stated)

    def _token(self, condition: Condition, preferred: str = "") -> Token:
        names = [name for name, rule in self.rules.items() if condition.kind in (rule.get("kind"), rule.get("other"))]
        if condition.parts:
            return Token(names[0], parts=list(map(self._token, condition.parts)))
        for name in sorted(names, key=lambda name: name != preferred):
            for arguments in self._guesses(Token(name), condition):
                with suppress(InputError, LookupError, ValueError):
                    if self._says(Token(name, arguments), condition):
                        return Token(name, arguments)
        if (each := self._split(condition)) != [condition]:
            return Token("And", parts=list(map(self._token, each)))
        raise _lost(f"{condition.title[:40]} from {'r{}c{}'.format(*next(chain(*condition.strings)))}")

    def _split(self, condition: Condition) -> list[Condition]:
        """Conditions that together say the same."""
        if condition.kind == "one-of":
            return [replace(condition, strings=((cell,),)) for cell in condition.strings[0]]
        forms = {rule.get("form") for rule in self.rules.values() if rule.get("kind") == condition.kind}
        return (
            [replace(condition, strings=(cells,)) for cells in condition.strings] if "pairs" in forms else [condition]
        )

    def _says(self, token: Token, condition: Condition) -> bool:
        found, form = list(self.reading.conditions(token)), token.rule.get("form")
        if form == "pairs":
            return not condition.strings[1:] and found[0].given == condition.given
        if form in ("coded", "sum") and found:
            return True
        return found == [condition]

    def _guesses(self, token: Token, condition: Condition) -> Iterator[list[str]]:
        """Arguments that may say the condition."""
        sheet, given = self.sheet, condition.given.replace("/", "_")
        strings = list(map(self._names, condition.strings))
        cells, cut = [*chain(*strings)], [*chain(*([CUT, *own] for own in strings))][1:]
        match token.rule.get("form"), self.reading.kinds[condition.kind].takes:
            case "coded", "machine":
                if code := codes.write_machine(
                    machines_of(self.puzzle)[condition.given], sheet.digits, bool(strings[1:])
                ):
                    yield [code, "_" + quote(condition.given), *cut]
            case "coded", "pattern":
                yield [codes.write_text(condition.given), *cells]
            case "coded", _:
                pairs = read_table(condition.given)
                # That solver takes a table for all pairs to be the same both ways.
                if token.name == "Pair" or spell_table(pair[::-1] for pair in pairs) == condition.given:
                    yield [codes.write_pairs(pairs, sheet.digits), "", *cells]
            case "sum", "factors":
                factors = (str(factor) for factor, own in zip(condition.numbers[1:], strings, strict=True) for _ in own)
                yield ["_".join([str(condition.numbers[0]), "=", *factors]), *cells]
            case "sum", _:
                yield [given, *cells]
            case "side" | "sides" | "ranks", _:
                for line in (f"{kind}{at}" for kind in "RC" for at in range(1, LARGEST + 1)):
                    yield from ([given, line], [line, given, ""], [line, "", given])
            case "layer", _:
                size, _, digits = given.partition("_")
                yield from (own for prefix in ("", *sheet.groups) for own in ([prefix, given], [prefix, digits, size]))
            case _:
                yield from (
                    [given, *cells] if given else cells,
                    cut,
                    [],
                    [f"{cells[0]}_{given}"],
                    [given, *cells, "LOOP"],
                )
                yield from (
                    [given.replace("_", ""), *cells],
                    [cells[0], *given.split("_")],
                    [given, cells[0]],
                    ["none"],
                )
                yield from ([str(len(strings)), *cells], [str(len(strings[0])), *cells], [cells[0], given, *cut[2:]])
                yield from (["0", *cells], ["C", *strings[0]], ["R", *strings[0]])

    def _names(self, cells: String) -> list[str]:
        return [self.sheet.names[cell] for cell in cells]
