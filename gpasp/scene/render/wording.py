"""What a page says about a puzzle in words."""

from pathlib import Path

from gpasp.model.places.conditions import clauses
from gpasp.model.puzzle import Puzzle
from gpasp.model.settings import machines_of
from gpasp.rules.telling import told
from gpasp.scene.render.readings import board_readings
from gpasp.solve.solving import SolveResult


def rules_text(puzzle: Puzzle) -> list[str]:
    """All that a solver must know of the rules, in paragraphs: the genre's, its own, and how to read them here."""
    stated = puzzle.genre.rules
    own = [sentence for sentence in told(puzzle.genre).sentences if sentence not in stated]
    return [*filter(None, map(" ".join, (stated, own))), *board_readings(puzzle, [*stated, *own])]


def own_rules(puzzle: Puzzle) -> list[str]:
    """For a page that only names the genre: the rules that the puzzle adds to it."""
    return [*told(puzzle.genre).sentences, *reminders(puzzle)]


def reminders(puzzle: Puzzle) -> list[str]:
    """That there are rules which no sentence tells."""
    files = dict.fromkeys(Path(str(error.file)) for error in told(puzzle.genre).untold)
    names = (f"in {file.name}" if file.suffix == ".lp" else "under `rules`" for file in files)
    return [f"The extra rules {name} hold too." for name in names]


def conditions(puzzle: Puzzle) -> list[str]:
    """The rules of just this puzzle that no picture shows."""
    return [*switches(puzzle), *listed_conditions(puzzle)]


def switches(puzzle: Puzzle) -> list[str]:
    """The rules that this puzzle switches on or off."""
    genre, said = puzzle.genre, list(puzzle.unread)
    for variant in genre.all_given:
        name = variant.replace("-", " ").title()
        if variant in puzzle.all_given:
            said.append(f"{name}: all possible marks are given, so a missing mark is a clue too.")
        else:
            said.append(f"{name}: not all possible marks are given, so a missing mark says nothing.")
    for key in (key for key in genre.keys_with("flag") if not key.rule):
        name, usual = key.name.replace("_", " ").capitalize(), bool(key.default)
        if puzzle.flags.get(key.name, usual):
            said.append(f"{name}: {key.about or 'on'}.")
        elif usual:
            said.append(f"{name}: off in this puzzle" + f" (normally {key.about})" * bool(key.about) + ".")
    return [*said, *rare_rules(puzzle)]


def rare_rules(puzzle: Puzzle) -> list[str]:
    """The rules of the keys and signs that most puzzles do without, where this one has them."""
    keys = [puzzle.genre.keys[name] for name, is_on in puzzle.flags.items() if is_on]
    signs = [sign for item in puzzle.items if (sign := puzzle.key(item).signs.get(item.value))]
    rules = [key.rule for key in (*keys, *map(puzzle.key, puzzle.items))] + [sign.rule for sign in signs]
    return [" ".join(rule.split()) for rule in dict.fromkeys(rules) if rule]


def listed_conditions(puzzle: Puzzle) -> list[str]:
    said, machines = list[str](), machines_of(puzzle).items()
    for key in puzzle.genre.keys_of("condition"):
        own = (item.condition for item in puzzle.items if item.condition and item.key == key.name)
        said += (f"{text[0].upper()}{text[1:]}." for text in clauses(key, own))
    return said + [f"The machine {name}: {'; '.join(own.spelled().splitlines())}." for name, own in machines]


def solution_note(result: SolveResult) -> str:
    """The answer key, with any doubt about it."""
    if result.status == "unconfirmed":
        return f"Unconfirmed, since this was not read: {' '.join(result.unread)} Key without it: {result.answer}"
    if result.solution is None:
        return "This puzzle has no solution." if result.status == "none" else "The search timed out with no solution."
    if result.status == "unique":
        return f"Key: {result.answer}"
    doubt = "One of several solutions" if result.status == "multiple" else "Not proved unique: the search timed out"
    return f"{doubt}. Its key: {result.answer}"
