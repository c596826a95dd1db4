"""The statements of a logic program, with the predicates that each derives and the terms that it names."""

from collections import Counter
from collections.abc import Container, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache

from clingo import Symbol, ast
from clingo.ast import AST, ASTType

from gpasp.model.genre import Section

Signature = tuple[str, int]
TABLES, WRONG = {("fits", 3), ("fits", 4)}, {("wrong", 1), ("wrong", 2)}
_ATOMS_AND_TERMS = {ASTType.SymbolicAtom, ASTType.Comparison, ASTType.Guard, ASTType.Function, ASTType.Variable}


@dataclass(frozen=True, eq=False)
class Statement:
    """Walking a tree is slow, so each finding waits until it is asked for."""

    section: Section
    line: int
    tree: AST

    @cached_property
    def derived(self) -> frozenset[Signature]:
        return frozenset(derived(self.tree))

    @cached_property
    def consulted(self) -> frozenset[Signature]:
        counts = Counter(map(signature, atoms(self.tree))) - Counter(derived(self.tree))
        return frozenset(counts)

    @cached_property
    def symbols(self) -> frozenset[Symbol]:
        """The numbers, strings and constants in its terms."""
        return frozenset(node.symbol for node in nodes(self.tree) if node.ast_type == ASTType.SymbolicTerm)

    @cached_property
    def has_tuple(self) -> bool:
        return any(node.ast_type == ASTType.Function and not node.name for node in nodes(self.tree))

    @property
    def is_constraint(self) -> bool:
        return bool(self.tree.ast_type == ASTType.Rule and str(self.tree.head) == "#false")

    @property
    def place(self) -> str:
        return f"{self.section.file}:{self.line}"


def statements(sections: Iterable[Section]) -> list[Statement]:
    return [statement for section in sections for statement in _parsed(section)[0]]


def spelled(signature: Signature) -> str:
    return "{}/{}".format(*signature)


def nodes(tree: AST, leaves: Container[ASTType] = ()) -> Iterator[AST]:
    """All its parts, but not those within `leaves`."""
    yield tree
    for name in () if leaves and tree.ast_type in leaves else tree.child_keys:
        child = getattr(tree, name)
        for inner in (child,) if isinstance(child, AST) else child or ():
            yield from nodes(inner, leaves)


def trees(section: Section) -> list[AST]:
    return _read(section)[0]


def parses(section: Section) -> bool:
    return _parsed(section)[1]


def _read(section: Section) -> tuple[list[AST], bool]:
    """The trees, and whether they are all that the text holds."""
    found: list[AST] = []
    is_whole = True
    try:
        ast.parse_string(section.text, found.append, logger=lambda *_: None)
    except RuntimeError:  # Grounding reports a syntax error, with its place.
        is_whole = False
    return found[1:], is_whole  # The first is a `#program base.` of clingo's own.


@lru_cache(maxsize=256)
def _parsed(section: Section) -> tuple[list[Statement], bool]:
    found, is_whole = _read(section)
    return [Statement(section, section.line + tree.location.begin.line - 1, tree) for tree in found], is_whole


def signature(atom: AST) -> Signature:
    return atom.name, len(atom.arguments)


def atoms(tree: AST) -> Iterator[AST]:
    found = (node for node in nodes(tree, _ATOMS_AND_TERMS) if node.ast_type == ASTType.SymbolicAtom)
    return (atom for node in found for atom in _unpooled(node.symbol))


def heads(tree: AST) -> Iterator[AST]:
    """The atoms that the statement derives."""
    if tree.ast_type != ASTType.Rule:
        return
    literals = [tree.head]
    if tree.head.ast_type in (ASTType.Aggregate, ASTType.Disjunction):
        literals = [element.literal for element in tree.head.elements]
    elif tree.head.ast_type == ASTType.HeadAggregate:
        literals = [element.condition.literal for element in tree.head.elements]
    for literal in literals:
        if literal.ast_type == ASTType.Literal and literal.atom.ast_type == ASTType.SymbolicAtom and not literal.sign:
            yield from _unpooled(literal.atom.symbol)


def derived(tree: AST) -> Iterator[Signature]:
    return map(signature, heads(tree))


def claimed(tree: AST) -> Iterator[tuple[str, str]]:
    """The keys to which the statement gives a meaning, each with the one value that it is about, if it names one."""
    found = [atom for atom in atoms(tree) if atom.name == "claim"]
    found += (atom for atom in heads(tree) if signature(atom) in TABLES)
    for atom in (each for pooled in found if pooled.arguments for each in pooled.unpool()):
        key, *rest = (str(term) if term.ast_type == ASTType.SymbolicTerm else "" for term in atom.arguments)
        yield key, rest[1] if atom.name == "claim" and rest[1:] else ""


def _unpooled(atom: AST) -> list[AST]:
    return [
        term
        for term in (atom.arguments if atom.ast_type == ASTType.Pool else [atom])
        if term.ast_type == ASTType.Function
    ]
