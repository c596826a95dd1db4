magnet_opposite("+", "-"; "-", "+").
magnet_cell(Clue, Sign, Cell) :- Clue = outside(Pole, _), given(Clue, _), pole(Pole, Sign), counted_by(Clue, Cell).
magnet_same_line(Clue, Other) :- Clue = outside(plus, _), Other = outside(minus, _), magnet_cell(Clue, _, Cell), magnet_cell(Other, _, Cell),
    magnet_cell(Other, _, Own) : magnet_cell(Clue, _, Own).
magnet_next(Clue, Cell, Other) :- magnet_cell(Clue, _, Cell), adjacent(Cell, Other), magnet_cell(Clue, _, Other), Cell < Other,
    Near <= Cell : magnet_cell(Clue, _, Near), Near < Other.
% A domino that lies along a line gives it one of each sign, or none.
magnet_along(Clue, Cell, Other) :- magnet_cell(Clue, _, Cell), halves(Cell, Other), magnet_cell(Clue, _, Other).
covers(Clue, Cell) :- magnet_cell(Clue, _, Cell).

#program technique.

% Given (0): The page shows it.
so(value(Cell, Sign)) :- printed(mark(magnets, Cell), Key), given_sign(Key, Sign).

% Like signs (0): No {Sign} stands beside the one at {Cell}.
so_not(value(Other, Sign)) :- fresh(value(Cell, Sign)), adjacent(Cell, Other), not option(anti_magnets).

% Unlike signs (0): No other magnet has a {Opposite} beside the {Sign} at {Cell}.
so_not(value(Other, Opposite)) :- option(anti_magnets), fresh(value(Cell, Sign)), adjacent(Cell, Other), not halves(Cell, Other),
    magnet_opposite(Sign, Opposite).

% No half magnet (1): {Cell} cannot be {Sign...or}, so in the other half of its domino, {so}.
so_not(value(Other, Opposite)) :- halves(Cell, Other), magnet_opposite(Sign, Opposite), not may(value(Cell, Sign)),
    not sure(value(Cell, Opposite)).

% Half of a magnet (1): {Cell} is not blank, so neither is {Other}, the other half of its domino.
so_not(empty(Other)) :- halves(Cell, Other), never(empty(Cell)), not sure(value(Cell, _)).

% Other half (1): {Cell} is {Sign}, so in the other half of its domino, {so}.
so(value(Other, Opposite)) :- halves(Cell, Other), sure(value(Cell, Sign)), magnet_opposite(Sign, Opposite).

magnet_spot(Clue, Cell) :- printed(Clue, _), magnet_cell(Clue, Sign, Cell), unsure(value(Cell, Sign)).
magnet_lacks(Clue, Sign, Count - Have) :- magnet_spot(Clue, _), printed(Clue, Count), magnet_cell(Clue, Sign, _),
    Have = #count { Cell : magnet_cell(Clue, Sign, Cell), sure(value(Cell, Sign)) }.

% Enough signs (2): The line of {Clue} has every {Sign} that it needs, so {so}.
so_not(value(Cell, Sign)) :- magnet_lacks(Clue, Sign, 0), magnet_spot(Clue, Cell).
see(value(Cell, Sign)) :- magnet_cell(Clue, Sign, Cell), sure(value(Cell, Sign)).

% Every place is needed (1): The line of {Clue} needs {Count} more {Sign}, and only {Cell...} can take one. So {so}.
so(value(Cell, Sign)) :- magnet_lacks(Clue, Sign, Count), Count = #count { Own : magnet_spot(Clue, Own) }, magnet_spot(Clue, Cell).
see(value(Other, Sign)) :- magnet_cell(Clue, Sign, Other).

