"""A puzzle as text. Each constraint is read back, so that only what says the same is written."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import chain
from urllib.parse import quote

from gpasp.formats.links.iss import codes
from gpasp.formats.links.iss.forms import CUT, Reading, takes_digits
from gpasp.formats.links.iss.framing import areas_of, first_of, frame_tokens, lost, sheet_for
from gpasp.formats.links.iss.modifiers import Choice, conditions_of, suits
from gpasp.formats.links.iss.reader import general_key, unmarked
from gpasp.formats.links.iss.sheet import LARGEST
from gpasp.formats.links.iss.tokens import Token
from gpasp.formats.links.meanings import with_modifiers
from gpasp.formats.links.table import table
from gpasp.model.conditions import Condition, String
from gpasp.model.machines import read_table, spell_table
from gpasp.model.puzzle import Puzzle
from gpasp.model.settings import machines_of
from gpasp.rules.library import Library
from gpasp.text.errors import InputError


def link(puzzle: Puzzle, library: Library) -> str:
    return f"{table('iss')['site']}?q={quote(write(puzzle, library), safe='~,=')}"


def write(puzzle: Puzzle, library: Library) -> str:
    """Raises InputError if a rule or clue would be lost."""
    writer = _Writer(puzzle, library)
    tokens = [*writer.frame(), *writer.modifiers(), *writer.conditions()]
    # Some constraints cannot stand in an Or, and a second clue in one place would replace the first.
    writer.reading.all_of(tokens)
    if writer.reading.warnings or sum(token.rule.get("form") == "ties" for token in tokens) > 1:
        raise lost("clues that share a place")
    givens = [argument for token in tokens if not token.name for argument in token.arguments]
    return "".join(map(str, [*filter(lambda token: token.name, tokens), *[Token("", givens)] * bool(givens)]))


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
        if beyond_it := [what for what, is_there in beyond.items() if is_there]:
            raise lost(" and ".join(beyond_it))
        self.sheet = sheet_for(puzzle)
        self.reading = Reading(self.sheet, general_key(library).kinds, bool(first_of(puzzle, "FullRank", "other")))

    def frame(self) -> Iterator[Token]:
        yield from frame_tokens(self.sheet)
        for cells in () if self.sheet.boxes or self.sheet.jigsaw else areas_of(self.puzzle):
            yield self._token(Condition("different", "", (cells,)))
        for cell, item in self.puzzle.grid.items():
            yield self._token(Condition("one-of", item.value, ((cell,),)))

    def modifiers(self) -> Iterator[Token]:
        puzzle, done = self.puzzle, {"grid", "areas", "regions"}
        for name, choice in self.choices:
            if not suits(choice, self.sheet):
                raise lost(f"{choice['rule']} on this grid")
            if choice.get("key") not in done:
                yield from self._modifier(name, choice)
            done |= {choice[field] for field in ("key", "other") if field in choice}
        if others := sorted({item.key for item in puzzle.items if not item.condition} - done):
            raise lost(" and ".join(others))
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
            yield Token(name)
        setting, *usual = choice.get("setting", [""])
        number = puzzle.settings.get(setting) or str((sheet.digits[-1] + usual[0]) // usual[1] if usual else "")
        found: list[Condition] = []
        for item in (item for item in puzzle.items if item.key in (choice.get("key"), choice.get("other"))):
            key = puzzle.key(item)
            is_blank = key.value and not item.value
            is_other = is_blank or item.key == choice.get("other")
            given = item.value or number or rule.get("given", "")
            if rule.get("form") == "by regions":
                yield Token(name, self._names(item.cells))
            # Without its number, only a Killer's cage still says something.
            elif not is_blank or rule.get("form") == "cage":
                kind = rule["other" if is_other else "kind"]
                found += (Condition(kind, given, strings) for strings in conditions_of(key, rule, item, sheet))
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
            raise lost("marks that are all given, beside its conditions or extra cells")
        if len(given) == len(keys):
            yield Token(strict)
            return
        for key in given:
            code = {name: code for code, name in table("iss")["absences"].items()}.get(keys[key])
            if not code or self.sheet.digits != range(1, 10):
                raise lost("all_given")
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
                with suppress(InputError, LookupError, ValueError, ArithmeticError):
                    if self._says(Token(name, arguments), condition):
                        return Token(name, arguments)
        if (each := self._split(condition)) != [condition]:
            return Token("And", parts=list(map(self._token, each)))
        raise lost(f"{condition.title[:40]} from {'r{}c{}'.format(*next(chain(*condition.strings)))}")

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
        if not takes_digits(token.rule, self.sheet):
            return False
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
            case "diagonal", _:
                # That solver names no diagonal of one cell, and none by a lower corner.
                if cells[1:] and condition.strings[0][0] not in ((sheet.rows, 1), (sheet.rows, sheet.columns)):
                    yield [given, cells[0]]
            case _:
                first, figures = cells[0], given.split("_")
                yield from ([given, *cells] if given else cells, cut, [], ["none"], [given, *cells, "LOOP"])
                yield from ([f"{first}_{given}"], [first, *figures], [first, given, *cut[2:]])
                yield from ([str(own), *cells] for own in (0, "".join(figures), len(strings), len(strings[0])))
                yield from ([kind, *strings[0]] for kind in "CR")

    def _names(self, cells: String) -> list[str]:
        return [self.sheet.names[cell] for cell in cells]
