"""The words of a new puzzle: the user's, or else some from the list that ships with gpasp."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from math import ceil, sqrt
from random import Random

from gpasp.model.genre import Genre
from gpasp.model.places.words import word_item
from gpasp.model.puzzle import Puzzle
from gpasp.model.words import read_words, spelling_facts
from gpasp.studio.reasoning.rating import Difficulty
from gpasp.text.errors import InputError
from gpasp.text.shipped import SHIPPED
from gpasp.text.tree import Node

# What `--set` calls the words to which a genre gives values.
WORDS = "words"
# The rules choose among so many words for each row and each column.
_SPARE = 2
# So many sets of letters are tried, and so many words for each letter are kept.
_ALPHABETS, _PER_LETTER = 40, 3


@cache
def stock() -> list[str]:
    return (SHIPPED / "generate" / "words.txt").read_text("utf-8").upper().split()


def spare_words(puzzle: Puzzle, rng: Random, difficulty: Difficulty | None) -> str:
    """Facts for the `generate` part of a puzzle that has no list of words yet."""
    if all(key.name in puzzle.settings for key in puzzle.genre.keys_with("words")):
        return ""
    fitting = [word for word in stock() if len(word) <= max(puzzle.rows, puzzle.columns)]
    # A length that few words have gives their places away.
    if difficulty not in (None, "easy"):
        fitting = [word for word in fitting if len(word) in puzzle.genre.generate.lengths] or fitting
    words = rng.sample(fitting, min(len(fitting), _SPARE * (puzzle.rows + puzzle.columns)))
    return "".join(f'spare_word("{word}"). {" ".join(spelling_facts(word))}\n' for word in words)


def with_own_words(like: Puzzle, nodes: dict[str, Node]) -> Puzzle:
    """Words for a key whose place is `word` leave the `nodes`. Unless the letters are set too, they are the words'."""
    keys, letters = like.genre.keys_of("word"), like.genre.keys_with("cell_letters")
    if not (keys and WORDS in nodes.keys() - like.genre.keys):
        return like
    words = sorted({*read_words(nodes.pop(WORDS), WORDS)})
    nodes.setdefault(letters[0].name, Node(0, "".join(sorted({*"".join(words)}))))
    whole = replace(like, settings={letters[0].name: "".join(sorted({*"".join(words)}))})
    return replace(like, items=tuple(word_item(keys[0], word, whole) for word in words))


def size_for_words(genre: Genre, nodes: Mapping[str, Node]) -> str | None:
    """A square with room for the words that are set, if any are."""
    words = [
        word for key in genre.keys_with("words") if key.name in nodes for word in read_words(nodes[key.name], WORDS)
    ]
    if not words:
        return None
    roomy = ceil(sqrt(sum(map(len, words)) / genre.generate.filled))
    return str(max(*map(len, words), genre.generate.min, min(roomy, genre.generate.max)))


def kept_words(like: Puzzle, frame: Puzzle) -> Puzzle:
    """The frame with the other's words that have values, but without those."""
    kept = [item for item in like.items_of("word") if frame.letters]
    for item in (item for item in kept if {*item.word} - {*frame.letters}):
        raise InputError(f"{item.word} is not made of the letters {frame.letters}")
    return frame.changed(add=(word_item(like.key(item), item.word, frame) for item in kept))


def with_stock_words(puzzle: Puzzle, rng: Random) -> Puzzle:
    """With letters for its cells, and words made of them, where it lacks these."""
    keys = puzzle.genre.keys_of("word")
    if not keys or puzzle.items_of("word"):
        return puzzle
    if not puzzle.letters:
        tried = [_alphabet(puzzle.columns, rng) for _ in range(_ALPHABETS)]
        best = max(tried, key=lambda letters: (len(letters), _rarest(letters)))
        puzzle = replace(puzzle, settings={"letters": best, **puzzle.settings})
    if not (words := _made_of(puzzle.letters)):
        raise InputError(f"gpasp knows no word made of the letters {puzzle.letters}; give some by --set {WORDS}=")
    chosen = sorted(rng.sample(words, min(len(words), _PER_LETTER * puzzle.columns)))
    return puzzle.changed(add=(word_item(keys[0], word, puzzle) for word in chosen))


def _made_of(letters: str) -> list[str]:
    return list(filter({*letters}.issuperset, stock()))


def _alphabet(count: int, rng: Random) -> str:
    """Up to so many letters, which are those of some words."""
    letters: set[str] = set()
    for word in rng.sample(stock(), len(stock())):
        if len(more := letters | {*word}) <= count:
            letters = more
    return "".join(sorted(letters))


def _rarest(letters: str) -> int:
    """In how many words its least used letter stands."""
    words = _made_of(letters)
    return min((sum(letter in word for word in words) for letter in letters), default=0)
