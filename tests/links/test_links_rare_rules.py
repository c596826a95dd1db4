"""What only some links of a genre have: flags that change a rule, rare clues, and borders inside a region."""

from dataclasses import replace

import pytest

import gpasp
from gpasp.formats.links import to_link
from gpasp.formats.links.marks import Mark, Picture, centre
from gpasp.formats.links.meanings import interpret
from gpasp.formats.links.penpa.habits import read_drawing
from gpasp.scene.render.wording import conditions
from links.support import LIBRARY, content, read, refusal

SITE = "https://puzz.link/p?"
ROOMS = """%* genre
answer: {reads: shaded}
keys:
  regions: {place: regions, required: true}
puzzlink:
  rooms: {data: borders regions, means: {}}
*%
#include "lib/grid.lp".
{ shaded(Cell) } :- cell(Cell).
"""
# Each link, its puzzle, and a word of the rule that only such a puzzle states.
RARE = [
    ("snake/3/1/nj", "genre: snake\ngrid: [o w o]", "white circle"),
    ("magnets/2/2/n0o50", "genre: magnets\nregions: [A A, B B]\ngiven_plus: [r1c2]\ngiven_minus: [r2c1]", "given"),
    ("magnets/a/2/2/n0o", "genre: magnets\nregions: [A A, B B]\nanti_magnets: true", "opposite"),
    ("fillomino/2/2/jg0", "genre: fillomino\nsize: 2\ngiven_borders: [r1c1 r1c2]", "thick line"),
    ("fillomino/t/2/2/j", "genre: fillomino\nsize: 2\nup_to_three: true", "three cells"),
    ("pentominous/5/2/p001", "genre: pentominous\nsize: 2x5\ngiven_borders: [r1c5 r2c5]", "thick line"),
    ("pentopia/t/2/2/j//p", "genre: pentopia\nsize: 2\ntransparent: true", "cover"),
    ("country/e/2/2/0oh", "genre: country-road\nregions: [A A, B B]\noptional_regions: true", "may miss"),
    ("country/2/2/g0g", "genre: country-road\nregions: [A A, A A]\ninner_borders: [r1c1 r1c2]", "inside"),
    ("heyawake/3/2/o0g", "genre: heyawake\nregions: [A A A, A A A]\ninner_borders: [r1c1 r1c2, r1c2 r1c3]", "inside"),
    ("lits/3/2/e0", "genre: lits\nregions: [A A B, A A B]\ninner_borders: [r2c1 r2c2]", "inside"),
    ("nanro/2/2/0gj", "genre: nanro\nregions: [A A, A A]\ninner_borders: [r1c1 r2c1]", "inside"),
    ("doubleback/2/2/08", "genre: double-back\nregions: [A A, A A]\ninner_borders: [r1c2 r2c2]", "inside"),
    ("maxi/2/2/g0g", "genre: maxi-loop\nregions: [A A, A A]\ninner_borders: [r1c1 r1c2]", "inside"),
    ("koburin/m/2/2/j", "genre: koburin\nsize: 2\ncount_corners: true", "corner"),
]
MODIFIED = [
    ("geradeweg/f/2/2/j", "genre: [geradeweg, full-loop]\nsize: 2"),
    ("midloop/f/2/2/o", "genre: [mid-loop, full-loop]\nsize: 2"),
    ("koburin/o/2/2/j", "genre: [koburin, shaded-outside]\nsize: 2"),
    ("yajilin-regions/o/2/2/00g", "genre: [regional-yajilin, shaded-outside]\nregions: [A A, A A]"),
    ("mashu/f/2/2/00", "genre: full-loop-masyu\nsize: 2"),
    ("balance/f/2/2/j", "genre: [full-loop, balance-loop]\nsize: 2"),
    ("slither/f/2/2/j", "genre: [slitherlink, full-loop]\nsize: 2"),
    ("yajilin/o/2/2/d", "genre: [yajilin, shaded-outside]\nsize: 2"),
]


def same(one, other):
    return (set(one.genre.files), set(one.items), one.settings) == (
        set(other.genre.files),
        set(other.items),
        other.settings,
    )


@pytest.mark.parametrize(("query", "text"), [case[:2] for case in RARE] + MODIFIED)
def test_both_ways_and_through_penpa(query, text):
    puzzle = read(text)
    assert same(read(SITE + query), puzzle)
    assert to_link(puzzle, "puzzlink", library=LIBRARY) == SITE + query
    again = read(to_link(puzzle, "penpa", library=LIBRARY))
    assert (same(again, puzzle), again.unread) == (True, ())


