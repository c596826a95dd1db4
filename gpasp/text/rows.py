"""Cut the rows of a grid, or a side, into entries."""

import re
from collections import Counter
from math import isqrt
from typing import NamedTuple

from gpasp.text.errors import counted
from gpasp.text.tree import Node, normalised

_RULED = re.compile(r"[-+=|\s*.:─-╿]*")
_COMMENT = re.compile(r"(?:^|(?<=\s))# [^\W\d_]{2}.*")
_SEPARATED = re.compile("[,;\t|│┃║]")
# No grid has so many rows, and padding each to their number would take quadratic time.
_MAX_SIDE = 1000


class Row(NamedTuple):
    line: int
    entries: list[str]


class Layout(NamedTuple):
    """What is known of a table before it is read."""

    what: str
    size: tuple[int, int] | None = None
    square: bool = False
    ruled: bool = False
    # The pattern of one entry in a row without blanks.
    entry: str = "."
    # Whether every entry is one character, so that `123 456` can only mean six of them.
    narrow: bool = False
    # Whether an item of a YAML list may be several words, or a list itself.
    lists: bool = False
    # Whether `|` is an entry, and so parts none.
    bars: bool = False


def read_side(node: Node, length: int, layout: Layout) -> Row:
    if layout.lists and (lists := _a_list_a_line(node, length, layout.what)):
        return Row(node.line, lists)
    if layout.lists and isinstance(node.value, list) and not node.is_mapping:
        # At a side, [] is a line with no runs. In a grid it stays an empty cell.
        node = Node(node.line, [Node(item.line, "0") if item.value == [] else item for item in node.value])
    readings = _readings(_unindented([node], length)[0], layout, length)
    entries = next((reading for reading in readings if len(reading) == length), None)
    if entries is None:
        found = counted(len(readings[0]), "entry", "entries")
        raise node.error(f"{layout.what} has {found}, but the grid needs {length}; write . where there is no clue")
    if layout.lists and any(len(other) == length and other != entries for other in readings):
        raise node.error(f"{layout.what} can be read in two ways; write / between the numbers of one list, as in 1/3")
    return Row(node.line, entries)


def _a_list_a_line(node: Node, length: int, what: str) -> list[str] | None:
    """The lists of a side that has each on a line of its own. None where its lines are one row that runs on."""
    if isinstance(node.value, list):
        return None
    lines = [text for row in _row_nodes(node, what) if (text := normalised(row.text(what)).strip())]
    if len(lines) == length:
        return ["0" if line in ("[]", "[],") else "/".join(re.findall(r"[^\s,;\[\]]+", line)) for line in lines]
    # Without these marks, `1 1` may be two entries, or one list of a side that lacks a line.
    if len(lines) > 1 and "/" not in node.value and not all(line.endswith((",", ";")) for line in lines[:-1]):
        advice = "write each list on a line of its own, with 0 for an empty list and . for no clue, or all on one line"
        raise node.error(f"{what} has {len(lines)} lines, but the grid needs {length}; {advice}")
    return None


def read_table(node: Node, layout: Layout) -> list[Row]:
    sources = [row for row in _row_nodes(node, layout.what) if not (layout.ruled and _is_ruled(row))]
    if not sources:
        raise node.error(f"{layout.what} is empty")
    if len(sources) == 1 and (folded := _folded(sources[0], layout)):
        return folded
    # The one line of a whole grid may have been broken anywhere.
    if node.typed and (folded := _folded(node, layout)) and len(folded) > len(sources):
        return folded
    width = layout.size[1] if layout.size else len(sources) if layout.square else None
    width = width if len(sources) <= _MAX_SIDE else None
    readings = [_readings(source, layout, width) for source in _unindented(sources, width)]
    widths = [{len(reading) for reading in row} for row in readings]
    if not all(width in row for row in widths):
        usual = Counter(len(row[0]) for row in readings).most_common(1)[0][0]
        width = next((w for w in (usual, *sorted(widths[0])) if w and all(w in row for row in widths)), None)
    if width is None:
        usual = Counter(w for row in widths for w in sorted(row, key=lambda w: w != usual)).most_common(1)[0][0]
        number = next(n for n, row in enumerate(widths) if usual not in row)
        found = counted(len(readings[number][0]), "entry", "entries")
        raise sources[number].error(f"{layout.what} is ragged: row {number + 1} has {found}, others have {usual}")
    if layout.size and layout.size != (len(sources), width):
        size = "x".join(map(str, layout.size))
        raise node.error(f"{layout.what} has {len(sources)} rows of {width} entries, but the size is {size}")
    chosen = (next(reading for reading in row if len(reading) == width) for row in readings)
    return [Row(source.line, entries) for source, entries in zip(sources, chosen, strict=True)]


