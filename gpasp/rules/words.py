"""What people's own rules get from the library unasked, and which names stay their own. lib/words.yaml lists both."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache
from pathlib import Path

from clingo.ast import AST, ASTType

from gpasp.model.genre import Genre, Section, claim_name
from gpasp.rules.program import own_sections
from gpasp.rules.statements import TABLES, Signature, Statement, atoms, claimed, signature, spelled, statements
from gpasp.text.documents import read_text
from gpasp.text.shipped import FAMILIES, SHIPPED
from gpasp.text.tree import parse

CLAIMS = {("claim", 2), ("claim", 3)}
# To derive one of these for a key is to use that word, which this file has.
_MEANS = {
    ("fits", 3): ("fits", "clue/fits.lp"),
    ("fits", 4): ("fits_value", "clue/fits_values.lp"),
    ("wrong", 2): ("wrong_value", "clue/wrong_values.lp"),
}
_LIBRARY = SHIPPED / "lib"
# What a rule file sees to itself if it derives one of these.
_SEEN_TO = {"domain": {"clue_domain", "reads"}, "sites": {"surveyed", "slot", "looks", "key_looks"}}


@cache
def listed(name: str) -> dict[str, str]:
    """The entries of one list of words.yaml, each with the file under which it stands."""
    node = next(value for key, value in parse(read_text(_LIBRARY / "words.yaml")).pairs("") if key.value == name)
    groups = node.pairs(name) if node.is_mapping else [(node, node)]
    return {entry.text(name): str(file.value) for file, entries in groups for entry in entries.items(name)}


class OwnRules:
    """The statements of a genre's program that do not ship with gpasp."""

    def __init__(self, genre: Genre) -> None:
        self.genre = genre
        self.statements = [each for each in statements(own_sections(genre)) if each.section.part != "draw"]
        self.derived = {name for each in self.statements for name in each.derived}
        self.consulted = {name for each in self.statements for name in each.consulted}
        self.words = {name for name in self.consulted - self.derived if spelled(name) in listed("words")}

    def claims(self) -> Iterator[tuple[Statement, str, bool]]:
        """Each statement that gives a key its meaning, with that key and whether it does so by a table."""
        for each in self.statements:
            is_table = bool(TABLES & each.derived - self.consulted)
            if is_table or each.consulted & self.words & CLAIMS:
                found = (key for key, _ in claimed(each.tree))
                yield from ((each, key, is_table) for key in found if not is_table or key in self.genre.keys)

    def means(self) -> Iterator[tuple[str, str, str]]:
        """Each key with the word by which its rule is stated, and that word's file."""
        for each, key, _ in self.claims():
            yield from ((key, *_MEANS[name]) for name in sorted(each.derived - self.consulted) if name in _MEANS)

    def files(self) -> list[Path]:
        """The files of the library that these rules need."""
        claims = {key for _, key, _ in self.claims()}
        names = {"own.lp", *(listed("words")[spelled(word)] for word in self.words)}
        demanded = {*map(spelled, self.derived - self.consulted)} if ("in_set", 2) in self.derived else set()
        names |= {file for name, file in listed("demands").items() if name in demanded}
        names |= {file for _, _, file in self.means()}
        for key in self.genre.keys.values():
            traits = {"each": key.each, "absent": key.all_given, "slants": key.diagonal == "only"}
            names |= {f"clue/{name}.lp" for name, is_so in traits.items() if is_so}
        # Rules that say nothing of new clues get the usual places for them.
        is_silent = not any(each.section.part in ("read", "layout") for each in self.statements)
        for key in self.genre.keys.values():
            name = claim_name(key)
            place = "sight" if name == "sight" else "pair" if key.steps else key.place
            if (name in claims or (key.is_own and is_silent and name != "grid")) and place in listed("places"):
                names.add(listed("places")[place] if name in claims or name != "sight" else "own.lp")
        return [*(_LIBRARY / name for name in sorted(names)), SHIPPED / "generate" / "defaults.lp"]

    def habits(self) -> Iterator[tuple[str, str, str]]:
        claims = {key for _, key, _ in self.claims()}
        yield from (("uses", key, name) for key in ("board", *sorted(claims)) for name, _ in sorted(self.words))
        yield from (("uses", key, word) for key, word, _ in self.means())
        yield from [("uses", "board", "occupied")] * bool({"occupied", "reached"} & {*dict(self.consulted)})
        seen_to = [what for what, names in _SEEN_TO.items() if names & {*dict(self.derived)}]
        for name in dict.fromkeys(claim_name(key) for key in self.genre.keys.values() if key.is_own):
            yield from (("own", name, what) for what in ("key", *seen_to, *["rule"] * (name not in claims)))

    def has_coordinates(self, file: str) -> bool:
        """Whether the file's rules take a cell apart, or name one, and so may hold only on a square board."""
        own = (each for each in self.statements if each.section.file == file)
        return any(("size", 2) in each.consulted or each.has_tuple for each in own)


