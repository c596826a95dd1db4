"""The vocabulary in which a rule file's header describes its genre. docs/genre-header.md explains each field."""

import pickle
import re
from dataclasses import dataclass, field, fields
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any, Literal

from gpasp.model.geometry import SIDES
from gpasp.model.looks import Drawing, Look
from gpasp.model.scope import Scope

PlaceName = Literal[
    "grid", "side", "sides", "diagonal", "cell", "pair", "corner", "point", "path", "area", "figure", "condition",
    "node", "word", "regions", "whole",
]  # fmt: skip
ValueName = Literal[
    "number", "digit", "letter", "product", "direction", "choice", "list", "tuple", "pointer",
    "shapes", "flag", "box", "letters", "digits", "digit_letters", "keys", "machines",
    "any_letter", "integer", "words", "cell_letters",
]  # fmt: skip
# The predicates, with their arities, that make up a finished grid.
SOLUTION_SHAPES = {"value": 2, "shaded": 1, "link": 2, "arrow": 2, "owner": 2, "link_count": 3, "area_border": 2}
_AROUND_A_SQUARE = {"sides": 4, "ring": 8}
# What each scheme of answer key is, in words that fit any genre.
SCHEMES = {
    "spell": "The contents of each marked line.",
    "leftmost": "For each row, the last digit of the column of its leftmost filled cell, or 0 if it has none.",
    "runs": "For each marked line, the last digit of the length of each run of filled cells, or 0 if it has none.",
    "dots": "The contents of each dotted cell from left to right. With no dots, the contents of each marked line.",
    "segments": "For each marked line, the last digit of the steps in each straight piece along it, or 0 for none.",
    "areas": "For each marked line, the last digit of the number of cells between each border and the next.",
    "links": "For each marked line, the number of lines in each connection along it, or 0 if it has none.",
}


@dataclass(frozen=True)
class Sign:
    """An entry that is no value, such as `x`."""

    name: str
    draw: Look = "text"
    # What the look `text` writes in place of the sign.
    label: str = ""
    noun: str = ""
    clue: bool = False
    count: int | None = None
    # The flag under which the grid may have fewer.
    fewer: str | None = None
    rule: str = ""
    # Whether it is left behind by a dropped tuple that is written with it.
    stays: bool = False
    # The direction in which its look points.
    way: str = ""
    # It stands only in cells that the regions leave out, and no other entry does.
    in_hole: bool = False


@dataclass(frozen=True)
class Part:
    """One part of a tuple: a number, a direction, or one of some signs."""

    value: Literal["number", "direction"] | None = None
    signs: dict[str, Sign] = field(default_factory=dict)


@dataclass(frozen=True)
class Kind:
    """A kind of condition. In `about` and `label`, {} stands for what it takes."""

    about: str
    takes: Literal[
        "nothing", "number", "numbers", "number pairs", "factors", "pattern", "table", "machine", "conditions"
    ] = "nothing"
    min: int = 0
    max: int = 9999
    # How many strings of cells it has, where 0 is any number.
    strings: int = 1
    shortest: int = 1
    # The most cells in its first string.
    first: int | None = None
    equally_long: bool = False
    distinct: bool = False
    draw: Look | None = None
    # What is written in the corner of its cage.
    label: str = "{}"


