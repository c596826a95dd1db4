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


@pytest.mark.thorough
def test_a_case_that_rules_out_a_candidate_is_followed_too():
    cages = """
        r1c1 r1c2 r1c3 r2c1 r3c1: 15, r1c4 r1c5 r2c4: 14, r1c6 r2c5 r2c6: 16, r1c7 r1c8 r1c9: 18, r2c2 r3c2: 15,
        r2c3 r3c3 r3c4 r3c5: 24, r2c7 r2c8 r3c7: 10, r2c9 r3c9 r4c9: 21, r3c6 r4c6: 14, r3c8 r4c8 r5c8: 18,
        r4c1 r4c2 r5c1: 15, r4c3 r5c3 r5c4 r6c3: 18, r4c4 r4c5 r5c5: 14, r4c7 r5c7 r6c7: 9, r5c2 r6c1 r6c2: 17,
        r5c6 r6c5 r6c6 r7c6: 18, r5c9 r6c9: 12, r6c4 r7c4 r7c5 r8c4 r8c5: 23, r6c8 r7c7 r7c8 r7c9: 18,
        r7c1 r7c2 r7c3 r8c1: 26, r8c2 r8c3: 7, r8c6 r9c5 r9c6: 16, r8c7 r9c7: 17, r8c8 r8c9 r9c8 r9c9: 12,
        r9c1 r9c2 r9c3 r9c4: 18"""
    (puzzle,) = gpasp.loads(f"genre: killer\nsize: 9\ncages: {{{cages}}}")
    cases = [step for step in gpasp.hint(puzzle, walk=True).steps if step.breaks]
    assert "Suppose r8c4 is 4. In column 4, the 7 fits only in r1c4. But also: The 14 cage" in cases[0].says
    assert cases[0].says.endswith("r8c4 cannot be 4.")
    assert not any("one of these rules" in step.says for step in cases)


@pytest.mark.thorough
def test_a_proof_that_no_technique_can_follow_is_trial_and_error():
    (puzzle,) = gpasp.loads(
        """genre: numberlink\ngrid: |
          12 .  .  .  .  .  .  11 .  6
          .  4  3  .  11 .  .  .  .  7
          .  .  .  12 8  .  .  .  .  .
          4  .  8  .  .  .  7  .  .  .
          .  .  .  2  13 .  .  .  5  .
          3  2  .  1  .  .  .  .  .  .
          .  .  9  .  .  5  9  .  .  .
          .  10 1  .  .  13 .  14 .  .
          .  .  .  10 14 .  .  .  .  .
          .  .  .  .  .  .  .  .  6  .
        """
    )
    vague = [step for step in gpasp.hint(puzzle, walk=True).steps if "try the ways" in step.says]
    assert {(step.depth, step.says.partition(".")[0]) for step in vague} == {(3, "This takes trial and error")}
    assert gpasp.rate(puzzle).difficulty == "extreme"


@pytest.mark.parametrize(
    ("efforts", "band"), [([4] * 4, "medium"), ([4] * 5, "hard"), ([3] * 40, "easy"), ([5], "hard")]
)
def test_many_steps_of_the_medium_band_make_a_puzzle_hard(efforts, band):
    assert Rating(1, [replace(CASE, depth=1, effort=effort) for effort in efforts], 1).difficulty == band


@pytest.mark.parametrize(("subjects", "band"), [("aabcd", "medium"), ("abcde", "hard")])
def test_an_idea_that_is_taken_up_again_counts_once(subjects, band):
    steps = [replace(CASE, depth=1, effort=4, subject=subject) for subject in subjects]
    assert Rating(1, steps, 1).difficulty == band
