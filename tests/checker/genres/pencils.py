"""Pencils: straight bodies, their tips, and from each tip a line as long as the body, which together fill the grid."""

from itertools import pairwise

from checker import keys
from checker.geometry import ARROW_SIGNS, link, moved
from checker.search import about

answer_key = keys.segments


def choices(board):
    def allowed(clue):
        return [None, "#", *"NESW"] if clue is None else [ARROW_SIGNS.get(clue, "#")]

    cells = {cell: allowed(board.grid.get(cell)) for cell in board.cells}
    return cells | dict.fromkeys(board.links(board.cells), (0, 1))


def body(tip, way, length):
    return [moved(tip, way, -step) for step in range(1, length + 1)]


def has_its_numbers(board, cells):
    return all(board.grid.get(cell) in (None, "?", str(len(cells))) for cell in cells)


def is_filled(board, filling):
    used, steps = [], 0
    for tip in (cell for cell in board.cells if filling[cell] not in (None, "#")):
        line = [tip]
        while onward := [at for at in board.beside(line[-1]) if filling[link(line[-1], at)] and at not in line]:
            line.append(onward[0])
        cells = body(tip, filling[tip], len(line) - 1)
        is_drawn = not any(map(filling.get, line[1:])) and all(filling.get(cell) == "#" for cell in cells)
        if not (cells and is_drawn and has_its_numbers(board, cells)):
            return False
        used, steps = used + line + cells, steps + len(cells)
    return sorted(used) == board.cells and steps == sum(map(filling.get, board.links(board.cells)))


def rules(board):
    yield about("pencils and their lines fill the grid", list(choices(board)), lambda own: is_filled(board, own))


def candidates(board):
    def lines(line, length, free):
        if not length:
            yield line
        for cell in board.beside(line[-1]) if length else ():
            if cell in free and cell not in line and cell not in board.grid:
                yield from lines([*line, cell], length - 1, free)

    def fill(free, filling):
        if not free:
            yield filling
            return
        fitting = [(cells, marks) for cells, marks in over[min(free)] if cells <= free]
        yield from [None] * (not fitting)
        for cells, marks in fitting:
            yield from fill(free - cells, filling | marks)

    over, everywhere = {cell: [] for cell in board.cells}, set(board.cells)
    for tip in board.cells:
        for way in (way for way in choices(board)[tip] if way not in (None, "#")):
            for length in range(1, max(board.height, board.width)):
                if everywhere.issuperset(cells := body(tip, way, length)) and has_its_numbers(board, cells):
                    for line in lines([tip], length, everywhere.difference(cells)):
                        marks = {tip: way} | dict.fromkeys(cells, "#") | {link(*step): 1 for step in pairwise(line)}
                        over[min(line + cells)].append(({*line, *cells}, marks))
                        yield None
    yield from fill(
        everywhere, dict.fromkeys([*board.cells, *board.holes]) | dict.fromkeys(board.links(board.cells), 0)
    )
