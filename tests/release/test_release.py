"""Programs written against a release keep working, and the files that it wrote still open."""

import json
import re
import runpy
from pathlib import Path

import clingo
import pytest
from support import run

import gpasp
from gpasp.text.shipped import shipped_file

V1, V2 = (Path(__file__).with_name(name) for name in ("v1", "v2"))
# Only the type of these is promised: times, prose, what a seed gives, and which of several findings comes first.
FREE = {"seconds", "error", "fingerprint", "puzzle", "effort", "steps", "other_solution", "extra_clues", "repairs"}
FREE |= {"conflict", "rating", "minutes", "hardest"}


def lines_of(file):
    return [json.loads(line) for line in file.read_text("utf-8").splitlines()]


def some_quick(cases, every):
    """Each as a parameter under its name. All but one in `every` are thorough."""
    return [
        pytest.param(case, id=name, marks=[pytest.mark.thorough] * bool(number % every))
        for number, (name, case) in enumerate(cases)
    ]


def assert_kept(old, new, exact=True):
    """Later versions may add fields, but neither drop nor change one."""
    if isinstance(old, dict):
        if not exact and (old.get("key") == "unmarked") != (new.get("key") == "unmarked"):
            return  # Another clue is cited, which has the fields of its own kind.
        assert old.keys() - {"warnings"} <= new.keys()
        settled = old.get("status") != "multiple" and "puzzle" not in old
        for name in old.keys() - {"warnings"}:
            free = name in FREE or (name in ("answer", "solution", "difficulty") and not settled)
            if name == "steps" and isinstance(old[name], dict):  # A tally, which lists only the depths that occur.
                assert new[name] and all(depth.isdigit() and type(count) is int for depth, count in new[name].items())
            else:
                assert_kept(old[name], new[name], exact and not free)
    elif isinstance(old, list):
        assert isinstance(new, list)
        assert len(old) == len(new) or not exact
        for pair in zip(old, new, strict=False):
            assert_kept(*pair, exact)
    elif exact:
        assert old == new


def recorded(release, command):
    name, subject, *_ = arguments = command["arguments"]
    # tests/genres does as much on every genre.
    repeats = subject.startswith("puzzles") and name != "solve" and subject != "puzzles/sudoku.yaml"
    slow = repeats or name == "generate" or (release, subject) == (V1, "round.yaml")
    return pytest.param(release, command, id=" ".join([release.name, *arguments]), marks=[pytest.mark.thorough] * slow)


@pytest.mark.sampled(15)
@pytest.mark.parametrize(
    ("release", "command"), [recorded(own, line) for own in (V1, V2) for line in lines_of(own / "commands.jsonl")]
)
def test_command_gives_the_same_json(release, command, monkeypatch):
    monkeypatch.chdir(release)
    outcome = run(*command["arguments"], "--json")
    assert outcome.status == command["exit_status"], outcome.err
    assert_kept(command["records"], outcome.records)


def test_puzzles_of_every_key_open():
    (counted, *_), puzzles = lines_of(V2 / "commands.jsonl"), gpasp.load(V2 / "puzzles.yaml")
    assert [puzzle.genre.spelled for puzzle in puzzles] == [record["genre"] for record in counted["records"]]


def test_commands_have_their_options(monkeypatch):
    monkeypatch.setenv("COLUMNS", "300")
    first, second = (json.loads((release / "options.json").read_text()) for release in (V1, V2))
    for command, options in second.items():
        assert {*options, *first.get(command, ())} <= set(re.findall("--[a-z-]+", run(command, "--help").out)), command


def models(*files, text=""):
    control = clingo.Control(["0", "--project", "--warn=none"])
    for file in files:
        control.load(str(file))
    control.add(text)
    control.ground()
    with control.solve(yield_=True) as handle:
        return [set(model.symbols(shown=True)) for model in handle]


def stored_facts():
    for file in sorted((V1 / "facts").iterdir()):
        puzzle = (V1 / "puzzles" / f"{file.stem}.yaml").read_text("utf-8")
        yield f"v1 {file.stem}", {"puzzle": puzzle, "rules": [file.name], "facts": file.read_text("utf-8")}
    yield from ((f"v2 {line['name']}", line) for line in lines_of(V2 / "facts.jsonl"))


@pytest.mark.parametrize("stored", some_quick(stored_facts(), 5))
def test_stored_facts_solve_under_plain_clingo(stored, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    rules = list(map(shipped_file, stored["rules"]))
    printed = run("facts", "-", stdin=stored["puzzle"]).out
    assert models(text=stored["facts"])[0] <= models(text=printed)[0]
    (only,) = models(*rules, text=stored["facts"])
    assert [only] == models(*rules, text=printed)


LINKS = [
    (f"{release.name} {link['puzzle']} {link['format']}", link)
    for release in (V1, V2)
    for link in lines_of(release / "links.jsonl")
]


@pytest.mark.sampled(15)
@pytest.mark.parametrize("link", some_quick(LINKS, 7))
def test_exported_link_opens(link):
    outcome = run("solve", "-", "--json", stdin=link["link"])
    assert (outcome.status, outcome.err) == (0, "")
    assert_kept([{"answer": link["answer"], "solution": link["solution"]}], outcome.records)


def test_python_program_prints_the_same(capsys):
    runpy.run_path(str(V1 / "surface.py"))
    assert capsys.readouterr().out == (V1 / "surface.txt").read_text("utf-8")


def test_python_program_uses_every_name():
    """Those that came after the releases are in the tests of the calls."""
    text = (V1 / "surface.py").read_text() + (V1.parents[1] / "commands" / "test_commands_calls.py").read_text()
    assert [name for name in gpasp.__all__ if not re.search(rf"\b{name}\b", text)] == []


@pytest.mark.parametrize(
    "file",
    [*sorted(V1.glob("genres/*.yaml")), *sorted(V2.glob("genres/*.yaml")), V2 / "predicates/my-stars.yaml"],
    ids=lambda file: f"{file.parents[1].name} {file.stem}",
)
def test_own_genre_draws(file, tmp_path):
    solved = ["--solution"] * (file.parent.name == "genres")
    outcome = run("render", file, *solved, "--genre-path", file.parent, "-o", tmp_path / "picture.svg")
    assert outcome.status == 0, outcome.err
    assert "<svg" in (tmp_path / "picture.svg").read_text("utf-8")


@pytest.mark.thorough
def test_line_up_makes_its_round(tmp_path):
    outcome = run("round", V2 / "practice.lineup", "--seed", 1, "-o", tmp_path / "round.yaml")
    assert outcome.status == 0, outcome.err
    before, now = (gpasp.load(file) for file in (V2 / "practice.yaml", tmp_path / "round.yaml"))
    assert [(own.genre.name, own.rows) for own in now] == [(own.genre.name, own.rows) for own in before]
    assert ({own.points for own in now[:2]}, {gpasp.solve(own).status for own in now}) == ({15, 30}, {"unique"})


def test_rules_that_the_editor_saved_count():
    assert run("count", V2 / "editor/saved.yaml", "--json").record["count"] == 288 // 4
