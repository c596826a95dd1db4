"""Four Cells: areas of four cells; a number counts the borders round its cell."""

from checker import keys, tilings

answer_key = keys.area_widths


def fits(board, area):
    return tilings.is_piece(board, area, 4) and tilings.has_its_borders(board, area)


def may_grow(_board, area):
    return len(area) <= 4
