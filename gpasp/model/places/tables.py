"""Places that are typed as a table: the grid's entries, and regions."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from string import ascii_uppercase

from gpasp.model.genre import Key, scaled
from gpasp.model.geometry import Cell, spell
from gpasp.model.places.base import EMPTY, Place, entry_at, layout_of
from gpasp.model.puzzle import Item, Puzzle
from gpasp.model.terms import Term
from gpasp.text.errors import InputError, counted, quoted
from gpasp.text.rows import Layout, Row, read_table
from gpasp.text.tree import Block, Node


class Grid(Place):
    def table(self, bare: Puzzle, node: Node, size: tuple[int, int] | None) -> list[Row]:
        """`bare` is the puzzle before its size is known."""
        genre = bare.genre

        def layout(side: int) -> Layout:
            found = layout_of(genre.keys["grid"], replace(bare, rows=side, columns=side))
            return found._replace(size=size, square=genre.size.square, ruled="box" in genre.keys)

        # Whether `12` is two entries depends on the side, which is a guess while some lines may be ruled ones.
        lines = len(node.items("grid"))
        guess = layout(size[0] if size else min(lines, 9) if lines < 16 else lines)
        table = read_table(node, guess)
        return table if layout(len(table)) == guess else read_table(node, layout(len(table)))

    def items(self, key: Key, table: list[Row], frame: Puzzle, line: int) -> list[Item]:
        # A grid repeats a few texts, and each is judged once.
        known: dict[str, Item | None] = dict.fromkeys(EMPTY.difference(key.signs))
        items = []
        for row, (row_line, entries) in enumerate(table, 1):
            for column, text in enumerate(entries, 1):
                if text not in known:
                    known[text] = next(
                        entry_at(key, Item(key.name, ((row, column),), line=row_line), text, frame), None
                    )
                if like := known[text]:
                    _check_on_board(key, (row, column), text, frame, row_line)
                    items.append(Item(key.name, ((row, column),), like.value, line=row_line))
        _check_counts(key, items, frame, line)
        _check_small_signs(key, items, known, frame)
        return items

    def write(self, key: Key, items: list[Item], puzzle: Puzzle) -> Block:
        return _block(puzzle, {item.cell: item.value for item in items})

    def identity(self, key: Key, item: Item, number: int) -> Term:
        return "cell", item.cell

    def name(self, key: Key, item: Item) -> str:
        return f"{key.noun or 'clue'} at {item.at}"


class Regions(Place):
    def read(self, key: Key, node: Node, frame: Puzzle) -> Iterator[Item]:
        table = read_table(node, Layout(key.name, (frame.rows, frame.columns), ruled=True, narrow=frame.rows < 10))
        labels = {(r, c): label for r, row in enumerate(table, 1) for c, label in enumerate(row.entries, 1)}
        for hole in sorted(frame.holes):
            if (label := labels.pop(hole)) not in EMPTY:
                _check_on_board(key, hole, label, frame, table[hole[0] - 1].line)
        labels = {cell: label for cell, label in labels.items() if not (key.holes and label in EMPTY)}
        if not (key.holes or key.bare) and (blank := [cell for cell, label in labels.items() if label in EMPTY]):
            cause = f"regions: {spell(blank[0])} has no label, but every cell needs a region"
            raise InputError(cause, line=table[blank[0][0] - 1].line)
        # Beside holes, a region of a Latin square need only have room for the digits.
        wanted = key.length and not (key.length == "n" and frame.holes) and scaled(key.length, frame.rows)
        # Small and capital letters are different labels only where there would be too few without them.
        if wanted and len(set(labels.values())) * wanted > len(labels):
            labels = {cell: label.upper() for cell, label in labels.items()}
        regions: dict[str, list[Cell]] = {}
        for cell, label in labels.items():
            regions.setdefault(label, []).append(cell)
        for label, cells in regions.items():
            line, region = table[cells[0][0] - 1].line, f"regions: region {quoted(label)}"
            if wanted and len(cells) != wanted:
                raise InputError(f"{region} has {counted(len(cells), 'cell')}, but each needs {wanted}", line=line)
            if key.connected and len(frame.board.pieces(cells)) > 1:
                raise InputError(f"{region} falls apart; give each piece a label of its own", line=line)
            yield Item(key.name, tuple(cells), line=line)

    def write(self, key: Key, items: list[Item], puzzle: Puzzle) -> Block:
        labels = ascii_uppercase if len(items) <= 26 else [str(number + 1) for number in range(len(items))]
        return _block(puzzle, {cell: label for label, item in zip(labels, items, strict=False) for cell in item.cells})

    def identity(self, key: Key, item: Item, number: int) -> Term:
        return "region", number

    def shape(self, key: Key, item: Item, number: int, is_clue: bool) -> Iterator[Term]:
        return (("region", cell, number) for cell in item.cells)


def lacking_flags(puzzle: Puzzle) -> dict[str, bool]:
    """Each flag that allows fewer of some sign, and whether the grid needs it. A picture has no other way to say so."""
    values = [item.value for item in puzzle.grid.values()]
    signs = (pair for key in puzzle.genre.keys_of("grid") for pair in key.signs.items())
    return {sign.fewer: values.count(text) < (sign.count or 0) for text, sign in signs if sign.fewer}


def check_holes_of_regions(puzzle: Puzzle) -> None:
    """Where some signs are for the cells in no region, they stand only there, and nothing else does."""
    for cell, item in puzzle.grid.items():
        if not (signs := [text for text, sign in puzzle.key(item).signs.items() if sign.in_hole]):
            return
        if item.value in signs and cell in puzzle.box_of:
            cause = f"{quoted(item.value)} belongs in a cell of no region; write . there under `regions`"
            raise InputError(f"grid, {item.at}: {cause}", line=item.line)
        if item.value not in signs and cell not in puzzle.box_of:
            cause = f"this cell lies in no region, so its entry must be {' '.join(signs)} or ."
            raise InputError(f"grid, {item.at}: {cause}", line=item.line)


def _check_on_board(key: Key, cell: Cell, text: str, frame: Puzzle, line: int) -> None:
    if cell in frame.holes:
        what = "lies in none of the grids" if cell in frame.uncovered else "is a hole"
        raise InputError(f"{key.name}: {spell(cell)} {what}, so its entry must be . and not {quoted(text)}", line=line)


def _check_small_signs(key: Key, items: list[Item], typed: Iterable[str], frame: Puzzle) -> None:
    """Where all letters are typed small, nothing tells the sign x from the X of a word."""
    letters = [text for text in typed if text.isalpha() and text not in key.signs]
    if key.value != "any_letter" or not letters or not all(map(str.islower, letters)):
        return
    words = [word for own in frame.genre.keys_with("words") for word in frame.settings.get(own.name, "").split("/")]
    for item in (item for item in items if item.value in key.signs):
        for word in (word for word in words if item.value.upper() in word):
            cause = f"the {item.value} at {item.at} may be the {item.value.upper()} of {word}, or a cell with no letter"
            raise InputError(f"{key.name}: {cause}; type the grid's letters as capitals", line=item.line)


def _check_counts(key: Key, items: list[Item], frame: Puzzle, line: int) -> None:
    wanted = {text: sign.count for text, sign in key.signs.items() if sign.count is not None}
    if key.count:
        wanted |= {item.value: key.count for item in items if item.value not in key.signs}
    for text, count in wanted.items():
        found = [item for item in items if item.value == text]
        flag = key.signs[text].fewer if text in key.signs and len(found) < count else None
        if len(found) != count and not (flag and frame.flags[flag]):
            noun = key.signs[text].noun or key.signs[text].name if text in key.signs else key.noun or "clue"
            cause = f"the grid needs exactly {counted(count, noun)}, written {text}, but has {len(found)}"
            cause += f"; if that is meant, add `{flag}: true`" if flag else ""
            raise InputError(cause, line=found[-1].line if found else line)


def _block(puzzle: Puzzle, entries: dict[Cell, str]) -> Block:
    width = max(map(len, entries.values()), default=1)
    columns = range(1, puzzle.columns + 1)
    rows = (" ".join(entries.get((r, c), ".").ljust(width) for c in columns) for r in range(1, puzzle.rows + 1))
    return Block("\n".join(row.rstrip() for row in rows))
