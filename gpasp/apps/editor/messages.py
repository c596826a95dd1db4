"""All that passes between the page and the server. `make lint` holds both sides to these types.

A task takes one request and yields reports, which the page merges into one.
"""

from collections.abc import Sequence
from typing import Literal, NotRequired, TypedDict

from gpasp.model.geometry import Cell

# A player's entries by place, such as `r1c1` or `r1c1 r1c2`, spelled as in a solution's JSON. None stays empty.
Fills = dict[str, str | None]
Mode = Literal["set", "play", "round"]


class Empty(TypedDict):
    pass


class Fault(TypedDict):
    cause: str
    file: NotRequired[str | None]
    line: NotRequired[int | None]


class Signals(TypedDict, total=False):
    """Any task may report these. An error is its last word."""

    error: Fault
    progress: str


# The board.


class Point(TypedDict):
    """From the board's top left corner. A square cell is 1 by 1."""

    x: float
    y: float


class Target(Point):
    """A place for the cursor. One on a seam has `copies`, and a side has `ends`.

    A cell or a corner says by name where a step, a slanted one too, and each arrow key lead.
    """

    cells: Sequence[Cell]
    size: float
    direction: NotRequired[str]
    copies: NotRequired[list[Point]]
    ends: NotRequired[list[Cell]]
    polygon: NotRequired[str]
    hole: NotRequired[bool]
    beside: NotRequired[list[str]]
    ring: NotRequired[list[str]]
    ways: NotRequired[dict[str, str]]


class Layout(TypedDict):
    """`cell` has the holes too, and `node` every corner. `rows` and `columns` are where their labels stand."""

    size: Point
    period: Point
    reach: float
    rows: list[float]
    columns: list[float]
    cell: list[Target]
    node: list[Target]
    pair: list[Target]
    corner: list[Target]
    point: list[Target]
    side: list[Target]
    diagonal: list[Target]


# What is kept.


class Part(TypedDict):
    """A puzzle, after the text that leads to it. `notes` say what was assumed in reading it from a link."""

    lead: str
    text: str
    label: str
    notes: NotRequired[list[str]]


class RuleFile(TypedDict):
    text: str
    saved: str
    version: str | None


class Work(TypedDict):
    """One file as far as it has been edited, and what of it is in view."""

    name: str
    version: str | None
    saved: str
    parts: list[Part]
    tail: str
    rules: dict[str, RuleFile]
    index: int
    mode: Mode


class Entries(TypedDict):
    fills: Fills
    notes: dict[str, list[str]]
    key: str


class Game(Entries):
    """It belongs to the `puzzle` that `Pens` names, or else to the one with just this `text`."""

    id: str
    puzzle: str | None
    text: str
    seconds: float
    solved: Literal["", "grid", "key"]


class Mark(TypedDict):
    """`by` is what was judged: a typed key, or else the grid."""

    verdict: Literal["right", "wrong", "blank"]
    by: Literal["key", "grid", ""]
    points: str
    most: str
    key: str | None


class Score(TypedDict):
    points: str
    most: str
    marks: list[Mark]


class Round(TypedDict):
    """One sitting, with the puzzles and rule files as they were then. Times are in milliseconds."""

    began: float
    ends: float
    closed: float | None
    parts: list[Part]
    rules: dict[str, str]
    extra: str
    games: list[Game]
    score: Score | None


class Kept(Work):
    unsaved: bool
    games: list[Game]
    rounds: list[Round]


class Stamp(TypedDict):
    """One of a file's drafts, and the time of its last change."""

    id: str
    revision: int


class Draft(Stamp):
    owner: str | None
    work: Kept


# The folder.


class Named(TypedDict):
    name: str


class Listing(TypedDict):
    folder: str
    first: str | None
    files: list[str]
    unsaved: list[str]


class File(TypedDict):
    text: str
    version: str | None


class Saving(TypedDict):
    files: dict[str, File]


class Saved(TypedDict):
    """The versions of the files that were written, or else of those that are not as the page knows them."""

    saved: dict[str, str | None]
    changed: NotRequired[dict[str, str | None]]


