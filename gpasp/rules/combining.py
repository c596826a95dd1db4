"""Put genres and modifiers together, or say why they do not go together."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

from gpasp.model.genre import Genre
from gpasp.model.puzzle import has_numbers
from gpasp.rules.header import Header, name_of
from gpasp.rules.keys import is_rare
from gpasp.text.errors import InputError

NUMERIC = "numeric clues"
Loader = Callable[[Sequence[Path]], tuple[Genre, list[Header]]]


def combined(bases: list[Path], modifiers: list[Path], load: Loader) -> Genre:
    if len(bases) == 1 and not modifiers:
        return _checked(*load(bases))
    plain = [load([base])[0] for base in bases]
    if bases[1:] and (len({part.family for part in plain}) > 1 or plain[0].family is None):
        names = " and ".join(base.stem for base in bases)
        raise InputError(f"{names} do not combine: only variants of one family do, as sudokus, and modifiers")
    # Each is judged alone first, so that a reason names the one that does not fit.
    alone = [load([modifier]) for modifier in modifiers]
    _check_keys([*plain, *(part for part, _ in alone)])
    genre = _checked(*load([*bases, *modifiers]), plain[0])
    modified = [load([bases[0], modifier])[0] for modifier in modifiers] if modifiers[1:] or bases[1:] else [genre]
    parts = [*plain, *modified]
    size = replace(genre.size, min=max(part.size.min for part in parts), max=min(part.size.max for part in parts))
    least, most = max(part.generate.min for part in parts), min(part.generate.max for part in parts)
    generate = replace(genre.generate, min=least, max=most)
    titles = [str(part.family).title() if modifiers and part.name == part.family else part.title for part in plain]
    title = " ".join([*(part.title for part, _ in alone), " + ".join(titles)])
    genre = replace(genre, title=title, aliases=(), size=size, generate=generate, assumed_shape=())
    if len(plain) == len(alone) == 1 and (header := alone[0][1][-1]).named and header.modifies == plain[0].name:
        # It is a whole genre here. In any other company, rules may take the shape for facts, so it is never assumed.
        aliases = (header.title, *header.aliases, *(f"{alias} {titles[0]}" for alias in header.aliases))
        title = header.title if header.named == header.path.stem else title
        return replace(genre, title=title, aliases=aliases, assumed_shape=alone[0][0].assumed_shape)
    return genre


def _check_keys(parts: list[Genre]) -> None:
    owners: dict[str, tuple[str, str]] = {}
    for part in parts:
        for key in part.keys.values():
            if key.value in ("digits", "digit_letters") or is_rare(key):  # They yield to any other key of their name.
                continue
            declarer, name = owners.setdefault(key.name, (key.genre, part.name))
            if declarer != key.genre and key.place not in ("grid", "side") and key.name != "diagonals":
                raise InputError(f"{name} and {part.name} do not combine: both have the key `{key.name}`")


def with_unmet_needs(headers: list[Header], includes: dict[Path, set[Path]]) -> list[Header]:
    """Each header with the needs that nothing meets. A modifier's includes count only once its own needs are met."""
    own = {header.path.resolve(): header for header in headers}
    needs = {file: {*header.needs} - {NUMERIC} for file, header in own.items() if header.modifies}
    waiting, reached, provided = {*includes, *own}.difference(*includes.values()), set[Path](), set[str]()
    while ready := {file for file in waiting if needs.get(file, set()) <= provided}:
        reached |= ready
        provided.update(offer for file in ready & own.keys() for offer in own[file].provides)
        waiting = waiting.union(*(includes.get(file, ()) for file in ready)) - reached
    return [replace(header, needs=tuple(need for need in header.needs if need not in provided)) for header in headers]


def _checked(genre: Genre, headers: list[Header], base: Genre | None = None) -> Genre:
    provided = [NUMERIC] * any(map(has_numbers, genre.keys.values()))
    for header in headers:
        name = name_of(header.path)
        if lacking := [need for need in header.needs if need not in provided]:
            raise InputError(f"{name} needs {' and '.join(lacking)}, which {(base or genre).name} does not have")
        if clashes := [other for other in header.excludes if other.removesuffix(f"-{genre.family}") in genre.parts]:
            raise InputError(f"{name} and {clashes[0]} do not combine: their rules do not say what that would mean")
    return genre
