"""Delete each constraint of the `layout` and `generate` parts in turn, and see that a test of looks notices.

A constraint under a comment that starts with `% Redundant` must go unnoticed instead. Arguments, if any, are the
rule files to mutate. tests/genres mutates the rules themselves.
"""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

from sentences import Constraint, constraints

import gpasp

ROOT = Path(__file__).resolve().parents[1]
_SECONDS = 600
_PASSED, _FAILED = 0, 1
_LOOKS = "tests/generation/looks"


def mutants() -> dict[Constraint, list[str]]:
    """Each constraint, with the tests of the genres that use it."""
    library, found = gpasp.Library(), dict[Constraint, list[str]]()
    listed = _pytest(ROOT, "--collect-only", "-q", _LOOKS).stdout.splitlines()
    for name in library.names():
        # A test names its genre in its parameters, or at its own start.
        own = re.compile(rf"::test_{name.replace('-', '_')}_(?!diagonal)|\[{name}(-\d+)?]")
        for part in ("layout", "generate") if (tests := list(filter(own.search, listed))) else ():
            for constraint in constraints(library.genre(name), part):
                section = replace(constraint.section, file=os.path.normpath(constraint.section.file))
                if Path(section.file).parent.name == "generate":
                    found.setdefault(constraint._replace(section=section), []).extend(tests)
    return found


def fault(constraint: Constraint, tests: list[str]) -> str | None:
    """What is wrong with the tests' response to the constraint's deletion, if anything."""
    file = Path(constraint.section.file)
    lines = file.read_text("utf-8").splitlines(keepends=True)
    length = constraint.section.text.encode()[slice(*constraint.span)].count(b"\n")
    del lines[constraint.line - 1 : constraint.line + length]
    try:
        status = _in_a_copy({file: "".join(lines)}, tests).returncode
    except subprocess.TimeoutExpired:
        return "the tests did not finish"
    if status not in (_PASSED, _FAILED):
        return f"pytest ended with status {status}"
    if constraint.is_redundant:
        return "labelled redundant, but a test fails without it" if status == _FAILED else None
    return "no test fails without it" if status == _PASSED else None


def _in_a_copy(texts: dict[Path, str], tests: Iterable[str]) -> subprocess.CompletedProcess[str]:
    with tempfile.TemporaryDirectory() as copy:
        for name in ("encodings", "gpasp", "tests", "tools"):
            shutil.copytree(ROOT / name, Path(copy, name), ignore=shutil.ignore_patterns("node_modules"))
        shutil.copy(ROOT / "pyproject.toml", copy)
        for file, text in texts.items():
            Path(copy, file.relative_to(ROOT)).write_text(text, "utf-8")
        return _pytest(Path(copy), "-x", *tests)


def _pytest(folder: Path, *arguments: str) -> subprocess.CompletedProcess[str]:
    command = [sys.executable, "-m", "pytest", "-m", "", *arguments]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True, timeout=_SECONDS)


def main(names: list[str]) -> int:
    files = {Path(name).resolve() for name in names}
    chosen = {own: tests for own, tests in mutants().items() if not files or Path(own.section.file) in files}
    # A test that fails anyway would seem to notice every deletion.
    if chosen and (done := _in_a_copy({}, sorted({test for own in chosen.values() for test in own}))).returncode:
        print(f"The tests fail with nothing deleted:\n{done.stdout}{done.stderr}")
        return 1
    faults = 0
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        for constraint, found in zip(chosen, pool.map(fault, chosen, chosen.values()), strict=True):
            verdict = f"FAULT: {found}" if found else "redundant" if constraint.is_redundant else "caught"
            print(f"{Path(constraint.section.file).relative_to(ROOT)}:{constraint.line}: {verdict}", flush=True)
            faults += bool(found)
    print(f"{len(chosen)} constraints, {faults} faults")
    return int(bool(faults) or not chosen)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
