"""Cite no more rules than a step needs."""

from collections.abc import Callable
from dataclasses import replace

from gpasp.rules.sentences import Sentence
from gpasp.studio.diagnosis.places import Places
from gpasp.studio.diagnosis.workbench import Workbench
from gpasp.studio.reasoning.steps import Step

# A reader takes in so many rules at a glance. One more stays if doing without it takes over so many dead ends.
_FEW, _PATIENCE = 2, 30


def briefer(step: Step, explaining: Callable[[], tuple[Workbench, Places]]) -> Step:
    """Without the lemmas, and then the rules, from which the step follows only sooner."""
    if len(step.rules) <= _FEW:
        return step
    bench, places = explaining()
    switches = {rule.text: on for on, rule in bench.rules.items()}
    fixed = [*bench.only(step.clues)[len(bench.rules) :], *map(places.literal, (*step.entries, *step.givens))]
    fixed += (-places.literal(fill) for fill in step.excluded)
    fixed.append(
        -bench.engine.all_of([*map(places.literal, step.fills), *(-places.literal(fill) for fill in step.excludes)])
    )
    kept: list[Sentence] = step.rules
    for rule in sorted(step.rules, key=lambda rule: (not rule.is_lemma, -step.rules.index(rule))):
        rest = [other for other in kept if other != rule]
        assumed = [*fixed, *(switches[other.text] for other in rest)]
        if len(kept) > _FEW and bench.engine.decide(assumed, conflicts=_PATIENCE, keep=False).impossible:
            kept = rest
    return replace(step, rules=kept)
