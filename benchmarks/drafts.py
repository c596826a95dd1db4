"""`python -m benchmarks.drafts FILE_OR_FOLDER...`: how long a setter waits on a puzzle that is unfinished or wrong."""

import argparse
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import NamedTuple

import gpasp
from gpasp.formats.inputs import files_of
from gpasp.model.puzzle import Expectation, Item

VERDICT_SECONDS, CHECK_SECONDS = 1, 5
# A competition's grids are seldom larger.
_MOST_CELLS = 144
_STALLS = Path(__file__).with_name("stalls.yaml")
Spoiler = Callable[[gpasp.Puzzle, list[Item], Random], gpasp.Puzzle]


class Wait(NamedTuple):
    draft: gpasp.Puzzle
    verdict: float
    check: float

    @property
    def is_long(self) -> bool:
        return self.verdict >= VERDICT_SECONDS or self.check >= CHECK_SECONDS


def _removed(share: float) -> Spoiler:
    return lambda puzzle, clues, rng: puzzle.changed(erase=rng.sample(clues, round(share * len(clues))))


def _changed(share: float) -> Spoiler:
    """At least one clue gets a value that its key has elsewhere in the puzzle."""

    def spoil(puzzle: gpasp.Puzzle, clues: list[Item], rng: Random) -> gpasp.Puzzle:
        others = {
            clue: sorted({other.value for other in clues if other.key == clue.key} - {clue.value}) for clue in clues
        }
        chosen = rng.sample(clues, len(clues))
        slips = [clue for clue in chosen if others[clue]][: max(1, round(share * len(clues)))]
        return puzzle.changed(add=[replace(clue, value=rng.choice(others[clue])) for clue in slips])

    return spoil


def _few_raised(puzzle: gpasp.Puzzle, clues: list[Item], rng: Random) -> gpasp.Puzzle:
    """A third of the clues stay, with their numbers one greater: they ask for much, and give little to hold on to."""
    kept = rng.sample(clues, round(len(clues) / 3))
    raised = [replace(clue, value=str(int(clue.value) + 1)) for clue in kept if clue.value.isdecimal()]
    return puzzle.changed(erase=[clue for clue in clues if clue not in kept], add=raised)


SPOILERS = {"a third removed": _removed(1 / 3), "one changed": _changed(0)}
EXTREMES = {
    "two thirds removed": _removed(2 / 3),
    "nine in ten removed": _removed(0.9),
    "half changed": _changed(0.5),
    "few, and raised": _few_raised,
}


def samples(files: Sequence[Path], each: int) -> list[gpasp.Puzzle]:
    """The largest few of each genre, up to a competition's size."""
    genres: dict[str, list[gpasp.Puzzle]] = {}
    for puzzle in (puzzle for file in files for puzzle in gpasp.load(file)):
        if len(puzzle.cells()) <= _MOST_CELLS:
            genres.setdefault(puzzle.genre.name, []).append(puzzle)
    by_size = (sorted(genres[name], key=lambda puzzle: -len(puzzle.cells())) for name in sorted(genres))
    return [puzzle for puzzles in by_size for puzzle in puzzles[:each]]


def drafts(puzzles: Sequence[gpasp.Puzzle], name: str, spoil: Spoiler, seed: int) -> Iterator[gpasp.Puzzle]:
    """A draft of each puzzle, unless it has no such clue or the reader already refuses the change."""
    for puzzle in puzzles:
        clues = [item for item in puzzle.in_order().items if puzzle.is_clue(item)]
        draft = spoil(puzzle, clues, Random(f"{seed} {name} {clues}"))
        if set(draft.items) != set(puzzle.items):
            try:
                yield from gpasp.loads(gpasp.dumps(replace(draft, expect=Expectation())))
            except gpasp.InputError:
                continue


def timed(draft: gpasp.Puzzle, timeout: float) -> Wait:
    started = time.perf_counter()
    result = gpasp.solve(draft, timeout=timeout)
    solved = time.perf_counter()
    if result.status == "timeout":
        return Wait(draft, timeout, timeout)
    gpasp.check(draft, timeout=timeout)
    return Wait(draft, solved - started, time.perf_counter() - solved)


def row(name: str, waits: Sequence[Wait]) -> str:
    verdicts, checks = (
        sum(wait.verdict < VERDICT_SECONDS for wait in waits),
        sum(wait.check < CHECK_SECONDS for wait in waits),
    )
    long = (f"{wait.draft.genre.name} {wait.verdict:.1f}/{wait.check:.1f}" for wait in waits if wait.is_long)
    return f"| {name} | {len(waits)} | {verdicts} | {checks} | {', '.join(long)} |"


def main() -> None:
    parser = argparse.ArgumentParser(description="Spoil finished puzzles, and time `solve` and `check` on them.")
    parser.add_argument("puzzles", nargs="+", help="YAML files or folders")
    parser.add_argument("--each", type=int, default=2, help="puzzles of each genre")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--timeout", type=float, default=10, help="seconds for each call")
    parser.add_argument("--extremes", action="store_true", help="look for stalls in nearly empty and garbled drafts")
    parser.add_argument("--keep", type=Path, help="a file to which the drafts with long waits are added")
    arguments = parser.parse_args()
    files = [file for name in arguments.puzzles for file in files_of(name) or [Path(name)] if file.suffix == ".yaml"]
    puzzles = samples(files, arguments.each)
    print(f"| clues | drafts | verdict under {VERDICT_SECONDS} s | `check` under {CHECK_SECONDS} s | the others, s |")
    print("|---" * 5 + "|")
    print(row("known stalls", [timed(draft, arguments.timeout) for draft in gpasp.load(_STALLS)]), flush=True)
    for name, spoil in (EXTREMES if arguments.extremes else SPOILERS).items():
        waits = [timed(draft, arguments.timeout) for draft in drafts(puzzles, name, spoil, arguments.seed)]
        print(row(name, waits), flush=True)
        if arguments.keep:
            with arguments.keep.open("a", encoding="utf-8") as kept:
                kept.writelines(f"---\n{gpasp.dumps(wait.draft)}" for wait in waits if wait.is_long)


if __name__ == "__main__":
    main()
