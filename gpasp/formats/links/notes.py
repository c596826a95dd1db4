"""A link's rules text: what it tells people, and its last line, which tells gpasp what no drawing can."""

import json
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from gpasp.formats.links.patterns import sentences
from gpasp.formats.links.table import Fields, no_rule, table, with_unread
from gpasp.formats.links.wording import Listener, mentioned
from gpasp.formats.reader import read_as
from gpasp.formats.writer import all_given_field
from gpasp.model.genre import Genre, Key
from gpasp.model.puzzle import Puzzle
from gpasp.model.settings import setting_of
from gpasp.scene.looks import inks
from gpasp.text.errors import InputError, quoted
from gpasp.text.tree import MAX_DEPTH, Node

_SETTINGS = re.compile(r"^[^\S\n]*gpasp:(.*)", re.MULTILINE)
_MARKS = r"(dots?|circles?|marks?|crosses|signs?|symbols?|lines?|sequences|pairs|touches|bars?|x?[xv]\W?s?)"
_NOT_ALL = re.compile(
    rf"\bnot (necessarily )?(all|every)\b|\b(no|without( an?)?) negative|\bnot necessarily"
    rf"|\b{_MARKS} (may|might) be missing|negative constraints? (does not|doesn.t|do not|don.t|is not)"
)
_ALL = re.compile(
    rf"\b(all|every)( \w+){{0,4}} {_MARKS} (are|is|have been) (given|marked|shown|drawn|indicated|provided)"
    rf"|negative constraint|\b(is no|are no|absence of( an?)?|without( an?)?)( black| white)? {_MARKS}"
)
_CLAUSES = re.compile(r"[,;()]|\b(?:but|while|whereas)\b|\band (?=not|some|only)|(?<=given) and\b")
# What the writers say about their own drawings.
_REMARK = re.compile(
    r"The long clue that looks \w+ from \w+ is \d+\.|The double lines are drawn as blue lines\."
    r"|On this site, the [a-z]+( [a-z]+)? are drawn in [a-z]+\."
)
_DENIAL = re.compile(r"\b(not|no|never|without)\b|n['’]t\b")
_LONGEST_TEXT = 20_000


@dataclass(frozen=True)
class Notes:
    prose: str
    settings: Fields

    @classmethod
    def of(cls, rules: str) -> "Notes":
        found = _SETTINGS.search(rules)
        try:
            settings = {**json.loads(found[1])} if found else {}
        except (ValueError, TypeError):
            raise InputError('the gpasp line of the rules must be JSON, like gpasp: {"genre": "snake"}') from None
        prose = _SETTINGS.sub("", rules, count=1)
        # An export shows players what was not read, and lists it too.
        if not (isinstance(listed := settings.get("unread", []), list) and all(isinstance(t, str) for t in listed)):
            raise InputError("unread in the gpasp line of the rules must be a list of sentences")
        prose = "\n".join(line for line in prose.split("\n") if line not in listed)
        if len(prose) > _LONGEST_TEXT:
            raise InputError(f"the rules text is too long: the limit is {_LONGEST_TEXT:,} characters")
        return cls(prose, settings)

    @property
    def genre(self) -> list[str]:
        named = self.settings.get("genre", [])
        return [named] if isinstance(named, str) else list(named)

    def all_given(self) -> bool | None:
        """Whether the text says that all marks are given, or that they are not. None if it says neither."""
        if "all_given" in self.settings:
            return self.settings["all_given"] is not False
        text = " ".join(self.prose.lower().split())
        return False if _NOT_ALL.search(text) else True if _ALL.search(text) else None

    def given(self, genre: Genre, said: bool = True) -> set[str]:
        """The keys of which the text says that all marks are given, or else that not all are."""
        text = [sentence.lower() for sentence in self._foreign(genre)]
        if not (text and genre.all_given):
            return set()
        kinds, nouns = table("wordings/common")["kinds"], table("wordings/common")["marks"]
        found: dict[bool, set[str]] = {True: set(), False: set()}
        for clause in (clause for sentence in text for clause in _CLAUSES.split(sentence)):
            if (denied := _NOT_ALL.search(clause)) or _ALL.search(clause):
                known = [name for name in genre.all_given if name in kinds]
                spoken = [n for n in known if _named(kinds[n], clause) or re.search(nouns.get(n, "(?!)"), clause)]
                for own in (kinds[name] for name in spoken or known):
                    # "All dots" are those that the text explains.
                    found[not denied].update(_named(own, clause) or _named(own, " ".join(text)) or own)
        return {kind.replace(" ", "_") for kind in (found[True] - found[False] if said else found[False])}

    def _partly_given(self, genre: Genre) -> Iterable[str]:
        """Where the text gives all marks of one kind, and not those of another, in a variant that cannot."""
        given = {key.replace("_", " ") for key in self.given(genre)}
        for name in {*genre.all_given} - {key.genre for key in genre.keys.values() if key.optional}:
            if (kinds := {*table("wordings/common")["kinds"].get(name, ())}) & given and kinds - given:
                yield f"all {min(kinds & given)} given, but not all {min(kinds - given)}"

    def own(self, genre: Genre) -> list[str]:
        """The sentences that an export of this puzzle would have."""
        stated = self.settings.get("all_given")
        given = stated if isinstance(stated, dict) else dict.fromkeys(genre.all_given, stated)
        options = _options(genre, self.settings, {} if stated is None else given)
        remarks = (found[0] for found in _REMARK.finditer(self.prose))
        return sentences("\n".join([*genre.rules, *options, *inked_lines(genre), *remarks]))

    def _foreign(self, genre: Genre) -> list[str]:
        own = set(self.own(genre))
        return [text for text in sentences(self.prose) if text not in own]

    def applied(self, fields: Fields, genre: Genre) -> Fields:
        """The fields with the settings, which may add to what the link shows but never replace a clue."""
        options = [key.name for key in _settings(genre)]
        allowed = ("genre", "id", "source", "points", "answer_lines", "all_given", "unread", *options)
        if others := [name for name in self.settings if name not in allowed]:
            raise no_rule((f"{quoted(name)} in the gpasp line of its rules" for name in others), genre.name)
        if partly := list(self._partly_given(genre)):
            raise no_rule(partly, genre.name)
        return with_unread(_shallow(fields | self.settings | {"genre": genre.spelled}), fields.get("unread", ()))

    def judged(self, fields: Fields, genre: Genre, colours: Mapping[str, set[str]], more: Iterable[str] = ()) -> Fields:
        """The finished fields, with all that the text and the title may say beyond them."""
        title = "" if self.genre else str(fields.get("title") or "")
        if not (self.prose.strip() or mentioned(title)):
            return fields
        try:
            puzzle = read_as(genre, Node.of({name: value for name, value in fields.items() if name != "warnings"}))
        except InputError:
            return with_unread(fields, self._foreign(genre))  # The real reading reports it, with its place.
        unread = Listener(puzzle, colours, tuple(more)).unread(sentences(self.prose), self.own(genre))
        return with_unread(fields, [*_titled(title, puzzle), *unread])


