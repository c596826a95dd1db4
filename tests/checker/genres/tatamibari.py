"""Tatamibari: rectangles that each hold one sign, which gives their build; four never meet at a point."""

from checker import keys
from checker.genres.shikaku import clues_in, frame
from checker.search import Rule

answer_key = keys.area_widths


def fits(board, area):
    height, width = (len(set(along)) for along in zip(*area, strict=True))
    sign = "+" if height == width else "-" if width > height else "|"
    return len(frame(area)) == len(area) and clues_in(board, area) in (["?"], [sign])


def may_grow(board, area):
    return len(clues_in(board, frame(area))) <= 1


def rules(board):
    for cells in board.around.values():
        yield Rule("four rectangles never meet", cells, lambda areas: len(set(areas)) < 4)
