"""Clues at the edge of what a genre allows: hidden ends, zeros, letters for unusual numbers, and hidden numbers."""

import re
from dataclasses import replace
from itertools import islice
from random import Random

import checker
import pytest
from boards.layouts import combines
from casefile import library, read_cases, read_puzzle
from genres.support import document, picture, random_puzzles
from variations import bare, reread

import gpasp
from gpasp.model.genre import Section
from gpasp.model.puzzle import has_numbers
from gpasp.solve.engine import Engine

GENRES = {name: library().genre(name) for name in library().names()}
NUMERIC = [
    name for name, own in GENRES.items() if any(map(has_numbers, own.keys.values())) and not own.numbers.modified
]


def assert_as_the_checker(text):
    puzzle = read_puzzle(text)
    ours = sorted(picture(solution.to_json()) for solution in gpasp.solutions(puzzle))
    assert ours == sorted(map(picture, checker.all_solutions(document(puzzle)))), text
    return len(ours)


@pytest.mark.parametrize("genre", ["snake", "snake-diagonal"])
@pytest.mark.parametrize("circles", [0, 1, 2])
def test_a_snake_with_hidden_ends(genre, circles):
    rng, counts = Random(circles), []
    for rows, columns in [(3, 4), (1, 3), (2, 3), (3, 3), (3, 3), (3, 4)]:
        cells = ["o"] * circles + ["x"] * rng.randrange(2)
        cells = rng.sample(cells + ["."] * (rows * columns - len(cells)), rows * columns)
        grid = [cells[at : at + columns] for at in range(0, len(cells), columns)]
        top = " ".join(rng.choice("....12" if counts else ".") for _ in range(columns))
        counts.append(assert_as_the_checker(f"genre: {genre}\ngrid: {grid}\ntop: {top}\nhidden_ends: true"))
    assert any(counts)


def test_a_snake_of_hidden_ends_is_no_ring_and_a_typed_one_must_say_so():
    ring = "genre: snake\ngrid: [..., .x., ...]\ntop: 3 2 3\n"
    assert gpasp.count(read_puzzle(ring + "hidden_ends: true")).count == 0
    with pytest.raises(gpasp.InputError, match=r"exactly 2 ends, .* add `hidden_ends: true`"):
        read_puzzle(ring)
    with pytest.raises(gpasp.InputError, match=r"exactly 2 ends, written o, but has 3$"):
        read_puzzle("genre: snake\ngrid: [ooo, ..., ...]\nhidden_ends: true")


@pytest.mark.parametrize(("flag", "count"), [("false", 6), ("true", 7)])
def test_a_lone_hidden_tapa_clue(flag, count):
    assert assert_as_the_checker(f"genre: tapa\ngrid: ['? .', '. .']\nhidden_zero: {flag}") == count


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("genre: [kakuro, cipher]\ngrid: |\n  x \\A\n  x .", 9),
        ("genre: [kakuro, cipher]\ngrid: |\n  x B\\A\n  x .", 9),
        ("genre: [kakuro, cipher]\ngrid: |\n  x A\\A\n  x .", 0),
        ("genre: [kakuro, off-by-one]\ngrid: |\n  x \\1\n  x .", 9),
        ("genre: [kakuro, liar]\ngrid: |\n  x \\1\n  x .", 9),
        ("genre: [kakuro, liar]\ngrid: |\n  x \\0\n  x .", 0),
        ("genre: hashi\ngrid: [2 0 1, 0 0 0, 1 0 0]", 1),
        ("genre: [hashi, cipher]\ngrid: [A .]", 1),
        ("genre: country-road\nregions: [AB, AB]\ngrid: [2 0, 0 0]", 1),
    ],
)
def test_zeros(text, count):
    assert gpasp.count(read_puzzle(text)).count == count


def modified(puzzle, modifier, rng):
    """With the modifier, and with some numbers as letters or hidden where the genre allows that."""
    if modifier and not combines(*puzzle.genre.names, modifier):
        return None
    puzzle = replace(bare(puzzle), genre=library().genre(*puzzle.genre.names, *filter(None, [modifier])))
    numeric = [item for item in puzzle.items if has_numbers(puzzle.key(item)) and re.search(r"\d", item.value)]
    for item in rng.sample(numeric, min(len(numeric), 3)):
        number = rng.choice(list(re.finditer(r"\d+", item.value)))
        text = (
            item.value[: number.start()]
            + rng.choice("AAB?" if modifier == "cipher" else "?")
            + item.value[number.end() :]
        )
        items = tuple(replace(own, value=text) if own == item else own for own in puzzle.items)
        puzzle = reread(replace(puzzle, items=items)) or puzzle
    return reread(puzzle)


def assert_quiet(puzzle, parts=("base",)):
    assert puzzle is None or Engine(puzzle, parts=parts).warnings == (), gpasp.dumps(puzzle)


def test_no_message_for_hidden_runs():
    rng, clues = Random(0), ["."] * 12 + ["?", "?/?", "1/?", "2", "3/3", "4", "5", "1/1"]
    for _ in range(8):
        assert_quiet(read_puzzle(f"genre: tapa\ngrid: {[rng.choices(clues, k=7) for _ in range(7)]}"))


@pytest.mark.thorough
@pytest.mark.parametrize("name", library().names())
def test_no_shipped_rule_causes_a_message(name):
    rng = Random(name)
    for puzzle in [*(case.puzzle for case in read_cases(name)), *islice(random_puzzles(name, 3), 6)]:
        for parts in [("base",), ("base", "diagnose"), ("base", "read")]:
            assert_quiet(modified(puzzle, None, rng), parts)
        if name in NUMERIC:
            assert_quiet(modified(puzzle, rng.choice(["cipher", "liar", "off-by-one"]), rng))


@pytest.mark.thorough
@pytest.mark.parametrize("name", [name for name in NUMERIC if combines(name, "cipher")])
def test_a_letter_may_be_every_number_that_can_be_true(name):
    rng, compared = Random(name), 0
    wider = Section("wider", 1, "base", "may_mean(Id, Letter, 0..30) :- cipher_letter(Id, Letter).")
    for plain in islice(random_puzzles(name, 4), 8):
        if puzzle := modified(plain, "cipher", rng):
            wide = replace(puzzle, genre=replace(puzzle.genre, program=(*puzzle.genre.program, wider)))
            assert Engine(puzzle).count(300).found == Engine(wide).count(300).found, gpasp.dumps(puzzle)
            compared += 1
    assert compared
