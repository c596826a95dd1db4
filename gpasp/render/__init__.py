"""Pictures of puzzles and solutions, drawn from the shapes and looks that a genre declares."""

from gpasp.render.output import check_ending, write_picture
from gpasp.render.panel import Panel
from gpasp.render.sheets import sheet, svg

__all__ = ["Panel", "check_ending", "sheet", "svg", "write_picture"]
