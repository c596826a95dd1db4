"""The setter's questions: where is it open, what contradicts, and what is spare?"""

from dataclasses import dataclass, field

from gpasp.diagnosis.openness import extra_clues, open_cells
from gpasp.diagnosis.repairs import Repair, repairs
from gpasp.diagnosis.workbench import Workbench, shrink
from gpasp.engine import Engine, Limits
from gpasp.errors import OutOfTime
from gpasp.geometry import Cell
from gpasp.puzzle import Item, Puzzle
from gpasp.solution import Solution
from gpasp.solving import SolveResult, solve_within


@dataclass
class Findings:
    """None where a finding does not apply or was not reached. If `partial`, the rest is true but may lack something."""

    result: SolveResult
    partial: bool = False
    ambiguous: list[Cell] | None = None
    extra_clues: list[Item] | None = None
    conflict: list[Item] | None = None
    repairs: list[Repair] | None = None
    redundant: list[Item] | None = None
    warnings: list[str] = field(default_factory=list)


def check(puzzle: Puzzle, limits: Limits) -> Findings:
    # The verdict comes from a plain solve, which is quicker and cannot differ from what `solve` says.
    result = solve_within(puzzle, limits)
    findings = Findings(result, partial=result.status == "timeout", warnings=list(result.warnings))
    try:
        if result.status == "none":
            _contradiction(puzzle, limits, findings)
        elif result.solution and result.other:
            findings.ambiguous = open_cells(result.solution, result.solution.atoms ^ result.other.atoms)
            engine = Engine(puzzle, limits)
            varying = engine.consequences("brave") - engine.consequences("cautious")
            findings.ambiguous = open_cells(result.solution, varying)
            findings.extra_clues = extra_clues(result.solution, limits, findings.warnings)
        elif result.solution and result.status == "unique":
            _spare_clues(result.solution, limits, findings)
    except OutOfTime:
        findings.partial = True
    return findings


def _contradiction(puzzle: Puzzle, limits: Limits, findings: Findings) -> None:
    bench = Workbench(puzzle, limits, read=True)
    findings.warnings += bench.engine.warnings
    search = bench.engine.decide(bench.without(), keep=False)
    premises = [bench.switches[clue] for clue in bench.core(search, bench.switches)]
    try:
        shrink(bench.engine, premises)
    finally:
        findings.conflict = [clue for clue, literal in bench.switches.items() if literal in premises]
    findings.repairs = []
    # A clue that repairs the puzzle alone lies in every conflict, so in this one too.
    for repair in repairs(bench, findings.conflict):
        findings.repairs.append(repair)


def _spare_clues(solution: Solution, limits: Limits, findings: Findings) -> None:
    bench = Workbench(solution.puzzle, limits)
    bench.rule_out(solution)
    clues = [clue for clue in bench.switches if not bench.puzzle.implies_absences(clue)]
    spare: set[Item] = set()
    try:
        for clue in clues:
            if clue not in spare and (search := bench.engine.decide(bench.without(clue), keep=False)).impossible:
                # Whatever this proof did without is spare too.
                spare |= set(clues) - set(bench.core(search, clues))
    finally:
        findings.redundant = [clue for clue in clues if clue in spare]
