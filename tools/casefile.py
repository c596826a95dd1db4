"""The small cases that each genre ships in instances/FAMILY/NAME.cases. docs/development.md has the format."""

import json
import re
from collections import Counter
from dataclasses import dataclass, replace
from functools import cache, cached_property
from pathlib import Path
from typing import Any

import yaml
from sentences import Sentence, sentences, starting, unfirm, without

import gpasp
from gpasp.model.genre import Genre
from gpasp.model.geometry import spell, spell_path
from gpasp.model.puzzle import Puzzle
from gpasp.model.solution import Solution, cell_text
from gpasp.model.terms import Atom
from gpasp.solve.engine import Engine

INSTANCES = Path(__file__).resolve().parents[1] / "instances"
Board = dict[str, Any]
# What an atom says, in the words of a board: its field, its place, and its text or count.
Entry = tuple[str, str, str | int]


@cache
def library() -> gpasp.Library:
    return gpasp.Library()


def instance(name: str, suffix: str = ".yaml") -> Path:
    """Where a genre's example or cases are, or belong."""
    found = next(INSTANCES.glob(f"*/{name}{suffix}"), None)
    return found or INSTANCES / library().genre(name).group.replace(" ", "-") / f"{name}{suffix}"


def read_puzzle(text: str) -> Puzzle:
    (puzzle,) = gpasp.loads(text, library=library())
    return puzzle


@dataclass(frozen=True)
class Case:
    """A puzzle's text and, for a failing board, the start of the sentence and the finished grid."""

    text: str
    breaks: str | None = None
    board: Any = None

    @cached_property
    def puzzle(self) -> Puzzle:
        return read_puzzle(self.text)

    @property
    def sentence(self) -> Sentence | None:
        return starting(self.puzzle.genre, self.breaks or "")

    def __str__(self) -> str:
        if self.breaks is None:
            return self.text
        fields = "".join(f"  {name}: {json.dumps(value, ensure_ascii=False)}\n" for name, value in self.board.items())
        return f"{self.text}breaks: {json.dumps(self.breaks, ensure_ascii=False)}\nboard:\n{fields}"

    def fault(self) -> str | None:
        """Why this is no failing board for its sentence, if it is none."""
        if not (sentence := self.sentence):
            return f"not exactly one sentence starts with {self.breaks!r}"
        if any(Judge(self.puzzle, genre).accepts(self.board) for genre in (None, unfirm(self.puzzle.genre))):
            return f"the rules accept the board for {sentence}"
        if not Judge(self.puzzle, unfirm(without(self.puzzle.genre, sentence.constraints))).accepts(self.board):
            return f"the board breaks more than {sentence}"
        return None


def read_cases(name: str) -> list[Case]:
    file, cases = instance(name, ".cases"), []
    for document in re.split(r"(?m)^---\n", file.read_text("utf-8") if file.exists() else ""):
        text, failing, rest = document.partition("\nbreaks:")
        if text.strip():
            cases.append(Case(text.strip("\n") + "\n", **(yaml.safe_load(failing + rest) or {})))
    return cases


def write_cases(name: str, cases: list[Case]) -> None:
    instance(name, ".cases").write_text("---\n".join(map(str, cases)), "utf-8")


def uncovered(name: str, cases: list[Case]) -> list[Sentence]:
    """The genre's sentences that lack a board: its own among these cases, the others anywhere."""
    here = {case.sentence.text for case in cases if case.breaks and case.sentence}
    lacking = (sentence for sentence in sentences(library().genre(name)) if sentence.text not in here)
    return [sentence for sentence in lacking if sentence.is_own(name) or not _is_covered_elsewhere(name, sentence)]


def _is_covered_elsewhere(name: str, sentence: Sentence) -> bool:
    for file in INSTANCES.glob("*/*.cases"):
        if file.stem != name and sentence.text[:12] in file.read_text("utf-8"):
            fitting = (case for case in read_cases(file.stem) if case.breaks and sentence.text.startswith(case.breaks))
            if any(case.sentence and case.sentence.file == sentence.file for case in fitting):
                return True
    return False


class Judge:
    """A puzzle grounded once, perhaps under other rules, to be asked about finished grids."""

    def __init__(self, puzzle: Puzzle, genre: Genre | None = None) -> None:
        self._puzzle, self._engine = puzzle, Engine(replace(puzzle, genre=genre or puzzle.genre))
        self._literals = [(_entry(atom), literal) for atom, literal in self._engine.solution_literals().items()]

    def accepts(self, board: Board) -> bool:
        wanted = _entries(self._puzzle, board)
        pinned = [literal if entry in wanted else -literal for entry, literal in self._literals]
        return wanted <= {entry for entry, _ in self._literals} and bool(self._engine.decide(pinned, keep=False).found)


def board_of(solution: Solution) -> Board:
    """The solution's JSON, with what only a broken grid has: several texts in a cell, or borders that part nothing."""
    board, texts = solution.to_json(), dict[Any, list[str]]()
    for atom in solution.ranked():
        if atom[0] != "shaded" and (text := cell_text(atom)) is not None:
            texts.setdefault(atom[1], []).append(text)
    for (row, column), own in texts.items():
        if own[1:]:
            board["cells"][row - 1][column - 1] = own
    if set(map(_entry, solution.ranked())) - _entries(solution.puzzle, board):
        board["borders"] = sorted(map(spell_path, solution.borders))
    return {name: value for name, value in board.items() if any(map(any, value))} or {"links": []}


def _entry(atom: Atom) -> Entry:
    if (text := cell_text(atom)) is not None:
        return "cells", spell(atom[1]), text
    ends = " ".join(map(spell, sorted(atom[1:3])))
    return "borders" if atom[0] == "area_border" else "links", ends, (*atom, 1)[3]


def _entries(puzzle: Puzzle, board: Board) -> set[Entry]:
    found: set[Entry] = {("links", link, count) for link, count in Counter[str](board.get("links", ())).items()}
    found |= {("cells", cell, "#") for cell in board.get("shaded", ())}
    found |= {("borders", pair, 1) for pair in board.get("borders", ())}
    area_of = {cell: area for area in board.get("areas", ()) for cell in area.split()}
    for row, column in puzzle.cells():
        cell, texts = spell((row, column)), board["cells"][row - 1][column - 1] if "cells" in board else None
        found |= {("cells", cell, str(text)) for text in (texts if isinstance(texts, list) else [texts]) if text}
        others = (spell(other) for other in ((row, column + 1), (row + 1, column)) if puzzle.contains(other))
        found |= {("borders", f"{cell} {other}", 1) for other in others if area_of.get(cell) != area_of.get(other)}
    return found
