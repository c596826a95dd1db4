"""`gpasp convert`."""

import sys
from enum import StrEnum
from typing import Annotated

import typer

from gpasp.apps.cli.options import GenreOfLink, GenrePath, IgnoreText, Inputs, Jobs, Meanings, Rules, Timeout, library
from gpasp.formats.inputs import read_inputs


class Target(StrEnum):
    YAML = "yaml"
    PENPA = "penpa"
    PUZZLINK = "puzzlink"
    FPUZZLES = "fpuzzles"
    SUDOKUPAD = "sudokupad"
    ISS = "iss"


def convert(
    inputs: Inputs,
    to: Annotated[Target, typer.Option("--to", case_sensitive=False, help="The format to print.")] = Target.YAML,
    genre: GenreOfLink = None,
    meanings: Meanings = None,
    ignore_text: IgnoreText = False,
    timeout: Timeout = None,
    jobs: Jobs = 1,
    rules: Rules = None,
    genre_path: GenrePath = None,
) -> None:
    """Print a link or foreign file as YAML, or a puzzle as a link."""
    from gpasp.apps.conversion import Conversion

    genres = library(genre_path, rules, meanings, ignore_text)
    Conversion(genres, sys.stdout, sys.stderr, timeout, jobs).run(read_inputs(inputs, genres, genre), to.value)
