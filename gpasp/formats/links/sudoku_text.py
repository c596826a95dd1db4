"""Sudokus as text, whichever program wrote them: each line is a whole grid, a row, a ruled line or a remark."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial
from math import isqrt

from gpasp.formats.links.remarks import Remarks
from gpasp.formats.links.sudoku_cells import (
    Row,
    box_of,
    check_blanks,
    cut,
    givens_of,
    numbers,
    rank,
    solves,
    whole_grid,
)
from gpasp.formats.links.table import Fields, table, with_unread
from gpasp.text.documents import MAX_DOCUMENT, Document
from gpasp.text.errors import InputError, Question, counted, quoted
from gpasp.text.tree import MAX_NODES, normalised

Source = tuple[Document, Callable[[], Fields]]

_ABOUT = {"#A": "author", "#D": "title", "#S": "source"}
_RULED = re.compile(r"(?=.*[-+=_*~─━═┄╌])[-+=_*~|!.:',`/\\\s─-╿]++")
_NO_CELLS = re.compile(r"\d{4}-\d\d-\d\d|\d\d?([-.])\d\d?\1\d{4}|(?<![-=_*~.\d])[-=_*~.]{3,}+(?= +[^\W\d]|$)|^[-=_*~]+")
_MANY_CELLS = re.compile(r"[\d._*x-]{10}|\d\.\.[\d.]{4}|(?<!\S)(?:[\d._*x-][ |]{1,3}){8}|[^\s,;|]{40}")
# Nine places for each cell, in which its candidates stand, and then perhaps a title.
_SUKAKU = re.compile(r"((?:[1.0][2.0][3.0][4.0][5.0][6.0][7.0][8.0][9.0]){81})(?:[\s#;,]+([^\d.].{0,200}))?")
_WORD = re.compile(r"([^\W\d_])(?!\1)[^\W\d_]{2}")


def plain(text: str) -> str:
    """A line without the tags that a forum puts around a grid. Tabs stay, since they may hold empty cells."""
    return re.sub(r"(?i)\[/?code\]", "", normalised(text)).strip(" \n")


def is_comment(line: str) -> bool:
    return line.lstrip().startswith(("#", "//", "```")) and not line.startswith("#m=")


def is_sudoku(line: str) -> bool:
    """Whether a line shows that its file is sudoku text."""
    return line.lower() == "[puzzle]" or bool(whole_grid(line) or cut(line) or re.fullmatch("[0-9.]{16,}", line))


def refused(document: Document, cause: str, line: int | None = None, question: Question | None = None) -> Source:
    def refuse() -> Fields:
        document.checked()
        raise InputError(cause, line=line, question=question)

    return document, refuse


@dataclass
class Reader:
    """Takes the lines of a file in turn, and gives each puzzle as soon as it is known to be complete."""

    remarks: Remarks
    candidates: bool = False
    # Whether anything but headings has been seen.
    started: bool = False
    # What the lines above said about the next puzzle.
    about: Fields = field(default_factory=dict)
    # The lines of unfinished grids, each with its cells and whether it is surely a row, as `-----` is not.
    block: list[tuple[Document, Row | None, bool]] = field(default_factory=list)
    sure: list[Row] = field(default_factory=list)
    # The number of rows above the first gap.
    band: int = 0
    previous: list[str] = field(default_factory=list)
    section: str | None = None

    def take(self, document: Document) -> Iterator[Source]:
        line = plain(document.text)
        if len(document.text) > MAX_DOCUMENT or len(self.block) >= MAX_NODES:
            self.block, self.sure = [], []
            yield refused(document, f"too large: the limit is {MAX_NODES:,} lines of grids with no gap between them")
        elif is_comment(line):
            if name := _ABOUT.get(line[:2]):
                self.about[name] = line[2:].strip()
            yield from self._noted(document, line[2:] if name else line.lstrip("#/` \t"), is_comment=True)
        elif re.fullmatch(r"\[[A-Za-z ]+\]", line) and (self.section or line.lower() == "[puzzle]"):
            yield from self.finish()
            self.section = line.lower()
            if self.section[1:-1] not in table("remarks")["progress"]:
                yield from self._noted(document, line)
        elif self.section not in (None, "[puzzle]"):
            pass  # The other sections hold a player's progress.
        elif not line:
            yield from self._gap()
        elif found_marks := _SUKAKU.fullmatch(line):
            yield from self.finish()
            self.started = True
            title = (found_marks[2] or "").strip("# ")
            yield self._source(document, partial(_sukaku, found_marks[1], title, self.remarks.genre), title)
        elif _RULED.fullmatch(line):
            self.block.append((document, cut(line), False))
            if "+" in line or "=" in line:
                yield from self._gap()
        elif found := whole_grid(line):
            yield from self.finish()
            yield from self._line(document, *found)
        elif row := cut(line):
            if self.sure and len(row.cells) != len(self.sure[0].cells) and (self._are_small() or self._is_count()):
                yield from self.finish()
            self.block.append((document, row, True))
            self.sure.append(row)
            if len(self.sure) == 16 and self._are_small():
                yield from self.finish()
        else:
            yield from self.finish()
            yield from self._remark(document, line.strip())

    def finish(self) -> Iterator[Source]:
        """The puzzles of the rows so far."""
        small, is_count, block, sure = self._are_small(), self._is_count(), self.block, self.sure
        self.block, self.sure, self.band = [], [], 0
        if not any(document.text.strip(',;\t" \n') for document, _, is_sure in block if is_sure):
            return  # Only ruled lines, or a spreadsheet's unused rows.
        if small:
            for document, row, is_sure in block:
                if row and (is_sure or "." in document.text) and document.text.strip(',;\t" \n'):
                    yield from self._line(document, row.cells, "")
        elif not is_count:
            yield from self._grids(block, sure)

    def _is_count(self) -> bool:
        """Whether the only row is the number of puzzles, with which some collections open."""
        alone = len(self.sure) == 1 and not self.started and len(self.block) < 10
        return alone and any(re.fullmatch(r"[1-9]\d{3,7}\s*", line.text) for line, _, _ in self.block)

    def _are_small(self) -> bool:
        """Whether lines of 16 cells are each a 4x4, and not the rows of a 16x16."""
        highest = [max(row.cells, key=rank) for row in self.sure[:16] if len(row.cells) == 16]
        large = sum(rank(cell) > 4 for cell in highest)
        return bool(highest) and (not large or large < sum(0 < rank(cell) <= 4 for cell in highest))

    def _gap(self) -> Iterator[Source]:
        """A gap ends a grid that has all of its rows; otherwise it stands between two bands."""
        if not self.sure:
            return
        width = len(self.sure[0].cells)
        dashes = sum(bool(row and not known and len(row.cells) == width) for _, row, known in self.block[-40:])
        rows, self.band = len(self.sure), self.band or len(self.sure)
        # Two grids may touch where their bands do not.
        is_inside = rows > width and rows % width and width % self.band == rows % self.band == 0
        if (rows + dashes * any(row.dashed for row in self.sure[:40]) >= width and not is_inside) or self._is_count():
            yield from self.finish()
        else:
            self.block.append((Document("\n", 0), None, False))

    def _grids(self, block: list[tuple[Document, Row | None, bool]], sure: list[Row]) -> Iterator[Source]:
        side = Counter(len(row.cells) for row in sure).most_common(1)[0][0]
        # A line of as many dashes as cells is an empty row if the others use dashes too, or if a row is missing.
        strict = [n for n, (_, _, known) in enumerate(block) if known]
        loose = [n for n, (_, row, known) in enumerate(block) if known or (row and len(row.cells) == side)]
        choices = (loose, strict) if any(row.dashed for row in sure) else (strict, loose)
        places = next((choice for choice in choices if len(choice) % side == 0), None)
        first, self.started = block[strict[0]][0], True
        for document, row, known in block:
            if row and known and len(row.cells) != side:
                cause = f"this row has {counted(len(row.cells), 'cell')}, but the others have {side}"
                yield refused(document, cause)
                return
        if places is None:
            size = f"{counted(len(strict), 'row')} of {side} cells"
            if len(sure) <= 4:  # As many as a grid has sides.
                self.remarks.take_clues(plain(first.text))
            yield refused(first, f"a sudoku is square, but this one has {size}")
            return
        for at in range(0, len(places), side):
            own = places[at : at + side]
            lines = [document for document, _, _ in block[own[0] : own[-1] + 1]]
            rows = [row for n in own if (row := block[n][1])]
            between = {n: block[own[n - 1] + 1 : own[n]] for n in range(1, side)}
            ruled = {n for n, gap in between.items() if any(document.line for document, _, _ in gap)}
            spaced = {n for n, gap in between.items() if gap}
            document = Document("".join(line.text for line in lines), lines[0].line)
            cells = [cell for row in rows for cell in row.cells]
            yield from self._puzzle(document, cells, partial(box_of, rows, ruled, spaced))

    def _line(self, document: Document, cells: list[str], rest: str) -> Iterator[Source]:
        """The rest of the line is the title, except for a solution, which collections often keep beside the puzzle."""
        self.started = True
        self.about = {}
        if len(cells) != isqrt(len(cells)) ** 2:
            yield refused(document, f"this line has {len(cells)} cells, and a 4x4 sudoku needs 16")
            return
        grids = re.compile(rf"(?<![^\s,;:|\"'])[^\s,;:|\"']{{{len(cells)},}}")
        solution = None
        for other in grids.findall(rest):
            if not solution and solves(cells, list(other)):
                cells, other = list(other), "".join(cells)
            if not solves(list(other), cells):
                yield refused(
                    document, "this line has a second grid that is not the solution of the first, and may be a rule"
                )
                return
            solution = list(other)
        if re.search(r"\d\.\.[\d.]{6}|\.\.\d[\d.]{6}", grids.sub("", rest)):
            yield refused(document, "this line has more cells than its grid")
            return
        fields = (part.strip(' :#="') for part in re.split(r"[,;|\t]", grids.sub("", rest)))
        if title := ", ".join(filter(None, fields)):
            self.about["title"] = title
        yield from self._puzzle(document, cells, dict, solution)

    def _puzzle(
        self, document: Document, cells: list[str], box: Callable[[], Fields], solution: list[str] | None = None
    ) -> Iterator[Source]:
        about, self.about, previous, self.previous = self.about, {}, self.previous, cells

        genre = self.remarks.genre

        def read() -> Fields:
            if genre:
                check_blanks(cells, self.remarks.library.genre(genre))
            givens, unread = givens_of(cells, self.candidates)
            grid, warnings = numbers(givens)
            fields = {"genre": genre or table()["boxed"], **about, "grid": grid, **box(), "warnings": warnings}
            if solution and not genre:
                fields["expect"] = {"answer": ["".join(cell[-1] for cell in row) for row in numbers(solution)[0]]}
            return with_unread(fields, unread)

        # A full grid with repeats in its first row may be the regions of the puzzle above it.
        side = isqrt(len(cells))
        if len(previous) == len(cells) and all(map(rank, cells)) and len({*cells[:side]}) < side - 1:
            self.remarks.take_clues(plain(document.text).partition("\n")[0])
        # Generators print a puzzle's solution below it.
        if previous == cells or not solves(cells, previous) or not any(map(rank, previous)):
            yield self._source(document, read, about.get("title", ""))

    def _source(self, document: Document, read: Callable[[], Fields], title: str) -> Source:
        doubts = self.remarks.next_puzzle(title, is_rows=document.text.count("\n") > 1)
        if other := self.remarks.other_genre:
            advice = f"type it as YAML (`gpasp genres {other}` prints a file to start from), or give --genre"
            cause = f"the text above this grid names {other}, so it is not read as a sudoku"
            return refused(document, f"{cause}; {advice}", question=Question(cause, (other,)))

        def doubted() -> Fields:
            document.checked()
            doubts.is_read = True
            return with_unread(read(), doubts.sentences)

        return document, doubted

    def _remark(self, document: Document, line: str) -> Iterator[Source]:
        """Whatever may be a damaged puzzle is reported. Other words may state a rule of the puzzles around them."""
        words = _NO_CELLS.sub(" ", line).strip()
        is_text = not _MANY_CELLS.search(words) and (len(words) < 8 or _WORD.search(words)) and "{" not in line
        if not is_text:
            longest = max(map(len, re.findall(r"[\d._*xX-]+", line)), default=0)
            detail = f": it has {longest} cells in a row, and a 9x9 sudoku needs 81" if longest > 9 else ""
            self.started = True
            self.remarks.take_clues(line)
            yield refused(document, f"this line is neither a link nor a sudoku{detail}")
        elif self.started and not self.remarks.last and self.remarks.states_rule(line):
            yield refused(document, f"{quoted(line)} may state a rule or a clue, but only the link is read")
        else:
            yield from self._noted(document, line)

    def _noted(self, document: Document, line: str, is_comment: bool = False) -> Iterator[Source]:
        if not self.remarks.take(line, is_comment):
            yield refused(document, f"{quoted(line)} may state a rule of the puzzle above, which was read without it")


def _sukaku(places: str, title: str, genre: str | None) -> Fields:
    marks = {f"r{n // 9 + 1}c{n % 9 + 1}": re.findall("[1-9]", places[9 * n : 9 * n + 9]) for n in range(81)}
    if empty := [cell for cell, digits in marks.items() if not digits]:
        raise InputError(f"this grid of pencil marks has none in {empty[0]}")
    candidates = {cell: "/".join(digits) for cell, digits in marks.items() if len(digits) < 9}
    return {"genre": genre or table()["sukaku"], "title": title, "size": 9, "candidates": candidates}
