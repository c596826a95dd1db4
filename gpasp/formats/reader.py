"""Validate one document against its genre's declaration."""

import re
from dataclasses import replace
from difflib import get_close_matches

from gpasp.formats.boards import check_board, check_scopes, read_grid_side, read_symbols, read_tiling, with_holes
from gpasp.formats.carried import carried_text, may_be_genre, named_rules
from gpasp.formats.shapes import check_shape
from gpasp.model.fitting import refitted
from gpasp.model.genre import Genre, Key
from gpasp.model.places import PLACES, place_of
from gpasp.model.places.nodes import Nodes
from gpasp.model.places.tables import Grid
from gpasp.model.puzzle import Expectation, Puzzle, Round
from gpasp.model.settings import lettered_row, setting_of
from gpasp.model.spelling import read_answer_lines, read_size
from gpasp.rules.cap import capped
from gpasp.rules.keys import COMMON_KEYS, YIELDING_KEYS
from gpasp.rules.library import Library
from gpasp.solve.answers import keyed_cells, uses_lines
from gpasp.text.errors import InputError, Question, quoted
from gpasp.text.rows import Layout, Row, read_table
from gpasp.text.tree import Node, normalised, squeezed

_LONGEST_GENRE = 400


def find(root: Node, name: str) -> Node | None:
    """The value of a top-level key, before the document is known to be valid."""
    pairs = root.pairs("a puzzle") if root.is_mapping else []
    return next((value for key, value in pairs if isinstance(key.value, str) and squeezed(key.value) == name), None)


def read_round(root: Node) -> Round:
    node = root.mapping(["round"], "a round's header, which is a document of its own")["round"]
    fields = node.mapping(("title", "date", "minutes", "authors", "rules"), "round")
    rules = named_rules(fields.pop("rules", Node(node.line, "")))
    authors = fields.pop("authors", Node(node.line, "")).items("authors")
    texts = {name: value.text(name).strip() or None for name, value in fields.items()}
    return Round(authors=tuple(author.text("an author") for author in authors), rules=rules, **texts)


def read_puzzle(root: Node, library: Library, file: str | None = None, header: Round | None = None) -> Puzzle:
    """`header` is that of the puzzle's round."""
    puzzle = read_as(genre_of(root, library, file, header), root, file)
    return replace(puzzle, unread=()) if library.ignore_text else puzzle


def read_as(genre: Genre, root: Node, file: str | None = None) -> Puzzle:
    # A stranger's header says how the clues are read, and can make that slow.
    return capped(genre.carried_at, _read_as, genre, root, file) if genre.carried else _read_as(genre, root, file)


def _read_as(genre: Genre, root: Node, file: str | None) -> Puzzle:
    written = root.mapping((*COMMON_KEYS, *YIELDING_KEYS, *genre.keys), f"a {genre.name} puzzle")
    nodes = {name: node for name, node in written.items() if node.value}
    _check_keys(genre, nodes, root)
    puzzle, table = _frame(genre, nodes, root)
    for place in list(PLACES)[1:]:
        for key in puzzle.genre.keys_of(place):
            if node := nodes.get(key.name) or default_lines(key, puzzle, root.line):
                puzzle = replace(
                    puzzle, items=puzzle.items + tuple(dict.fromkeys(place_of(key).read(key, node, puzzle)))
                )
    check_board(puzzle, nodes, root.line)
    check_shape(puzzle, [row.line for row in table], root.line)
    if node := nodes.get("answer_lines"):
        puzzle = _with_answer_lines(puzzle, node)
    id_, title, author, source = (
        nodes[name].text(name).strip() if name in nodes else None for name in ("id", "title", "author", "source")
    )
    return replace(
        puzzle,
        id=id_,
        title=title,
        author=author,
        source=source,
        points=read_points(nodes["points"]) if "points" in nodes else None,
        expect=_expectation(nodes["expect"]) if "expect" in nodes else Expectation(),
        unread=_unread(nodes["unread"]) if "unread" in nodes.keys() - genre.keys else (),
        file=file,
        line=root.line,
    )


def with_genre(root: Node, library: Library, name: str) -> Node:
    """The document under `--genre`, which may supply its genre but not contradict it."""
    if not root.is_mapping or isinstance(root.value, str) or find(root, "round"):
        return root
    if (node := find(root, "genre")) is None:
        if (own := find(root, "rules")) and may_be_genre(own) and "rules" not in library.genre(name).keys:
            raise own.error(f"these rules may be a whole genre; if they add to {quoted(name)}, name it under `genre`")
        return replace(root, value=[Node(root.line, "genre"), Node(root.line, name), *root.value])
    if (named := _genre(root, library)).files != library.genre(name).files:
        raise node.error(f"this puzzle's genre is {named.name}, but --genre is {quoted(name)}")
    return root


