"""Constraints as the items of a shipped modifier, which draws them and gives hints in a player's words, and back."""

from collections.abc import Iterator
from itertools import chain, pairwise
from typing import Any

from gpasp.formats.links.iss.sheet import Sheet
from gpasp.model.conditions import Condition, String
from gpasp.model.genre import Key
from gpasp.model.geometry import SIDES, heading, side_cells, step, touching
from gpasp.model.places import place_of
from gpasp.model.places.conditions import block
from gpasp.model.puzzle import Item, Puzzle
from gpasp.model.settings import usual_box
from gpasp.text.errors import InputError
from gpasp.text.tree import Node

# An entry of a constraint's `as` in iss.yaml.
Choice = dict[str, Any]


def suits(choice: Choice, sheet: Sheet) -> bool:
    if choice.get("boxes") and not sheet.boxes:
        return False
    counts = sheet.is_latin and sheet.digits[0] == 1
    return {"latin": sheet.is_latin, "counting": counts, "grid": not sheet.groups, None: True}[choice.get("where")]


def items_of(key: Key, rule: dict[str, Any], condition: Condition, sheet: Sheet) -> list[Item] | None:
    """None where the key has no such place."""
    cells, value = tuple(chain(*condition.strings)), condition.given * bool(key.value)
    value = "/".join(sorted(value.split("/"), key=int)) if key.value == "list" else value
    match key.place:
        case "path" if rule.get("form") == "segments":
            return [Item(key.name, own) for own in condition.strings]
        case "path" | "pair" if key.steps or key.place == "pair":
            return [Item(key.name, pair if key.pointed else tuple(sorted(pair))) for pair in pairwise(cells)]
        case "path":
            return [Item(key.name, cells)]
        case "area":
            return [Item(key.name, tuple(sorted(cells)), value)]
        case "cell":
            return [Item(key.name, (cell,), value) for cell in condition.strings[0]] if _differ(condition) else None
        case "corner":
            return [Item(key.name, cells[:1], value)]
        case "figure" if key.headed:
            pill, shaft = condition.strings
            start = max(pill, key=lambda cell: touching(cell, shaft[0]))
            return [Item(key.name, (*pill, start, *shaft), lengths=(len(pill), len(shaft) + 1))]
        case "figure" if not key.repeats or len(cells) == len(condition.strings):
            return [Item(key.name, cells, lengths=tuple(map(len, condition.strings)))]
        case "sides" if "form" not in rule or rule["form"] == "sum":
            sights = (
                Item(key.name, (first,), value, way)
                for side, way in SIDES.items()
                for first in side_cells(side, sheet.rows, sheet.columns)
            )
            return [item for item in sights if sorted(_first_box(item, sheet)) == sorted(cells)][:1] or None
        case "sides" | "diagonal" if cells[1:]:
            return [Item(key.name, cells[:1], value, heading(*cells[:2]))]
    return None


def conditions_of(key: Key, rule: dict[str, Any], item: Item, sheet: Sheet) -> Iterator[tuple[String, ...]]:
    """The strings of each condition that the item stands for."""
    match key.place:
        case "cell" if rule.get("form") == "indexers":
            yield item.cells, sheet.cells
        case "corner":
            yield (block(*item.cell, *step(item.cell, "SE")),)
        case "figure" if key.headed:
            yield from ((item.strings[0], shaft[1:]) for shaft in item.strings[1:])
        case "figure" if key.repeats:
            yield from (tuple((cell,) for cell in own) for own in zip(*item.strings, strict=True))
        case "sides" if "form" not in rule or rule["form"] == "sum":
            yield (_first_box(item, sheet),)
        case "sides" | "diagonal":
            line = (step(item.cell, item.direction, times) for times in range(max(sheet.rows, sheet.columns)))
            yield (tuple(cell for cell in line if cell in sheet.cells),)
        case _:
            yield tuple(item.strings)


def are_kept(key: Key, items: list[Item], frame: Puzzle) -> bool:
    """Whether a puzzle file can say just these."""
    place = place_of(key)
    try:
        return {*place.read(key, Node.of(place.write(key, items, frame)), frame)} == {*items}
    except InputError:
        return False


def _differ(condition: Condition) -> bool:
    return len({*condition.strings[0]}) == len(condition.strings[0])


def _first_box(item: Item, sheet: Sheet) -> String:
    depth = usual_box(sheet.rows)[item.direction in "EW"]
    return tuple(step(item.cell, item.direction, times) for times in range(depth))
