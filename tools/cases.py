"""Make or complete instances/FAMILY/NAME.cases for each NAME, and report what is still lacking.

Puzzles that are already there stay, and get an `expect` if they have none. Boards that prove nothing are replaced.
"""

import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import chain
from random import Random

from casefile import Case, Judge, board_of, instance, library, read_cases, uncovered, write_cases
from sentences import Constraint, Sentence, starting, unfirm, violating, without
from variations import bare, clues_of, reread, variations

import gpasp
from gpasp.model.puzzle import Puzzle
from gpasp.model.solution import Solution
from gpasp.solve.engine import Engine, Limits
from gpasp.studio.generation.generator import make
from gpasp.studio.generation.recipe import plan
from gpasp.text.errors import OutOfTime

MOST_SOLUTIONS = 100
KINDS = ("one solution", "several solutions", "no solution")
_SECONDS, _CONFLICTS, _GRIDS, _SHORT_SEARCH = 20, 5000, 120, 50


def kind_of(count: int | None) -> str | None:
    return None if count is None else KINDS[{1: 0, 0: 2}.get(count, 1)]


def generated(name: str, seed: int = 1, seconds: float | None = _SECONDS) -> Puzzle | None:
    """A puzzle of the smallest size that the generator manages, not square where the genre allows that."""
    genre = library().genre(name)
    for side in range(max(genre.generate.min, min(4, genre.generate.max)), min(genre.generate.max, 12) + 1):
        for columns in (side + 1, side)[genre.size.square :]:
            try:
                recipe = plan(library(), name, size=f"{side}x{columns}", seed=seed)
                return make(recipe, Limits.starting_now(seconds)).puzzle
            except gpasp.InputError:
                continue
            except OutOfTime:
                return None
    return None


def with_expectation(text: str) -> Case | None:
    """None if the puzzle has too many solutions, or takes too long."""
    puzzle = Case(text).puzzle
    counted = gpasp.count(puzzle, MOST_SOLUTIONS + 1, timeout=2)
    answer = f', answer: "{gpasp.solve(puzzle).answer}"' if counted.complete and counted.count == 1 else ""
    return Case(f"{text}expect: {{count: {counted.count}{answer}}}\n") if counted.complete else None


def completed_puzzles(name: str, cases: list[Case], faults: list[str]) -> list[Case]:
    puzzles = []
    for number, case in enumerate(cases, 1):
        expected = case.puzzle.expect.count
        if expected is None and "\nexpect:" not in case.text:
            case = with_expectation(case.text) or case
        elif expected is not None and (found := gpasp.count(case.puzzle, expected + 1).count) != expected:
            faults.append(f"puzzle {number} expects {expected} solutions, but the rules find {found} or more")
        if case.puzzle.expect.count is None:
            faults.append(f"puzzle {number} needs a `count` in its `expect`")
        puzzles.append(case)

    def add(candidates: Iterable[Puzzle], wanted: Iterable[str]) -> None:
        lacking = set(wanted) - {kind_of(case.puzzle.expect.count) for case in puzzles}
        for puzzle in candidates if lacking else ():
            new = with_expectation(gpasp.dumps(bare(puzzle)))
            if new and (kind := kind_of(new.puzzle.expect.count)) in lacking:
                puzzles.append(new)
                if not (lacking := lacking - {kind}):
                    return

    add(chain(filter(None, map(generated, [name])), _example(name)), KINDS[:1])
    if seeds := [case.puzzle for case in puzzles]:
        add(variations(seeds, Random(name), 300), KINDS)
    kinds = {kind_of(case.puzzle.expect.count) for case in puzzles}
    faults += [f"found no puzzle with {kind}: write one into the file" for kind in KINDS if kind not in kinds]
    return puzzles


def candidates(name: str, seeds: list[Puzzle]) -> Iterator[Puzzle]:
    """Puzzles that may have a failing board: the fewer the clues, the more grids keep the other sentences."""
    rng = Random(name)
    for more in ([seeds], [list(_example(name))], ([puzzle] for seed in (2, 3) if (puzzle := generated(name, seed)))):
        for group in filter(None, more):
            yield from group
            for seed in group:
                clues = clues_of(seed)
                kinds = {(clue.key, clue.value): clue for clue in clues}.values()
                for kept in (None, *list(kinds)[:12]):
                    sparse = seed.changed(clue for clue in clues if clue != kept)
                    yield from filter(
                        None, map(reread, [sparse, replace(sparse, all_given=())][: 1 + bool(seed.all_given)])
                    )
            yield from variations(group, rng, 40 if group is seeds else 8)


def failing_board(puzzle: Puzzle, broken: Iterable[Constraint]) -> dict[str, object] | None:
    """A grid that only these constraints reject. A helper choice can break them under a sound grid too."""
    broken = list(broken)
    engine = Engine(replace(puzzle, genre=unfirm(violating(puzzle.genre, broken))))
    search, judge = engine.search(models=_GRIDS, conflicts=_CONFLICTS), None
    for index in range(len(search.symbols)):
        board, judge = board_of(Solution.of(puzzle, search.model(index))), judge or Judge(puzzle)
        if not judge.accepts(board) and Judge(puzzle, unfirm(without(puzzle.genre, broken))).accepts(board):
            return board
    return None


def start_of(puzzle: Puzzle, sentence: Sentence) -> str:
    words = sentence.text.split()
    starts = (" ".join(words[:count]) for count in range(8, len(words)))
    return next((start for start in starts if starting(puzzle.genre, start)), sentence.text)


def complete(name: str) -> list[str]:
    cases, faults = read_cases(name), list[str]()
    puzzles = completed_puzzles(name, [case for case in cases if case.breaks is None], faults)
    boards = [case for case in cases if case.breaks is not None]
    seeds = [case.puzzle for case in (*puzzles, *boards)]
    boards = [case for case in boards if case.board and not case.fault()]
    lacking = uncovered(name, boards)
    faults += [f"{sentence}: say in a comment above it what it means" for sentence in lacking if not sentence.text]
    lacking = [sentence for sentence in lacking if sentence.text]
    for number, puzzle in enumerate(candidates(name, seeds) if lacking else ()):
        for sentence in list(lacking):
            if (own := starting(puzzle.genre, sentence.text)) and (board := failing_board(puzzle, own.constraints)):
                boards.append(Case(gpasp.dumps(bare(puzzle)), start_of(puzzle, own), board))
                lacking.remove(sentence)
        # A library's sentence may not apply to this genre at all, so it gets only a short search.
        if not any(sentence.is_own(name) or number < _SHORT_SEARCH for sentence in lacking):
            break
    write_cases(name, [*puzzles, *boards])
    print(f"{name}: {len(puzzles)} puzzles, {len(boards)} failing boards")
    for sentence in lacking:
        if sentence.is_own(name):
            faults.append(
                f"no board breaks only {sentence} Add a puzzle in which it matters, or label it `% Redundant`."
            )
        else:
            print(f"{name}: note: some genre that uses it still needs a board for {sentence}")
    return faults


def _example(name: str) -> Iterator[Puzzle]:
    with suppress(gpasp.InputError):
        yield gpasp.load(instance(name), library=library())[0]


def main(names: list[str]) -> int:
    status = 0
    for name in names:
        try:
            known = name in library().names()
            faults = complete(name) if known else ["no such genre; a modifier goes by a name like killer-sudoku"]
        except gpasp.InputError as error:
            faults = [str(error)]
        for fault in faults:
            print(f"{name}: {fault}", file=sys.stderr)
            status = 1
    return status


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]) if sys.argv[1:] else "usage: tools/cases.py NAME...")
