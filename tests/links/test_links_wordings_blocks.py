"""The wordings of blocks.yaml. All sentences were written for these tests."""

from dataclasses import replace

import pytest
from casefile import instance

import gpasp
from gpasp.formats.links.patterns import sentences
from gpasp.formats.links.wording import Listener
from links.support import LIBRARY

# For each genre, a text that says just its rules, and one whose every sentence is a variant's.
TEXTS = {
    "nurimisaki": (
        """Shade some cells so that the white cells are connected. No 2x2 area may be fully shaded or fully unshaded.
        Circled cells are unshaded. Each circle is adjacent to exactly one white cell. Every dead end has a circle.
        A number tells how many white cells are seen from it in a straight line, including itself.""",
        """The black cells are connected. Not every dead end has a circle. A 2x2 area may be fully unshaded.
        Each circle is adjacent to exactly one black cell. Each circle is adjacent to at least one white cell.
        A number tells how many white cells are seen from it in a straight line, not including itself.""",
    ),
    "creek": (
        "Shade some cells. A number counts the shaded cells that touch it. All white cells are connected.",
        """A number counts the white cells that touch it. All shaded cells are connected.
        No 2x2 area may be fully shaded.""",
    ),
    "kurotto": (
        """Shade some cells. Circled cells stay unshaded. An empty circle may have any total.
        A number gives the total size of the shaded blocks that share an edge with it.""",
        """Circled cells may be shaded. A number counts the shaded blocks that share an edge with it.
        A number counts the shaded cells that share an edge with it. An empty circle may not have any total.
        A number gives the total size of the white blocks that share an edge with it. Shaded cells are connected.""",
    ),
    "canal-view": (
        """Shade some cells. The black cells are connected, and no 2x2 area may be fully shaded. Clues are not shaded.
        A clue counts the shaded cells connected to it in a straight line.""",
        """A clue counts the shaded cells in its row and column. A clue counts the shaded cells connected to it.
        Shaded cells block the view. Clues may be shaded. The white cells are connected.""",
    ),
    "tasquare": (
        """Shade some cells. Each group of shaded cells is a filled square. All white cells are connected.
        A number gives the total area of the black squares that share a side with it.
        Every clue is adjacent to at least one shaded cell.""",
        """Each group of shaded cells is a rectangle. A number counts the black squares that share a side with it.
        Every clue is adjacent to exactly one shaded cell. Black squares may not touch diagonally.""",
    ),
    "mochikoro": (
        """Shade some cells. Each white region is a rectangle and has at most one number.
        A number gives the size of its region. All white regions are connected diagonally.""",
        """Each white region has exactly one number. Each white region is a square. Shaded blocks are not rectangles.
        All white regions are connected orthogonally. All shaded cells are connected.""",
    ),
    "choco-banana": (
        """Each group of shaded cells is a rectangle. No group of white cells may be a rectangle.
        A number gives the size of its group. Cells with numbers may be shaded.""",
        """Each group of white cells is a rectangle. No group of shaded cells may be a rectangle.
        Each group of shaded cells is a square. Each group has exactly one number. Cells with numbers are shaded.
        A number gives the size of its shaded group.""",
    ),
    "slant": (
        """Draw a diagonal line in every cell. A number tells how many diagonals meet at that point.
        The lines must not form a closed loop.""",
        """Draw a diagonal line in some cells. The lines form a closed loop. All diagonals are connected.
        A number tells how many diagonals do not meet at that point.""",
    ),
    "shugaku": (
        """Place some 1x2 futons and shade all remaining white cells. Each futon has a pillow at one end.
        Every futon is adjacent to at least one shaded cell. A vertical futon has its pillow in the bottom half.
        A number counts the pillows in the adjacent cells. The shaded cells are connected.""",
        """Place some 1x3 futons. A vertical futon has its pillow in the top half. Futons are not adjacent.
        Every futon is adjacent to exactly one shaded cell. A number counts the futons in the adjacent cells.""",
    ),
    "lighthouses": (
        """Place some one-cell ships in the empty cells. Ships do not touch each other or lighthouses, even diagonally.
        A number tells how many ships are in its row and column.""",
        """Ships may touch lighthouses. Ships block the light. Every ship is lit by at least one lighthouse.
        A number tells how many ships are in its row. Place some 1x2 ships.""",
    ),
    "place-by-product": (
        """Place the given pieces in the grid. Pieces may be rotated and reflected.
        No two pieces touch, even diagonally.
        Clues outside give the product of the lengths of the runs of white cells in that row or column.""",
        """Pieces may touch diagonally. Pieces may not be rotated or reflected. The white cells are connected.
        Clues outside give the product of the lengths of the runs of shaded cells in that row or column.
        Clues outside give the sum of the lengths of the runs of white cells in that row or column.""",
    ),
}


def example(name):
    return gpasp.load(instance(name), library=LIBRARY)[0]


def unread(puzzle, text):
    return Listener(puzzle, {}).unread(sentences(text))


@pytest.mark.parametrize("genre", TEXTS)
def test_the_usual_wording_is_understood(genre):
    assert unread(example(genre), TEXTS[genre][0]) == []


@pytest.mark.parametrize("genre", TEXTS)
def test_a_variant_stays_unread_after_any_usual_sentence(genre):
    puzzle, (usual, variants) = example(genre), map(sentences, TEXTS[genre])
    for variant in variants:
        assert all(variant in unread(puzzle, f"{before}\n{variant}") for before in ("", *usual)), variant


def test_ships_are_all_lit_only_where_the_puzzle_says_so():
    puzzle = example("lighthouses")
    lit = replace(puzzle, settings={**puzzle.settings, "all_lit": "true"})
    assert unread(lit, "Every ship is lit by at least one lighthouse.") == []
