"""Rewrite the spellings that people use and YAML rejects or misreads. Every line keeps its number."""

import re
from collections.abc import Iterator
from itertools import pairwise
from textwrap import dedent

from gpasp.text.errors import InputError
from gpasp.text.tree import MAX_NODES, squeezed

_PROSE_KEYS = {"id", "title", "author", "source", "round"}
_KEY_LINE = re.compile(r"([^\W\d][\w -]{0,40})[:：](?!//)\s?(.*)")
_INNER_KEY = re.compile(r"( *(?:- +)?[^\W\d][^:：#\[\]{},\"']{0,40})[:：](.*)")
_INDENTED_KEY = re.compile(r"( +)(\w[\w -]{0,40})[:：](?!-)\s?(.*)")
# A comment, a directive, a rule or a fact, and not in quotes or in a list.
_LOGIC = re.compile(r"""\s*+(%|#(include|program|show|const|defined)\b|(?!["'\[#]|- )(.*:-|[a-z_{].*[)}]\.\s*$))""")
_BLOCK_START = re.compile(r"\s*[|>][+-]?\d?[+-]?\s*(#.*)?")
_NOT_A_ROW = re.compile(r"""\s*+([\[{"'&*]|.*[:：])""")
_COLON_CLUE = re.compile(r"(?<!\w)(?:\d\w{0,3}|[A-Z]{0,3}):")
_PLAIN_WITH_COLON = re.compile(r"""[^\[{"'&*“„‘:]*+:.*""")
_ITEM = re.compile(r"( *+(?:- +)++)(.*)")
# Plain text that no program would have wrapped, and a line that looks like a path or a row.
_SHORT_TEXT = re.compile(r"""\s*+[^\s"'{\[|>&*#].{0,60}""")
_CLUE_LIKE = re.compile(r"(?i)\s++(?:(?:- +)?r\d+c\d+.*|(?:[\w.?-]{1,3}[ ,\t]+){2,}[\w.?-]{1,2}\s*|\w*\.\.[\w.]*)")
_ODD_SPACE = re.compile("[\xa0\u2007\u202f\u3000]")
_CURLY = re.compile(r"""(?:[“„]([^“„”"]*)[”“]|‘([^‘’']*)’)""")
# Inside brackets: a quoted string, to be left alone, or an entry that is `?`, `-` or nothing.
_FLOW_ENTRY = re.compile(r""""[^"]*"|'[^']*'|(?:(?<=[\[,])|(?<=: )) *+([?-]) *+(?=[,\]}])|(?<=[\[,]) *+(?=,)""")
_DOUBLE_QUOTED = re.compile(r'"(?:[^"\\\n]|\\.)*+"?')
# JSON escapes an emoji as two halves, which YAML refuses.
_ESCAPE = re.compile(r"(?i)\\\\|\\u(d[89ab][0-9a-f]{2})\\u(d[c-f][0-9a-f]{2})")


def tidy(text: str, first_line: int = 1) -> str:
    if not text.isascii():
        # YAML takes these for line breaks, and editors do not.
        text = re.sub("[\x85\u2028\u2029]", " ", text)
    if "\\u" in text:
        text = _DOUBLE_QUOTED.sub(lambda string: _ESCAPE.sub(_whole_character, string[0]), text)
    # Checked first, since rewriting so many would take seconds.
    if max(map(text.count, "\n,;\t")) > MAX_NODES:
        raise InputError(f"too large: the limit is {MAX_NODES:,} lines or values a document", line=first_line)
    lines = _dedented(["" if line.startswith(("%YAML", "```")) else line for line in text.split("\n")])
    keys = {n: found for n, line in enumerate(lines) if (found := _KEY_LINE.fullmatch(line))}
    for start, end in zip(keys, [*keys, len(lines)][1:], strict=True):
        name, value = keys[start].groups()
        if squeezed(name) == "rules" and (program := _program(value, lines[start + 1 : end], first_line + start)):
            value, lines[start + 1 : end] = program
        elif squeezed(name) == "round" and not _has_content(value):
            lines[start + 1 : end] = _round_lines(lines[start + 1 : end], first_line + start + 1)
        elif squeezed(name) not in _PROSE_KEYS:
            body = [_plain_spaces(line) for line in lines[start + 1 : end]]
            if squeezed(name) == "grid" and not _has_content(value):
                value, body = _without_keys(value, body)
            value, lines[start + 1 : end] = _clues(_plain_spaces(value), body)
        elif re.match(r"""\s*+[^\s"'{|>&*#][^#]*:(\s|$)""", value):
            value = _quote(value.strip())
        elif _SHORT_TEXT.fullmatch(value):
            _refuse_clues(name, lines[start + 1 : end], first_line + start + 1)
        lines[start] = f"{name}: {value}"
    return "\n".join(lines if keys else ("" if line.rstrip() == "..." else line for line in lines))


