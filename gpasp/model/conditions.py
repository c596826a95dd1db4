"""A condition: a kind of rule with its cells, or a choice among other conditions."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from gpasp.model.geometry import Cell

String = tuple[Cell, ...]


@dataclass(frozen=True)
class Condition:
    """`given` follows the kind's name: numbers with / between them, a pattern, a table or a machine's name."""

    kind: str
    given: str = ""
    strings: tuple[String, ...] = ()
    parts: tuple["Condition", ...] = ()

    @property
    def title(self) -> str:
        return f"{self.kind} {self.given}".strip()

    @property
    def numbers(self) -> list[int]:
        return [int(number) for number in self.given.split("/") if number]

    def leaves(self) -> Iterator["Condition"]:
        """Those that have cells."""
        yield from [self] * (not self.parts)
        for part in self.parts:
            yield from part.leaves()

    def moved(self, move: Callable[[Cell], Cell]) -> "Condition":
        strings = tuple(tuple(map(move, cells)) for cells in self.strings)
        return replace(self, strings=strings, parts=tuple(part.moved(move) for part in self.parts))
