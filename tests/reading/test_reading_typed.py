"""What YAML would join, drop or refuse is read as it was typed, or refused by name."""

import json

import pytest
import yaml

import gpasp
from reading.support import LIBRARY, LINES, ROWS, SUDOKU, grid, read

OPEN = grid(". .", ". .", genre="yajilin")
THERMO = "genre: thermo-sudoku\nsize: 4\nthermometers: "
SPELLINGS = {
    OPEN: [
        f"genre: yajilin\ngrid: {rows}\n"
        for rows in (
            ". .\n      . .",
            "- -\n      - -",
            ". .  # top\n\n  # bottom\n  . .\n...",
            ".\t.\n  .\t.",
            '". .\n       . ."',
            "'. .\n  . .'",
            "[. .\n  . .]",
            "\n- . .\n  . .",
            "&rows . .\n  . .",
        )
    ],
    SUDOKU: [
        "genre: sudoku\ngrid: " + "\n      ".join(ROWS),
        "genre: sudoku\ngrid: 1... ..2.\n  .... .3.4",
    ],
    THERMO + "[r1c1 r1c2, r2c2 r2c3]": [THERMO + "r1c1 r1c2\n  r2c2 r2c3", THERMO + "r1c1 E,\n  r2c2 E"],
    THERMO + "[r1c1 r1c2 r2c2 r2c3]": [THERMO + "\n- r1c1 r1c2\n  r2c2 r2c3"],
    SUDOKU + "answer_lines: [row 1, row 2]": [SUDOKU + f"answer_lines: row 1{sign}\n  row 2" for sign in ("", ",")],
    SUDOKU + "expect: {answer: '12, 34'}": [SUDOKU + f"expect:\n  answer: 12{sign}\n    34" for sign in ("", ",")],
    SUDOKU + "title: A long name": [SUDOKU + "title: A long\n  name"],
    grid("3 3 .", ". . .", genre="slitherlink"): [
        "genre: slitherlink\ngrid: |\n  33-\n  ---\n",
        "genre: slitherlink\ngrid: |\n  33-\n  ---\n---\n",
    ],
}


@pytest.mark.parametrize(("clean", "typed"), [(clean, text) for clean, texts in SPELLINGS.items() for text in texts])
def test_a_value_keeps_its_lines(clean, typed):
    assert read(typed) == read(clean)


def test_a_continued_row_has_its_own_line_number():
    with pytest.raises(gpasp.InputError, match=":4: grid is ragged"):
        read("genre: yajilin\ngrid: . .\n      . .\n      . . .\n")


def test_lines_that_a_program_wrapped_stay_whole():
    rows = [" ".join("2" * 60)] * 3
    wide = {"genre": "slitherlink", "grid": "\n".join(rows)}
    for fields in (wide, wide | {"grid": rows}):
        assert read(yaml.safe_dump(fields)) == read(grid(*rows, genre="slitherlink"))
    path = " ".join(f"r{row}c{column}" for row, step in ((1, 1), (2, -1)) for column in range(1, 10)[::step])
    (puzzle,) = read(yaml.safe_dump({"genre": "palindrome-sudoku", "size": 9, "palindromes": path}))
    assert [len(item.cells) for item in puzzle.items] == [18]


@pytest.mark.parametrize(
    "rows", ["33-\n---\n", "33-\n---", "33.\n---\n", "33-\n---\n-2-\n", "33-\n---\ntitle: A", f"33-\n---\n{SUDOKU}"]
)
def test_a_row_of_dashes_is_not_dropped_as_a_document_mark(rows):
    with pytest.raises(gpasp.InputError, match=":4: this --- may be a row"):
        read(f"genre: slitherlink\ngrid: |\n{rows}")


def test_unindented_rows_with_dots_may_precede_another_puzzle():
    assert [puzzle.rows for puzzle in read(f"genre: slitherlink\ngrid: |\n33.\n---\n{SUDOKU}")] == [1, 4]


@pytest.mark.parametrize("title", ["Fun 😀", r"\ud83d\ude00", '"😀\\😀"'])
@pytest.mark.parametrize("indent", [None, 2, "\t"])
def test_json_may_escape_an_emoji(title, indent):
    assert read(json.dumps({"genre": "sudoku", "size": 4, "title": title}, indent=indent))[0].title == title


@pytest.mark.parametrize("codec", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
@pytest.mark.parametrize("mark", ["---\n\ufeff", "\ufeff# Next\n---\n", "---\n\ufeff# Next\n", "---\n\ufeff---\n"])
def test_a_later_document_may_have_a_byte_order_mark(tmp_path, codec, mark):
    (tmp_path / "p.yaml").write_bytes((SUDOKU + mark + SUDOKU).encode(codec))
    assert gpasp.load(tmp_path / "p.yaml", library=LIBRARY) == 2 * read(SUDOKU)


@pytest.mark.parametrize("paths", [1, 100])
def test_the_paths_of_a_key_have_a_limit(paths):
    text = LINES.replace("palindrome", "parity") + "parity_lines:\n"
    text += ("- r1c1 E" + " W E" * (10_000 // paths - 1) + "\n") * paths
    assert read(text)[0].items
    with pytest.raises(gpasp.InputError, match="the limit is 20,000 cells"):
        read(text.rstrip() + " W")


@pytest.mark.parametrize("first", ["B:3 . .", "3: . .", ". . 3:", ":2 3:1 ."])
@pytest.mark.parametrize("lead", ["  ", "- ", "  - "])
def test_a_clue_with_a_colon_is_no_key(first, lead):
    head, rows = "genre: slovak-sums+cipher\ndigits: 2\ngrid:", [first, ". . .", ". . ."]
    (clean,) = gpasp.loads(head + " |" + "".join(f"\n  {row}" for row in rows))
    (typed,) = gpasp.loads(head + "".join(f"\n{lead}{row}" for row in rows))
    assert [item.value for item in typed.items] == [clue for clue in first.split() if clue != "."]
    assert typed.items == clean.items


def test_a_colon_that_makes_a_mapping_of_a_row_is_named():
    with pytest.raises(gpasp.InputError, match="reads a mapping here; put text with a colon in quotes"):
        gpasp.loads("genre: slovak-sums\ndigits: 2\ngrid: [3: . ., . . ., . . .]")
