"""`check`, `hint`, `rate` and `verify`."""

import os
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from gpasp.apps.batch.run import Command, Settings, run_on_inputs, run_on_puzzle
from gpasp.apps.cli import options
from gpasp.formats.inputs import one_puzzle
from gpasp.rules.library import Library
from gpasp.text.documents import read_text
from gpasp.text.errors import InputError


def check(
    inputs: options.Inputs,
    picture: Annotated[Path | None, typer.Option(help="Also draw the findings into this SVG, PNG or PDF.")] = None,
    watch: Annotated[bool, typer.Option("--watch", help="Check again whenever a file is saved.")] = False,
    index: options.Index = None,
    json: options.Json = False,
    timeout: options.Timeout = None,
    jobs: options.Jobs = 1,
    threads: options.Threads = None,
    genre: options.GenreOfLink = None,
    meanings: options.Meanings = None,
    ignore_text: options.IgnoreText = False,
    rules: options.Rules = None,
    genre_path: options.GenrePath = None,
    output: options.Journal = None,
    resume: options.Resume = False,
    scheduler: options.Scheduler = None,
) -> None:
    """Say why a puzzle has several solutions or none, or which clues it can spare."""
    from gpasp.studio.diagnosis.check_report import BLANK, check_report

    if (picture or index) and (len(inputs) > 1 or scheduler or output):
        raise InputError("--picture and --index are for one puzzle: give one file, and no --output or --scheduler")
    if picture:
        from gpasp.scene.render import check_ending

        check_ending(picture)
    command = Command(check_report, BLANK, (picture,))
    settings = Settings(json, timeout, jobs, threads, output, resume, scheduler)

    def run(library: Library) -> int:
        if picture or index:
            return run_on_puzzle(command, one_puzzle(inputs[0], library, genre, index), index, settings)
        return run_on_inputs(command, inputs, library, genre, settings)

    if watch:
        from gpasp.apps.watch import watch as keep_watching

        keep_watching(inputs, partial(options.library, genre_path, rules, meanings, ignore_text), run, output)
    raise typer.Exit(run(options.library(genre_path, rules, meanings, ignore_text)))


def hint(
    inputs: options.Inputs,
    filled: Annotated[Path | None, typer.Option(help="A file with the grid as far as you have filled it.")] = None,
    walk: Annotated[bool, typer.Option("--all", help="Walk all the way to the solution.")] = False,
    nudge: Annotated[bool, typer.Option("--nudge", help="Say only where to look, and which rule to use.")] = False,
    picture: Annotated[Path | None, typer.Option(help="Also draw the step into this SVG, PNG or PDF.")] = None,
    index: options.Index = None,
    json: options.Json = False,
    timeout: options.Timeout = None,
    jobs: options.Jobs = 1,
    genre: options.GenreOfLink = None,
    meanings: options.Meanings = None,
    ignore_text: options.IgnoreText = False,
    rules: options.Rules = None,
    genre_path: options.GenrePath = None,
) -> None:
    """Give the next step, the easiest to see, with the rule and the clues behind it."""
    from gpasp.studio.reasoning.hints import BLANK, Wish, hint_report

    if (filled or index or picture) and len(inputs) > 1:
        raise InputError("--filled, --picture and --index are for one puzzle: give one file")
    if walk and nudge:
        raise InputError("--nudge is for one step, and --all for every step: give one or the other")
    if picture:
        from gpasp.scene.render import check_ending

        if walk and picture.suffix.lower() != ".pdf":
            raise InputError("--all draws a page for each step, so --picture needs a .pdf", str(picture))
        check_ending(picture)
    wish = Wish((str(filled), read_text(filled)) if filled else None, walk, nudge, picture)
    command = Command(hint_report, BLANK, (wish,))
    library, settings = options.library(genre_path, rules, meanings, ignore_text), Settings(json, timeout, jobs)
    if filled or index or picture:
        raise typer.Exit(run_on_puzzle(command, one_puzzle(inputs[0], library, genre, index), index, settings))
    raise typer.Exit(run_on_inputs(command, inputs, library, genre, settings))


def rate(
    inputs: options.Inputs,
    json: options.Json = False,
    timeout: options.Timeout = None,
    jobs: options.Jobs = 1,
    genre: options.GenreOfLink = None,
    meanings: options.Meanings = None,
    ignore_text: options.IgnoreText = False,
    rules: options.Rules = None,
    genre_path: options.GenrePath = None,
    output: options.Journal = None,
    resume: options.Resume = False,
    scheduler: options.Scheduler = None,
) -> None:
    """Say how hard a puzzle is for a person, and about how long it takes."""
    from gpasp.studio.reasoning.rating import BLANK, rate_report

    settings = Settings(json, timeout, jobs, 1, output, resume, scheduler)
    raise typer.Exit(
        run_on_inputs(
            Command(rate_report, BLANK),
            inputs,
            options.library(genre_path, rules, meanings, ignore_text),
            genre,
            settings,
        )
    )


def verify(
    file: options.Input,
    key: Annotated[list[str] | None, typer.Argument(metavar="[KEY]", help="Your answer key.")] = None,
    grid: Annotated[Path | None, typer.Option(help="A file with your finished grid, instead of a key.")] = None,
    index: options.Index = None,
    json: options.Json = False,
    timeout: options.Timeout = None,
    genre: options.GenreOfLink = None,
    meanings: options.Meanings = None,
    ignore_text: options.IgnoreText = False,
    rules: options.Rules = None,
    genre_path: options.GenrePath = None,
) -> None:
    """Say whether your answer key or finished grid is right."""
    from gpasp.studio.diagnosis.verification import BLANK, verify_report

    if bool(key) == bool(grid):
        raise InputError("give either an answer key or --grid")
    if key and "." in key[0] and os.path.isfile(key[0]):
        raise InputError("this is a file and no answer key; put --grid before it", key[0])
    command = Command(verify_report, BLANK, ((str(grid), read_text(grid)) if grid else " ".join(key or ()),))
    puzzle = one_puzzle(file, options.library(genre_path, rules, meanings, ignore_text), genre, index)
    raise typer.Exit(run_on_puzzle(command, puzzle, index, Settings(json, timeout)))
