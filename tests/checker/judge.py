"""Judges a solution by its genre's module.

A genre module offers `choices(board)`, the values that each place may take, `rules(board)` and
`answer_key(board, filling)`. It may replace the general search with its own `candidates(board)`.
"""

from itertools import islice

from . import arrows, easy_as, masyu, products, skyscrapers, slitherlink, snake, sudoku, winds, yajilin
from .board import Board
from .geometry import cell_name, link, link_name, parse_path
from .search import fillings

MODULES = {
    "arrows": arrows,
    "easy-as": easy_as,
    "eight-winds": winds,
    "four-winds": winds,
    "masyu": masyu,
    "products": products,
    "skyscrapers": skyscrapers,
    "slitherlink": slitherlink,
    "slitherlink-diagonal": slitherlink,
    "snake": snake,
    "snake-diagonal": snake,
    "yajilin": yajilin,
} | dict.fromkeys(sudoku.GENRES, sudoku)


def broken_rules(doc, solution) -> list[str]:
    """One `rule: places` line for each rule that the solution breaks."""
    board, genre = board_and_genre(doc)
    filling, faults = read_solution(board, genre.choices(board), solution)
    return faults or [
        f"{rule.name}: {', '.join(map(place_name, rule.places))}"
        for rule in genre.rules(board)
        if not rule.holds([filling[place] for place in rule.places])
    ]


def answer_key(doc, solution) -> str:
    board, genre = board_and_genre(doc)
    filling, faults = read_solution(board, genre.choices(board), solution)
    if faults:
        raise ValueError(faults[0])
    return genre.answer_key(board, filling)


def all_solutions(doc, limit=None) -> list[dict]:
    board, genre = board_and_genre(doc)
    return [write_solution(board, filling) for filling in islice(valid_fillings(board, genre), limit)]


def valid_fillings(board, genre):
    rules = list(genre.rules(board))
    if not hasattr(genre, "candidates"):
        return fillings(genre.choices(board), rules)
    return (
        filling
        for filling in genre.candidates(board)
        if all(rule.holds([filling[place] for place in rule.places]) for rule in rules)
    )


def board_and_genre(doc):
    board = Board(doc)
    return board, MODULES[board.genres[0]]


def is_link(place):
    return isinstance(place, frozenset)


def place_name(place):
    return link_name(place) if is_link(place) else cell_name(place)


def as_text(value):
    return None if value is None else str(value)


def read_solution(board, choices, solution):
    """The solution as a filling, and whatever it holds where no such thing may stand."""
    if [len(row) for row in solution["cells"]] != [board.width] * board.height:
        return {}, ["the solution has the puzzle's size"]
    drawn = {link(*parse_path(text)) for text in solution["links"]}
    filling = {place: place in drawn for place in choices if is_link(place)}
    faults = [f"no link may run here: {link_name(pair)}" for pair in drawn if pair not in choices]
    if len(drawn) != len(solution["links"]):
        faults.append("a link is listed once")
    for cell in board.cells:
        text = solution["cells"][cell[0] - 1][cell[1] - 1]
        allowed = {as_text(value): value for value in choices.get(cell, [None])}
        if text in allowed:
            filling[cell] = allowed[text]
        else:
            faults.append(f"the cell may not hold {text!r}: {cell_name(cell)}")
    return filling, faults


def write_solution(board, filling):
    return {
        "cells": [[as_text(filling.get(cell)) for cell in row] for row in board.rows],
        "links": sorted(link_name(place) for place, drawn in filling.items() if is_link(place) and drawn),
    }
