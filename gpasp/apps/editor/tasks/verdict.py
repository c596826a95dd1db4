"""The verdict at once, and then its reasons as they are found."""

import math
from collections.abc import Collection, Iterator
from itertools import chain

from gpasp.apps.editor import messages
from gpasp.apps.editor.tasks.desk import Desk, partly, picture, solved
from gpasp.apps.editor.tasks.gestures import sent
from gpasp.model.puzzle import Item, Puzzle
from gpasp.model.solution import Solution
from gpasp.scene.build import Panel
from gpasp.scene.primitives import Primitive, Text
from gpasp.solve.expectations import unmet_expectations
from gpasp.solve.solving import SolveResult, count_within
from gpasp.studio.diagnosis.check import MOST_COUNTED, Findings, check_within, contradiction
from gpasp.studio.diagnosis.openness import open_cells
from gpasp.studio.diagnosis.words import described, name_of
from gpasp.studio.diagnosis.workbench import ground
from gpasp.studio.reasoning.rating import rated


def verdict(desk: Desk, _: messages.Context) -> Iterator[messages.Findings]:
    puzzle = desk.puzzle()
    result = solved(desk, puzzle)
    report: messages.Findings = {"status": result.status, "found": result.found, "unread": result.unread}
    report["warnings"] = desk.setup.warnings(result.warnings)
    if not result.solution:
        yield report
        findings = Findings(result, warnings=list(result.warnings))
        for _step in chain(contradiction(puzzle, desk.limits, findings), [None]):
            yield _conflict(puzzle, findings) | {"warnings": desk.setup.warnings(findings.warnings)}
    elif result.other:
        yield report
        yield from _openness(desk, result.solution)
    else:
        yield report | {"answer": result.answer, "svg": _picture(Panel(puzzle, result.solution))}
        yield from _quality(desk, result, result.solution)


def _quality(desk: Desk, result: SolveResult, solution: Solution) -> Iterator[messages.Findings]:
    puzzle = solution.puzzle
    yield {"unmet": list(unmet_expectations(puzzle, result, desk.limits))}
    findings = check_within(puzzle, desk.limits)
    spare = findings.redundant or []
    yield {"spare": len(spare), "partial": findings.partial, "svg": _picture(Panel(puzzle, solution), spare)}
    rating = rated(solution, desk.limits)
    minutes = f", about {math.ceil(rating.minutes)} min" if math.isfinite(rating.minutes) else ""
    yield {"rating": rating.difficulty.capitalize() + minutes}


def _openness(desk: Desk, first: Solution) -> Iterator[messages.Findings]:
    puzzle, engine = first.puzzle, ground(first.puzzle, desk.limits)
    forced = engine.consequences("cautious")
    cells = open_cells(first, engine.consequences("brave") - forced)
    yield {"open": len(cells), "svg": _picture(Panel(partly(puzzle), Solution.of(puzzle, forced), cells))}
    found = count_within(puzzle, MOST_COUNTED, desk.limits)
    yield {"count": found.count, "exact": found.exhausted}
    # With very many solutions, completing the draft serves better.
    if found.exhausted and (clues := check_within(puzzle, desk.limits).extra_clues):
        yield {"offers": [_offer("Add " + "; ".join(described(puzzle, clue) for clue in clues), "unique", [], clues)]}


def _conflict(puzzle: Puzzle, findings: Findings) -> messages.Findings:
    offers: list[messages.Offer] = []
    for typed, meant in findings.slips or ():
        names = " and ".join(described(puzzle, clue) for clue in typed)
        text = f"Swap {names}" if typed[1:] else f"Move {names} to {meant[0].at}"
        offers.append(_offer(text, "unique", [*typed], [*meant]) | {"whole": True})
    for repair in findings.repairs or ():
        clue, name = repair.clue, described(puzzle, repair.clue)
        for change in repair.changes:
            to = change.to and (change.to.value or "a " + name_of(puzzle, change.to).split(" at ")[0])
            added = [change.to] if change.to else []
            offers.append(_offer(f"Change {name} to {to}" if to else f"Erase {name}", change.status, [clue], added))
        if not puzzle.implies_absences(clue):
            offers.append(_offer(f"Erase {name}", repair.dropped, [clue], []))
    conflict = findings.conflict
    return {
        "sentences": list(dict.fromkeys(rule.text for rule in findings.rules or ())),
        "conflict": None if conflict is None else [described(puzzle, clue) for clue in conflict],
        "offers": sorted(offers, key=lambda offer: offer["status"] != "unique"),
        "svg": _picture(Panel(puzzle, items=conflict or ())),
    }


def _offer(text: str, status: str, erase: list[Item], add: list[Item]) -> messages.Offer:
    return {"label": text, "status": status, "erase": [*map(sent, erase)], "add": [*map(sent, add)], "whole": False}


def _picture(panel: Panel, spare: Collection[Item] = ()) -> str:
    def classes(part: Primitive) -> str:
        # A cage stays when its number goes.
        is_spare = part.item in spare and part.item and (isinstance(part, Text) or not panel.puzzle.erased(part.item))
        return "spare" if is_spare else part.layer

    return picture(panel, classes)
