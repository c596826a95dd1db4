"""Either Or: one cell of a pair holds its digit."""

from checker.digits import includes


def rules(board):
    for pair, clue in board.valued("either_digits"):
        yield includes("a pair holds its digit", pair, [int(clue)])