def check_size(genre: Genre, rows: int, columns: int) -> None:
    size = genre.size
    if size.square and rows != columns:
        raise InputError(f"{genre.name} needs a square grid, but this one has {rows} rows and {columns} columns")
    if size.min == size.max != rows:
        raise InputError(f"{genre.name} needs a {size.max}x{size.max} grid, not {rows}x{columns}")
    if max(rows, columns) > size.max:
        raise InputError(f"{rows}x{columns} is too large: the limit for {genre.name} is {size.max}x{size.max}")
    if min(rows, columns) < size.min:
        raise InputError(f"{rows}x{columns} is too small: {genre.name} needs at least {size.min}x{size.min}")
    if size.even and (rows % 2 or columns % 2):
        raise InputError(f"{genre.name} needs an even number of rows and of columns, not {rows}x{columns}")


def genre_of(root: Node, library: Library, file: str | None = None, header: Round | None = None) -> Genre:
    """The puzzle's genre with the rules that it carries, unless that genre has a key of its own by their name."""
    node, named = find(root, "rules"), find(root, "genre")
    genre = _genre(root, library) if named or not (node and node.value) else None
    if genre and (not (node and node.value) or "rules" in genre.keys):
        return genre
    assert node
    text, line = carried_text(node, header.rules if header else {})
    try:
        return library.carrying(genre.names if genre else (), text, file or "<rules>", line)
    except InputError as error:
        raise error if error.file else node.error(error.cause) from None


def _genre(root: Node, library: Library) -> Genre:
    if not root.is_mapping:
        raise root.error("this is no puzzle: a puzzle is a YAML mapping that starts like `genre: sudoku`")
    node = find(root, "genre")
    if node is None:
        for key, _ in root.pairs("a puzzle")[:30]:
            if get_close_matches(key.text("a key")[:20].lower(), ["genre"], cutoff=0.7):
                raise key.error(f"unknown key {quoted(key.text('a key'))}; did you mean 'genre'?")
    if node is None or not node.value:
        cause = "the puzzle has no `genre`"
        raise InputError(f"{cause}; `gpasp genres` lists them", line=(node or root).line, question=Question(cause))
    names = [name.text("a genre") for name in node.items("genre") or [node]]
    if len("".join(names)) > _LONGEST_GENRE:
        raise node.error(f"the genre's name is too long: the limit is {_LONGEST_GENRE} characters")
    try:
        return library.genre(*names)
    except InputError as error:
        raise error if error.file else node.error(error.cause) from None


def _check_keys(genre: Genre, nodes: dict[str, Node], root: Node) -> None:
    for key in genre.keys.values():
        if key.required and key.name not in nodes:
            raise root.error(f"{genre.name} needs the key `{key.name}`")
        for other in key.excludes:
            if key.name in nodes and other in (*nodes, *genre.parts):
                raise nodes[key.name].error(f"`{key.name}` cannot be used together with `{other}`")


def with_settings(frame: Puzzle, nodes: dict[str, Node], line: int) -> Puzzle:
    """The puzzle with the keys that speak of the whole grid, as given or by default. Regions replace the boxes."""
    settings: dict[str, str] = {}
    # A later key may need an earlier one, such as the letters.
    frame = replace(frame, settings=settings)
    for key in frame.genre.keys_of("whole"):
        if key.name in nodes:
            settings[key.name] = setting_of(key).read(nodes[key.name], key, frame)
        elif (key.value != "box" or "regions" not in nodes) and (text := setting_of(key).default(key, frame, line)):
            settings[key.name] = text
    return frame


def default_lines(key: Key, puzzle: Puzzle, line: int) -> Node | None:
    if not key.default:
        return None
    if (puzzle.rows, puzzle.columns) != read_size(Node(line, size := puzzle.genre.size.default), "size"):
        if puzzle.genre.is_lenient:
            return None
        raise InputError(f"the default lines fit only size {size}; give your own in `{key.name}`", line=line)
    return Node.of(key.default, line)


def _frame(genre: Genre, nodes: dict[str, Node], root: Node) -> tuple[Puzzle, list[Row]]:
    """The puzzle with its board, size, settings and grid, and the grid's rows."""
    shape: dict[str, Node] = {
        name: nodes[name] for name in ("board", "holes", "grids") if name in nodes.keys() - genre.keys
    }
    bare = Puzzle(genre, 1, 1, settings=read_symbols(genre, nodes), tiling=read_tiling(shape.get("board")))
    if side := read_grid_side(bare, nodes, shape.get("grids")):
        try:
            check_size(genre, side, side)
        except InputError as error:
            raise shape["grids"].error(f"grids: {error.cause}") from None
    bare = refitted(replace(bare, grid_side=side, all_given=genre.all_given), genre)
    check_scopes(bare, nodes, root.line)
    rows, columns, table = _extent(bare, nodes, root)
    frame = replace(bare, rows=rows, columns=columns)
    frame = with_holes(frame, shape) if shape else frame
    frame = with_settings(frame, nodes, (nodes.get("size") or nodes.get("grid", root)).line)
    if node := nodes.get("all_given"):
        frame = _with_all_given(frame, node)
    if key := frame.genre.keys.get("grid"):
        frame = replace(frame, items=tuple(Grid().items(key, table, frame, nodes.get("grid", root).line)))
    return frame, table


