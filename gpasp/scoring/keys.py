"""Whether a typed key is the right one."""

from itertools import accumulate

from gpasp.answers import comparable
from gpasp.puzzle import Puzzle


def key_matches(puzzle: Puzzle, typed: str, correct: str) -> bool:
    """Spaces and case do not matter, commas may be left out, and the genre may let other symbols stand for its own."""
    answer = puzzle.genre.answer
    (given, given_cuts), (wanted, wanted_cuts) = _symbols(typed), _symbols(correct)
    # Where lines have no fixed length, an extra comma changes what the key says.
    extra_commas = given_cuts >= wanted_cuts and answer.scheme != "runs"
    if len(given) != len(wanted) or not (given_cuts <= wanted_cuts or extra_commas):
        return False
    pairs = set(zip(wanted, given, strict=True))
    one_to_one = len(pairs) == len(set(wanted)) == len(set(given))
    return one_to_one and all(ours == theirs or ours in answer.any_of.upper() for ours, theirs in pairs)


def _symbols(key: str) -> tuple[str, set[int]]:
    """A key's characters, and the places where commas cut them."""
    lines = [line for line in comparable(key) if line]
    return "".join(lines), set(accumulate(map(len, lines[:-1])))
