"""The wordings of the genres of words and digits. All sentences were written for these tests."""

from dataclasses import replace

import pytest

from links.test_links_wordings import example, unread

# For each genre, a text that says just the rules of its example, and sentences that are nearly one of them.
TEXTS = {
    "scrabble": (
        "Place all the listed words in the grid. Words read from left to right or from top to bottom. "
        "All letters must be connected. No other words may be formed.",
        "Place some of the listed words in the grid. Words read from right to left. Each word is used twice. "
        "All given letters are connected. Write a letter in every empty cell.",
    ),
    "criss-cross": (
        "Write a letter in each white cell. Each word is used exactly once. Words read across or down.",
        "One word is not used. Write two letters in each white cell. Words read across or up.",
    ),
    "word-search": (
        "Find the listed words in the grid. They may run in any of the eight directions. Some letters are missing.",
        "Words may not cross. Words run diagonally. Words may bend. Write a letter in every empty cell.",
    ),
    "letter-weights": (
        "Assign a different number from the list to each letter. The number beside a word is the sum of its letters.",
        "The number beside a word is the product of its letters. Two letters may have the same value.",
    ),
    "fuzuli": (
        "Place digits from 1 to {digits} in some cells. Each digit appears exactly once in each row and column. "
        "No 2x2 area may be completely filled.",
        "Place digits from 1 to {digits} in all cells. Place digits from 0 to {digits} in some cells. "
        "Each 2x2 area has exactly one empty cell. No 2x2 area may be completely empty.",
    ),
    "magic-snail": (
        "Some cells stay empty. "
        "Along the spiral from the entrance to the centre, digits repeat the sequence 1-{digits}.",
        "Along the spiral from the centre to the entrance, digits repeat the sequence 1-{digits}.",
    ),
    "slovak-sums": (
        "A number in a black cell is the sum of the digits in the adjacent cells. "
        "The dots show how many adjacent cells hold a digit.",
        "A clue is the sum of the digits in the diagonally adjacent cells. "
        "The dots show how many adjacent cells are empty.",
    ),
    "top-heavy": (
        "If two digits are vertically adjacent, the upper one must be larger.",
        "If two digits are vertically adjacent, the upper one must be smaller. "
        "Each digit is greater than all digits below it.",
    ),
    "mathrax": (
        "Digits do not repeat in a row or column. "
        "A clue in a circle is the result of its operation on both diagonal pairs. "
        "An E means that all four digits are even.",
        "A clue in a circle is the result of its operation on one diagonal pair. "
        "An E means that all four digits are odd. "
        "All circles are given.",
    ),
    "str8ts": (
        "Fill the white cells with digits from 1 to 9. Each compartment holds consecutive digits in any order.",
        "Each compartment holds consecutive digits in order. Digits on black cells may repeat.",
    ),
    "hidato": (
        "Consecutive numbers must touch horizontally, vertically or diagonally. The path may cross itself.",
        "Consecutive numbers must touch horizontally or vertically. The path may not cross itself.",
    ),
    "binairo": (
        "Fill each cell with 0 or 1. Each row and column has the same number of 0s and 1s. "
        "No more than two equal digits may be adjacent. No two rows are the same, and no two columns are the same.",
        "No more than three equal digits may be adjacent. Rows may repeat. No two equal digits may be adjacent.",
    ),
    "arithmetic-square": (
        "Place the numbers from 1 to 9 in the grid, so that all equations are correct. "
        "Operations are performed from left to right and from top to bottom.",
        "Place the numbers from 1 to 8 in the grid. The usual order of operations applies. All results are positive.",
    ),
}


@pytest.mark.parametrize("genre", TEXTS)
def test_the_usual_wordings_are_understood_and_their_variants_are_not(genre):
    puzzle = example(genre)
    usual, others = (text.format(**puzzle.settings) for text in TEXTS[genre])
    assert " ".join(unread(puzzle, f"{usual} {others}")) == others


def test_lines_differ_only_where_the_binairo_says_so():
    assert unread(replace(example("binairo"), settings={"distinct": "false"}), "All rows are different.")
