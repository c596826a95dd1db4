"""Counting Circles: a digit in a circle is in just so many circles."""

from collections import Counter

from checker.digits import is_digit, must


def may_count(known, still_open=0):
    missing = [digit - times for digit, times in Counter(filter(is_digit, known)).items()]
    return min(missing, default=0) >= 0 and sum(missing) <= still_open


def rules(board):
    rule = must("a circled digit counts its circles", board.places("counting_circles"), may_count)
    yield rule._replace(may_hold=may_count)
