"""Snake, with or without diagonal steps: a path between two ends that never touches itself."""

from itertools import combinations, compress, pairwise

from checker.geometry import link
from checker.keys import by_lines
from checker.loops import links_by_point
from checker.search import Rule, exactly


def ends(board):
    return [cell for cell, entry in board.grid.items() if entry == "o"]


def possible_links(board):
    return board.links(board.cells, board.touching if "snake-diagonal" in board.genres else board.beside)


def choices(board):
    cells = {cell: (None,) if board.grid.get(cell) == "x" else (None, "#") for cell in board.cells}
    return cells | dict.fromkeys(possible_links(board), (False, True))


def walk(start, links):
    """The cells met when following links from `start` for as long as there is one way on."""
    at_cell = links_by_point(links)
    path = [start]
    while len(onward := [cell for pair in at_cell[path[-1]] for cell in pair if cell not in path]) == 1:
        path.append(onward[0])
    return path


def may_lie_apart(board, first, second, steps):
    if second in board.beside(first):
        return steps == 1
    return steps <= 2 or second not in board.touching(first)


def has_ends(path, circles):
    """Each circle is one end. Only a snake without circles may be a single cell."""
    return len(path) > bool(circles) and set(circles) <= {path[0], path[-1]}


def rules(board):
    circles, links = ends(board), possible_links(board)

    def path_of(drawn, cells):
        """From a circle, or else from a cell where the links end."""
        tips = [cell for cell in cells if sum(cell in pair for pair in drawn) < 2]
        return walk(starts[0], drawn) if (starts := circles or sorted(tips)) else []

    def is_one_path(values):
        cells, drawn = set(compress(board.cells, values)), set(compress(links, values[len(board.cells) :]))
        path = path_of(drawn, cells)
        return has_ends(path, circles) and cells == set(path) and drawn == {link(*step) for step in pairwise(path)}

    def keeps_apart(values):
        drawn = set(compress(links, values))
        path = path_of(drawn, set().union(*drawn))
        return all(may_lie_apart(board, path[i], path[j], j - i) for i, j in combinations(range(len(path)), 2))

    for cell in (cell for cell, entry in board.grid.items() if entry == "w"):
        yield exactly("the snake passes through a white circle", 2, [pair for pair in links if cell in pair])
    for clue, line in board.outside_clues():
        yield exactly("a clue counts the snake's cells", int(clue), line)
    yield Rule("one path joins the ends", board.cells + links, is_one_path)
    yield Rule("the snake does not touch itself", links, keeps_apart)


def candidates(board):
    """Grow paths from one end, which is far quicker than choosing cells and links one by one."""
    circles = ends(board)
    at_cell = links_by_point(possible_links(board))
    blank = {place: values[0] for place, values in choices(board).items()}
    clues = [(int(clue), set(line)) for clue, line in board.outside_clues()]

    def grow(path):
        if any(len(line.intersection(path)) > clue for clue, line in clues):
            yield None
            return
        if has_ends(path, circles) and (circles or path[0] <= path[-1]):
            yield blank | dict.fromkeys(path, "#") | {link(*step): True for step in pairwise(path)}
        if path[-1] in circles[1:]:
            return
        for cell in [cell for pair in at_cell[path[-1]] for cell in pair if cell not in path]:
            if board.grid.get(cell) != "x" and all(
                may_lie_apart(board, earlier, cell, len(path) - index) for index, earlier in enumerate(path)
            ):
                yield from grow([*path, cell])

    for head in circles[:1] or [cell for cell in board.cells if cell not in board.grid]:
        yield from grow([head])


def answer_key(board, filling):
    return by_lines(board, lambda cell: "O" if filling[cell] else "X")
