"""Techniques in the form that is grounded: a part for each effort, whose parameter is the number of a position.

What changes between positions gets that number as its first argument, so that one grounder serves them all.
"""

import re
from collections.abc import Iterator
from copy import deepcopy
from functools import lru_cache
from itertools import count
from typing import NamedTuple

from clingo import Function, Number, ast
from clingo.ast import AST, ASTType, Sign

from gpasp.rules.statements import Signature, Statement, atoms, nodes, signature, statements
from gpasp.rules.techniques import Repertoire, Technique, place_of
from gpasp.text.errors import InputError

# The function that the grounder calls with each finding.
REPORT = "_report"
# Each time, gringo goes through all heads that it has ever seen, but for those whose name starts with #.
_CHANGING, _LASTING = "#now_", "#ever_"
_BLANK = re.compile(r"\b_\b")
_KNOWN, _NOW = {"sure", "fresh", "never", "may", "unsure"}, "_now"


class Lesson(NamedTuple):
    """What to ground for one effort, beyond the lower ones. `taught` has the helpers of all of these."""

    trees: list[AST]
    taught: frozenset[Statement | Signature | str]


def part_of(effort: int) -> str:
    return f"effort{effort}"


def preface_of(effort: int) -> str:
    """The part that is grounded once, before the first position."""
    return f"before{effort}"


@lru_cache(maxsize=64)
def lesson(known: Repertoire, effort: int) -> Lesson:
    taught = set(lesson(known, effort - 1).taught if effort else ())
    own = [number for number, technique in enumerate(known.techniques) if technique.effort == effort]
    rules = [rule for number in own for rule in known.rules[number]]
    if not rules:
        return Lesson([], frozenset(taught))
    build = _Builder(rules[0])
    trees = [ast.Program(build.at, part_of(effort), [ast.Id(build.at, _NOW)])]
    trees += (build.reporter(f"{name}{effort}") for name in ("#found", "#seen"))
    step = build.now, *build.variables("Step")
    finding = build.literal(f"#found{effort}", *step, *build.variables(*"ABCD"))
    trees.append(ast.Rule(build.at, build.literal(f"#step{effort}", *step), [finding]))
    for number in own:
        _check_slots(known.techniques[number], known.rules[number])
        found = (tree for rule in known.rules[number] for tree in _reporting(rule, number, known.techniques[number]))
        trees += (build.stamped(tree, known) for tree in found)
    fixed = {name for each in statements([*known.library, *known.fixed]) for name in each.derived}
    for name in (needed := [_guard(effort), *sorted(name for rule in rules for name in rule.consulted)]):
        if name not in taught:
            taught.add(name)
            trees += [build.bridge(name)] if name in fixed and name in known.helpers else []
            for helper in (each for each in known.helpers.get(name, ()) if each not in taught):
                taught.add(helper)
                trees.append(build.stamped(helper.tree.update(location=_Builder(helper).at), known))
                needed += sorted(helper.consulted | helper.derived)
    new = {name: rule for name, rule in build.projections.items() if name not in taught}
    trees += (rule for name, rule in new.items() if name.startswith(_CHANGING))
    trees.append(ast.Program(build.at, preface_of(effort), []))
    trees += (rule for name, rule in new.items() if not name.startswith(_CHANGING))
    return Lesson(trees, frozenset({*taught, *build.projections}))


