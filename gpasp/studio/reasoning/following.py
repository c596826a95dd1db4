"""Follow a case by techniques, where the solver has proved that it fails but cannot tell how."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from gpasp.model.puzzle import Item
from gpasp.rules.sentences import Sentence
from gpasp.solve.lookout import Lookout
from gpasp.studio.diagnosis.places import Fill, Place, Places
from gpasp.studio.diagnosis.workbench import Workbench, shrink
from gpasp.studio.reasoning.brevity import briefer
from gpasp.studio.reasoning.by_techniques import ByTechniques
from gpasp.studio.reasoning.knowledge import Knowledge, Sheet
from gpasp.studio.reasoning.steps import BRIEF_CASE, Breach, Idea, Step
from gpasp.studio.reasoning.telling import Argument, is_surveyable

# It looks so often for what follows, and tells so many steps at most.
_LOOKS, _LONGEST = 30, 18
# To follow a case in vain takes up to a second, so after so many in a row no other is tried.
_MISSES = 2


class _End(NamedTuple):
    """Entries and fallen candidates that break a rule, or two ideas that disagree about a place."""

    facts: list[Fill]
    rule: Sentence | None = None
    clues: Sequence[Item] = ()
    ideas: Sequence[Idea] = ()
    at: Place = ()


@dataclass
class Narrator:
    """Which cases are followed, and when. It has solvers of its own, since each search changes the later ones."""

    lookout: Lookout
    sheet: Sheet
    _misses: int = 0

    def briefer(self, step: Step) -> Step:
        return briefer(step, lambda: self._for_words)

    def followed(self, idea: Idea, known: Knowledge) -> Idea:
        """A case with no chain, told by techniques. A proof that a person can neither follow nor survey is trial."""
        step, worded = idea.step, idea.worded
        if not (step.breaks and worded) or step.chain:
            return idea
        if step.causes:
            written = set(known.written)
            return Idea(step, lambda own: self._retold(own, written) or worded(own))
        # Where a rule alone has ruled a candidate out, a technique that writes it shows which rule breaks.
        reasons = ((fill, known.reasons[fill].step) for fill in known.fallen)
        fallen = [fill for fill, reason in reasons if reason.technique or reason.breaks]
        found = self._misses < _MISSES and self._follower.retold(step, known.clues, known.written.values(), fallen)
        if found:
            self._misses = 0
            return Idea(found, lambda own: own)
        if is_surveyable(step):
            return idea
        self._misses += 1
        return Idea(replace(step, depth=3), worded)

    def _retold(self, step: Step, written: set[Place]) -> Step | None:
        """From its own reasons alone, since those are told before it. No link may fill what was `written` by then."""
        if not (step.rules[1:] and (step.fills or step.excludes)):
            return None
        follower = _Follower(self.lookout, self.sheet, *self._for_words)
        found = follower.retold(step, step.clues, step.entries, step.excluded)
        return found if found and written.isdisjoint(fill.place for fill in found.chain) else None

    @cached_property
    def _follower(self) -> "_Follower":
        """The position's solver has learnt the proof, and so would find a rule broken before a person can."""
        return _Follower(self.lookout, self.sheet, *self.sheet.explaining())

    @cached_property
    def _for_words(self) -> tuple[Workbench, Places]:
        """Steps that get no words must leave the walk the same."""
        return self.sheet.explaining()


