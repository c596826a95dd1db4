"""What a player has written and crossed out, and why."""

from collections.abc import Container, Iterable, Iterator
from copy import copy

from gpasp.model.geometry import Cell
from gpasp.model.puzzle import Item
from gpasp.model.solution import Solution
from gpasp.model.terms import written
from gpasp.solve.lookout import Known
from gpasp.studio.diagnosis.places import Fill, Place, Places, fill_of
from gpasp.studio.diagnosis.workbench import Workbench
from gpasp.studio.reasoning.steps import BRIEF_CASE, Idea


class Sheet:
    """What is the same in each walk through one puzzle. `aim` is a solution, and has what a person must decide."""

    def __init__(self, bench: Workbench, places: Places, aim: Solution) -> None:
        self.bench, self.places, self.solution = bench, places, aim
        self.aim = {fill.place: fill for fill in places.fills(aim)}
        self.texts = {fill_of(atom): text for atom, text in bench.engine.solution_texts().items()}
        self.true = {fill_of(atom) for atom in aim.ranked()}
        self.options: dict[Place, list[Fill]] = {}
        self.around: dict[Cell, list[Place]] = {}
        for fill in self.texts:
            self.options.setdefault(fill.place, []).append(fill)
        # Where there are candidates, leaving the place empty is one more.
        for place in (place for place, own in self.options.items() if own[1:]):
            self.texts[empty := Fill(place, None)] = f"empty({written(place if place[1:] else place[0])})"
            self.options[place].append(empty)
        filled = {fill.place for fill in self.true}
        self.true |= {Fill(place, None) for place in self.options.keys() - filled}
        board, is_fenced = bench.puzzle.board, bench.puzzle.genre.draw.links == "corners"
        for place in self.options:
            ends = [set(board.corners.get(end, ())) for end in place] if is_fenced and place[1:] else []
            for cell in set.intersection(*ends) if ends else place:
                self.around.setdefault(cell, []).append(place)
        spelled = dict(bench.engine.arguments("dropped", 2))
        self.clue_texts = {clue: spelled[-switch] for clue, switch in bench.switches.items()}
        self.clues_by_identity = {identity: clue for clue, identity in bench.identities.items()}

    def explaining(self) -> tuple[Workbench, Places]:
        """A new solver, with a switch on each rule."""
        bench = Workbench(self.bench.puzzle, self.bench.engine.limits, explain=True)
        return bench, Places(self.bench.puzzle, bench.engine)

    def is_pencilled(self, place: Place) -> bool:
        """Whether the place has candidates, and is not just filled or left empty."""
        return len(self.options.get(place, ())) > 1


class Knowledge:
    """`written` has the filled places, and `fallen` the candidates that are ruled out. `reasons` has ideas for both.

    What `is_supposed` need not agree with the solution.
    """

    def __init__(self, sheet: Sheet, clues: Iterable[Item], is_supposed: bool = False) -> None:
        self.sheet, self.clues, self.is_supposed = sheet, dict.fromkeys(clues), is_supposed
        self.written: dict[Place, Fill] = {}
        # How many places were written before each.
        self.moments: dict[Place, int] = {}
        self.fallen: dict[Fill, None] = {}
        self.reasons: dict[Fill, Idea] = {}
        # Those for which crossing out has since given a plainer one.
        self._first_reasons: dict[Fill, Idea] = {}
        self.unsure = dict.fromkeys(sheet.texts)
        self.left = dict(sheet.aim)
        self._sure: list[Fill] = []
        self._crossed_up_to = 0
        # The candidates that fell, and the crosses that were made, by a step which has not been told.
        self._untold: dict[Fill, None] = {}

    def twin(self) -> "Knowledge":
        """A copy that goes its own way from here."""
        twin = copy(self)
        vars(twin).update((name, own.copy()) for name, own in vars(self).items() if isinstance(own, dict | list))
        ideas = {idea: copy(idea) for own in (self.reasons, self._first_reasons) for idea in own.values()}
        for own in (twin.reasons, twin._first_reasons):
            own.update({fill: ideas[idea] for fill, idea in own.items()})
        return twin

    def write(self, fill: Fill, idea: Idea | None = None) -> None:
        self.moments.setdefault(fill.place, len(self.written))
        self.written[fill.place] = fill
        self.left.pop(fill.place, None)
        if idea:
            self.reasons[fill] = idea
        for option in self.sheet.options.get(fill.place, ()):
            # Shading may lie under a digit.
            if option == fill or option not in self.sheet.true or self.is_supposed:
                self.unsure.pop(option, None)
                self._untold.pop(option, None)
        if idea and idea.worded and not (idea.is_told or fill.content or self.sheet.is_pencilled(fill.place)):
            self._untold |= dict.fromkeys(self.sheet.options[fill.place])
        self._sure += [fill] * (fill in self.sheet.texts)

    def cross_out(self, candidate: Fill, idea: Idea | None = None) -> None:
        self.unsure.pop(candidate, None)
        self.fallen[candidate] = None
        if idea:
            self.reasons[candidate] = idea
            self._untold |= {candidate: None} if idea.worded else {}

    def simplify(self, idea: Idea) -> None:
        """Crossing out takes the place of an untold step, unless it rests on a cross that may rest on that step."""
        is_firm = all(fill.content for fill in idea.step.entries) and not idea.step.excluded
        for fill in (*idea.step.fills, *idea.step.excludes):
            option = fill if self.sheet.is_pencilled(fill.place) else self.sheet.options[fill.place][0]
            if self._untold.pop(option, True) is None and is_firm:
                self._first_reasons[fill], self.reasons[fill] = self.reasons[fill], idea

    def reason(self, fill: Fill, moment: float) -> Idea | None:
        found = self.reasons.get(fill)
        return self._first_reasons.get(fill, found) if found and found.step.moment > moment + 0.5 else found

    @property
    def has_debts(self) -> bool:
        return any(_is_debt(self.reasons[fill]) for fill in self._untold if fill in self.reasons)

    def debts(self, idea: Idea) -> int:
        """How many hard steps would have to be told before this one."""
        seen = set(found := [idea])
        for step in (own.step for own in found):
            for fill in (*step.entries, *(fill for fill in step.excluded if fill.place not in self.written)):
                if (reason := self.reasons.get(fill)) and not reason.is_told and reason not in seen:
                    seen.add(reason)
                    found.append(reason)
        return sum(map(_is_debt, found))

    def is_open(self, candidate: Fill) -> bool:
        return candidate in self.unsure

    def about(self, place: Place) -> Iterator[Fill]:
        """Its entry, or else its fallen candidates."""
        if place in self.written:
            return iter([self.written[place]])
        return (option for option in self.sheet.options.get(place, ()) if option in self.fallen)

    def known(self, unlisted: Container[str]) -> Known:
        """`fresh` has what was written since the last call."""
        texts, fresh = self.sheet.texts, self._sure[self._crossed_up_to :]
        self._crossed_up_to = len(self._sure)
        unsure = [text for fill in self.unsure if (text := texts[fill]) not in unlisted]
        found = {"sure": [texts[fill] for fill in self._sure], "fresh": [texts[fill] for fill in fresh]}
        found |= {"unsure": unsure, "unexplained": unsure + [texts[fill] for fill in self._untold]}
        return found | {"switched_on": [f"({self.sheet.clue_texts[clue]})" for clue in self.clues]}


def _is_debt(idea: Idea) -> bool:
    return idea.step.level >= BRIEF_CASE and not idea.is_told
