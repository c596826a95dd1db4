"""What each kind of mark in a drawing stands for: as the user says, or as its title and rules text do."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property

from gpasp.formats.links.marks import Mark, Picture, kinds
from gpasp.formats.links.notes import Notes, is_denied
from gpasp.formats.links.patterns import sentences
from gpasp.formats.links.table import Fields, no_rule, table
from gpasp.formats.links.wording import Listener, sections
from gpasp.model.genre import Genre, Key
from gpasp.model.puzzle import Item, Puzzle
from gpasp.model.settings import usual_box
from gpasp.rules.library import Library
from gpasp.text.errors import Drawn, InputError, nearest, quoted

DECORATION = "decoration"
# Matching takes cubic time.
_LONGEST = 400


@dataclass
class Sense:
    """A picture without its decoration, and its genre. `adopted` marks are a key's clues, whatever they look like."""

    picture: Picture
    genre: Genre
    adopted: dict[str, list[Mark]] = field(default_factory=lambda: defaultdict(list))
    settings: Fields = field(default_factory=dict)
    warnings: list[str] = field(default_factory=list)
    unread: list[str] = field(default_factory=list)
    # The colours of each rule's lines.
    colours: dict[str, set[str]] = field(default_factory=lambda: defaultdict(set))
    # The modifiers that the drawing brought in. Their marks are all given only if the text says so.
    added: list[str] = field(default_factory=list)
    # The keys whose marks a switch of the format makes all given.
    given: set[str] = field(default_factory=set)

    def refusal(self, left: set[Mark]) -> InputError:
        firsts = {mark.look: mark for mark in sorted(left, reverse=True)}.values()
        error = no_rule(map(str, firsts), self.genre.name, advice=True)
        # Decoration is never advised: nothing tells it from clues, and dropping those gives a wrong verdict.
        drawn = tuple(
            Drawn(kind, (*rules_drawn_as(kind),), tuple(mark.stroke for mark in sorted(marks)))
            for kind, marks in kinds(self.picture).items()
            if marks & left and rules_drawn_as(kind) and _has_variants(self.genre)
        )
        if not (drawn and error.question):
            return error
        ways = " ".join(f"--as {own.kind}={'|'.join(own.choices)}" for own in drawn[:6])
        question = error.question._replace(marks=drawn, size=(self.picture.rows, self.picture.columns))
        return InputError(f"{error.cause}, or say what is drawn: {ways}", question=question)


def with_modifiers(library: Library, names: Sequence[str], modifiers: Iterable[str]) -> Genre:
    """In a family, the variants go by their full names."""
    base = library.genre(*names)
    if not (new := [name for name in dict.fromkeys(modifiers) if name not in base.parts]):
        return base
    if (family := base.family) not in base.parts:
        return library.genre(*base.names, *new)
    return library.genre(*(name for name in base.names if name != family), *(f"{name}-{family}" for name in new))


def _without(library: Library, genre: Genre, modifier: str) -> Genre:
    others = [name for name in genre.names if name not in (modifier, f"{modifier}-{genre.family}")]
    return library.genre(*others or [str(genre.family)])


