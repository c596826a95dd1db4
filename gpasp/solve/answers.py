"""Answer keys: the schemes that turn a finished grid into the string that a competitor submits."""

import re
from collections import Counter
from collections.abc import Callable
from itertools import accumulate, groupby, pairwise
from typing import NamedTuple

from gpasp.model.geometry import Cell
from gpasp.model.puzzle import AnswerLine, Puzzle
from gpasp.model.solution import Solution
from gpasp.text.tree import normalised

Pairs = dict[tuple[Cell, Cell], int]
# A number of a key, and how many cells of its line lie before its end.
Number = tuple[int, int]


class Glyph(NamedTuple):
    """One character of a key, and the cells whose content decides it."""

    text: str
    cells: list[Cell]


def answer_key(puzzle: Puzzle, solution: Solution) -> str:
    """The answer key as the competition wants it."""
    return ", ".join("".join(glyph.text for glyph in part) for part in key_parts(puzzle, solution))


def key_parts(puzzle: Puzzle, solution: Solution) -> list[list[Glyph]]:
    answer = puzzle.genre.answer
    content = solution.by_cell(answer.reads)
    if answer.scheme == "leftmost":
        rows = (puzzle.line_cells(AnswerLine("row", row)) for row in range(1, puzzle.rows + 1))
        return [[_leftmost(cells, content) for cells in rows]]
    lines = [keyed_cells(puzzle, line) for line in chosen_lines(puzzle)] or [dots(puzzle)]
    if answer.scheme == "runs":
        return [_closed(_runs([cell in content for cell in cells]), cells) for cells in lines]
    lines = [[cell for cell in cells if cell not in puzzle.holes] for cells in lines]
    if not answer.has_fixed_length:
        pairs = {(min(atom[1:3]), max(atom[1:3])): (*atom, 1)[3] for atom in solution.atoms if atom[0] == answer.reads}
        # A hole ends an area or a piece of a line, even if the cells at its sides meet across a seam.
        for pair in (pair for cells in lines for pair in pairwise(cells) if sum(pair[1]) - sum(pair[0]) > 1):
            if answer.scheme == "areas":
                pairs[pair] = 1
            elif answer.scheme == "segments":
                pairs.pop(pair, None)
        return [_closed(_ALONG[answer.scheme](cells, pairs), cells) for cells in lines]
    glyph = _speller(puzzle, content)
    return [[glyph(cell) for cell in cells] for cells in lines]


def uses_lines(puzzle: Puzzle) -> bool:
    return puzzle.genre.answer.scheme != "leftmost" and not dots(puzzle)


def chosen_lines(puzzle: Puzzle) -> tuple[AnswerLine, ...]:
    """The lines that the key reads: the puzzle's own choice, or else every row that has something to read."""
    if puzzle.answer_lines or not uses_lines(puzzle):
        return puzzle.answer_lines
    rows = (AnswerLine("row", row) for row in range(1, puzzle.rows + 1))
    return tuple(row for row in rows if keyed_cells(puzzle, row))


def keyed_cells(puzzle: Puzzle, line: AnswerLine) -> list[Cell]:
    cells = puzzle.line_cells(line)
    if only := puzzle.genre.answer.only:
        signs = {text for key in puzzle.genre.keys_of("grid") for text, sign in key.signs.items() if sign.name == only}
        wanted = {item.cell for item in puzzle.items if item.value in signs}
        return [cell for cell in cells if cell in wanted]
    return [] if puzzle.holes.issuperset(cells) else cells


def dots(puzzle: Puzzle) -> list[Cell]:
    """The dotted cells in the order of the key: by column, then by row."""
    if puzzle.genre.answer.scheme != "dots":
        return []
    return sorted(
        (item.cell for item in puzzle.items_of("cell") if puzzle.key(item).empty), key=lambda cell: cell[::-1]
    )


def comparable(key: str) -> list[str]:
    """A typed key's lines, without case and spaces."""
    return re.split("[,;]", re.sub(r"\s", "", normalised(key).upper()))


def key_matches(puzzle: Puzzle, typed: str, correct: str) -> bool:
    """Spaces and case do not matter, commas may be left out, and the genre may let other symbols stand for its own."""
    answer = puzzle.genre.answer
    (given, given_cuts), (wanted, wanted_cuts) = _symbols(typed), _symbols(correct)
    # Where lines have no fixed length, an extra comma changes what the key says.
    extra_commas = given_cuts >= wanted_cuts and answer.has_fixed_length
    if len(given) != len(wanted) or not (given_cuts <= wanted_cuts or extra_commas):
        return False
    pairs = set(zip(wanted, given, strict=True))
    one_to_one = len(pairs) == len(set(wanted)) == len(set(given))
    return one_to_one and all(ours == theirs or ours in answer.any_of.upper() for ours, theirs in pairs)


def _symbols(key: str) -> tuple[str, set[int]]:
    """A key's characters, and the places where commas cut them."""
    lines = [line for line in comparable(key) if line]
    return "".join(lines), set(accumulate(map(len, lines[:-1])))


def _speller(puzzle: Puzzle, content: dict[Cell, object]) -> Callable[[Cell], Glyph]:
    answer = puzzle.genre.answer
    if answer.reads == "owner":
        totals = Counter(content.values())
        sources = {cell: source for cell, source in content.items() if isinstance(source, tuple)}
        return lambda cell: Glyph(str(totals[sources.get(cell, cell)] % 10), [sources.get(cell, cell)])
    texts = {cell: answer.symbol if value is True else str(value)[-1:] for cell, value in content.items()}
    return lambda cell: Glyph(texts.get(cell, answer.blank), [cell])


def _leftmost(cells: list[Cell], content: dict[Cell, object]) -> Glyph:
    column = next((cell[1] for cell in cells if cell in content), 0)
    return Glyph(str(column % 10), cells[: column or None])


def _runs(marks: list[bool]) -> list[Number]:
    runs = [(marked, len(list(run))) for marked, run in groupby(marks)]
    return [
        (length, end) for (marked, length), end in zip(runs, accumulate(run[1] for run in runs), strict=True) if marked
    ]


def _segments(cells: list[Cell], pairs: Pairs) -> list[Number]:
    return [(length, end + 1) for length, end in _runs([pair in pairs for pair in pairwise(cells)])]


def _widths(cells: list[Cell], pairs: Pairs) -> list[Number]:
    cuts = [0, *(end for end, pair in enumerate(pairwise(cells), 1) if pair in pairs), len(cells)]
    return [(end - start, end) for start, end in pairwise(cuts)]


def _counts(cells: list[Cell], pairs: Pairs) -> list[Number]:
    ends = {cell: end for end, cell in enumerate(cells, 1)}
    return [(pairs[a, b], ends[b]) for a, b in sorted(pair for pair in pairs if pair[0] in ends and pair[1] in ends)]


_ALONG = {"segments": _segments, "areas": _widths, "links": _counts}


def _closed(numbers: list[Number], cells: list[Cell]) -> list[Glyph]:
    glyphs = [Glyph(str(number % 10), cells[: end + 1]) for number, end in numbers]
    # That no further number follows rests on the whole line.
    return [*(glyphs or [Glyph("0", cells)]), Glyph("", cells)]
