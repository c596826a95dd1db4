"""Double Choco: each area is a grey and a white piece of one shape; a number is the size of such a piece."""

from checker import keys
from checker.polyominoes import shape
from checker.shading import pieces

answer_key = keys.area_widths


def halves(board, area):
    grey = area.intersection(board.places("grey"))
    return grey, area - grey


def numbers_in(board, area):
    return {int(board.grid[cell]) for cell in area if cell in board.grid}


def fits(board, area):
    grey, white = halves(board, area)
    is_whole = len(grey) == len(white) and all(len(pieces(half, board.beside)) == 1 for half in (grey, white))
    return is_whole and shape(grey) == shape(white) and numbers_in(board, area) <= {len(grey)}


def may_grow(board, area):
    numbers = numbers_in(board, area)
    return len(numbers) <= 1 and all(len(half) <= number for number in numbers for half in halves(board, area))
