"""Text files of sudokus and links, and input that is damaged or too large."""

import subprocess
import sys
from itertools import islice, repeat
from random import Random

import pytest

import gpasp
from gpasp.inputs import read_inputs
from gpasp.links import foreign_sources, packing, to_link
from links.support import LIBRARY, assert_reads, deflated, fpuzzles, read, refusal

SOLVED = "".join(str((3 * row + row // 3 + column) % 9 + 1) for row in range(9) for column in range(9))
LINE = "".join(digit if at % 4 == 0 else "." for at, digit in enumerate(SOLVED))
ROWS = [LINE[at : at + 9] for at in range(0, 81, 9)]
YAML = f"genre: sudoku\ngrid: {LINE}"
LINK = "https://puzz.link/p?slither/2/1/1g"


def entries(tmp_path, name, text, encoding="utf-8"):
    (tmp_path / name).write_text(text, encoding)
    return [entry.content for entry in read_inputs([str(tmp_path / name)], LIBRARY)]


def test_a_small_sudoku_with_crosses_is_no_heading(tmp_path):
    assert [len(puzzle.items) for puzzle in entries(tmp_path, "a.txt", "1xx4x4xxxx4x4xx1\n1...............")] == [6, 1]


@pytest.mark.parametrize(
    ("text", "title"),
    [
        (LINE, None),
        (LINE.replace(".", "0"), None),
        (LINE.replace(".", "-"), None),
        (LINE.replace(".", "x"), None),
        (f"{LINE} # Hard, by Štěrba", "Hard, by Štěrba"),
        (f'quizzes,solutions\n"{LINE}","{SOLVED}"', None),
        (f"```\n7;{LINE};2.5\n```", "7, 2.5"),
        (f"# Round: 3\n1\nab12 {LINE}", "ab12"),
        ("\n".join(ROWS), None),
        (
            "\n".join(
                f"{row[:3]}|{row[3:6]}|{row[6:]}" + "\n---+---+---" * (n in (2, 5)) for n, row in enumerate(ROWS)
            ),
            None,
        ),
        ("#AAnn\n#DEasy\n[Puzzle]\n" + "\n".join(ROWS) + "\n[State]\n" + "123456789\n" * 9, "Easy"),
    ],
)
def test_sudokus_as_text(text, title):
    assert_reads(text, YAML)
    assert read(text).title == title


def test_a_bad_line_costs_only_itself(tmp_path):
    lines = [LINE[:-1], "", LINK, "# note", "what is this", f"{LINE} {SOLVED[::-1]}", f"Mine: [here]({LINK})", LINE]
    found = entries(tmp_path, "many.txt", "\r\n".join(lines), "utf-16")
    assert [(type(one), one.line) for one in found] == [
        (gpasp.InputError, 1),
        (gpasp.Puzzle, 3),
        (gpasp.InputError, 5),
        (gpasp.InputError, 6),
        (gpasp.Puzzle, 7),
        (gpasp.Puzzle, 8),
    ]
    assert "80 cells" in found[0].cause


def test_a_ragged_sdk_names_its_line(tmp_path):
    (error,) = entries(tmp_path, "one.sdk", "#AAnn\n" + "\n".join([*ROWS[:3], ROWS[3][:8], *ROWS[4:]]))
    assert (error.line, "8 cells" in error.cause) == (5, True)


def test_an_endless_input_streams():
    sources = foreign_sources(f"{LINE}\n", repeat(f"{LINE}\n" * 100), ".txt", LIBRARY, None)
    assert [document.line for document, _ in islice(sources, 998, 1000)] == [999, 1000]


def test_other_text_is_left_unread():
    pieces = iter(["untouched"])
    assert not foreign_sources("- a list\n", pieces, ".yaml", LIBRARY, None)
    assert list(pieces) == ["untouched"]


def test_yaml_never_loads_the_links():
    texts = [YAML, '{"size": 4, "genre": "sudoku"}', f"# {LINK}\n---\nsource: {LINK}\n{YAML}"]
    code = f"import sys, gpasp; [gpasp.loads(text) for text in {texts!r}]; sys.exit('gpasp.links' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


@pytest.mark.parametrize(
    "link",
    ["https://sudokupad.app/abc123", "sudokupad.app/sclass", "https://f-puzzles.com/?id=abc", "https://tinyurl.com/a"],
)
def test_a_short_link_says_so(link):
    with pytest.raises(gpasp.InputError, match="short link: the puzzle is on a server"):
        gpasp.load(link)


def test_unpacking_has_a_limit(monkeypatch):
    monkeypatch.setattr(packing, "MAX_UNPACKED", 10_000)
    assert "too large" in refusal("m=edit&p=" + deflated("a" * 20_000))
    assert "too large" in refusal(fpuzzles(title="a" * 20_000))


def test_lz_string():
    assert packing.lz_pack("Hello, world") == "BIUwNmD2A0AEDukBOYAmQ==="
    rng = Random(1)
    for _ in range(200):
        text = "".join(rng.choices("ab数😀", k=rng.randint(0, 60)))
        assert packing.lz_unpack(packing.lz_pack(text)) == text


@pytest.mark.parametrize("to", ["penpa", "fpuzzles"])
def test_a_cut_link_is_refused(to):
    link = to_link(read(YAML), to)
    for length in range(80, len(link) - 8, 37):
        assert "cut short" in refusal(link[:length])
