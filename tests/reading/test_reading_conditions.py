"""Conditions as people type them, their limits, and patterns against Python's regular expressions."""

import re
from itertools import product
from random import Random

import pytest
import yaml
from support import ROOT

import gpasp
from gpasp.model.patterns import read_pattern

HEAD = "genre: [sudoku, conditions]\nsize: 4\n"


def read(text, head=HEAD):
    return gpasp.loads(head + text)[0]


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ("- Sum 7: R1C1 E", "- sum 7: r1c1 r1c2"),
        ("  sum 7: [r1c1, r1c2]", "- sum 7: r1c1 r1c2"),
        ("- one_of 1, 2: r1c1", "- one-of 1/2: r1c1"),
        ("- thermo: r4c1 r3c1 r2c1 r1c1", "- thermo: r4c1..r1c1"),
        ("- different: r1c1 .. r2c2", "- different: r1c1 r1c2 r2c1 r2c2"),
        ("- table 2 > 4/1, 1 > 2: r1c1 E", "- table 1>2 2>1/4: r1c1 E"),
        ("- table 1/2>3: r1c1 E", "- table 1>3 2>3: r1c1 E"),
        ("- pattern (1 | 23)*: r1c1 E", "- pattern (1|23)*: r1c1 E"),
        ("- weighted-sum −1 2 -1: [r1c1, r2c2]", "- weighted-sum -1/2/-1: [r1c1, r2c2]"),
    ],
)
def test_spellings(typed, clean):
    puzzle = read(f"conditions:\n{typed}\n")
    assert puzzle == read(f"conditions:\n{clean}\n") == gpasp.loads(gpasp.dumps(puzzle))[0]


@pytest.mark.parametrize(
    ("entry", "cause"),
    [
        ("r1c1 r1c2", "give one kind and its cells"),
        ("{sum 3: r1c1, thermo: r2c1 E}", "give one kind and its cells"),
        ("patern 1: r1c1", "did you mean 'pattern'"),
        ("sum: r1c1", "a number from 0 to 999999 must follow"),
        ("sum 3/4: r1c1", "not '3/4'"),
        ("sum 3:", "it needs cells"),
        ("sum 3: r1c5", "off the 4x4 grid"),
        ("sum 3: r1c1..r999c999", "off the 4x4 grid"),
        ("sum 3: [r1c1 E, r2c1 E]", "needs 1 string of cells, but has 2"),
        ("thermo 3: r1c1 E", "nothing may follow"),
        ("arrow: r1c1", "at least 2 cells"),
        ("pill: [r1c1..r2c4, r3c1]", "at most 4 cells"),
        ("same-digits: [r1c1 E, r2c1]", "equally long"),
        ("look-and-say 1/2/3: r1c1", "pairs of numbers"),
        ("weighted-sum 0/1: [r1c1, r2c2]", "a factor"),
        ("weighted-sum 0/101: r1c1", "a factor"),
        ("table 1-2: r1c1 E", "such as 2>1/4"),
        ("table: r1c1 E", "such as 2>1/4"),
        ("pattern: r1c1", "a pattern must follow"),
        ("pattern (1: r1c1", "never closed"),
        ("pattern 1): r1c1", "closes nothing"),
        ("pattern *1: r1c1", "cannot be read"),
        ("pattern [3-1]: r1c1", "backwards"),
        ("pattern 1{3,2}: r1c1", "second number"),
        ("pattern (1{99}){99}: r1c1", "too large"),
        ("pattern (.?){4000}: r1c1", "too large"),
        ("pattern (){999999}: r1c1", "too large"),
        (f"pattern {'(' * 50}1{')' * 50}: r1c1", "brackets"),
        (f"pattern {'1' * 901}: r1c1", "too long"),
        ("machine m: r1c1", "there is no machine 'm'"),
        ("any: []", "a list of conditions"),
        ("any: r1c1", "give one kind"),
        ("{any: " * 11 + "{sum 3: r1c1}" + "}" * 11, "the limit is 10"),
        (f"pattern (.?){{140}}: {'r1c1..r4c4 ' * 15}", "the limit is 20,000,000"),
        (f"sum 3: {'r1c1..r4c4 ' * 1300}", "the limit is 20,000 cells"),
    ],
    ids=lambda text: text[:30],
)
def test_a_mistake_gets_its_line_and_cause(entry, cause):
    with pytest.raises(gpasp.InputError, match=re.escape(cause)) as error:
        read(f"conditions:\n- sum 1: r1c1\n- {entry}\n")
    assert error.value.line == 5


