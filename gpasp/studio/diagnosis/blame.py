"""Name the rules that some clues or a grid cannot keep, in the words of their sentences."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from gpasp.model.puzzle import Item, Puzzle
from gpasp.rules.sentences import Sentence
from gpasp.solve.engine import Limits
from gpasp.studio.diagnosis.places import Fill, Places
from gpasp.studio.diagnosis.workbench import Workbench
from gpasp.text.shipped import SHIPPED

# With rules switched off a search can be far harder than the puzzle, so a rule stays named after so many dead ends.
_PATIENCE = 500
_LIBRARY = (SHIPPED / "lib").resolve()


def broken_rules(puzzle: Puzzle, clues: Iterable[Item], limits: Limits, grid: Sequence[Fill] = ()) -> list[Sentence]:
    """Rules that leave these clues no solution. Of a finished grid, enough to account for all that it breaks."""
    bench = Workbench(puzzle, limits, explain=True)
    places = Places(puzzle, bench.engine)
    fills = [*map(places.literal, grid)]
    fills += (-on for fill in grid for content, on in places.options[fill.place].items() if content != fill.content)
    fixed = [*bench.only(clues)[len(bench.rules) :], *fills]
    left, broken = list(bench.rules), list[int]()
    while (search := bench.engine.decide([*fixed, *left], keep=False)).impossible:
        needed = [rule for rule in left if rule in search.core]
        # A lemma goes first where the plain rules will do.
        for rule in sorted(needed, key=lambda rule: not bench.rules[rule].is_lemma):
            rest = [other for other in (left if bench.rules[rule].is_lemma else needed) if other != rule]
            rest = [other for other in rest if other in needed or not bench.rules[other].is_lemma]
            if (
                rule in needed
                and (search := bench.engine.decide([*fixed, *rest], conflicts=_PATIENCE, keep=False)).impossible
            ):
                needed = [other for other in rest if other in search.core]
        # A genre's own rule says more than one that all genres share.
        broken += sorted(needed, key=lambda rule: _LIBRARY in Path(bench.rules[rule].file).resolve().parents)
        left = [rule for rule in left if rule not in needed and not bench.rules[rule].is_lemma]
        if not (fills and needed):
            break
    return [bench.rules[rule] for rule in broken]
