"""The text as a tree of named constraints."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from gpasp.formats.links.iss.compact import expanded, givens, is_compact
from gpasp.formats.links.table import no_rule, table
from gpasp.model.places.conditions import MAX_NESTING
from gpasp.text.errors import InputError

_START = re.compile(r"\.\.?(~([Rr]\w[Cc]\w|V[A-Z]+\d*)_|[A-Z][A-Za-z]*~|([A-Z][a-z]+[A-Za-z]{3,}|Or|And)(\s*\.|$))")
_END = "End"


@dataclass
class Token:
    name: str
    arguments: list[str] = field(default_factory=list)
    parts: list["Token"] = field(default_factory=list)

    @property
    def rule(self) -> dict[str, Any]:
        found: dict[str, Any] = table("iss")["constraints"].get(self.name, {})
        return found

    @property
    def has_parts(self) -> bool:
        return self.rule.get("form") in ("parts", "copies")

    def __str__(self) -> str:
        return "".join(
            [".", "~".join([self.name, *self.arguments]), *map(str, self.parts), f".{_END}" * self.has_parts]
        )

    def walk(self) -> Iterator["Token"]:
        yield self
        for part in self.parts:
            yield from part.walk()


def is_text(lines: list[str]) -> bool:
    """Whether a file with these first lines is one puzzle in this format."""
    first, *later = (line.strip() for line in lines[:2])
    return bool(_START.match(first) or (later and _START.match(later[0]) and (is_compact(first) or givens(first))))


def parse(text: str) -> list[Token]:
    opened, unknown = [Token("")], []
    first, _, rest = re.sub(r"(?m)^\s*(#|//).*", "", text).strip().partition("\n")
    first = first if _START.match(first) else expanded(first) or givens(first.strip()) or first
    for name, *arguments in (part.split("~") for part in re.sub(r"\s", "", first + rest).split(".")[1:]):
        token = Token(name, arguments)
        if name == _END:
            if not opened[1:]:
                raise InputError("this puzzle has an .End that ends nothing")
            opened.pop()
            continue
        if not token.rule and (opened[1:] or name not in table("iss")["no_rule"]):
            unknown.append(name + f" within {opened[-1].name}" * bool(opened[1:]))
        opened[-1].parts.append(token)
        opened += [token] * token.has_parts
        if len(opened) > MAX_NESTING:
            raise InputError(f"the limit is {MAX_NESTING - 1} of Or, And and Replicate within each other")
    if unknown:
        raise no_rule(unknown)
    if opened[1:]:
        raise InputError(f"this puzzle's {opened[-1].name} has no .End; was the text cut short?")
    return opened[0].parts
