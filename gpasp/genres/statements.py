"""A rough reading of a logic program: which predicates each statement derives, chooses and uses."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from gpasp.genres.model import Genre, Section

Signature = tuple[str, int]

_STRING = re.compile(r'"(?:\\.|[^"\\\n])*"')
# A weak constraint or a heuristic has its weight after the full stop.
_STATEMENT = re.compile(r"([^\s.](?:[^.]|\.\.)*)\.(?:\s*\[[^\]]*\])?")
_TOKEN = re.compile(r":[-~]|[#@]?[\w']+|\S")
_PREDICATE = re.compile(r"(?!not$)_*[a-z]")


class Statement(NamedTuple):
    """`chosen` are those of the derived predicates that stand in a choice or a disjunction."""

    section: Section
    line: int
    text: str
    derived: set[Signature]
    chosen: set[Signature]
    used: set[Signature]

    @property
    def place(self) -> str:
        return f"{self.section.file}:{self.line}"


def statements(sections: Iterable[Section]) -> Iterator[Statement]:
    for section in sections:
        text = _STRING.sub('""', section.text)
        line, position = section.line, 0
        while found := _STATEMENT.search(text, position):
            line += text.count("\n", position, found.start())
            yield Statement(section, line, found[1], *_predicates(found[1]))
            line, position = line + found[0].count("\n"), found.end()


def reads_clues(genre: Genre) -> bool:
    """Whether some rule of the `read` part gives reads/2."""
    rules = statements(section for section in genre.program if section.part == "read")
    return any(("reads", 2) in rule.derived for rule in rules)


def spelled(signature: Signature) -> str:
    return "{}/{}".format(*signature)


def _predicates(text: str) -> tuple[set[Signature], set[Signature], set[Signature]]:
    tokens = _TOKEN.findall(text)
    derived, used = set[Signature](), set[Signature]()
    in_head, in_condition, is_choice, depth = not text.startswith("#"), False, False, 0
    for index, token in enumerate(tokens):
        depth += (token == "(") - (token == ")")
        if depth:
            continue
        if token in (":-", ":~"):
            in_head = False
        elif token in (":", ";", "|", "{", "}"):
            in_condition = token == ":" or (in_condition and token == "|")
            is_choice |= in_head
        elif _PREDICATE.match(token) and (not is_choice or tokens[index - 1] != "}" or not in_head):
            is_bound = tokens[index + 1 : index + 2] == ["{"]
            (derived if in_head and not (in_condition or is_bound) else used).add((token, _arity(tokens, index + 1)))
    return derived, derived if is_choice else set(), used


def _arity(tokens: list[str], start: int) -> int:
    """Of the first alternative, where the arguments are a pool."""
    depth, arguments = 0, 0
    for token in tokens[start:]:
        depth += (token == "(") - (token == ")")
        if depth <= 0 or (depth == 1 and token == ";"):
            break
        arguments += not arguments or (depth == 1 and token == ",")
    return arguments