def _program(value: str, body: list[str], line: int, margin: str = "") -> tuple[str, list[str]] | None:
    """Lines of logic as a block, whether or not they have their `|`. None for anything else."""
    # An unindented # starts a comment of YAML's.
    rows = [
        "" if re.match(r"#(?![a-z])|\.\.\.\s*$", row) else _plain_spaces(row).expandtabs(2).rstrip() for row in body
    ]
    if _BLOCK_START.fullmatch(value) or (not _has_content(value) and any(map(_LOGIC.match, rows))):
        # With their indentation among each other, which a header needs.
        return "|2", [row and f"{margin}  {row}" for row in dedent("\n".join(rows)).split("\n")[: len(body)]]
    if _LOGIC.match(value):
        if any(map(_has_content, rows)) or any(map(_LOGIC.match, rows)):
            raise InputError("rules of several lines start on the line below their key, after a `|`", line=line)
        return _quote(value.strip()), body
    return None


def _round_lines(body: list[str], first_line: int) -> list[str]:
    """A round's header, with each of its named rules as a block."""
    lines = [re.sub(r"^\s+", lambda blank: _plain_spaces(blank[0]).expandtabs(2), row) for row in body]
    keys = {n: found for n, line in enumerate(lines) if (found := _INDENTED_KEY.fullmatch(line))}
    outer = [n for n in keys if len(keys[n][1]) <= len(keys[min(keys)][1])]
    for start, end in pairwise([*outer, len(lines)]):
        if squeezed(keys[start][2]) == "rules" and not _has_content(keys[start][3]):
            inner = [n for n in keys if start < n < end]
            names = [n for n in inner if len(keys[n][1]) <= len(keys[inner[0]][1])]
            for at, stop in pairwise([*names, end]):
                margin, name, value = keys[at].groups()
                if program := _program(value, lines[at + 1 : stop], first_line + at, margin):
                    lines[at:stop] = [f"{margin}{name}: {program[0]}", *program[1]]
    return lines


def _whole_character(escape: re.Match[str]) -> str:
    return f"\\U{ord(bytes.fromhex(escape[1] + escape[2]).decode('utf-16-be')):08x}" if escape[1] else escape[0]


def _refuse_clues(name: str, lines: list[str], first_line: int) -> None:
    """YAML would add an indented line to the text above it, and the clues in it would be lost."""
    for number, line in enumerate(lines, first_line):
        if _CLUE_LIKE.fullmatch(line) and re.search(r"[\d.]", line):
            advice = "move it below its own key, or quote the text"
            raise InputError(f"this line looks like clues, but would be part of `{name}`; {advice}", line=number)


def _dedented(lines: list[str]) -> list[str]:
    """A document that was indented as a whole, as when it is copied from an e-mail."""
    first = next((line for line in lines if _has_content(line) and not line.startswith("---")), "")
    margin = first[: len(first) - len(first.lstrip())]
    return [line.removeprefix(margin) for line in lines] if margin else lines


def _plain_spaces(line: str) -> str:
    return line if line.isascii() else _ODD_SPACE.sub(" ", line)


def _has_content(line: str) -> bool:
    return line.lstrip()[:1] not in ("", "#")


def _clues(value: str, body: list[str]) -> tuple[str, list[str]]:
    if _BLOCK_START.fullmatch(value) or (not _has_content(value) and _are_bare_rows(body)):
        return "|2", _block(body)
    return _continued(value, body) or (_inline(value), list(_list_lines(body)))


def _without_keys(value: str, rows: list[str]) -> tuple[str, list[str]]:
    """In the rows of a grid, clues such as `3:` and `B:3` are no keys."""
    if _are_bare_rows([_COLON_CLUE.sub(".", row) for row in rows]):
        return "|", rows
    items = (_ITEM.fullmatch(_uncommented(row).rstrip(" ")) for row in rows)
    return value, [
        item[1] + _quote(item[2]) if item and _PLAIN_WITH_COLON.fullmatch(item[2]) else row
        for item, row in zip(items, rows, strict=True)
    ]


