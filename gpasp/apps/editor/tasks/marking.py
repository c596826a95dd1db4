"""Which of a player's entries are wrong, and whether the grid is finished."""

from functools import cached_property

from gpasp.apps.editor.tasks.desk import Desk, solved
from gpasp.apps.editor.tasks.playing import Contents, identity
from gpasp.model.puzzle import Puzzle
from gpasp.model.solution import Solution
from gpasp.solve.solving import SolveResult
from gpasp.studio.diagnosis.filling import Filling
from gpasp.studio.diagnosis.places import Fill, Places
from gpasp.studio.diagnosis.verification import mistakes
from gpasp.studio.diagnosis.workbench import Workbench

# The page asks after every entry, so a worker keeps its last puzzle solved.
_last: dict[object, "Marker"] = {}


class Marker:
    def __init__(self, desk: Desk, puzzle: Puzzle, result: SolveResult) -> None:
        self.puzzle, self.result, self._bench = puzzle, result, Workbench(puzzle, desk.limits)

    @classmethod
    def of(cls, desk: Desk) -> "Marker":
        puzzle = desk.puzzle()
        if (name := (identity(puzzle), puzzle.unread, puzzle.expect, puzzle.answer_lines)) not in _last:
            _last.clear()
            _last[name] = cls(desk, puzzle, solved(desk, puzzle))
        _last[name]._bench.engine.limits = desk.limits
        return _last[name]

    @cached_property
    def places(self) -> Places:
        return Places(self.puzzle, self._bench.engine)

    def mistakes(self, contents: Contents) -> list[Fill]:
        return mistakes(self._bench, self.places, self.result, Filling(contents).fills())

    def finished(self, contents: Contents) -> Solution | None:
        """The solution that the entries stand for, if the player is done."""
        if not (sample := self.result.solution) or not contents or self.mistakes(contents):
            return None
        filling = Filling(contents, any(content and len(place) == 1 for place, content in contents.items()))
        if not self.result.other:
            return (
                None
                if mistakes(self._bench, self.places, self.result, filling.finished(self.places, sample))
                else sample
            )
        return self._with(filling.finished(self.places, self._with(filling.fills())))

    def _with(self, fills: list[Fill]) -> Solution | None:
        search = self._bench.engine.decide([*self._bench.without(), *map(self.places.literal, fills)])
        return Solution.of(self.puzzle, search.model()) if search.found else None

    def is_full(self, contents: Contents) -> bool:
        """Whether every place has an entry, right or wrong."""
        fills = self.places.fills(self.result.solution) if self.result.solution else ()
        return bool(contents) and all(fill.place in contents or self.places.is_printed(fill) for fill in fills)
