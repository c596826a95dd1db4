"""A text as a puzzle: with shipped modifiers where they say the same, and with conditions for the rest."""

from collections import defaultdict
from dataclasses import dataclass, field, replace
from itertools import chain

from gpasp.formats.links import layout
from gpasp.formats.links.constraints import all_given
from gpasp.formats.links.iss.forms import Reading, Said
from gpasp.formats.links.iss.modifiers import Choice, are_kept, items_of, suits
from gpasp.formats.links.iss.sheet import REGIONS, Sheet, sheet_of
from gpasp.formats.links.iss.tokens import Token, parse
from gpasp.formats.links.meanings import with_modifiers
from gpasp.formats.links.table import Fields, no_rule, table
from gpasp.formats.reader import check_size
from gpasp.model.conditions import Condition, String
from gpasp.model.fitting import refitted
from gpasp.model.genre import Key
from gpasp.model.geometry import Cell, spell, spell_path, steps
from gpasp.model.places import place_of
from gpasp.model.places.conditions import block, entry_of
from gpasp.model.puzzle import Item, Puzzle
from gpasp.model.settings import setting_of
from gpasp.rules.library import Library
from gpasp.text.errors import InputError
from gpasp.text.tree import Node

_DIFFERENT = Token("AllDifferent")


def general_key(library: Library) -> Key:
    return with_modifiers(library, [table()["boxed"]], [table("iss")["general"]]).keys_of("condition")[0]


@dataclass
class _Draft:
    """`given` are the keys whose marks are all given."""

    library: Library
    sheet: Sheet
    base: str
    modifiers: list[str]
    frame: Puzzle
    fields: Fields
    items: dict[str, list[Item]] = field(default_factory=dict)
    conditions: list[Condition] = field(default_factory=list)
    given: set[str] = field(default_factory=set)

    def add(self, found: list[Said]) -> bool:
        """Constraints of one name. True if a modifier says them."""
        is_taken = any(self._takes(choice, found) for choice in found[0][0].rule.get("as", ()))
        self.conditions += (condition for _, condition in found if not is_taken)
        return is_taken

    def _takes(self, choice: Choice, found: list[Said]) -> bool:
        labels = {*self.sheet.groups.get(REGIONS, ())}
        # Conditions reason about regions without knowing their numbers.
        if any(labels.intersection(cells) for _, condition in found for cells in condition.strings):
            return False
        rule, items, settings = found[0][0].rule, defaultdict[str, list[Item]](list), Fields()
        if not suits(choice, self.sheet) or (choice.get("once") and found[1:]):
            return False
        try:
            frame = refitted(self.frame, with_modifiers(self.library, [self.base], [choice["rule"]]))
            check_size(frame.genre, frame.rows, frame.columns)
        except InputError:
            return False
        if "choice" in choice:
            stated = {choice["choices"][token.arguments[0]] for token, _ in found}
            settings[choice["choice"]] = choice["both"] if len(stated) > 1 else stated.pop()
        for _, condition in found if "key" in choice else ():
            is_other = condition.kind != rule["kind"]
            key = frame.genre.keys[choice["other" if is_other and "other" in choice else "key"]]
            if (is_other and condition.given) or not (own := items_of(key, rule, condition, self.sheet)):
                return False
            items[key.name] += own
            name = choice.get("setting", [""])[0]
            if name and settings.setdefault(name, condition.given) != condition.given:
                return False
        try:
            for name, text in settings.items():
                setting_of(key := frame.genre.keys[name]).read(Node.of(text), key, frame)
        except InputError:
            return False
        items |= {name: [*self.items.get(name, ()), *own] for name, own in items.items()}
        if not all(are_kept(frame.genre.keys[name], own, frame) for name, own in items.items()):
            return False
        self.modifiers.append(choice["rule"])
        self.items |= items
        self.fields |= settings
        return True


def read(text: str, library: Library, genre: str | None) -> Fields:
    tokens, known = parse(text), table("iss")
    sheet, key = sheet_of(tokens), general_key(library)
    ties = [token.arguments for token in tokens if token.rule.get("form") == "ties"]
    reading = Reading(sheet, key.kinds, shares_ranks=ties[-1:] == [["any"]])
    draft, pieces = _draft(sheet, library)
    listed: dict[str, list[Said]] = defaultdict(list)
    for token, condition in [
        *reading.all_of(tokens),
        *((_DIFFERENT, Condition("different", "", (own,))) for own in pieces),
    ]:
        listed[token.name or "Given"].append((token, condition))
    givens, listed["Given"] = _givens(listed["Given"])
    # Modifiers have the last word on the marks that these leave out.
    absent = _absences(tokens, listed, sheet)
    named = {name for name in known["constraints"] if listed[name] and draft.add(listed[name])}
    for marks, said in absent:
        rules = [known["constraints"][name]["as"][0] for name in marks]
        if not sheet.groups and all(name in named or not listed[name] for name in marks):
            draft.modifiers.append(rules[0]["rule"])
            draft.given.update(rule["key"] for rule in rules)
        else:
            draft.conditions += said
    draft.modifiers += [known["general"]] * bool(draft.conditions)
    chosen = library.genre(genre) if genre else with_modifiers(library, [draft.base], draft.modifiers)
    if lacking := [name for name in (*draft.modifiers, draft.base) if name not in chosen.parts]:
        raise no_rule(lacking, chosen.name)
    frame = draft.frame
    fields = {name: place_of(own := chosen.keys[name]).write(own, items, frame) for name, items in draft.items.items()}
    fields["grid"] = [
        [givens.get(cell, ".") for cell in block(row, 1, row, frame.columns)] for row in range(1, frame.rows + 1)
    ]
    if reading.machines:
        fields[chosen.keys_with("machines")[0].name] = {name: own.spelled() for name, own in reading.machines.items()}
    if draft.conditions:
        fields[key.name] = list(map(entry_of, draft.conditions))
    fields |= all_given(chosen, draft.given, chosen.all_given)
    return draft.fields | fields | {"genre": chosen.spelled, "warnings": [*sheet.remarks(), *reading.warnings]}


