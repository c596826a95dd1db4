"""Run a check again whenever one of its files is saved."""

import contextlib
import os
import sys
import time
from collections import deque
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NoReturn

from gpasp.errors import InputError, printable
from gpasp.genres.library import Library
from gpasp.inputs import files_of, read_inputs

_POLL_SECONDS = 0.2


def watch(names: Sequence[str], library: Callable[[], Library], run: Callable[[Library], object]) -> NoReturn:
    if "-" in names:
        raise InputError("--watch needs files, not standard input")
    first = library()
    rules = set(first.rules)

    def stamps() -> dict[Path, tuple[int, int, int] | None]:
        nearby = (file for folder in first.folders for pattern in ("*.lp", "*/*.lp") for file in folder.glob(pattern))
        return {file: _stamp(file) for file in (*(file for name in names for file in files_of(name)), *nearby, *rules)}

    while True:
        with contextlib.suppress(InputError):  # `run` reports it.
            rules.update(_rule_files(names, library()))
        before = stamps()
        try:
            run(library())
        except InputError as error:
            print(f"error: {printable(str(error))}", file=sys.stderr)
        print(f"\n{time.strftime('%X')} Watching for changes; Ctrl-C ends.\n", file=sys.stderr, flush=True)
        while stamps() == before:
            time.sleep(_POLL_SECONDS)
        time.sleep(_POLL_SECONDS)  # Editors save in several steps.


def _rule_files(names: Sequence[str], library: Library) -> set[Path]:
    deque(read_inputs(names, library), maxlen=0)
    return library.opened


def _stamp(file: Path) -> tuple[int, int, int] | None:
    try:
        status = os.stat(file)
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size, status.st_ino
