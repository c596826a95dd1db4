"""Shimaguni: an island in each region, and those of neighbouring regions differ in size."""

from checker import clues, keys, regions
from checker.search import Rule

answer_key = keys.marks
choices = regions.any_shades


def differ(one, other):
    def holds(shades):
        return shades[: len(one)].count("#") != shades[len(one) :].count("#")

    return Rule("neighbouring islands differ in size", one + other, holds)


def rules(board):
    region = clues.region_of(board)
    yield from regions.one_block_each(board)
    for one, other in sorted({(region[a][0], region[b][0]) for a, b in clues.border_pairs(board)}):
        yield differ(region[one], region[other])