def kept_apart(genre: Genre, included: set[str]) -> Genre:
    """The genre with a prime on each predicate of people's own whose name the library has for something else.

    `included` are the files that their own files include.
    """
    own, renamed = own_sections(genre), dict[Section, Section]()
    rules = OwnRules(genre)
    # The layout runs alone, and so does a drawing.
    for alone in (None, "layout", "draw"):
        parts = [each for each in genre.program if (each.part if each.part in ("layout", "draw") else None) == alone]
        mine = statements(each for each in parts if each in own)
        # A drawing adds to what the shipped files draw, and shares only the facts with the library.
        shipped = [each for each in parts if each not in own and alone != "draw"]
        derived, consulted = ({name for each in mine for name in getattr(each, kind)} for kind in _KINDS)
        names = {name for name in derived if _is_theirs(name, name in consulted, rules, shipped, included)}
        renamed |= {section: _primed(section, names) for section in parts if section in own and names}
    return replace(genre, program=tuple(renamed.get(section, section) for section in genre.program))


_KINDS = "derived", "consulted"


def _is_theirs(
    name: Signature, is_consulted: bool, rules: OwnRules, shipped: list[Section], included: set[str]
) -> bool:
    text = spelled(name)
    if text in listed("open") or name[0] == rules.genre.answer.reads:
        return False
    if name == ("wrong", 1):
        return not any(rules.claims())
    if name in _MEANS:
        return is_consulted or not any(name in each.derived for each, _, _ in rules.claims())
    if {*listed("inputs").get(text, "").split()} & {*dict(rules.words), *(word for _, word, _ in rules.means())}:
        return False
    if text in listed("requests") or text in listed("facts"):
        return is_consulted or text in listed("facts")
    found = statements(section for section in shipped if name[0] in section.text)
    deriving = {each.section.file for each in found if name in each.derived}
    if text in listed("extensible") and (
        not is_consulted or included & {str(Path(file).resolve()) for file in deriving}
    ):
        return False
    # What the library only consults is there to be given, by any genre or modifier. Tuning only looks on.
    readers = (each.section for each in found if name in each.consulted)
    is_input = any(_is_library(section.file) and section.part != "generate" for section in readers)
    return bool(deriving) and (any(map(_is_library, deriving)) or not is_input)


def _is_library(file: str) -> bool:
    return Path(file).resolve().parent not in (*FAMILIES, SHIPPED / "modifiers")


def _primed(section: Section, names: set[Signature]) -> Section:
    lines = [line.encode() for line in section.text.split("\n")]
    for (line, column), name in sorted(set(_uses(statements([section]), names)), reverse=True):
        text = lines[line - 1]
        end = text.index(name.encode(), column - 1) + len(name)
        lines[line - 1] = text[:end] + b"'" + text[end:]
    return replace(section, text=b"\n".join(lines).decode())


def _uses(found: Iterable[Statement], names: set[Signature]) -> Iterator[tuple[tuple[int, int], str]]:
    """Where to look for each use of these predicates."""

    def at(tree: AST, skip: int = 0) -> tuple[int, int]:
        return tree.location.begin.line, tree.location.begin.column + skip

    for tree in (each.tree for each in found):
        yield from ((at(atom), atom.name) for atom in atoms(tree) if signature(atom) in names)
        if tree.ast_type in (ASTType.Defined, ASTType.ShowSignature) and (tree.name, tree.arity) in names:
            yield at(tree, len("#defined" if tree.ast_type == ASTType.Defined else "#show")), tree.name