def _list_lines(body: list[str]) -> Iterator[str]:
    """The lines of a block under an inner key are text, though they may look like entries."""
    # YAML libraries write a long key after a `? `, and its value after a `: ` on a later line.
    margin, has_long_keys = None, any(re.match(r" +: ", line) for line in body)
    for line in body:
        rest = line.lstrip()
        blanks = line[: len(line) - len(rest)].expandtabs(2)
        if margin is not None and line.startswith("#"):
            yield ""
        elif margin is not None and (len(blanks) > margin or not rest):
            yield blanks + rest
        else:
            entry = _INNER_KEY.fullmatch(blanks + rest)
            margin = len(entry[1]) - len(entry[1].lstrip("- ")) if entry and _BLOCK_START.fullmatch(entry[2]) else None
            yield line if has_long_keys and re.match(r" *(- +)+\? ", line) else _list_line(blanks + rest)


def _continued(value: str, body: list[str]) -> tuple[str, list[str]] | None:
    """Rows that start on the key's line, in one pair of quotes, since YAML gives a dash or a tab a meaning."""
    below = [n for n, line in enumerate(body) if line[:1].isspace() and _has_content(line)]
    if not below or not _has_content(value) or value.lstrip().startswith(tuple("!“„‘")):
        return None
    rows = [_uncommented(line) for line in (value, *body[: below[-1] + 1])]
    if any(map(_NOT_A_ROW.match, rows)):
        return None
    first, *rest = _quote("\n".join([rows[0], *(" " + row.removeprefix(" ") for row in rows[1:])])).split("\n")
    return first, rest + body[len(rest) :]


def _uncommented(line: str) -> str:
    return re.split(r"(?:^|\s)#", line, maxsplit=1)[0] if "#" in line else line


def _are_bare_rows(body: list[str]) -> bool:
    """Whether these are rows without their `|`. A leading dash is an empty cell if some row has none."""
    content = [line for line in body if _has_content(line)]
    if not content or _NOT_A_ROW.match(content[0]):
        return False
    margin = len(content[0]) - len(content[0].lstrip())
    # Deeper lines continue a list's item, and three dots may end the document.
    later = [line for line in content[1:] if line[: margin + 1].strip() and line.rstrip() != "..."]
    return any(line.split(maxsplit=1)[0] != "-" for line in (content[0], *later))


def _block(body: list[str]) -> list[str]:
    """Rows under one indentation, whatever theirs was. An unindented comment is no row."""
    rows = ["" if line.startswith("#") else line for line in body]
    filled = [n for n, row in enumerate(rows) if row.strip()]
    # Three dots are YAML's end marker only where they stand last, and to the left of the rows.
    if len(filled) > 1 and rows[filled[-1]].rstrip() == "..." and rows[filled[0]][0] == " ":
        rows[filled[-1]] = ""
    return ["  " + row.lstrip(" ") if row.strip(" ") else "" for row in rows]


def _list_line(line: str) -> str:
    line = re.sub(r": \? *$", ": '?'", line)
    # A machine's state whose first move reads a pause, within quotes of several lines.
    if re.match(r" +\w+: \|(/\d+)*>\w", line):
        return line
    if (entry := _INNER_KEY.fullmatch(line)) and not _BLOCK_START.fullmatch(entry[2]):
        return f"{entry[1]}: {_inline(entry[2])}"
    if item := _ITEM.fullmatch(line):
        return item[1] + _inline(item[2])
    return _flow(line) if "," in line else line


def _inline(value: str) -> str:
    if not value.isascii():
        value = _CURLY.sub(lambda curly: _quote(curly[1] or curly[2] or ""), value)
    bare = _uncommented(value).strip(" ")
    if re.match(r"\*(?![\w-])", bare):  # A list's wildcard, since an alias has a name.
        return _quote(bare)
    if bare.lstrip().startswith(("[", "{", '"', "'", "&", "*", "!")):
        return _flow(value.lstrip())
    return _quote(bare) if bare.startswith(("-", "?", ",", "|")) or "\t" in bare else value


def _flow(text: str) -> str:
    return _FLOW_ENTRY.sub(lambda entry: entry[0] if entry[0][:1] in ('"', "'") else _quote(entry[1] or ""), text)


def _quote(text: str) -> str:
    return "'" + text.replace("'", "''") + "'"
