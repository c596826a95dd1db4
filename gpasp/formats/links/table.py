"""The YAML tables of this folder, and what the readers of all formats share."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from gpasp.model.genre import Key
from gpasp.model.places.base import EMPTY
from gpasp.text.errors import InputError, Question, printable

# A puzzle in the clean spelling, before the reader has validated it. Under "warnings" it may have a list of
# sentences for the user, which become Puzzle.warnings.
Fields = dict[str, Any]


@cache
def table(name: str = "formats") -> dict[str, Any]:
    loaded: dict[str, Any] = yaml.safe_load((Path(__file__).parent / f"{name}.yaml").read_bytes())
    return loaded


def with_unread(fields: Fields, sentences: Iterable[str]) -> Fields:
    """The fields with more sentences that leave the verdict unconfirmed."""
    unread = list(dict.fromkeys([*fields.get("unread", ()), *sentences]))
    return fields | {"unread": unread} if unread else fields


def reads_as_blank(key: Key, text: str) -> bool:
    """Whether a puzzle file would take this for an empty place. In a link it is a mark, and must not vanish."""
    return text in EMPTY or (text == "0" and not (key.value in ("number", "pointer") and key.min == 0))


def no_rule(things: Iterable[str], genre: str = "gpasp", *, advice: bool = False) -> InputError:
    """The refusal of things that may be rules. Reading on without them would give a wrong verdict."""
    names = [printable(thing[:100]) for thing in dict.fromkeys(things)]
    cause = f"{genre} has no rule for what this puzzle holds: {'; '.join(names[:8])}"
    if not advice:
        return InputError(cause)
    return InputError(f"{cause}. If it is another genre or variant, name that with --genre", question=Question(cause))
