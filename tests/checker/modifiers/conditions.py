"""Conditions: each entry of the list holds. `checker/kinds.py` says what each kind means."""

import re

from checker.digits import possible_digits
from checker.geometry import parse_cell
from checker.kinds import Condition, holds
from checker.search import about


def rules(board):
    digits = sorted(possible_digits(board))
    for entry in board.doc.get("conditions") or []:
        condition = read(entry, board, digits)
        yield about(
            f"a condition {condition.kind} holds", cells_of(condition), lambda at, own=condition: holds(own, at)
        )


def read(entry, board, digits):
    ((head, body),) = entry.items()
    kind, _, takes = head.partition(" ")
    if kind in ("any", "all"):
        return Condition(kind, "", [], board, digits, [read(part, board, digits) for part in body])
    return Condition(
        kind, takes, [string(text, board) for text in ([body] if isinstance(body, str) else body)], board, digits
    )


def string(text, board):
    return [] if text == "." else board.path(re.sub(r"(r\d+c\d+)\.\.(r\d+c\d+)", _block, text))


def _block(found):
    rows, columns = (
        range(start, end + 1) if start <= end else range(start, end - 1, -1)
        for start, end in zip(*map(parse_cell, found.groups()), strict=True)
    )
    return " ".join(f"r{row}c{column}" for row in rows for column in columns)


def cells_of(condition):
    return sorted(set().union(*condition.strings, *map(cells_of, condition.parts)))
