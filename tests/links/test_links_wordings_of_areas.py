"""The wordings of areas.yaml and numbers.yaml. All sentences were written for these tests."""

import pytest

from links.test_links_wordings import example, unread

# For each genre, a text that says just its rules, and sentences of its variants.
TEXTS = {
    "double-choco": (
        "Divide the grid into regions. Each region has one white and one gray area of the same shape."
        " The two halves are congruent. They may be rotated or reflected. A number gives the size of its half."
        " A region may contain any number of clues.",
        "The two halves have the same size and different shapes. The halves may not be rotated."
        " A number gives the size of its region. Each region has one number. Regions have the same shape.",
    ),
    "sashigane": (
        "Divide the grid into L-shaped regions. Each region is one cell wide. A circle marks the bend of an L."
        " An arrow marks the end of an L and points to the corner. A number in a circle gives the size of its region.",
        "Each region has one circle. An arrow points away from the bend. A circle marks the end of an L."
        " All regions have the same size.",
    ),
    "compass": (
        "Divide the grid into orthogonally connected regions, each containing exactly one compass."
        " A number in a compass counts the cells of its region that lie further in that direction than the compass."
        " The number at the top of a compass tells how many cells of its region are above it.",
        "Each region contains two compasses. Each region is a rectangle."
        " The number at the top of a compass tells how many cells of its region are below it."
        " A number counts the cells of its region in a straight line from the compass.",
    ),
    "five-cells": (
        "Divide the grid into pentominoes. Each region has five cells."
        " A number tells how many sides of its cell are region borders, including the outer frame.",
        "Each region has four cells. No two regions of the same shape share an edge. Each region has one number."
        " A number tells how many sides of its cell are not region borders. The outer frame does not count.",
    ),
    "four-cells": (
        "Divide the grid into regions of four cells. Numbers give the number of borders around the cell.",
        "Divide the grid into pentominoes. Each region has at most four cells.",
    ),
    "heteromino": (
        "Divide the white cells into triominoes."
        " Two triominoes of the same shape and orientation may not share an edge.",
        "Two triominoes of the same shape may not share an edge."
        " Two triominoes of the same shape or orientation may not share an edge.",
    ),
    "tatamibari": (
        "Divide the grid into rectangles, each containing exactly one symbol. A region with a plus is a square."
        " A region with a horizontal bar is wider than it is tall. A region with a vertical bar is taller than wide."
        " Four regions may not share a corner.",
        "A region with a vertical bar is wider than it is tall. Three regions may not share a corner."
        " Each rectangle has at most one symbol. A region with a plus is not a square.",
    ),
    "checkered-fillomino": (
        "No two regions of the same size share an edge."
        " It must be possible to colour the regions with two colours so that adjacent regions have different colours.",
        "It must be possible to colour the regions with three colours so that adjacent regions have different colours."
        " Regions of the same size have the same colour.",
    ),
    "pencils": (
        "Place pencils in the grid. Each pencil is one cell wide. A number gives the length of the pencil's body."
        " Each line starts at the tip of a pencil, and has the same length as the pencil's body."
        " Lines do not branch or cross. Every cell is used by a pencil or a line.",
        "Lines may cross. Each pencil has one number. Some cells are used by a pencil or a line. Lines are straight.",
    ),
    "hebi": (
        "Place some snakes in the grid. Each snake is a chain of five cells, numbered 1 to 5 from head to tail."
        " Different snakes cannot share an edge. The head of a snake may not see another snake."
        " A clue gives the first number in the direction of its arrow, up to the next black cell.",
        "Each snake is a chain of six cells. Snakes may not touch diagonally. A snake may not be adjacent to itself."
        " The head of a snake is 5. Each head sees another snake. Place 5 snakes in the grid.",
    ),
    "putteria": (
        "Place one number in each region. The number is equal to the size of its region."
        " Numbers may not be orthogonally adjacent. Numbers do not repeat in a row or column."
        " Crossed cells stay empty.",
        "Place two numbers in each region. Numbers may not touch diagonally. Each row and column has one number.",
    ),
    "makaro": (
        "Place a number in each white cell. Each region holds 1 to N, where N is the size of the region."
        " Equal numbers may not share an edge. An arrow points at the largest adjacent number.",
        "An arrow points at the smallest adjacent number. Equal numbers may not touch diagonally."
        " Place a number in some white cells.",
    ),
    "sukoro": (
        "Place numbers from 1 to 4 in some cells. Each number tells how many adjacent cells contain a number."
        " Equal numbers may not be adjacent. All numbers are orthogonally connected.",
        "Each number tells how many adjacent cells are empty. Numbers may not be adjacent."
        " All empty cells are connected. Place numbers from 1 to 3 in some cells.",
    ),
}


@pytest.mark.parametrize("genre", TEXTS)
def test_the_usual_wording_is_understood(genre):
    assert unread(example(genre), TEXTS[genre][0]) == []


@pytest.mark.parametrize("genre", TEXTS)
def test_a_variants_sentences_stay_unread(genre):
    text = TEXTS[genre][1]
    assert " ".join(unread(example(genre), text)) == text
