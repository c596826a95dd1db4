import json
import re
from pathlib import Path

import pytest
import typst
from support import run, saved

from gpasp.apps import booklets as publish
from gpasp.scene.lettering import FONTS
from gpasp.scene.render.typesetting import typeset
from printing.support import IMPOSSIBLE, ROUND, SEVERAL, SUDOKU

# Put before the template, this collects each piece of text that reaches a page.
_LISTENER = b"#show text: it => [#metadata(it.text)#it]\n"


@pytest.fixture
def printed(monkeypatch: pytest.MonkeyPatch) -> list[str]:
    """The words of each PDF that is typeset."""
    words = []

    def listening(template: Path, data: dict[str, object]) -> bytes:
        inputs = {"data": json.dumps(data | {"fonts": FONTS})}
        compiler = typst.Compiler(_LISTENER + template.read_bytes(), sys_inputs=inputs)
        words.append(" ".join(" ".join(json.loads(compiler.query("metadata", field="value"))).split()))
        return typeset(template, data)

    monkeypatch.setattr(publish, "typeset", listening)
    return words


def test_a_round_has_its_cover_rules_puzzles_and_solutions(tmp_path: Path, printed: list[str]) -> None:
    assert run("booklet", saved(tmp_path / "puzzles.yaml", ROUND), "-o", tmp_path / "r.pdf").status == 0
    puzzles, solutions = printed[0].split("Solutions")
    for text in ("Spring round", "20 minutes", "Ada and Bo", "Total 35.5", "Shade a snake", "Key b, column 2"):
        assert text in puzzles
    assert "Key: 1234, 2413" in solutions and "1234" not in puzzles
    assert b"595.2" in (tmp_path / "r.pdf").read_bytes()


@pytest.mark.thorough
def test_solutions_can_go_to_their_own_file_or_nowhere(tmp_path: Path, printed: list[str]) -> None:
    file = saved(tmp_path / "puzzles.yaml", ROUND)
    run("booklet", file, "-o", tmp_path / "r.pdf", "--solutions-to", tmp_path / "s.pdf", "--paper", "Letter")
    run("booklet", file, "-o", tmp_path / "n.pdf", "--no-solutions", "--title", "Other")
    assert [("Key: 001" in words, "Shade a snake" in words) for words in printed] == [(0, 1), (1, 0), (0, 1)]
    assert b"[0 0 612 792]" in (tmp_path / "s.pdf").read_bytes()
    assert printed[2].startswith("Other")
    refused = run("booklet", file, "-o", tmp_path / "r.pdf", "--solutions-to", tmp_path / "r.pdf")
    assert refused.status == 2 and "another file" in refused.err


@pytest.mark.sampled(1)
@pytest.mark.parametrize(
    ("text", "cause", "note"),
    [
        (SEVERAL, "not unique", "One of several solutions"),
        (IMPOSSIBLE, "no solution", "This puzzle has no solution"),
        (SUDOKU + "expect: {answer: '4321, 1111'}", "expect has the answer", "Key: 1234, 2413"),
    ],
)
def test_a_faulty_puzzle_needs_force(tmp_path: Path, printed: list[str], text: str, cause: str, note: str) -> None:
    arguments = (
        "booklet",
        saved(tmp_path / "puzzles.yaml", f"{SUDOKU}---\n{text}"),
        "-o",
        saved(tmp_path / "r.pdf", "old"),
    )
    refused = run(*arguments)
    assert refused.status == 1 and f"puzzles.yaml:5: puzzle 2: {cause}" in refused.err
    assert (tmp_path / "r.pdf").read_text() == "old"
    forced = run(*arguments, "--force")
    assert forced.status == 0 and cause in forced.err and note in printed[0]


def test_titles_are_never_markup(tmp_path: Path, printed: list[str]) -> None:
    title = '#panic() *a* $b$ <c> @d "e" Деян'
    run(
        "booklet",
        saved(tmp_path / "puzzles.yaml", f"{SUDOKU}title: '{title}'"),
        "-o",
        tmp_path / "r.pdf",
        "--title",
        "]#panic()\x1b",
    )
    assert title in printed[0] and printed[0].startswith("]#panic()\\x1b")


def test_a_condition_stands_with_the_puzzle_that_has_it(tmp_path: Path, printed: list[str]) -> None:
    text = "genre: makodoku\nsize: 4\ntitle: Strict\n---\ngenre: makodoku\nsize: 4\ntitle: Loose\nall_given: false"
    run("booklet", saved(tmp_path / "puzzles.yaml", text), "-o", tmp_path / "r.pdf", "--force")
    assert "Strict Makodoku: all possible" in printed[0] and "Loose Makodoku: not all possible" in printed[0]


def test_a_genre_has_a_worked_example_unless_it_is_left_out(tmp_path: Path, printed: list[str]) -> None:
    run("booklet", saved(tmp_path / "puzzles.yaml", SUDOKU), "-o", tmp_path / "r.pdf")
    run("booklet", saved(tmp_path / "puzzles.yaml", SUDOKU), "-o", tmp_path / "r.pdf", "--no-examples")
    assert re.search(r"Example\. Its answer key is [1-4]{4}, [1-4]{4}", printed[0])
    assert "Example" not in printed[1]


def test_no_page_tells_the_seed_of_a_generated_puzzle(tmp_path: Path, printed: list[str]) -> None:
    made = SUDOKU + "title: Classic Sudoku 4711.2\nsource: gpasp generate sudoku --seed 4711\n"
    run(
        "booklet",
        saved(tmp_path / "puzzles.yaml", f"{made}---\n{SUDOKU}source: A magazine\n"),
        "-o",
        tmp_path / "r.pdf",
    )
    assert ("4711" in printed[0], "gpasp generate" in printed[0], "A magazine" in printed[0]) == (False, False, True)


def test_conditions_follow_their_puzzle_and_a_shared_rule_is_told_once(tmp_path: Path, printed: list[str]) -> None:
    listed = "conditions:\n- sum 3: r1c1 r1c2\n- any: [one-of 1: r4c4, one-of 1: r4c3]\n- sum 3: r2c3 r2c4\n"
    file = saved(tmp_path / "puzzles.yaml", "genre: conditions-sudoku\nsize: 4\n" + listed)
    run("booklet", file, "-o", tmp_path / "r.pdf", "--force", "--no-examples")
    after = printed[0].partition("The conditions of puzzle 1")[2]
    assert "In each of (r1c1 r1c2), (r2c3 r2c4), the digits add up to 3." in after
    assert "(in r4c4, each cell holds one of 1); (in r4c3, each cell holds one of 1)" in after


def test_no_example_shares_a_puzzles_conditions(tmp_path: Path, printed: list[str]) -> None:
    file = saved(tmp_path / "puzzles.yaml", "genre: conditions-sudoku\nsize: 4\nconditions: [thermo: r1c1..r1c4]\n")
    run("booklet", file, "-o", tmp_path / "r.pdf", "--force")
    assert printed[0].count("the digits rise") == 1
