"""Which changes make `--resume` solve a puzzle again."""

from dataclasses import replace

import pytest
from support import run, saved

from gpasp.apps.batch import fingerprints
from gpasp.model.genre import Section
from gpasp.rules.library import Library

EMPTY = "genre: sudoku\nsize: 4\n"


def test_the_shipped_rules_are_sealed():
    advice = "if a verdict has changed, list it in gpasp/apps/batch/verdicts.toml; then run `make seal`"
    assert fingerprints._VERDICTS["seal"] == fingerprints.seal(), advice


@pytest.fixture
def one_library():
    """Here the shipped rules change between commands, so each reads them anew."""


@pytest.fixture
def counted(tmp_path, monkeypatch):
    """Gives the counts, and how many of them were resumed."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setitem(fingerprints._VERDICTS, "seal", fingerprints.seal())
    saved("a.yaml", EMPTY)
    (results := tmp_path / "results.jsonl").touch()

    def count(*arguments):
        before = results.read_text().count("\n")
        records = run("count", *arguments, "--output", results, "--resume", "--json").records
        return [record["count"] for record in records], len(records) - results.read_text().count("\n") + before

    return count


def ship(monkeypatch, rule):
    read = Library.of_files

    def with_rule(*arguments):
        genre = read(*arguments)
        return replace(genre, program=(*genre.program, Section("sudoku.lp", 1, "base", rule)))

    monkeypatch.setattr(Library, "of_files", with_rule)
    monkeypatch.setattr(fingerprints, "seal", lambda: rule)


def test_a_sealed_rewrite_keeps_results_until_it_names_a_correction(counted, monkeypatch):
    assert counted("a.yaml") == ([288], 0)
    ship(monkeypatch, rule := ":- value(Cell, 1), value(Cell, 2).")
    monkeypatch.setitem(fingerprints._VERDICTS, "seal", rule)
    for rules, resumed in (("tapa", 1), ("sudoku", 0)):
        monkeypatch.setitem(fingerprints._VERDICTS, "correction", [{"version": 99, "rules": [rules]}])
        assert counted("a.yaml") == ([288], resumed)


def test_a_shipped_file_that_a_user_edits_counts_as_theirs(counted, monkeypatch):
    assert counted("a.yaml") == ([288], 0)
    ship(monkeypatch, ":- value((1,1), 1).")
    assert [counted("a.yaml") for _ in range(2)] == [([216], 0), ([216], 1)]
    ship(monkeypatch, ":- value((1,1), 2).")
    assert counted("a.yaml") == ([144], 0)


def test_rules_beside_one_file_of_several(counted):
    saved("b.yaml", EMPTY)
    assert counted("a.yaml", "b.yaml") == ([288, 288], 0)
    for rule, count in ((":- value((1,1), 1).", 216), (":- not value((1,1), 1).", 72)):
        saved("b.rules.lp", rule)
        assert [counted("a.yaml", "b.yaml") for _ in range(2)] == [([288, count], 1), ([288, count], 2)]


def test_a_verdict_that_ignored_the_text_does_not_confirm_it(counted):
    saved("a.yaml", EMPTY + "unread: [The corners sum to 12.]\n")
    assert [counted("a.yaml", *more)[1] for more in (["--ignore-text"], [], [])] == [0, 0, 1]
