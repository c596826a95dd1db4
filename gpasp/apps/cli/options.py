"""The arguments and options that commands share."""

import os
import shlex
import subprocess
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from gpasp.formats import patience
from gpasp.rules.library import Library
from gpasp.text.errors import InputError

_RULES, _BATCHES = "Your own rules", "Large batches"


def _seconds(context: typer.Context, value: float | None) -> float | None:
    if value is not None and not 0 < value <= 1e7:
        raise typer.BadParameter("give a number of seconds above 0")
    context.call_on_close(partial(patience.SECONDS.reset, patience.SECONDS.set(value)))
    return value


Inputs = Annotated[list[str], typer.Argument(metavar="FILE...", help="Files, folders, links, or - for standard input.")]
Input = Annotated[str, typer.Argument(metavar="FILE", help="A file, a link, or - for standard input.")]
Index = Annotated[int | None, typer.Option("--index", min=1, help="Which puzzle of the file, counted from 1.")]
GenreOfLink = Annotated[str | None, typer.Option("--genre", help="The genre of a link or file that names none.")]
Meanings = Annotated[
    list[str] | None,
    typer.Option(
        "--as", metavar="MARK=RULE", help="What a link's drawing means, as in green-line=whispers; may be repeated."
    ),
]
IgnoreText = Annotated[
    bool, typer.Option("--ignore-text", help="Confirm that the sentences which gpasp has not read add no rule.")
]
Json = Annotated[bool, typer.Option("--json", help="Print one JSON object per line, and nothing else.")]
Timeout = Annotated[
    float | None,
    typer.Option("--timeout", metavar="SECONDS", callback=_seconds, help="Give up on a puzzle after this."),
]
Jobs = Annotated[int, typer.Option("--jobs", "-j", min=1, max=256, help="Puzzles to work on in parallel.")]
_THREADS = "clingo's threads for each puzzle. By default one, and a spare core if a verdict takes long."
Threads = Annotated[int | None, typer.Option("--threads", min=1, max=64, help=_THREADS)]
Rules = Annotated[
    list[Path] | None, typer.Option("--rules", help="A file of extra rules; may be repeated.", rich_help_panel=_RULES)
]
GenrePath = Annotated[
    list[Path] | None,
    typer.Option("--genre-path", help="A folder of your own genres, as in $GPASP_PATH.", rich_help_panel=_RULES),
]
Journal = Annotated[
    Path | None,
    typer.Option("--output", help="Append each result to this JSON Lines file as it comes.", rich_help_panel=_BATCHES),
]
Resume = Annotated[
    bool, typer.Option("--resume", help="Skip the work that --output already holds.", rich_help_panel=_BATCHES)
]
Scheduler = Annotated[
    str | None,
    typer.Option("--scheduler", metavar="ADDRESS", help="Run on this Dask scheduler.", rich_help_panel=_BATCHES),
]


def command_line(*words: object) -> str:
    """Quoted for this system's shell."""
    return (subprocess.list2cmdline if os.name == "nt" else shlex.join)(list(map(str, words)))


def library(
    genre_path: list[Path] | None,
    rules: list[Path] | None,
    meanings: list[str] | None = None,
    ignore_text: bool = False,
) -> Library:
    pairs = [text.lower().partition("=")[::2] for text in meanings or ()]
    if not all(map(all, pairs)) or len(dict(pairs)) < len(set(pairs)):
        raise InputError(
            "--as takes a kind of mark and its one meaning, as in green-line=whispers or red-cell=decoration"
        )
    return Library(genre_path or (), rules or (), dict(pairs), ignore_text)
