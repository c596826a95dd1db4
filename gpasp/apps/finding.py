"""Find a genre by what people call it, or by the words of its rules."""

import math
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import cached_property
from pathlib import Path

import yaml

from gpasp.model.genre import Genre
from gpasp.rules.header import read_header
from gpasp.rules.library import Library
from gpasp.rules.program import find_header
from gpasp.text.tree import squeezed

_FILLERS = {"a", "an", "the", "of", "in", "on", "to", "is", "are", "be", "and", "or", "with", "by", "at", "it", "have"}
_FILLERS |= {"that", "which", "whose", "where", "each", "every", "must", "may", "can", "rule", "puzzle", "variant"}
_NUMBERS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_SAME = {"gray": "grey", "center": "centre", "neighbor": "neighbour", "color": "colour", "adjacent": "beside"}
_SAME |= {"never": "no", "not": "no", "cannot": "no"} | {word: str(number) for number, word in enumerate(_NUMBERS)}
# A shorter word would start too many others.
_SHORTEST_START = 4
_LIKE = 0.8


@dataclass(frozen=True)
class Entry:
    """A genre, or else a recipe: a `puzzle` whose board or settings make the variant."""

    names: tuple[str, ...]
    rules: tuple[str, ...]
    genre: Genre | None = None
    puzzle: str = ""

    @cached_property
    def words(self) -> set[str]:
        more = (self.genre.group, *self.genre.keys) if self.genre else ()
        return stems(" ".join((*self.names, *self.rules, *more)))

    def sentence(self, search: str) -> str:
        """The one that has most of the words."""
        texts = [text for rule in self.rules for text in re.split(r"(?<=\.) (?=[A-Z])", rule)]
        return max(texts, key=lambda text: len(_found(stems(search), stems(text))), default="")


def entries(library: Library, genres: Iterable[Genre]) -> list[Entry]:
    recipes = yaml.safe_load(Path(__file__).with_name("recipes.yaml").read_bytes())
    found = [_entry(library, genre) for genre in genres]
    return found + [Entry((*map(str, own["names"]),), (own["about"],), puzzle=own["puzzle"]) for own in recipes]


def _entry(library: Library, genre: Genre) -> Entry:
    """A modifier has its own names and rules, without those of the genre that it stands on."""
    *bases, file = genre.files
    header = read_header(file, *find_header(library.shelf.read(file)) or ("", 1))
    shared = library.of_files(bases).rules if bases else ()
    names = (genre.name, genre.title, header.title, *header.aliases)
    return Entry(names, tuple(rule for rule in genre.rules if rule not in shared), genre)


def stems(text: str) -> set[str]:
    found = (re.sub(r"(?<=\w{3})(ing|ed|es|e|(?<!s)s)$", "", _plain(word)) for word in _words(text))
    return {stem for stem in found if stem}


def _plain(word: str) -> str:
    singular = word.removesuffix("s")
    return "" if {word, singular} & _FILLERS else _SAME.get(word) or _SAME.get(singular, word)


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", re.sub(r"['’]s\b", "", text.lower()))


def _found(wanted: set[str], own: set[str]) -> set[str]:
    long = (word for word in wanted if len(word) >= _SHORTEST_START)
    return wanted & own | {word for word in long if any(other.startswith(word) for other in own)}


def called(known: Sequence[Entry], search: str) -> list[Entry]:
    """Those with just this name, which may have a family's name beside it, as in `Samurai Sudoku`."""
    families = {entry.genre.family for entry in known if entry.genre}
    bare = " ".join(word for word in _words(search) if word not in families)
    return [
        entry
        for entry in known
        if any(stems(name) == stems(bare) != set() or squeezed(name) == squeezed(bare) for name in entry.names)
    ]


def matching(known: Sequence[Entry], search: str) -> list[Entry]:
    """Those that have all the words. The first have most in a name, or else in one sentence."""
    wanted = stems(search)

    def rank(entry: Entry) -> list[int]:
        return [-len(_found(wanted, stems(text))) for text in (" ".join(entry.names), entry.sentence(search))]

    return sorted((entry for entry in known if wanted and _found(wanted, entry.words) == wanted), key=rank)


def nearest_rule(known: Sequence[Entry], search: str) -> tuple[Entry, bool]:
    """The genre with nearly that name or the rarest of the words, else a short modifier; and whether it is near."""
    genres = [(entry, entry.genre) for entry in known if entry.genre]
    shared = [_found(stems(search), entry.words) for entry, _ in genres]
    uses = Counter(word for words in shared for word in words)

    def rank(at: int) -> tuple[bool, float, bool, int]:
        entry, genre = genres[at]
        like = max(SequenceMatcher(None, squeezed(search), squeezed(name)).ratio() for name in entry.names)
        named = _found(shared[at], stems(" ".join(entry.names)))
        weight = sum(math.log(len(genres) / uses[word]) * (1 + (word in named)) for word in sorted(shared[at]))
        return like >= _LIKE, weight + like * (like >= _LIKE), bool(genre.files[1:]), -genre.files[-1].stat().st_size

    best = max(range(len(genres)), key=rank)
    return genres[best][0], rank(best)[1] > 0
