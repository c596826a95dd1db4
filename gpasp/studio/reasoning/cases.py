"""Where nothing follows directly, find the shortest cases that fail."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import count

from gpasp.studio.diagnosis.workbench import shrink
from gpasp.studio.reasoning.position import Case, Position
from gpasp.studio.reasoning.steps import BRIEF_CASE, TRIAL
from gpasp.text.errors import OutOfTime

# A case is followed for so many fills at first, and then for so many.
_GLANCE, _LOOK = 3, 30
# The longest chain that is still easy to see, and the longest that is no trial and error.
_SHORT, LONGEST_CHAIN = 4, 12
# The literals that all tries of one round may derive once some case has failed, and before any has.
_ENOUGH, _MOST_WORK = 15_000, 120_000
# After so many in all, the puzzle is one for clingo, and each round only glances.
_WEARY = 400_000
# The dead ends that it may take to show a reason spare.
_SHRINKING = 20
# Once so many clues and rules are needed, or so many entries, a proof is long anyway and no others are tried.
_MOST_CITED, _MOST_ENTRIES = 10, 20
# A proof by clingo counts as short if it uses no more than so many clues and rules.
_FEW = 4
# The dead ends of a quick proof. One that also rests on no more than so many things in all is no trial and error.
_QUICK, _SURVEYABLE = 2, 16
# Nobody rules out one by one more candidates of a place than this.
_MOST_CANDIDATES = 12


def simplest_cases(position: Position, level: int) -> list[Case]:
    """Empty when nothing more is true of all solutions or, at a lower `level`, when only harder cases are left."""
    if found := _tried(position, _GLANCE):
        return _kept(position, found)
    if level <= BRIEF_CASE:
        return []
    found = _tried(position, _LOOK)
    if any(case.effort <= _SHORT for case in found):
        return _kept(position, found)
    # That a loop closes early or a piece is cut off is plain to the eye, but shows to clingo alone.
    failing = {case.literal for case in found}
    proof = next(_proofs(position, [goal for goal in position.open_goals() if goal not in failing], _QUICK), None)
    if found or proof:
        found += filter(None, [proof])
        return _kept(position, found)
    for power in count(2) if level >= TRIAL else [2]:
        if not (goals := position.open_goals()) or (proof := next(_proofs(position, goals, 4**power), None)):
            break
    return list(filter(None, [proof]))


def _kept(position: Position, cases: list[Case]) -> list[Case]:
    """The shortest. Rounds are slow, so a weary search keeps all that are no trial and error."""
    least = min(case.effort for case in cases)
    if position.work > _WEARY or least:
        return [case for case in cases if case.effort <= max(least, LONGEST_CHAIN * (position.work > _WEARY))]
    fewest = min(case.rules for case in cases if not case.effort)
    return [case for case in cases if not case.effort and case.rules == fewest]


def _tried(position: Position, most: int) -> list[Case]:
    """Suppose wrong things, the likeliest to fail first, and write what follows, up to so many fills."""
    network, found, work = position.network, [], 0
    state, start, before = network.save(), len(network.trail), network.work
    for literal in _suspects(position):
        if position.bench.engine.limits.left() <= 0:
            raise OutOfTime
        network.assign(-literal, ())
        conflict = network.propagate()
        for _ in range(most):
            if conflict or not network.pending:
                break
            network.assign(next(iter(network.pending)), ())
            conflict = network.propagate()
        if conflict:
            found.append(_traced(position, literal, conflict, start))
        work = network.work - before
        network.restore(state)
        if work > (_ENOUGH if found or position.work > _WEARY else _MOST_WORK):
            break
    position.work += work
    return found


def _suspects(position: Position) -> list[int]:
    """What is still open: first where few candidates are left, and then near what has just been written."""
    true = position.network.true
    falls = [fall for fall in position.falls if fall not in true]
    left = Counter(position.candidates[fall].place for fall in falls)
    falls = [fall for fall in falls if left[position.candidates[fall].place] < _MOST_CANDIDATES]
    written = [
        position.fills[goal].place[0]
        for goal in sorted(filter(true.__contains__, position.goals), key=true.__getitem__)[-3:]
    ]

    def rank(literal: int) -> tuple[int, int]:
        place = (position.fills.get(literal) or position.candidates[literal]).place
        return left[place], min(
            (abs(row - place[0][0]) + abs(column - place[0][1]) for row, column in written), default=0
        )

    return sorted([*position.open_goals(), *falls], key=rank)


def _traced(position: Position, literal: int, conflict: list[int], start: int) -> Case:
    true, seen, reasons = position.network.true, dict.fromkeys(conflict), dict[int, Sequence[int]]({0: conflict})
    for reached in (queue := list(seen)):
        if true[reached][0] > start:
            reasons[reached] = position.network.because(reached)
            queue += (fresh := [earlier for earlier in reasons[reached] if earlier not in seen])
            seen |= dict.fromkeys(fresh)
    chain = sorted((step for step in seen if true[step][0] > start and step in position.fills), key=true.__getitem__)
    # Leaving a place empty is half a step, and candidates that fall by many rules make an argument long too.
    rules = [position.bench.instances[reason] for reason in seen if reason in position.bench.instances]
    length = (len(chain) + sum(bool(position.fills[step].content) for step in chain) + 1) // 2
    before = [reason for reason in seen if true[reason][0] < start]
    return Case(literal, before, chain, max(length, len(rules) // 6), reasons, len(set(rules)))


def _proofs(position: Position, goals: list[int], patience: int) -> Iterator[Case]:
    """By clingo, within so many dead ends. A goal that some solution misses is given up."""
    bench, true = position.bench, position.network.true
    written = [literal for literal in position.fills if literal in true]
    done = {position.fills[literal].place for literal in written}
    premises = [
        *bench.rules,
        *position.clues,
        *written,
        *(fall for fall in position.falls if fall in true and position.candidates[fall].place not in done),
    ]
    unprinted = [-switch for switch in bench.switches.values() if switch not in position.clues]
    for goal in goals:
        search = bench.engine.decide([*unprinted, *premises, -goal], conflicts=patience, keep=False)
        if search.found:
            position.goals.remove(goal)
        elif search.impossible:
            needed = _shrunk(position, [*unprinted, -goal], premises, set(search.core), patience)
            yield Case(goal, needed, [], _effort(position, needed, patience))


def _effort(position: Position, needed: list[int], patience: int) -> int:
    # A place's pencil marks count as one thing.
    needed = list({position.candidates[on].place if on in position.candidates else on: on for on in needed}.values())
    weight = sum(reason not in position.fills and reason not in position.candidates for reason in needed)
    if max(weight - _FEW, len(position.bench.rules.keys() & needed)) <= _FEW and patience <= _SHRINKING:
        return min(weight, _SHORT)
    is_surveyable = patience <= _QUICK and len(needed) <= _SURVEYABLE
    return LONGEST_CHAIN + (0 if is_surveyable else patience.bit_length())


def _shrunk(position: Position, fixed: list[int], premises: list[int], core: set[int], patience: int) -> list[int]:
    """Rules and clues cost a reader most, so any entry may stand in for them.

    Then the entries are cut down too, unless they are many and the proof is trial and error anyway.
    """
    entries = [premise for premise in premises if premise in position.fills or premise in position.candidates]
    cited = [premise for premise in premises if premise in core and premise not in entries]
    engine = position.bench.engine
    shrink(engine, cited, [*fixed, *entries], patience=_SHRINKING, most=_MOST_CITED)
    if (patience <= _SHRINKING and len(cited) <= 2 * _FEW) or len(entries) <= _MOST_ENTRIES:
        shrink(engine, entries, [*fixed, *cited], patience=_SHRINKING, most=_MOST_ENTRIES)
    return [*cited, *entries]
