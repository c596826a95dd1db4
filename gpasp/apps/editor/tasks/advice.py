"""What a player is shown and told: the grid, that it is finished, a check, a hint, or the whole walk."""

import json
import re
from collections.abc import Iterator

from gpasp.apps.editor import messages
from gpasp.apps.editor.messages import Advice
from gpasp.apps.editor.tasks.desk import Desk, picture, unconfirmed
from gpasp.apps.editor.tasks.marking import Marker
from gpasp.apps.editor.tasks.playing import Contents, contents_of, drawn, unlabelled
from gpasp.model.geometry import spell, spell_path
from gpasp.model.puzzle import Puzzle
from gpasp.scene.build import Panel
from gpasp.studio.diagnosis.places import BORDER, Fill, Places
from gpasp.studio.diagnosis.verification import blame, verify_within
from gpasp.studio.reasoning.hints import Wish, hints
from gpasp.studio.reasoning.naming import Names
from gpasp.studio.reasoning.showing import shown
from gpasp.studio.reasoning.steps import Step
from gpasp.text.errors import InputError, OutOfTime

_SOLVED: Advice = {"tone": "good", "solved": True, "lines": ["Solved. Well done!"]}


def draw(desk: Desk, asked: messages.Playing) -> Iterator[messages.Picture]:
    """Once it is solved, the grid also shows what the player could leave unwritten."""
    solution = Marker.of(desk).finished(contents_of(asked["fills"])) if asked.get("solved") else None
    yield {"svg": picture(Panel(solution.puzzle, solution)) if solution else drawn(desk.puzzle(), asked)}


def finished(desk: Desk, asked: messages.Playing) -> Iterator[Advice]:
    """It has no lines while there is more to do."""
    marker, contents = Marker.of(desk), contents_of(asked["fills"])
    if marker.finished(contents):
        yield _qualified(marker, _SOLVED)
    elif marker.result.solution and marker.is_full(contents):
        line = "The grid is full, but something in it is wrong. “Check the grid” shows where."
        yield _qualified(marker, {"tone": "bad", "lines": [line]})
    else:
        yield {"lines": []}


def check(desk: Desk, asked: messages.Playing) -> Iterator[Advice]:
    """The answer key if there is one, and else the grid."""
    marker = Marker.of(desk)
    if key := asked.get("key"):
        right = verify_within(marker.puzzle, key, desk.limits).found_right
        line = f"The key is {'right' if right else 'wrong'}."
        yield _qualified(marker, {"tone": "good" if right else "bad", "solved": right, "lines": [line]})
    else:
        yield _qualified(marker, _marked(marker, asked) or {"tone": "good", "lines": ["No mistakes so far."]})


def hint(desk: Desk, asked: messages.Playing) -> Iterator[Advice]:
    marker = Marker.of(desk)
    yield _qualified(marker, _marked(marker, asked) or _next_step(desk, marker.puzzle, asked))


def walk(desk: Desk, _: messages.Context) -> Iterator[messages.Walked]:
    """Every step from the empty grid, each with its picture."""
    found, known = hints(puzzle := desk.puzzle(), Wish(walk=True), desk.limits), list[Fill]()
    if not (found.result.solution or found.partial):
        raise InputError("this puzzle has no solution")
    desk.proceed("Drawing the steps")
    for step in found.steps:
        yield {"step": {"says": step.says, "svg": picture(shown(puzzle, found.places, known, [step]))}}
        known += step.fills
    if found.partial:
        raise OutOfTime


def _qualified(marker: Marker, advice: Advice) -> Advice:
    """While a rule may be missing, nothing is called right or wrong without saying so."""
    if not (doubt := unconfirmed(marker.result)):
        return advice
    lines = [f"This puzzle {doubt}. Under the rules that it knows:", *advice["lines"]]
    return {**advice, "lines": lines, "tone": "", "solved": False}


def _marked(marker: Marker, asked: messages.Playing) -> Advice | None:
    """None for a grid that is right so far."""
    if not marker.result.solution:
        raise InputError("this puzzle has no solution")
    if wrong := marker.mistakes(contents := contents_of(asked["fills"])):
        cells, pairs = [at[0] for at, _ in wrong if not at[1:]], [at for at, _ in wrong if at[1:]]
        line = f"{blame(marker.result)}: {marker.places.listed(wrong)}."
        return {"tone": "bad", "lines": [line], "svg": drawn(marker.puzzle, asked, cells, pairs)}
    return _SOLVED if marker.finished(contents) else None


def _next_step(desk: Desk, puzzle: Puzzle, asked: messages.Playing) -> Advice:
    wish = Wish(("your grid", _filled(puzzle, contents_of(asked["fills"]))), nudge=asked["nudge"])
    if (found := hints(puzzle, wish, desk.limits)).partial:
        raise OutOfTime
    if not found.steps:
        return {"lines": ["Nothing more follows for certain: this puzzle has several solutions."]}
    advice: Advice = {"lines": [step.says for step in found.steps], "svg": unlabelled(found.panel(puzzle, wish.nudge))}
    if fills := [fill for step in found.steps for fill in step.fills if not wish.nudge]:
        advice["fills"] = {spell_path(fill.place): fill.content for fill in fills}
        advice["conclusion"] = _concluded(puzzle, found.places, found.steps[-1])
    return advice


def _concluded(puzzle: Puzzle, places: Places, step: Step) -> str:
    text = step.conclusion or Names(puzzle, places, [cell for at in step.places for cell in at]).stated(step.fills)
    return re.sub(r"^(?!r\d)[a-z]", lambda first: first[0].upper(), text) + "."


def _filled(puzzle: Puzzle, contents: Contents) -> str:
    """The grid as `hint --filled` reads it."""
    rows, columns = range(1, puzzle.rows + 1), range(1, puzzle.columns + 1)
    fields = {"cells": [[contents.get(((r, c),), ".") or "x" for c in columns] for r in rows]}
    pairs: dict[str, list[str]] = {}
    for place, content in contents.items():
        if place[1:]:
            name = "borders" if content == BORDER or (not content and puzzle.genre.divides) else "links"
            times = int(content.split()[0]) if content and content[0].isdigit() else 1
            pairs.setdefault("no_" * (not content) + name, []).extend([" ".join(map(spell, place))] * times)
    return json.dumps(fields | pairs)
