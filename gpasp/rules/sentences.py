"""Give every rule a switch, and the sentence that stands above it in its file.

A constraint `:- Body.` becomes `_broken(Number, Variables) :- Body.`, so assuming that atom false enforces the rule
in one place, and the solver's reasons name it. A constraint of the library about any `Key` is told by the sentence
that gives that key its meaning.
"""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from clingo import Number, Symbol, SymbolType, ast
from clingo.ast import AST, ASTType, Sign

from gpasp.model.genre import Section
from gpasp.rules.statements import TABLES, WRONG, claimed, derived, nodes, statements, trees

BROKEN = "_broken"
# A rule that derives one of these gives a key its meaning.
MEANINGS = {("true_clue", 2), *WRONG, *TABLES, ("among_place", 1), ("listed", 3), ("building_view", 2)}


class Sentence(NamedTuple):
    text: str
    file: str
    line: int
    # Whether it follows from the other rules.
    is_lemma: bool = False
    # Whether it has no comment, and is quoted as it stands.
    is_code: bool = False

    def to_json(self) -> dict[str, str | int]:
        return {"text": self.text, "file": self.file, "line": self.line}


class Switched(NamedTuple):
    """`sentences` go by the number in their atoms. `definitions` has a sentence for each predicate that is derived."""

    trees: list[AST]
    sentences: list[Sentence]
    definitions: dict[str, Sentence]
    # The numbers of the sentences that give a key, or one of its values, its meaning.
    meanings: dict[tuple[str, str], int]

    def number_of(self, rule: Symbol) -> int:
        """The sentence for the first argument of a `_broken` atom."""
        if rule.type == SymbolType.Number:
            return rule.number
        number, key, value = rule.arguments
        return self.meanings.get((str(key), str(value)), self.meanings.get((str(key), ""), number.number))


@lru_cache(maxsize=16)
def switched(sections: tuple[Section, ...]) -> Switched:
    found = Switched([], [], {}, {})
    for section in sections:
        for tree in trees(section):
            sentence = _sentence(section, tree)
            own = list(_with_switch(tree, len(found.sentences))) if section.part in ("base", "explain") else []
            found.trees.extend(own or [tree])
            found.sentences.extend([sentence] * bool(own))
            if section.part == "base" and set(derived(tree)) & MEANINGS:
                _add_meaning(found, tree, sentence)
            for name, _ in derived(tree) if section.part == "base" else ():
                # A genre's own file loads last, and says it best.
                if found.definitions.setdefault(name, sentence).file != section.file and not sentence.is_code:
                    found.definitions[name] = sentence
    return found


def meaning_of(program: Iterable[Section], key: str) -> str:
    """The sentences that give a key its meaning."""
    naming = statements(section for section in program if section.part == "base" and key in section.text)
    found = (each for each in naming if each.derived & MEANINGS and key in dict(claimed(each.tree)))
    return " ".join(dict.fromkeys(_sentence(each.section, each.tree).text for each in found))


def _add_meaning(found: Switched, tree: AST, sentence: Sentence) -> None:
    for claim in claimed(tree):
        if claim not in found.meanings:
            found.meanings[claim] = len(found.sentences)
            found.sentences.append(sentence)
        elif sentence.text not in (known := found.sentences[found.meanings[claim]]).text:
            found.sentences[found.meanings[claim]] = known._replace(text=f"{known.text} {sentence.text}")


def _with_switch(tree: AST, number: int) -> Iterator[AST]:
    """The statement in a form that can be switched off; nothing if it only defines."""
    at = tree.location
    if tree.ast_type == ASTType.Edge:
        broken = _broken(at, number, [])
        yield ast.Rule(at, ast.Aggregate(at, None, [ast.ConditionalLiteral(at, broken, [])], None), [])
        yield tree.update(body=[*tree.body, broken.update(sign=Sign.Negation)])
    elif tree.ast_type == ASTType.Rule:
        head, body = tree.head, list(tree.body)
        if head.ast_type == ASTType.Literal and head.atom.ast_type == ASTType.BooleanConstant and not head.atom.value:
            yield tree.update(head=_broken(at, number, body))
        elif head.ast_type == ASTType.Aggregate and (head.left_guard or head.right_guard):
            yield tree.update(head=head.update(left_guard=None, right_guard=None))
            yield ast.Rule(at, _broken(at, number, body), [*body, ast.Literal(at, Sign.Negation, head)])


def _broken(at: ast.Location, number: int, body: list[AST]) -> AST:
    plain = (ASTType.SymbolicAtom, ASTType.Comparison)
    outer = (literal for literal in body if literal.ast_type == ASTType.Literal and literal.atom.ast_type in plain)
    names = {node.name for literal in outer for node in nodes(literal) if node.ast_type == ASTType.Variable}
    place = ast.Function(at, "", [ast.Variable(at, name) for name in sorted(names - {"_"})], 0)
    rule = ast.SymbolicTerm(at, Number(number))
    if "Key" in names:
        rule = ast.Function(
            at, "", [rule, ast.Variable(at, "Key"), ast.Variable(at, "Value" if "Value" in names else "Key")], 0
        )
    atom = ast.Function(at, BROKEN, [rule, place], 0)
    return ast.Literal(at, Sign.NoSign, ast.SymbolicAtom(atom))


def comment_above(section: Section, line: int) -> str:
    """The last comment above this line in its paragraph."""
    comment: list[str] = []
    for text in map(str.strip, reversed(section.source.split("\n")[: line - 1])):
        if re.match(r"%(?!\*)", text):
            comment.insert(0, text.lstrip("% "))
        elif comment or not text or text.endswith("*%"):
            break
    return " ".join(comment).strip()


def _sentence(section: Section, tree: AST) -> Sentence:
    """The statement's comment, or else the statement itself."""
    line = section.line + tree.location.begin.line - 1
    comment = comment_above(section, line)
    is_lemma = section.part == "explain" or comment.startswith("Redundant")
    text = re.sub(r"^Redundant\W*", "", comment) or str(tree).removeprefix("#false ")
    return Sentence(text[0].upper() + text[1:] if comment else text, section.file, line, is_lemma, not comment)
