"""All that a booklet says and shows, as the data that booklet.typ lays out."""

import re
from collections.abc import Hashable, Mapping, Sequence
from decimal import Decimal
from itertools import groupby
from typing import Literal

from gpasp.model.genre import SCHEMES
from gpasp.model.puzzle import Puzzle, Round
from gpasp.model.solution import Solution
from gpasp.scene.lettering import plain
from gpasp.scene.looks import nth_letter
from gpasp.scene.render import svg
from gpasp.scene.render.output import extent
from gpasp.scene.render.readings import board_title, key_readings
from gpasp.scene.render.wording import conditions, listed_conditions, rules_text, solution_note, switches
from gpasp.solve.answers import answer_key, chosen_lines, dots
from gpasp.studio.booklet.example import kind_of
from gpasp.studio.rounds import Judged, spell_points

Part = Literal["puzzles", "solutions"]
Data = dict[str, object]
# A small solved puzzle for each kind that has one.
Examples = Mapping[Hashable, Solution]


def content(header: Round, tasks: Sequence[Judged], parts: Sequence[Part], paper: str, examples: Examples) -> Data:
    """A part that is not asked for is empty, so a booklet without solutions holds no trace of them."""
    points = [task.points for task in tasks if task.points is not None]
    minutes = header.minutes and header.minutes + " minutes" * header.minutes.isdigit()
    sections = groupby(tasks if "puzzles" in parts else (), key=lambda task: kind_of(task.puzzle))
    return {
        "paper": {"a4": "a4", "letter": "us-letter"}[paper],
        "title": _short(header.title or "Puzzle round"),
        "details": [_short(text) for text in (header.date, minutes) if text],
        "authors": [_short(author) for author in header.authors],
        "total": spell_points(sum(points, Decimal())) if points else None,
        "sections": [_section(list(group), examples.get(kind)) for kind, group in sections],
        "solutions": [_solution(task) for task in tasks if "solutions" in parts],
    }


def _section(tasks: list[Judged], example: Solution | None) -> Data:
    """Puzzles of one kind that follow each other. What holds for all of them is said once, with the rules."""
    genre = tasks[0].puzzle.genre
    own = [switches(task.puzzle) for task in tasks]
    shared = [text for text in own[0] if all(text in others for others in own)]
    readings = dict.fromkeys(text for task in tasks for text in key_readings(task.puzzle))
    key = genre.answer
    is_coded = key.about == SCHEMES["spell"] and key.reads == "shaded"
    code = [f"Write {key.symbol} for a shaded cell, and {key.blank} for any other."] * is_coded
    answer = " ".join([key.about, *code, *readings])
    if genre.answer.any_of:
        answer += f" Any different characters may stand for {', '.join(genre.answer.any_of)}."
    return {
        "title": plain(board_title(tasks[0].puzzle)),
        "rules": [plain(text) for text in rules_text(tasks[0].puzzle)],
        "conditions": [plain(text) for text in shared],
        "answer": plain(answer),
        "example": example and _example(example),
        "puzzles": [
            _heading(task)
            | _picture(task.puzzle, None)
            | {"conditions": [plain(text) for text in said if text not in shared], "blanks": _blanks(task.puzzle)}
            | {"listed": list(map(plain, listed_conditions(task.puzzle)))}
            for task, said in zip(tasks, own, strict=True)
        ],
    }


def _example(solution: Solution) -> Data:
    puzzle = solution.puzzle
    pictures = [_picture(puzzle, None), _picture(puzzle, solution)]
    return {
        "pictures": pictures,
        "key": plain(answer_key(puzzle, solution)),
        "notes": list(map(plain, conditions(puzzle))),
    }


def _solution(task: Judged) -> Data:
    note = {"note": plain(solution_note(task.result)), "genre": plain(board_title(task.puzzle))}
    return _heading(task) | _picture(task.puzzle, task.result.solution) | note


def _heading(task: Judged) -> Data:
    puzzle = task.puzzle
    # A generated puzzle's source, and its usual title, hold the seed that gives its solution.
    is_generated = (puzzle.source or "").startswith("gpasp generate")
    title = re.sub(r" -?\d+\.\d+$", "", puzzle.title or "") if is_generated else puzzle.title
    return {
        "number": task.number,
        "title": _short(title or ""),
        "credit": ", ".join(_short(text) for text in (puzzle.author, None if is_generated else puzzle.source) if text),
        "points": None if task.points is None else spell_points(task.points),
    }


def _picture(puzzle: Puzzle, solution: Solution | None) -> Data:
    text = svg(puzzle, solution)
    wide, tall = extent(text)
    return {"svg": text, "wide": wide, "tall": tall}


def _blanks(puzzle: Puzzle) -> list[str]:
    """The label of each ruled line for the key. The size of the grid decides, so that it gives nothing away."""
    if 0 < len(puzzle.answer_lines) <= 4:
        return [f"Key {nth_letter(number)}, {line}" for number, line in enumerate(puzzle.answer_lines)]
    length = (
        sum(len({*puzzle.line_cells(line)} - puzzle.holes) for line in chosen_lines(puzzle))
        or len(dots(puzzle))
        or puzzle.rows
    )
    return ["Key"] + [""] * min((length - 1) // 28, 2)


def _short(text: str) -> str:
    """Text for a heading, which has to leave room on its page."""
    return plain(text if len(text) <= 300 else text[:299] + "…")
