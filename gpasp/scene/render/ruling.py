"""The lines of the grid itself, in SVG: its cells, its frame, its seams and its holes."""

from collections.abc import Iterator
from math import ceil

from gpasp.scene.plane import Plane, Side, clipped
from gpasp.scene.primitives import Ruling
from gpasp.scene.render.canvas import BLACK, Canvas, Pen
from gpasp.scene.render.symbols import PENS

_RULES = {"dashed": Pen("#999", 0.02, (0.1, 0.1), "butt"), "faint": Pen("#ddd", 0.02)}
_THROUGH = Pen("#aaa", 0.02)
SEAM, HATCHING = Pen("#444", 0.035, (0.15, 0.1), "butt"), Pen("#888", 0.02, cap="butt")
_HATCH_GAP = 0.2


def draw_ruling(canvas: Canvas, ruling: Ruling, plane: Plane) -> None:
    canvas.lines((line for hole in plane.enclosed for line in _hatching(plane.polygon(hole))), HATCHING)
    sides = plane.borders({cell: cell for cell in ruling.cells})
    if ruling.style == "through":
        canvas.lines(_spokes(ruling, plane), _THROUGH)
    elif ruling.style != "none":
        lines = plane.shown(side for side in sides if not plane.is_seam(side))
        canvas.lines(lines, _RULES.get(ruling.style, Pen("#444", 0.02)))
    canvas.lines((side for side in sides if plane.is_seam(side)), SEAM)
    if ruling.style in ("solid", "gaps"):
        pen = PENS["border"]._replace(width=0.075 if ruling.style == "solid" else 0.05)
        canvas.lines(plane.shown(plane.rim(ruling.cells + ruling.within)), jointed(pen, plane))
    for point in dict.fromkeys(at for side in sides if ruling.dots for end in side for at in plane.copies(end)):
        canvas.circle(point, 0.06, BLACK)


def jointed(pen: Pen, plane: Plane) -> Pen:
    """Square ends would stick out where sides meet at a slant."""
    return pen._replace(cap="round") if pen.cap == "square" and not plane.board.has_square_cells else pen


def _spokes(ruling: Ruling, plane: Plane) -> Iterator[Side]:
    """From each centre to the middle of each side beyond which the grid goes on."""
    cells = set(ruling.cells)
    for cell in ruling.cells:
        yield from (
            (plane.centre(cell), (start + end) / 2) for other, (start, end) in plane.sides(cell) if other in cells
        )


def _hatching(polygon: list[complex]) -> Iterator[Side]:
    """The lines run on from one hole into the next."""
    levels, top = [(point.real + point.imag) / _HATCH_GAP for point in polygon], polygon[0].imag - 1
    for level in range(ceil(min(levels) - 0.5), ceil(max(levels))):
        start = complex((level + 0.5) * _HATCH_GAP - top, top)
        if line := clipped((start, start - 4 + 4j), polygon):
            yield line
