"""The sentences of a genre's rules, and the genre with some of them left out or turned round."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cache
from itertools import takewhile
from pathlib import Path
from typing import NamedTuple

from clingo import ast

from gpasp.model.genre import Genre, Section
from gpasp.rules.statements import derived

REDUNDANT = "Redundant"
# Some constraint is violated, or the edges of an `#edge` statement close a cycle.
_SOMETHING_BROKEN = """
#defined _edge/2.
{ _on_cycle(Node) } :- _edge(Node, _).
:- _on_cycle(Node), not _on_cycle(Next) : _edge(Node, Next).
_broken :- _on_cycle(_).
:- not _broken.
"""


class Constraint(NamedTuple):
    """`sentence` is the comment above its paragraph, and `span` its bytes in the section's text."""

    sentence: str
    section: Section
    line: int
    span: tuple[int, int]
    as_rule: str
    # What stands in its place once it is deleted.
    remains: str = ""

    @property
    def is_redundant(self) -> bool:
        return self.sentence.startswith(REDUNDANT)


@dataclass(frozen=True)
class Sentence:
    text: str
    constraints: tuple[Constraint, ...]

    @property
    def file(self) -> Path:
        return Path(self.constraints[0].section.file).resolve()

    def __str__(self) -> str:
        return f"{self.file.parent.name}/{self.file.name}:{self.constraints[0].line}: {self.text or '(no comment)'}"

    def is_own(self, name: str) -> bool:
        """Whether it stands in the file of this genre, or of this modifier on its usual genre."""
        folder, stem = self.file.parent.name, self.file.stem
        return folder not in ("lib", "generate") and (
            name == stem or (folder == "modifiers" and name.startswith(f"{stem}-"))
        )


def constraints(genre: Genre, part: str = "base") -> list[Constraint]:
    return [found for section in genre.program if section.part == part for found in _constraints(section)]


def sentences(genre: Genre) -> list[Sentence]:
    grouped: dict[str, list[Constraint]] = {}
    for constraint in constraints(genre):
        if not constraint.is_redundant:
            grouped.setdefault(constraint.sentence, []).append(constraint)
    return [Sentence(text, tuple(own)) for text, own in grouped.items()]


def starting(genre: Genre, start: str) -> Sentence | None:
    """The one sentence that starts so."""
    fitting = [sentence for sentence in sentences(genre) if start and sentence.text.startswith(start)]
    fitting = [sentence for sentence in fitting if sentence.text == start] or fitting
    return fitting[0] if len(fitting) == 1 else None


def without(genre: Genre, removed: Iterable[Constraint] = ()) -> Genre:
    """The redundant constraints go too, since they may follow from the removed ones."""
    lemmas = (constraint for constraint in constraints(genre) if constraint.is_redundant)
    return _rewritten(genre, {constraint: constraint.remains for constraint in (*lemmas, *removed)})


def violating(genre: Genre, broken: Iterable[Constraint]) -> Genre:
    """The genre whose solutions break one of these constraints, and keep the others."""
    lemmas = {constraint: "" for constraint in constraints(genre) if constraint.is_redundant}
    genre = _rewritten(genre, lemmas | {constraint: constraint.remains + constraint.as_rule for constraint in broken})
    return _extended(genre, _SOMETHING_BROKEN)


def unfirm(genre: Genre) -> Genre:
    """With no firm clue, the grounder leaves nothing out, so that it is up to the constraints to reject a grid."""
    return _extended(genre, "diagnosing.")


def _extended(genre: Genre, text: str) -> Genre:
    return replace(genre, program=(*genre.program, Section(genre.program[0].file, 1, "base", text)))


def _rewritten(genre: Genre, texts: dict[Constraint, str]) -> Genre:
    program = []
    for section in genre.program:
        text = section.text.encode()
        for constraint in sorted((own for own in texts if own.section == section), key=lambda own: -own.span[0]):
            text = text[: constraint.span[0]] + texts[constraint].encode() + text[constraint.span[1] :]
        program.append(replace(section, text=text.decode()))
    return replace(genre, program=tuple(program))


@cache
def _constraints(section: Section) -> list[Constraint]:
    trees: list[ast.AST] = []
    ast.parse_string(section.text, trees.append)
    lines = Path(section.file).read_text("utf-8").split("\n")
    own_lines = section.text.encode().splitlines(keepends=True)
    found: list[Constraint] = []
    for tree in trees:
        if not (forms := _turned_round(tree)):
            continue
        rule, remains = forms
        start, end = (sum(map(len, own_lines[: at.line - 1])) + at.column - 1 for at in tree.location)
        line = section.line + tree.location.begin.line - 1
        if found and found[-1].span == (start, end):  # An `#edge` with several pairs.
            rule = found.pop().as_rule + rule
        found.append(Constraint(_comment_above(lines, line), section, line, (start, end), rule, remains))
    return found


def _turned_round(tree: ast.AST) -> tuple[str, str] | None:
    """Rules that tell where the statement is broken, and those that switch it off. None if it forbids nothing."""
    if tree.ast_type not in (ast.ASTType.Edge, ast.ASTType.Rule):
        return None
    body = "; ".join(map(str, tree.body)) or "#true"
    if tree.ast_type == ast.ASTType.Edge:
        return f"_edge({tree.node_u}, {tree.node_v}) :- {body}.", ""
    name, _, arguments = str(tree.head).partition("(")
    claim = next((str(literal) for literal in tree.body if str(literal).startswith("claim(")), None)
    if name == "wrong":
        in_force = f"in_force({tree.head.atom.symbol.arguments[0]})"
        return f"_broken :- {body}; {in_force}.", f"{tree.head} :- {body}; not {in_force}."
    if name == "true_clue" and claim:
        clue = f"{claim}; holds({arguments}"
        return (
            f"_true({arguments} :- {body}. _broken :- {clue}; not _true({arguments}.",
            f"{tree} {tree.head} :- {clue}.",
        )
    if ("fits", 3) in derived(tree):
        key = arguments.partition(",")[0]
        mark, line = f"clue(mark(Genre, At), {key})", f"clue(path({key}, At), drawn)"
        broken = f"_broken :- {mark}, wrong(at({key}, At)). _broken :- {line}, wrong(path({key}, At))."
        return broken, f"{tree} dropped(mark(Genre, At), {key}) :- {mark}. dropped(path({key}, At), drawn) :- {line}."
    if name == "fits" or (name in ("among_place", "building_view", "listed") and claim):
        key = (arguments if name == "fits" else str(claim).removeprefix("claim(")).partition(",")[0]
        clue = f"claim({key}, Id), clue(Id, Value)"
        return f"_broken :- {clue}, not true_clue(Id, Value).", f"{tree} dropped(Id, Value) :- {clue}."
    return (f"_broken :- {body}.", "") if name == "#false" else None


def _comment_above(lines: list[str], line: int) -> str:
    paragraph = list(takewhile(str.strip, reversed(lines[: line - 1])))[::-1]
    starts = (n for start in (f"% {REDUNDANT}", "%") for n, text in enumerate(paragraph) if text.startswith(start))
    first = next(starts, 0)
    comment = takewhile(lambda text: text.startswith("%"), paragraph[first:])
    return " ".join(word for text in comment for word in text[1:].split())
