"""Where the rule files that ship with gpasp are."""

from pathlib import Path

_PACKAGE = Path(__file__).parents[1]
# A wheel holds the rule files inside the package; a checkout holds them beside it.
SHIPPED = _PACKAGE / "encodings" if (_PACKAGE / "encodings").is_dir() else _PACKAGE.parent / "encodings"
EXAMPLES = SHIPPED.parent / "instances"
# The folders of the genres. Sudoku lies at the top, beside the modifiers that make its family.
FAMILIES = (SHIPPED, *(SHIPPED / name for name in ("digits", "words", "shading", "objects", "lines", "areas")))


def shipped_file(name: str) -> Path | None:
    """By its path from the top, or by its bare name in any family."""
    return next((folder / name for folder in FAMILIES if (folder / name).is_file()), None)
