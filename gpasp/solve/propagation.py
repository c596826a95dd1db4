"""Unit propagation over a ground program, with a reason for everything that it derives.

clingo propagates far faster, but tells neither the order nor the reasons, and those are what a hint is made of.
"""

from collections import Counter, defaultdict
from collections.abc import Container, Iterable, Sequence
from copy import copy

# Bodies get numbers that no atom has.
_FIRST_BODY = 1 << 28
# So many visits to a constraint or a literal cost as much as a literal's own handling.
_VISITS = 12
# The number of the constraint that forced a literal, or the literals from which it follows in some other way.
Reason = int | Sequence[int]
State = tuple[dict[int, tuple[int, Reason]], int]


class GroundRules:
    """Collects the rules as clingo grounds them."""

    def __init__(self) -> None:
        self.rules: list[tuple[bool, Sequence[int], Sequence[int]]] = []
        self.sums: list[tuple[bool, Sequence[int], int, Sequence[tuple[int, int]]]] = []

    def rule(self, choice: bool, head: Sequence[int], body: Sequence[int]) -> None:
        self.rules.append((choice, head, body))

    def weight_rule(self, choice: bool, head: Sequence[int], bound: int, body: Sequence[tuple[int, int]]) -> None:
        self.sums.append((choice, head, bound, body))

    def external(self, atom: int, value: object) -> None:
        self.rules.append((True, [atom], []))

    def without_synonyms(self, kept: Container[int]) -> "GroundRules":
        """An atom whose only rule has one literal becomes that literal. It would let reasons go round a held one."""
        heads = Counter(atom for _, head, _ in self.rules for atom in head)
        heads.update(atom for _, head, _, _ in self.sums for atom in head)
        plain = ((head[0], body[0]) for choice, head, body in self.rules if not choice and len(head) == len(body) == 1)
        same: dict[int, int] = {}
        for atom, literal in plain:
            if heads[atom] == 1 and atom not in kept and abs(literal := same.get(literal, literal)) != atom:
                same |= {atom: literal, -atom: -literal}
        # One that was named before its own rule came stays as it is.
        for atom in {abs(literal) for literal in same.values()} & same.keys():
            del same[atom], same[-atom]
        found = GroundRules()
        for choice, head, body in self.rules:
            if not (head and head[0] in same):
                found.rule(choice, head, [same.get(literal, literal) for literal in body])
        for choice, head, bound, terms in self.sums:
            weights = Counter[int]()
            for literal, weight in terms:
                weights[same.get(literal, literal)] += weight
            found.weight_rule(choice, head, bound, list(weights.items()))
        return found


