"""What makes a set of links one closed loop."""

from collections import defaultdict
from itertools import compress

from .search import Rule


def links_by_point(links):
    at_point = defaultdict(list)
    for pair in links:
        for point in pair:
            at_point[point].append(pair)
    return at_point


def piece_count(links):
    at_point = links_by_point(links)
    unseen, pieces = set(at_point), 0
    while unseen:
        pieces += 1
        frontier = [unseen.pop()]
        while frontier:
            found = {point for pair in at_point[frontier.pop()] for point in pair} & unseen
            unseen -= found
            frontier.extend(found)
    return pieces


def rules(links):
    for meeting in links_by_point(links).values():
        yield Rule(
            "the loop passes a point once or never",
            meeting,
            lambda drawn: sum(drawn) in (0, 2),
            lambda known, _still_open: sum(known) <= 2,
        )
    yield Rule("there is exactly one loop", links, lambda drawn: piece_count(compress(links, drawn)) == 1)
