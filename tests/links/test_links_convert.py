"""`gpasp convert`."""

from pathlib import Path

import pytest
from support import run

import gpasp
from links.support import fpuzzles, read

UNIQUE = "genre: sudoku\ngrid: 123434122143....\n"
OPEN = "genre: sudoku\nsize: 4\n"
ALMOST_FULL = {(n // 4 + 1, n % 4 + 1): {"value": int(digit), "given": True} for n, digit in enumerate("123434122143")}
EXAMPLES = Path(__file__).parents[2] / "instances" / "booklet-examples.yaml"


def test_a_link_becomes_yaml():
    result = run("convert", "https://puzz.link/p?slither/2/1/1g")
    assert (result.status, result.out) == (0, "---\ngenre: slitherlink\ngrid: |\n  1 .\n")


def test_a_round_keeps_its_header():
    result = run("convert", "-", stdin=f"round: {{title: Practice}}\n---\n{UNIQUE}---\n{OPEN}")
    assert result.out.startswith("---\nround:\n  title: Practice\n---\ngenre: sudoku\n")
    assert gpasp.loads(result.out) == [read(UNIQUE), read(OPEN)]


def test_only_a_unique_puzzle_gets_an_answer_check():
    result = run("convert", "-", "--to", "penpa", stdin=f"{UNIQUE}---\n{OPEN}")
    assert result.status == 0
    assert ["&a=" in link for link in result.out.split()] == [True, False]
    assert result.err == "note: <stdin>:4: the link has no answer check, since it has several solutions\n"


def test_bad_puzzles_do_not_stop_the_others():
    text = f"genre: nope\n---\n{OPEN}answer_lines: [row 1]\n---\ngenre: makodoku\nsize: 4\n---\n{OPEN}"
    result = run("convert", "-", "--to", "puzzlink", stdin=text)
    assert result.out == "https://puzz.link/p?sudoku/4/4/v\n" * 2
    assert "<stdin>:1: unknown genre" in result.err
    assert "answer key's lines" in result.err
    assert result.status == 2
    assert "<stdin>:7: puzz.link has no makodoku" in result.err


def test_a_broken_rule_file_costs_only_its_puzzle(tmp_path):
    (tmp_path / "broken.lp").write_text('%* genre\ntitle: Broken\n*%\n#include "sudoku.lp".\nunsafe(X) :- not cell(X).')
    text = f"{UNIQUE}---\ngenre: broken\nsize: 4\n---\n{UNIQUE}"
    result = run("convert", "-", "--to", "penpa", "--genre-path", str(tmp_path), stdin=text)
    assert len(result.out.split()) == 2
    assert "unsafe" in result.err


@pytest.mark.parametrize("words", ["convert", "solve", "count", "check", "hint", "facts", "render -o out.svg"])
def test_every_command_prints_a_links_warning_once(words, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    link = fpuzzles(cells=ALMOST_FULL, solution="1")
    assert run(*words.split(), link).err.count("the stored solution is not checked") == 1


def test_converted_yaml_keeps_what_was_not_read():
    converted = run("convert", fpuzzles(ruleset="Normal sudoku rules apply. The corners total 8."))
    assert read(converted.out).unread == ("The corners total 8.",)


def test_a_wrong_stored_solution_is_a_mismatch():
    done = run("solve", "--json", fpuzzles(cells=ALMOST_FULL, solution="1234341221434312"))
    result = done.record
    assert (done.status, result["status"], result["answer"]) == (1, "unique", "1234, 3412, 2143, 4321")
    assert "expect has the answer '1234, 3412, 2143, 4312'" in result["unmet"][0]


@pytest.mark.sampled(1)
@pytest.mark.parametrize("to", ["penpa", "fpuzzles", "sudokupad"])
def test_an_export_opens_without_a_warning(to):
    links = run("convert", str(EXAMPLES), "--to", to).out
    assert {(puzzle.warnings, puzzle.unread) for puzzle in gpasp.loads(links)} <= {((), ())}


@pytest.mark.parametrize("words", ["convert", "solve", "count", "check", "hint", "rate", "facts", "render -o out.svg"])
def test_every_command_takes_a_meaning(words, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    link = fpuzzles(cells=ALMOST_FULL, line=[{"lines": [["R1C1", "R2C1"]], "outlineC": "#60C060"}])
    assert "--as green-line=" in (refused := run(*words.split(), link)).out + refused.err
    assert run(*words.split(), link, "--as", "green-line=whispers").status == 0


def test_another_meaning_is_not_resumed(tmp_path):
    link = fpuzzles(
        cells=ALMOST_FULL,
        whispers=[{"lines": [["R1C1", "R2C1"]]}],
        line=[{"lines": [["R1C1", "R1C2"]], "outlineC": "#60C060"}],
    )
    words = ("solve", link, "--json", "--output", tmp_path / "done.jsonl", "--resume", "--as")
    assert [run(*words, f"green-line={name}").record["status"] for name in ("decoration", "whispers")] == [
        "unique",
        "none",
    ]


@pytest.mark.parametrize("meanings", ["green-line", "=whispers", "a=whispers a=renban"])
def test_a_malformed_meaning_is_refused(meanings):
    result = run("convert", "-", *(f"--as={text}" for text in meanings.split()), stdin=OPEN)
    assert (result.status, result.out) == (2, "")
    assert "--as takes" in result.err
