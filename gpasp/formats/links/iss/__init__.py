"""The text of Interactive Sudoku Solver, as in `.Cage~3~R1C1~R1C2.AntiKnight`. iss.yaml has its names."""

from gpasp.formats.links.iss.compact import is_compact
from gpasp.formats.links.iss.reader import read
from gpasp.formats.links.iss.tokens import is_text
from gpasp.formats.links.iss.writer import link, write

__all__ = ["is_compact", "is_text", "link", "read", "write"]
