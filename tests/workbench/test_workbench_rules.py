"""People's own rules: what they can add, and what is said about their mistakes."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
from support import run, saved

import gpasp
from gpasp.text.shipped import shipped_file
from workbench.support import EMPTY, SUDOKU, loose

MOSAIC = """%* genre
keys: {grid: {shape: grid, value: number}}
answer: {reads: shaded}
*%
#include "lib/grid.lp".
{ shaded(Cell) } :- cell(Cell).
:- holds(cell((Row, _)), Count), not Count { shaded((Row, Column)) } Count.
"""


def with_rules(rules, command="count", puzzle=EMPTY):
    return run(command, saved("p.yaml", puzzle), "--rules", saved("r.lp", "% A comment: é.\n" + rules), "--json")


def as_genre(rules, command="count", puzzle="grid: [2., .0]"):
    saved("own/mine.lp", rules)
    return run(command, saved("p.yaml", "genre: mine\n" + puzzle), "--genre-path", "own", "--json")


@pytest.mark.parametrize(
    ("rules", "count"),
    [
        (":- value((1,1), 1).", 216),
        (":-\xa0value((1,1), 1).\r\n", 216),
        ('#include "lib/parity.lp". :- odd((1,1)).', 144),
        ("in_group((Row, Row), diagonal; (Row, 5-Row), other) :- Row = 1..4.", 48),
        ("{ _witness(Cell) } :- cell(Cell).", 288),
        ('label("é. %* #script").', 288),
        ("%* genre\nclingo: [--heuristic=Vsids]\n*%", 288),
    ],
)
def test_sound_rules_count_without_a_warning(rules, count):
    outcome = with_rules(rules)
    assert (outcome.record["count"], outcome.err) == (count, "")


@pytest.mark.parametrize(
    ("rules", "message"),
    [
        ("a.\n:- value((1,1), 1)", "r.lp:3: syntax error"),
        (":- value(Cell, 1), not value(Other, 2).", "r.lp:2: unsafe variables"),
        (":- not value(Cell, 1).", "r.lp:2: unsafe variables in: :-not value(Cell,1).; 'Cell' is unsafe"),
        (":- value((1,1), é).", "r.lp:2: the character '\\xe9'"),
        (':- p("é\\q").', "r.lp:2: syntax error: a string ends on its line"),
        ("a.\0:- value((1,1), 1).", "r.lp: this is not a text file"),
        ("%* open", "r.lp:2: this %* comment is never closed"),
        ('#include "nope.lp".', "r.lp:2: cannot find the included file"),
        ('#include %* *% "p.yaml".', "r.lp:2: write `#include"),
        ("#program step(n). :- value((1,1), 1).", "r.lp:2: write `#include"),
        ("#script (python)\nprint(1)\n#end.", "r.lp:2: rule files hold logic only"),
        ("#project cell/1.", "r.lp:2: #project is not supported"),
        ("{ _dark(Cell) } :- cell(Cell).\n#show shaded(Cell) : _dark(Cell).", "r.lp:3: a shown term"),
        ("given(cell((1,1)), 1).", "r.lp:2: given/2 comes from the puzzle file"),
        (":- value((1,1), 4294967297).", "r.lp:2: clingo's integers end"),
        ("%* genre\nclingo: [--enum-mode=cautious]\n*%", "r.lp:3: --enum-mode is not one of the search options"),
        ("%* genre\nclingo: [--configuration=p.yaml]\n*%", "r.lp:3: 'p.yaml' is not one of clingo's own"),
        ("%* genre\nsize: {default: big}\n*%", "r.lp:3: 'big' is not a size"),
        ("%* genre\nkeys:\n  cages: {shape: pth}\n*%", "r.lp:4: unknown shape 'pth'; did you mean 'path'?"),
    ],
)
def test_a_mistake_gets_file_line_and_cause(rules, message):
    outcome = with_rules(rules)
    assert outcome.status == 2
    assert message in outcome.err


@pytest.mark.parametrize(
    ("rules", "message"),
    [
        (":- valeu(Cell, 1).", "r.lp:2: undefined predicate: valeu"),
        (":- value(r1c2, 1).", "r.lp:2: r1c2 is no cell here: rules write it (1,2)"),
        ("a(1..2).\n{ colour(Cell) : cell(Cell) } 1.", "r.lp:3: colour/1 is a choice"),
        ("dark(Cell); light(Cell) :- cell(Cell).", "r.lp:2: dark/1 is a choice"),
        ("a. #show a/0.", "r.lp:2: a/0 is no solution shape"),
        ("cell((1,1)).", "r.lp:2: cell/1 belongs to"),
        ("#const drawn = 1. #const none = 2.", "r.lp:2: this also replaces none"),
        (":~ value((1,1), Digit). [Digit]", "r.lp:2: optimisation is ignored"),
        ("#program raed. a.", "r.lp:2: the part raed is never used; did you mean 'read'?"),
        ("%* genre\nkeys: {cages: {shape: path}}\n*%", "no rule names the key cages"),
    ],
)
def test_a_rule_that_misleads_gets_a_warning(rules, message):
    outcome = with_rules(rules)
    assert outcome.record["count"] == 288
    assert any(message in warning for warning in outcome.record["warnings"])
    assert message in outcome.err


@pytest.mark.parametrize(
    "rule", ["value(r, 3).", "shaded((5,1)).", "arrow((1,1), 3).", "link(1, 2).", "#program read. reads(r, 1)."]
)
def test_a_malformed_atom_is_named(rule):
    outcome = with_rules(rule, "check")
    assert outcome.status == 2
    assert "r.lp:2: the rules can derive" in outcome.err


def test_a_genre_whose_atoms_are_no_solution_shape_is_refused_rather_than_unique():
    outcome = as_genre(
        '%* genre\n*%\n#include "lib/grid.lp".\n{ value(R, C, 1..2) } :- cell((R, C)).', puzzle="size: 2"
    )
    assert outcome.status == 2
    assert "mine.lp:1: the rules describe no solution" in outcome.err


def test_a_key_that_reads_nothing_gets_a_warning():
    assert "reads value, which no rule derives" in as_genre(MOSAIC.replace("reads: shaded", "blank: X")).err
    assert "needs `#show star/1.`" in as_genre(MOSAIC.replace("s: shaded", "s: star") + "star(C) :- shaded(C).").err


def test_check_notices_a_choice_that_the_solution_leaves_open():
    outcome = with_rules("dark :- not light.\nlight :- not dark.", "check", SUDOKU)
    assert "r.lp:2: dark/0 is a choice" in outcome.err


def test_rules_that_ignore_the_switches_yield_no_false_findings():
    assert as_genre(MOSAIC, "check")[::2] == (0, "")
    record = as_genre(MOSAIC.replace("holds", "given"), "check").record
    assert record["redundant"] == []
    assert "rest on holds/2" in record["warnings"][0]
    record = as_genre(MOSAIC.replace("holds", "given"), "check", "grid: [3., .0]").record
    assert record["conflict"] is None
    assert "rest on holds/2" in record["warnings"][0]


@pytest.mark.parametrize("genre", ["masyu", "modifiers/thermo"])
def test_the_example_genres_work_as_ones_own(genre):
    saved("own/mine.lp", shipped_file(f"{genre}.lp").read_text(encoding="utf-8").replace('"../', '"'))
    assert gpasp.Library(["own"]).genre("mine").warnings == ()


def test_genres_are_found_by_option_or_environment(monkeypatch):
    assert as_genre(MOSAIC).record["count"] == 1
    assert "--genre-path" in run("count", "p.yaml").err
    monkeypatch.setenv("GPASP_PATH", os.pathsep.join([".", "own"]))
    assert run("count", "p.yaml", "--json").record["count"] == 1
    assert re.search(r"^mine\W+Mine\W+grid", run("genres").out, re.MULTILINE)
    assert "mine.lp:1: a genre needs a header" in as_genre("{ shaded((1,1)) }.").err


@pytest.mark.parametrize(
    "text",
    [
        'genre: sudoku\nsize: 4\ntitle: "x\\n#include \\"trap.lp\\"."',
        "genre: ./trap\nsize: 4",
        "genre: trap.lp\nsize: 4",
        "genre: trap\nsize: 4",
        "genre: sudoku\nsize: 4\nrules: trap.lp",
        "genre: sudoku\nsize: 4\ngrid: !include trap.lp",
        "genre: sudoku\nsize: 4\ntitle: !!python/object/apply:os.mkdir [made]",
        'genre: easy-as\nsize: 4\nletters: \'A").#include "trap.lp".\'',
    ],
)
def test_a_puzzle_file_reaches_no_code_and_no_other_file(text):
    for name in ("trap.lp", "lib/grid.lp", "sudoku.lp"):
        saved(name, '%* genre\n*%\n#include "sudoku.lp".\n:- size(_, _), not sprung.')
    outcome, facts = run("count", saved("p.yaml", text), "--json"), run("facts", "p.yaml").out
    assert outcome.record["count"] == 288 or outcome.status == 2
    assert "sprung" not in outcome.err
    assert not re.search("^[^%\n]*#include", facts, re.MULTILINE)
    assert not Path("made").exists()


@pytest.mark.sampled(1)
@pytest.mark.parametrize(
    "parent",
    [
        None,
        "skyscrapers",
        *(pytest.param(name, marks=pytest.mark.thorough) for name in ("Diagonal Snake", "thermo-sudoku")),
    ],
)
def test_a_new_genre_solves_counts_checks_draws_and_generates(parent, monkeypatch):
    assert run("new-genre", "mine", "--folder", "own", *(["--from", parent] if parent else [])).status == 0
    monkeypatch.setenv("GPASP_PATH", "own")
    for command in ("solve", "count", "check"):
        outcome = run(command, "own/mine.yaml", "--json")
        assert (outcome.record["status"], outcome.record["genre"], outcome.err) == ("unique", "mine", "")
    assert run("render", "own/mine.yaml", "--solution", "-o", "mine.svg").status == 0
    made = run(
        "generate", "mine", "--size", 6 if parent == "Diagonal Snake" else 4, "--seed", 1, "--difficulty", "easy"
    )
    assert run("solve", saved("made.yaml", made.out)).status == 0
    assert run("solve", saved("start.yaml", run("genres", "mine").out)).status == 0


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["../up"], "is no name for a genre"),
        (["sudoku"], "there is a genre sudoku already"),
        (["taken"], "taken.yaml: this file exists already"),
        (["mine", "--from", "sudoko"], "did you mean 'sudoku'?"),
    ],
)
def test_new_genre_refuses_and_writes_nothing(arguments, message):
    saved("taken.yaml", "mine")
    outcome = run("new-genre", *arguments)
    assert (outcome.status, os.listdir()) == (2, ["taken.yaml"])
    assert message in outcome.err


@pytest.mark.parametrize("genre", ["yajilin", "palindrome-sudoku+makodoku"])
def test_plain_clingo_gives_the_same_count(genre):
    puzzle = loose(genre)
    facts = run("facts", saved("p.yaml", gpasp.dumps(puzzle))).out
    command = [sys.executable, "-m", "clingo", *puzzle.genre.files, saved("facts.lp", facts), "--project", "0", "-q"]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert re.search(r"Models +: (\S+)", done.stdout)[1] == str(gpasp.count(puzzle).count)


def test_new_genre_makes_the_folder_that_the_genre_path_names(monkeypatch):
    monkeypatch.setenv("GPASP_PATH", "mine")
    assert run("new-genre", "dotty", "--folder", "mine").status == 0
    assert run("solve", "mine/dotty.yaml").status == 0


def test_a_booklet_refuses_rules_that_it_cannot_print():
    arguments = "booklet", saved("p.yaml", SUDOKU), "-o", "p.pdf", "--rules"
    given = run(*arguments, saved("r.lp", ":- value((1,1), 2)."))
    saved("q.rules.lp", ":- value((1,1), 2).")
    beside = run("booklet", saved("q.yaml", SUDOKU), "-o", "q.pdf")
    for refused in given, beside:
        assert (refused.status, refused.out) == (1, "") and "does not tell these rules" in refused.err
    assert run(*arguments, saved("r.lp", "%* genre\ntitle: Odd\nrules: No 2 first.\n*%\n:- value((1,1), 2).")).err == ""


def test_a_library_reads_a_rule_file_again_once_it_is_mended(tmp_path):
    file = tmp_path / "mine.lp"
    file.write_text('%* genre\ntitle: Mine\n*%\n#include "lib/gird.lp".\n')
    library = gpasp.Library([tmp_path])
    with pytest.raises(gpasp.InputError, match="gird"):
        library.genre("mine")
    file.write_text('%* genre\ntitle: Mended\n*%\n#include "lib/grid.lp".\n{ shaded(Cell) } :- cell(Cell).\n')
    assert library.genre("mine").title == "Mended"


def test_the_outline_of_a_genre_without_an_example_has_its_required_keys():
    header = "%* genre\ntitle: Mine\nkeys:\n  regions: {place: regions, required: true}\n*%\n"
    saved("own/mine.lp", header + '#include "lib/grid.lp".\n{ shaded(Cell) } :- cell(Cell).\n')
    assert run("genres", "mine", "--genre-path", "own").out.endswith("regions:  # required\n")
