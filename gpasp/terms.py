"""Ground clingo terms as Python values: a number, text, or a tuple. `f(1,a)` is `("f", 1, "a")`."""

import re
from typing import Any

Term = Any
Atom = tuple[Term, ...]

_TOKEN = re.compile(
    r"""(\w+)\(\((\d+),(\d+)\)(?:,\((\d+),(\d+)\)|,(\d+))?\),?  # Most atoms are of this form, so it is one token.
    |\((\d+),(\d+)\)|(-?\d+)|"((?:\\.|[^"\\])*)"|([^(),]*)([(),])""",
    re.VERBOSE,
)


def parse_terms(text: str) -> tuple[Term, ...]:
    """Read a printed tuple. One pass over its text is many times as fast as asking clingo for each argument."""
    stack: list[list[Term]] = []
    terms: list[Term] = []
    for atom, a, b, c, d, value, row, column, number, string, name, mark in _TOKEN.findall(text):
        if atom:
            cell = int(a), int(b)
            terms.append((atom, cell, (int(c), int(d))) if c else (atom, cell, int(value)) if value else (atom, cell))
        elif row:
            # After a function's name, the parenthesis belongs to the next alternative, so this is a bare pair.
            terms.append((int(row), int(column)))
        elif number:
            terms.append(int(number))
        elif not mark:
            terms.append(string)
        elif mark == "(":
            stack.append(terms)
            terms = [name] if name else []
        else:
            if name:
                terms.append(name)
            if mark == ")":
                finished, terms = tuple(terms), stack.pop()
                terms.append(finished)
    return tuple(terms[0])
