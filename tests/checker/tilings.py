"""Divisions into pieces of one size, in which each black cell is an area of its own."""


def is_piece(board, area, size):
    return len(area) == (1 if "x" in map(board.grid.get, area) else size)


def has_its_borders(board, area):
    """Each number is how many of its cell's sides lead out of the area."""
    numbers = {cell: int(entry) for cell in area if (entry := board.grid.get(cell, "")).isdigit()}
    return all(sum(other not in area for other in board.across_sides(cell)) == n for cell, n in numbers.items())
