"""What there is to choose from: genres, modifiers, and the predicates that rules may use."""

import re
from collections.abc import Iterator
from contextlib import suppress

from gpasp.apps.catalogue import GROUPS, families
from gpasp.apps.editor import messages
from gpasp.apps.editor.tasks.desk import Desk, picture
from gpasp.formats.inputs import example_of
from gpasp.model.genre import Genre
from gpasp.model.puzzle import Puzzle
from gpasp.rules.statements import statements
from gpasp.scene.build import Panel
from gpasp.text.errors import InputError
from gpasp.text.shipped import EXAMPLES, SHIPPED
from gpasp.text.tree import parse


def gallery(desk: Desk, asked: messages.Browsing) -> Iterator[messages.Gallery]:
    """The list comes first, and then each picture that the page lacks."""
    groups = families(desk.library)
    cards = [(GROUPS.get(group, group.capitalize()), genre) for group, genres in groups.items() for genre in genres]
    yield {
        "genres": [
            {
                "name": genre.name,
                "title": genre.title,
                "group": group,
                "rules": genre.rules,
                "aliases": genre.aliases,
                "size": genre.size.default,
            }
            for group, genre in cards
        ]
    }
    # The page shows the genres with the fewest rules first.
    for genre in sorted((genre for _, genre in cards), key=lambda genre: len(genre.rules)):
        with suppress(InputError):
            if (
                asked["pictured"] is not None
                and genre.name not in asked["pictured"]
                and (puzzle := example(desk, genre))
            ):
                yield {"name": genre.name, "svg": picture(Panel(puzzle))}


def modifiers(desk: Desk, asked: messages.Named) -> Iterator[messages.Modifiers]:
    """Those that the genre can take, each with its rule."""
    genre, fitting = desk.library.genre(asked["name"]), {}
    for name in (name for name in desk.library.modifiers() if name not in genre.parts):
        with suppress(InputError):
            rules = desk.library.genre(genre.name, name).rules
            fitting[name] = " ".join(rule for rule in rules if rule not in genre.rules)
    yield {"modifiers": fitting}


def example(desk: Desk, genre: Genre) -> Puzzle | None:
    file = desk.library.example(genre)
    is_allowed = file and (EXAMPLES in file.parents or desk.library.shelf.has(file))
    return example_of(desk.library, genre) if is_allowed else None


def reference(desk: Desk, _: messages.Context) -> Iterator[messages.Reference]:
    """The rows of the manual's tables, the sources of the puzzle's genre, and examples of rules that fit it."""
    rows, heading = list[messages.Predicate](), ""
    for line in (SHIPPED.parent / "docs" / "predicates.md").read_text("utf-8").replace("`", "").splitlines():
        if line.startswith("#"):
            heading = line.lstrip("# ")
        elif re.match(r"\| \w+\(", line):
            name, *meaning = (cell.strip() for cell in line.strip("|").split("|"))
            rows.append({"name": name, "meaning": ": ".join(filter(None, meaning)), "where": heading})
    yield {"predicates": rows}
    with suppress(InputError):
        genre = desk.draft().genre
        yield {"sources": {file.name: desk.library.shelf.read(file) for file in genre.files if file.suffix == ".lp"}}
        yield {"starters": starters(genre)}


def starters(genre: Genre) -> dict[str, str]:
    """By the first of their kinds that is a predicate of the genre, or the place of its links."""
    derived = {name for each in statements(genre.program) if each.section.part == "base" for name, _ in each.derived}
    for shape, examples in parse((SHIPPED / "templates" / "starters.yaml").read_text("utf-8")).pairs("starters"):
        if shape.text("a shape") in {*derived, genre.draw.links}:
            return {name.text("a name"): rules.text("rules") for name, rules in examples.pairs("examples")}
    return {}
