"""A change on the grid leaves each comment with the entry that it speaks of."""

import re
from dataclasses import replace

import pytest

import gpasp
from gpasp.apps.editor.tasks.desk import lenient, tree
from gpasp.apps.editor.tasks.patching import patched
from gpasp.formats.inputs import example_of
from gpasp.formats.reader import read_as
from gpasp.formats.writer import dumps

KILLER = """\
genre: killer-sudoku
size: 4
cages:  # all of them
  # The bottom.
  R4C3-R4C4: 3  # small
  # The top.
  r1c1 E: 7  # large
  r2c1 r2c2: 5
  # More to come.
"""
CAGES = KILLER.replace("R4C3-R4C4", "r4c3 r4c4").replace("r1c1 E", "r1c1 r1c2")
THERMO = "genre: thermo\nsize: 4\nthermometers:\n- r3c1 r3c2  # low\n# The first.\n- r1c1 r1c2  # high\n"
ROWS = "genre: sudoku\ngrid: |\n  . . . .\n# 2nd\n  . . . .  # not yet\n  # the lower half\n  . . . .\n  . . . .\n"
SIDES = "genre: sandwich\nsize: 4\nsandwich:\n  # Across.\n  left: 5 . . .  # wide\n  top: . . . 0  # tight\n"


def typing(key, cells, value, **more):
    return {"do": "type", "key": key, "cells": cells, "value": value, **more}


@pytest.mark.parametrize(
    ("text", "gesture", "meant"),
    [
        (KILLER, typing("cages", [[4, 4]], "4"), CAGES.replace(": 3", ": 4")),
        (
            KILLER,
            {"do": "draw", "key": "cages", "cells": [[1, 3]], "onto": [1, 1]},
            CAGES.replace("r1c2:", "r1c2 r1c3:"),
        ),
        (
            KILLER,
            {"do": "erase", "key": "cages", "cells": [[1, 1]]},
            CAGES.replace("  r1c1 r1c2: 7  # large\n", "").replace("cages:", "# large\ncages:"),
        ),
        (
            THERMO,
            {"do": "draw", "key": "thermometers", "cells": [[2, 1], [2, 2]], "onto": None},
            THERMO + "- r2c1 r2c2\n",
        ),
        (
            "genre: thermo\nsize: 4\nthermometers: [\n  r3c1 r3c2,  # low\n# The first.\n  r1c1 E,  # high\n]\n",
            {"do": "draw", "key": "thermometers", "cells": [[2, 1], [2, 2]], "onto": None},
            THERMO + "- r2c1 r2c2\n",
        ),
        (ROWS, typing("grid", [[2, 1]], "1"), ROWS.replace(". . . .  #", "1 . . .  #")),
        (
            "genre: sudoku\ngrid:\n- ....\n- ....  # not yet\n- ....  # 3\n- ....\n",
            typing("grid", [[2, 1]], "1"),
            "genre: sudoku\ngrid: |\n  . . . .\n  1 . . .  # not yet\n# 3\n  . . . .\n  . . . .\n",
        ),
        (
            SIDES,
            typing("sandwich", [[1, 1]], "3", direction="E"),
            'genre: sandwich\nsize: 4\nsandwich:\n  top: ". . . 0"  # tight\n  # Across.\n  left: "3 . . ."  # wide\n',
        ),
        (
            "genre: sudoku\nsize: 4\nunread:\n- One.  # first\n- Two.  # second\n- Three.  # third\n",
            {"do": "confirm", "value": "Two."},
            "genre: sudoku\nsize: 4\n# second\nunread:\n- One.  # first\n- Three.  # third\n",
        ),
    ],
)
def test_comments_stay_with_their_entries(server, text, gesture, meant):
    assert server.call("edit", text=text, **gesture)["text"] == meant


@pytest.mark.thorough
@pytest.mark.parametrize("name", gpasp.Library().names())
def test_comments_never_change_a_puzzle(name):
    library = gpasp.Library()
    example = example_of(library, library.genre(name))
    genre = lenient(example.genre)
    lines = dumps(example).splitlines()
    text = "".join(f"# above {n}.\n{line}  # beside {n}.\n" for n, line in enumerate(lines))
    before = read_as(genre, tree(text))
    assert before.items == example.items
    # A region cannot go, nor a step that has a mark on it.
    loose = (item for item in before.items if before.key(item).place != "regions" and not before.key(item).steps)
    for item in {item.key: item for item in loose}.values():
        after = replace(before, items=tuple(other for other in before.items if other is not item))
        after = after.changed(after.stranded())
        changed = patched(text, before, after)
        assert dumps(read_as(genre, tree(changed))) == dumps(after)
        assert sorted(re.findall(r"# \w+ \d+\.", changed)) == sorted(re.findall(r"# \w+ \d+\.", text))
        left = dumps(after).splitlines()
        for n, line in enumerate(lines):
            if lines.count(line) == left.count(line):
                # The erased entry's comment comes to stand above a key.
                assert f"# above {n}.\n" * (line[0] in " -") + f"{line}  # beside {n}.\n" in changed
