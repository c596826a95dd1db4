"""`solve`, `count` and `facts`."""

from typing import Annotated

import typer

from gpasp.apps.batch.rounds import tell
from gpasp.apps.batch.run import SOLVE, Command, Settings, run_on_inputs
from gpasp.apps.cli import options
from gpasp.formats.inputs import one_puzzle
from gpasp.rules.words import OwnRules
from gpasp.solve.facts import facts as facts_of
from gpasp.studio.reports import count_report, remarks
from gpasp.text.errors import printable


def solve(
    inputs: options.Inputs,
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
    """Print the solution and its answer key, and prove that it is unique."""
    settings = Settings(json, timeout, jobs, threads, output, resume, scheduler)
    raise typer.Exit(
        run_on_inputs(SOLVE, inputs, options.library(genre_path, rules, meanings, ignore_text), genre, settings)
    )


def count(
    inputs: options.Inputs,
    limit: Annotated[int | None, typer.Option(min=1, help="Stop at this many solutions.")] = None,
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
    """Count the solutions exactly."""
    command = Command(count_report, {"count": 0, "complete": False}, (limit,))
    settings = Settings(json, timeout, jobs, threads, output, resume, scheduler)
    raise typer.Exit(
        run_on_inputs(command, inputs, options.library(genre_path, rules, meanings, ignore_text), genre, settings)
    )


def facts(
    file: options.Input,
    index: options.Index = None,
    genre: options.GenreOfLink = None,
    meanings: options.Meanings = None,
    ignore_text: options.IgnoreText = False,
    rules: options.Rules = None,
    genre_path: options.GenrePath = None,
) -> None:
    """Print a puzzle as clingo facts."""
    puzzle = one_puzzle(file, options.library(genre_path, rules, meanings, ignore_text), genre, index)
    tell("warning", remarks(puzzle))
    own = puzzle.genre
    # Carried rules are in no file that clingo could read, so the whole program goes with the facts.
    files = () if own.carried else (*own.files, *own.extra_rules, *(OwnRules(own).files() * own.is_own))
    print(f"% {printable(puzzle.title or own.title)}. Save this as facts.lp, and list its solutions with:")
    print(f"% python -m clingo {printable(options.command_line(*files, 'facts.lp'))} --project 0")
    print("% The puzzle carries rules, so they follow its facts, with all that they need.\n" * bool(own.carried))
    print(facts_of(puzzle), end="")
    for section in own.program if own.carried else ():
        if section.part == "base":
            print(f"\n% {printable(section.file)}", *filter(str.strip, section.text.split("\n")), sep="\n")
