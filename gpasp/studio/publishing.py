"""One puzzle as a picture or a link."""

import warnings
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import get_args

from gpasp.formats.links.export import Format, to_link
from gpasp.model.puzzle import Puzzle
from gpasp.model.solution import Solution
from gpasp.rules.library import Library
from gpasp.scene.build import Panel
from gpasp.scene.render.output import write_picture
from gpasp.scene.render.sheets import sheet
from gpasp.scene.render.wording import conditions, own_rules
from gpasp.solve.solving import SolveResult, solve
from gpasp.text.errors import InputError


def picture(subject: Puzzle | Solution, path: str | Path | None = None, *, bare: bool = False) -> str:
    """The puzzle or solution as SVG. With a `path`, it is also written there as SVG, PNG or PDF."""
    notes = [*own_rules(subject), *conditions(subject)] if isinstance(subject, Puzzle) and not bare else []
    found = titled(subject, notes, bare)
    for warning in write_picture(found, Path(path)) if path else ():
        warnings.warn(warning, stacklevel=2)
    return found


def titled(subject: Puzzle | Solution, notes: Sequence[str], bare: bool) -> str:
    panel = Panel(subject) if isinstance(subject, Puzzle) else Panel(subject.puzzle, subject)
    return sheet([replace(panel, caption="" if bare else panel.puzzle.title or panel.puzzle.genre.title)], notes)


def link(puzzle: Puzzle, to: Format = "penpa", *, library: Library | None = None, timeout: float | None = None) -> str:
    """The puzzle as a link, which checks the answer where its format can and the puzzle is unique."""
    if to not in get_args(Format):
        raise InputError(f"a link is to {', '.join(get_args(Format))}, and not to {to!r}")
    if files := puzzle.genre.extra_rules:
        raise InputError(
            f"a link would lose the rules in {files[0]}; move them under the puzzle's `rules`", puzzle.file
        )
    return checked_link(puzzle, to, None if to in ("puzzlink", "iss") else solve(puzzle, timeout=timeout), library)


def checked_link(puzzle: Puzzle, to: Format, result: SolveResult | None, library: Library | None) -> str:
    return to_link(puzzle, to, result.solution if result and result.status == "unique" else None, library)
