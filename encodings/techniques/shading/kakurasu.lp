#include "../lib/subset_sums.lp".

#program technique.

weight(Clue, Cell, Number) :- printed(Clue, _), worth(Clue, Cell, Number), unsure(shaded(Cell)).
weight_wanted(Clue, Total - Shaded) :- weight(Clue, _, _), printed(Clue, Total), Shaded = #sum { Number : worth(Clue, Cell, Number), sure(shaded(Cell)) }.
weight_on_offer(Clue, Total) :- weight_wanted(Clue, _), Total = #sum { Number : weight(Clue, _, Number) }.

% Sum reached (1): {Clue} needs nothing more, so {so}.
so_not(shaded(Cell)) :- weight_wanted(Clue, 0), weight(Clue, Cell, _).
see(shaded(Own)) :- worth(Clue, Own, _), sure(shaded(Own)).

% Worth too much (1): {Clue} still needs only {Need}, and {Cell...or} alone would add more than that. So {so}.
so_not(shaded(Cell)) :- weight_wanted(Clue, Need), Need > 0, weight(Clue, Cell, Number), Number > Need.
see(shaded(Own)) :- worth(Clue, Own, _), sure(shaded(Own)).

% Cannot do without (2): {Clue} still needs {Need}, and its open cells are worth {Total} together. Without {Cell...or} that is too little, so {so}.
so(shaded(Cell)) :- weight_wanted(Clue, Need), weight_on_offer(Clue, Total), weight(Clue, Cell, Number), Total - Number < Need.
see(shaded(Own)) :- worth(Clue, Own, _), not unsure(shaded(Own)).

has_few_open(Clue) :- weight_wanted(Clue, _), #count { Cell : weight(Clue, Cell, _) } <= 3.

% Few ways to make the sum (3): {Clue} still needs {Need}, and its open cells are worth {Number...}. To make {Need} of those, {so}.
so(shaded(Cell)) :- weight_needed(Clue, Cell), weight_wanted(Clue, Need), has_few_open(Clue).
so_not(shaded(Cell)) :- weight_useless(Clue, Cell), weight_wanted(Clue, Need), has_few_open(Clue).
see(shaded(Own)) :- worth(Clue, Own, _), not unsure(shaded(Own)).
see(nothing) :- weight(Clue, _, Number).

% All ways to make the sum (4): {Clue} still needs {Need}, and its open cells are worth {Number...}. In every way to make {Need} of those, {so}.
so(shaded(Cell)) :- weight_needed(Clue, Cell), weight_wanted(Clue, Need).
so_not(shaded(Cell)) :- weight_useless(Clue, Cell), weight_wanted(Clue, Need).
see(shaded(Own)) :- worth(Clue, Own, _), not unsure(shaded(Own)).
see(nothing) :- weight(Clue, _, Number).
