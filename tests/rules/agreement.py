"""Compares gpasp with the checker on one puzzle."""

import checker
import yaml

import gpasp
from gpasp.solve.engine import UNLIMITED
from gpasp.studio.diagnosis.workbench import Workbench


class BlockDumper(yaml.SafeDumper):
    """Writes grids as blocks, so that a failing puzzle can be pasted into a file."""

    def represent_text(self, text):
        style = "|" if "\n" in text else None
        return self.represent_scalar("tag:yaml.org,2002:str", text, style=style)


BlockDumper.add_representer(str, BlockDumper.represent_text)


def as_yaml(doc):
    return yaml.dump(doc, Dumper=BlockDumper, sort_keys=False)


def load(doc):
    (puzzle,) = gpasp.loads(as_yaml(doc))
    return puzzle


def status_for(count):
    return {0: "none", 1: "unique"}.get(count, "multiple")


def picture(solution):
    return tuple(map(tuple, solution["cells"])), tuple(sorted(solution["links"]))


def assert_agreement(doc):
    """gpasp finds the checker's solutions, each once and with the same key. Returns how many there are."""
    text = as_yaml(doc)
    (puzzle,) = gpasp.loads(text)
    expected = checker.all_solutions(doc)
    # The limit keeps a missing rule from listing millions of grids.
    found = list(gpasp.solutions(puzzle, limit=len(expected) + 1))
    found_pictures = [picture(solution.to_json()) for solution in found]
    expected_pictures = set(map(picture, expected))
    for solution, drawn in zip(found, found_pictures, strict=True):
        assert drawn in expected_pictures, f"{text}\n{drawn}\nbreaks {checker.broken_rules(doc, solution.to_json())}"
    assert set(found_pictures) == expected_pictures, text
    assert len(found) == len(expected), text
    # With a switch on each clue, the grounder can leave nothing out, so other rules come into play.
    bench = Workbench(puzzle, UNLIMITED)
    switched = bench.engine.decide(bench.without(), models=len(expected) + 1)
    assert switched.found == len(expected), text
    for solution in found[:: 1 + len(found) // 5]:
        assert gpasp.answer_key(puzzle, solution) == checker.answer_key(doc, solution.to_json()), text
    return len(expected)


def assert_verdicts(doc):
    """As `assert_agreement`, and `solve` and `count`, which may search differently, say the same."""
    count = assert_agreement(doc)
    puzzle = load(doc)
    assert gpasp.solve(puzzle).status == status_for(count), as_yaml(doc)
    counted = gpasp.count(puzzle, limit=count + 1)
    assert (counted.count, counted.complete) == (count, True), as_yaml(doc)
    return count
