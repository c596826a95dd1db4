"""A user's own techniques, their sentences and their mistakes; and the picture of a step."""

import re
from pathlib import Path

import pytest
from support import run, saved

import gpasp
from gpasp.scene.build import build
from gpasp.scene.primitives import Fill, Line, Symbol
from gpasp.solve.engine import Limits
from gpasp.studio.reasoning.steps import Idea, Step
from gpasp.studio.reasoning.walk import Coach, Walk

PAGE = Path(__file__).parents[2] / "docs" / "techniques.md"
COUNTS = """%* genre
rules: Shade some cells. A number counts the shaded cells round it.
keys:
  grid: {place: grid, value: number, max: 8}
*%
{ shaded(Cell) } :- cell(Cell), not given(cell(Cell), _).

% A number counts the shaded cells round it.
true_clue(cell(Cell), Count) :- claim(grid, cell(Cell), Count), Count { shaded(Other) : touching(Cell, Other) } Count.
"""
FILLED = ". # .\n. . .\n"


def hinted(technique, carried=False):
    """One shaded cell is written beside a 1."""
    rules, grid = f"{COUNTS}\n{technique}", "grid: |\n  1 . .\n  . . 1\n"
    if carried:
        saved("p.yaml", grid + "rules: |\n" + "".join(f"  {line}\n" for line in rules.splitlines()))
    else:
        saved("counts.lp", rules)
        saved("p.yaml", f"genre: counts\n{grid}")
    return run("hint", "p.yaml", "--filled", saved("g", FILLED), "--genre-path", ".", "--json")


@pytest.mark.parametrize("carried", [False, True])
def test_the_manuals_technique_tells_its_step(carried):
    (step,) = hinted(re.search("```prolog\n(.*?)```", PAGE.read_text("utf-8"), re.DOTALL)[1], carried).record["steps"]
    assert step["says"] == "The 1 at r1c1 already has r1c2, so r2c1 and r2c2 are not shaded."
    assert (step["technique"], step["depth"]) == ("Full number", 0)
    assert step["entries"] == [{"at": "r1c2", "content": "#"}]
    assert step["look_at"] == ["r1c1", "r1c2", "r2c1", "r2c2"]


@pytest.mark.parametrize(
    ("technique", "cause"),
    [
        ("% Guess (1): {so}.\nso(shaded((2,1))).", "the technique Guess says that r2c1 is shaded, against a solution"),
        ("% No effort: {so}.\nso_not(shaded((2,1))).", "`Name (effort): sentence`"),
        ("% Slot (1): {Cell}.\nso_not(shaded((2,1))).", "a slot for Cell, which this rule lacks"),
        ("% Unsafe (1): {so}.\nso_not(shaded(Cell)) :- not cell(Other), cell(Cell).", "'Other' is unsafe"),
        ("% Blank (1): {so}.\nso_not(shaded((2,_))) :- cell((1,1)).", "unsafe"),
        ("% Peek (1): {so}.\nso(shaded(Cell)) :- shaded(Cell).", "shaded/1 depends on the solution"),
        ("% Choice (1): {so}.\n{ maybe }.", "no constraint and no choice"),
    ],
)
def test_a_wrong_technique_gets_file_line_and_cause(technique, cause):
    outcome = hinted(f"#program technique.\n\n{technique}\n")
    line = COUNTS.count("\n") + 5
    assert outcome.status == 2
    assert f"counts.lp:{line}: " in outcome.out + outcome.err
    assert cause in outcome.out + outcome.err


@pytest.mark.parametrize(
    "body", ["one. one :- not two. two :- not one", "X = @functions()", "X = @__init__(1, 2)", "X = @__class__()"]
)
def test_what_is_not_derived_for_certain_gives_no_step(body):
    technique = f"#program technique.\n\n% Wrong (1): {{so}}.\nso(shaded((2,1))) :- {body}.\n"
    assert [step["technique"] for step in hinted(technique).record["steps"]] == [None]


@pytest.mark.parametrize(
    ("body", "applies"),
    [
        ("sure(shaded((1, _)))", True),
        ("not sure(shaded((2, _)))", True),
        ("not sure(shaded((_, 2)))", False),
        ("not cell((3, _))", True),
        ("3 { cell((1, _)) } 3", True),
        ("{ cell((1, _)) } 1", False),
        ('word("_", _). word("_", 1)', True),
        ('word("_", _). word("other", 1)', False),
    ],
)
def test_a_blank_stands_for_anything_but_not_within_a_string(body, applies):
    body, _, helper = body.partition(". ")
    technique = (
        f"#program technique.\n\n{helper and helper + '.'}\n\n% Own (1): {{so}}.\nso_not(shaded((2,1))) :- {body}.\n"
    )
    assert [step["technique"] for step in hinted(technique).record["steps"]] == ["Own" if applies else None]


def test_a_steps_picture_has_what_it_adds_and_each_side_that_it_names():
    (puzzle,) = gpasp.loads("genre: slitherlink\ngrid: [3.., ..., ...]")
    found = gpasp.hint(puzzle)
    parts, fills = build(found.panel(puzzle, nudge=False)), [fill for step in found.steps for fill in step.fills]
    new = [part for part in parts if part.colour == "new"]
    assert sum(isinstance(part, Line) for part in new) == sum(bool(fill.content) for fill in fills) > 0
    assert sum(isinstance(part, Symbol) for part in new) == sum(not fill.content for fill in fills)
    named = {place for step in found.steps for place in step.places}
    assert sum(getattr(part, "style", "") == "glow" for part in parts) >= sum(len(place) == 2 for place in named)
    tinted = {cell for part in parts if isinstance(part, Fill) and part.layer == "highlight" for cell in part.cells}
    assert tinted >= {place[0] for place in named if len(place) == 1}
    assert not [part for part in build(found.panel(puzzle, nudge=True)) if part.colour == "new"]


def test_a_walk_is_drawn_on_a_page_for_each_step():
    saved("p.yaml", "genre: sudoku\ngrid: [.234, 3.12, 21.3, 432.]")
    assert run("hint", "p.yaml", "--picture", "step.svg").status == 0
    assert "lacks only" in Path("step.svg").read_text("utf-8")
    assert "needs a .pdf" in run("hint", "p.yaml", "--all", "--picture", "walk.svg").err
    assert run("hint", "p.yaml", "--all", "--picture", "walk.pdf").status == 0
    assert re.search(rb"/Count (\d+)", Path("walk.pdf").read_bytes())[1] == b"4"


def test_leaving_a_place_empty_is_no_reason_for_one_of_its_fallen_candidates():
    (puzzle,) = gpasp.loads("genre: hashi\ngrid: [2.2, ..., 2.2]\n")
    knowledge = Walk(Coach.of(puzzle, gpasp.solve(puzzle).solution, Limits.starting_now(None))).knowledge
    pair = (1, 1), (1, 3)
    single, empty = knowledge.sheet.options[pair][0], knowledge.sheet.options[pair][-1]
    untold = Idea(Step([], [single], [], [], [], [], [], 0, 2), lambda step: step)
    knowledge.cross_out(single, untold)
    knowledge.simplify(Idea(Step([empty], [], [], [], [], [], [], 0, 0), None))
    assert knowledge.reasons == {single: untold}