def is_denied(title: str, start: int | None = None) -> bool:
    """Whether a title has a negation, before `start` if that is given."""
    return bool(_DENIAL.search(title.lower()[:start]))


def _titled(title: str, puzzle: Puzzle) -> Iterable[str]:
    """A title adds no rule, but it may be all that tells of one."""
    genre, absences = puzzle.genre, table()["absences"]
    own = " ".join((genre.name, genre.title, *genre.rules, *(absences.get(name, "") for name in puzzle.all_given)))
    for name, found in mentioned(title).items():
        if not is_denied(title, found.start()) and not found.re.search(own.lower()):
            yield f"The title {quoted(title)} may name a rule: {name}."


def rules_text(puzzle: Puzzle, more: Fields, remarks: Iterable[str] = ()) -> str:
    """The rules for whoever plays the puzzle, and then its settings."""
    genre = puzzle.genre
    changed = all_given_field(puzzle)
    given = {name: changed.get(name, True) if isinstance(changed, dict) else changed for name in genre.all_given}
    settings: Fields = {"genre": genre.spelled, "id": puzzle.id, "points": puzzle.points, "source": puzzle.source}
    settings |= {
        key.name: setting_of(key).write(text, key)
        for key in _settings(genre)
        if (text := puzzle.settings.get(key.name))
    }
    lines = [*genre.rules, *remarks, *_options(genre, settings, given)]
    lines += [text for text in puzzle.unread if not _SETTINGS.match(text)]
    settings["unread"] = list(puzzle.unread) or None
    if given:
        settings["all_given"] = given if isinstance(changed, dict) else changed
    if puzzle.answer_lines:
        settings["answer_lines"] = [str(line) for line in puzzle.answer_lines]
    stated = {name: value for name, value in (settings | more).items() if value is not None}
    return "\n".join([*lines, "", f"gpasp: {json.dumps(stated, ensure_ascii=False)}"])


def inked_lines(genre: Genre) -> list[str]:
    """What the scene's legend says of lines that only their colour tells apart."""
    tinted = ((genre.keys[name], colour) for name, colour in inks(Puzzle(genre, 1, 1)).items())
    return [f"The {key.name.replace('_', ' ')} are {colour}." for key, colour in tinted if key.draw == "line"]


def drawn_in(key: str, colour: str) -> str:
    return f"On this site, the {key.replace('_', ' ')} are drawn in {colour}."


def _settings(genre: Genre) -> list[Key]:
    """The keys that speak of the whole grid. Boxes are drawn."""
    return [key for key in genre.keys_of("whole") if key.value != "box"]


def _options(genre: Genre, settings: Fields, given: Mapping[str, object]) -> list[str]:
    lines = []
    for key in _settings(genre):
        value = settings.get(key.name, bool(key.default) if key.value == "flag" else None)
        words = ("yes" if value else "no") if key.value == "flag" else _listing(value)
        if key.value == "letters" and value:
            lines.append(f"The letters are {_listing(list(str(value)))}.")
        elif value is not None and key.value != "machines" and not (key.value == "flag" and key.rule):
            lines.append(f"{key.name.replace('_', ' ').capitalize()}{f' ({key.about})' * bool(key.about)}: {words}.")
    for name, keys in given.items():
        of = f" of {_listing(keys)}" if isinstance(keys, list) else f" of {name}" * (len(genre.names) > 1)
        lines.append(f"{'All' if keys else 'Not all'} possible marks{of} are given.")
    return lines


def _listing(value: object) -> str:
    return ", ".join(map(str, value)) if isinstance(value, list) else str(value)


def _named(kinds: dict[str, str], text: str) -> list[str]:
    return [kind for kind, words in kinds.items() if re.search(words, text)]


def _shallow(fields: Fields) -> Fields:
    """The fields, unless a link's JSON nests them deeper than a YAML file may."""
    level: list[object] = [fields]
    for _ in range(MAX_DEPTH):
        nested = [part for part in level if isinstance(part, list | dict)]
        level = [inner for part in nested for inner in (part.values() if isinstance(part, dict) else part)]
    if level:
        raise InputError(f"nested too deeply: the limit is {MAX_DEPTH} levels")
    return fields
