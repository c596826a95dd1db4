"""Indexing: a marked digit says where its row has the number of its column, or the other way round."""

from checker.search import Rule


def index_rule(line, own):
    """`own` is the marked cell's number in the line, where holes count."""
    return Rule("an indexer points at its own number", line, lambda d: (d[own - 1], own) in enumerate(d, 1))


def rules(board):
    yield from (index_rule(board.typed_rows[row - 1], column) for row, column in board.places("column_indexers"))
    yield from (index_rule(board.typed_columns[column - 1], row) for row, column in board.places("row_indexers"))
