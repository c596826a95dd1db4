"""What a Penpa+ link must say in words, to players and to gpasp: the board's seams and grids, and carried rules."""

import json
import re
from collections.abc import Callable

from gpasp.formats.links.notes import Notes
from gpasp.formats.links.patterns import sentences
from gpasp.formats.links.table import Fields, table
from gpasp.formats.reader import genre_of
from gpasp.model.genre import Genre
from gpasp.model.geometry import spell
from gpasp.model.puzzle import Puzzle
from gpasp.rules.cap import capped
from gpasp.rules.library import Library
from gpasp.rules.program import find_header
from gpasp.scene.plane import Plane
from gpasp.scene.render.wording import listed_conditions, rare_rules, reminders, rules_text
from gpasp.text.errors import InputError, quoted
from gpasp.text.tree import Node

# The keys of the gpasp line that only Penpa+ links have.
_OWN = ("board", "size", "first_cell", "grids", "box", "rules")
_LONGEST_TITLE = 400


def stated(puzzle: Puzzle) -> Fields:
    """For the gpasp line."""
    fields, cells = Fields(), puzzle.cells()
    if not puzzle.board.is_plain or puzzle.grids:
        fields |= {"board": puzzle.tiling, "grids": list(map(spell, puzzle.grids)) or None}
        fields |= {"box": puzzle.settings["box"]} if puzzle.box else {}
    if [(min(along), max(along)) for along in zip(*cells, strict=True)] != [(1, puzzle.rows), (1, puzzle.columns)]:
        fields |= {"size": f"{puzzle.rows}x{puzzle.columns}", "first_cell": spell(cells[0])}
    if puzzle.genre.carried:
        fields |= {"rules": puzzle.genre.carried} | ({"genre": None} if puzzle.genre.is_all_carried else {})
    return fields


def told(puzzle: Puzzle) -> list[str]:
    """For players: what a booklet says beyond the genre's own sentences."""
    lines = [text for text in rules_text(puzzle) if text != " ".join(puzzle.genre.rules)] + reminders(puzzle)
    lines += rare_rules(puzzle) + listed_conditions(puzzle)
    if holes := sorted(Plane(puzzle.board).enclosed):
        where = "between the grids" if puzzle.uncovered.issuperset(holes) else f"at {', '.join(map(spell, holes))}"
        lines.append(f"The grey places {where} are holes.")
    return lines


def split(text: str, library: Library, option: str | None) -> tuple[Fields, Genre | None, str]:
    """What `stated` wrote, the genre if that or `--genre` names it, and the rules text as other formats have it."""
    notes = Notes.of(text)
    named = [option] if option else notes.genre
    genre = library.genre(*named) if named else None
    taken = {name for name, key in genre.keys.items() if key.value != "box"} if genre else ()
    own = {name: value for name, value in notes.settings.items() if name in _OWN and name not in taken}
    rest = {name: value for name, value in notes.settings.items() if name not in own}
    if "rules" in own:
        if option and not notes.genre and find_header(str(own["rules"])):
            raise InputError("this link's rules may be a whole genre, so --genre cannot name one; use its gpasp line")
        genre = genre_of(Node.of({"rules": own["rules"]} | ({"genre": named} if named else {})), library)
        rest["genre"] = genre.spelled
    return own, genre, f"gpasp: {json.dumps(rest)}\n{notes.prose}" if own else text


def bounded(genre: Genre, read: Callable[..., Fields], *arguments: object) -> Fields:
    """A stranger's header says how a drawing is read, and can make that slow."""
    return capped(genre.carried_at, read, *arguments) if genre.carried else read(*arguments)


def judged(fields: Fields, puzzle: Puzzle, notes: Notes) -> Fields:
    """The fields, in which our own sentences are understood, and words of another board are not."""
    ours, unread = sentences("\n".join(told(puzzle))), list(fields.get("unread", ()))
    if puzzle.genre.carried:
        # What a usual wording says of a genre need not be what a puzzle's own rules make of it.
        own = notes.own(puzzle.genre)
        unread += [text for text in sentences(notes.prose) if text not in own]
    unread = [text for text in unread if text not in ours or text in notes.settings.get("unread", ())]
    board, words, title = puzzle.board, table("penpa")["board_words"], "" if notes.genre else puzzle.title or ""
    has = {"hexagons": not board.has_square_cells, "grids": puzzle.grids, "seams": any(board.tiling.wraps)}
    said = title.lower().replace(puzzle.genre.title.lower(), "")
    if any(re.search(words[name], said[:_LONGEST_TITLE]) for name, is_there in has.items() if not is_there):
        unread.append(f"The title {quoted(title)} may name another board.")
    # A stored answer may well be the only one on a board with no seam, and so it would confirm a wrong verdict.
    wraps = not has["seams"] and re.search(words["seams"], " ".join(unread).lower())
    return {name: value for name, value in fields.items() if not (wraps and name == "expect")} | {"unread": unread}
