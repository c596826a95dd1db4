"""Delete each constraint of each rule file in turn, and see that a test notices.

A constraint under a comment that starts with `% Redundant` must go unnoticed instead. Arguments, if any, are the
rule files to mutate.
"""

import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

from clingo import ast

import gpasp

ROOT = Path(__file__).resolve().parents[1]
_SECONDS = 600
_PASSED, _FAILED = 0, 1


class Mutant(NamedTuple):
    file: Path
    first_line: int
    text: str
    redundant: bool
    tests: str


def mutants(file: Path) -> Iterator[Mutant]:
    lines = file.read_text("utf-8").splitlines(keepends=True)
    statements: list[ast.AST] = []
    ast.parse_string("".join("\n" if line.startswith("#include") else line for line in lines), statements.append)
    tests = "tests/rules"
    for statement in statements:
        if statement.ast_type == ast.ASTType.Program:
            tests = "tests/generation/test_looks.py" if statement.name in ("layout", "generate") else "tests/rules"
        elif statement.ast_type == ast.ASTType.Edge or str(statement).startswith("#false :-"):
            first, last = statement.location.begin.line, statement.location.end.line
            paragraph = "".join(lines[: first - 1]).rpartition("\n\n")[2]
            rest = "".join(lines[: first - 1] + lines[last:])
            yield Mutant(file, first, rest, "% Redundant" in paragraph, tests)


def genres_using(file: Path) -> list[str]:
    library = gpasp.Library()
    genres = map(library.genre, library.names())
    return [genre.name for genre in genres if any(file.samefile(section.file) for section in genre.program)]


def fault(mutant: Mutant) -> str | None:
    """What is wrong with the tests' response to the mutant, if anything."""
    with tempfile.TemporaryDirectory() as copy:
        for name in ("encodings", "gpasp", "instances", "tests"):
            shutil.copytree(ROOT / name, Path(copy, name))
        shutil.copy(ROOT / "pyproject.toml", copy)
        Path(copy, mutant.file.relative_to(ROOT)).write_text(mutant.text, "utf-8")
        chosen = " or ".join(name.replace("-", "_") for name in genres_using(mutant.file))
        command = [sys.executable, "-m", "pytest", "-x", mutant.tests, "-k", chosen]
        try:
            status = subprocess.run(command, cwd=copy, capture_output=True, timeout=_SECONDS).returncode
        except subprocess.TimeoutExpired:
            return "the tests did not finish"
    if status not in (_PASSED, _FAILED):
        return f"pytest ended with status {status}"
    if mutant.redundant:
        return "labelled redundant, but a test fails without it" if status == _FAILED else None
    return "no test fails without it" if status == _PASSED else None


def main(names: list[str]) -> int:
    files = [Path(name).resolve() for name in names] or sorted((ROOT / "encodings").rglob("*.lp"))
    chosen = [mutant for file in files if genres_using(file) for mutant in mutants(file)]
    faults = 0
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        for mutant, found in zip(chosen, pool.map(fault, chosen), strict=True):
            verdict = f"FAULT: {found}" if found else "redundant" if mutant.redundant else "caught"
            print(f"{mutant.file.relative_to(ROOT)}:{mutant.first_line}: {verdict}", flush=True)
            faults += bool(found)
    print(f"{len(chosen)} constraints, {sum(mutant.redundant for mutant in chosen)} redundant, {faults} faults")
    return int(bool(faults) or not chosen)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
