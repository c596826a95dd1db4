"""A PDF shows all that the PNG does."""

from pathlib import Path

import pypdfium2
import pytest
from casefile import INSTANCES, instance, library
from PIL import Image, ImageChops, ImageFilter
from support import run

GENRES = Path(__file__).with_name("genres")


def looks(name):
    genre = library().genre(name)
    signs = [sign for key in genre.keys.values() for sign in key.signs.values()]
    return {part.draw for part in (*genre.keys.values(), *signs)} | {repr(genre.draw)}


def examples():
    """The quick ones are enough to have every look."""
    seen = set()
    for name in library().names():
        new, seen = looks(name) - seen, seen | looks(name)
        yield pytest.param(instance(name), id=name, marks=[pytest.mark.thorough] * (not new))


def softened(image, size):
    return image.convert("L").resize(size, Image.Resampling.BOX).filter(ImageFilter.BoxBlur(2))


@pytest.mark.sampled(6)
@pytest.mark.parametrize("file", [*examples(), pytest.param(GENRES / "every-look.yaml", id="every-look")])
def test_pdf_looks_like_the_png(file, tmp_path):
    for ending in ("pdf", "png"):
        options = ["--solution"] * (file.parent.name != "rounds" and INSTANCES in file.parents)
        outcome = run("render", file, *options, "--bare", "--genre-path", GENRES, "-o", tmp_path / f"picture.{ending}")
        assert outcome.status == 0, outcome.err
    png, page = Image.open(tmp_path / "picture.png"), pypdfium2.PdfDocument(tmp_path / "picture.pdf")[0]
    pdf, size = page.render(scale=png.width / page.get_width()).to_pil(), (png.width // 3, png.height // 3)
    assert ImageChops.difference(softened(png, size), softened(pdf, size)).getextrema()[1] < 40
