"""Finding a variant with `gpasp genres WORDS`."""

from collections import Counter

import pytest
import yaml
from casefile import library
from support import ROOT, run

import gpasp
from gpasp.apps import finding
from gpasp.apps.catalogue import print_genres
from gpasp.rules.header import read_header
from gpasp.rules.program import find_header
from gpasp.scene.terminal.style import Style
from gpasp.text.tree import squeezed

RECIPES = [entry.names[0] for entry in finding.entries(gpasp.Library(), ())]


def shown(words):
    done = run("genres", *words.split())
    assert done.status == 0
    return yaml.safe_load(done.out)


@pytest.mark.parametrize(
    ("words", "fields"),
    [
        ("ten lines", {"genre": "split-sums-sudoku"}),
        ("10-line sudoku", {"genre": "split-sums-sudoku"}),
        ("German Whispers", {"genre": "whispers-sudoku"}),
        ("dutch whispers", {"genre": "whispers-sudoku", "whisper_gap": 4}),
        ("gt killer", {"genre": "greater-than-killer-sudoku"}),
        ("159", {"genre": "indexing-sudoku"}),
        ("toroidal sudoku", {"board": "torus"}),
        ("samurai", {"grids": ["r1c1", "r1c13", "r7c7", "r13c1", "r13c13"]}),
        ("center dot", {"genre": "extra-regions-sudoku"}),
    ],
)
def test_a_common_name_gives_a_puzzle(words, fields):
    puzzle = shown(words)
    assert {name: puzzle.get(name) for name in fields} == fields


def test_a_terminal_gets_all_names_on_few_lines(monkeypatch, capsys):
    monkeypatch.setattr(Style, "of", lambda _: Style(width=100))
    print_genres(library())
    lines = capsys.readouterr().out.splitlines()
    assert {*library().names()} <= {word for line in lines for word in line.split()}
    assert len(lines) < len(library().names()) / 2
    assert max(map(len, lines[:-2])) <= 100


def test_several_names_combine():
    (puzzle,) = gpasp.loads(run("genres", "killer", "arrow").out)
    assert {"killer", "arrow"} <= {*puzzle.genre.parts}


@pytest.mark.parametrize(
    ("words", "first"),
    [("cages whose sum ends in five", "still-alive-sudoku"), ("knight", "anti-knight-sudoku"), ("seams", "torus")],
)
def test_the_words_of_a_rule_find_it(words, first):
    done = run("genres", words)
    assert (done.status, done.out.splitlines()[2].split()[0]) == (0, first)


def test_a_modifier_lacks_the_words_of_its_genre():
    assert "nabner" not in run("genres", "outlined").out


@pytest.mark.sampled(4)
@pytest.mark.parametrize("name", RECIPES)
def test_a_recipe_is_a_puzzle_with_a_solution(name):
    done = run("genres", name)
    assert done.out.startswith(f"# {name}\n")
    (puzzle,) = gpasp.loads(done.out)
    assert gpasp.solve(puzzle).status == "multiple"


@pytest.mark.parametrize(
    ("givens", "count"),
    [("r1c1: 1, r1c2: 3, r1c4: 5", 1), ("r1c2: 1, r1c3: 3, r1c4: 5", 0), ("r2c1: 2, r3c1: 4, r4c1: 6", 0)],
)
def test_no_three_in_a_row(givens, count):
    cells = yaml.safe_load(f"{{{givens}}}")
    grid = [[cells.get(f"r{row}c{column}", ".") for column in range(1, 10)] for row in range(1, 10)]
    (puzzle,) = gpasp.loads(yaml.safe_dump(shown("no 3 in a row") | {"grid": grid}))
    assert gpasp.solve(puzzle).status == ("multiple" if count else "none")


@pytest.mark.parametrize(
    ("words", "said", "file"),
    [
        ("hidden skyscrapers", "The nearest rule", "modifiers/skyscraper.lp"),
        ("nabnre", "The nearest rule", "modifiers/nabner.lp"),
        ("nurikabe zzzz", "The nearest rule", "nurikabe.lp"),
        ("zzzz", "None comes near", ".lp"),
    ],
)
def test_an_unknown_variant_gets_the_nearest_rule_to_start_from(words, said, file):
    done = run("genres", words)
    assert (done.status, "unknown genre" in done.err) == (2, True)
    assert said in done.out
    path = done.out.partition("Its file is ")[2].partition("\n")[0]
    (puzzle,) = gpasp.loads(done.out)
    assert path.endswith(file)
    assert puzzle.genre.carried.strip() == (ROOT / path).read_text().strip()


def test_no_two_modifiers_share_a_name():
    files = (ROOT / "encodings" / "modifiers").glob("*.lp")
    headers = [read_header(file, *find_header(file.read_text())) for file in files]
    names = Counter(name for own in headers for name in {*map(squeezed, (own.path.stem, own.title, *own.aliases))})
    assert [name for name, times in names.items() if times > 1] == []