def _extent(bare: Puzzle, nodes: dict[str, Node], root: Node) -> tuple[int, int, list[Row]]:
    genre = bare.genre
    size = read_size(nodes["size"], "size") if "size" in nodes else None
    measures = ("size", *(key.name for key in genre.keys_with("cell_letters")), "grid", "regions")
    cornered = [key.name for key in genre.keys_of("node")]
    name = next((name for name in (*measures, *cornered) if name in nodes), None)
    if name is None:
        raise root.error("the puzzle needs a `size`" + " or a `grid`" * ("grid" in genre.keys))
    table: list[Row] = []
    try:
        if name in cornered:
            size = Nodes().size(genre.keys[name], nodes[name], bare)
        if size:
            check_size(genre, *size)
        size = lettered_row(bare, nodes, size)
        if "grid" in nodes:
            table = Grid().table(bare, nodes["grid"], size)
        if not size:
            measured = table or read_table(nodes[name], Layout(name, square=genre.size.square, ruled=True))
            size = len(measured), len(measured[0].entries)
            check_size(genre, *size)
    except InputError as error:
        raise error if error.line else nodes[name].error(error.cause) from None
    return *size, table


def _with_all_given(frame: Puzzle, node: Node) -> Puzzle:
    genre = frame.genre
    if not genre.all_given:
        raise node.error(f"all_given has no meaning in {genre.name}: it has no rule that all marks are given")
    if not node.is_mapping:
        return frame if node.flag("all_given") else replace(frame, all_given=())
    # A variant goes by its name with or without its genre's.
    names = {
        short: name
        for name in genre.all_given
        for short in (
            name.removesuffix(f"-{genre.family}"),
            name,
            *(part for part in genre.parts if name.startswith(f"{part}-")),
        )
    }
    off: set[str] = set()
    optional: list[str] = []
    for typed, value in node.mapping(names, "all_given").items():
        keys = [key.name for key in genre.keys_of("pair", "corner") if key.genre == names[typed]]
        if isinstance(value.value, str):
            off.update([names[typed]] * (not value.flag(typed)))
        elif kept := Node(value.line, [part for item in value.items(typed) for part in (item, item)], True).mapping(
            keys, typed
        ):
            optional += [key for key in keys if key not in kept]
        else:
            off.add(names[typed])
    for key in optional:
        if not genre.keys[key].optional:
            raise node.error(
                f"all_given: {genre.keys[key].genre} has all of its marks given, or none; write true or false"
            )
    return replace(
        frame, all_given=tuple(name for name in genre.all_given if name not in off), optional_marks=tuple(optional)
    )


def _with_answer_lines(puzzle: Puzzle, node: Node) -> Puzzle:
    if not uses_lines(puzzle):
        raise node.error(f"answer_lines has no meaning here. The answer key is: {puzzle.genre.answer.about}")
    lines = read_answer_lines(node, puzzle)
    for line in dict.fromkeys(lines):
        if not keyed_cells(puzzle, line):
            only = puzzle.genre.answer.only
            raise node.error(f"answer_lines: {line} has {f'no {only} cell' if only else 'nothing but holes'}")
    return replace(puzzle, answer_lines=lines)


def _unread(node: Node) -> tuple[str, ...]:
    texts = (
        part.text("a sentence of unread") for part in ([node] if isinstance(node.value, str) else node.items("unread"))
    )
    return tuple(dict.fromkeys(sentence for text in texts if (sentence := " ".join(text.split()))))


def read_points(node: Node) -> int | float:
    text = normalised(node.text("points")).strip()
    if not re.fullmatch(r"[0-9]{1,9}(\.[0-9]{1,6})?", text):
        raise node.error(f"points must be a number, not {quoted(text)}")
    return float(text) if "." in text else int(text)


def _expectation(node: Node) -> Expectation:
    fields = node.mapping(("count", "answer"), "expect")
    count = fields["count"].integer("expect's count") if "count" in fields else None
    parts = fields["answer"].items("expect's answer") if "answer" in fields else None
    lines = [part.text("expect's answer").strip() for part in parts or []]
    answer = None if parts is None else ", ".join([*(line.removesuffix(",") for line in lines[:-1]), *lines[-1:]])
    return Expectation(count, answer, node.line)
