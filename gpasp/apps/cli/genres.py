"""`genres` and `new-genre`."""

from pathlib import Path
from typing import Annotated

import typer

from gpasp.apps.catalogue import print_genre, print_genres, print_search
from gpasp.apps.cli import options
from gpasp.studio.scaffold import write_genre
from gpasp.text.errors import InputError
from gpasp.text.shipped import SHIPPED


def genres(
    words: Annotated[list[str] | None, typer.Argument(help="A genre to explain, or words to search for.")] = None,
    where: Annotated[bool, typer.Option("--where", help="Print only the folder of the shipped rule files.")] = False,
    genre_path: options.GenrePath = None,
) -> None:
    """List the genres, or explain one with a file to start from."""
    library = options.library(genre_path, None)
    if where:
        print(SHIPPED)
    elif name := " ".join(words or ()):
        try:
            genre = library.genre(name)
        except InputError as error:
            if error.file or not print_search(library, name):
                raise
        else:
            print_genre(library, genre)
    else:
        print_genres(library)


def new_genre(
    name: Annotated[str, typer.Argument(help="Small letters and hyphens, such as anti-knight-sudoku.")],
    parent: Annotated[str | None, typer.Option("--from", metavar="GENRE", help="Start as a variant of this.")] = None,
    folder: Annotated[Path, typer.Option(help="Where to write the two files.")] = Path(),
    genre_path: options.GenrePath = None,
) -> None:
    """Write a working rule file and a sample puzzle for a genre of your own."""
    rules, sample = write_genre(name, parent, folder, genre_path or ())
    paths = [part for path in (folder, *(genre_path or ())) for part in ("--genre-path", str(path))]
    print(f"Wrote {rules} and {sample}. Try them:\n  {options.command_line('gpasp', 'solve', sample, *paths)}")