def interpret(picture: Picture, library: Library, genre: Genre, fixed: bool, stated: Sequence[str] = ()) -> Sense:
    """A `fixed` genre gets no modifier from the text. The `stated` ones have their clues from elsewhere."""
    text, sense = _Text(picture, genre, fixed, stated), Sense(picture, genre)
    for owner in genre.parts:
        # A tag or a title has named the rule that another one only looks like.
        if owner not in stated and not fixed and text.borrower(owner):
            sense.genre = _without(library, sense.genre, owner)
    drawn, meanings = kinds(picture), {}
    for kind in drawn:
        if said := library.meanings.get(kind):
            meanings[kind] = said
        elif (owner := table("variants")["checked"].get(kind)) and not text.borrower(owner):
            meanings[kind] = owner
    unsaid = [kind for kind in drawn if kind not in meanings]
    for kind in unsaid:
        if name := text.meaning(kind, unsaid):
            meanings[kind] = name
            sense.settings |= text.settings(name)
            if name not in genre.parts and text.is_guess(name, kind):
                sense.unread.append(f"Only the title {quoted(picture.title)} says that each {kind} is {name}.")
            elif name not in genre.parts or len(genre.keys_of("path")) > 1:
                sense.warnings.append(f"each {kind} is read as {name}, since the text names that; --as overrides it")
    marks = set(picture.marks)
    for kind, name in meanings.items():
        key = None if name == DECORATION else _add(sense, library, name)
        if key and _plain(kind).endswith("-line"):
            sense.colours[key.genre].add(kind.partition("-")[0])
        if name == DECORATION or (key and _is_adopted(key, kind)):
            marks -= drawn[kind]
            sense.adopted[key.name if key else DECORATION] += sorted(drawn[kind])
        elif _plain(kind).endswith("-cell"):
            marks = marks - drawn[kind] | {mark._replace(look="grey") for mark in drawn[kind]}
    for name in () if fixed else text.unmarked_rules(sense.genre):
        with suppress(InputError):  # Its sentence stays unread.
            sense.genre = with_modifiers(library, sense.genre.names, [name])
            sense.settings |= text.settings(name)
            sense.warnings.append(f"the rule {name} is added, since the text states it")
    for kind in (kind for kind in unsaid if kind not in meanings and text.is_decoration(kind, sense.genre)):
        marks -= drawn[kind]
        sense.warnings.append(f"each {kind} is taken for decoration, since the rules text gives it no meaning")
    sense.adopted.pop(DECORATION, None)
    sense.picture = replace(picture, marks=frozenset(marks - _settled(picture, marks)))
    return sense


def lend(sense: Sense, library: Library, items: list[Item]) -> list[Item]:
    """Setters draw a rule that their program lacks with the tool of one that looks like it, and say so in the text."""
    text = _Text(sense.picture, sense.genre, False, ())
    for old in [sense.genre.keys[name] for name in dict.fromkeys(item.key for item in items)]:
        if not (name := text.borrower(old.genre)) or name in sense.genre.parts:
            continue
        new = next(key for key in library.genre(name).keys.values() if key.genre == name and key.place == old.place)
        if not new.value and any(item.value for item in items if item.key == old.name):
            continue
        sense.genre = with_modifiers(library, _without(library, sense.genre, old.genre).names, [name])
        sense.settings |= text.settings(name)
        items = [replace(item, key=new.name) if item.key == old.name else item for item in items]
        if text.is_titled(name):
            sense.unread.append(f"Only the title {quoted(sense.picture.title)} says that each {old.noun} is {name}.")
        else:
            sense.warnings.append(f"each {old.noun} is read as {name}, since the text names that")
    return items


def _add(sense: Sense, library: Library, name: str) -> Key | None:
    """Bring in the modifier of this name, or the one that has this key. Gives the key, if just one can be meant."""
    key, known = name.replace("-", "_"), library.modifiers()
    if name in known:
        modifier = name
    elif key in sense.genre.keys:
        return sense.genre.keys[key]
    elif not (modifier := next((own for own in known if key in library.genre(own).keys), "")):
        advice = nearest(name, [*known, DECORATION], "`gpasp genres` lists the modifiers")
        raise InputError(f"--as: {quoted(name)} is no modifier and no key; {advice}")
    sense.added += [modifier] * (modifier not in sense.genre.parts)
    sense.genre = with_modifiers(library, sense.genre.names, [modifier])
    own = [own for own in sense.genre.keys.values() if own.genre == modifier and own.place != "whole"]
    return sense.genre.keys[key] if name != modifier else own[0] if len(own) == 1 else None


def _is_adopted(key: Key, kind: str) -> bool:
    """The others are found by their usual look."""
    if key.place == "path" or _plain(kind).endswith("-line"):
        return key.place == "path" and _plain(kind).endswith("-line")
    if key.draw == "cage":  # Its number must not be lost.
        return False
    return not key.value and not key.pointed and key.place in ("cell", "pair", "corner", "area", "figure")


