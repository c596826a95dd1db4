"""The rules that a puzzle carries are a stranger's: they cannot hang, crash, read files or steer a terminal."""

import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from textwrap import indent
from xml.etree import ElementTree

import psutil
import pytest
from support import COMMAND, joined, run, saved

import gpasp
from gpasp.rules import cap

PUZZLE = "genre: sudoku\ngrid: [.234, 3.12, 21.3, 432.]\n"
NEVER = 10**6
# Wide atoms fill the memory in little time.
GREEDY = f"many({'N, ' * 999}N) :- N = 1..2000000000.  :- many({'_, ' * 999}0).\n"
SLOW = "few(1..999).\n:- few(A), few(B), few(C), few(D), A+B+C+D < 0.\n"


def carrying(text: str, start: str = PUZZLE) -> str:
    return f"{start}rules: |\n{indent(text, '  ')}"


def refusal(text: str) -> gpasp.InputError:
    with pytest.raises(gpasp.InputError) as caught:
        gpasp.solve(*gpasp.loads(text))
    return caught.value


@pytest.fixture(autouse=True)
def lower_limits(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(cap, "SECONDS", NEVER)
    monkeypatch.setattr(cap, "MEGABYTES", 150)


@pytest.fixture
def only_time(monkeypatch):
    """For rules that never end, so that any machine reaches the limit."""
    monkeypatch.setattr(cap, "SECONDS", 2)
    monkeypatch.setattr(cap, "MEGABYTES", NEVER)


@pytest.mark.sampled(2)
@pytest.mark.parametrize(
    ("rules", "cause"),
    [
        (GREEDY, "150 MB of memory"),
        (SLOW, "2 seconds"),
        (f":- ({','.join(['(1;2)'] * 40)}) = 0.\n", "need more than"),
        (f"deep({'f(' * 9000}1{')' * 9000}).\n", "nested too deeply"),
        (f"sum({'+'.join('1' * 20000)}).\n", "nested too deeply"),
        ("t(0, a). t(N+1, f(T)) :- t(N, T), N < 99999.\n#show last(T) : t(99999, T).\n", "nested too deeply"),
        ("t(0, a). t(N+1, f(T, T)) :- t(N, T), N < 60.\n#show last(T) : t(60, T).\n", "need more than"),
        ("least(-2147483647 - 1).\n:- least(N), N / -1 > 0.\n", "crash clingo"),
    ],
    ids=["memory", "time", "pools", "brackets", "sum", "deep term", "wide term", "division"],
)
def test_hostile_rules_are_refused_at_their_line_and_the_next_puzzle_is_solved(rules, cause, monkeypatch):
    with monkeypatch.context() as patch:
        if cause in ("2 seconds", "need more than"):
            patch.setattr(cap, "SECONDS", 2)
        error = refusal(carrying(rules))
    assert (error.file, error.line) == ("<text>", 4)
    assert cause in error.cause
    assert gpasp.solve(*gpasp.loads(carrying("% Nothing more.\n"))).status == "unique"


def test_a_term_that_only_clingo_can_hold_is_refused():
    rules = "t(0, a). t(N+1, f(T, T)) :- t(N, T), N < 60.\nreads(T, 1) :- t(60, T).\n"
    assert "longer than 10,000" in run("check", "-", stdin=carrying(rules)).err


@pytest.mark.thorough
def test_a_header_cannot_make_reading_slow(only_time):
    names = "abcdefghijklmnopqrstuvwx"
    parts = ", ".join(f"{name}: {{value: number}}" for name in names)
    key = f"{{place: grid, value: tuple, parts: {{{parts}}}, forms: ['{''.join(f'{{{name}}}' for name in names)}z']}}"
    rules = f"%* genre\nkeys:\n  grid: {key}\n*%\n{{ shaded((1,1)) }}.\n"
    assert "2 seconds" in refusal(carrying(rules, f"grid: {'1' * 200}\n")).cause
    assert (
        "the limit" in refusal(carrying("%* genre\nsize: {max: 99999}\n*%\n{ shaded((1,1)) }.\n", "size: 999\n")).cause
    )


@pytest.mark.sampled(2)
@pytest.mark.parametrize(
    ("part", "arguments"),
    [
        ("base", ["count"]),
        ("base", ["solve", "--timeout", "60"]),
        ("base", ["verify", "--grid", "grid.txt"]),
        ("base", ["render", "--solution", "-o", "picture.svg"]),
        ("diagnose", ["check"]),
        ("explain", ["check"]),
        ("read", ["complete"]),
        ("layout", ["generate", "--like"]),
        ("draw", ["render", "-o", "picture.svg"]),
    ],
)
def test_every_part_is_capped(part, arguments):
    start = "genre: killer-sudoku\nsize: 4\n" if part in ("read", "layout") else PUZZLE
    # Lemmas are grounded only where a rule has to be named.
    start = start.replace(".234", "2234") if part == "explain" else start
    saved("grid.txt", "1234\n3412\n2143\n4321\n")
    rules = f"%* genre\nrules: Nothing more.\n*%\n#program {part}.\n{GREEDY}"
    outcome = run(*arguments, saved("bomb.yaml", carrying(rules, start)))
    assert outcome.status == 2
    assert "bomb.yaml:4: these rules need more than 150 MB" in outcome.err


@pytest.mark.thorough
def test_techniques_are_capped():
    facts, body = GREEDY.split(" :- many")
    rules = f"#program technique.\n{facts}\n% Greed (1): So {{so}}.\nso(value((1,1), 1)) :- many{body}"
    outcome = run("hint", saved("bomb.yaml", carrying(rules)))
    assert (outcome.status, "bomb.yaml:4: these rules need more than 150 MB" in outcome.err) == (2, True)


def test_a_drawing_cannot_search():
    pigeons = "#program draw.\n1 { in(P, 1..14) } 1 :- P = 1..15.\n:- H = 1..14, 2 { in(P, H) }.\n"
    assert "must give one picture" in run("render", saved("a.yaml", carrying(pigeons)), "-o", "a.svg").err


def test_one_refusal_costs_a_batch_one_puzzle():
    text = joined(carrying(GREEDY), carrying("% Nothing more.\n"), PUZZLE)
    outcome = run("solve", saved("round.yaml", text), "--json", "--jobs", "2")
    assert [record["status"] for record in outcome.records] == ["error", "unique", "unique"]


def test_threads_do_not_mix_their_answers():
    texts = [carrying(f":- value((1,1), D), D > {top}.\n", "genre: sudoku\nsize: 4\n") for top in (1, 2, 3)]
    with ThreadPoolExecutor(3) as pool:
        assert list(pool.map(lambda text: gpasp.count(*gpasp.loads(text)).count, texts)) == [72, 144, 216]


@pytest.mark.thorough
def test_the_second_process_ends_with_the_command():
    with subprocess.Popen([*COMMAND, "solve", saved("slow.yaml", carrying(SLOW))]) as command:
        while not (children := psutil.Process(command.pid).children()) or children[0].cpu_times().user < 1.5:
            assert command.poll() is None
            psutil.wait_procs(children, 0.1)
        command.kill()
    _, alive = psutil.wait_procs(children, 2)
    assert [child for child in alive if child.status() != psutil.STATUS_ZOMBIE] == []


def test_a_script_needs_no_guard_and_the_working_folder_gives_no_module():
    saved("yaml.py", "raise SystemExit(9)")
    saved("own/script.py", f"import gpasp\nprint(gpasp.solve(*gpasp.loads({carrying('% None.')!r})).status)")
    assert subprocess.run([sys.executable, "own/script.py"], capture_output=True, text=True).stdout == "unique\n"


@pytest.mark.parametrize(
    "rules",
    [
        '#include "secret.lp".',
        '%gpasp #include "secret.lp".',
        '#include "{folder}/secret.lp".',
        '#include "lib/../../README.md".',
        '#include "../../secret.lp".',
        '#include %* *% "secret.lp".',
        r'p(" %*\q*% "). #include "secret.lp". %"',
        r'p(" %*\q*% "). #include "secret.lp". p(" %*\q*% ").',
        "#include <incmode>.",
        "#script (python)\nopen('written', 'w')\n#end.",
        "#script (lua) io.open('written', 'w') #end.",
        "%* genre\nclingo: [--lemma-out=written]\n*%",
        "%* genre\nclingo: [--configuration=secret.lp]\n*%",
        "%* genre\nclingo: ['--seed=1 --lemma-out=written']\n*%",
    ],
)
def test_no_file_is_read_or_written(rules, tmp_path):
    saved("secret.lp", "hidden words\n")
    text = carrying(rules.replace("{folder}", tmp_path.as_posix()) + "\n")
    outcome = run("solve", saved("puzzle.yaml", text), "--genre-path", ".")
    assert outcome.status == 2
    assert outcome.err.startswith(("error: puzzle.yaml:4: ", "error: puzzle.yaml:5: "))
    assert "syntax error, unexpected" not in outcome.err
    assert sorted(path.name for path in tmp_path.iterdir()) == ["puzzle.yaml", "secret.lp"]


def test_a_shipped_file_is_included_whatever_the_genre_path_has():
    for name in ("latin-square.lp", "sudoku.lp", "lib/grid.lp", "lib/solution.lp"):
        saved(Path("own", name), ":- #true.\n")
    text = carrying('%* genre\ntitle: Mine\n*%\n#include "sudoku.lp".\n', "size: 4\n")
    assert run("count", "-", "--json", "--genre-path", "own", stdin=text).record["count"] == 288


@pytest.mark.parametrize(
    "rules",
    ["% \x1b[2J\n", 'p("\x9b2J").\n', "% \u202eright to left\n", '%* genre\ntitle: "\\e[2J"\n*%\n', "% \0\n"],
)
def test_control_characters_are_refused(rules):
    assert "control character" in refusal(json.dumps({"genre": "sudoku", "size": 4, "rules": rules})).cause


def test_markup_stays_text():
    markup = "<b>[red]#x[/x]&"
    rules = f"""%* genre
title: '{markup}'
rules: '{markup}'
keys:
  dots: {{place: cell, noun: '{markup}', about: '{markup}'}}
*%
% {markup}
wrong(Clue) :- claim(dots, Clue), cell_of(Clue, _, Cell), value(Cell, 2).
#program draw.
draw_text((2,2), "{markup}").
"""
    file = saved("markup.yaml", carrying(rules) + "dots: [r1c2]\n")
    assert markup in run("check", file).out
    assert run("render", file, "-o", "markup.svg").status == 0
    picture = ElementTree.parse("markup.svg").getroot()
    assert markup in "".join(picture.itertext())
    assert not [node for node in picture.iter() if node.tag.endswith("}b")]
