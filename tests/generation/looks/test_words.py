"""The looks of word puzzles."""

import re
from collections import Counter
from functools import cache
from random import Random

import pytest

import gpasp
from generation.looks.samples import (
    LEANINGS,
    LIBRARY,
    allows,
    square,
)
from gpasp.model.geometry import touching
from gpasp.solve.engine import Engine
from gpasp.solve.readings import laid_out
from gpasp.studio.generation.recipe import plan
from gpasp.studio.generation.words import spare_words


@cache
def worded(genre, size, words=None):
    """Grids with their shape and words, the cells' letters, and the cells and direction of each word."""
    frame, found = plan(LIBRARY, genre, size=size, values={"words": words} if words else {}).frame, []
    for seed, options in enumerate(LEANINGS):
        spare = spare_words(frame, Random(seed), None)
        engine = Engine(
            frame, parts=["base", "read", "generate"], options=options, more_facts=spare + "#show word_laid/3."
        )
        if (search := engine.decide(conflicts=20_000)).found:
            model = search.model()
            laid = [
                ([(row + index * down, column + index * right) for index in range(len(word))], (down, right))
                for _, word, (row, column), (down, right) in (atom for atom in model if atom[0] == "word_laid")
            ]
            found.append((laid_out(frame, model), gpasp.Solution.of(frame, model).values, laid))
    assert len(found) >= 4
    return found


@pytest.mark.thorough
@pytest.mark.parametrize("genre", ["scrabble", "criss-cross"])
def test_chosen_words_cross_all_over_the_grid(genre):
    for size in 5, 8:
        for puzzle, letters, laid in worded(genre, str(size)):
            assert all({1, size} <= {*line} for line in zip(*letters, strict=True))
            assert len(letters) >= size * size * 42 // 100
            assert not any(square(cell, 2) <= letters.keys() for cell in letters)
            assert len(puzzle.board.pieces(letters)) == 1
            crossings = sum(len(cells) for cells, _ in laid) - len(letters)
            assert size < 8 or crossings > len(laid)


@pytest.mark.thorough
@pytest.mark.parametrize(("band", "may_be_sparse"), [("easy", True), ("medium", False)])
def test_a_harder_crossword_is_denser(band, may_be_sparse):
    frame = plan(LIBRARY, "criss-cross", size="7").frame
    demands = spare_words(frame, Random(1), None) + f"_aimed({band}). :- 22 {{ lettered(Cell) }}."
    assert allows(frame, demands) == may_be_sparse


@pytest.mark.thorough
def test_word_search_words_fill_the_blank_middle_from_all_directions():
    for puzzle, letters, laid in worded("word-search", "8"):
        blanks = {*puzzle.cells()} - puzzle.grid.keys()
        taken = Counter(cell for cells, _ in laid for cell in cells)
        assert blanks == square((4, 4), puzzle.rows - 6)
        assert all(taken[cell] in (1, 2) for cell in blanks)
        assert len({way for _, way in laid}) == 8
        for cell in puzzle.grid.keys() - taken.keys():
            assert not any(touching(cell, other) and letters[cell] == letters[other] for other in puzzle.grid)


@pytest.mark.thorough
def test_word_search_has_a_word_for_every_eight_cells():
    frame = plan(LIBRARY, "word-search", size="7").frame
    spare = spare_words(frame, Random(1), None)
    assert allows(frame, spare + ":- 7 { word(Word, 1) }.")
    assert not allows(frame, spare + ":- 6 { word(Word, 1) }.")


@pytest.mark.parametrize(("genre", "lengths"), [("criss-cross", {4, 5}), ("word-search", {4, 5})])
def test_words_above_the_easy_band_are_alike_in_length(genre, lengths):
    frame = plan(LIBRARY, genre).frame
    easy, hard = (
        {*map(len, re.findall(r'spare_word\("(\w+)', spare_words(frame, Random(1), band)))} for band in ("easy", "hard")
    )
    assert easy > hard == lengths


@pytest.mark.thorough
def test_word_search_lays_the_users_words_over_the_blanks():
    for _, letters, _ in worded("word-search", "8", "red,green,orange,purple"):
        assert square((4, 4), 2) <= letters.keys()
