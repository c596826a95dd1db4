"""One step of a walk, and an idea from which one can be made."""

import math
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from typing import NamedTuple

from gpasp.model.puzzle import Item
from gpasp.rules.sentences import Sentence
from gpasp.studio.diagnosis.places import Fill, Place

# The levels of steps. A technique's is its effort, and up to `PLAIN` it is one rule in one place.
PLAIN, BRIEF_CASE, CASE, TRIAL = 2, 4, 5, 6


class Breach(NamedTuple):
    """What goes wrong at the end of a case, and where."""

    text: str
    at: list[Place]


class Cause(NamedTuple):
    """The nearest reasons for one link of a case."""

    rule: Sentence | None
    clues: list[Item]
    fills: list[Fill]
    fallen: list[Fill]

    @property
    def places(self) -> list[Place]:
        return sorted({fill.place for fill in (*self.fills, *self.fallen)})


@dataclass(frozen=True)
class Step:
    """What is filled in or ruled out, and all that this rests on. The rule that has the last word comes first.

    `effort` is a technique's own, or the length of the argument of a step by cases. That supposes the opposite, writes
    its `chain`, and `breaks` a rule.
    """

    fills: list[Fill]
    excludes: list[Fill]
    rules: list[Sentence]
    clues: list[Item]
    entries: list[Fill]
    excluded: list[Fill]
    places: list[Place]
    depth: int
    effort: int
    says: str = ""
    # A technique's conclusion alone, with the names that `says` has for its places.
    conclusion: str = ""
    technique: str | None = None
    # What a technique is applied to. A later step with the same takes that idea up again.
    subject: Hashable = None
    chain: list[Fill] = field(default_factory=list)
    supposed: Fill | None = None
    breaks: Breach | None = None
    # For each link of the chain, and then for the breach. A proof by the solver has none.
    causes: list[Cause] = field(default_factory=list)
    # What it cites that the page shows, such as a given.
    givens: list[Fill] = field(default_factory=list)
    # The candidates that its cells have before it.
    pencilled: list[Fill] = field(default_factory=list)
    # The corners that it names.
    corners: list[Place] = field(default_factory=list)
    # How many steps as easy were open at that moment.
    choices: int = 1
    # How many places had been written by then.
    moment: float = 0

    @property
    def level(self) -> int:
        if self.depth < 2:
            return self.effort
        return TRIAL if self.depth > 2 else CASE if self.effort > 1 else BRIEF_CASE

    @property
    def has_content(self) -> bool:
        """Whether it writes more than that places stay empty."""
        return any(fill.content for fill in self.fills)


@dataclass(eq=False)
class Idea:
    """A step that has been noticed. Part of it may be known by the time that it is told, so its words come last.

    An idea that cannot be `worded` only crosses out, and the steps that rest on it cite its reasons instead.
    """

    step: Step
    worded: Callable[[Step], Step] | None
    told_at: float = math.inf

    @property
    def is_told(self) -> bool:
        return self.told_at < math.inf
