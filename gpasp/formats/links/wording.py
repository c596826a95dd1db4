"""Tell the sentences that say just what a puzzle's rules do from all others. The wordings are in wordings/."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import pairwise
from pathlib import Path
from typing import Any

from gpasp.formats.links.patterns import Pattern, joined, matcher, readings, words
from gpasp.formats.links.table import table
from gpasp.model.genre import Key
from gpasp.model.puzzle import Puzzle

ANY = "any"
# No usual sentence is longer, and the time of matching is quadratic in the clauses.
_LONGEST, _MOST_CLAUSES = 400, 24
_FIELDS = ("called", "like", "says", "it")


@dataclass(frozen=True)
class _Wording:
    """A statement of a `rule`. It is about `topic`, and with `follows` it holds only after another one about that."""

    rule: str
    pattern: Pattern
    topic: str
    follows: bool = False


@dataclass
class Listener:
    """Knows what is true of a puzzle, and of any `more` rules. `colours` are those that a rule's lines are drawn in."""

    puzzle: Puzzle
    colours: Mapping[str, set[str]]
    more: tuple[str, ...] = ()

    def unread(self, texts: Iterable[str], own: Sequence[str] = ()) -> list[str]:
        """The sentences that are no chain of true statements. The `own` ones are the genre's, in their order."""
        found, topics, last, pairs = [], {""}, "", set(pairwise(own))
        for text in texts:
            if text in own and (not re.match(r"(It|They|There)\b", text) or (last, text) in pairs):
                topics = {""}
            elif not (topics := self._topics(text, topics)):
                found.append(text)
            last = text
        return list(dict.fromkeys(found))

    def _topics(self, text: str, topics: set[str]) -> set[str]:
        """What the sentence may leave `it` to mean. There is nothing if it is not understood."""
        if len(text) > _LONGEST:
            return set()
        if is_credit(text):
            return {""}
        said, rules = words(re.sub(r"^\d\d?[.)] ", "", text)), set[str]()
        while said and said[-1] in ",:":
            said.pop()
        pause = said.index(":") if ":" in said else len(said)
        if named := [heading for heading in self._headings if heading.pattern.matches(joined(said[:pause]))]:
            # What follows "Arrows:" must be about arrows.
            rules = set() if {"rul", "apply"} & {*said[:pause]} else {ANY, *(heading.rule for heading in named)}
            topics = {heading.topic for heading in named}
        if not (named and pause == len(said)) and self._is_listing(said):
            return {""}
        said = said[pause + 1 :] if named else said
        if not said:
            return topics or {""}
        return self._chained(said, [own for own in self._wordings if not rules or own.rule in rules], topics or {""})

    def _chained(self, said: list[str], wordings: list[_Wording], topics: set[str]) -> set[str]:
        # After an order, `that` adds to what is drawn. Elsewhere it narrows what a statement is about.
        stops = (",", ":", *(["that"] if said[:1] in (["put"], ["divid"]) else []))
        ends = [at for at, word in enumerate(said) if word in stops] + [len(said)]
        if len(ends) > _MOST_CLAUSES:
            return set()
        reached = {0: topics}
        for start in (0, *(end + 1 for end in ends[:-1])):
            before = reached.get(start, set())
            for end in (end for end in ends if end >= start and before):
                after, clauses = reached.setdefault(end + 1, set()), readings(clause := said[start:end])
                # After a statement, a bare name may belong to that, as in "digits rise on thermos and arrows".
                applies = self._is_listing(clause, "APPLIED") and not (start and "," in clause)
                after |= before if not clause else {""} if applies else set()
                heard = (own for own in wordings if not own.follows or own.topic in before)
                after.update(own.topic for own in heard if any(map(own.pattern.matches, filter(None, clauses))))
        return reached.get(len(said) + 1, set())

    @cached_property
    def _sections(self) -> list[tuple[str, dict[str, str]]]:
        """Those that hold, each with its rule."""
        genre, settings = self.puzzle.genre, self.puzzle.settings
        facts = {ANY, *genre.names, *genre.parts, *self.more, *settings, *(item.key for item in self.puzzle.items)}
        facts |= {f"{name}={value}" for name, value in (*self._numbers.items(), *settings.items())}
        short = {item.key for item in self.puzzle.items if len(item.cells) != self.puzzle.rows}
        facts |= {f"full_{name}" for name in genre.keys.keys() - short}
        facts |= {f"all_{name}" for name in self._given}
        found, shared = [], table("wordings/common")["shared"]
        for name, section in sections().items():
            if all((need.lstrip("!") in facts) != need.startswith("!") for need in name.split()):
                alike = (shared[like] for like in section.get("like", ()))
                found += [(name.split()[0], own) for own in (section, *alike)]
        return found

    @cached_property
    def _wordings(self) -> list[_Wording]:
        found = []
        for rule, section in self._sections:
            variables = self._variables | {"ink": self._ink(rule)}
            for subject in (name for name in section if name not in _FIELDS):
                told = section[subject].replace(";", "|")
                found.append(_Wording(rule, matcher(f"({subject}) ({told})", variables), subject))
                again = f"(IT|{section.get('it', 'IT')}) ({told})"
                found.append(_Wording(rule, matcher(again, variables), subject, follows=True))
            if "says" in section:
                found.append(_Wording(rule, matcher(section["says"].replace(";", "|"), variables), _topic(section)))
        return found

    @cached_property
    def _names(self) -> list[tuple[str, str, str]]:
        """Each rule with its names and its topic."""
        return [
            (rule, "|".join(filter(None, (rule * (rule != ANY), section.get("called")))) or "<base>", _topic(section))
            for rule, section in self._sections
        ]

    @cached_property
    def _headings(self) -> list[_Wording]:
        base = self._variables["base"]
        return [
            _Wording(rule, matcher("NAMED", {"base": base, "name": names.replace("<base>", base)}, exact=True), topic)
            for rule, names, topic in self._names
        ]

    def _is_listing(self, said: list[str], last: str = "NAMED") -> bool:
        """Whether the words only name rules of the puzzle, with commas between them."""
        *first, final = joined(said).split(", ")
        return all(map(self._listings["NAMED"].matches, first)) and self._listings[last].matches(final)

    @cached_property
    def _listings(self) -> dict[str, Pattern]:
        names = "|".join(dict.fromkeys(names for _, names, _ in self._names if names != "<base>")) or "NEVER"
        variables = {"base": self._variables["base"], "name": names}
        return {macro: matcher(macro, variables, exact=True) for macro in ("NAMED", "APPLIED")}

    @cached_property
    def _numbers(self) -> dict[str, str]:
        side = self.puzzle.rows
        return {"n": str(side), "gap": self.puzzle.settings.get("whisper_gap", str((side + 1) // 2))}

    @cached_property
    def _variables(self) -> dict[str, str]:
        puzzle, genre = self.puzzle, self.puzzle.genre
        found = {name: value for name, value in puzzle.settings.items() if value.isdecimal()} | self._numbers
        found["cells"] = str(len(puzzle.cells()))
        found |= {f"to_{name}": f"1-{value}" for name, value in found.items()}
        found["size"] = f"{puzzle.rows}x{puzzle.columns}|{puzzle.columns}x{puzzle.rows}"
        if box := puzzle.box:
            found["box"] = f"{box[0]}x{box[1]}|{box[1]}x{box[0]}"
        if (letters := puzzle.letters.lower()) and "abcdefghijklmnopqrstuvwxyz".startswith(letters):
            found["letters"] = f"a-{letters[-1]}"
        called = (genre.title, *genre.aliases, *genre.names, genre.family or "")
        found["base"] = "|".join(_spelled(name) for name in called if re.search(r"\w", name))
        for name, nouns in (("given", self._marks(True)), ("optional", self._marks(False))):
            found |= {name: "|".join(nouns)} if nouns else {}
        return found

    @cached_property
    def _given(self) -> set[str]:
        keys = (key.name for key in self.puzzle.genre.keys.values() if key.genre in self.puzzle.all_given)
        return {*keys} - {*self.puzzle.optional_marks}

    def _marks(self, all_given: bool) -> list[str]:
        """The nouns for the marks that are all given, or else for those that need not be."""
        puzzle, found = self.puzzle, []
        keys = [key for key in puzzle.genre.keys.values() if key.genre in puzzle.genre.all_given]
        drawn = {item.key for item in puzzle.items}
        for noun, names in table("wordings/common")["nouns"].items():
            own = [key for key in keys if key.name in names or (not names and key.place in ("pair", "corner"))]
            given = {key.name for key in own} & self._given
            whole = given and all(key.name in given or key.name not in drawn for key in own)
            found += [noun] * bool(whole if all_given else (own or not names) and not given)
        return found

    def _ink(self, rule: str) -> str:
        """How a text may speak of the colour of this rule's lines. Only the only kind of line needs none."""
        lines, colours = list(self._lines()), table("variants")["colours"]
        own = self.colours.get(rule) or {(key.draw or "").removesuffix("-line") for key in lines if key.genre == rule}
        if len(lines) < 2:
            return f"({'|'.join(names for _, names in colours.values())})?"
        return "|".join(colours.get(colour, colours["grey"])[1] for colour in sorted(own)) or "NEVER"

    def _lines(self) -> Iterator[Key]:
        return (key for key in self.puzzle.genre.keys_of("path") if key.draw not in ("thermometer", "arrow"))


@cache
def sections() -> dict[str, dict[str, Any]]:
    """The wordings, by what must be true of a puzzle for them to hold."""
    files = sorted(Path(__file__).with_name("wordings").glob("rules/*.yaml"))
    own = (table(f"wordings/rules/{file.stem}") for file in files)
    return {name: section for some in (table("wordings/common")["general"], *own) for name, section in some.items()}


def mentioned(text: str) -> dict[str, re.Match[str]]:
    """The well-known rules without a mark that a few words, such as a title, bring to mind."""
    unseen = table()["unseen"].items()
    return {name: found for name, pattern in unseen if (found := re.search(pattern, text[:_LONGEST].lower()))}


def is_credit(text: str) -> bool:
    return any(re.fullmatch(form, text) for form in table("wordings/common")["credits"]) and not mentioned(text)


def _spelled(name: str) -> str:
    """A genre's name as a pattern. A sentence's brackets have become colons."""
    return re.sub(r"[^\w()]+|([()])", lambda found: " (:)? " if found[1] else " ", name.lower())


def _topic(section: Mapping[str, object]) -> str:
    return next((name for name in section if name not in _FIELDS), "")