class Network:
    """The program's completion, as constraints that each want a least total of weights among their true literals.

    A `held` literal that follows is not made true but put in `pending`, so the caller decides when it takes effect.
    """

    def __init__(self, ground: GroundRules) -> None:
        self._literals: list[Sequence[int]] = []
        self._weights: list[Sequence[int] | None] = []
        self._heaviest: list[int] = []
        # How much weight each constraint can still lose, and where each literal's falsehood costs some.
        self._slack: list[int] = []
        # Most are clauses of two, for which it also has the other literal.
        self._uses: defaultdict[int, list[tuple[int, int, int]]] = defaultdict(list)
        self.bodies: defaultdict[int, list[int]] = defaultdict(list)
        self.trail: list[int] = []
        # Each true literal's place on the trail, the trail's length when it was forced, and why it was.
        self.true: dict[int, tuple[int, int, Reason]] = {}
        self.pending: dict[int, tuple[int, Reason]] = {}
        self.held: Container[int] = ()
        # A measure of time that is the same on every machine: about one for each literal that it has propagated.
        self._done = self.work = 0
        self._complete(ground)

    def __len__(self) -> int:
        return len(self._slack)

    def start(self, premises: Iterable[int]) -> None:
        for premise in premises:
            self.assign(premise, ())
        for index, slack in enumerate(self._slack):
            if slack < self._heaviest[index]:
                self._force(index)
        self.propagate()

    def assign(self, literal: int, reason: Reason) -> None:
        if literal not in self.true:
            self.true[literal] = len(self.trail), *self.pending.pop(literal, (len(self.trail), reason))
            self.trail.append(literal)

    def propagate(self) -> list[int] | None:
        """The true literals that contradict each other, if any do."""
        trail, true, slack, heaviest, uses = self.trail, self.true, self._slack, self._heaviest, self._uses
        while self._done < len(trail):
            literal = trail[self._done]
            self._done += 1
            broken = None
            self.work += 1 + len(own := uses.get(-literal, ())) // _VISITS
            for index, weight, other in own:
                slack[index] = left = slack[index] - weight
                if left < 0:
                    broken = index
                elif other:
                    if other not in true and -other not in true:
                        self._follow(other, index)
                elif left < heaviest[index]:
                    self._force(index)
            if broken is not None:
                return [-other for other in self._literals[broken] if -other in self.true]
        return None

    def because(self, literal: int) -> Sequence[int]:
        """The true literals that forced one that is true or pending."""
        moment, reason = self.true[literal][1:] if literal in self.true else self.pending[literal]
        if not isinstance(reason, int):
            return reason
        earlier = (-other for other in self._literals[reason] if -other in self.true)
        return [other for other in earlier if self.true[other][0] < moment]

    def twin(self) -> "Network":
        """A copy that goes its own way from here."""
        twin = copy(self)
        twin._slack, twin.trail = self._slack.copy(), self.trail.copy()
        twin.true, twin.pending = self.true.copy(), self.pending.copy()
        return twin

    def save(self) -> State:
        """Only when all has been propagated."""
        return self.pending.copy(), len(self.trail)

    def restore(self, state: State) -> None:
        pending, length = state
        slack, uses = self._slack, self._uses
        for literal in self.trail[length : self._done]:
            for index, weight, _ in uses.get(-literal, ()):
                slack[index] += weight
        for literal in self.trail[length:]:
            del self.true[literal]
        del self.trail[length:]
        self.pending, self._done = pending.copy(), length

    def _force(self, index: int) -> None:
        true, literals = self.true, self._literals[index]
        self.work += len(literals) // _VISITS
        if weights := self._weights[index]:
            slack = self._slack[index]
            literals = [literal for literal, weight in zip(literals, weights, strict=True) if weight > slack]
        for literal in literals:
            if literal in true:
                if not weights:
                    return
            elif -literal not in true:
                self._follow(literal, index)

    def _follow(self, literal: int, index: int) -> None:
        moment = len(self.trail)
        if literal in self.held:
            self.pending.setdefault(literal, (moment, index))
        else:
            self.true[literal] = moment, moment, index
            self.trail.append(literal)

    def _complete(self, ground: GroundRules) -> None:
        supports: defaultdict[int, list[int]] = defaultdict(list)
        free: set[int] = set()
        for number, (choice, head, body) in enumerate(ground.rules, _FIRST_BODY):
            if not choice:
                self._add([*head, *(-literal for literal in body)])
            if not body:
                free.update(head)
            for atom in head:
                self.bodies[atom] += body
                supports[atom].append(body[0] if len(body) == 1 else number)
            if head and len(body) > 1:
                self._add([number, *(-literal for literal in body)])
                for literal in body:
                    self._add([-number, literal])
        for number, (choice, head, bound, terms) in enumerate(ground.sums, 2 * _FIRST_BODY):
            literals, weights = [literal for literal, _ in terms], [weight for _, weight in terms]
            beyond = sum(weights) - bound + 1
            self._add([-number, *literals], [max(bound, 1), *weights], bound)
            self._add([number, *(-literal for literal in literals)], [max(beyond, 1), *weights], beyond)
            if not choice:
                self._add([-number, *head])
            for atom in head:
                self.bodies[atom] += literals
                supports[atom].append(number)
        for atom in sorted({abs(literal) for literal in self._uses if abs(literal) < _FIRST_BODY} - free):
            self._add([-atom, *supports[atom]])

    def _add(self, literals: list[int], weights: list[int] | None = None, bound: int = 1) -> None:
        literals = literals if weights else list(dict.fromkeys(literals))
        index = len(self._slack)
        self._literals.append(literals)
        self._weights.append(weights)
        self._heaviest.append(max(weights) if weights else 1)
        self._slack.append((sum(weights) if weights else len(literals)) - bound)
        if len(literals) == 2 and not weights:
            self._uses[literals[0]].append((index, 1, literals[1]))
            self._uses[literals[1]].append((index, 1, literals[0]))
            return
        plain = index, 1, 0
        for position, literal in enumerate(literals):
            self._uses[literal].append((index, weights[position], 0) if weights else plain)
