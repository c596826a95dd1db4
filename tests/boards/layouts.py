"""The kinds of boards and symbols, which rules allow them, and random tiny boards of each kind."""

from casefile import library
from checker.board import block
from checker.geometry import cell_name
from checker.names import known

import gpasp

# What each kind lacks, in the words of the headers.
BOARDS = {
    "holes": set(),
    "cylinder": {"no seam"},
    "torus": {"no seam", "a border"},
    "hex": {"square cells"},
    "triangle": {"square cells", "straight lines"},
    "grids": {"one grid"},
}
SYMBOLS = {
    "zero": set(),
    "gaps": set(),
    "repeats": {"no repeated digit"},
    "blanks": {"no empty cell"},
    "letters": {"numbers"},
}
KINDS = BOARDS | SYMBOLS
GENRES = sorted(name for name in known("genres") if all(scope.boards for scope in library().genre(name).scopes))
CHANGING_NUMBERS = ("off-by-one", "cipher", "liar")
MODIFIERS = sorted(known("modifiers").difference(CHANGING_NUMBERS))

_SIZES = {
    "square": [(2, 3), (3, 3), (3, 4), (4, 3), (2, 5), (4, 4), (3, 5)],
    "cylinder": [(1, 3), (1, 4), (2, 3), (2, 4), (3, 3), (3, 4), (2, 5), (4, 3), (2, 6)],
    "torus": [(3, 3), (3, 3), (3, 4), (4, 3), (4, 4), (3, 5)],
    "hex": [(2, 3), (3, 3), (3, 3), (2, 4), (3, 4), (4, 3), (5, 2)],
    "triangle": [(2, 3), (2, 4), (2, 5), (3, 4), (4, 3), (2, 7), (3, 5)],
}


def is_latin(genre):
    return bool(genre.keys_with("digits"))


def lacking(names, *kinds):
    """What the rules need and these kinds lack."""
    needs = {need for scope in library().genre(*names).scopes for need in scope.needs}
    return needs & set().union(*map(KINDS.get, kinds))


def allows(names, *kinds):
    only_latin = not {"grids", *SYMBOLS}.isdisjoint(kinds)
    return not lacking(names, *kinds) and (is_latin(library().genre(*names)) or not only_latin)


def allowed(names):
    return [kind for kind in KINDS if allows(names, kind)]


def combines(*names):
    try:
        return bool(library().genre(*names))
    except gpasp.InputError:
        return False


def hosted(modifier):
    """Each kind that the modifier allows, with the first usual genre that can bring it there."""
    hosts = [(host, modifier) for host in ("sudoku", "suguru", "yajilin", "slitherlink") if combines(host, modifier)]
    # Brute force gets through 9x9 cells only where givens fill a Latin square.
    hosts = hosts[:1] if library().genre(*hosts[0]).size.min > 4 else hosts
    return [(names, kind) for kind in KINDS for names in [host for host in hosts if allows(host, kind)][:1]]


def layout(names, kinds, rng):
    """A puzzle with a random board of these kinds, and nothing on it."""
    genre = library().genre(*names)
    board = next((kind for kind in kinds if kind in _SIZES), "square")
    doc = {"genre": list(names)} | ({"board": board} if board != "square" else {})
    if is_latin(genre):
        return doc | _latin(genre, kinds, rng)
    height, width = rng.choice(_SIZES[board])
    if genre.size.square:
        height = width = max(genre.size.min, rng.choice([3, 4, 4, 5]))
    if genre.size.even:
        height, width = height + height % 2, width + width % 2
    cells = block((1, 1), height, width)
    holes = rng.sample(cells, rng.choice([1, 1, 2, 3] if "holes" in kinds else [0, 0, 0, 1, 2]))
    if genre.size.even and holes:
        # Each line keeps an even number of cells.
        holes = [
            (row, column)
            for row in rng.sample(range(1, height + 1), 2)
            for column in (holes[0][1] % width + 1, holes[0][1])
        ]
    return doc | {"size": f"{height}x{width}"} | _holes(holes)


def _holes(cells):
    return {"holes": list(map(cell_name, sorted(cells)))} if cells else {}


def _latin(genre, kinds, rng):
    has_boxes = "box" in genre.keys and "regions" not in genre.keys
    side = max(genre.size.min, 4 if has_boxes or "hashtag" in genre.keys else rng.choice([3, 4]))
    doc = {"size": f"{side}x{side}"}
    if "grids" in kinds:
        down, right = rng.choice([(2, 2), (0, 2), (1, 1), (side - 1, side - 1), (1, 0)])
        firsts = rng.choice([[(1, 1), (1 + down, 1 + right)], [(1, 1 + right), (1 + down, 1)]])
        doc = {"size": f"{side + down}x{side + right}", "grids": list(map(cell_name, firsts))}
        doc |= {"box": "2x2" if side == 4 else "3x3"} if has_boxes else {}
    # With no boxes, the digits say how large each grid is.
    may_be_fewer = has_boxes or "grids" not in kinds
    count = side - rng.choice([1, 1, 2]) * ("blanks" in kinds and may_be_fewer)
    if "holes" in kinds and "grids" not in kinds:
        # One in each row, column and box.
        root = 3 if side == 9 else 2
        spread = [(n + 1, n % root * root + n // root + 1) for n in range(side)]
        spread = rng.choice([spread, [(row, side + 1 - column) for row, column in spread]])
        keeps_full = lacking(genre.names, "blanks") or rng.random() < 0.3
        doc |= _holes(spread if keeps_full else rng.sample(spread, rng.choice([1, 2])))
        count = min(count, side - 1)
    return doc | _symbols(count, kinds, rng) if count < side or {"grids", *SYMBOLS} & set(kinds) else doc


def _symbols(count, kinds, rng):
    digits = list(range(1, count + 1))
    if "gaps" in kinds:
        digits = sorted(rng.sample(range(1, count + 5), count))
    if "zero" in kinds:
        digits = [digit - digits[0] for digit in digits]
    if "repeats" in kinds and count > 1:
        digits = sorted(digits[:-1] + rng.sample(digits[:-1], 1) if rng.random() < 0.6 else 2 * digits)[:count]
    if "letters" in kinds:
        return {"letters": "".join(chr(ord("B") + digit) for digit in digits)}
    return {"digits": list(map(str, digits)) if count > 1 else f"{digits[0]}-{digits[0]}"}