class _Follower:
    """The bench must explain."""

    def __init__(self, lookout: Lookout, sheet: Sheet, bench: Workbench, places: Places) -> None:
        self._lookout, self._sheet, self._bench, self._places = lookout, sheet, bench, places

    def retold(self, step: Step, clues: Iterable[Item], written: Iterable[Fill], fallen: Iterable[Fill]) -> Step | None:
        """The step with a chain, if techniques find a short one from what is written and ruled out."""
        sheet, known = self._sheet, Knowledge(self._sheet, clues, is_supposed=True)
        # Where shading lies under a digit, an entry does not rule out the others of its place.
        if step.excludes[1:] or len({fill.place for fill in sheet.true}) < len(sheet.true):
            return None
        supposed = [step.supposed] if step.supposed else step.excludes
        for fill in dict.fromkeys([*written, *supposed]):
            known.write(fill)
        for candidate in (*fallen, *step.fills[: not supposed]):
            known.cross_out(candidate)
        techniques, taken, best = ByTechniques(self._lookout, known), list[Idea](), None
        for _ in range(_LOOKS):
            ideas = _plain(techniques)
            if end := _disagreement(ideas) or self._breach(known, step.rules):
                told = self._told(step, known, taken, end)
                # A breach that takes several clues is itself a chain, so it is a last resort.
                if not end.clues[1:] or not told:
                    return told or best
                best = told
            if not ideas:
                break
            for idea in ideas:
                taken.append(idea)
                for candidate in filter(known.is_open, idea.step.excludes):
                    known.cross_out(candidate, idea)
                for fill in (fill for fill in idea.step.fills if fill.place not in known.written):
                    known.write(fill, idea)
        return best

    def _breach(self, known: Knowledge, first: list[Sentence]) -> _End | None:
        """A single rule that fails with no search, and the fewest facts that it takes."""
        bench, literal = self._bench, self._places.literal
        facts = {literal(fill): fill for fill in known.written.values()}
        facts |= {-literal(fill): fill for fill in known.fallen if fill.place not in known.written}
        clues = {bench.switches[clue]: clue for clue in known.clues}
        needed = [*clues, *facts]
        if not bench.engine.decide([*bench.rules, *needed], conflicts=1, keep=False).impossible:
            return None
        for switch, rule in sorted(bench.rules.items(), key=lambda own: (own[1].is_lemma, own[1] not in first)):
            if not (search := bench.engine.decide([switch, *needed], conflicts=1, keep=False)).impossible:
                continue
            needed = shrink(bench.engine, [own for own in needed if own in search.core], [switch], patience=1)
            return _End([facts[on] for on in needed if on in facts], rule, [clues[on] for on in needed if on in clues])
        return None

    def _told(self, step: Step, known: Knowledge, taken: list[Idea], end: _End) -> Step | None:
        """With only the ideas on which the end rests, if those are few."""
        needed: dict[Idea, list[Fill]] = {}
        for fill in (facts := list(dict.fromkeys(end.facts))):
            if idea := known.reasons.get(fill):
                needed.setdefault(idea, []).append(fill)
                facts += (own for own in dict.fromkeys(_grounds(idea)) if own not in facts)
        links = [(idea, needed[idea]) for idea in taken if idea in needed]
        links += [(idea, [*self._sheet.options[end.at], Fill(end.at, None)]) for idea in end.ideas]
        if len(steps := [idea.worded(_only(idea.step, kept)) for idea, kept in links if idea.worded]) > _LONGEST:
            return None
        at = sorted({fill.place for fill in end.facts} if end.rule else [end.at])
        clues = [*end.clues, *(clue for idea, _ in links for clue in idea.step.clues)]
        chain = [fill for own in steps for fill in own.fills if known.written.get(fill.place) == fill]
        concluded = [*step.fills, *step.excludes]
        earlier = [fill for fill in facts if fill not in known.reasons and fill not in (step.supposed, *concluded)]
        step = replace(
            step,
            clues=list(dict.fromkeys([*step.clues, *clues])),
            entries=list(dict.fromkeys([*step.entries, *(fill for fill in earlier if fill not in known.fallen)])),
            excluded=list(dict.fromkeys([*step.excluded, *(fill for fill in earlier if fill in known.fallen)])),
            chain=chain,
            rules=list(dict.fromkeys([*filter(None, [end.rule]), *step.rules])),
            breaks=Breach("", at or [concluded[0].place]),
            places=sorted({*at, *(fill.place for fill in concluded), *(on for own in steps for on in own.places)}),
            corners=[corner for own in steps for corner in own.corners],
        )
        return Argument(self._bench.puzzle, self._places, step).followed(steps, end.rule, end.clues)


def _plain(techniques: ByTechniques) -> list[Idea]:
    """All that a beginner sees at once, since that keeps a chain short, or else the least that others do."""
    found: list[Idea] = []
    for effort, ideas in techniques.ideas():
        if found and effort >= BRIEF_CASE:
            break
        found += ideas
        if found and not effort:
            break
    return found


def _disagreement(ideas: list[Idea]) -> _End | None:
    writes: dict[Place, tuple[Fill, Idea]] = {}
    for idea in (ideas := [idea for idea in ideas if idea.worded]):
        for fill in idea.step.fills:
            writes.setdefault(fill.place, (fill, idea))
    for idea in ideas:
        for fill, is_true in (*((own, True) for own in idea.step.fills), *((own, False) for own in idea.step.excludes)):
            other, first = writes.get(fill.place, (None, idea))
            if first is not idea and (other == fill) != is_true:
                return _End([*_grounds(first), *_grounds(idea)], ideas=[first, idea], at=fill.place)
    return None


def _only(step: Step, kept: list[Fill]) -> Step:
    fills, excludes = ([fill for fill in own if fill in kept] for own in (step.fills, step.excludes))
    return replace(step, fills=fills, excludes=excludes)


def _grounds(idea: Idea) -> list[Fill]:
    return [*idea.step.entries, *idea.step.excluded]