@dataclass(frozen=True)
class Key:
    """One key of a puzzle file: a place, a value and a look. `genre` is the name that its marks bear in the facts."""

    name: str
    genre: str
    place: PlaceName
    about: str = ""
    # For a key that most puzzles do without: its rule, which only those that use it state.
    rule: str = ""
    noun: str = ""
    draw: Look | None = None
    clue: bool = True
    required: bool = False
    excludes: tuple[str, ...] = ()
    default: tuple[str, ...] = ()
    # The value.
    value: ValueName | None = None
    min: int = 0
    max: str = "9999"
    signs: dict[str, Sign] = field(default_factory=dict)
    dropped: str | None = None
    keeps_way: bool = False
    choices: tuple[str, ...] = ()
    of: Literal["number", "direction", "digit"] = "number"
    hidden: bool = False
    wildcard: bool = False
    ordered: bool = True
    longest: int = 100
    entries: int = 0
    repeats: bool = True
    each: bool = False
    parts: dict[str, Part] = field(default_factory=dict)
    forms: tuple[str, ...] = ()
    givens: bool = False
    bare: bool = False
    # The place.
    length: str | None = None
    shortest: int = 0
    reach: int | None = None
    count: int | None = None
    steps: bool = False
    straight: bool = False
    distinct: bool = False
    disjoint: bool = False
    directed: bool = False
    pointed: bool = False
    within_box: bool = False
    diagonal: str = "true"
    on: str | None = None
    between: str | None = None
    every: str = ""
    no_lone_cell: bool = False
    overlap: bool = False
    connected: bool = False
    holes: bool = False
    headed: bool = False
    empty: bool = False
    optional: bool = False
    all_given: bool = False
    kinds: dict[str, Kind] = field(default_factory=dict)
    # Whether a user's file declares it.
    is_own: bool = False

    @property
    def is_border(self) -> bool:
        """Whether its items are thick lines between two cells."""
        return (self.place, self.draw, self.value) == ("pair", "border", None)

    @property
    def one(self) -> str:
        """What one of its items is called."""
        return self.noun or re.sub(r"(?<=ss|[cs]h)es$|(?<=x)es$|(?<=\w\w[^su])s$", "", self.name).replace("_", " ")


@dataclass(frozen=True)
class Size:
    square: bool = False
    min: int = 1
    max: int = 30
    default: str = "8"
    box: str | None = None
    even: bool = False


@dataclass(frozen=True)
class Answer:
    """How the answer key is read off a solution."""

    scheme: Literal["spell", "leftmost", "runs", "dots", "segments", "areas", "links"] = "spell"
    reads: str = "value"
    symbol: str = "O"
    blank: str = "X"
    only: str | None = None
    any_of: str = ""
    about: str = SCHEMES["spell"]

    @property
    def has_fixed_length(self) -> bool:
        """Whether a line of the key is as long in every solution."""
        return self.scheme in ("spell", "leftmost", "dots")


@dataclass(frozen=True)
class Numbers:
    """How a modifier lets the printed numbers differ from the true ones."""

    modified: bool = False
    slack: int = 0
    letters: bool = False
    # The key that says how many clues are false.
    lies: str = ""


@dataclass(frozen=True)
class Generation:
    min: int = 4
    max: int = 12
    symmetric: bool = False
    keep: float = 0.0
    letters: float = 0.6
    filled: float = 0.5
    lengths: tuple[int, ...] = ()
    density: tuple[float, ...] = ()
    always: tuple[str, ...] = ()
    never: tuple[str, ...] = ()
    extra: tuple[str, ...] = ()
    # Stored rule files have these. Nothing reads them.
    easy: int = 0
    hard: int = 0


@dataclass(frozen=True)
class Puzzlink:
    """How one type of puzz.link's links spells a puzzle."""

    data: tuple[str, ...]
    optional: tuple[str, ...] = ()
    flags: dict[str, str] = field(default_factory=dict)
    # The flags that are read, each as a modifier, a flag key, or `not` and a flag key.
    means: dict[str, str] = field(default_factory=dict)
    looks: str = ""
    # The flags that name the spelling which `data` describes.
    always: str = ""
    sets: dict[str, str] = field(default_factory=dict)
    # Entries that mean the same to us only under a flag, with that flag.
    implies: dict[str, str] = field(default_factory=dict)
    either_side: bool = False


@dataclass(frozen=True)
class Section:
    """One `#program` part of one rule file."""

    file: str
    line: int
    part: str
    text: str
    # The whole file, with its comments.
    source: str = field(default="", repr=False)