def _settled(picture: Picture, left: set[Mark]) -> set[Mark]:
    """The complaints about several colours that no longer hold, since at most one is left without a meaning."""
    colours: dict[tuple[str, bool], set[str]] = defaultdict(set)
    for mark, colour in picture.colours:
        colours[mark.look.replace("stroke", "line"), mark in left].add(colour)
    return {
        mark for mark in left if not mark.points and colours[mark.text, False] and len(colours[mark.text, True]) < 2
    }


def _plain(kind: str) -> str:
    return re.sub(r"-\d+$", "", kind)


def _fitting_kinds(name: str) -> str:
    return str(table("variants")["rules"][name].get("drawn", ""))


def rules_drawn_as(kind: str) -> list[str]:
    return [name for name in table("variants")["rules"] if re.fullmatch(_fitting_kinds(name), _plain(kind))]


def _has_variants(genre: Genre) -> bool:
    """Whether any mark but a given is a modifier's."""
    return not {genre.family, *genre.names}.isdisjoint(table("variants")["hosts"])


def _in_figures(text: str) -> str:
    numbers = table("variants")["numbers"]
    return re.sub(rf"\b({'|'.join(numbers[2:])})\b", lambda found: str(numbers.index(found[0])), text)


def naming(text: str) -> list[str]:
    return [name for name, rule in table("variants")["rules"].items() if re.search(rule["words"], text[:_LONGEST])]


