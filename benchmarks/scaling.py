"""`make scaling`: start-up, counting, large grids, long files and parallel work, as whole processes."""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

GPASP = str(Path(sys.executable).with_name("gpasp"))
ROOT = Path(__file__).resolve().parents[1]
_EMPTY_COMMAND = "import clingo, yaml, typer; typer.run(lambda: None)"
_GROUND = "import sys, gpasp.solve.engine; gpasp.solve.engine.Engine(gpasp.load(sys.argv[1])[0]).search(conflicts=1)"
_SMALL = "genre: sudoku\ngrid: |\n  1 . . .\n  . . 2 .\n  . 3 . .\n  . . . 4\n"
_CLINGO_FINISHED = 30


class Cost(NamedTuple):
    seconds: float
    megabytes: float

    def __str__(self) -> str:
        return f"{self.seconds:.3f} s, {self.megabytes:.0f} MB"


def costs(*commands: list[str], repeats: int = 3) -> list[Cost]:
    """The best run of each command. They take turns, so that a busy spell of the machine slows all alike."""
    rounds = [[_cost(command) for command in commands] for _ in range(repeats)]
    return [min(runs) for runs in zip(*rounds, strict=True)]


def _cost(command: list[str]) -> Cost:
    started = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        _, status, usage = os.wait4(process.pid, 0)
    if os.waitstatus_to_exitcode(status) not in (0, _CLINGO_FINISHED):
        raise SystemExit(f"failed: {' '.join(command)}")
    return Cost(time.perf_counter() - started, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10))


def comparisons(folder: Path) -> Iterator[tuple[str, list[Cost]]]:
    def saved(name: str, text: str) -> str:
        (folder / name).write_text(text, "utf-8")
        return str(folder / name)

    python, solve = [sys.executable, "-c"], [GPASP, "solve", "--json"]
    small = saved("small.yaml", _SMALL)
    yield (
        "`solve --json --timeout 10` on a 4×4 sudoku; an empty typer command",
        costs([*solve, small, "--timeout", "10"], [*python, _EMPTY_COMMAND], repeats=20),
    )

    latin = saved("latin.yaml", "genre: skyscrapers\nsize: 5\n")
    facts = saved("facts.lp", subprocess.check_output([GPASP, "facts", latin], text=True))
    clingo = [
        sys.executable,
        "-m",
        "clingo",
        str(ROOT / "encodings/digits/skyscrapers.lp"),
        facts,
        "--project",
        "0",
        "-q",
    ]
    yield "`count` of the 161,280 Latin squares of order 5; plain clingo", costs([GPASP, "count", latin], clingo)

    for genre, clue in (("slitherlink", "2"), ("yajilin", "2E"), ("eight-winds", "6")):
        files = [saved(f"{side}.yaml", _patterned(genre, clue, side)) for side in (100, 32)]
        yield f"grounding {genre} at 100×100; at 32×32", costs(*([*python, _GROUND, file] for file in files))

    long, short = (saved(f"{copies}.yaml", "---\n".join([_SMALL] * copies)) for copies in (10_000, 1000))
    yield "10,000 4×4 sudokus in one file; 1,000", costs([*solve, long], [*solve, short], repeats=1)

    rounds = [*solve, *[str(ROOT / "instances" / "rounds")] * 20]
    yield "the practice rounds 20 times over; with `--jobs 2`", costs(rounds, [*rounds, "--jobs", "2"])


def _patterned(genre: str, clue: str, side: int) -> str:
    """A clue in every fifth cell, a knight's move apart."""
    rows = (" ".join("." if (2 * row + column) % 5 else clue for column in range(side)) for row in range(side))
    return f"genre: {genre}\ngrid: |\n  " + "\n  ".join(rows)


def main() -> None:
    print("| first; second | first | second | ratio of times |\n|---|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        for name, (first, second) in comparisons(Path(folder)):
            print(f"| {name} | {first} | {second} | {first.seconds / second.seconds:.2f} |", flush=True)


if __name__ == "__main__":
    main()
