"""Mistakes in people's own rule files that clingo accepts in silence, and that could make a verdict wrong."""

import re
from collections.abc import Collection, Iterator

from clingo.ast import ASTType

from gpasp.model.genre import SOLUTION_SHAPES, Genre, Section, claim_name
from gpasp.rules.statements import Statement, parses, spelled, statements
from gpasp.rules.words import OwnRules, listed
from gpasp.text.errors import InputError, nearest
from gpasp.text.shipped import SHIPPED

_PARTS = ("base", "diagnose", "read", "layout", "generate", "draw", "assume", "explain", "technique")
_SHAPES = set(SOLUTION_SHAPES.items())
_READINGS = {("true_clue", 2), ("wrong", 2), ("fits", 4), ("listed", 3), ("among_place", 1), ("building_view", 2)}
SHAPE_NAMES = ", ".join(map(spelled, SOLUTION_SHAPES.items()))


def pitfalls(genre: Genre, own: Collection[Section]) -> Iterator[str]:
    """Warnings about the `own` sections of the genre's program. Raises InputError where no verdict could be trusted."""
    mine, shipped = statements(own), statements(section for section in genre.program if section not in own)
    for statement in mine:
        _refuse(statement)
        yield from _idle(statement, genre)
    for section in own:
        # The parser has already wrapped such a number, so only the text shows it.
        for number in re.finditer(r'"(?:\\.|[^"\\])*"|\b(\d{10,})', section.text):
            if number[1] and int(number[1][:20]) >= 2**31:
                line = section.line + section.text.count("\n", 0, number.start())
                raise InputError(f"clingo's integers end at {2**31 - 1}", section.file, line)
        if section.part not in _PARTS:
            advice = nearest(section.part, _PARTS)
            yield f"{section.file}:{section.line}: the part {section.part} is never used; {advice}"
    _check_claims(OwnRules(genre))
    yield from _answer_and_keys(genre, [each for each in (*mine, *shipped) if each.section.part == "base"])
    yield from _clashes(mine, shipped)
    # The statement that reads a helper may be one that does not parse.
    if all(map(parses, own)):
        yield from _unread(genre, mine)


def _refuse(statement: Statement) -> None:
    tree, cause = statement.tree, None
    if tree.ast_type in (ASTType.ProjectAtom, ASTType.ProjectSignature):
        cause = f"#project is not supported: solutions differ exactly where {SHAPE_NAMES} do"
    elif tree.ast_type == ASTType.ShowTerm and getattr(tree.term, "name", None) in SOLUTION_SHAPES:
        cause = f"a shown term tells no solutions apart: derive it by a rule, `{tree.term.name}(...) :- ...`"
    elif ("given", 2) in statement.derived:
        cause = "given/2 comes from the puzzle file alone: write a constraint instead"
    if cause:
        raise InputError(cause, statement.section.file, statement.line)


def _check_claims(rules: OwnRules) -> None:
    keys = {claim_name(key): key for key in rules.genre.keys.values() if key.place not in ("whole", "regions", "point")}
    for statement, name, is_table in rules.claims():
        cause, key = None, keys.get(name)
        if key is None:
            cause = f"claim needs the name of a key with clues first; {nearest(name, keys)}"
        elif statement.is_constraint and not {("holds", 2), ("in_force", 1)} & statement.consulted:
            advice = f"write `wrong(Clue) :- claim({name}, Clue), ...`"
            cause = f"a constraint would bind every place where such a clue could stand; {advice}"
        elif is_table and key.place not in ("pair", "path") and ("bound_pair", 3) not in rules.derived:
            cause = f"fits is for pairs and lines, and {name} is neither; bound_pair/3 would say which cells it binds"
        elif is_table and bool(key.value) != (("fits", 4) in statement.derived):
            terms = "Value, Digit, Next" if key.value else "Digit, Next"
            cause = f"{name} has {'values' if key.value else 'no value'}, so its table is `fits({name}, {terms})`"
        elif key.is_own and key.value and key.clue and not _READINGS & rules.derived:
            cause = (
                f"{name} has values, so say which is true: `true_clue(Clue, Value) :- claim({name}, Clue, Value), ...`"
            )
        elif not key.value and key.place != "grid" and {("true_clue", 2), ("wrong", 2)} & statement.derived:
            cause = f"{name} has no values, so say when one is broken: `wrong(Clue) :- claim({name}, Clue), ...`"
        if cause:
            raise InputError(cause, statement.section.file, statement.line)


