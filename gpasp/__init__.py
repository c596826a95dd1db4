"""Solve Grand Prix puzzles by Answer Set Programming. docs/python.md lists the public surface."""

from gpasp.answers import answer_key
from gpasp.errors import InputError
from gpasp.genres.library import Library
from gpasp.inputs import load, loads
from gpasp.puzzle import Puzzle
from gpasp.solution import Solution
from gpasp.solving import CountResult, SolveResult, count, solutions, solve
from gpasp.writer import dumps

__version__ = "0.1.0"

__all__ = [
    "CountResult",
    "InputError",
    "Library",
    "Puzzle",
    "Solution",
    "SolveResult",
    "answer_key",
    "count",
    "dumps",
    "load",
    "loads",
    "solutions",
    "solve",
]
