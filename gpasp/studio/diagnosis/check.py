"""The setter's questions: where is it open, what contradicts, and what is spare?"""

from bisect import insort
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from gpasp.model.geometry import Cell
from gpasp.model.puzzle import Item, Puzzle
from gpasp.model.solution import Solution
from gpasp.rules.sentences import Sentence
from gpasp.solve.answers import answer_key
from gpasp.solve.engine import Limits
from gpasp.solve.solving import CountResult, SolveResult, solve_within
from gpasp.studio.diagnosis.blame import broken_rules
from gpasp.studio.diagnosis.doubts import confirm_conflict, confirm_spare, unswitched
from gpasp.studio.diagnosis.openness import extra_clues, open_cells, separable
from gpasp.studio.diagnosis.repairs import Repair, repairs
from gpasp.studio.diagnosis.slips import Slip, slips
from gpasp.studio.diagnosis.workbench import Workbench, at_random, ground, shrink
from gpasp.text.errors import OutOfTime

_SOLUTIONS_TRIED = 30
MOST_COUNTED = 1000


@dataclass
class Findings:
    """None where a finding does not apply or was not reached. If `partial`, the rest is true but may lack something."""

    result: SolveResult
    partial: bool = False
    ambiguous: list[Cell] | None = None
    all_open_cells: bool = False
    count: CountResult | None = None
    readable: bool = True
    # Whether every solution that was tried has a twin that reads the same at every possible clue.
    inseparable: bool = False
    extra_clues: list[Item] | None = None
    conflict: list[Item] | None = None
    rules: list[Sentence] | None = None
    slips: list[Slip] | None = None
    repairs: list[Repair] | None = None
    redundant: list[Item] | None = None
    warnings: list[str] = field(default_factory=list)


def check(puzzle: Puzzle, *, timeout: float | None = None) -> Findings:
    """Why the puzzle has several solutions or none, or which clues it can spare."""
    return check_within(puzzle, Limits.starting_now(timeout))


def check_within(puzzle: Puzzle, limits: Limits) -> Findings:
    # The verdict comes from a plain solve, which is quicker and cannot differ from what `solve` says.
    result = solve_within(puzzle, limits)
    findings = Findings(result, partial=result.found == "timeout", warnings=list(result.warnings))
    try:
        if result.found == "none":
            list(contradiction(puzzle, limits, findings))
        elif result.solution and result.other:
            _openness(result.solution, result.other, limits, findings)
        elif result.solution and result.found == "unique":
            _spare_clues(result.solution, limits, findings)
    except OutOfTime:
        findings.partial = True
    return findings


def _openness(first: Solution, second: Solution, limits: Limits, findings: Findings) -> None:
    findings.ambiguous = open_cells(first, first.atoms ^ second.atoms)
    engine = ground(first.puzzle, limits)
    possible = engine.consequences("brave")
    findings.ambiguous = open_cells(first, possible - (first.atoms & second.atoms))
    findings.ambiguous = open_cells(first, possible - engine.consequences("cautious"))
    findings.all_open_cells = True
    counted = engine.count(MOST_COUNTED)
    findings.count = CountResult(counted.found, counted.exhausted, counted.timed_out, unread=first.puzzle.unread)
    reader = at_random(first.puzzle, limits, ("base", "read"), 0)
    findings.warnings += reader.warnings
    findings.readable = inseparable = bool(reader.literals("reads", 2))
    for solution, candidates in separable(reader, first, _SOLUTIONS_TRIED) if findings.readable else ():
        inseparable = False
        if clues := extra_clues(solution, candidates, limits):
            answer, other = answer_key(first.puzzle, solution), second if solution == first else first
            findings.result = replace(findings.result, solution=solution, answer=answer, other=other)
            findings.extra_clues = clues
        break
    findings.inseparable = inseparable


def contradiction(puzzle: Puzzle, limits: Limits, findings: Findings) -> Iterator[None]:
    """Fills in the findings, and pauses whenever there is more to show."""
    bench = Workbench(puzzle, limits, read=True)
    findings.warnings += bench.engine.warnings
    search = bench.engine.decide(bench.without(), keep=False)
    if search.found:
        findings.warnings.append(unswitched(puzzle, "with switches on its clues, the puzzle has a solution"))
        return
    premises = [bench.switches[clue] for clue in bench.core(search, bench.switches)]
    try:
        shrink(bench.engine, premises, switches=bench.switches.values())
    finally:
        findings.conflict = [clue for clue, literal in bench.switches.items() if literal in premises]
    if not confirm_conflict(bench, findings.conflict):
        findings.conflict = None
        findings.warnings.append(unswitched(puzzle, "a clue that was switched off still binds"))
        return
    yield
    findings.repairs = []
    # A clue that repairs the puzzle alone lies in every conflict, so in this one too.
    for repair in repairs(bench, findings.conflict):
        insort(findings.repairs, repair, key=lambda repair: repair.rank)
    findings.rules = broken_rules(puzzle, findings.conflict, limits)
    yield
    findings.slips = []
    findings.slips += slips(bench, findings.conflict)


def _spare_clues(solution: Solution, limits: Limits, findings: Findings) -> None:
    puzzle = solution.puzzle
    bench = Workbench(puzzle, limits)
    bench.rule_out(solution)
    clues = [clue for clue in bench.switches if not puzzle.implies_absences(clue)]
    spare: set[Item] = set()
    tested: set[Item] = set()
    try:
        for clue in clues:
            if clue not in tested and (search := bench.engine.decide(bench.without(clue), keep=False)).impossible:
                # Whatever this proof did without is spare too.
                unneeded = set(clues) - set(bench.core(search, clues)) - tested
                spare |= confirm_spare(puzzle, unneeded, limits)
                tested |= unneeded
    finally:
        findings.redundant = [clue for clue in clues if clue in spare]
    if tested != spare and not puzzle.genre.numbers.lies:
        findings.warnings.append(unswitched(puzzle, "a clue that was switched off still binds"))
