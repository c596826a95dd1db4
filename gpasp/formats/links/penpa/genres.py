"""The genre of a Penpa+ link that names none, as its title, its rules text, its tags and its board say."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from gpasp.formats.links.marks import Picture
from gpasp.formats.links.meanings import naming
from gpasp.formats.links.table import no_rule, table
from gpasp.model.genre import Genre
from gpasp.rules.library import Library
from gpasp.text.errors import InputError, Question, quoted
from gpasp.text.tree import squeezed

# As in "Standard Masyu rules apply", or "Masyu:" at the start of a line.
_RULES = re.compile(
    r"\b(?:normal|standard|classic|regular|usual) ([\w -]{1,40}?) rules|^\W*([\w -]{1,30}):", re.MULTILINE
)


@dataclass
class Choice:
    """`fits` tells whether the drawing can be read as a genre, and `board` is the genre of the board, if it has one."""

    library: Library
    frame: Picture
    tags: list[str]
    board: str
    has_edges: bool
    fits: Callable[[Genre], bool]
    warnings: list[str] = field(default_factory=list)
    unread: list[str] = field(default_factory=list)

    def genre(self) -> Genre:
        titled, rest = self._worded(self.frame.title)
        found = map("".join, _RULES.findall(self.frame.rules[:5000].lower()))
        ruled = [name for words in found for name in self._worded(words)[0]]
        worded = self._narrowest([*titled, *ruled])
        # A title that is just a genre's name is surely meant, while a tag stays on from a setter's last puzzle.
        plain = worded[0] if len(worded) == 1 and titled and not rest else ""
        marked = self._tagged(plain if not self.board else "") or [self.board] * bool(self.board)
        rivals = [name for name in worded if not any(self._are_kin(name, own) for own in marked)]
        if len(worded) == len(rivals) == 1 and (not marked or self._wins(rivals[0], marked, bool(plain or ruled))):
            names = [self._base(rivals[0])]
            self.warnings.append(f"the genre is taken to be {names[0]}, since the text names it; --genre overrides it")
        elif not (names := marked):
            raise self._untold()
        # Other words beside the name may be a variant's, and there is no rules text to say what it is.
        qualified = titled and not rivals and not self.board and re.search(r"\w\s*\(\D\D", self.frame.title)
        if rest and not self.frame.rules and (names is not marked or qualified) and not naming(" ".join(rest)):
            self.unread.append(f"The title {quoted(self.frame.title)} may name a variant.")
        genre = self.library.genre(*names)
        variants = [name for name in worded if name not in genre.names and self._are_kin(name, names[0])]
        if len(variants) == 1 and not self.fits(genre):
            variant = self.library.genre(*self._narrowest([*names, *variants]))
            return variant if self.fits(variant) else genre
        return genre

    def _tagged(self, title: str) -> list[str]:
        """The genres of the tags, but for those that have nothing to do with the genre of this title."""
        penpa = table("penpa")
        meant = {tag: name for tag in self.tags if (name := penpa["tags"].get(tag, tag))}
        known = {tag: self._known(name) for tag, name in meant.items()}
        for tag in [tag for tag, name in known.items() if title and name and not self._are_kin(name, title)]:
            if known.pop(tag) in self.library.modifiers():
                self.unread.append(f"The genre tag {quoted(tag)} is left out, since the title names {title}.")
            else:
                self.warnings.append(f"the genre tag {quoted(tag)} is left out, since the title names {title}")
        names = self._narrowest(filter(None, known.values()))
        boxless = names and {*names} <= {*penpa["boxless"]} and not (self.has_edges or self.board)
        names = [table()["latin"], *names] if boxless or (not names and not title and self._is_latin()) else names
        # A tag fits a variant of its genre, and a genre of one's own, by being part of the name.
        own = squeezed(" ".join((*names, title, self.board)))
        if others := [tag for tag, name in known.items() if not name and squeezed(meant[tag]) not in own]:
            name = "+".join(names) or title or self.board or "gpasp"
            raise no_rule((f"the genre tag {quoted(tag)}" for tag in others), name, advice=True)
        return names

    def _is_latin(self) -> bool:
        return table("penpa")["no_boxes"] in self.tags

    def _wins(self, rival: str, marked: list[str], surely: bool) -> bool:
        """Whether the genre that the words name beats that of the tags or the board."""
        if not self.fits(self.library.genre(rival)) or (self.board and not surely):
            return False
        if not surely and self.fits(self.library.genre(*marked)):
            cause = f"this link's title names {rival}, and its tag {marked[0]}"
            raise InputError(f"{cause}; name the genre with --genre", question=Question(cause, (rival, marked[0])))
        return True

    def _untold(self) -> InputError:
        fitting = [name for name in sorted({*self.library.titles().values()}) if self.fits(self.library.genre(name))]
        listing = f". It can be read as {', '.join(fitting)}" if fitting else ""
        cause = "this Penpa+ link does not tell its genre"
        return InputError(f"{cause}; name it with --genre{listing}", question=Question(cause, (*fitting,)))

    def _worded(self, text: str) -> tuple[list[str], list[str]]:
        """The genres that a text names, the longest name first, and its other words that may mean something."""
        titles, names, rest = self.library.titles(), [], []
        words = re.findall(r"[^\W_]+", text.lower())[:30]
        while words:
            size = next((size for size in range(4, 0, -1) if squeezed("".join(words[:size])) in titles), 0)
            if size:
                names.append(titles[squeezed("".join(words[:size]))])
            elif words[0] not in table("penpa")["title_words"].split() and not re.fullmatch(r".|[\dx]+", words[0]):
                rest.append(words[0])
            words = words[size or 1 :]
        # Beside a family's name, a genre that is also one of its variants is meant as that, as in Skyscraper Sudoku.
        if any(self.library.genre(name).family for name in names):
            names = [name for name in names if self.library.genre(name).family or not naming(name)]
        return names, [word for word in rest if not re.search("|".join(table("penpa")["board_words"].values()), word)]

    def _narrowest(self, names: Iterable[str]) -> list[str]:
        """A family's name beside one of its variants is no second genre."""
        families = {name: self.library.genre(name).family for name in names}
        return [name for name in families if name not in (family for own, family in families.items() if own != name)]

    def _base(self, name: str) -> str:
        """The family, where its reading finds this variant from the marks and the text."""
        return (self.library.genre(name).family or name) if naming(name.replace("-", " ")) else name

    def _are_kin(self, name: str, other: str) -> bool:
        family = self.library.genre(name).family
        return name == other or bool(family and family == self.library.genre(other).family)

    def _known(self, name: str) -> str:
        try:
            return self.library.genre(name).name
        except InputError:
            return ""