def _row_nodes(node: Node, what: str) -> list[Node]:
    if isinstance(node.value, list):
        return [row for item in node.items(what) for row in (item.items(what) if item.typed else [item])]
    rows = node.lines(what)
    if "#" in node.value:
        rows = [Node(row.line, _COMMENT.sub("", row.text(what))) for row in rows]
    # Only in a paste from a spreadsheet is a line of tabs a row.
    pasted = all("\t" in text for row in rows if (text := row.text(what)).strip()) and any(
        "\t" in row.text(what).lstrip() or row.text(what).count("\t") > 1 for row in rows
    )
    return [row for row in rows if normalised(row.text(what)).strip(" " if pasted else None)]


def _unindented(rows: list[Node], width: int | None) -> list[Node]:
    """Leading tabs are empty cells, unless every row has them and they make some row too long."""
    texts = [row.value.lstrip(" ") for row in rows if isinstance(row.value, str)]
    surplus = max((text.count("\t") + 1 - width for text in texts), default=0) if width else 0
    margin = min((len(text) - len(text.lstrip("\t")) for text in texts), default=0)
    if len(texts) < len(rows) or (cut := min(surplus, margin)) < 1:
        return rows
    return [Node(row.line, text[cut:]) for row, text in zip(rows, texts, strict=True)]


def _is_ruled(row: Node) -> bool:
    return isinstance(row.value, str) and bool(_RULED.fullmatch(row.value) and re.search("[+=─━═]", row.value))


def _folded(source: Node, layout: Layout) -> list[Row] | None:
    """A whole grid written on one line."""
    for entries in _readings(source, layout, None):
        rows, columns = layout.size or (isqrt(len(entries)),) * 2
        if layout.narrow and any(len(entry) > 2 for entry in entries):
            continue  # These are whole rows, with blanks between them.
        if (layout.square or layout.size) and rows > 1 and rows * columns == len(entries):
            return [Row(source.line, entries[at : at + columns]) for at in range(0, len(entries), columns)]
    return None


def _readings(node: Node, layout: Layout, width: int | None) -> list[list[str]]:
    """The ways to cut one row, the likeliest first. The width of the grid decides between them."""
    if isinstance(node.value, list):
        return [[_listed(item, layout) for item in node.items(layout.what)]]
    text = normalised(node.value).replace("\n", " ").strip(" ")
    if not _SEPARATED.search(text.replace("|", "") if layout.bars else text):
        return _by_blanks(text, layout)
    # In `1,2 3 4,5` the commas may join the lists, or the blanks may.
    if layout.lists and " " in text and "," in text and not re.search(r",\s|\s,|[\t;|]", text):
        return [text.split(), text.split(",")]
    text = re.sub("[│┃║]", "|", text)
    separator = next((s for s in ",;\t" if s in text), None)
    # Tabs that only indent a row of blank-separated entries are no separators.
    if separator == "\t" and text.count("\t") == 1 and text[0] == "\t" and len(text.strip()) > 1:
        return [*_readings(Node(node.line, text[1:]), layout, width), ["", text.strip()]]
    if separator:
        entries = [entry.strip() for entry in re.split(separator if separator == "\t" else "[,;]", text)]
        if not any(re.search(r"[\s|]", entry) for entry in entries) or layout.entry != "." or layout.bars:
            return _separated(entries, width if separator == "\t" else None)
        text = re.sub("[,;]", " ", text)
    if "|" in text:
        cells = [entry.strip() for entry in text.split("|")]
        if not any(" " in entry or (layout.narrow and len(entry) > 1) for entry in cells):
            framed = len(cells) > 2 and not cells[0] and not cells[-1]
            return (
                [cells, cells[1:-1]] if framed and width == len(cells) else [cells[1:-1], cells] if framed else [cells]
            )
    return _by_blanks(text.replace("|", " "), layout)


def _listed(item: Node, layout: Layout) -> str:
    what = layout.what
    if layout.lists:
        return "/".join(word for part in item.items(what) for word in normalised(part.text(what)).split())
    text = normalised(item.value).strip() if isinstance(item.value, str) else None
    if text is None or len(text.split()) > 1:
        advice = "to YAML a leading - opens a list, so write rows that start with one below"
        raise item.error(f"{what}: an item of this list is not one entry; {advice} `{what}: |`")
    return text


def _by_blanks(text: str, layout: Layout) -> list[list[str]]:
    words = text.split()
    if len(words) != 1 and not layout.narrow:
        return [words]
    characters = list("".join(words)) if layout.entry == "." else re.findall(layout.entry, "".join(words))
    if len(words) != 1:
        return [words, characters]
    return [characters, words] if words[0].isalnum() and not layout.narrow else [characters]


def _separated(entries: list[str], padded_width: int | None) -> list[list[str]]:
    readings = [entries]
    if not entries[-1]:
        readings.append(entries[:-1])
    # Editors strip the tabs that end a line.
    if padded_width and entries[-1] and len(entries) < padded_width:
        readings.append(entries + [""] * (padded_width - len(entries)))
    return readings
