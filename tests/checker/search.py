"""Rules over places (cells and links), and backtracking through the fillings that keep them."""

from collections.abc import Callable, Sequence
from itertools import combinations
from typing import NamedTuple


class Rule(NamedTuple):
    """`holds` judges the values of all `places`, in order.

    `may_hold` only speeds up the search: it sees the values known so far and how many places are still open.
    """

    name: str
    places: Sequence
    holds: Callable[[list], bool]
    may_hold: Callable[[list, int], bool] | None = None


def exactly(name, number, places, counts=bool):
    return Rule(
        name,
        places,
        lambda values: sum(map(counts, values)) == number,
        lambda known, still_open: number - still_open <= sum(map(counts, known)) <= number,
    )


def all_different(name, places):
    return [Rule(name, pair, lambda values: values[0] != values[1]) for pair in combinations(places, 2)]


def fillings(choices, rules):
    """Yield every dict that gives each place one of its choices and keeps all the rules."""
    rules_at = {place: [] for place in choices}
    for rule in rules:
        if not rule.places and not rule.holds([]):
            return
        for place in set(rule.places):
            rules_at[place].append(rule)
    filling = {}

    def survives(rule, remaining):
        """Test a rule; when it waits for one place only, drop the choices there that would break it."""
        unfilled = [place for place in rule.places if place not in filling]
        if not unfilled:
            return rule.holds([filling[place] for place in rule.places])
        if len(unfilled) == 1:
            last = unfilled[0]
            remaining[last] = [
                value for value in remaining[last] if rule.holds([filling.get(place, value) for place in rule.places])
            ]
            return bool(remaining[last])
        return not rule.may_hold or rule.may_hold([filling[p] for p in rule.places if p in filling], len(unfilled))

    def extend(open_choices):
        if not open_choices:
            yield dict(filling)
            return
        place = min(open_choices, key=lambda candidate: len(open_choices[candidate]))
        for value in open_choices[place]:
            filling[place] = value
            remaining = dict(open_choices)
            del remaining[place]
            if all(survives(rule, remaining) for rule in rules_at[place]):
                yield from extend(remaining)
            del filling[place]

    yield from extend(choices)
