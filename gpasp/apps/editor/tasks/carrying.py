"""The rules that a puzzle carries. Neither reading nor writing their text runs them, so both are always quick."""

import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from gpasp.apps.editor import messages
from gpasp.apps.editor.tasks.comments import comment_of
from gpasp.apps.editor.tasks.desk import Desk, tree
from gpasp.apps.editor.tasks.patching import fields_of, is_braced, with_fields
from gpasp.formats.inputs import SUFFIXES
from gpasp.formats.reader import find
from gpasp.model.puzzle import Puzzle
from gpasp.rules.program import find_header
from gpasp.solve.facts import facts
from gpasp.text.errors import InputError
from gpasp.text.tree import squeezed

_BEFORE_RULES = ("genre", "id", "title", "author", "source", "points", "unread")
_NAMED = re.compile(r"\s+\w[\w -]*:\s*([|>][-+\d]*)?\s*(#.*)?")
# YAML cannot hold these.
_CONTROL = re.compile("[\0-\x08\x0b-\x1f\x7f-\x9f\ufffe\uffff]")


def stated(desk: Desk, text: str) -> messages.Carried:
    try:
        root = tree(text)
        root.pairs("a puzzle")
        with suppress(InputError):
            names = find(root, "genre")
            if names and "rules" in desk.library.genre(*(name.text("") for name in names.items(""))).keys:
                return {"text": "", "line": 0, "bar": "This genre has a key `rules`, so its puzzles can carry none."}
        if not (node := find(root, "rules")):
            return {"text": "", "line": 0}
        lead, header = desk.round
        name = next((name for name in header.rules if squeezed(name) == squeezed(node.text("rules"))), None)
        node = header.rules[name] if name else node
        found: messages.Carried = {"text": node.text("rules"), "line": node.line + node.is_block}
        if name:
            found["name"], found["lead"] = name, lead
            if not node.is_block or not _NAMED.fullmatch(desk.request["leads"][lead].split("\n")[node.line - 1]):
                found["bar"] = "The round's header has these rules. To edit them here, write them there below a `|`."
        return found
    except InputError:
        return {"text": "", "line": 0, "bar": "Mend the YAML first, since the rules are part of it."}


def carry(desk: Desk, asked: messages.Carrying) -> Iterator[messages.Carry]:
    """Faulty rules are written too, since they are being typed."""
    old, rules = stated(desk, desk.text), asked["value"]
    if "name" not in old or "bar" in old:
        yield {"text": with_rules(desk, desk.text, rules)}
        return
    lines = desk.request["leads"][old["lead"]].split("\n")
    start, end = old["line"] - 2, old["line"] - 1 + len(old["text"].rstrip().split("\n"))
    key = lines[start].partition(":")[0]
    # A header takes no empty rules.
    block = _block(key, rules if rules.strip() else "%").split("\n")[:-1]
    notes = [line for line in lines[start:end] if re.match("#(?![a-z])", line)]
    block[0] = f"{block[0]}  {comment_of(lines[start])}".rstrip()
    yield {"text": desk.text, "lead": old["lead"], "header": "\n".join([*lines[:start], *notes, *block, *lines[end:]])}


def _block(key: str, rules: str) -> str:
    margin = key[: len(key) - len(key.lstrip())] + "  "
    head = f"{key}: |2" if rules.lstrip("\n")[:1].isspace() else f"{key}: |"
    lines = (margin + line for line in _CONTROL.sub("\ufffd", rules).rstrip().split("\n"))
    return "".join(f"{line.rstrip()}\n" for line in (head, *lines))


def with_rules(desk: Desk, text: str, rules: str) -> str:
    if bar := stated(desk, text).get("bar"):
        raise InputError(bar)
    block = _block("rules", rules) * bool(rules.strip())
    whole = fields_of(desk.draft(text)) if is_braced(text) else dict.fromkeys(_BEFORE_RULES, "")
    return with_fields(text, {"rules": block}, whole)


def take_over(desk: Desk, asked: messages.Moving) -> Iterator[messages.Moved]:
    """The `texts` of a file's puzzles with its extra rules in each, or the reason why those must stay in their file."""
    rules, texts = asked["rules"][asked["extra"] or ""], list[str]()
    try:
        _require_unshared(desk, desk.setup.folder.path(asked["target"]))
        for number, text in enumerate(asked["texts"], 1):
            before, without = desk.at(number - 1), desk.at(number - 1, {"extra": None})
            try:
                texts.append(_joined(without, text, rules))
                if _meaning(without.draft(texts[-1])) != _meaning(before.draft(text)):
                    raise InputError("they would mean something else there")
            except InputError as error:
                raise InputError(f"puzzle {number} cannot carry them: {error.cause}") from None
    except InputError as error:
        yield {"reason": desk.setup.short(error.cause)}
    else:
        yield {"texts": texts} if texts else {"reason": "the file has no puzzle"}


def _joined(desk: Desk, text: str, rules: str) -> str:
    if "name" in (old := stated(desk, text)):
        raise InputError("it takes its rules from the round's header")
    own = old["text"].rstrip()
    if find_header(own) and find_header(rules):
        raise InputError("its own rules have a header too")
    return with_rules(desk, text, "\n".join(filter(None, (own, "#program base." * ("#program" in own), rules))))


def _require_unshared(desk: Desk, puzzles: Path) -> None:
    name = puzzles.with_suffix(".rules.lp").name
    for file in sorted(puzzles.parent.glob("*")):
        if file != puzzles and file.stem == puzzles.stem and file.suffix.lower() in SUFFIXES:
            raise InputError(f"they hold for {file.name} too")
    for file in sorted({*puzzles.parent.glob("*.lp"), *desk.setup.folder.root.glob("*.lp")}):
        with suppress(InputError):
            if re.search(rf'#include\s*"([^"]*/)?{re.escape(name)}"', desk.library.shelf.read(file)):
                break
    else:
        return
    raise InputError(f"{file.name} includes them")


def _meaning(puzzle: Puzzle) -> object:
    """All that the solver and the player are told, whichever file it comes from."""
    genre = puzzle.genre
    lines = {(section.part, *line.split()) for section in genre.program for line in section.text.split("\n")}
    return {line for line in lines if line[1:]}, {*facts(puzzle).split()}, {*genre.rules}, genre.answer
