"""Search Nine: the digit on an arrow is the number of steps to a greatest digit."""

from checker.digits import greatest_digit
from checker.search import Rule


def rules(board):
    greatest = greatest_digit(board)
    for cell, way in board.arrows("search_arrows"):
        places = [cell, *board.ray(cell, way)]
        yield Rule("the greatest digit is so many steps away", places, lambda d: (d[0], greatest) in enumerate(d))
