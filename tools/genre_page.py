"""Rebuild the manual's index of genres and its pages from the rule files' headers and the examples in instances/."""

from collections.abc import Iterator
from pathlib import Path

import gpasp
from gpasp.apps.catalogue import GROUPS, families, key_descriptions
from gpasp.formats.inputs import example_of
from gpasp.scene.render import Panel, sheet

DOCS = Path(__file__).resolve().parents[1] / "docs"
_NOTICE = "<!-- Written by `make docs` from the rule files' headers. Edit those, or tools/genre_page.py. -->\n"
_INTRODUCTION = """\
# Genres

Each heading leads to a family's pictures. `gpasp genres NAME` prints a genre's rules and its example, as a file to
start from, and `gpasp genres WORDS` searches.
[format.md](format.md) explains the keys' spelling and how modifiers combine, and [readings.md](readings.md) the points
that the competition's rules leave open.
"""


def pages(library: gpasp.Library) -> Iterator[tuple[str, str]]:
    """Each file's path within docs/, and its text."""
    index = [_NOTICE + _INTRODUCTION]
    for group, genres in families(library).items():
        page = f"genres/{group.replace(' ', '-')}.md"
        cells = [
            f'[<img src="../pictures/{one.name}.svg" width="260" alt=""><br>{one.title}](#{one.name})' for one in genres
        ]
        rows = "".join(f"| {' | '.join(cells[start : start + 3])} |\n" for start in range(0, len(cells), 3))
        parts = [f"{_NOTICE}# {GROUPS[group]}\n", f"| | | |\n|---|---|---|\n{rows}"]
        for genre in genres:
            if (puzzle := example_of(library, genre)) is None:
                raise SystemExit(f"instances/ lacks {genre.name}.yaml")
            solution = gpasp.solve(puzzle).solution
            yield f"pictures/{genre.name}.svg", sheet([Panel(puzzle), Panel(puzzle, solution)], [])
            parts += _description(puzzle)
        yield page, "\n".join(parts)
        links = (f"[{one.title.removesuffix(' Sudoku')}]({page}#{one.name})" for one in genres)
        index += [f"## [{GROUPS[group]}]({page})\n", " ·\n".join(links) + "\n"]
    yield "genres.md", "\n".join(index)


def _description(puzzle: gpasp.Puzzle) -> list[str]:
    genre = puzzle.genre
    keys = "".join(f"| `{names}` | {about.replace('|', '&#124;')} |\n" for names, about in key_descriptions(genre))
    least, most = genre.generate.min, genre.generate.max
    return [
        f"## {genre.name}\n",
        f"**{genre.title}.** {' '.join(genre.rules)}\n",
        f"![{genre.title}, empty and solved](../pictures/{genre.name}.svg)\n",
        f"Answer key: {genre.answer.about} Here it is `{puzzle.expect.answer}`.\n",
        f"| key | meaning |\n|---|---|\n{keys}",
        f"The longest side is {genre.size.max}. `generate` takes sides of {least}{f' to {most}' * (least < most)}.\n",
        f"<details><summary>The example's file</summary>\n\n```yaml\n{gpasp.dumps(puzzle)}```\n\n</details>\n",
    ]


if __name__ == "__main__":
    for name, text in pages(gpasp.Library()):
        (DOCS / name).parent.mkdir(exist_ok=True)
        (DOCS / name).write_text(text, "utf-8")
