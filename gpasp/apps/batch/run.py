"""Run one command over its inputs: print each report in order, keep the journal, and sum up."""

import json
import os
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, closing
from dataclasses import dataclass, replace
from itertools import starmap
from pathlib import Path
from typing import TYPE_CHECKING, Any

from gpasp.apps.batch.fingerprints import Fingerprints
from gpasp.apps.batch.foresight import with_alike
from gpasp.apps.batch.jobs import Failure, Job, Task, Work
from gpasp.apps.batch.schedule import in_order
from gpasp.apps.progress import Progress
from gpasp.apps.summary import Summary, heading
from gpasp.formats.inputs import Entry, count_inputs, read_inputs
from gpasp.model.puzzle import Puzzle
from gpasp.rules.library import Library
from gpasp.scene.terminal.style import Style
from gpasp.studio.reports import BAD_INPUT, TIMED_OUT, Report, solve_report
from gpasp.text.errors import InputError, printable

if TYPE_CHECKING:
    from gpasp.apps.batch.journal import Journal


@dataclass(frozen=True)
class Settings:
    json: bool = False
    timeout: float | None = None
    jobs: int = 1
    threads: int | None = 1
    output: Path | None = None
    resume: bool = False
    scheduler: str | None = None

    @property
    def has_spare_cores(self) -> bool:
        """Whether no number of threads was asked for, and each job could have two."""
        return self.threads is None and not self.scheduler and 2 * self.jobs <= (os.cpu_count() or 1)


@dataclass(frozen=True)
class Command:
    """`report` gets the subject, the `options`, a Style or None, and Limits. `blank` are its fields when it fails."""

    report: Callable[..., Report]
    blank: dict[str, Any]
    options: tuple[Any, ...] = ()
    # Whether standard output is a file for other commands to read, made of this field of each record.
    prints: str | None = None


SOLVE = Command(solve_report, {"answer": None, "solution": None})


def run_on_inputs(
    command: Command, names: Sequence[str], library: Library, genre: str | None, settings: Settings
) -> int:
    # With other meanings, the same link is another puzzle.
    meanings = "".join(map(str, sorted(library.meanings.items())))
    entries = read_inputs(names, library, genre, settings.output)
    # A pipe's next puzzle may be long in coming, and the results so far must not wait for it.
    on_disk = all(name != "-" and (os.path.isfile(name) or os.path.isdir(name)) for name in names)
    entries = (replace(entry, text=entry.text + meanings) for entry in entries) if meanings else entries
    works = starmap(work_of, with_alike(entries)) if on_disk else map(work_of, entries)
    return run(command, works, settings, lambda: count_inputs(names, library, genre))


def run_on_puzzle(command: Command, puzzle: Puzzle, index: int | None, settings: Settings) -> int:
    entry = Entry(puzzle.file or "", index or 1, puzzle, "", puzzle.id, puzzle.title, puzzle.genre.spelled)
    return run(command, [work_of(entry)], settings, lambda: 1)


def work_of(entry: Entry, alike: int | None = None, seconds: float = 0.0) -> Work:
    label: dict[str, Any] = {name: getattr(entry, name) for name in ("file", "index", "id", "title", "genre")}
    if isinstance(entry.content, InputError):
        return Work(entry.content, label | {"points": None}, entry.text + entry.content.cause, None, entry.seconds)
    puzzle, label["points"] = entry.content, entry.content.points
    return Work(puzzle, label, entry.text, puzzle.genre, entry.seconds + seconds, alike, not entry.is_yaml)


def run(command: Command, works: Iterable[Work], settings: Settings, total: Callable[[], int | None]) -> int:
    """The exit status."""
    if settings.resume and not settings.output:
        raise InputError("--resume needs --output, the file to continue")
    style = Style.of(sys.stdout)
    summary = Summary(style)
    with ExitStack() as stack:
        journal = None
        if settings.output:
            from gpasp.apps.batch.journal import Journal

            journal = stack.enter_context(closing(Journal(settings.output, settings.resume)))
        progress = stack.enter_context(Progress(total))
        drawing = None if settings.json or journal else style
        jobs = _jobs(command, works, settings, drawing, journal)

        def record(job: Job) -> None:
            if not isinstance(job.result, dict):
                job.result = _completed(job.subject, job.result, command)
                if journal:
                    journal.append(job.result.fields)
            else:
                job.result = Report(job.result)
                summary.resumed += 1

        ordered = in_order(jobs, progress, processes=settings.jobs, scheduler=settings.scheduler, on_result=record)
        for job in stack.enter_context(closing(ordered)):
            _print(job.result, command, settings, summary, progress)
            summary.add(job.result.fields)
    summary.close(table=not (settings.json or command.prints), always=bool(journal))
    return summary.exit_status


def _jobs(
    command: Command, works: Iterable[Work], settings: Settings, style: Style | None, journal: "Journal | None"
) -> Iterator[Job]:
    if journal:
        fingerprints = Fingerprints(command.report.__name__, command.options)
    for work in works:
        if journal:
            work.label["fingerprint"] = name = fingerprints.of(work)
            if settings.resume and (done := journal.find([name, *fingerprints.earlier(work)])):
                yield Job(work, None, done)
                continue
        if isinstance(work.subject, InputError):
            yield Job(work, None, Failure(str(work.subject)))
        else:
            arguments = (work.subject, *command.options, style)
            alike = work.alike and work.alike // settings.jobs
            threads, spare_core = settings.threads or 1, settings.has_spare_cores
            yield Job(work, Task(command.report, arguments, settings.timeout, threads, alike, spare_core))


def _completed(work: Work, result: Report | Failure, command: Command) -> Report:
    if isinstance(result, Failure):
        fields = {"status": "timeout", "exit_status": TIMED_OUT}
        if not result.timed_out:
            fields = {"status": "error", "error": result.cause, "exit_status": BAD_INPUT}
        text = "" if "error" in fields else "Timed out."
        result = Report(command.blank | fields | {"seconds": result.seconds}, text)
    seconds = round(work.seconds + result.fields["seconds"], 6)
    return Report(work.label | result.fields | {"seconds": seconds}, result.text)


def _print(report: Report, command: Command, settings: Settings, summary: Summary, progress: Progress) -> None:
    fields = report.fields
    problems = [f"warning: {warning}" for warning in summary.new_warnings(fields)]
    if error := fields.get("error"):
        named = not fields["file"] or error.startswith(fields["file"])
        problems.append(f"error: {error}" if named else f"error: {fields['file']}, puzzle {fields['index']}: {error}")
    elif command.prints and fields["exit_status"]:
        problems.append(fields.get("reason") or f"puzzle {fields['index']} timed out")
    if problems:
        progress.hide()
        print(*map(printable, problems), sep="\n", file=sys.stderr)
    if settings.json:
        text = json.dumps(fields)
    elif command.prints:
        text = fields[command.prints] and "---\n" + fields[command.prints].rstrip("\n")
    else:
        text = report.text and "\n" * bool(summary.printed) + f"{heading(fields, summary.style)}\n{report.text}"
    if text:
        if sys.stdout.isatty():
            progress.hide()
        print(text, flush=True)
        summary.printed += 1
