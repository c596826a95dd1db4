"""Mistakes in people's own rule files that clingo accepts in silence, and that could make a verdict wrong."""

import re
from collections.abc import Collection, Iterator

from gpasp.errors import InputError, nearest
from gpasp.genres.model import SOLUTION_SHAPES, Genre, Section
from gpasp.genres.statements import Signature, Statement, spelled, statements

_PARTS = ("base", "diagnose", "read", "layout", "generate")
_SHAPES = set(SOLUTION_SHAPES.items())
_SHAPE_NAMES = ", ".join(map(spelled, SOLUTION_SHAPES.items()))
# What docs/predicates.md invites a rule file to add to.
INPUTS = _SHAPES | {
    *(("symbol", 1), ("in_group", 2), ("slot", 2), ("related", 3), ("allows", 3)),
    *(("edge", 2), ("occupied", 1), ("anchor", 1), ("leads", 2)),
    *(("reads", 2), ("looks", 2), ("lines", 3), ("marked", 2), ("on_path", 3), ("region", 2)),
}


def pitfalls(genre: Genre, own: Collection[Section]) -> Iterator[str]:
    """Warnings about the `own` sections of the genre's program. Raises InputError where no verdict could be trusted."""
    every = list(statements(genre.program))
    mine = [statement for statement in every if statement.section in own]
    base = [statement for statement in every if statement.section.part == "base"]
    for statement in mine:
        _refuse(statement)
        yield from _idle(statement, genre)
    for section in own:
        if section.part not in _PARTS:
            advice = nearest(section.part, _PARTS)
            yield f"{section.file}:{section.line}: the part {section.part} is never used; {advice}"
    yield from _answer_and_keys(genre, base)
    yield from _clashes(mine, [statement for statement in every if statement.section not in own])
    deciding = _deciding(base)
    for statement in (statement for statement in mine if statement.section.part == "base"):
        for signature in sorted(statement.chosen - deciding):
            if not is_private(signature):
                yield f"{statement.place}: {hidden_choice(signature)}"


def is_private(signature: Signature) -> bool:
    """A leading underscore is how an author says that a predicate is meant to tell no solutions apart."""
    return signature[0].startswith("_")


def hidden_choice(signature: Signature) -> str:
    return (
        f"{spelled(signature)} is a choice, but grids that differ only there count as one solution;"
        f" derive one of {_SHAPE_NAMES} from it, or name it _{signature[0]} if that is meant"
    )


def _refuse(statement: Statement) -> None:
    cause = None
    if statement.text.startswith("#project"):
        cause = f"#project is not supported: solutions differ exactly where {_SHAPE_NAMES} do"
    elif (shown := re.match(r"#show\s+(\w+)\s*\(", statement.text)) and shown[1] in SOLUTION_SHAPES:
        cause = f"a shown term tells no solutions apart: derive it by a rule, `{shown[1]}(...) :- ...`"
    elif ("given", 2) in statement.derived:
        cause = "given/2 comes from the puzzle file alone: write a constraint instead"
    elif any(int(digits[:20]) >= 2**31 for digits in re.findall(r"\b\d{10,}", statement.text)):
        cause = f"clingo's integers end at {2**31 - 1}"
    if cause:
        raise InputError(cause, statement.section.file, statement.line)


def _idle(statement: Statement, genre: Genre) -> Iterator[str]:
    """What has no effect."""
    shown = re.fullmatch(r"#show\s+(\w+)\s*/\s*(\d+)\s*", statement.text)
    if shown and (shown[1], int(shown[2])) not in _SHAPES and shown[1] != genre.answer.reads:
        yield f"{statement.place}: {shown[1]}/{shown[2]} is no solution shape and tells no solutions apart"
    if statement.text.startswith(("#minimi", "#maximi", ":~")):
        yield f"{statement.place}: optimisation is ignored: every grid that obeys the rules is a solution"
    if cell := re.search(r"\br(\d+)c(\d+)\b", statement.text):
        yield f"{statement.place}: {cell[0]} is no cell here: rules write it ({cell[1]},{cell[2]})"


def _answer_and_keys(genre: Genre, base: list[Statement]) -> Iterator[str]:
    file, reads = str(genre.files[0]), genre.answer.reads
    derived = {signature for statement in base for signature in statement.derived}
    if not derived & _SHAPES:
        raise InputError(f"the rules describe no solution: they must derive one of {_SHAPE_NAMES}", file, 1)
    text = "\n".join(statement.text for statement in base)
    if not derived & {(reads, 1), (reads, 2)}:
        yield f"{file}:1: the answer key reads {reads}, which no rule derives; set `answer: {{reads: ...}}`"
    elif not re.search(rf"#show\s+{reads}\b", text):
        arity = 1 if (reads, 1) in derived else 2
        yield f"{file}:1: the answer key reads {reads}, which needs `#show {reads}/{arity}.`"
    for key in genre.keys_of("path", "pair", "corner", "flag"):
        if not re.search(rf"\b{key.name}\b", text):
            yield f"{file}:1: no rule names the key {key.name}, so it may have no effect"


def _clashes(mine: list[Statement], shipped: list[Statement]) -> Iterator[str]:
    """All files share one namespace, except that the layout runs alone."""
    owners = {(s.section.part == "layout", name): s for s in reversed(shipped) for name in s.derived - INPUTS}
    for statement in mine:
        for signature in sorted(statement.derived):
            if owner := owners.pop((statement.section.part == "layout", signature), None):
                clash = f"{spelled(signature)} belongs to {owner.place}"
                yield f"{statement.place}: {clash}, whose rules this changes; give yours another name"
        if constant := re.match(r"#const\s+(\w+)", statement.text):
            term = re.compile(rf"[(,;]\s*{constant[1]}\s*[),;]")
            if user := next((other for other in shipped if term.search(other.text)), None):
                yield f"{statement.place}: this also replaces {constant[1]} in {user.place}; give yours another name"


def _deciding(base: list[Statement]) -> set[Signature]:
    """The solution shapes, and all that they are derived from."""
    found, size = set(_SHAPES), 0
    while size < (size := len(found)):
        found.update(*(statement.used for statement in base if statement.derived & found))
    return found
