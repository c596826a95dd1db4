"""The empty puzzle that a new one starts from: its size, its board and the keys of the whole grid."""

import string
from collections.abc import Mapping
from dataclasses import replace

from gpasp.formats.boards import check_board, check_scopes, read_grid_side, read_symbols, read_tiling, with_holes
from gpasp.formats.reader import check_size, default_lines, with_settings
from gpasp.model.fitting import refitted
from gpasp.model.genre import Genre
from gpasp.model.places import place_of
from gpasp.model.puzzle import Item, Puzzle
from gpasp.model.settings import lettered_row, setting_of
from gpasp.model.spelling import read_size
from gpasp.studio.generation.words import WORDS, kept_words, size_for_words, with_own_words
from gpasp.text.errors import InputError, nearest, quoted
from gpasp.text.tree import Node, parse, squeezed

_BOARD_KEYS = "board", "holes", "grids"


def named_keys(genre: Genre, typed: Mapping[str, str]) -> dict[str, str]:
    """The values of `--set`, under the proper names of their keys."""
    names = [key.name for key in genre.keys_of("whole")] + [name for name in _BOARD_KEYS if name not in genre.keys]
    names += [WORDS] * bool(genre.keys_of("word"))
    valid = {squeezed(name): name for name in names + ["all_given"] * bool(genre.all_given)}
    for name, text in typed.items():
        if squeezed(name) not in valid:
            advice = nearest(name, valid.values())
            raise InputError(f"cannot set {quoted(name)}: it is no key of the whole grid or the board here; {advice}")
        if not text.strip():
            raise InputError(f"cannot set {quoted(name)} to nothing; give a value, as in stars=1")
    return {valid[squeezed(name)]: text.strip() for name, text in typed.items()}


def frame_of(like: Puzzle, genre: Genre, size: str | None, board: str | None, values: Mapping[str, str]) -> Puzzle:
    """The puzzle without its clues, its shape and its heading, and with these values for some keys."""
    for key in genre.keys.values():
        if clash := set(key.excludes) & set(genre.parts):
            raise InputError(f"{key.genre} and {min(clash)} do not combine")
    nodes = {name: _node(name, text) for name, text in values.items()}
    like = _on_board(like, genre, board, nodes)
    like = with_own_words(like, nodes)
    rows, columns = _size(like, size or (None if like.rows else size_for_words(genre, nodes)), nodes)
    frame = Puzzle(like.genre, rows, columns, (), like.settings, like.all_given, like.optional_marks)
    frame = replace(frame, tiling=like.tiling, holes=like.holes, grids=like.grids, grid_side=like.grid_side)
    shape = {name: node for name, node in nodes.items() if name in _BOARD_KEYS and name not in genre.keys}
    try:
        check_scopes(frame, {}, 0)
        if shape or not like.holes:
            frame = with_holes(frame, {"board": Node(0, like.tiling), **shape})
        if nodes or (rows, columns) != (like.rows, like.columns):
            frame = with_settings(frame, _settings(like, rows, columns) | nodes, 0)
        lines = ((key, node) for key in genre.keys_of("path", "area") if (node := default_lines(key, frame, 0)))
        items = [item for key, node in lines for item in place_of(key).read(key, node, frame)]
        # Few divisions of a board with holes leave room for the digits.
        items += [item for item in like.items_of("regions") if like.holes and not shape and like.key(item).length]
        items += _conditions(like, frame)
        frame = kept_words(like, replace(frame, items=tuple(items)))
        check_board(frame, dict.fromkeys(("digits", "letters"), Node(0, "")), 0)
    except InputError as error:
        raise InputError(f"cannot generate {genre.name} at {rows}x{columns}: {error.cause}") from None
    return frame


def _conditions(like: Puzzle, frame: Puzzle) -> list[Item]:
    """They are the puzzle's theme, and stay with the areas among which they were written."""
    for key in frame.genre.keys_of("condition"):
        if not like.items_of("condition"):
            raise InputError(f"gpasp invents no {key.name}; write yours in a puzzle, and name that with --like")
        if frame.cells() != like.cells():
            raise InputError(f"its {key.name} fit only its own cells")
    kept = like.items_of("condition")
    return kept and [*kept, *(item for item in like.items_of("area") if not like.key(item).clue)]


