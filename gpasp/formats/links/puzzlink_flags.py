"""The flags of a puzz.link link that a header gives a meaning: a modifier, or a flag key that is on or off."""

from typing import NamedTuple

from gpasp.model.genre import Genre, Puzzlink
from gpasp.model.puzzle import Puzzle


class Flags(NamedTuple):
    """Both go by the flag's letter. A setting is a key and its text."""

    modifiers: dict[str, str]
    settings: dict[str, tuple[str, str]]

    @classmethod
    def of(cls, spelling: Puzzlink, genre: Genre) -> "Flags":
        flags, keys = cls({}, {}), {key.name for key in genre.keys_with("flag")}
        for letter, meaning in spelling.means.items():
            if (name := meaning.removeprefix("not ")) in keys:
                flags.settings[letter] = name, str(name == meaning).lower()
            else:
                flags.modifiers[letter] = meaning
        return flags

    def among(self, letters: str) -> "Flags":
        return Flags(
            {letter: name for letter, name in self.modifiers.items() if letter in letters},
            {letter: setting for letter, setting in self.settings.items() if letter in letters},
        )

    def letters(self, puzzle: Puzzle) -> str:
        """Those that the puzzle's link needs."""
        names = {file.stem for file in puzzle.genre.files}
        joined = (letter for letter, name in self.modifiers.items() if name in names)
        switched = (letter for letter, (name, text) in self.settings.items() if puzzle.settings.get(name) == text)
        return "".join((*joined, *switched))
