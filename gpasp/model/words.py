"""Words as people type them, and as facts."""

import re
from collections.abc import Iterable, Iterator

from gpasp.text.errors import quoted
from gpasp.text.tree import Node, normalised

MOST_WORDS, LONGEST_WORD = 200, 40


def read_word(node: Node, what: str, shortest: int = 2) -> str:
    text = normalised(node.null or node.text(f"a word of {what}")).strip()
    if len(text) < shortest or not re.fullmatch("[A-Za-z]+", text):
        cause = f"{what}: {quoted(text)} is not a word of {'two or more ' * (shortest > 1)}letters from A to Z"
        advice = "; leave out blanks, hyphens and accents, and put a comma between two words"
        raise node.error(cause + advice * bool(text[1:] and re.search("[A-Za-z]", text)))
    if len(text) > LONGEST_WORD:
        raise node.error(f"{what}: {quoted(text)} is too long: the limit is {LONGEST_WORD} letters")
    return text.upper()


def read_words(node: Node, what: str) -> list[str]:
    """A list, or a text. Blanks part words only where nothing else does, so that a phrase is never cut in two.

    Line ends do, if most lines hold one word.
    """
    entries = node.items(what)
    if isinstance(node.value, str):
        is_column = 2 * sum(len(line.text(what).split()) == 1 for line in entries) > len(entries)
        between = "[,;]" if is_column or re.search("[,;]", normalised(node.value)) else r"\s+"
        pieces = ((line, re.split(between, normalised(line.text(what)))) for line in entries)
        entries = [Node(line.line, text) for line, texts in pieces for text in texts if text.strip()]
    check_count(len(entries), node, what)
    if not entries:
        raise node.error(f"{what} needs at least one word")
    return [read_word(entry, what) for entry in entries]


def check_count(words: int, node: Node, what: str) -> None:
    if words > MOST_WORDS:
        raise node.error(f"{what}: too many words: the limit is {MOST_WORDS}")


def in_order(words: Iterable[str]) -> list[str]:
    """As they are printed: by length, and then by the alphabet."""
    return sorted(words, key=lambda word: (len(word), word))


def spelling_facts(word: str) -> Iterator[str]:
    yield f'word_length("{word}",{len(word)}).'
    yield from (f'word_letter("{word}",{index},"{letter}").' for index, letter in enumerate(word, 1))
