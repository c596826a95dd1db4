"""A user's names win over those that gpasp ships, and over all that its library has gained since they were stored."""

from functools import cache
from pathlib import Path

import pytest
from support import run, saved

import gpasp
from gpasp.formats.inputs import example_of
from gpasp.model.genre import Section
from gpasp.rules.program import find_header, own_sections
from gpasp.rules.statements import spelled, statements
from gpasp.solve.facts import facts
from gpasp.text.shipped import SHIPPED

RELEASED = Path(__file__).with_name("v2").joinpath("library-predicates.txt").read_text().split()
# What a genre states for the library to read, and so a copy of that genre must too.
SHARED = "option/1", "rare_number/2", "draw_rim/1", "carries/2", "span/3", "claim/3"
SHARED += "bare_mark/2", "inside/1", "known_kind/2", "bonded/2"
SUDOKU = "genre: sudoku\nsize: 4\n"
SHADING = '%* genre\n{}\n*%\n#include "lib/grid.lp".\n{{ shaded(Cell) }} :- cell(Cell).\n'
ODD = "%* genre\nmodifies: sudoku\n{}\n*%\n:- value((1,1), (2;4)).\n"


def predicates(sections):
    return {name for statement in statements(sections) for name in statement.derived | statement.consulted}


@cache
def gained():
    files = [file for folder in ("lib", "boards", "generate") for file in (SHIPPED / folder).rglob("*.lp")]
    texts = ("\n".join(row for row in file.read_text("utf-8").split("\n") if "#include" not in row) for file in files)
    found = predicates(Section("", 1, "base", text) for text in texts)
    return sorted(name for name in found if spelled(name) not in (*RELEASED, *SHARED))


def own_use(name, arity):
    """It defines one atom, and has no solution if it sees another, or not that one."""
    atom, any_atom = (f"{name}({', '.join(terms)})" for terms in (["mine"] * arity, [f"V{n}" for n in range(arity)]))
    return f"{atom}.\n:- not 1 {{ {any_atom} }} 1.\n"


def assert_kept_apart(text, names, parts):
    rules = "".join(own_use(*name) for name in names)
    file = saved("own.lp", "".join(f"#program {part}.\n{rules}" for part in parts))
    (puzzle,) = gpasp.loads(text, library=gpasp.Library(rules=[file]))
    own, stated = own_sections(puzzle.genre), Section("facts", 1, "base", facts(puzzle))
    alone = ("layout", "draw")
    for part in parts:
        company = [each for each in puzzle.genre.program if each.part == part or not {each.part, part} & {*alone}]
        others = predicates([stated, *(each for each in company if each not in own)])
        assert (part, predicates(each for each in company if each in own) & others) == (part, set())
    return puzzle


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.thorough
def test_each_new_predicate_stays_the_users_own():
    text = "genre: [sudoku, killer, kropki]\nsize: 4\nall_given: false\ncages: {r1c1 r1c2: 3}\n"
    for name in gained():
        assert gpasp.count(assert_kept_apart(text, [name], ["base"])).count == 48, name


@pytest.mark.thorough
@pytest.mark.parametrize("name", gpasp.Library().names())
def test_new_predicates_stay_the_users_own_in_every_genre_and_part(name):
    library = gpasp.Library()
    example = example_of(library, library.genre(name))
    puzzle = assert_kept_apart(gpasp.dumps(example), gained(), ["base", "layout", "draw"])
    assert gpasp.count(puzzle, 2).count == gpasp.count(example, 2).count == 1


def count(text):
    return run("count", "-", "--json", "--genre-path", "own", stdin=text).record["count"]


@pytest.mark.parametrize(
    ("file", "rules", "genre", "found"),
    [
        ("tapa", SHADING.format("title: Mine"), "tapa\nsize: 2", 16),
        ("thermo-sudoku", SHADING.format("title: Mine"), "thermo-sudoku\nsize: 2", 16),
        ("killer-sudoku", SHADING.format("title: Mine"), "killer-sudoku\nsize: 2", 16),
        ("mine", SHADING.format("aliases: [Tapa]"), "tapa\nsize: 2", 16),
        ("mine", SHADING.format("aliases: [Jigsaw Sudoku]"), "Jigsaw Sudoku\nsize: 2", 16),
        ("killer", ODD.format(""), "[sudoku, killer]\nsize: 4", 144),
        ("thermo", ODD.format(""), "thermo\nsize: 4", 144),
        ("mine", ODD.format("aliases: [Killer]"), "[sudoku, killer]\nsize: 4", 144),
        # A copy keeps its original's title, and a whole genre is not built on a user's file.
        ("my-sudoku", SHADING.format("title: Sudoku"), "sudoku\nsize: 4", 288),
        ("my-thermo", SHADING.format("title: Thermo Sudoku"), "thermo-sudoku\nsize: 4", 288),
        ("sudoku", SHADING.format("title: Mine"), "thermo-sudoku\nsize: 4", 288),
    ],
)
def test_a_users_genre_modifier_or_alias_wins(file, rules, genre, found):
    saved(f"own/{file}.lp", rules)
    assert count(f"genre: {genre}\n") == found


@pytest.mark.sampled(6)
@pytest.mark.parametrize("key", ["board", "holes", "grids", "digits", "letters", "rules"])
@pytest.mark.parametrize("start", ['*%\n#include "sudoku.lp".', "modifies: sudoku\n*%"], ids=["genre", "modifier"])
def test_a_users_key_wins(key, start):
    rule = f":- on_path(path({key}, _), _, Cell), value(Cell, (2;4))."
    saved("own/mine.lp", f"%* genre\nkeys: {{{key}: {{place: path}}}}\n{start}\n#defined on_path/3.\n{rule}\n")
    text = f"genre: mine\nsize: 4\n{key}: [r1c1 r1c2]\n"
    assert count(text) == count(run("convert", "-", "--genre-path", "own", stdin=text).out) == 48


@pytest.mark.parametrize(
    "start", ['*%\n#include "fillomino.lp".', "modifies: fillomino\n*%"], ids=["genre", "modifier"]
)
@pytest.mark.parametrize(
    ("key", "rule", "value", "found"),
    [
        ("up_to_three: {place: whole, value: flag}", ":- option(up_to_three), value(_, 1).", "true", 1),
        ("given_borders: {place: pair}", ":- holds(mark(_, (A, B)), given_borders), area_border(A, B).", "[r1c1 E]", 3),
    ],
)
def test_a_users_key_wins_over_one_that_a_genre_has_gained(key, rule, value, found, start):
    saved("own/mine.lp", f"%* genre\nkeys: {{{key}}}\n{start}\n{rule}\n")
    assert count(f"genre: mine\nsize: 2\n{key.partition(':')[0]}: {value}\n") == found


@pytest.mark.sampled(3)
@pytest.mark.parametrize(
    "file", sorted(file.name for file in SHIPPED.glob("*.lp") if not find_header(file.read_text()))
)
def test_a_file_that_includes_a_retired_genre_counts_as_that_genre(file):
    saved("own/mine.lp", f'%* genre\ntitle: Mine\n*%\n#include "{file}".\n')
    library = gpasp.Library()
    example = example_of(library, library.genre(Path(file).stem))
    _, _, rest = gpasp.dumps(example).partition("\n")
    assert (example.genre.name, count(f"genre: mine\n{rest}")) == (Path(file).stem, 1)
