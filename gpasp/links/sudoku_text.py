"""Sudokus as plain text: one to a line, or one to a file as in `.sdk`."""

import re
from math import isqrt

from gpasp.errors import InputError, counted
from gpasp.links.table import Fields, table
from gpasp.reading.tree import normalised

_CELL = r"[0-9._*xX-]"
# A field of 4x4, 6x6, 8x8 or 9x9 cells. The small ones must open their line, or any long number would be one.
LINE = re.compile(
    rf"(?<![^\s,;:|\"'=])({_CELL}{{81}})(?![^\s,;|#\"'])|^\W*?({_CELL}{{64}}|{_CELL}{{36}}|{_CELL}{{16}})(?![^\s,;|#\"'])"
)
ROW = re.compile(rf"[ |]*({_CELL}[ \t|,;!]*){{4,9}}")
_EMPTY = str.maketrans(dict.fromkeys("0_*xX-", "."))
_ABOUT = {"A": "author", "D": "title", "S": "source"}


def read_line(text: str, genre: str | None) -> Fields:
    """The rest of the line is the title, except for a solution, which collections often keep beside the puzzle."""
    text = normalised(text)
    if not (found := LINE.search(text)):
        longest = max(map(len, re.findall(f"{_CELL}+", text)), default=0)
        detail = f": it has {longest} cells in a row, and a 9x9 sudoku needs 81" if longest > 9 else ""
        raise InputError(f"this line is neither a link nor a sudoku{detail}")
    cells = found[found.lastindex or 0].translate(_EMPTY)
    rest = f"{text[: found.start()]},{text[found.end() :]}"
    for other in re.findall(rf"[^\s,;|\"']{{{len(cells)},}}", rest):
        if not re.fullmatch(cells, other) or len(set(other)) != isqrt(len(cells)):
            raise InputError("this line has a second grid that is not the solution of the first, and may be a rule")
        rest = rest.replace(other, "")
    fields = (field.strip(' \n:#="') for field in re.split(r"[,;|\t]", rest))
    return {"genre": genre or table()["sudoku"], "title": ", ".join(filter(None, fields)), "grid": cells}


def read_sdk(text: str, genre: str | None) -> Fields:
    fields: Fields = {"genre": genre or table()["sudoku"]}
    rows: dict[int, str] = {}
    in_puzzle = True
    for number, line in enumerate(map(str.strip, normalised(text).split("\n")), 1):
        if line.startswith("#"):
            if name := _ABOUT.get(line[1:2]):
                fields[name] = line[2:].strip()
        elif section := re.fullmatch(r"\[(.*)\]", line):
            # The other sections hold a solver's progress.
            in_puzzle = section[1].lower() == "puzzle"
        elif in_puzzle and line and not re.fullmatch(r"[-+=|!*\s]*[+=][-+=|!*\s]*|[-|!*\s]*-{10}[-|!*\s]*", line):
            rows[number] = re.sub(r"[\s|,;!]", "", line)
    if not rows:
        raise InputError("no puzzle here: the file has no grid")
    for number, row in rows.items():
        if not re.fullmatch(f"{_CELL}+", row):
            raise InputError("a row of a sudoku holds digits, and . or 0 for an empty cell", line=number)
        if len(row) != len(rows):
            size = f"{counted(len(row), 'cell')}, but there are {counted(len(rows), 'row')}"
            raise InputError(f"this row has {size}; the file must hold one square grid", line=number)
    return fields | {"grid": [row.translate(_EMPTY) for row in rows.values()]}