% Open cells side by side form a stretch, in which at most every other one has the sign.
magnet_stretch(Clue, Cell, Cell, 1) :- magnet_spot(Clue, Cell), not magnet_spot(Clue, Before) : magnet_next(Clue, Before, Cell).
magnet_stretch(Clue, First, Next, Index+1) :- magnet_stretch(Clue, First, Cell, Index), magnet_next(Clue, Cell, Next), magnet_spot(Clue, Next).
magnet_length(Clue, First, Length) :- magnet_stretch(Clue, First, _, Length), not magnet_stretch(Clue, First, _, Length+1).
magnet_tight(Clue, Sign, Count) :- not option(anti_magnets), magnet_lacks(Clue, Sign, Count), Count = #sum { (Length+1) / 2, First : magnet_length(Clue, First, Length) }.

% Every other cell (3): The line of {Clue} needs {Count} more {Sign}. No two stand side by side, so {Spot...} only just have room, and {so}.
so(value(Cell, Sign)) :- magnet_tight(Clue, Sign, Count), magnet_length(Clue, First, Length), Length \ 2 = 1, magnet_stretch(Clue, First, Cell, Index), Index \ 2 = 1.
so_not(empty(Cell); empty(Next)) :- magnet_tight(Clue, Sign, Count), magnet_length(Clue, First, Length), Length \ 2 = 0, magnet_stretch(Clue, First, Cell, Index), Index \ 2 = 1,
    magnet_stretch(Clue, First, Next, Index+1), halves(Cell, Next).
see(spot) :- magnet_spot(Clue, Spot).
see(value(Other, Sign)) :- magnet_cell(Clue, Sign, Other).

magnet_due(Clue, Cell, Other) :- magnet_spot(Clue, Cell), magnet_along(Clue, Cell, Other), Cell < Other, never(empty(Cell)), magnet_spot(Clue, Other).

% Signs in magnets along a line (3): The line of {Clue} needs {Count} more {Sign}, and gets one from each magnet that lies along it, at {Half...}. So {so}.
so_not(value(Cell, Sign)) :- magnet_lacks(Clue, Sign, Count), Count > 0, Count = #count { Own : magnet_due(Clue, Own, _) }, magnet_spot(Clue, Cell),
    not magnet_due(Clue, Cell, _), not magnet_due(Clue, _, Cell).
see(empty(Half)) :- magnet_due(Clue, Half, _).
see(value(Cell, Sign)) :- magnet_cell(Clue, Sign, Cell), sure(value(Cell, Sign)).

magnet_lean(Clue, Other, Sign, Plus - Minus) :- magnet_same_line(Clue, Other), printed(Clue, Plus), printed(Other, Minus), Sign = "+".
magnet_lean(Clue, Other, Sign, Minus - Plus) :- magnet_same_line(Clue, Other), printed(Clue, Plus), printed(Other, Minus), Sign = "-".
magnet_across(Clue, Cell) :- magnet_same_line(Clue, _), magnet_cell(Clue, _, Cell), not magnet_along(Clue, Cell, _).
magnet_best(Clue, Sign, Cell, 1) :- magnet_across(Clue, Cell), may(value(Cell, Sign)).
magnet_best(Clue, Sign, Cell, -1) :- magnet_across(Clue, Cell), magnet_opposite(Sign, _), not may(value(Cell, Sign)), never(empty(Cell)).
magnet_slack(Clue, Other, Sign, Most - Lean) :- magnet_lean(Clue, Other, Sign, Lean), Most = #sum { Best, Cell : magnet_best(Clue, Sign, Cell, Best) }.

% Plus against minus (4): {~Sign}Magnets along a line give it both signs. So only {Across...} can make the difference between {Clue} and {Other}, and {so}.
so(value(Cell, Sign)) :- magnet_slack(Clue, Other, Sign, 0), magnet_best(Clue, Sign, Cell, 1).
so_not(value(Cell, Opposite)) :- magnet_slack(Clue, Other, Sign, 0), magnet_across(Clue, Cell), magnet_opposite(Sign, Opposite), not magnet_best(Clue, Sign, Cell, _).
so_not(value(Cell, Opposite)) :- magnet_slack(Clue, Other, Sign, 1), magnet_best(Clue, Sign, Cell, 1), magnet_opposite(Sign, Opposite).
see(across) :- magnet_across(Clue, Across).
see(Cell) :- magnet_across(Clue, Cell), not magnet_best(Clue, Sign, Cell, 1).
