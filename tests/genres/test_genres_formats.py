"""Files, links and drawings lose nothing."""

import re
from dataclasses import replace
from functools import cache
from xml.etree import ElementTree

import pytest
from casefile import library, read_puzzle

import gpasp
from genres.support import SEVERAL, UNIQUE, example, puzzles, random_puzzles, solved, some, with_
from gpasp.formats.links import to_link
from gpasp.scene.render.wording import listed_conditions
from gpasp.scene.terminal.board import draw
from gpasp.scene.terminal.style import Style


def content(puzzle):
    """Only a directed path has a first end."""
    items = (
        replace(item, cells=min(item.cells, item.cells[::-1]))
        if puzzle.key(item).place == "path" and not puzzle.key(item).directed
        else item
        for item in puzzle.items
    )
    settings = dict(puzzle.settings), puzzle.all_given, puzzle.optional_marks, puzzle.answer_lines
    return set(puzzle.genre.files), puzzle.rows, puzzle.columns, set(items), settings


def test_yaml_there_and_back(name):
    for puzzle in [example(name), *puzzles(name)]:
        again = read_puzzle(gpasp.dumps(puzzle))
        assert (replace(again, items=()), set(again.items)) == (replace(puzzle, items=()), set(puzzle.items))


def assert_penpa_keeps(puzzle):
    (again,) = gpasp.loads(to_link(puzzle, "penpa", library=library()), library=library())
    assert content(again) == content(puzzle), gpasp.dumps(puzzle)


@pytest.mark.sampled(25)
def test_penpa_there_and_back(name, full):
    for puzzle in [example(name), *puzzles(name)] if full else [with_(name, UNIQUE)]:
        assert_penpa_keeps(puzzle)


@pytest.mark.thorough
def test_penpa_keeps_random_puzzles(name):
    for puzzle in random_puzzles(name, 12):
        assert_penpa_keeps(puzzle)


def svg(puzzle, solution=None):
    return ElementTree.canonicalize((solution or puzzle)._repr_svg_())


def terminal(puzzle, solution=None):
    return draw(puzzle, solution, Style())


@cache
def some_solutions(name, full):
    return list(gpasp.solutions(with_(name, SEVERAL, full), 3 if full else 2))


def assert_drawing_tells_apart(name, drawing, full):
    solutions, unique = some_solutions(name, full), with_(name, UNIQUE, full)
    assert len({str(drawing(solution.puzzle, solution)) for solution in solutions}) == len(solutions)
    assert drawing(unique, solved(name, full).solution) != drawing(unique)
    for puzzle, most in [(unique, 6), (example(name), 2)] if full else [(unique, 2)]:
        whole = drawing(puzzle)
        for key in dict.fromkeys(item.key for item in puzzle.items):
            clues = [item for item in puzzle.items if item.key == key and puzzle.is_clue(item)]
            for clue in some(clues, most):
                if clue.condition:
                    assert listed_conditions(puzzle.changed([clue])) != listed_conditions(puzzle), f"{clue} is not told"
                    continue
                assert drawing(puzzle.changed([clue])) != whole, f"{clue} is not shown"
                for value in sorted({other.value for other in clues} - {clue.value})[:1]:
                    items = tuple(replace(item, value=value) if item == clue else item for item in puzzle.items)
                    assert drawing(replace(puzzle, items=items)) != whole, f"{clue} looks like {value}"


@pytest.mark.sampled
def test_picture_shows_each_clue_and_the_solution(name, full):
    assert_drawing_tells_apart(name, svg, full)


@pytest.mark.sampled(25)
def test_terminal_shows_each_clue_and_the_solution(name, full):
    assert_drawing_tells_apart(name, terminal, full)


def test_a_grid_past_the_limit_is_refused(name):
    genre = library().genre(name)
    required = "".join(f"{key.name}: x\n" for key in genre.keys.values() if key.required)
    with pytest.raises(gpasp.InputError, match=f":2: .*{genre.size.max}x{genre.size.max}"):
        read_puzzle(f"genre: {name}\nsize: {genre.size.max + 1}\n{required}")


@pytest.mark.sampled(25)
def test_terminal_has_ascii_and_colour_changes_no_character(name):
    solution = solved(name, False).solution
    plain, coloured, narrow = (draw(solution.puzzle, solution, s) for s in (Style(), Style(True), Style(unicode=False)))
    assert coloured != plain == [re.sub("\x1b[^m]*m", "", line).rstrip() for line in coloured]
    assert "".join(narrow).isascii()
