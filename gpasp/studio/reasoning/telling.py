"""A step in the words that a person would use, and as JSON."""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from typing import Any

from gpasp.model.geometry import spell_path
from gpasp.model.puzzle import Item, Puzzle
from gpasp.rules.sentences import Sentence
from gpasp.studio.diagnosis.places import Fill, Place, Places
from gpasp.studio.diagnosis.words import clue_json, wrapped
from gpasp.studio.reasoning.naming import Names, joined
from gpasp.studio.reasoning.steps import Cause, Step
from gpasp.text.errors import printable

# More reasons than this are left to the picture.
_MOST_NAMED, _MOST_CLUES = 12, 4


def step_json(step: Step, nudge: bool = False) -> dict[str, Any]:
    """A nudge keeps the result and its reasons to itself."""
    told = {"deduces": step.fills, "excludes": step.excludes, "entries": step.entries}
    told |= {"excluded": step.excluded, "chain": step.chain}
    breaks = step.breaks and not nudge and {"text": step.breaks.text, "at": [*map(spell_path, step.breaks.at)]}
    return {
        "says": step.says,
        "technique": step.technique,
        **{name: [] if nudge else [fill.to_json() for fill in fills] for name, fills in told.items()},
        "breaks": breaks or None,
        "clues": [clue_json(clue) for clue in step.clues],
        "rules": [rule.to_json() for rule in step.rules],
        "look_at": [spell_path(place) for place in step.places],
        "depth": step.depth,
        "fewest": not (step.clues or step.entries or step.excluded),
    }


def nudging(puzzle: Puzzle, places: Places, step: Step) -> str:
    """Where to look, and for what."""
    advice = f"The technique is: {step.technique}." if step.technique else step.rules[0].text
    advice = "Suppose something there, and see what breaks." if step.breaks else advice
    return f"Look at {Names(puzzle, places).area(step.places)}. {advice}" if step.places else step.says


def told(step: Step, number: int = 0) -> list[str]:
    return wrapped(f"{number}. " * bool(number) + printable(step.says))


def is_surveyable(step: Step) -> bool:
    """Whether it starts from some clues, and its words can name all that it rests on."""
    places = {fill.place for fill in (*step.entries, *step.excluded)}
    return 0 < len(step.clues) <= _MOST_CLUES and len(places) <= _MOST_NAMED


