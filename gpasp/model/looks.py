"""The names by which a header says how its clues, its grid and its solutions look. docs/drawing.md explains each."""

from dataclasses import dataclass, field
from typing import Literal

Look = Literal[
    "text", "corner", "candidates", "split",
    "grey", "black", "white", "hole", "cage", "border",
    "frame", "cross", "plus", "minus", "bar", "greater", "battenburg", "grey-square", "black-square",
    "white-dot", "black-dot", "grey-dot", "white-circle", "black-circle", "grey-circle", "white-triangle",
    "star", "tree", "tent", "mine", "bulb", "water", "triangle", "diamond", "arrow", "grey-arrow",
    "ship", "ship-single", "ship-middle", "ship-top", "ship-bottom", "ship-left", "ship-right",
    "sun", "moon", "firefly", "cup", "gate-across", "gate-down",
    "pipe-across", "pipe-down", "pipe-cross", "pipe-ne", "pipe-nw", "pipe-se", "pipe-sw",
    "line", "thin-line", "dashed-line", "dotted-line", "double-line", "band", "thermometer", "between",
    "compass", "upright", "tip",
    "red-line", "orange-line", "green-line", "blue-line", "purple-line",
    "tally",
    "rising", "falling", "pillow",
]  # fmt: skip
# For a key with no value, by its place.
USUAL: dict[str, Look] = {"path": "line", "pair": "white-dot", "corner": "white-circle", "cell": "grey-dot"}
# The two diagonals of a cell, each with the corner at which it starts. It ends at the opposite one.
DIAGONALS = {"rising": "SW", "falling": "NW"}


@dataclass(frozen=True)
class Drawing:
    grid: Literal["solid", "dashed", "gaps", "faint", "through", "none"] = "solid"
    links: Literal["cells", "corners"] = "cells"
    shaded: Look | None = None
    unshaded: Look | None = None
    holes: Literal["grey", "black"] = "grey"
    values: dict[str, Look] = field(default_factory=dict)
    labels: dict[str, str] = field(default_factory=dict)
