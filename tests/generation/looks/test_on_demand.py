"""What chance seldom gives is refused even when it is asked for."""

import pytest

from generation.looks.samples import LIBRARY, allows, has_layout, layouts_of
from gpasp.solve.engine import Engine
from gpasp.studio.generation.recipe import plan
from gpasp.studio.generation.symmetry import Symmetry


def some(condition):
    return f"found :- {condition}. :- not found."


def bare(rows, columns):
    return f":- shaded((Row, Column)), Row = {rows}, Column = {columns}."


# What chance seldom gives, so that it has to be asked for. Each is a genre, its options, and a demand.
UNSET_LAYOUTS = [
    ("ayeheya", {"values": {"holes": "r3c3"}}, some("region((3,3), _)")),
    ("chocona", {}, ":- region((1,1), _)."),
    ("chocona", {}, some("region(Seed, Seed), 7 { region(Cell, Seed) }")),
    ("chocona", {}, some("19 { region(Seed, Seed) }")),
    ("chocona", {}, "patch_quota(regions, 2, 0, 0). " + some("region(Seed, Seed), 2 { region(Cell, Seed) } 2")),
    ("compass", {}, some("marked(Cell, bare), marked(Other, bare), adjacent(Cell, Other)")),
    ("compass", {}, ":- marked(Cell, bare), in_window(4, (1,1), Cell)."),
    ("makaro", {}, some("patch_hole(Cell), patch_hole(Other), adjacent(Cell, Other)")),
    ("makaro", {}, ":- patch_hole(Cell), in_window(4, (1,1), Cell)."),
    ("makaro", {}, some("trial_in(Seed, 3), not trial_in(Seed, 1)")),
    ("makaro", {}, some("together(Cell, Other), trial(Cell, Digit), trial(Other, Digit)")),
    ("makaro", {}, some("beside(Cell, Other), region(Cell, _), region(Other, _), trial(Cell, 1), trial(Other, 1)")),
    ("makaro", {}, some("2 { trial_beside((1,1), 2, Other) }")),
    ("makaro", {"size": "6"},
     "_wholly(turned). _turned((1,1), (6,6)). " + some("region((1,1), (1,1)), not region((6,6), (6,6))")),
    ("makaro", {"difficulty": "hard"}, some("region(Seed, Seed), not 2 { region(Cell, Seed) } 4")),
    ("palindrome-sudoku", {"size": "6"},
     "_wholly(turned). :- on_path(path(Key, 1), 1, (Row, Column)), on_path(path(Key, 2), 1, (7-Row, 7-Column))."),
    ("slalom", {"size": "10", "difficulty": "medium"}, some("12 { laid_gate(Cell, Axis, Cells) }")),
    ("thermometer-fill", {}, ":- on_path(_, _, (1,1))."),
]  # fmt: skip