class Argument:
    """The words of a step that comes from the rules alone."""

    def __init__(
        self, puzzle: Puzzle, places: Places, step: Step, is_evident: Callable[[Sentence], bool] = lambda _: False
    ) -> None:
        self._step, self._grid, self._board = step, puzzle.grid, puzzle.board
        self._is_fenced = puzzle.genre.draw.links == "corners"
        self._rules = [rule.text for rule in [rule for rule in step.rules if not is_evident(rule)] or step.rules]
        self._names = Names(puzzle, places, [cell for clue in step.clues for cell in clue.cells])

    def says(self) -> str:
        step, names = self._step, self._names
        so = f"So {names.stated(step.fills, step.excludes)}."
        if not step.breaks:
            return " ".join(filter(None, (self._look(), *self._rules, self._known(), so)))
        start = self._supposing()
        # Otherwise the breach names the clues.
        look = self._look() if step.causes and step.excludes[1:] else ""
        parts = [start, *self._chain()] if step.chain else [look, self._known(), start]
        return " ".join(filter(None, ("This takes trial and error." * (step.depth > 2), *parts, self.breach(), so)))

    def followed(self, links: list[Step], rule: Sentence | None, clues: Sequence[Item]) -> Step:
        """The case, told by steps that break this rule for these clues. With no rule, the last two disagree."""
        step, names = self._step, self._names
        assert step.breaks
        told = [link.says for link in links]
        if rule:
            breach = f"That breaks a rule{self._where(clues)}: {rule.text}"
        else:
            told[-1] = f"But also: {told[-1]}"
            breach = f"Both cannot hold at {names.places(step.breaks.at)}."
        parts = "This takes trial and error." * (step.depth > 2), self._supposing(), *told, breach
        so = f"The supposition is thus wrong, and {names.stated(step.fills, step.excludes)}."
        says = " ".join(filter(None, (*parts, so)))
        return replace(step, says=says, breaks=step.breaks._replace(text=breach))

    def _supposing(self) -> str:
        step, names = self._step, self._names
        if step.excludes[1:]:
            tried = names.stated([], step.excludes).replace("cannot be", "as").replace("cannot have", "with")
            return f"Try, one at a time, {tried}."
        if opposite := [step.supposed] if step.supposed else step.excludes:
            return f"Suppose {names.stated(opposite)}."
        denied = names.stated([], step.fills[:1])
        return f"Suppose {denied.replace('cannot be', 'is not').replace('cannot have', 'does not have')}."

    def breach(self) -> str:
        step, names = self._step, self._names
        assert step.breaks
        rules = " ".join(self._rules)
        if not step.causes:
            start = "With each, try" if step.excludes[1:] else "Then try"
            aim = f"satisfy {joined(map(names.clue, step.clues))}" if step.clues else "go on from there"
            kept = "all of these rules" if self._rules[1:] else "this rule"
            return f"{start} the ways to {aim}: none keeps {kept}. {rules}"
        cause = step.causes[-1]
        if not step.chain:
            which = "one of these rules" if self._rules[1:] else "this rule"
            return (
                f"Each breaks {which}: {rules}"
                if step.excludes[1:]
                else f"That breaks {which}{self._where(cause.clues)}: {rules}"
            )
        if place := _only_place(cause):
            return f"That leaves nothing for {names.places([place])}."
        if content := _only_content(cause):
            return f"That leaves no place for {content} in {names.area(step.breaks.at)}."
        where = self._where(cause.clues)
        return f"That breaks a rule{where}: {cause.rule.text}" if cause.rule else f"That is a dead end{where}."

    def _where(self, clues: Sequence[Item]) -> str:
        """Where a case fails. A rule about the whole grid fails nowhere in particular."""
        step = self._step
        assert step.breaks
        if clues:
            return f" for {joined(map(self._names.clue, clues))}"
        area = self._names.area(step.breaks.at)
        if area.startswith(("row", "column", "the box", "the region")):
            return f" in {area}"
        return f" at {area}" * (len(step.breaks.at) <= _MOST_NAMED)

    def _chain(self) -> Iterator[str]:
        """Entries with one cause go together. Each gives its reason, and the earlier entries that set it off."""
        step, names = self._step, self._names
        before = {fill.place for fill in (*step.fills, *step.excludes)}
        earlier = set(before)
        links = zip(step.chain, step.causes, strict=False)
        for (why, rule), alike in groupby(links, lambda link: (self._why(*link), link[1].rule)):
            fills, causes = zip(*alike, strict=True)
            sources = earlier & {fill.place for cause in causes for fill in cause.fills}
            since = f", given {names.places(sorted(sources))}" if sources - before else ""
            yield f"Then {names.stated(fills)}{why}{since}." + (f" ({rule.text})" if rule and not why else "")
            earlier |= (before := {fill.place for fill in fills})

    def _why(self, fill: Fill, cause: Cause) -> str:
        if _only_place(cause) == fill.place:
            return ", as nothing else is left there"
        if fill.content and _only_content(cause) == fill.content:
            return f", its only place in {self._names.area(sorted({fill.place, *cause.places}))}"
        return f", for {joined(map(self._names.clue, cause.clues))}" * (0 < len(cause.clues) <= _MOST_CLUES)

    def _look(self) -> str:
        return f"Look at {joined(map(self._names.clue, self._step.clues))}." if self._step.clues else ""

    def _known(self) -> str:
        step = self._step
        entries = [fill for fill in step.entries if fill.content or fill.place[1:] or fill.place[0] not in self._grid]
        if len(places := {fill.place for fill in (*entries, *step.excluded)}) > _MOST_NAMED:
            extent = self._extent(places)
            is_whole = extent == self._extent([(cell,) for cell in self._board.cells])
            return (
                "Mind all that is already filled in."
                if is_whole
                else f"Mind what is already filled in within {extent}."
            )
        return f"You know that {self._names.stated(entries, step.excluded)}." if entries or step.excluded else ""

    def _extent(self, places: Collection[Place]) -> str:
        at_corners = {place for place in places if self._is_fenced and place[1:]}
        cells = [
            *map(self._names.cell_at, at_corners),
            *(cell for own in places if own not in at_corners for cell in own),
        ]
        return " and ".join(
            f"{line}s {min(own)} to {max(own)}" if min(own) < max(own) else f"{line} {own[0]}"
            for line, own in zip(("row", "column"), zip(*cells, strict=True), strict=True)
        )


def _only_place(cause: Cause) -> Place | None:
    """The place, if the cause is just that its candidates have fallen."""
    places = {fill.place for fill in cause.fallen}
    return places.pop() if len(places) == 1 and not (cause.clues or cause.fills) and cause.fallen[1:] else None


def _only_content(cause: Cause) -> str | None:
    contents = {fill.content for fill in cause.fallen}
    is_symbol = len(contents) == 1 and "#" not in contents
    return contents.pop() if is_symbol and not (cause.clues or cause.fills) and cause.fallen[1:] else None
