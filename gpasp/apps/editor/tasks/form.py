"""The fields of the Details tab, and the lines that they write."""

import json
import re
from collections.abc import Iterator
from typing import Any

from gpasp.apps.editor.messages import Field
from gpasp.apps.editor.tasks.reshaping import bar
from gpasp.formats.writer import all_given_field, key_field
from gpasp.model.genre import Key
from gpasp.model.geometry import spell
from gpasp.model.puzzle import Puzzle
from gpasp.model.settings import setting_of
from gpasp.model.tiling import BOARDS
from gpasp.solve.answers import uses_lines

_LISTED = ("list", "shapes", "keys", "digits", "words")


def fields(draft: Puzzle, keys: list[Key]) -> Iterator[Field]:
    genre = draft.genre
    names = () if genre.is_all_carried else genre.names
    texts: dict[str, tuple[Any, str]] = {
        **{name: (getattr(draft, name), "") for name in ("title", "author", "points")},
        "genre": (", ".join(names), "a genre and its modifiers, with commas between them; none if the rules are one"),
        "size": (f"{draft.rows}x{draft.columns}", "rows by columns"),
    }
    if uses_lines(draft):
        texts["answer_lines"] = ", ".join(map(str, draft.answer_lines)), "what the key reads, such as row 2, column 5"
    if genre.keys_with("digits") and "grids" not in genre.keys:
        about = "the top left cell of each of several grids; Samurai is r1c1, r1c13, r7c7, r13c1, r13c13"
        texts["grids"] = ", ".join(map(spell, draft.grids)), bar(draft, "grids", grids=((1, 1),)) or about
    for name, (value, about) in texts.items():
        yield {"name": name, "value": "" if value is None else str(value), "about": about}
        yield from [board_field(draft)] * (name == "size" and "board" not in genre.keys)
    if genre.all_given and isinstance(given := all_given_field(draft), bool):
        yield {"name": "all_given", "value": given, "about": "a missing mark is a clue too"}
    yield from (setting_field(key, draft) for key in keys if key.place == "whole")
    for key in (key for key in keys if key.place == "word"):
        words = ", ".join(f"{word} = {value}" for word, value in (key_field(draft, key) or {}).items())
        yield {"name": key.name, "value": words, "about": key.about}


def holes_bar(draft: Puzzle) -> str:
    return bar(draft, "holes", holes=draft.holes | {(1, 1)})


def board_field(draft: Puzzle) -> Field:
    reasons = {name: bar(draft, "board", tiling=name) for name in BOARDS} | {"holes": holes_bar(draft)}
    barred: dict[str, list[str]] = {}
    for name in (name for name in reasons if reasons[name]):
        barred.setdefault(reasons[name], []).append(name)
    about = "\n".join(f"No {', '.join(names)}: {reason}." for reason, names in barred.items())
    off = [name for name in BOARDS if reasons[name]]
    return {"name": "board", "value": draft.tiling, "about": about, "choices": BOARDS, "barred": off}


def setting_field(key: Key, draft: Puzzle) -> Field:
    value = setting_of(key).write(text, key) if (text := draft.settings.get(key.name)) else ""
    shown = value if isinstance(value, bool) else ", ".join(map(str, value)) if isinstance(value, list) else str(value)
    return {"name": key.name, "value": shown, "about": key.about, "choices": key.choices * (key.value == "choice")}


def line_of(name: str, value: str | bool, key: Key | None = None) -> str:
    """The line of a key whose value was typed into a form."""
    if isinstance(value, bool):
        return f"{name}: {json.dumps(value)}\n"
    if "," in value and (name in ("genre", "answer_lines", "authors") or (key and key.value in _LISTED)):
        return f"{name}: [{', '.join(map(_scalar, value.split(',')))}]\n"
    return f"{name}: {_scalar(value)}\n" * bool(value.strip())


def _scalar(text: str) -> str:
    is_plain = re.fullmatch(r"(?a)\w[\w -]*", text := text.strip()) and text.lower() != "null"
    return text if is_plain else json.dumps(text, ensure_ascii=False)
