"""Whole pictures: panels side by side, with captions above and notes below."""

from collections.abc import Iterable, Sequence

from gpasp.model.puzzle import Puzzle
from gpasp.model.solution import Solution
from gpasp.scene.build import Panel
from gpasp.scene.lettering import plain, wrap
from gpasp.scene.render.canvas import Canvas
from gpasp.scene.render.painter import paint

_GAP, _NARROWEST, _WIDEST = 0.9, 5.0, 24.0


def svg(puzzle: Puzzle, solution: Solution | None = None) -> str:
    """The puzzle, or its solution, as an SVG document."""
    return sheet([Panel(puzzle, solution)])


def sheet(panels: Sequence[Panel], notes: Iterable[str] = ()) -> str:
    """One SVG document with the panels' grids level with each other, and lines of text below."""
    page, left = Canvas(), 0.0
    drawings = [paint(panel) for panel in panels]
    # Text grows with a large grid, since the picture will be shown smaller.
    scale = max([1.0, *(drawing.size.real / 16 for drawing in drawings)])
    top = min((drawing.top for drawing in drawings), default=0.0)
    for panel, drawing in zip(panels, drawings, strict=True):
        size, room = 0.42 * scale, max(drawing.size.real, _NARROWEST)
        lines = wrap(plain(panel.caption), room / size)
        for number, line in enumerate(reversed(lines)):
            drawing.text(complex(drawing.left, top - size * (1.1 + 1.3 * number)), line, size, side=1)
        page.paste(drawing, left - drawing.left)
        left = page.right + _GAP
    size, room = 0.34 * scale, max(page.right, _NARROWEST + 2)
    texts = list(map(plain, notes))
    # Under a narrow grid, a long list would make a strip that no screen can show.
    while room < _WIDEST and sum(len(wrap(text, room / size)) for text in texts) * size > room:
        room *= 1.25
    level = page.bottom + size * 0.3
    for text in texts:
        for line in wrap(text, room / size):
            level += size * 1.3
            page.text(level * 1j, line, size, side=1)
        level += size * 0.3
    return page.svg()
