"""Turn what techniques find into ideas, with their reasons and their words."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial

from gpasp.model.genre import SOLUTION_SHAPES
from gpasp.model.geometry import DIRECTION_NAMES, Cell, spell
from gpasp.model.places.conditions import in_words
from gpasp.model.puzzle import Item
from gpasp.model.terms import Term
from gpasp.rules.sentences import meaning_of
from gpasp.rules.techniques import SLOT, Technique
from gpasp.solve.lookout import Finding, Lookout
from gpasp.studio.diagnosis.places import Fill, Place, fill_of
from gpasp.studio.reasoning.knowledge import Knowledge
from gpasp.studio.reasoning.naming import WAYS, Names, joined
from gpasp.studio.reasoning.steps import PLAIN, Idea, Step
from gpasp.text.errors import InputError

_PIECE = re.compile(rf"{SLOT.pattern}|\[(?P<one>[^\[\]|]*)\|(?P<several>[^\[\]|]*)\]")


class ByTechniques:
    def __init__(self, lookout: Lookout, knowledge: Knowledge) -> None:
        self._lookout, self._knowledge, self._sheet = lookout, knowledge, knowledge.sheet

    def ideas(self) -> Iterator[tuple[int, list[Idea]]]:
        """Those of each effort, from the least."""
        for effort, findings in self._lookout.findings(self._knowledge.known(self._lookout.unlisted)):
            steps: dict[Term, list[Finding]] = {}
            for finding in findings:
                steps.setdefault(finding.step, []).append(finding)
            yield effort, [self._idea(steps[step]) for step in sorted(steps, key=repr)]

    def _idea(self, findings: list[Finding]) -> Idea:
        number, *keys = findings[0].step
        technique, knowledge = self._lookout.repertoire.techniques[number], self._knowledge
        fills, excludes = self._conclusions(technique, findings)
        named = [*keys, *(term for each in findings for term in each.many)]
        seen = [each.subject for each in findings if each.kind == "see"]
        cited = [*seen, *(term for each in findings for term in each.cited)]
        # People's own techniques need not say what they rest on.
        if "grid" in seen or not (technique.says_what_it_sees or self._is_shipped(technique)):
            clues, places = list(knowledge.clues), list(self._sheet.options)
        else:
            cells = [cell for term in seen for cell in self._cells(term) if not _is_atom(term)]
            identities = (*named, *cited, *(("cell", cell) for cell in cells))
            clues = [clue for clue in map(self._sheet.clues_by_identity.get, identities) if clue in knowledge.clues]
            places = [place for cell in cells for place in self._sheet.around.get(cell, ())]
        known = dict.fromkeys(fill for place in places for fill in knowledge.about(place))
        for fill in (_fill(term) for term in cited if _is_atom(term)):
            if fill.place in knowledge.written or fill in knowledge.fallen:
                known[knowledge.written.get(fill.place, fill)] = None
        step = Step(
            fills=fills,
            excludes=excludes,
            rules=[technique.sentence],
            clues=[clue for clue in dict.fromkeys(clues) if clue],
            entries=[fill for fill in known if fill.place in knowledge.written],
            excluded=[fill for fill in known if fill.place not in knowledge.written],
            places=self._marked([*keys, *(term for term in seen if not _is_atom(term))], findings),
            depth=int(technique.effort > PLAIN),
            effort=technique.effort,
            technique=technique.name,
            subject=findings[0].step if keys else None,
            corners=[(term[1],) for term in (*named, *seen) if _name(term) == "corner"],
        )
        return Idea(step, partial(self._worded, technique, findings) if technique.effort else None)

    def _is_shipped(self, technique: Technique) -> bool:
        return technique.file not in {section.file for section in self._lookout.puzzle.genre.program}

    def _conclusions(self, technique: Technique, findings: list[Finding]) -> tuple[list[Fill], list[Fill]]:
        sheet, fills, excludes = self._sheet, set[Fill](), set[Fill]()
        for finding in (each for each in findings if each.kind != "see"):
            fill = _fill(finding.subject)
            if (fill in sheet.true) != (finding.kind == "so") and not self._knowledge.is_supposed:
                claim = f"{'' if finding.kind == 'so' else 'rules out'} {sheet.places.said(fill)}".strip()
                cause = f"the technique {technique.name} {'says that' if finding.kind == 'so' else ''} {claim}"
                raise InputError(f"{' '.join(cause.split())}, against a solution", technique.file, technique.line)
            if finding.kind == "so":
                fills.add(fill)
            elif sheet.is_pencilled(fill.place):
                excludes.add(fill)
            else:
                fills.add(Fill(fill.place, None))
        return sorted(fills, key=lambda fill: fill.place), sorted(excludes, key=str)

    def _marked(self, terms: list[Term], findings: list[Finding]) -> list[Place]:
        found: set[Place] = set()
        for term in (
            *terms,
            *(term for each in findings for term in (*each.many, *[each.subject] * (each.kind != "see"))),
        ):
            found.update([_fill(term).place] if _is_atom(term) else ((cell,) for cell in self._cells(term)))
        return sorted(found)

    def _cells(self, term: Term) -> Iterable[Cell]:
        if _is_cell(term):
            return [term] * (term in self._lookout.puzzle.board)
        if term in self._lookout.cells:
            return self._lookout.cells[term]
        clue = self._sheet.clues_by_identity.get(term)
        if not clue or clue.direction:
            return ()
        return () if self._lookout.puzzle.key(clue).place in ("corner", "node") else clue.cells

    def _worded(self, technique: Technique, findings: list[Finding], step: Step) -> Step:
        """Findings that have meanwhile become known are left out."""
        told = {fill.place for fill in step.fills}, set(step.excludes)
        findings = [
            each
            for each in findings
            if each.kind == "see" or _fill(each.subject).place in told[0] or _fill(each.subject) in told[1]
        ]
        values = {name: [term] for name, term in zip(technique.keys, findings[0].step[1:], strict=True)}
        for index, name in enumerate(technique.many):
            values[name] = _in_order({each.many[index] for each in findings} - {"none"})
        focus = [cell for own in values.values() for term in own for cell in self._cells(term)]
        names, is_one = Names(self._lookout.puzzle, self._sheet.places, focus), True

        def piece(found: re.Match[str]) -> str:
            nonlocal is_one
            if not found["name"]:
                return found["one" if is_one else "several"]
            if found["name"] == "so":
                is_one = len(step.fills) + len(step.excludes) == 1
                return names.stated(step.fills, step.excludes)
            own = values[found["name"]]
            is_one = len(own) == 1 and (bool(found["many"]) or own[0] == 1 or not isinstance(own[0], int))
            return "" if found["hidden"] else self._listed(own, names, "or" if found["many"] == "...or" else "and")

        says = " ".join(_PIECE.sub(piece, technique.wording).split())
        # A sentence may start with a slot, but a cell keeps its small r.
        says = re.sub(r"(^|\. )(?!r\d)([a-z])", lambda start: start[0].upper(), says)
        return replace(step, says=says, conclusion=names.stated(step.fills))

    def _listed(self, terms: list[Term], names: Names, last: str) -> str:
        if terms and all(map(_is_atom, terms)):
            return names.places([_fill(term).place for term in terms], last)
        return joined((self._named(term, names) for term in terms), last) or "none"

    def _named(self, term: Term, names: Names) -> str:
        clue: Item | None = self._sheet.clues_by_identity.get(term)
        if term in self._lookout.names:
            return self._named(self._lookout.names[term], names)
        if clue:
            return names.clue(clue)
        if _is_cell(term):
            return spell(term)
        if _is_atom(term):
            return names.places([_fill(term).place])
        match term:
            case ("corner", corner):
                return names.corner(corner)
            case ("way", way):
                return WAYS[DIRECTION_NAMES[way]]
            case ("rule_of", key) if (clue := self._sheet.clues_by_identity.get(key)) and clue.condition:
                return in_words(self._lookout.puzzle.key(clue), clue.condition)
            case ("rule_of", key):
                return meaning_of(self._lookout.puzzle.genre.program, key).removesuffix(".")
            case ("words", *parts):
                return " ".join(self._named(part, names) for part in parts)
            case (str(), *_):
                return " ".join(self._named(part, names) for part in term)
        return str(term)


def _name(term: Term) -> str | None:
    return term[0] if isinstance(term, tuple) and term and isinstance(term[0], str) else None


def _is_atom(term: Term) -> bool:
    return bool(_name(term)) and (term[0] == "empty" or SOLUTION_SHAPES.get(term[0]) == len(term) - 1)


def _fill(atom: Term) -> Fill:
    if atom[0] == "empty":
        return Fill((atom[1],) if _is_cell(atom[1]) else atom[1], None)
    return fill_of(atom)


def _is_cell(term: Term) -> bool:
    return isinstance(term, tuple) and len(term) == 2 and isinstance(term[0], int) and isinstance(term[1], int)


def _in_order(terms: set[Term]) -> list[Term]:
    try:
        return sorted(terms)
    except TypeError:
        return sorted(terms, key=str)
