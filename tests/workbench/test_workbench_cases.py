"""The words of a step by cases."""

from dataclasses import replace

import pytest

import gpasp
from gpasp.rules.sentences import Sentence
from gpasp.solve.engine import UNLIMITED
from gpasp.studio.diagnosis.places import Fill, Places
from gpasp.studio.diagnosis.workbench import Workbench
from gpasp.studio.reasoning.rating import Rating
from gpasp.studio.reasoning.steps import Breach, Cause, Step
from gpasp.studio.reasoning.telling import Argument

(PUZZLE,) = gpasp.loads("genre: nurikabe\ngrid: [2...., ....., ....., ....., ....3]\n")
ONE, TWO = Sentence("First rule.", "own.lp", 1), Sentence("Second rule.", "own.lp", 2)


def shaded(row, column):
    return Fill(((row, column),), "#")


CASE = Step([shaded(1, 2)], [], [ONE, TWO], [], [], [], [], 2, 2, breaks=Breach("", [((1, 2),)]))


@pytest.fixture(scope="module")
def says():
    places = Places(PUZZLE, Workbench(PUZZLE, UNLIMITED).engine)
    return lambda **changes: Argument(PUZZLE, places, replace(CASE, **changes), lambda _: False).says()


def test_a_proof_names_the_clues_and_rules_that_are_at_odds(says):
    assert says(clues=list(PUZZLE.grid.values())) == (
        "Suppose r1c2 is not shaded. Then try the ways to satisfy the 2 at r1c1 and the 3 at r5c5: "
        "none keeps all of these rules. First rule. Second rule. So r1c2 is shaded."
    )


def test_many_entries_are_told_by_where_they_lie(says):
    entries = [shaded(row, column) for row in (2, 3, 4) for column in range(1, 6)]
    assert says(entries=entries).startswith("Mind what is already filled in within rows 2 to 4 and columns 1 to 5.")
    assert says(entries=[*entries, shaded(1, 3), shaded(5, 3)]).startswith("Mind all that is already filled in.")


def test_each_link_of_a_chain_has_its_rule_and_what_set_it_off(says):
    chain = [shaded(2, 2), shaded(3, 2), shaded(2, 3)]
    causes = [Cause(rule, [], fills, []) for rule, fills in ((ONE, []), (TWO, chain[:1]), (ONE, chain[:1]), (TWO, []))]
    assert (
        "Then r2c2 is shaded. (First rule.) Then r3c2 is shaded. (Second rule.) "
        "Then r2c3 is shaded, given r2c2. (First rule.) That breaks a rule at r1c2: Second rule."
    ) in says(chain=chain, causes=causes)


def test_a_case_that_only_the_solver_proves_is_followed_by_techniques():
    (puzzle,) = gpasp.loads(
        "genre: masyu\ngrid: [...w...., .w.....w, b...wb.., ...b...., .w..w..w, ......w., ...w...., ..w....b]"
    )
    cases = [step for step in gpasp.hint(puzzle, walk=True).steps if step.breaks and not step.causes and step.chain]
    assert cases
    for step in cases:
        assert step.says.startswith("Suppose ")
        assert step.breaks.text in step.says
        assert "try the ways" not in step.says
        assert {*step.breaks.at, *(fill.place for fill in step.chain)} <= set(step.places)


@pytest.mark.parametrize(
    ("efforts", "band"), [([4] * 4, "medium"), ([4] * 5, "hard"), ([3] * 40, "easy"), ([5], "hard")]
)
def test_many_steps_of_the_medium_band_make_a_puzzle_hard(efforts, band):
    assert Rating(1, [replace(CASE, depth=1, effort=effort) for effort in efforts], 1).difficulty == band
