"""Text that is more than a plain sudoku: other programs' files, words around a grid, and a player's work."""

import pytest

import gpasp
from gpasp.formats.links import foreign_sources
from links.support import LIBRARY, content, read, refusal
from links.test_links_files import GRID, LINE, LINK, YAML, entries

SMALL = "2 . . .\n. . . 3\n. . . .\n1 . . .\n"
RULE = "The four corners sum to 12."


@pytest.mark.parametrize("name", ["a.txt", "a.yaml", "a.sdk"])
@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (f"pzprv3\nnurikabe\n4\n4\n{SMALL}", "puzz.link saved ('nurikabe')"),
        (f"pzprv3.1\nsudoku\n4\n{SMALL}{SMALL}", "puzz.link saved ('sudoku')"),
        (f"begin\npuzzle Hitori\nsize 4\nproblem\n{SMALL}end", "janko.at ('Hitori')"),
        (f"[setup]\npuzzle = Kurotto\n[problem]\n{SMALL}", "janko.at ('Kurotto')"),
        ("width 4\nheight 1\n\nrows\n4\n\ncolumns\n1\n1\n1\n1\n", ".non"),
        ("type: nurikabe\npuzzle:\n  grid: |\n    2...\n    ...3\n", "puzzle-draw ('nurikabe')"),
        ("SAVEFILE:41:Simon Tatham's Portable Puzzle Collection\nGAME    :5:Loopy\n", "collection ('Loopy')"),
        ("4x4t0:a2b31c2a1b", "Tatham"),
        ("4x4:1234214334124321", "Tatham"),
        ("4:2/1/3/2////1/3/2/2/1,c2l", "Tatham"),
        ("3x3db#123456789012345", "Tatham"),
        ("https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js/loopy.html#4x4t0:a2b31c2a1b", "Tatham"),
        ('<?xml version="1.0"?><puzzleset><puzzle/></puzzleset>', "XML of 'puzzleset'"),
    ],
)
def test_other_formats_are_refused_by_name(tmp_path, name, text, cause):
    (error,) = entries(tmp_path, name, text)
    assert cause in error.cause and error.line


@pytest.mark.parametrize("heading", ["Nurikabe", "# Nurikabe 12, hard", "Title: Nurikabe by Ann", "Nurikabe (4x4)"])
def test_a_grid_of_another_genre_is_refused_unless_the_genre_is_given(heading):
    assert "names nurikabe" in refusal(f"{heading}\n{SMALL}")
    puzzle = read(f"{heading}\n{SMALL}", "nurikabe")
    assert (puzzle.genre.name, len(puzzle.items), puzzle.unread) == ("nurikabe", 3, ())


@pytest.mark.parametrize(("genre", "sign"), [("slitherlink", "0"), ("akari", "x")])
def test_a_clue_of_the_given_genre_is_no_empty_cell(genre, sign):
    assert f"'{sign}' is an empty cell in sudoku text" in refusal(SMALL.replace("3", sign), genre)


@pytest.mark.parametrize("line", [RULE, "Wagiri", "Sudoku X", "Anti-knight", "4 4", "1 < 2", "Ohne Nachbarn"])
@pytest.mark.parametrize("layout", ["{line}\n{grid}", "{grid}\n{line}", "{grid}\n\n{line}\n"])
@pytest.mark.parametrize("grid", [GRID, LINE])
def test_a_line_that_is_not_understood_stays_with_the_puzzle(line, layout, grid):
    assert read(layout.format(line=line, grid=grid)).unread == (line,)


@pytest.mark.parametrize("words", ["Anti-knight", "Renban", "Arrow sudoku from a club", "A Tapa from a club", RULE])
@pytest.mark.parametrize("layout", ["# {}\n" + LINE, LINE + " {}", "#D{}\n" + GRID])
def test_a_rule_in_a_comment_or_title_stays_too(words, layout):
    assert read(layout.format(words)).unread == (words,)


def test_a_heading_holds_for_all_below_it():
    puzzles = gpasp.loads(f"{RULE}\n{LINE}\n{LINE}\n{GRID}")
    assert [gpasp.solve(puzzle).status for puzzle in puzzles] == ["unconfirmed"] * 3


@pytest.mark.parametrize(
    "text",
    [
        f"# Found between two searches\n{LINE} Golden Nugget",
        f"Author: Ann Other\nToday's 9x9 sudoku, by Ann\n{GRID}",
        f"begin\npuzzle Sudoku\nsize 9\nproblem\n{GRID}\nend",
        f"12:{LINE.replace('.', '0')}",
        f"Slitherlink\n{LINK}\n{LINE}",
    ],
)
def test_ordinary_words_leave_no_doubt(text):
    puzzle = gpasp.loads(text)[-1]
    assert (content(puzzle), puzzle.unread) == (content(read(YAML)), ())


@pytest.mark.parametrize(
    "text",
    [
        SMALL + "\n1122\n1122\n3344\n3344",
        SMALL + "\nAABB\nAABB\nCCDD\nCCDD",
        SMALL + "\n2 1 3 2",
        SMALL + "\n10 15 22 31 17",
        f"[Puzzle]\n{SMALL}[Regions]\n1122",
    ],
)
def test_what_may_be_clues_below_a_grid(tmp_path, text):
    assert entries(tmp_path, "a.txt", text)[0].unread


def test_a_pipe_is_not_waited_for_and_a_late_rule_is_an_error():
    pieces = iter([f"{LINE}\n", f"{RULE}\n"])
    sources = foreign_sources(f"{LINE}\n", pieces, "", LIBRARY, None)
    assert "unread" not in next(sources)[1]()
    assert pieces.__length_hint__() == 1
    with pytest.raises(gpasp.InputError, match="rule of the puzzle above"):
        next(sources)[1]()


def in_progress(line, **changes):
    """As SudoCue saves it, with the candidates that the givens leave."""

    def cell(row, column):
        seen = [(row, n) for n in range(9)] + [(n, column) for n in range(9)]
        seen += [(row // 3 * 3 + n // 3, column // 3 * 3 + n % 3) for n in range(9)]
        left = "".join(sorted({*"123456789"} - {line[9 * r + c] for r, c in seen}))
        return changes.get(f"r{row + 1}c{column + 1}") or line[9 * row + column].strip(".") or left

    return "\n".join(" ".join(cell(row, column) for column in range(9)) for row in range(9))


def test_a_last_candidate_is_no_given(tmp_path):
    # The givens leave only 9 in r1c9, and the cells below it still list it.
    line = "12345678." + "." * 72
    (puzzle,) = entries(tmp_path, "a.sdx", in_progress(line, r5c5="u7"))
    assert (content(puzzle), puzzle.unread) == (content(read(line)), ())
    (error,) = entries(tmp_path, "a.sdx", in_progress(line, r5c5="7"))
    assert "r5c5 may be a given or a player's last candidate" in error.cause
    (puzzle,) = entries(tmp_path, "a.sdx", in_progress(line, r5c5="12"))
    assert "may be a last candidate" in puzzle.unread[0]
