"""Start a user's own genre from a template."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from string import Template

from gpasp.formats.inputs import example_of
from gpasp.formats.writer import dumps
from gpasp.model.puzzle import Expectation
from gpasp.rules.library import NAME, Library
from gpasp.text.errors import InputError, quoted
from gpasp.text.files import unwritable, write_whole
from gpasp.text.shipped import SHIPPED
from gpasp.text.tree import squeezed

_TEMPLATES = SHIPPED / "templates"


def write_genre(name: str, parent: str | None, folder: Path, genre_path: Sequence[Path]) -> tuple[Path, Path]:
    """The rule file and the sample puzzle. Neither replaces a file."""
    _check_spelling(name)
    files = folder / f"{name}.lp", folder / f"{name}.yaml"
    for file in files:
        if file.exists():
            raise InputError("this file exists already", str(file))
    try:
        folder.mkdir(parents=True, exist_ok=True)  # First, since the genre path may name it already.
    except OSError as error:
        raise unwritable(error, folder) from None
    library = Library(genre_path)
    check_name(name, library)
    names = _names(name)
    if parent:
        genre = library.genre(parent)
        example = example_of(library, genre)
        if not example:
            raise InputError(f"--from needs a genre that has a sample puzzle beside its rule file, unlike {genre.name}")
        renamed = replace(example.genre, names=(name,))
        sample = replace(example, genre=renamed, title=names["title"], author=None, source=None, expect=Expectation())
        texts = variant_of(name, genre.files), dumps(sample)
    else:
        texts = _filled("genre.lp", names), _filled("genre.yaml", names)
    for file, text in zip(files, texts, strict=True):
        write_whole(file, text.encode())
    return files


def check_name(name: str, library: Library) -> None:
    _check_spelling(name)
    if squeezed(name) in map(squeezed, (*library.names(), *library.modifiers())):
        cause = f"there is a genre {name} already, and yours would replace it in every puzzle; choose another name"
        raise InputError(cause)


def variant_of(name: str, files: Sequence[Path]) -> str:
    """A rule file that includes these."""
    parents = (file.relative_to(SHIPPED).as_posix() if SHIPPED in file.parents else file.name for file in files)
    includes = "\n".join(_filled("include.lp", {"file": parent}).strip() for parent in parents)
    return _filled("variant.lp", _names(name) | {"includes": includes})


def _check_spelling(name: str) -> None:
    if not NAME.fullmatch(name):
        raise InputError(f"{quoted(name)} is no name for a genre: use small letters, digits and hyphens")


def _names(name: str) -> dict[str, str]:
    return {"name": name, "title": name.replace("-", " ").replace("_", " ").title()}


def _filled(template: str, names: dict[str, str]) -> str:
    return Template((_TEMPLATES / template).read_text("utf-8")).substitute(names)
