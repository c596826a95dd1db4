"""The pages about rule files say what is so."""

import os
import re
import subprocess
import sys
from dataclasses import fields
from pathlib import Path
from typing import get_args

import clingo
import pytest
from clingo.ast import ASTType
from support import ROOT, run, saved

import gpasp
from gpasp.model import genre as model
from gpasp.model.fitting import misfits
from gpasp.model.tiling import BOARDS
from gpasp.rules import header, keys
from gpasp.rules.pitfalls import _PARTS
from gpasp.rules.program import Program, Sources
from gpasp.rules.statements import nodes, statements
from gpasp.rules.words import listed
from gpasp.solve.facts import facts
from gpasp.text.shipped import SHIPPED

PREDICATES = (ROOT / "docs/predicates.md").read_text(encoding="utf-8")


def page(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


@pytest.mark.thorough
@pytest.mark.parametrize("name", ["tutorial.md", "guides/check.md", "guides/practise.md", "guides/variant.md"])
def test_a_guide_works_step_by_step(name):
    commands = f'gpasp() {{ "{sys.executable}" -m gpasp "$@"; }}; python() {{ "{sys.executable}" "$@"; }}\n'
    blocks = re.findall(r"(.*)\n\n```(\w+)\n((?s:.*?))```", page(name))
    assert len(blocks) == page(name).count("```") / 2
    for lead, language, block in blocks:
        if language != "console":
            Path(re.search(r"Save this as `(.*)`:$", lead)[1]).write_text(block, encoding="utf-8")
            continue
        for command, *shown in (step.splitlines() for step in re.split(r"^\$ ", block, flags=re.MULTILINE)[1:]):
            if command.startswith("export "):
                commands += command + "\n"
                continue
            environment = os.environ | {"PYTHONPATH": str(ROOT)}
            done = subprocess.run(["sh", "-c", commands + command], capture_output=True, text=True, env=environment)
            assert all(line in done.stdout + done.stderr for line in shown), (command, done.stdout, done.stderr)
            assert not re.search("^error|Traceback", done.stderr, re.MULTILINE), done.stderr
            assert not re.search(r"^warning: \S+:\d", done.stderr, re.MULTILINE), done.stderr
            assert all(Path(file).stat().st_size for file in re.findall(r"(?:-o|>) (\S+)", command)), command


def documented(text):
    """The signature in the first column of each row, with the second column."""
    rows = re.findall(r"^\| `(\w+)\((.*?)\)` \| (\w*)", text, re.MULTILINE)
    return [((name, arguments.count(",") + 1), role) for name, arguments, role in rows]


def used(rule):
    return {(node.name, len(node.arguments)) for node in nodes(rule.tree) if node.ast_type == ASTType.Function}


def section(title):
    return PREDICATES.split(f" {title}\n")[1].split("\n#")[0]


@pytest.mark.parametrize("file", re.findall(r"^### `(.*)`", PREDICATES, re.MULTILINE))
def test_each_documented_predicate_exists(file):
    program = Program(Sources([SHIPPED]))
    program.load(SHIPPED / file)
    rules = list(statements(program.sections))
    rows = documented(section(f"`{file}`"))
    assert rows
    for signature, role in rows:
        assert any(signature in (used(rule) if role == "in" else rule.derived) for rule in rules), signature


def spelled(text, role=None):
    return {f"{name}/{arity}" for (name, arity), own in documented(text) if role in (None, own)}


def test_the_documented_inputs_may_be_added_to():
    assert {signature for signature, _ in documented(section("Solutions"))} == set(model.SOLUTION_SHAPES.items())
    chosen = set(re.findall(r"`(\w+/\d)`", section("Layouts")))
    inputs = spelled(PREDICATES, "in") | spelled(section("Solutions")) | chosen
    assert inputs - {*listed("open"), *listed("requests")} == {"wrong/1", "wrong/2", "fits/3", "fits/4"}


def test_exactly_the_documented_words_need_no_include():
    assert spelled(PREDICATES.split("\n## Clues")[1].split("\n## ")[0], "out") == set(listed("words"))


def test_the_table_of_boards_is_right():
    library = gpasp.Library()
    rows = re.findall(r"^\| ([A-Z].*?) \|((?: yes \|| \|){4})$", page("boards.md"), re.MULTILINE)
    stated = {
        title: [bool(cell.strip()) for cell in cells.split("|")[:4]]
        for titles, cells in rows
        for title in titles.split(", ")
    }
    plain = (genre for genre in map(library.genre, library.names()) if len(genre.files) == 1)
    assert stated == {
        genre.title: [not any(misfits(gpasp.Puzzle(genre, 9, 9, tiling=board))) for board in BOARDS[1:]]
        for genre in plain
    }


@pytest.mark.thorough
def test_exactly_the_documented_facts_are_written():
    puzzles = [puzzle for file in sorted((ROOT / "instances").glob("[!r]*/*.yaml")) for puzzle in gpasp.load(file)]
    puzzles += gpasp.loads("genre: kropki\nsize: 4\nall_given: {kropki: [black_dots]}")
    puzzles += gpasp.loads("genre: arrow\nsize: 4\npills: {r1c1 r1c2: [r1c2 S S]}")
    puzzles += gpasp.loads("genre: tapa\nsize: 4\nholes: [r1c1]")
    puzzles += gpasp.loads("genre: conditions-sudoku\nsize: 4\nconditions: [pattern .: r1c1]")
    written = set()
    for puzzle in puzzles:
        control = clingo.Control()
        control.add(facts(puzzle))
        control.ground([("base", [])])
        written |= {(name, arity) for name, arity, _ in control.symbolic_atoms.signatures}
    only_for_modified_numbers = {("modified_clue", 1), ("number_range", 3), ("near_product", 2)}
    for_the_library = {pair for pair in written if pair[0].startswith("key") or pair[0] in ("marks", "dropped_sign")}
    assert written - only_for_modified_numbers - for_the_library == {
        signature for signature, _ in documented(section("Facts"))
    }


def test_exactly_the_parts_that_run_are_documented():
    assert sorted(re.findall(r"^\| `(\w+)`", section("Parts"), re.MULTILINE)) == sorted(_PARTS)


def first_columns(name, title):
    """The names that open the rows of the tables under a heading."""
    text = re.split("\n## ", page(name).split(f"# {title}\n")[1])[0]
    return set(re.findall(r"`([\w-]+)`", " ".join(re.findall(r"^\|(.*?)\|", text, re.MULTILINE))))


def names_in(*records):
    return {field.name for record in records for field in fields(record)}


HEADER = "genre-header.md"
KEYS = (names_in(model.Key, model.Sign, model.Kind) | {*get_args(model.PlaceName), *get_args(model.ValueName)}) - {
    "genre",
    "is_own",
    "digit",
}


@pytest.mark.parametrize(
    ("name", "title", "wanted"),
    [
        (HEADER, "`size`", names_in(model.Size)),
        (HEADER, "`keys`", KEYS | {"shape", *keys._SHAPES}),
        (HEADER, "`answer`", names_in(model.Answer) | set(model.SCHEMES)),
        (HEADER, "`generate`", names_in(model.Generation)),
        ("drawing.md", "Looks", set(get_args(model.Look))),
        ("drawing.md", "The header's `draw`", names_in(model.Drawing)),
    ],
    ids=lambda part: part if isinstance(part, str) else "",
)
def test_exactly_the_fields_and_values_of_a_header_are_documented(name, title, wanted):
    assert first_columns(name, title) == wanted


def test_exactly_the_top_fields_of_a_header_are_documented():
    wanted = {*header._INHERITED, *names_in(header.Header, model.Numbers)} - {"path", "inherited"}
    found = first_columns(HEADER, "The genre header") | first_columns(HEADER, "Modifiers")
    assert found - {"digits", "boxes"} == wanted


def test_the_examples_of_the_workbench_page_are_real():
    text = page("workbench.md")
    told = run("check", saved("puzzle.yaml", "genre: skyscrapers\nsize: 3\ntop: 3 2 3\nleft: 3 . 1")).out
    assert re.search("```text\n(puzzle.yaml.*)", text)[1] in told
    sudoku = saved("puzzle.yaml", "genre: sudoku\n" + re.search("For a sudoku with `(.*)`", text)[1])
    assert re.search("```text\n(In the.*?)```", text, re.DOTALL)[1] in run("hint", sudoku).out
    filled = saved("mine.txt", re.search("```yaml\n(.*?)```", text, re.DOTALL)[1])
    outcome = run("hint", saved("p.yaml", "genre: yajilin\nsize: 3"), "--filled", filled, "--json")
    assert (outcome.record["mistakes"], len(outcome.record["steps"])) == ([], 1)
    solved = saved("solved.json", run("solve", "p.yaml", "--json").out)
    assert run("verify", "p.yaml", "--grid", solved).status == 0