UNSET_GRIDS = [
    ("checkered-fillomino", {"size": "6", "difficulty": "hard"}, ":- 24 { value(Cell, 5..6) : cell(Cell) }."),
    ("chocona", {}, bare("3..5", "3..5")),
    ("chocona", {}, ":- 2 #count { Own : region(_, Own), not is_mixed(Own) }."),
    ("compass", {"difficulty": "medium"},
     some("hides(Compass, Chosen), beyond(Compass, Chosen, _), 2 { hides(Compass, Index) }")),
    ("cross-the-streams", {}, bare("3..5", "3..5")),
    ("cross-the-streams", {"difficulty": "easy"}, some("4 { veiled(Line, Step, wildcard) }")),
    ("fillomino", {"size": "5"}, some("value((2,2), 1), value((3,3), 1)")),
    ("four-winds", {"difficulty": "medium"}, some("5 { uncontested(Cell) }")),
    ("kakurasu", {}, some("32 { shaded(Cell) }")),
    ("kakurasu", {}, some("shaded((1, Column)) : Column = 1..7")),
    ("kakurasu", {}, bare(1, "1..7")),
    ("kakurasu", {"difficulty": "hard"}, ":- Row = 1..3, 2 { shaded((Row, Column)) }."),
    ("lighthouses", {}, some("2 { reads(Id, 0) }")),
    ("makaro", {}, some("cell(Cell), not region(Cell, _), not reads(cell(Cell), _)")),
    ("masyu", {"symmetric": True},
     ":- 9 #count { Cell : reads(cell(Cell), _), _turned(Cell, Twin), reads(cell(Twin), _) }."),
    ("norinori", {}, some("region(Seed, Seed), 9 { region(Cell, Seed) }")),
    ("norinori", {}, some("region(Cell, Seed), not region(Other, Seed) : adjacent(Cell, Other)")),
    ("norinori", {}, some("is_free_across(Cell, Other), is_free_across(Other, Cell)")),
    ("norinori", {"size": "6", "symmetric": True},
     some("region_seed(Seed), _turned(Seed, Twin), not region_seed(Twin), not region(Twin, Seed)")),
    ("norinori", {"size": "5"},
     some("beside(Cell, Other), akin(Cell, Other), is_loose(Cell), "
          "not is_hemmed(Cell), not is_hemmed(Other), not shaded(Cell), not shaded(Other)")),
    ("pencils", {}, some("4 { pencil(Tip, Way, 1) }")),
    ("pencils", {}, ":- pencil(_, _, Length), Length > 3."),
    ("pencils", {}, some("runs_to(A, B), runs_to(B, C), runs_to(C, End), adjacent(A, End), not runs_to(End, _)")),
    ("slalom", {"size": "10", "difficulty": "medium"}, some("23 { black(Cell) }")),
    ("slalom", {"size": "10", "difficulty": "hard"}, some("26 { black(Cell) }")),
    ("slitherlink-diagonal", {"size": "6"}, ":- 6 { reads(Id, (0; 3)) }."),
    ("slitherlink-diagonal", {"size": "6"}, ":- reads(_, 0)."),
    ("tapa", {}, ":- 25 { shaded(Cell) }."),
    ("tapa", {}, bare("4..5", "4..5")),
    ("tapa", {}, some("not shaded((4,4)), shaded(Cell) : touching((4,4), Cell)")),
    ("tapa", {}, some("3 #count { Cell : cell(Cell), not shaded(Cell), nearly_ringed(Cell) }")),
    ("tapa", {"symmetric": True}, ":- 9 { not shaded(Cell) : _turned(Cell, Twin), not shaded(Twin) }."),
    ("koburin", {"size": "5", "board": "hex"},
     some("loop_tip(Tip), link(Cell, Other), adjacent(Tip, Cell), adjacent(Tip, Other)")),
    ("yajisan-kazusan", {}, ":- 8 { shaded(Cell) }."),
]  # fmt: skip


def numbered(rows):
    return [pytest.param(*row, id=f"{row[0]}-{number}") for number, row in enumerate(rows)]


@pytest.mark.thorough
@pytest.mark.parametrize(("genre", "options", "demand"), numbered(UNSET_LAYOUTS))
def test_no_layout_looks_unset_even_on_demand(genre, options, demand):
    recipe = plan(LIBRARY, genre, **{"size": "7", **options})
    assert Engine(recipe.frame, parts=["layout"], more_facts=recipe.facts).decide().found
    assert not has_layout(recipe.frame, recipe.facts + demand)


@pytest.mark.thorough
@pytest.mark.parametrize(("genre", "options", "demand"), numbered(UNSET_GRIDS))
def test_no_grid_looks_unset_even_on_demand(genre, options, demand):
    recipe = plan(LIBRARY, genre, **{"size": "7", **options})
    frame, aim = recipe.frame, f"_aimed({recipe.difficulty or 'any'}). "
    demands = aim + Symmetry(frame, bool(recipe.symmetric)).demands + demand
    assert not any(allows(puzzle, demands) for puzzle in layouts_of(frame)[:3])
