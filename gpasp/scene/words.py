"""The lists of words that are printed with a puzzle."""

from gpasp.model.places.words import spelled
from gpasp.model.puzzle import Puzzle
from gpasp.model.values import HIDDEN

_GAP = "  "


def word_lists(puzzle: Puzzle) -> list[list[str]]:
    """The entries of each key that has some."""
    lists = [text.split("/") for key in puzzle.genre.keys_with("words") if (text := puzzle.settings.get(key.name))]
    for key in puzzle.genre.keys_of("word"):
        own = (item for item in puzzle.items if item.key == key.name)
        lists.append(sorted(f"{spelled(item, puzzle)} = {item.value or HIDDEN}" for item in own))
    return list(filter(None, lists))


def word_lines(puzzle: Puzzle, width: int) -> list[str]:
    """In lines of so many characters, or of one entry."""
    lines: list[str] = []
    for first, *entries in word_lists(puzzle):
        lines.append(first)
        for entry in entries:
            if len(longer := lines[-1] + _GAP + entry) <= width:
                lines[-1] = longer
            else:
                lines.append(entry)
    return lines
