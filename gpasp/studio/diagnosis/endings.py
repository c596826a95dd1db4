"""The ways in which people finish a grid. Few of them write all that a solution has."""

from collections.abc import Mapping

from gpasp.model.solution import Solution
from gpasp.studio.diagnosis.places import Fill, Place, Places


def spells_out(written: Mapping[Place, str | None], places: Places, solution: Solution) -> bool:
    """Whether the entries are all the solution's, and leave a reader in no doubt about the rest."""
    right = places.contents(solution)
    if not written or any(right.get(place) != content for place, content in written.items()):
        return False
    # Nobody marks a clue's cell as empty, unless such cells can be filled too.
    clues = {(cell,) for cell in solution.puzzle.grid}
    fills = [
        Fill(place, right.get(place)) for place in places.options.keys() - (clues if clues.isdisjoint(right) else set())
    ]
    left = [fill for fill in fills if fill.place not in written and not places.is_printed(fill)]
    cells, pairs = ([fill for fill in left if len(fill.place) == size] for size in (1, 2))
    has_pairs = any(place[1:] for place in right)
    is_shading = not (solution.values or solution.arrows or solution.owners)
    if solution.puzzle.genre.divides:
        # A border shows between two different entries. Or else the cells of each area are joined.
        unsaid = {fill.place[0] for fill in cells}
        is_bordered = not any(content and (not solution.values or unsaid & {*place}) for place, content in pairs)
        return is_bordered or _is_inverted(pairs, fills)
    if is_shading and has_pairs and _are_empty(pairs):
        return True
    # Where every cell that is not shaded holds something, the shading is the rest.
    is_rest_shaded = not is_shading and all(content for place, content in fills if not place[1:])
    has_cells = _are_empty(cells) or (
        all(content == "#" for _, content in cells) and (is_rest_shaded or _is_inverted(cells, fills))
    )
    return has_cells and (_are_empty(pairs) or solution.links_follow_shading)


def _are_empty(fills: list[Fill]) -> bool:
    return not any(fill.content for fill in fills)


def _is_inverted(left: list[Fill], fills: list[Fill]) -> bool:
    """Whether there are places of this kind that stay empty, and each of them has been marked so."""
    size = len(left[0].place)
    return all(fill.content for fill in left) and any(len(place) == size and not content for place, content in fills)
