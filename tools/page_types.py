"""Write the editor's messages as TypeScript declarations, for `make lint` to check the page against."""

import json
from collections.abc import Callable, Iterator
from pathlib import Path
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

from gpasp.apps.editor import chores, messages
from gpasp.apps.editor.tasks.table import TASKS

_PLAIN = {str: "string", int: "number", float: "number", bool: "boolean", NoneType: "null"}


def spelled(hint: Any) -> str:
    origin, parts = get_origin(hint), get_args(hint)
    if is_typeddict(hint):
        return str(hint.__name__)
    if origin is Literal:
        return " | ".join(map(json.dumps, parts))
    if origin in (Union, UnionType):
        return " | ".join(map(spelled, parts))
    if origin is tuple:
        return f"[{', '.join(map(spelled, parts))}]"
    if origin is dict:
        return f"Record<string, {spelled(parts[1])}>"
    return f"({spelled(parts[0])})[]" if origin else _PLAIN[hint]


def signature(function: Callable[..., Any]) -> str:
    """A task's reports are merged, so their union becomes an intersection."""
    *_, request, reports = get_type_hints(function).values()
    merged = spelled(get_args(reports)[0] if get_origin(reports) is Iterator else reports).replace("|", "&")
    return f"  {function.__name__}: {{ request: {spelled(request)}; report: {merged} }};"


def declarations() -> Iterator[str]:
    for name, hint in vars(messages).items():
        if is_typeddict(hint):
            hints = get_type_hints(hint).items()
            fields = (f"{field}{'?' * (field in hint.__optional_keys__)}: {spelled(own)};" for field, own in hints)
            yield f"export interface {name} {{ {' '.join(fields)} }}"
        elif name[0].isupper() and get_origin(hint):
            yield f"export type {name} = {spelled(hint)};"
    yield "export interface Tasks {"
    yield from map(signature, [*TASKS.values(), *(getattr(chores.Chores, name) for name in chores.NAMES)])
    yield "}"


if __name__ == "__main__":
    (Path(messages.__file__).with_name("page") / "messages.d.ts").write_text("\n".join([*declarations(), ""]), "utf-8")