@dataclass
class _Text:
    """A picture's title and rules. With a gpasp line they name nothing."""

    picture: Picture
    genre: Genre
    fixed: bool
    stated: Sequence[str]

    @cached_property
    def prose(self) -> str:
        notes = Notes.of(self.picture.rules)
        return "" if notes.genre else _in_figures(notes.prose.lower())

    @cached_property
    def named(self) -> dict[str, list[str]]:
        """Each rule with the sentences that name it."""
        variants, found = table("variants"), defaultdict(list)
        title = "" if Notes.of(self.picture.rules).genre else self.picture.title.lower()
        for sentence in (title * (not is_denied(title)), *sentences(self.prose)):
            for name in () if re.search(variants["denial"], sentence) else naming(sentence):
                found[name].append(sentence)
        kept = {
            name: texts
            for name, texts in found.items()
            if not re.search(variants["rules"][name].get("unless", "(?!)"), " ".join(self._about(name, texts)))
            and (name in self.genre.parts or not self.fixed)
            and _has_variants(self.genre)
        }
        hidden = {other for name in kept for other in variants["rules"][name].get("hides", ())}
        return {name: texts for name, texts in kept.items() if name not in (*hidden, *self.stated)}

    def borrower(self, owner: str) -> str:
        """The only rule that the text names for the marks of this one, if it does not name this one itself."""
        names = [name for name in self.named if table("variants")["rules"][name].get("borrows") == owner]
        return names[0] if len(names) == 1 and owner not in self.named else ""

    def _about(self, name: str, texts: list[str]) -> list[str]:
        """With the rest of their paragraphs."""
        return [*texts, *(line for line in self.prose.split("\n") if name in naming(line))]

    def _unread(self, genre: Genre, more: Collection[str] = (), text: str | None = None) -> list[str]:
        """As far as the genre and the size tell. The finished puzzle is judged later."""
        side, notes = self.picture.rows, Notes.of(self.picture.rules)
        frame = Puzzle(genre, side, self.picture.columns, settings={"box": "x".join(map(str, usual_box(side)))})
        for name in (name for name in more if name in self.named and not _fitting_kinds(name)):
            frame = replace(frame, settings={**frame.settings, **self.settings(name)})
        texts = sentences(self.prose and notes.prose if text is None else text)
        for given in dict.fromkeys([(), genre.all_given]):
            texts = Listener(replace(frame, all_given=given), {}, tuple(more)).unread(texts, notes.own(genre))
        return texts

    def unmarked_rules(self, genre: Genre) -> list[str]:
        """The rules that leave no mark, and without which a sentence would not be understood."""
        if not self._unread(genre):
            return []
        rules = [name for name in table("variants")["rules"] if not _fitting_kinds(name) and name not in genre.parts]
        left = self._unread(genre, rules)
        return [name for name in rules if self._unread(genre, {*rules} - {name}) != left]

    def is_guess(self, name: str, kind: str) -> bool:
        """Whether a mark that fits several rules has this one from a title that is more than the puzzle's genre."""
        is_usual = len(rules_drawn_as(kind)) == 1 or name in table("variants")["usual"]
        return not is_usual and self.is_titled(name)

    def is_titled(self, name: str) -> bool:
        """Whether only a title names this rule, and says more than that."""
        if self.named[name] != [self.picture.title.lower()]:
            return False
        names = [own.split()[0] for own in sections()]
        return bool(self._unread(self.genre, names, re.sub(r"\W*\d+\W*$| by .*", "", self.picture.title)))

    def meaning(self, kind: str, others: list[str]) -> str:
        """The only rule that the text names with this colour, or else the only one for the only mark of its sort."""
        fitting, (colour, _, sort) = (
            [name for name in rules_drawn_as(kind) if name in self.named],
            _plain(kind).partition("-"),
        )
        if sort not in ("line", "cell") or not fitting or colour == "diagonal":
            return fitting[0] if len(fitting) == 1 else ""
        peers = [_plain(other) for other in others if _plain(other).endswith(f"-{sort}") and other != "diagonal-line"]
        words = rf"\b({table('variants')['colours'].get(colour, [0, colour])[1]})\b"
        own = [sentence for sentence in sentences(self.prose) if re.search(words, sentence)]
        # A rule's name may also stand before the colour in its paragraph, as a heading.
        headings = [line[: found.start()] for line in self.prose.split("\n") if (found := re.search(words, line))]
        for parts in (own, headings):
            told = {name for part in parts for name in naming(part) if name in fitting}
            if len(told) == 1 == peers.count(_plain(kind)):
                return told.pop()
        # A colour that the text speaks of elsewhere has another meaning.
        elsewhere = re.search(rf"{words}( \w+)? ({sort}|region|area)", self.prose)
        return fitting[0] if len(fitting) == len(peers) == 1 and not elsewhere else ""

    def settings(self, name: str) -> Fields:
        about = sentences("\n".join(self._about(name, self.named.get(name, []))))
        # In one paragraph with another rule, that one's numbers are its own.
        own = (text for text in about if name in naming(text) or not naming(text))
        found, text = Fields(), _in_figures("\n".join(own))
        for key, pattern in table("variants")["rules"][name].get("sets", {}).items():
            first, *others = sorted({"".join(match) for match in re.findall(pattern, text)}) or [""]
            if others:
                raise no_rule([f"{name} with both {first} and {others[0]} as its {key}"])
            found |= {key: first} if first else {}
        return found

    def is_decoration(self, kind: str, genre: Genre) -> bool:
        """Only coloured cells are, and only where every sentence is known and none speaks of a colour."""
        variants, (colour, _, sort) = table("variants"), _plain(kind).partition("-")
        if sort != "cell" or colour in ("grey", "black") or not (self.prose.strip() and _has_variants(genre)):
            return False
        known = all(naming(text) and {*naming(text)} <= {*genre.parts} for text in map(str.lower, self._unread(genre)))
        # A greeting alone does not say that these are all the rules.
        known &= bool(self._unread(replace(genre, names=(), parts=(), title="", aliases=(), family=None, rules=())))
        words = f"{variants['coloured']}|{variants['colours'].get(colour, [0, colour])[1]}"
        return known and not re.search(words, self.prose) and not {*rules_drawn_as(kind)} & {*genre.parts}