class _Builder:
    """Its nodes stand at the statement's line, so that clingo's messages name the rule file."""

    def __init__(self, statement: Statement) -> None:
        start = ast.Position(*place_of(statement), 1)
        self.at = ast.Location(start, start)
        self.now = ast.SymbolicTerm(self.at, Function(_NOW))
        self.projections: dict[str, AST] = {}

    def term(self, name: str, *arguments: AST) -> AST:
        return ast.Function(self.at, name, list(arguments), 0)

    def literal(self, name: str, *arguments: AST) -> AST:
        return ast.Literal(self.at, Sign.NoSign, ast.SymbolicAtom(self.term(name, *arguments)))

    def variables(self, *names: str) -> list[AST]:
        return [ast.Variable(self.at, name) for name in names]

    def stamped(self, tree: AST, known: Repertoire) -> AST:
        for atom in list(atoms(tree := deepcopy(tree))):
            if signature(atom) in known.helpers:
                atom.name = _CHANGING + atom.name
                atom.arguments.insert(0, self.now)
        for part in filter(_has_blank, tree.body):
            # Between bare braces, each atom that matches counts by itself.
            sets = (node for node in nodes(part, [ASTType.SymbolicAtom]) if node.ast_type == ASTType.Aggregate)
            counted = [atom for node in sets for element in node.elements for atom in atoms(element.literal)]
            for atom in [atom for atom in atoms(part) if _has_blank(atom) and atom not in counted]:
                self._project(atom)
        return tree

    def _project(self, atom: AST) -> None:
        """Spell out what `_` means. The grounder would go through its own rules for that in every part, every time."""
        kept, names, blanks = list[AST](), list[AST](), count()

        def general(term: AST) -> AST:
            if not _has_blank(term):
                kept.append(term)
                names.append(self.now if term == self.now else ast.Variable(self.at, f"Kept{len(names)}"))
                return names[-1]
            if term.ast_type == ASTType.Function:
                return term.update(arguments=[general(inner) for inner in term.arguments])
            return ast.Variable(self.at, f"Blank{next(blanks)}")

        pattern = general(atom)
        name = str(pattern) if pattern.name.startswith(_CHANGING) else f"{_LASTING}{pattern}"
        if name not in self.projections:
            self.projections[name] = ast.Rule(
                self.at, self.literal(name, *names), [self.literal(pattern.name, *pattern.arguments)]
            )
        atom.name, atom.arguments = name, kept

    def bridge(self, name: Signature) -> AST:
        """For a helper that also has facts of the puzzle."""
        arguments = self.variables(*(f"A{index}" for index in range(name[1])))
        head = self.literal(_CHANGING + name[0], self.now, *arguments)
        return ast.Rule(self.at, head, [self.literal(name[0], *arguments)])

    def reporter(self, name: str) -> AST:
        arguments = [self.now, *self.variables(*"ABCDE")]
        call = ast.Function(self.at, REPORT, [self.term(name, *arguments)], 1)
        return ast.Rule(self.at, self.literal("#reported", call), [self.literal(name, *arguments)])


def _has_blank(tree: AST) -> bool:
    """A look at the text spares most of the slow walks through a tree."""
    return bool(_BLANK.search(text := str(tree))) and ('"' not in text or any(map(_is_blank, nodes(tree))))


def _is_blank(term: AST) -> bool:
    return bool(term.ast_type == ASTType.Variable and term.name == "_")


def _guard(effort: int) -> Signature:
    return "unsure" if effort else "unexplained", 1


def _check_slots(technique: Technique, rules: list[Statement]) -> None:
    bound = {rule: _variables(rule.tree) for rule in rules}
    for rule in (rule for rule in rules if ("see", 1) not in rule.derived):
        if missing := set(technique.keys) - bound[rule]:
            raise InputError(f"the sentence has a slot for {min(missing)}, which this rule lacks", *place_of(rule))
    if missing := set(technique.many).difference(*bound.values()):
        raise InputError(f"the sentence has a slot for {min(missing)}, which no rule has", *place_of(rules[0]))


def _reporting(rule: Statement, number: int, technique: Technique) -> Iterator[AST]:
    """`so(Atom) :- Body.` derives `#found(Now, Step, so, Atom, Many, Cited)` for an open atom. `see` waits for it."""
    build, effort = _Builder(rule), technique.effort
    for each in rule.tree.unpool():
        kind, (subject,) = each.head.atom.symbol.name, each.head.atom.symbol.arguments
        step = build.term("", ast.SymbolicTerm(build.at, Number(number)), *build.variables(*technique.keys))
        bound = _variables(each) if technique.many else set()
        many = (ast.Variable(build.at, name) if name in bound else build.term("none") for name in technique.many)
        if kind == "see":
            head, guard = f"#seen{effort}", build.literal(f"#step{effort}", build.now, step)
        else:
            head, guard = f"#found{effort}", build.literal(_guard(effort)[0], subject)
        told = build.term(kind), subject, build.term("", *many), build.term("", *_cited(each))
        yield ast.Rule(build.at, build.literal(head, build.now, step, *told), [*each.body, guard])


def _cited(tree: AST) -> Iterator[AST]:
    """What the body says outright that the player knows."""
    for literal in _outer(tree):
        atom = literal.atom.symbol if literal.atom.ast_type == ASTType.SymbolicAtom else None
        if atom is not None and atom.ast_type == ASTType.Function:
            name, arity = signature(atom)
            is_known = (name, arity) == ("printed", 2) or (name in _KNOWN and arity == 1)
            if is_known and not any(_is_vague(part) for part in nodes(atom.arguments[0])):
                yield atom.arguments[0]


def _is_vague(term: AST) -> bool:
    return bool(term.ast_type == ASTType.Interval or _is_blank(term))


def _outer(tree: AST) -> Iterator[AST]:
    return (literal for literal in tree.body if literal.ast_type == ASTType.Literal)


def _variables(tree: AST) -> set[str]:
    """Those of the whole rule, and not of one condition or aggregate."""
    parts = [tree.head]
    for literal in _outer(tree):
        is_aggregate = "elements" in literal.atom.child_keys
        parts += filter(None, (literal.atom.left_guard, literal.atom.right_guard)) if is_aggregate else [literal]
    return {node.name for part in parts for node in nodes(part) if node.ast_type == ASTType.Variable}