class Drafts(TypedDict):
    drafts: list[Draft]
    version: str | None


class Keeping(Named):
    """`base` is the draft that the tab started from."""

    work: Kept | None
    base: Stamp
    owner: str
    isChange: bool


class Stamps(TypedDict):
    base: Stamp
    stored: list[Stamp]


# Setting.


class Context(TypedDict, total=False):
    """The `text` of one puzzle, its `index`, and the `leads` that stand before each puzzle of its file.

    `rules` are the open rule files by name, and `extra` names the one beside the file. `file` is one to read by name.
    """

    text: str
    index: int
    leads: list[str]
    rules: dict[str, str]
    extra: str | None
    file: str


class Item(TypedDict):
    key: str
    cells: Sequence[Cell]
    value: str
    direction: str
    lengths: Sequence[int]


class Field(TypedDict):
    name: str
    value: str | bool
    about: str
    choices: NotRequired[Sequence[str]]
    barred: NotRequired[Sequence[str]]


class Key(TypedDict):
    """One key of a genre's header."""

    name: str
    place: str
    value: str | None
    about: str
    wanted: str
    steps: bool
    headed: bool
    pointed: bool
    signs: dict[str, str]
    pad: list[str]


class Carried(TypedDict):
    """The rules' `text` and the `line` at which it starts, or the `bar` to editing them.

    Those of the round's header have a `name`, and their line is in the `lead` of that number.
    """

    text: str
    line: int
    bar: NotRequired[str]
    name: NotRequired[str]
    lead: NotRequired[int]


class Viewing(Context, total=False):
    """The layout of this `board` need not be sent again."""

    board: str


class Stated(TypedDict):
    carried: Carried


class Opened(TypedDict):
    files: list[str]


class View(TypedDict):
    """`board` names the layout, and `holes` says whether the rules allow any."""

    svg: str
    rows: int
    columns: int
    title: str | None
    genre: str
    rules: list[str]
    answer: str
    tools: list[Key]
    fields: list[Field]
    items: list[Item]
    holes: bool
    board: str
    layout: NotRequired[Layout]


class Gesture(Viewing, total=False):
    do: Literal["type", "toggle", "draw", "erase", "holes", "field", "offer", "expect", "confirm"]
    key: str
    cells: Sequence[Cell]
    direction: str
    name: str
    value: str
    # For a flag, or for holes.
    on: bool
    # Typing may start anew with the last character, and erasing may take only a value.
    afresh: bool
    gently: bool
    # A figure's further strings, and a cell of what a stroke extends.
    more: Sequence[Sequence[Cell]]
    onto: Cell | None
    erase: list[Item]
    add: list[Item]
    whole: bool


class Rewritten(TypedDict):
    """`typed` is what was taken of a typed value."""

    text: str
    note: NotRequired[str]
    typed: NotRequired[str]


class Offer(TypedDict):
    """A clue that moves as a `whole` leaves no shape behind."""

    label: str
    status: str
    erase: list[Item]
    add: list[Item]
    whole: bool


class Findings(TypedDict, total=False):
    """`found` is the status under the rules that gpasp knows."""

    status: str
    found: str
    unread: Sequence[str]
    warnings: list[Fault]
    svg: str
    answer: str | None
    unmet: list[str]
    spare: int
    partial: bool
    rating: str
    open: int
    count: int
    exact: bool
    sentences: list[str]
    conflict: list[str] | None
    offers: list[Offer]


class Carrying(Context):
    value: str


class Carry(TypedDict):
    """Rules of the round's header change the `lead` of that number to `header`."""

    text: str
    lead: NotRequired[int]
    header: NotRequired[str]


class Whole(Context):
    """With the `texts` of all puzzles of the file."""

    texts: list[str]


class Moving(Whole):
    target: str


class Moved(TypedDict, total=False):
    texts: list[str]
    reason: str


class Adopting(Context):
    name: str


class Adopted(TypedDict):
    text: str
    file: str


