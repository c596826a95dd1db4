"""Next to Nine: a clue lists the digits just before and after its line's greatest."""

from checker.clues import listed_digits
from checker.digits import must


def beside_greatest(digits):
    place = digits.index(max(digits))
    return sorted(digit for index, digit in enumerate(digits) if abs(index - place) == 1)


def rules(board):
    for clue, line in board.outside_clues("next_to_nine"):
        shown = sorted(listed_digits(board, clue))
        yield must("a clue's digits flank the greatest", line, lambda d, shown=shown: beside_greatest(d) == shown)
