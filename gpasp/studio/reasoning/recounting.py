"""Tell an idea as a step, after the untold steps on which it rests."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from itertools import takewhile

from gpasp.model.puzzle import Item
from gpasp.studio.diagnosis.places import Fill, Place
from gpasp.studio.reasoning.knowledge import Knowledge
from gpasp.studio.reasoning.steps import Idea, Step


@dataclass
class Recounter:
    """`entered` is what the player had written before the walk. Steps get their words if `worded`."""

    knowledge: Knowledge
    entered: set[Fill]
    worded: bool
    # What the steps so far have filled in.
    filled: dict[Fill, None] = field(default_factory=dict)

    def told(self, idea: Idea, moment: float = math.inf) -> Iterator[Step]:
        """A case is told as of the moment when it was tried, since its chain may pass through what was filled later."""
        known, own = self.knowledge, idea.step.moment
        moment = idea.told_at = own - 0.5 if idea.step.breaks else own if math.isinf(moment) else moment

        def entry(place: Place) -> Fill | None:
            return known.written[place] if known.moments.get(place, moment) < moment else None

        excludes = [
            fill for fill in idea.step.excludes if not entry(fill.place) and known.reason(fill, moment) in (idea, None)
        ]
        step = replace(idea.step, excludes=excludes, moment=moment)
        clues, rules, givens = dict.fromkeys(step.clues), dict.fromkeys(step.rules), list[Fill]()
        entries, excluded = list[Fill](), list[Fill]()
        for fill in (queue := list(seen := dict.fromkeys([*step.entries, *step.excluded]))):
            written, reason = known.written.get(fill.place) if fill in step.entries else entry(fill.place), None
            more = [written] if written and written != fill else []
            if not more and (reason := known.reason(fill, moment)) and not reason.worded:
                more = [*reason.step.entries, *reason.step.excluded]
                clues |= dict.fromkeys(self._clues_behind(fill, reason.step))
                rules |= dict.fromkeys(reason.step.rules)
                givens += [fill] * bool(written)
            elif not more and (reason or fill in self.entered):
                yield from self.told(reason, moment) if reason and reason.told_at > moment else ()
                (entries if written else excluded).append(fill)
            elif not more:
                givens.append(fill)
            queue += (fresh := [other for other in dict.fromkeys(more) if other not in seen])
            seen |= dict.fromkeys(fresh)
        if self.worded and idea.worded:
            step = idea.worded(step)
            rules = {rule: None for rule in (*step.rules, *rules) if rule in step.rules or rule not in idea.step.rules}
        self.filled |= dict.fromkeys(step.fills)
        excluded.sort(key=str)
        step = replace(step, clues=[*clues], rules=[*rules], entries=entries, excluded=excluded, givens=givens)
        uses_candidates = self.worded and (step.depth or step.excluded)
        yield replace(step, pencilled=self._pencilled(step, idea)) if uses_candidates else step

    def _clues_behind(self, fill: Fill, step: Step) -> list[Item]:
        """One untold step copies all givens from the page, but a reader needs only the one at hand."""
        if not self.worded or step.entries or step.excluded:
            return step.clues
        return [clue for clue in step.clues if clue.key == "grid" and (clue.cell,) == fill.place] or step.clues

    def _pencilled(self, step: Step, idea: Idea) -> list[Fill]:
        """The candidates of its open cells: all that no told step or entry has ruled out."""
        known = self.knowledge

        # Its words are of the moment when it was noticed, and mind no idea that was noticed with it.
        cited, fallen = set(step.excluded), set(takewhile(lambda fill: fill not in idea.step.excludes, known.fallen))

        def is_left(candidate: Fill) -> bool:
            if not (reason := known.reason(candidate, step.moment) if candidate in fallen else None):
                return True
            is_beside = (reason.step.moment, reason.step.level) == (idea.step.moment, step.level)
            return bool(reason.worded) and candidate not in cited and (is_beside or reason.told_at > step.moment)

        places = (place for place in step.places if known.moments.get(place, step.moment) >= step.moment)
        cells = [place for place in places if known.sheet.is_pencilled(place) and not place[1:]]
        options = (fill for cell in cells for fill in known.sheet.options[cell] if fill.content)
        return list(filter(is_left, options))


def in_order(steps: Iterable[Step]) -> list[Step]:
    """By their moments. A step on which a case rests may have been told for a later one too."""
    found, known = [], set[tuple[bool, Fill]]()
    # A case that fills a place ends its moment, since the chain of another may pass through that place.
    for step in sorted(steps, key=lambda step: (step.moment, bool(step.breaks and step.fills))):
        if not (own := {*((True, fill) for fill in step.fills), *((False, fill) for fill in step.excludes)}) <= known:
            found.append(step)
            known |= own
    return found
