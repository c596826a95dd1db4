arrow_source(Target, Cell) :- given(cell(Target), _), aims(Cell, _, Target).

% An arrow that could point at two numbers does so at both or neither (-1), or at one at most (1).
arrow_binds(Target, Other, -1, Cell) :- arrow_source(Target, Cell), aims(Cell, Way, Target), aims(Cell, Way, Other), arrow_source(Other, Cell), Target != Other.
arrow_binds(Target, Other, 1, Cell) :- arrow_source(Target, Cell), arrow_source(Other, Cell), Target < Other, not arrow_binds(Target, Other, -1, Cell).
arrow_bound(Target, Other, Sign) :- arrow_binds(Target, Other, Sign, _).

#program technique.

% An arrow in each cell (0): Each framed cell holds an arrow.
so_not(empty(Cell)) :- marked(Cell, arrow).

% Only direction (1): Only one direction from {Cell} points at a number, so {so}.
so(arrow(Cell, Way)) :- unsure(arrow(Cell, Way)), Other = Way : aims(Cell, Other, _).

arrow_can(Target, Cell) :- aims(Cell, Way, Target), may(arrow(Cell, Way)).
arrow_can_miss(Target, Cell) :- arrow_source(Target, Cell), may(arrow(Cell, Way)), not aims(Cell, Way, Target).
arrow_must(Target, Cell) :- arrow_source(Target, Cell), not arrow_can_miss(Target, Cell).
arrow_free(Target, Cell) :- arrow_can(Target, Cell), arrow_can_miss(Target, Cell).
arrow_lacks(Target, Count - Have) :- printed(cell(Target), Count), arrow_free(Target, _), Have = #count { Cell : arrow_must(Target, Cell) }.

% No arrow (1): No arrow points at {Clue}, so {so}.
so_not(arrow(Cell, Way)) :- printed(Clue, 0), Clue = cell(Target), aims(Cell, Way, Target).

% All its arrows (1): {Clue} gets all that it counts from {Source...}. So no other points at it, and {so}.
so_not(arrow(Cell, Way)) :- arrow_lacks(Target, 0), Clue = cell(Target), not printed(Clue, 0), arrow_free(Target, Cell), aims(Cell, Way, Target).
see(Source) :- Clue = cell(Target), arrow_must(Target, Source).

% Every arrow is needed (1): Only {Source...} can still point at {Clue}, and it needs them all. So {so}.
so(arrow(Cell, Way)) :- arrow_lacks(Target, Count), Clue = cell(Target), Count = #count { Own : arrow_free(Target, Own) }, arrow_free(Target, Cell),
    aims(Cell, Way, Target), Other = Way : aims(Cell, Other, Target).
see(can) :- Clue = cell(Target), arrow_can(Target, Source).
see(arrow(Cell, Way)) :- Clue = cell(Target), aims(Cell, Way, Target), not arrow_can(Target, Cell).

% Two numbers are compared: with Sign 1 by their sum, and with -1 by their difference. A gain is what a direction adds to that.
arrow_leeway(Target, 1, Free - Count; Target, -1, Count) :- arrow_lacks(Target, Count), Free = #count { Cell : arrow_free(Target, Cell) }.
arrow_pair(Target, Other, Sign) :- arrow_leeway(Target, 1, Own), arrow_bound(Target, Other, Sign), arrow_leeway(Other, Sign, Second),
    #count { Cell : arrow_binds(Target, Other, Sign, Cell), arrow_free(Target, Cell), arrow_free(Other, Cell) } > Own + Second - 2.
arrow_hit(Cell, Way, Target, 1) :- aims(Cell, Way, Target), may(arrow(Cell, Way)).
arrow_hit(Cell, Way, Target, 0) :- arrow_lacks(Target, _), may(arrow(Cell, Way)), not aims(Cell, Way, Target).
arrow_near(Target, Other, Cell) :- arrow_pair(Target, Other, _), arrow_source((Target; Other), Cell).
arrow_gain(Target, Other, Sign, Cell, Way, Own + Sign * Second) :- arrow_pair(Target, Other, Sign), arrow_near(Target, Other, Cell),
    arrow_hit(Cell, Way, Target, Own), arrow_hit(Cell, Way, Other, Second).
arrow_best(Target, Other, Sign, Cell, Best) :- arrow_pair(Target, Other, Sign), arrow_near(Target, Other, Cell),
    Best = #max { Gain : arrow_gain(Target, Other, Sign, Cell, _, Gain) }.
arrow_slack(Target, Other, Sign, Most - Count - Sign * Second) :- arrow_pair(Target, Other, Sign), printed(cell(Target), Count), printed(cell(Other), Second),
    Most = #sum { Best, Cell : arrow_best(Target, Other, Sign, Cell, Best) }.
arrow_wasted(Target, Other, Sign, arrow(Cell, Way)) :- arrow_slack(Target, Other, Sign, Slack), Slack < 2, arrow_best(Target, Other, Sign, Cell, Best),
    arrow_gain(Target, Other, Sign, Cell, Way, Gain), Best - Gain > Slack.
arrow_lost(Target, Other, Sign, arrow(Cell, Way)) :- arrow_wasted(Target, Other, Sign, _), arrow_best(Target, Other, Sign, Cell, Best), aims(Cell, Way, _),
    not may(arrow(Cell, Way)), #sum { 1, own : aims(Cell, Way, Target); Sign, other : aims(Cell, Way, Other) } > Best.

% Two numbers together (3): {Clue} and {Second} count {Total} in all, and the arrows can give them {Most} at best. So no arrow may give them {Loss} less than
% it could, and {so}.
so_not(Atom) :- arrow_wasted(Target, Other, 1, Atom), Clue = cell(Target), Second = cell(Other), printed(Clue, Count), printed(Second, More), Total = Count + More,
    arrow_slack(Target, Other, 1, Slack), Most = Total + Slack, Loss = Slack + 1.
see(Atom) :- Clue = cell(Target), Second = cell(Other), arrow_lost(Target, Other, 1, Atom).

arrow_lead(Lead, words(Lead, "more than")) :- Lead = 1..16.
arrow_lead(-Lead, words(Lead, "fewer than")) :- Lead = 1..16.
arrow_lead(0, "as many as").

% One number against another (4): {Clue} needs {Lead} {Second}. If each arrow favours it as far as it can, it gets {Best} the other. So no arrow
% may fall {Loss} short of that, and {so}.
so_not(Atom) :- arrow_wasted(Target, Other, -1, Atom), Clue = cell(Target), Second = cell(Other), printed(Clue, Count), printed(Second, Less),
    arrow_lead(Count - Less, Lead), arrow_slack(Target, Other, -1, Slack), arrow_lead(Count - Less + Slack, Best), Loss = Slack + 1.
see(Atom) :- Clue = cell(Target), Second = cell(Other), arrow_lost(Target, Other, -1, Atom).
