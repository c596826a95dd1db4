"""Show a draft with its genre's tools, and change it."""

import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from gpasp.apps.editor import messages
from gpasp.apps.editor.tasks.carrying import stated
from gpasp.apps.editor.tasks.desk import Desk, picture, tree
from gpasp.apps.editor.tasks.form import fields, holes_bar, line_of
from gpasp.apps.editor.tasks.gestures import Spot, cells_of, received, sent
from gpasp.apps.editor.tasks.layout import layout
from gpasp.apps.editor.tasks.patching import fields_of, patched, with_fields
from gpasp.apps.editor.tasks.reshaping import with_field, with_punched
from gpasp.formats.boards import check_board
from gpasp.formats.reader import find
from gpasp.model.fitting import EMPTY_SIGN
from gpasp.model.genre import Key, scaled
from gpasp.model.geometry import DIRECTIONS
from gpasp.model.puzzle import Expectation, Puzzle
from gpasp.model.values import HIDDEN, VALUES
from gpasp.rules.keys import is_rare
from gpasp.rules.program import own_sections
from gpasp.scene.build import Panel
from gpasp.scene.render.wording import conditions, reminders, rules_text
from gpasp.text.errors import InputError, counted
from gpasp.text.tree import Node

_SHAPING = {"size", "board", "grids"}
# A puzzle's own rules may ask for any size, and the page would freeze.
_MOST_CELLS = 10_000


def view(desk: Desk, asked: messages.Viewing) -> Iterator[messages.Stated | messages.Opened | messages.View]:
    """The rules and the user's own rule files come first, since they are needed most when they are at fault."""
    text = asked.get("text", "")
    yield {"carried": stated(desk, text)}
    try:
        draft = desk.draft(text)
    finally:
        own = (path for path in desk.library.opened if path.parent == desk.setup.folder.root)
        yield {"files": sorted(path.name for path in own)}
    if draft.rows * draft.columns > _MOST_CELLS:
        raise InputError(f"the editor shows boards of up to {_MOST_CELLS:,} cells")
    genre, board = draft.genre, str((draft.tiling, draft.rows, draft.columns, sorted(draft.holes)))
    excluded = {name for item in draft.items for name in draft.key(item).excludes}
    # Conditions and their machines are edited as text.
    keys = [key for key in genre.keys.values() if not (key.name in excluded or key.kinds or key.value == "machines")]
    shown: messages.View = {
        "svg": picture(Panel(draft)),
        "rows": draft.rows,
        "columns": draft.columns,
        "title": draft.title,
        "genre": genre.title,
        "rules": [*rules_text(draft), *conditions(draft), *reminders(draft)],
        "answer": genre.answer.about,
        "tools": [_tool(key, draft) for key in _in_order_of_use(keys)],
        "fields": list(fields(draft, keys)),
        "holes": not holes_bar(draft),
        "board": board,
        "items": [*map(sent, draft.items)],
    }
    if board != asked.get("board"):
        shown["layout"] = layout(draft.board)
    yield shown


def _in_order_of_use(keys: list[Key]) -> list[Key]:
    """The keys that are set on the board. The page starts with the first one's tool."""
    has_frame = any(key.place in ("regions", "side") for key in keys)
    placed = (key for key in keys if key.place not in ("whole", "word"))
    return sorted(placed, key=lambda key: (is_rare(key), has_frame and key.name == "grid"))


def edit(
    desk: Desk, asked: messages.Gesture
) -> Iterator[messages.Stated | messages.Opened | messages.View | messages.Rewritten]:
    """One gesture, field or offered change. If the reader refuses the outcome, nothing changes."""
    draft, report = desk.draft(), messages.Rewritten(text="")
    if asked["do"] == "holes" or (asked["do"] == "field" and asked["name"] in _SHAPING - draft.genre.keys.keys()):
        after = (
            with_punched(draft, cells_of(asked["cells"]), asked["on"])
            if asked["do"] == "holes"
            else with_field(draft, desk.genre(tree(desk.text)), asked["name"], asked["value"])
        )
        lost = sum(map(draft.is_clue, draft.items)) - sum(map(after.is_clue, after.items))
        report["note"] = f"{counted(lost, 'clue')} had no place on the new board." * (lost > 0)
        text = patched(desk.text, draft, after)
    elif asked["do"] == "field":
        text = _with_setting(desk, draft, asked["name"], asked.get("on", asked.get("value", "")))
    else:
        text = patched(desk.text, draft, _changed(draft, asked, report))
    # Saving and undoing wait for an edit, so it must not wait for rules that may draw for ever.
    is_slow = any(section.part == "draw" for section in own_sections(draft.genre)) and desk.draft(text)
    yield from [] if is_slow else list(view(desk, {"text": text, "board": asked.get("board", "")}))
    report["text"] = text
    yield report


