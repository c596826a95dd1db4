"""Rewrite the spellings that people use and YAML rejects or misreads. Every line keeps its number."""

import re

from gpasp.reading.tree import squeezed

_PROSE_KEYS = {"id", "title", "author", "source", "round"}
_KEY_LINE = re.compile(r"([^\W\d][\w -]{0,40}):(?:\s(.*))?")
_BLOCK_START = re.compile(r"\s*[|>][+-]?\d?[+-]?\s*(#.*)?")
_ODD_SPACE = str.maketrans(dict.fromkeys("\xa0\u2007\u202f\u3000", " "))
_CURLY = re.compile(r"""(?:[“„]([^“”"]*)[”“]|‘([^‘’']*)’)""")
# Inside brackets: a quoted string, to be left alone, or an entry that is `?`, `-` or nothing.
_FLOW_ENTRY = re.compile(r""""[^"]*"|'[^']*'|(?<=[\[,]) *([?-]) *(?=[,\]])|(?<=[\[,]) *(?=,)""")


def tidy(text: str) -> str:
    # YAML takes these for line breaks, and editors do not.
    lines = re.sub("[\x85\u2028\u2029]", " ", text.removeprefix("\ufeff")).split("\n")
    keys = {n: found for n, line in enumerate(lines) if (found := _KEY_LINE.fullmatch(line))}
    for start, end in zip(keys, [*keys, len(lines)][1:], strict=True):
        name, value = keys[start][1], keys[start][2] or ""
        if squeezed(name) not in _PROSE_KEYS:
            body = [line.translate(_ODD_SPACE) for line in lines[start + 1 : end]]
            value, lines[start + 1 : end] = _clues(value.translate(_ODD_SPACE), body)
        elif re.match(r"""\s*[^\s"'{|>&*#][^#]*:(\s|$)""", value):
            value = _quote(value.strip())
        lines[start] = f"{name}: {value}"
    kept = ("" if line.startswith("%YAML") or (line.rstrip() == "..." and not keys) else line for line in lines)
    return "\n".join(kept)


def _clues(value: str, body: list[str]) -> tuple[str, list[str]]:
    content = [line for line in body if line.strip() and not line.lstrip().startswith("#")]
    bare_rows = content and not any(re.match(r"""\s*(- |-$|[\[{"'&*])|.*:""", line) for line in content[:1])
    if _BLOCK_START.fullmatch(value) or (bare_rows and not _uncommented(value).strip()):
        return "|2", _block(body)
    return _inline(value), [_list_line(line) for line in body]


def _block(body: list[str]) -> list[str]:
    """Rows under one indentation, whatever theirs was. An unindented comment or end marker is no row."""
    rows = ["" if line.startswith("#") or line.rstrip() == "..." else line for line in body]
    return ["  " + row.lstrip(" ") if row.strip(" ") else "" for row in rows]


def _list_line(line: str) -> str:
    line = re.sub(r"^\s+", lambda indent: indent[0].expandtabs(2), line)
    item = re.fullmatch(r"( *(?:- +)+)(.*)", line)
    return item[1] + _inline(item[2]) if item else _flow(line) if "," in line else line


def _inline(value: str) -> str:
    value = _CURLY.sub(lambda curly: _quote(curly[1] or curly[2] or ""), value)
    bare = _uncommented(value).strip(" ")
    if bare.lstrip().startswith(("[", "{", '"', "'", "&", "*", "!")):
        return _flow(value.lstrip())
    return _quote(bare) if bare.startswith(("-", "?", ",", "|")) or "\t" in bare else value


def _flow(text: str) -> str:
    return _FLOW_ENTRY.sub(lambda entry: entry[0] if entry[0][:1] in ('"', "'") else _quote(entry[1] or ""), text)


def _uncommented(value: str) -> str:
    return re.split(r"(?:^|\s)#", value, maxsplit=1)[0]


def _quote(text: str) -> str:
    return "'" + text.replace("'", "''") + "'"
