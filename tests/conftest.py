"""What keeps `make test` short: samples of long lists of cases, and no work done twice."""

import gc
import os
import sys
from collections import defaultdict
from functools import cache
from hashlib import sha256
from pathlib import Path

import pytest
import typer.main
from casefile import library

import gpasp

# Where bytecode may not lie beside the sources, each of the tests' processes would compile all that it imports.
if os.environ.pop("PYTHONDONTWRITEBYTECODE", ""):
    sys.pycache_prefix = os.environ["PYTHONPYCACHEPREFIX"] = str(Path(__file__).parents[1] / ".pytest_cache" / "pyc")
    sys.dont_write_bytecode = False

gc.set_threshold(50_000)
_SAMPLE = 8


def pytest_addoption(parser):
    parser.addoption("--genre", action="append", help="only the tests of this genre, with none left out as a sample")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(config, items):
    """Of a test that is marked `sampled`, all cases but a few are thorough. Each test has another sample."""
    if genres := config.getoption("--genre"):
        named = (item for item in items if hasattr(item, "callspec"))
        items[:] = [
            item for item in named if any(own == name for own in item.callspec.params.values() for name in genres)
        ]
        return
    cases = defaultdict(list)
    for item in items:
        if (mark := item.get_closest_marker("sampled")) and not item.get_closest_marker("thorough"):
            cases[item.function, *(mark.args or [_SAMPLE])].append(item)
    for (_, most), own in cases.items():
        for item in sorted(own, key=lambda item: sha256(item.name.encode()).digest())[most:]:
            item.add_marker("thorough")


@pytest.fixture(autouse=True)
def no_progress(monkeypatch):
    """Or what a command writes to standard error would depend on the machine's speed."""
    monkeypatch.setattr("gpasp.apps.progress._QUIET_SECONDS", 3600)


def pytest_collection_finish():
    """What is collected stays, so the garbage collector need not walk it."""
    gc.freeze()


@pytest.fixture(scope="session", autouse=True)
def one_parser():
    """typer builds it anew for each command, which takes longer than most of them."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(typer.main, "get_command", cache(typer.main.get_command))
        yield


@pytest.fixture(autouse=True)
def one_library(monkeypatch):
    """Commands that ask for the shipped genres alone share them, as the puzzles of one command do."""

    def shared(*options):
        return gpasp.Library(*options) if any(options) or os.environ.get("GPASP_PATH") else library()

    monkeypatch.setattr("gpasp.apps.cli.options.Library", shared)
