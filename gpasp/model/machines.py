"""Machines that read digits one by one, and tables of two digits: their spelling and their facts."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from gpasp.text.errors import InputError, quoted
from gpasp.text.tree import Node, normalised

MAX_STATES, MAX_MOVES = 4096, 100_000
# What a machine reads between two strings of cells.
PAUSE = "|"
_DIGITS = r"[0-9]{1,2}(?:/[0-9]{1,2})*"
_MOVE = re.compile(r"((?:[0-9]{1,2}|\|)(?:/(?:[0-9]{1,2}|\|))*)>(\w{1,40})")


@dataclass(frozen=True)
class Machine:
    """A move is a state, the digit or pause that is read, and the next state."""

    starts: tuple[str, ...]
    ends: tuple[str, ...]
    moves: tuple[tuple[str, str, str], ...]

    @property
    def states(self) -> dict[str, int]:
        """Each with its number in the facts."""
        names = [*self.starts, *self.ends, *(state for move in self.moves for state in move[::2])]
        return {name: number for number, name in enumerate(dict.fromkeys(names))}

    def spelled(self) -> str:
        ways: dict[str, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
        for state, read, following in self.moves:
            ways[state][following].append(read)
        lines = [" ".join(["start", *self.starts]), " ".join(["end", *self.ends])]
        for state, own in ways.items():
            lines.append(" ".join([f"{state}:", *(f"{'/'.join(reads)}>{other}" for other, reads in own.items())]))
        return "\n".join(lines)

    def facts(self, name: str) -> Iterator[str]:
        number = self.states
        yield from (f"begins({name},{number[state]})." for state in self.starts)
        yield from (f"ends({name},{number[state]})." for state in self.ends)
        for state, read, following in self.moves:
            yield f"goes({name},{number[state]},{'pause' if read == PAUSE else read},{number[following]})."


def check_limits(states: int, moves: int) -> None:
    if states > MAX_STATES or moves > MAX_MOVES:
        raise InputError(f"it is too large: the limit is {MAX_STATES:,} states and {MAX_MOVES:,} moves")


def read_machine(node: Node, what: str) -> Machine:
    listed: dict[str, list[str]] = {"start": [], "end": []}
    moves: dict[tuple[str, str, str], None] = {}
    for line in node.items(what):
        text = re.sub(r"\s*([>/])\s*", r"\1", " ".join(normalised(line.text(what)).partition("#")[0].split()))
        if not text:
            continue
        first, *words = text.replace(",", " ").replace(":", ": ", 1).split() or [""]
        found = [_MOVE.fullmatch(word) for word in words]
        if (name := first.removesuffix(":")) in listed and all(re.fullmatch(r"\w{1,40}", word) for word in words):
            listed[name] += words
        elif re.fullmatch(r"\w{1,40}:", first) and all(found):
            for move in filter(None, found):
                reads = (read if read == PAUSE else str(int(read)) for read in move[1].split("/"))
                moves |= dict.fromkeys((name, read, move[2]) for read in reads)
        else:
            raise line.error(f"{what}: {quoted(text)} is not like 'start a', 'end a b' or 'a: 1/3>b 2>a'")
        if len(moves) > MAX_MOVES:
            break
    machine = Machine(tuple(dict.fromkeys(listed["start"])), tuple(dict.fromkeys(listed["end"])), tuple(moves))
    if not machine.starts:
        raise node.error(f"{what} needs a line with its first state, such as 'start a'")
    try:
        check_limits(len(machine.states), len(moves))
    except InputError as error:
        raise node.error(f"{what}: {error.cause}") from None
    return machine


def read_table(text: str) -> list[tuple[int, int]]:
    """`1>2/3 2>4` lets a 2 or a 3 follow a 1, and a 4 a 2."""
    pairs = []
    for entry in re.sub(r"\s*([>/])\s*(?![0-9]+\s*>)", r"\1", text).replace(",", " ").split() or [""]:
        if not (found := re.fullmatch(f"({_DIGITS})>({_DIGITS})?", entry)):
            raise InputError(f"{quoted(entry)} is not a digit with those that may follow it, such as 2>1/4")
        pairs += [(int(a), int(b)) for a in found[1].split("/") for b in (found[2] or "").split("/") if b]
    return sorted({*pairs})


def spell_table(pairs: Iterable[tuple[int, int]]) -> str:
    following = defaultdict(list)
    for first, second in sorted(pairs):
        following[first].append(str(second))
    return " ".join(f"{first}>{'/'.join(others)}" for first, others in following.items()) or "1>"
