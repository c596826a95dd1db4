"""The work of `gpasp booklet`: prove the puzzles, typeset them and write the files."""

import json
from collections.abc import Hashable, Sequence
from dataclasses import replace
from pathlib import Path

from gpasp.apps.batch.jobs import Failure, Job, Task
from gpasp.apps.batch.rounds import report_faults, solve_tasks, tell
from gpasp.apps.batch.schedule import in_order
from gpasp.apps.progress import Progress
from gpasp.formats.inputs import Entry, puzzles_of
from gpasp.model.puzzle import Puzzle, Round
from gpasp.rules.library import Library
from gpasp.rules.telling import told
from gpasp.scene.render import check_ending
from gpasp.scene.render.readings import board_title
from gpasp.scene.render.typesetting import font_warnings, typeset
from gpasp.studio.booklet.content import Examples, Part, content
from gpasp.studio.booklet.example import kind_of, worked_example
from gpasp.studio.reports import FINE, WRONG
from gpasp.text.errors import InputError, counted, printable
from gpasp.text.files import write_whole

TEMPLATE = Path(__file__).with_name("booklet.typ")
EXAMPLE_SECONDS = 30
Plan = dict[Path, tuple[Part, ...]]


def plan_files(output: Path, no_solutions: bool, solutions_to: Path | None) -> Plan:
    """Which parts go to which file."""
    plan: Plan = {output: ("puzzles",) if no_solutions or solutions_to else ("puzzles", "solutions")}
    if solutions_to:
        if solutions_to.resolve() == output.resolve():
            raise InputError("--solutions-to needs another file than --output")
        plan[solutions_to] = ("solutions",)
    for path in plan:
        check_ending(path, [".pdf"])
    return plan


def publish_round(
    entries: Sequence[Entry],
    plan: Plan,
    paper: str,
    title: str | None,
    force: bool,
    timeout: float | None,
    jobs: int,
    library: Library | None,
) -> int:
    """Returns the exit status. With the `library`, each kind of puzzle gets a worked example."""
    tasks = solve_tasks(puzzles_of(entries), timeout, jobs)
    status = report_faults(tasks, level := "warning" if force else "error")
    if untold := dict.fromkeys(str(error) for task in tasks for error in told(task.puzzle.genre).untold):
        tell(level, untold)
        status = max(status, WRONG)
    if status != FINE and not force:
        tell("error", ["nothing was written; `gpasp check` says what is wrong, and --force prints the round as it is"])
        return status
    header = header_of(entries)
    header = replace(header, title=title or header.title)
    examples = _examples([task.puzzle for task in tasks], library, jobs) if library else {}
    contents = {path: content(header, tasks, parts, paper, examples) for path, parts in plan.items()}
    # Both files are typeset before either is written, so that a failure leaves no mismatched pair.
    for path, pdf in {path: typeset(TEMPLATE, data) for path, data in contents.items()}.items():
        write_whole(path, pdf)
        print(
            f"Wrote {printable(str(path))}: {counted(len(tasks), 'puzzle' if 'puzzles' in plan[path] else 'solution')}"
        )
    tell("warning", font_warnings(json.dumps(list(contents.values()), ensure_ascii=False)))
    return FINE


def header_of(entries: Sequence[Entry]) -> Round:
    return next((entry.round for entry in entries if entry.round), Round())


def firsts_of(puzzles: Sequence[Puzzle]) -> dict[Hashable, Puzzle]:
    """The first puzzle of each kind, which its example is to be like."""
    firsts: dict[Hashable, Puzzle] = {}
    for puzzle in puzzles:
        firsts.setdefault(kind_of(puzzle), puzzle)
    return firsts


def fitting(puzzles: Sequence[Puzzle], made: Examples) -> tuple[Examples, list[str]]:
    """The examples that are not among the round's own puzzles, and a warning for each kind that has none."""
    printed = {(kind_of(puzzle), frozenset(puzzle.items)) for puzzle in puzzles}
    examples = {kind: one for kind, one in made.items() if (kind, frozenset(one.puzzle.items)) not in printed}
    lacking = (board_title(first) for kind, first in firsts_of(puzzles).items() if kind not in examples)
    return examples, [f"{title} gets no example: none could be generated" for title in lacking]


def _examples(puzzles: Sequence[Puzzle], library: Library, jobs: int) -> Examples:
    firsts = firsts_of(puzzles)
    work = (Job(kind, Task(worked_example, (library, one), EXAMPLE_SECONDS)) for kind, one in firsts.items())
    with Progress(lambda: len(firsts)) as progress:
        done = in_order(work, progress, processes=jobs)
        made = {job.subject: job.result for job in done if not isinstance(job.result, Failure)}
    examples, warnings = fitting(puzzles, made)
    tell("warning", warnings)
    return examples
