"""Random positions of a player, and the proof that what techniques find in them follows from the rules."""

from functools import reduce
from random import Random

from gpasp.model.solution import Solution
from gpasp.solve.engine import UNLIMITED
from gpasp.studio.diagnosis.places import Places
from gpasp.studio.diagnosis.workbench import Workbench
from gpasp.studio.reasoning.by_techniques import ByTechniques
from gpasp.studio.reasoning.knowledge import Knowledge
from gpasp.studio.reasoning.steps import Idea, Step
from gpasp.studio.reasoning.walk import Coach

_PENCILLED = Idea(Step([], [], [], [], [], [], [], depth=0, effort=0), None)
# So many ideas of one technique are proved in one position, and a conclusion that is neither proved nor refuted within
# so many dead ends is passed over.
_EACH, _PATIENCE = 3, 20_000


def proved(puzzle, positions):
    """The file and line of each technique that was proved. Fails for one that does not follow from what it cites."""
    bench, rng, found = Workbench(puzzle, UNLIMITED), Random(0), set()
    if not (search := bench.engine.decide(bench.without())).found:
        return found
    coach = Coach(bench, Places(puzzle, bench.engine), Solution.of(puzzle, search.model()))
    for _ in range(positions):
        counts = {}
        for idea in _ideas(coach, _position(coach, rng), rng):
            where = idea.step.rules[0].file, idea.step.rules[0].line
            counts[where] = counts.get(where, 0) + 1
            if counts[where] <= _EACH and _follows(coach, idea):
                found.add(where)
    return found


def _position(coach, rng):
    """With some of the clues, so that it may have many solutions, and some entries and pencil marks of one."""
    sheet, kept = coach.sheet, rng.choice([1, 1, 0.6])
    written, crossed = rng.choice([0, 0.1, 0.3, 0.5, 0.7, 0.9]), rng.choice([0, 0.4, 0.7])
    knowledge = Knowledge(sheet, [clue for clue in sheet.bench.switches if rng.random() < kept])
    for place, options in sheet.options.items():
        true = [option for option in options if option in sheet.true] or [options[0]._replace(content=None)]
        if rng.random() < written:
            knowledge.write(sheet.aim.get(place, true[0]))
        elif options[1:]:
            for option in (option for option in options if option not in true and rng.random() < crossed):
                knowledge.cross_out(option, _PENCILLED)
    return knowledge


def _ideas(coach, knowledge, rng):
    """Of every effort, once nothing is left to cross out. Then the easiest are written, and it happens again."""
    techniques, rounds = ByTechniques(coach.lookout, knowledge), 2
    while rounds:
        easiest = []
        for effort, ideas in techniques.ideas():
            yield from rng.sample(ideas, len(ideas))
            easiest = easiest or ideas
            if ideas and not effort:
                break
        else:
            rounds -= 1
        for idea in easiest:
            for candidate in idea.step.excludes:
                knowledge.cross_out(candidate, _PENCILLED)
            for fill in (fill for fill in idea.step.fills if fill.place not in knowledge.written):
                knowledge.write(fill)


def _follows(coach, idea):
    bench, places, step = coach.sheet.bench, coach.sheet.places, idea.step
    says = idea.worded(step).says if idea.worded else step.technique
    # A pattern has brackets of its own.
    patterns = sorted((clue.condition.given for clue in bench.puzzle.items if clue.condition), key=len, reverse=True)
    assert not set("{}[]") & set(reduce(lambda text, own: text.replace(own, ""), patterns, says)), says
    premises = [*bench.only(step.clues), *map(places.literal, step.entries)]
    premises += (-places.literal(fill) for fill in step.excluded)
    claim = bench.engine.all_of([*map(places.literal, step.fills), *(-places.literal(fill) for fill in step.excludes)])
    search = bench.engine.decide([*premises, -claim], conflicts=_PATIENCE, keep=False)
    assert not search.found, (
        f"{step.rules[0].file}:{step.rules[0].line} does not follow from what it cites: {says}\n{step}"
    )
    return search.impossible
