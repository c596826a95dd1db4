"""A test that takes `name` runs on every genre, or on those that its `where` mark accepts.

If it takes `full` too, it runs once more among the thorough ones.
"""

from pathlib import Path

import pytest
from casefile import library

_HERE = Path(__file__).parent


def pytest_generate_tests(metafunc):
    if "name" not in metafunc.fixturenames:
        return
    conditions = [mark.kwargs["genre"] for mark in metafunc.definition.iter_markers("where")]
    names = [name for name in library().names() if all(holds(library().genre(name)) for holds in conditions)]
    assert names, "no genre is left for this test"
    if "full" in metafunc.fixturenames:
        quick = [pytest.param(name, False, id=name) for name in names]
        full = [pytest.param(name, True, id=f"{name}-full", marks=pytest.mark.thorough) for name in names]
        metafunc.parametrize(("name", "full"), quick + full)
    else:
        metafunc.parametrize("name", names)


def pytest_collection_modifyitems(items):
    """Genre by genre, since gpasp keeps the parsed rules of only the last few."""
    places = [place for place, item in enumerate(items) if item.path.is_relative_to(_HERE) and _genre(item)]
    for place, item in zip(places, sorted((items[place] for place in places), key=_genre), strict=True):
        items[place] = item


def _genre(item):
    return item.callspec.params.get("name") if hasattr(item, "callspec") else None