def usual_letters(genre: Genre, rows: int) -> str:
    return string.ascii_uppercase.replace("X", "")[: max(2, round(rows * genre.generate.letters))]


def _node(name: str, text: str) -> Node:
    try:
        return Node.of([item.text(name) for item in parse(text).items(name)], 0) if text[0] == "[" else Node(0, text)
    except InputError as error:
        raise InputError(f"cannot set {name} to {quoted(text)}: {error.cause}") from None


def _on_board(like: Puzzle, genre: Genre, board: str | None, nodes: dict[str, Node]) -> Puzzle:
    """With the board and the symbols to which its genre has to be fitted."""
    settings = dict(like.settings)
    if symbols := read_symbols(genre, nodes):
        others = {key.name for key in genre.keys_with("digits", "digit_letters")}
        settings = {name: text for name, text in settings.items() if name not in others} | symbols
    like = replace(like, genre=genre, settings=settings, tiling=read_tiling(Node(0, board or like.tiling)))
    if "grids" in nodes.keys() - genre.keys:
        like = replace(like, grid_side=read_grid_side(like, nodes, nodes["grids"]))
    if "all_given" in nodes:
        like = replace(like, all_given=genre.all_given * nodes["all_given"].flag("all_given"), optional_marks=())
    return refitted(like, genre)


def _size(like: Puzzle, typed: str | None, nodes: dict[str, Node]) -> tuple[int, int]:
    genre, own = like.genre, (like.rows, like.columns)
    rows, columns = read_size(Node(0, typed or genre.size.default), "--size") if typed or not like.rows else own
    if not (typed or like.rows) and len(like.board.tile((1, 1)).sides) == 3:  # They are narrow, and stand in pairs.
        rows, columns = rows * 3 // 4, columns * 5 // 4 | 1
    if genre.keys_with("cell_letters"):
        return _row_size(like, (rows, columns), bool(typed), nodes)
    if (like.holes or like.grids) and (rows, columns) != own:
        raise InputError(f"its holes or grids fit only its own size, {like.rows}x{like.columns}", like.file, like.line)
    check_size(genre, rows, columns)
    least, most = genre.generate.min, genre.generate.max
    # A puzzle shows that its own size is not too small. What takes long is the number of cells.
    cells = like.grid_side**2 or rows * columns - len(like.holes)
    if cells > most**2 or (min(rows, columns) < least and (rows, columns) != own):
        sides = f"{least} to {most}" if least < most else least
        raise InputError(f"cannot generate {genre.name} at {rows}x{columns}: it takes sides of {sides} cells")
    return rows, columns


def _row_size(like: Puzzle, size: tuple[int, int], is_typed: bool, nodes: dict[str, Node]) -> tuple[int, int]:
    """Of a genre that has a cell for each letter. Letters that are set or kept decide it."""
    stated = ({"letters": Node(0, like.letters)} if like.letters else {}) | nodes
    rows, columns = lettered_row(like, stated, size if is_typed or "letters" not in stated else None) or size
    least, most = like.genre.generate.min, like.genre.generate.max
    if columns > most or (columns < least and "letters" not in stated):
        raise InputError(f"cannot generate {like.genre.name} with {columns} letters: it takes {least} to {most}")
    return rows, columns


def _settings(like: Puzzle, rows: int, columns: int) -> dict[str, Node]:
    """Those to keep, as if they were typed. Another size has its own boxes, and regions replace them."""
    genre, keeps_box = like.genre, (rows, columns) == (like.rows, like.columns)
    letters = usual_letters(genre, rows)
    nodes = {key.name: Node(0, letters) for key in (*genre.keys_with("letters"), *genre.keys_of("regions"))}
    kept = ((key, like.settings.get(key.name)) for key in genre.keys_of("whole") if keeps_box or key.value != "box")
    return nodes | {key.name: Node.of(setting_of(key).write(text, key), 0) for key, text in kept if text}
