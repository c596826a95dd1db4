"""What is written reads back the same, and a damaged file never ends in a traceback."""

from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

import gpasp
from reading.support import LIBRARY, SUDOKU, read

CASES = sorted((Path(__file__).parent.parent / "cases").glob("*.yaml"))


def unordered(puzzle):
    return replace(puzzle, items=()), set(puzzle.items)


@pytest.mark.parametrize("file", CASES, ids=lambda file: file.stem)
def test_every_case_survives_writing(file):
    puzzles = gpasp.load(file, library=LIBRARY)
    again = read("---\n".join(map(gpasp.dumps, puzzles)))
    assert list(map(unordered, again)) == list(map(unordered, puzzles))


def test_any_title_survives_writing_even_through_an_ascii_terminal():
    rng, (puzzle,) = Random(1), read(SUDOKU)
    parts = [*"'\"\\#:-,[]{}&*!|>%?~ \t\n\x1b\x85\xa0\u2028é“：👩", "null", "NO", "012", "\n---\n", "a", "a", "a"]
    for _ in range(300):
        titled = replace(puzzle, title="".join(rng.choices(parts, k=rng.randint(1, 5))).strip() or "x")
        text = gpasp.dumps(titled)
        assert read(text) == read(text.encode("ascii", "backslashreplace").decode()) == [titled]


def test_a_damaged_file_is_read_or_refused_with_one_of_its_lines():
    rng = Random(2)
    texts = [gpasp.dumps(gpasp.load(file, library=LIBRARY)[0]) for file in CASES]
    parts = [*"'\"#:-,;[]{}&*!|>?. \t\n0x9²↘", "", "", "\n- ", "\n  ", "r0c0", ": "]
    refused = 0
    for text in rng.choices(texts, k=1500):
        for _ in range(rng.randint(1, 3)):
            # The genre's name stays: looking for an unknown one is slow.
            at = rng.randrange(text.index("\n") + 2, len(text))
            text = text[:at] + rng.choice(parts) + text[at + rng.randrange(3) :]
        try:
            read(text)
        except gpasp.InputError as error:
            refused += 1
            assert 1 <= error.line <= text.count("\n") + 2, text
    assert 500 < refused < 1500


@pytest.mark.parametrize(("default", "usual"), [("True", True), ("yes", True), ("off", False)])
@pytest.mark.parametrize("stated", ["", "strict: true", "strict: false"])
def test_a_flag_survives_however_its_default_is_spelled(tmp_path, default, usual, stated):
    header = f"%* genre\nkeys:\n  strict: {{shape: flag, default: {default}}}\n*%\n"
    (tmp_path / "own.lp").write_text(header + '#include "sudoku.lp".')
    library = gpasp.Library([tmp_path])
    (puzzle,) = gpasp.loads(f"genre: own\nsize: 4\n{stated}", library=library)
    assert puzzle.flags == {"strict": "true" in stated if stated else usual}
    assert gpasp.loads(gpasp.dumps(puzzle), library=library) == [puzzle]
