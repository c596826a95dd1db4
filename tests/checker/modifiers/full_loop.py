"""Full Loop: the loop visits every cell that it may enter, or every corner."""

from checker import clues, tours
from checker.names import modules


def rules(board):
    links = list(modules(board.genres)[0].choices(board))
    links = [place for place in links if isinstance(place, frozenset)]
    points = set().union(*links)
    if not board.genres[0].startswith("slitherlink"):
        # An empty cell is open to the loop even if no step leads there.
        points |= set(clues.region_of(board) if "regions" in board.doc else board.cells) - set(board.grid)
    return tours.visits(sorted(points), links)