def _idle(statement: Statement, genre: Genre) -> Iterator[str]:
    """What has no effect."""
    tree = statement.tree
    if tree.ast_type == ASTType.ShowSignature and tree.name not in ("", genre.answer.reads):
        if (shown := (tree.name, tree.arity)) not in _SHAPES:
            yield f"{statement.place}: {spelled(shown)} is no solution shape and tells no solutions apart"
    elif tree.ast_type == ASTType.Minimize:
        yield f"{statement.place}: optimisation is ignored: every grid that obeys the rules is a solution"
    for symbol in sorted(statement.symbols):
        if cell := re.fullmatch(r"r(\d+)c(\d+)", str(symbol)):
            yield f"{statement.place}: {cell[0]} is no cell here: rules write it ({cell[1]},{cell[2]})"


def _unread(genre: Genre, mine: list[Statement]) -> Iterator[str]:
    """What is derived and never consulted is a rule that does not hold. Stored files may have idle helpers."""
    for statement in (each for each in mine if each.section.part == "base"):
        for name in sorted(statement.derived - _SHAPES):
            is_file, text = statement.section.file.endswith(".lp"), name[0].rstrip("'")
            if name[0] == genre.answer.reads or (is_file and spelled(name) not in listed("binding")):
                continue
            naming = statements(section for section in genre.program if text in section.text)
            if not any(name in each.consulted for each in naming):
                cause = f"no rule reads {text}/{name[1]}, so it has no effect; mend its name, or add an #include"
                if not is_file:
                    raise InputError(cause, statement.section.file, statement.line)
                yield f"{statement.place}: {cause}"


def _answer_and_keys(genre: Genre, base: list[Statement]) -> Iterator[str]:
    file = str(next((file for file in genre.files if SHIPPED not in file.parents), genre.files[0]))
    reads = genre.answer.reads
    derived = {signature for statement in base for signature in statement.derived}
    if not derived & _SHAPES:
        raise InputError(f"the rules describe no solution: they must derive one of {SHAPE_NAMES}", file, 1)
    trees = [statement.tree for statement in base]
    shown = [tree if tree.ast_type == ASTType.ShowSignature else getattr(tree, "term", None) for tree in trees]
    arity = next((arity for name, arity in sorted(derived) if name == reads), None)
    if arity is None:
        yield f"{file}:1: the answer key reads {reads}, which no rule derives; set `answer: {{reads: ...}}`"
    elif all(getattr(each, "name", None) != reads for each in shown):
        yield f"{file}:1: the answer key reads {reads}, which needs `#show {reads}/{arity}.`"
    named = {str(symbol) for statement in base for symbol in statement.symbols}
    for key in [*genre.keys_of("path", "pair", "corner", "area", "figure", "sides"), *genre.keys_with("flag")]:
        if key.name not in named:
            yield f"{file}:1: no rule names the key {key.name}, so it may have no effect"


def _clashes(mine: list[Statement], shipped: list[Statement]) -> Iterator[str]:
    """Where people's own rules add to a predicate that they get from the library. The layout runs alone."""
    names = {name for statement in mine for name in statement.derived if spelled(name) in listed("extensible")}
    owners = {(s.section.part == "layout", name): s for s in reversed(shipped) for name in names and s.derived & names}
    for statement in mine:
        for signature in sorted(statement.derived):
            if owner := owners.pop((statement.section.part == "layout", signature), None):
                clash = f"{spelled(signature)} belongs to {owner.place}"
                yield f"{statement.place}: {clash}, whose rules this changes; give yours another name"
        if statement.tree.ast_type == ASTType.Definition:
            name = statement.tree.name
            if user := next((other for other in shipped if name in map(str, other.symbols)), None):
                yield f"{statement.place}: this also replaces {name} in {user.place}; give yours another name"
