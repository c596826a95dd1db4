"""Sum Dots: dots mark the neighbours that add up to one of the puzzle's sums."""

from checker.clues import named_numbers
from checker.digits import marked_pairs


def rules(board):
    sums = named_numbers(board, "dot_sums")
    return marked_pairs(board, "sum-dots", {"sum_dots": lambda two: sum(two) in sums})