@dataclass(frozen=True)
class Genre:
    """A genre with all that it inherits and its modifiers. It carries its whole logic program.

    `names` are as a puzzle spells them, and `files` those that the names stand for.
    """

    names: tuple[str, ...]
    files: tuple[Path, ...]
    title: str
    aliases: tuple[str, ...] = ()
    rules: tuple[str, ...] = ()
    family: str | None = None
    group: str = "other"
    provides: tuple[str, ...] = ()
    size: Size = Size()
    keys: dict[str, Key] = field(default_factory=dict)
    all_given: tuple[str, ...] = ()
    numbers: Numbers = Numbers()
    divides: bool = False
    answer: Answer = Answer()
    draw: Drawing = Drawing()  # noqa: RUF009
    generate: Generation = Generation()
    # Puzzles are so small that preprocessing them costs more than it saves.
    clingo: tuple[str, ...] = ("--eq=0", "--trans-ext=no")
    # Whether its rules stay small with a switch on every clue, so that puzzles of one shape may share a grounding.
    ground_once: bool = False
    # The keys whose shape its `assume` part chooses, so that puzzles may differ there and still share one.
    assumed_shape: tuple[str, ...] = ()
    # The boards and symbols for which each of its rule files holds.
    scopes: tuple[Scope, ...] = ()
    # Facts about people's own rules: what they ask of the library, and what they see to themselves.
    habits: tuple[tuple[str, str, str], ...] = ()
    # The rules that the puzzle carries, as it states them, and the file and line where they start.
    carried: str = ""
    carried_at: tuple[str, int] = ("", 0)
    # The names of all its rule files that have a header, the included ones too.
    parts: tuple[str, ...] = ()
    program: tuple[Section, ...] = field(default=(), repr=False)
    # For a draft, which may still lack what the genre requires.
    is_lenient: bool = False
    # The files that add rules to it, from --rules or from beside the puzzle.
    extra_rules: tuple[Path, ...] = ()
    # The files that people's own files include.
    own_includes: frozenset[Path] = frozenset()
    # Whether any of its rule files is a user's, and so has to be doubted.
    is_own: bool = False
    warnings: tuple[str, ...] = ()

    @property
    def name(self) -> str:
        return "+".join(self.names)

    @property
    def spelled(self) -> str | list[str]:
        """The value of a puzzle's `genre` key."""
        return self.names[0] if len(self.names) == 1 else list(self.names)

    @property
    def is_all_carried(self) -> bool:
        """Whether the puzzle's rules are the whole genre, so that it names none."""
        return bool(self.carried) and self.files[0].suffix != ".lp"

    def keys_of(self, *places: PlaceName) -> list[Key]:
        return [key for key in self.keys.values() if key.place in places]

    def keys_with(self, *values: ValueName) -> list[Key]:
        return [key for key in self.keys.values() if key.value in values]

    def has_part(self, part: str) -> bool:
        return any(section.part == part for section in self.program)

    def __reduce__(self) -> tuple[Any, ...]:
        """It travels to a worker with every puzzle, so it is packed once, and unpacked once there."""
        return _unpacked, (self._packed,)

    @cached_property
    def _packed(self) -> bytes:
        return pickle.dumps([getattr(self, own.name) for own in fields(self)])


@lru_cache(maxsize=32)
def _unpacked(packed: bytes) -> Genre:
    return Genre(*pickle.loads(packed))


def claim_name(key: Key) -> str:
    """The genre's own outside clues go by one name."""
    return "sight" if key.name in (*SIDES, "diagonals") else key.name


def scaled(amount: str, side: int) -> int:
    """The value of a declared amount such as `4`, `n`, `2n` or `ring` on a square grid whose side is n."""
    if amount in _AROUND_A_SQUARE:
        return _AROUND_A_SQUARE[amount]
    return int(amount[:-1] or 1) * side if amount.endswith("n") else int(amount)
