"""What `gpasp convert` does: a stream of puzzles as YAML or as links."""

from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain, groupby, islice
from typing import Literal, TextIO
from urllib.parse import unquote

from gpasp.apps.batch import solve_all
from gpasp.formats.embedding import embedded
from gpasp.formats.inputs import Entry
from gpasp.formats.links.export import Format
from gpasp.formats.writer import dumps, dumps_round
from gpasp.model.puzzle import Puzzle
from gpasp.rules.library import Library
from gpasp.solve.answers import dots
from gpasp.solve.solving import SolveResult
from gpasp.studio.publishing import checked_link
from gpasp.studio.reports import remarks
from gpasp.text.errors import InputError, printable

_NO_CHECK = {
    "multiple": "it has several solutions",
    "none": "it has no solution",
    "timeout": "solving it timed out",
    "unconfirmed": "some of its rules were not read",
}


@dataclass
class Conversion:
    """Writes to `out`, and tells `log` of each puzzle that it leaves out. The last such error is raised at the end."""

    library: Library
    out: TextIO
    log: TextIO
    timeout: float | None = None
    jobs: int = 1
    error: InputError | None = None

    def run(self, entries: Iterable[Entry], to: Format | Literal["yaml"]) -> None:
        for text in self._documents(entries) if to == "yaml" else self._links(entries, to):
            self.out.write(text)
        if self.error:
            raise self.error

    def _documents(self, entries: Iterable[Entry]) -> Iterator[str]:
        for (_, header), group in groupby(self._valid(entries, embed=True), lambda pair: (pair[0].file, pair[0].round)):
            puzzles = (puzzle for _, puzzle in group)
            yield from [dumps_round(header, list(puzzles))] if header else (f"---\n{dumps(one)}" for one in puzzles)

    def _links(self, entries: Iterable[Entry], to: Format) -> Iterator[str]:
        if to == "puzzlink":
            for _, puzzle in self._valid(entries):
                if link := self._link(puzzle, to):
                    yield link
                    if puzzle.answer_lines or dots(puzzle):
                        self._note(puzzle, "puzz.link cannot mark the answer key's lines or dots")
            return
        if to == "iss":
            # That format's text may have any number of lines, so only links keep several puzzles apart.
            links = filter(None, (self._link(puzzle, to) for _, puzzle in self._valid(entries)))
            firsts = list(islice(links, 2))
            yield from chain(firsts, links) if firsts[1:] else (unquote(own.partition("?q=")[2]) for own in firsts)
            return
        # No time goes into solving a puzzle that the format cannot say.
        for puzzle, result in self._solved(puzzle for _, puzzle in self._valid(entries) if self._link(puzzle, to)):
            if result.status != "unique":
                self._note(puzzle, f"the link has no answer check, since {_NO_CHECK[result.status]}")
            yield (link := self._link(puzzle, to, result))
            if link and to == "penpa" and result.status == "unique" and "&a=" not in link:
                self._note(puzzle, "the link has no answer check, since Penpa+ cannot check lines over a seam")

    def _link(self, puzzle: Puzzle, to: Format, result: SolveResult | None = None) -> str:
        try:
            return checked_link(puzzle, to, result, self.library) + "\n"
        except InputError as error:
            self._fail(InputError(error.cause, puzzle.file, puzzle.line))
            return ""

    def _solved(self, puzzles: Iterator[Puzzle]) -> Iterator[tuple[Puzzle, SolveResult]]:
        waiting: deque[Puzzle] = deque()

        def fed() -> Iterator[Puzzle]:
            for puzzle in puzzles:
                waiting.append(puzzle)
                yield puzzle

        while True:
            try:
                for result in solve_all(chain(list(waiting), fed()), self.timeout, self.jobs):
                    yield waiting.popleft(), result
                return
            except InputError as error:
                # A fault in one genre's rules ends the batch, so it starts again after that puzzle.
                waiting.popleft()
                self._fail(error)

    def _valid(self, entries: Iterable[Entry], embed: bool = False) -> Iterator[tuple[Entry, Puzzle]]:
        for entry in entries:
            if isinstance(entry.content, InputError):
                self._fail(entry.content)
                continue
            puzzle, files = entry.content, entry.content.genre.extra_rules
            warnings = list(remarks(puzzle))
            try:
                if files and not embed:
                    raise InputError("convert the puzzle to YAML first, which takes them in")
                puzzle = embedded(puzzle, self.library) if files else puzzle
            except InputError as error:
                loss = f"the rules in {' and '.join(map(str, files))}: {error.cause}"
                # Whoever gives --rules can give it again, but may not know of a file beside the puzzle.
                if set(files) - set(self.library.rules):
                    self._fail(InputError(f"converting would lose {loss}", entry.file, puzzle.line))
                    continue
                warnings.append(f"{entry.file}:{puzzle.line}: the result lacks {loss}")
            for warning in warnings:
                print(f"warning: {printable(warning)}", file=self.log)
            yield entry, puzzle

    def _fail(self, error: InputError) -> None:
        if self.error:
            print(f"error: {printable(str(self.error))}", file=self.log)
        self.error = error

    def _note(self, puzzle: Puzzle, text: str) -> None:
        print(printable(f"note: {puzzle.file}:{puzzle.line}: {text}"), file=self.log)
