"""Magnets: a domino is blank or has both signs, equal signs lie apart, and clues count each sign."""

from checker import clues, keys
from checker.search import Rule, reads

answer_key = keys.spelled


def choices(board):
    return dict.fromkeys(clues.region_of(board), (None, "+", "-"))


def rules(board):
    for domino in board.regions():
        yield Rule("a domino is blank or a magnet", domino, lambda two: two in ([None, None], ["+", "-"], ["-", "+"]))
    if board.flag("anti_magnets", False):
        for pair in clues.border_pairs(board):
            yield Rule("two magnets meet with equal signs", pair, lambda two: two[0] == two[1] or not all(two))
    else:
        for pair in board.pairs():
            yield Rule("equal signs are not beside each other", pair, lambda two: two[0] != two[1] or not two[0])
    for key, sign in ("given_plus", "+"), ("given_minus", "-"):
        yield from (reads("a given sign stays", [cell], list, [sign]) for cell in board.places(key))
    yield from clues.side_counts("a clue counts plus signs", board, "plus", lambda sign: sign == "+")
    yield from clues.side_counts("a clue counts minus signs", board, "minus", lambda sign: sign == "-")
