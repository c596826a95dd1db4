"""Each step of a walk follows from the rules, clues and entries that it cites, with all others switched off."""

import re
from pathlib import Path

import pytest

import gpasp
from genres.support import UNIQUE, example, with_
from gpasp.rules.sentences import switched
from gpasp.rules.techniques import FOLDER
from gpasp.solve.engine import UNLIMITED
from gpasp.studio.diagnosis.places import Places
from gpasp.studio.diagnosis.workbench import Workbench


def assert_each_step_follows(puzzle):
    steps = gpasp.hint(puzzle, walk=True).steps
    # A solver of its own, which has learnt nothing from the walk.
    bench = Workbench(puzzle, UNLIMITED, explain=True)
    places, known, fallen = Places(puzzle, bench.engine), set(), set()

    atoms = set(gpasp.solve(puzzle).solution.atoms)

    def is_true(place, content):
        return places.atoms.get((place, content)) in atoms

    def is_shown(fill):
        return places.is_printed(fill) or (
            fill.content is None and fill.place[1:] == () and fill.place[0] in puzzle.grid
        )

    for step in steps:
        assert step.rules
        assert not re.search(r":-|\w\([A-Z_]|[{}]", step.says), step.says
        assert bool(step.breaks) == (step.depth > 1)
        # A chain may repeat a cross that an earlier step has told for another purpose.
        fresh = (*step.fills, *step.excludes, *(fill for fill in step.chain if fill.content or fill not in known))
        assert not {fill.place for fill in known} & {fill.place for fill in fresh}
        assert (set(step.entries) <= known, set(step.excluded) <= fallen) == (True, True), step
        # A cross that needs no telling must follow from the rest.
        givens = [fill for fill in step.givens if fill.content or is_shown(fill)]
        assert all(map(is_shown, givens))
        texts = {rule.text for rule in step.rules}
        # A technique has no switch, and may rest on any rule.
        is_by_technique = step.technique or any(FOLDER in Path(rule.file).parents for rule in step.rules)
        premises = [literal for literal, rule in bench.rules.items() if is_by_technique or rule.text in texts]
        premises += [on if clue in step.clues else -on for clue, on in bench.switches.items()]
        premises += [
            *map(places.literal, step.entries + givens),
            *(-places.literal(fill) for fill in step.excluded),
        ]
        # That a place with an entry has no other needs no telling.
        for entry in (*step.entries, *givens):
            premises += (
                -on
                for content, on in places.options[entry.place].items()
                if content and not is_true(entry.place, content)
            )
        if step.technique == "Done":
            assert not any(fill.content for fill in step.fills)
            premises = [*bench.without(), *map(places.literal, known)]
        for wrong in (*(-places.literal(fill) for fill in step.fills), *map(places.literal, step.excludes)):
            assert bench.engine.decide([*premises, wrong], keep=False).impossible, step
        known.update(step.fills)
        fallen.update(step.excludes)
    solution = gpasp.solve(puzzle).solution
    assert {fill for fill in places.fills(solution) if not is_shown(fill)} <= known


@pytest.mark.sampled
def test_each_step_follows_from_what_it_cites(name, full):
    assert_each_step_follows(with_(name, UNIQUE, full))


@pytest.mark.thorough
def test_each_step_of_the_example_follows_from_what_it_cites(name):
    assert_each_step_follows(example(name))


@pytest.mark.sampled
def test_no_shipped_rule_is_told_as_code(name):
    sections = tuple(each for each in example(name).genre.program if each.part in ("base", "explain"))
    assert [sentence for sentence in switched(sections).sentences if sentence.is_code] == []