def _draft(sheet: Sheet, library: Library) -> tuple[_Draft, list[String]]:
    """The bare grid, and the jigsaw's pieces if it has no room for them."""
    known, cells = table("iss"), {*sheet.names}
    rows, columns = map(max, zip(*cells, strict=True))
    holes = frozenset(block(1, 1, rows, columns)) - cells
    fields, modifiers, pieces = Fields(size=f"{rows}x{columns}"), [], sheet.jigsaw
    settings = {"digits": "/".join(map(str, sheet.digits))} if sheet.is_latin and not sheet.digits[0] else {}
    if sheet.is_latin:
        if not sheet.boxes and len(pieces) == rows:
            fields |= layout.regions({cell: own for own in pieces for cell in own}, rows, columns)
            modifiers, pieces = [known["regions"]], []
        base = table()["boxed" if sheet.boxes or modifiers else "latin"]
    else:
        base, areas, pieces = known["free_grid"], sheet.boxes or pieces, pieces * bool(sheet.boxes)
        fields |= {"least_digit": sheet.digits[0], "greatest_digit": sheet.digits[-1], "repeats": sheet.is_raw}
        fields |= {"areas": list(map(spell_path, areas)), "holes": list(map(spell, sorted(holes)))}
        fields |= {"grid_rows": sheet.rows} if sheet.groups else {}
    frame = Puzzle(library.genre(base), rows, columns, settings=settings, holes=holes)
    return _Draft(library, sheet, base, modifiers, frame, fields | settings), pieces


def _givens(found: list[Said]) -> tuple[dict[Cell, str], list[Said]]:
    """The cells with one digit, and the candidates of the others. Every list of a cell holds."""
    lists: dict[Cell, list[set[int]]] = defaultdict(list)
    for _, condition in found:
        lists[condition.strings[0][0]].append({*condition.numbers})
    givens, left = {}, []
    for cell, own in lists.items():
        digits = set.intersection(*own)
        if len(digits) < 2:
            given = min(digits or own[0])
            # Lists with no digit in common stay a contradiction: a given, and a list without it.
            givens[cell], digits = str(given), next((other for other in own if given not in other), set())
        if digits:
            token, condition = found[0]
            left.append((token, replace(condition, given="/".join(map(str, sorted(digits))), strings=((cell,),))))
    return givens, left


def unmarked(marks: list[Condition], sheet: Sheet) -> set[String]:
    return layout.steps_of(sheet.lines) - {tuple(sorted(mark.strings[0])) for mark in marks}


def _absences(
    tokens: list[Token], listed: dict[str, list[Said]], sheet: Sheet
) -> list[tuple[list[str], list[Condition]]]:
    """The names of marks that are all given, with the conditions that say so. Those of a Pair leave `listed`."""
    known, found = table("iss"), []
    for strict in filter(
        lambda name: "marks" in known["constraints"][name], dict.fromkeys(t.name for t in tokens if t.rule)
    ):
        marks = known["constraints"][strict]["marks"]
        optional = chain(*(own.walk() for top in tokens for own in top.walk() if own.rule.get("kind") == "any"))
        if doubted := [own.name for own in optional if own.name in marks]:
            raise no_rule([f"{strict} with a {doubted[0]} that may not hold"])
        pairs = tuple(sorted(unmarked([own for name in marks for _, own in listed[name]], sheet)))
        kinds = ((kind, known["constraints"][name].get("given", "")) for name, kind in marks.items())
        found.append(([*marks], [Condition(kind, given, pairs) for kind, given in kinds if pairs]))
    for code, name in known["absences"].items() if sheet.is_latin and sheet.digits == range(1, 10) else ():
        own = [said for said in listed["Pair"] if said[0].arguments[0] == code]
        family = next(rule["marks"] for rule in known["constraints"].values() if name in rule.get("marks", ()))
        marks = [condition for other in family for _, condition in listed[other]]
        if own and {pair for _, each in own for pair in steps(each.strings[0])} == unmarked(marks, sheet):
            listed["Pair"] = [said for said in listed["Pair"] if said not in own]
            found.append(([name], [condition for _, condition in own]))
    return found
