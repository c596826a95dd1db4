"""The list of commands."""

from typing import Annotated

import typer

import gpasp
from gpasp.cli import solving, workbench
from gpasp.engine import CLINGO_VERSION

app = typer.Typer(add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False)


def _version(asked: bool) -> None:
    if asked:
        print(f"gpasp {gpasp.__version__} (clingo {CLINGO_VERSION})")
        raise typer.Exit


@app.callback()
def _gpasp(
    version: Annotated[bool, typer.Option("--version", callback=_version, is_eager=True, help="Show the version.")] = False,
) -> None:
    """Solve, check, generate and print Grand Prix puzzles."""


for command in (solving.solve, solving.count, workbench.check, workbench.hint, workbench.verify, solving.facts):
    app.command()(command)
