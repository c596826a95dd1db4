"""The work that one puzzle may take. It is counted and never timed, so that a seed gives the same on every machine."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from gpasp.solve.engine import Engine, Limits, Search
from gpasp.studio.reasoning.walk import Coach

# A unit of work takes under a millisecond. It grounds so many atoms, or is a dead end among so many.
_GROUNDED, _SEARCHED = 100, 120_000
# To start a search costs as much as so many dead ends.
_START = 20
# It is so much of the work of a walk.
WALKED = 120
# What may be spent where a failure leaves no puzzle, where it leaves one that needs trial and error, and on a better
# puzzle once there is one that would do.
_UTMOST, _AMPLE, _MODEST = 80_000, 50_000, 6_000


@dataclass
class Budget:
    limits: Limits
    most: float = _UTMOST
    spent: float = 0

    @property
    def is_spent(self) -> bool:
        return self.spent > self.most

    @property
    def is_fresh(self) -> bool:
        return self.spent < _AMPLE / 5

    def drafted(self, has_fallback: bool) -> None:
        """The first draft may have taken long, and is still worth some walks."""
        self.most = max(_AMPLE if has_fallback else _UTMOST, self.spent + _AMPLE / 2)

    def satisfied(self) -> None:
        self.most = min(self.most, self.spent + _MODEST)

    def grounded(self, engine: Engine) -> None:
        self.spent += 10 + engine.atoms() / _GROUNDED

    def search(self, engine: Engine, assumptions: Sequence[int] = (), **options: Any) -> Search:
        """With the options of `Engine.decide`."""
        found = engine.decide(assumptions, **options)
        self.spent += 2 + (_START + engine.conflicts()) * engine.atoms() / _SEARCHED
        return found

    def prepared(self, coach: Coach) -> None:
        self.grounded(coach.sheet.bench.engine)
        self.spent += coach.work / WALKED

    @contextmanager
    def walking(self, coach: Coach) -> Iterator[None]:
        before = coach.work
        try:
            yield
        finally:
            self.spent += (coach.work - before) / WALKED