class Generating(Context):
    difficulty: str


# Choosing.


class Card(TypedDict):
    name: str
    title: str
    group: str
    rules: Sequence[str]
    aliases: Sequence[str]
    size: str


class Browsing(TypedDict):
    """The genres whose pictures are not wanted, or None for all."""

    pictured: list[str] | None


class Gallery(TypedDict, total=False):
    genres: list[Card]
    name: str
    svg: str


class Beginning(TypedDict):
    """`values` are for the fields that the genre asks for."""

    genre: list[str]
    size: str
    values: NotRequired[dict[str, str]]
    example: NotRequired[bool]


class Modifiers(TypedDict):
    modifiers: dict[str, str]


class Form(TypedDict):
    fields: list[Field]


class Begun(Named):
    text: str


class Predicate(Named):
    meaning: str
    where: str


class Reference(TypedDict, total=False):
    predicates: list[Predicate]
    sources: dict[str, str]
    starters: dict[str, str]


# Playing.


class Pens(TypedDict):
    """The contents of each shape of a solution. `spans` are the links, where they are longer than one step.

    `word` says what shading a cell is called. If it `isFull`, no cell stays empty. `diagonals` are the values
    that are drawn across a cell.
    """

    puzzle: str
    word: str
    isFull: bool
    shapes: dict[str, list[str]]
    corners: bool
    slanted: bool
    diagonals: list[str]
    spans: list[Sequence[Cell]]
    givens: list[str]


class Playing(Context, total=False):
    fills: Fills
    arrows: bool
    solved: bool
    key: str
    nudge: bool


class Picture(TypedDict):
    svg: str


class Advice(TypedDict):
    """A hint's `conclusion` is its `fills` in words, and its `lines` are the steps that lead there."""

    lines: list[str]
    tone: NotRequired[Literal["good", "bad", ""]]
    solved: NotRequired[bool]
    svg: NotRequired[str]
    conclusion: NotRequired[str]
    fills: NotRequired[Fills]


class Step(Picture):
    says: str


class Walked(TypedDict):
    step: Step


# Rounds.


class Header(TypedDict):
    title: str
    date: str
    minutes: str
    authors: str


class Listed(TypedDict):
    """A puzzle with a mistake has only that as its `size`."""

    genre: str
    size: str
    points: str


class Cover(TypedDict):
    header: Header
    puzzles: list[Listed]


class Heading(Context):
    header: Header


class Headed(TypedDict):
    lead: str


class HandedIn(TypedDict):
    text: str
    key: str
    fills: Fills


class Scoring(Context):
    parts: list[HandedIn]


class Slot(TypedDict):
    genre: str
    count: str
    size: str
    difficulty: str
    points: str


class LineUp(TypedDict):
    header: Header
    slots: list[Slot]


class Made(TypedDict):
    text: str
    notes: list[str]


# In and out.


class Answer(TypedDict):
    """What a person has said of a link: its genre, and what its kinds of mark mean."""

    genre: str
    meanings: dict[str, str]


class Splitting(Context, total=False):
    """`answers` go by the number of the link, from 1."""

    answers: dict[str, Answer]


class Drawing(TypedDict):
    """One kind of mark in a link, with what it is read as so far."""

    kind: str
    choices: Sequence[str]
    meaning: str
    svg: str


class Reading(TypedDict):
    """Of one link. It `asks` for a genre where that is in doubt, and `genres` are the likely ones."""

    source: str
    label: str
    fault: str
    notes: list[str]
    asks: bool
    genres: Sequence[str]
    marks: list[Drawing]


class Split(TypedDict):
    """`readings` are empty unless the text was converted."""

    parts: list[Part]
    tail: str
    readings: list[Reading]


class Sharing(Context, total=False):
    to: Literal["penpa", "puzzlink", "fpuzzles", "sudokupad", "iss"]
    kind: str
    paper: str
    solution: bool


class Shared(TypedDict, total=False):
    """`data` is in base 64."""

    link: str
    data: str
    note: str