@pytest.mark.parametrize(
    ("machine", "cause", "line"),
    [
        ("m: |\n    end a\n    a: 1>a", "first state", 4),
        ("m: |\n    start a\n    a: 1->a", "is not like", 6),
        ("m: |\n    start a\n    a 1>a", "is not like", 6),
        ('m"): start a', "is not a name", 4),
        ("m: start a\n  M: start b", "repeated", 5),
        ("m: start " + " ".join(map(str, range(4097))), "too large", 4),
    ],
    ids=lambda text: str(text)[:20],
)
def test_a_mistake_in_a_machine(machine, cause, line):
    with pytest.raises(gpasp.InputError, match=cause) as error:
        read(f"machines:\n  {machine}\nconditions: [machine m: r1c1]\n")
    assert error.value.line == line


def random_pattern(rng, depth=0):
    def piece():
        if depth < 2 and rng.random() < 0.3:
            return f"({'|'.join(random_pattern(rng, depth + 1) for _ in range(rng.randint(1, 2)))})"
        return rng.choice(["1", "2", "3", ".", "[12]", "[2-3]", "[^2]"])

    repeats = ["", "", "", "*", "+", "?", "{0}", "{2}", "{0,2}", "{2,}", "{1,3}"]
    return "".join(piece() + rng.choice(repeats) for _ in range(rng.randint(not depth, 3)))


def accepts(pattern, digits):
    states = {0}
    for digit in digits:
        following = {other for state in states for other in pattern.following[state]}
        states = {state for state in following if (digit in pattern.digits[state][1]) != pattern.digits[state][0]}
    return bool(states & pattern.ends)


def test_patterns_match_as_pythons_do():
    rng, words = Random(1), [word for length in range(5) for word in product((1, 2, 3), repeat=length)]
    for text in (random_pattern(rng) for _ in range(120)):
        wanted = [word for word in words if re.fullmatch(text, "".join(map(str, word)))]
        assert [word for word in words if accepts(read_pattern(text), word)] == wanted, text


def test_a_letter_in_a_pattern_is_a_digit_above_nine():
    head = "genre: [digit-grid, conditions]\nsize: 1x1\ngreatest_digit: 40\n"
    assert [
        gpasp.count(read(f"conditions: ['pattern {text}': r1c1]", head)).count for text in ("[9-b]", ".", "[^A]")
    ] == [3, 40, 39]


def test_the_manuals_examples_have_solutions():
    examples = re.findall(r"(?s)```yaml\n(.*?)```", (ROOT / "docs/conditions.md").read_text(encoding="utf-8"))
    assert [gpasp.solve(gpasp.loads(text)[0]).status for text in examples] == ["multiple"] * 3


def test_a_state_may_have_the_pause_as_its_first_move():
    puzzle = read("machines:\n  m: |\n    start a\n    end a\n    a: |>a 1>a\nconditions:\n- machine m: [r1c1, r2c3]\n")
    assert gpasp.count(gpasp.loads(gpasp.dumps(puzzle))[0], 100).count == 36


@pytest.mark.parametrize("repeats", [30, 50])
def test_a_long_pattern_as_a_yaml_library_writes_it(repeats):
    entry = {f"pattern {'1?.' * repeats}": "r1c1 r2c2 r3c3"}
    (item,) = read(yaml.dump({"conditions": [entry]})).items
    assert item.condition.strings == (((1, 1), (2, 2), (3, 3)),)