def _with_setting(desk: Desk, draft: Puzzle, name: str, value: str | bool) -> str:
    whole, changes = fields_of(draft), {name: line_of(name, value, draft.genre.keys.get(name))}
    symbols = [key.name for key in draft.genre.keys_with("digits", "digit_letters")]
    if name in symbols:
        # Digits replace letters. And where a 0 was typed for no clue, it must not become one.
        changes = {other: "" for other in symbols if value and other in whole} | changes
        tables = (key.name for key in draft.genre.keys_of("grid", "side", "sides"))
        changes |= {table: whole.get(table, "") for table in tables if find(tree(desk.text), table)}
    return with_fields(desk.text, changes, whole, draft.items)


def _changed(draft: Puzzle, asked: messages.Gesture, report: messages.Rewritten) -> Puzzle:
    if asked["do"] == "expect":
        return replace(draft, expect=Expectation(1, asked["value"]))
    if asked["do"] == "confirm":
        return replace(draft, unread=tuple(sentence for sentence in draft.unread if sentence != asked["value"]))
    if asked["do"] == "offer":
        erased, added = (
            [received(item, draft) for item in asked["erase"]],
            [received(item, draft) for item in asked["add"]],
        )
        if asked.get("whole"):  # A clue that moves leaves no shape behind.
            return replace(draft, items=(*(item for item in draft.items if item not in erased), *added))
        return draft.changed(erased, added)
    spot = Spot(draft, draft.genre.keys[asked["key"]], cells_of(asked["cells"]), asked.get("direction", ""))
    if asked["do"] == "type":
        # Where one more character cannot go on from the earlier ones, it starts anew.
        for text in [asked["value"], asked["value"][-1:]] if asked.get("afresh") else ():
            with suppress(InputError):
                report["typed"] = text
                after = replace(draft, items=tuple(spot.typed(text)))
                check_board(after, defaultdict(lambda: Node(0, "")), 0)
                return after
        items = spot.typed(asked["value"])
    elif asked["do"] == "draw":
        onto = cells_of([at])[0] if (at := asked.get("onto")) else None
        items = spot.drawn([*map(cells_of, asked.get("more", ()))], onto)
        cut = [item for item in draft.items if item.value and item not in items and onto not in item.cells]
        if cut and spot.key.place == "area":
            report["note"] = f"What was cut has lost its value: {', '.join(item.value for item in cut)}."
    else:
        items = spot.toggled() if asked["do"] == "toggle" else spot.erased(asked.get("gently", False))
    after = replace(draft, items=tuple(items))
    # The marks between two areas go with them.
    return after.changed(after.stranded()) if spot.key.place == "area" else after


def _tool(key: Key, draft: Puzzle) -> messages.Key:
    return {
        "name": key.name,
        "place": key.place,
        "value": key.value,
        "about": key.about,
        "wanted": VALUES[key.value].wanted(key, draft),
        "steps": key.steps,
        "headed": key.headed,
        "pointed": key.pointed,
        "signs": {text: sign.noun or sign.name for text, sign in key.signs.items()},
        "pad": _pad(key, draft),
    }


def _pad(key: Key, draft: Puzzle) -> list[str]:
    """The keys of an on-screen keypad that spell every value."""
    kinds = {key.value, key.of * (key.value == "list"), *(part.value for part in key.parts.values())}
    most = 9 if draft.numbers(key).modified else min(9, scaled(key.max, draft.rows))
    digits = [*range(min(key.min, 1) or 1, most + 1), *[0] * (not key.min or most < scaled(key.max, draft.rows))]
    pad = [*map(str, digits)] * bool(kinds & {"number", "digit", "product"})
    pad = list(draft.symbols) if draft.symbols and key.place == "grid" and not draft.numbers(key).modified else pad
    pad += draft.letters * ("letter" in kinds) + "ABCDEFGHIJ" * draft.numbers(key).letters
    pad += VALUES[key.value].choices(key, draft) * (key.value == "any_letter")
    pad += "1234567890-" * (key.value == "integer")
    pad += key.choices or [*DIRECTIONS] * ("direction" in kinds)
    pad += "/" * (key.value == "list") + HIDDEN * (key.hidden or (key.place == "area" and bool(key.value)))
    pad += [*re.sub(r"{\w+}", "", "".join(key.forms)), *(text for part in key.parts.values() for text in part.signs)]
    is_full = draft.symbols and not draft.leaves_blanks
    return list(dict.fromkeys([*pad, *(sign for sign in key.signs if not (is_full and sign == EMPTY_SIGN))]))
