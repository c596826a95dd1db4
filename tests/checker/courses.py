"""The course of lines through the middles of cells. `drawn` is a dict from each link to whether it is there."""

from itertools import pairwise, takewhile

from . import loops
from .geometry import link
from .search import Rule


def ways_out(board, drawn, cell):
    return [way for way in board.straight if drawn.get(link(cell, board.step(cell, way)))]


def back(board, way):
    return board.straight[board.straight.index(way) - len(board.straight) // 2]


def turns(board, drawn, cell):
    ways = ways_out(board, drawn, cell)
    return len(ways) == 2 and ways[0] != back(board, ways[1])


def steps_ahead(board, cell, way):
    return [link(*step) for step in pairwise([cell, *board.sight(cell, way)])]


def arm(board, drawn, cell, way):
    """The steps that a line takes from the cell before it stops going that way."""
    return len(list(takewhile(drawn.get, steps_ahead(board, cell, way))))


def at_cells(links, cells):
    return [pair for pair in links if not pair.isdisjoint(cells)]


def degrees(name, links, cell, allowed):
    def may_hold(known, still_open):
        return any(sum(known) <= count <= sum(known) + still_open for count in allowed)

    return Rule(name, at_cells(links, [cell]), lambda lines: sum(lines) in allowed, may_hold)


def followed(board, drawn, cell, way, stops=()):
    """Each cell that a line comes to, with the direction in which it does. It goes straight on wherever it can."""
    course = []
    while drawn.get(link(cell, onward := board.step(cell, way))) and (onward, way) not in course:
        course.append((cell := onward, way))
        ways = [other for other in ways_out(board, drawn, cell) if other != back(board, way)]
        if cell in stops or not ways:
            break
        way = way if way in ways else ways[0]
    return course


def closed_lines(board, drawn):
    """The cells of each line in order, where all are closed and four lines that meet are a crossing."""
    left, found = {pair for pair in drawn if drawn[pair]}, []
    while left:
        first, second = min(map(sorted, left))
        way = next(way for way in board.straight if board.step(first, way) == second)
        found.append(cells := [cell for cell, _ in followed(board, drawn, first, way)])
        left -= {link(*step) for step in pairwise([first, *cells])}
    return found


def crossing_lines(links, cells):
    return [degrees("a cell has one line through it, or two that cross", links, cell, (2, 4)) for cell in cells]


def shaded_choices(board, white):
    # Links come first: once they are chosen, the shading follows without search.
    return dict.fromkeys(board.links(white), (False, True)) | dict.fromkeys(white, (None, "#"))


def shaded_loop(board, white):
    """One loop, and the white cells that it misses are shaded and share no side."""
    links = board.links(white)
    for pair in links:
        yield Rule("shaded cells share no side", sorted(pair), lambda shades: not all(shades))
    for cell in white:
        places = [cell, *at_cells(links, [cell])]
        yield Rule("a cell is shaded or on the loop", places, lambda own: sum(own[1:]) == (0 if own[0] else 2))
    yield from loops.rules(links)