@pytest.mark.parametrize(("text", "words"), [case[1:] for case in RARE])
def test_only_a_puzzle_that_has_it_states_its_rule(text, words):
    puzzle = read(text)
    plain = replace(puzzle, items=tuple(puzzle.items_of("regions")), settings={})
    assert ([words in said for said in conditions(puzzle)], conditions(plain)) == ([True], [])


@pytest.mark.parametrize(
    "text", ["genre: magnets\nregions: [A A]\ngiven_plus: [r1c1]", RARE[5][1] + "\ngrid: [I . . . ., . . . . .]"]
)
def test_a_stored_answer_leaves_out_what_is_given(text):
    puzzle = read(text)
    result = gpasp.solve(puzzle)
    again = read(to_link(puzzle, "penpa", result.solution, LIBRARY))
    assert (again.expect.answer, again.unread) == (result.answer, ())


@pytest.mark.parametrize(
    ("query", "counted_by_pzprjs"),
    [
        ("arukone/3/3/1m1", 2),
        ("arukone/e/3/3/1m1", 12),
        ("suguru/3/3/ig90o", 192),
        ("ripple/3/2/cgl", 72),
        ("starbattle/4/4/1/b206bo", 1),
    ],
)
def test_what_leaves_no_trace_in_the_puzzle(query, counted_by_pzprjs):
    assert gpasp.count(read(SITE + query), 200).count == counted_by_pzprjs


@pytest.mark.parametrize(
    ("query", "counted_by_pzprjs"),
    [
        ("geradeweg/f/4/4/j3q", 4),
        ("midloop/f/4/4/zmft", 4),
        ("koburin/o/4/4/nbk", 3),
        ("koburin/om/4/4/rbg", 6),
        ("yajilin-regions/o/4/4/9fogfo0m", 8),
        ("detour/4/4/4jou00i1", 4),
    ],
)
def test_flags_and_idle_borders_of_loops(query, counted_by_pzprjs):
    assert gpasp.count(read(SITE + query), 200).count == counted_by_pzprjs


def test_a_flag_joins_the_genre_that_is_named():
    assert read(f"{SITE}slither/f/2/1/1g", "slitherlink-diagonal").genre.name == "slitherlink-diagonal+full-loop"
    assert read(f"{SITE}mashu/f/2/2/00", "full-loop-masyu").genre.name == "full-loop-masyu"
    assert "up_to_three" in refusal(f"{SITE}fillomino/t/2/1/1g", "nurikabe")


def test_an_export_of_inner_borders():
    repeated = read("genre: lits\nregions: [A B]\ninner_borders: [r1c1 r1c2]")
    assert content(read(to_link(repeated, "puzzlink"))) == content(read("genre: lits\nregions: [A B]"))
    with pytest.raises(gpasp.InputError, match="cut the region of r1c1 in two"):
        to_link(read("genre: heyawake\nregions: [A A]\ninner_borders: [r1c1 r1c2]"), "puzzlink")


@pytest.mark.parametrize(
    ("means", "query", "said"),
    [
        ("{}", "rooms/2/2/g0", "border inside a region"),
        ("{f: ful}", "rooms/f/2/2/00", r"own\.lp:5: .*neither a modifier"),
    ],
)
def test_a_header_must_say_what_they_mean(tmp_path, means, query, said):
    (tmp_path / "own.lp").write_text(ROOMS.replace("{}", means))
    with pytest.raises(gpasp.InputError, match=said):
        gpasp.loads(SITE + query, library=gpasp.Library([tmp_path]))


@pytest.mark.parametrize("genre", ["hashi", "pipelink", "ring-ring"])
def test_a_modifier_for_loops_needs_one(genre):
    assert "needs a loop" in refusal(f"genre: [{genre}, full-loop]\nsize: 2")


def test_a_full_loop_needs_clues_that_can_be_dropped():
    assert "do not combine" in refusal("genre: [tapa-like-loop, full-loop]\nsize: 2")


def test_the_generator_makes_no_rare_clue():
    with pytest.raises(gpasp.InputError, match="makes none"):
        gpasp.generate("fillomino", size="5", add=["given_borders"])


def test_a_white_circle_in_a_strangers_snake_may_be_an_end():
    drawing = Picture(1, 3, frozenset({Mark("white-circle", (centre((1, 2)),))}))
    genre = LIBRARY.genre("snake")
    (doubt,) = read_drawing(interpret(drawing, LIBRARY, genre, True), set())["unread"]
    assert "white circle at r1c2" in doubt
