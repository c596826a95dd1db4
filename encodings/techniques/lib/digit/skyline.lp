% Buildings seen from outside. A cell with no digit has the height 0.

#include "amounts.lp".
#include "ways.lp".

view_cell(Clue, Step, Cell) :- building_view(Clue, Sight), sees(Sight, Step, Cell).
view_top(Top) :- Top = #max { 0; Digit : digit(Digit) }.
covers(Clue, Cell) :- view_cell(Clue, _, Cell).
% The clue looks along a whole line, which holds each digit once.
view_line(Clue) :- view_cell(Clue, 1, First), latin_cell(Unit, First), not unit_repeats(Unit, _), not view_top(0),
    latin_cell(Unit, Cell) : view_cell(Clue, _, Cell); view_cell(Clue, _, Cell) : latin_cell(Unit, Cell).
view_full(Clue) :- view_line(Clue), no_empty_cell, not digit(0).
view_opposite(Clue, Other) :- view_full(Clue), view_cell(Clue, 1, First), view_cell(Other, Last, First), view_full(Other), Clue < Other,
    not view_cell(Other, Last+1, _), view_cell(Other, Last+1-Step, Cell) : view_cell(Clue, Step, Cell).
view_all(All) :- view_top(Top), Top < 30, All = #sum { 2**Digit : digit(Digit) }.

#program technique.

view_on(Clue, Count) :- printed(Clue, Count), view_cell(Clue, _, Cell), unsure(value(Cell, _)).

% One building (1): {Clue} sees one building only, so the highest stands in front: {so}.
so(value(Cell, Top)) :- view_on(Clue, 1), view_full(Clue), view_cell(Clue, 1, Cell), view_top(Top).

% Staircase (1): {Clue} sees every building, so they rise one by one: {so}.
so(value(Cell, Step)) :- view_on(Clue, Top), view_top(Top), view_full(Clue), view_cell(Clue, Top, _), view_cell(Clue, Step, Cell).

% Too high in front (2): {Clue} sees {Count} buildings, each higher than the last. So the nearest cell is at most {Most}, and
% this limit rises by one with each cell: {so}.
so_not(value(Cell, Height)) :- view_on(Clue, Count), view_cell(Clue, Step, Cell), Step < Count, view_top(Top), digit(Height), Height > Top - Count + Step,
    Height > 0, Most = Top - Count + 1.

% The filled cells nearest to a clue.
view_front(Clue, 0, 0, 0) :- view_on(Clue, _).
view_front(Clue, Step+1, Height, Seen+1) :- view_front(Clue, Step, Max, Seen), view_cell(Clue, Step+1, Cell), digit_amount(Cell, Height), Height > Max.
view_front(Clue, Step+1, Max, Seen) :- view_front(Clue, Step, Max, Seen), view_cell(Clue, Step+1, Cell), digit_amount(Cell, Height), Height <= Max.
view_so_far(Clue, Step, Max, Seen) :- view_front(Clue, Step, Max, Seen), not view_front(Clue, Step+1, _, _), not view_top(Max).
view_top_from(Clue, First) :- view_on(Clue, _), view_line(Clue), view_top(Top), First = #min { Step : view_cell(Clue, Step, Cell), may(value(Cell, Top)) }.

% Enough seen (2): {Clue} sees {Seen} [building|buildings] in the filled cells in front, and the {Top} makes its count full. So nothing before the {Top}
% is higher than {Max}, and {so}.
so_not(value(Cell, Height)) :- view_so_far(Clue, Front, Max, Seen), Seen > 0, view_on(Clue, Seen+1), view_top_from(Clue, First), view_top(Top),
    view_cell(Clue, Step, Cell), Front < Step <= First, digit(Height), Max < Height < Top.
see(value(Cell, Top)) :- view_top_from(Clue, First), view_cell(Clue, Step, Cell), Step < First.

% More to be seen (2): {Clue} sees {Seen} [building|buildings] in the filled cells in front, and needs {More} more, each higher than the last.
% So the next cell is at most {Most}, and this limit rises by one with each cell: {so}.
so_not(value(Cell, Height)) :- view_so_far(Clue, Front, _, Seen), Front > 0, view_on(Clue, Count), More = Count - Seen, view_cell(Clue, Step, Cell),
    0 < Step - Front < More, view_top(Top), digit(Height), Height > Top - More + Step - Front, Height > 0, Most = Top - More + 1.
see(empty(Cell)) :- view_so_far(Clue, Front, _, _), view_cell(Clue, Step, Cell), Step <= Front.

view_top_until(Clue, Last) :- view_top_from(Clue, _), view_top(Top), Last = #max { Step : view_cell(Clue, Step, Cell), may(value(Cell, Top)) }.
view_chance(Clue, Step, Cell) :- view_so_far(Clue, Front, Max, _), view_full(Clue), view_top_until(Clue, Last), view_cell(Clue, Step, Cell), Front < Step <= Last,
    Height > Max : sure(value(Cell, Height)).
view_rises(Clue, Step, Cell) :- view_chance(Clue, Step, Cell), view_so_far(Clue, _, _, Seen), view_on(Clue, Count), Count - Seen = #count { Own : view_chance(Clue, Own, _) }.
view_floor(Clue, Step, Max + Rank) :- view_rises(Clue, Step, _), view_so_far(Clue, _, Max, _), Rank = #count { Own : view_rises(Clue, Own, _), Own <= Step }.
view_floor(Clue, Step, Height + 1) :- view_rises(Clue, Step, _), view_rises(Clue, Earlier, Other), Earlier < Step, sure(value(Other, Height)).
view_ceiling(Clue, Step, Height - 1) :- view_rises(Clue, Step, _), view_rises(Clue, Later, Other), Later > Step, sure(value(Other, Height)).
view_besides(Clue, ".") :- view_so_far(Clue, _, _, 0).
view_besides(Clue, words(" as well as", Seen, "of the filled cells in front.")) :- view_so_far(Clue, _, _, Seen), Seen > 0.

% All must be seen (2): The {Top} hides all behind it. So {Clue} reaches its count only if it sees {Rising...}{Besides} What it sees is higher
% than all in front of it, so {so}.
so_not(value(Cell, Height)) :- view_rises(Clue, Step, Cell), view_floor(Clue, Step, Floor), view_top(Top), digit(Height), Height < Floor, view_besides(Clue, Besides).
so_not(value(Cell, Height)) :- view_rises(Clue, Step, Cell), view_ceiling(Clue, Step, Ceiling), view_top(Top), digit(Height), Height > Ceiling, view_besides(Clue, Besides).
see(rising) :- view_rises(Clue, _, Rising).
see(empty(Cell)) :- view_top_until(Clue, Last), view_cell(Clue, Step, Cell), Step <= Last, digit_amount(Cell, _).
see(value(Cell, Top)) :- view_top_until(Clue, Last), view_cell(Clue, Step, Cell), Step > Last.

% Two are still to be seen, and the first open cell is one of them.
view_second(Clue, Filled+1, Front, "sees only") :- view_so_far(Clue, Filled, _, Seen), Filled = 0, view_on(Clue, Seen+2), view_full(Clue), view_cell(Clue, 1, Front).
view_second(Clue, Filled+1, Front, "sees, beyond the filled cells in front, only") :- view_so_far(Clue, Filled, Max, Seen), Filled > 0, view_on(Clue, Seen+2),
    view_full(Clue), view_cell(Clue, Filled+1, Front), Height > Max : may(value(Front, Height)).
view_second_rests(Clue, empty(Cell)) :- view_second(Clue, Own, _, _), view_cell(Clue, Step, Cell), Step < Own.
view_second_rests(Clue, value(Front, Height)) :- view_second(Clue, _, Front, _), view_so_far(Clue, _, Max, _), digit(Height), Height <= Max.
view_second_rests(Clue, value(Cell, Top)) :- view_second(Clue, Own, _, _), view_top_from(Clue, First), view_cell(Clue, Step, Cell), Own <= Step < First, view_top(Top).
view_hides(Clue, Front, Cell) :- view_second(Clue, Own, Front, _), view_top_from(Clue, First), view_cell(Clue, Step, Cell), Own < Step < First.
view_front_most(Clue, Most) :- view_second(Clue, _, Front, _), view_top(Top), not may(value(Front, Top)),
    Most = #max { Height : may(value(Front, Height)) }.

% Two seen, low behind (3): {Clue} {Sees} {Front} and the {Top}. So {Front}, which is at most {Most}, hides all between them, and {so}.
so_not(value(Cell, Height)) :- view_front_most(Clue, Most), view_second(Clue, Own, Front, Sees), view_top(Top), view_top_from(Clue, First), view_cell(Clue, Step, Cell),
    Own < Step <= First, digit(Height), Most <= Height < Top.
see(Atom) :- view_second_rests(Clue, Atom).
see(value(Front, Height)) :- digit(Height), Most < Height.

view_hidden_least(Clue, Least) :- view_hides(Clue, _, Cell), Least = #min { Height : may(value(Cell, Height)) }.
view_hidden_least(Clue, Cells) :- view_hides(Clue, _, _), Cells = #count { Cell : view_hides(Clue, _, Cell) }.
view_hidden_most(Clue, Least) :- view_hides(Clue, _, _), Least = #max { Own : view_hidden_least(Clue, Own) }.
view_hidden_high(Clue, Cell) :- view_hidden_most(Clue, Least), view_hides(Clue, _, Cell), #count { Own : view_hides(Clue, _, Own) } < Least,
    not may(value(Cell, Lower)) : digit(Lower), Lower < Least.
view_hidden_why(Clue, Cell) :- view_hidden_high(Clue, Cell), Cell <= Other : view_hidden_high(Clue, Other).
view_hidden_why(Clue, "that") :- view_hidden_most(Clue, 1).
view_hidden_why(Clue, "those all differ, so one") :- view_hidden_most(Clue, Least), Least > 1, not view_hidden_high(Clue, _).

% Two seen, high in front (3): {Clue} {Sees} {Front} and the {Top}, so {Front} hides {Cell...}. {Why} is at least {Least}. Then {so}.
so_not(value(Front, Height)) :- view_hides(Clue, Front, _), view_second(Clue, _, _, Sees), view_top(Top), view_hidden_most(Clue, Least),
    view_hidden_why(Clue, Why), digit(Height), Height <= Least.
see(value(Cell, Top)) :- view_hides(Clue, Front, Cell).
see(Atom) :- view_second_rests(Clue, Atom).
see(value(Why, Height)) :- view_hidden_high(Clue, Why), digit(Height), Height < Least.

% All ways along the view, by the greatest height so far. They heed the candidates, but let lower heights repeat.
view_ends(Clue, Step) :- view_on(Clue, _), view_cell(Clue, Step, Cell), view_top(Top), sure(value(Cell, Top)).
view_ends(Clue, Step) :- view_on(Clue, _), view_cell(Clue, Step, _), not view_cell(Clue, Step+1, _).
view_open(Clue, Step, Cell) :- view_on(Clue, _), view_cell(Clue, Step, Cell), Step <= End : view_ends(Clue, End).
view_height(Cell, Height) :- view_open(_, _, Cell), may(value(Cell, Height)), digit(Height).
view_height(Cell, 0) :- view_open(_, _, Cell), not sure(value(Cell, _)), not digit_due(Cell).
view_hidden(Clue, Step, Max) :- view_open(Clue, Step, Cell), Least = #min { Height : view_height(Cell, Height) }, view_top(Top), Max = 0..Top,
    Least <= Max, Least < Max : view_line(Clue), Max > 0.
view_before(Clue, 1, 0, 0) :- view_on(Clue, _).
view_before(Clue, Step+1, Max, Seen) :- view_before(Clue, Step, Max, Seen), view_hidden(Clue, Step, Max).
view_before(Clue, Step+1, Height, Seen+1) :- view_before(Clue, Step, Max, Seen), view_open(Clue, Step, Cell), view_height(Cell, Height), Height > Max.
view_after(Clue, Step+1, Max, 0) :- view_open(Clue, Step, _), not view_open(Clue, Step+1, _), view_before(Clue, Step+1, Max, _), view_top(Max) : view_line(Clue).
view_after(Clue, Step, Max, More) :- view_after(Clue, Step+1, Max, More), view_hidden(Clue, Step, Max), view_before(Clue, Step, Max, _).
view_rise(Clue, Step, Height, More+1) :- view_after(Clue, Step+1, Height, More), view_open(Clue, Step, Cell), view_height(Cell, Height).
view_after(Clue, Step, Max, More) :- view_rise(Clue, Step, Height, More), view_before(Clue, Step, Max, _), Max < Height.

% With Side 1 the fewest that can be seen, and with -1 the most.
view_best(Clue, Side, Step, Max, Best) :- view_after(Clue, Step, Max, _), Side = (1; -1), Best = #min { Side * More : view_after(Clue, Step, Max, More) }.
view_best_before(Clue, Side, Step, Max, Best) :- view_after(Clue, Step, Max, _), Side = (1; -1), Best = #min { Side * Seen : view_before(Clue, Step, Max, Seen) }.
view_allows(Clue, Side, Step, Height) :- view_best_before(Clue, Side, Step, Max, Before), view_open(Clue, Step, Cell), unsure(value(Cell, Height)), Height > Max,
    view_best(Clue, Side, Step+1, Height, After), view_on(Clue, Count), Before + Side + After <= Side * Count.
view_allows(Clue, Side, Step, Height) :- view_best_before(Clue, Side, Step, Max, Before), view_best(Clue, Side, Step+1, Max, After), view_on(Clue, Count),
    Before + After <= Side * Count, view_open(Clue, Step, Cell), unsure(value(Cell, Height)), Height <= Max, Height < Max : view_line(Clue), Max > 0.
view_words(1, "many"; -1, "few").

% Too many or too few seen (4): With {Height...or} in {Cell}, {Clue} would see too {Words} buildings, whichever candidates the other cells take.
% So {so}.
so_not(value(Cell, Height)) :- view_open(Clue, Step, Cell), unsure(value(Cell, Height)), view_words(Side, Words), not view_allows(Clue, Side, Step, Height),
    view_allows(Clue, -Side, Step, Height).
see(Other) :- view_open(Clue, _, Other), Other != Cell.

% A trial counts from the far end too if Both is 1.
view_short(Clue, Count) :- view_on(Clue, Count), view_full(Clue), view_all(_), #count { Cell, Height : view_cell(Clue, _, Cell), unsure(value(Cell, Height)) } <= 28.
view_trial(Clue, 0, Count, 0) :- view_short(Clue, Count).
view_trial(Clue, 1, Count, Back) :- view_short(Clue, Count), view_opposite(Clue, Other), view_on(Other, Back).
way_cell(view(Clue, Both), Step, Cell) :- view_trial(Clue, Both, _, _), view_cell(Clue, Step, Cell).
way_clue(view(Clue, Both), Clue) :- view_trial(Clue, Both, _, _).
way_clue(view(Clue, 1), Other) :- view_trial(Clue, 1, _, _), view_opposite(Clue, Other), view_on(Other, _).
way_after(view(Clue, 1), view(Own, 0)) :- way_clue(view(Clue, 1), Own).
way_state(view(Clue, Both), 1, (0, Count, Back)) :- view_trial(Clue, Both, Count, Back).
way_end(view(Clue, Both), (All, 0, 0)) :- view_trial(Clue, Both, _, _), view_all(All).

% A set of heights has one bit for each. A building is seen if its bit is greater than the set before it: then the quotient is 0.
way_move(view(Clue, Both), Step, (Used, Count, Back), value(Cell, Height), (Used + Bit, Count - Seen, Back - Both * Behind)) :-
    way_state(view(Clue, Both), Step, (Used, Count, Back)), view_cell(Clue, Step, Cell), may(value(Cell, Height)), Bit = 2**Height, Used & Bit = 0, view_all(All),
    Seen = 1 / (1 + Used / Bit), Behind = 1 / (1 + (All - Used - Bit) / Bit), Count >= Seen, Back >= Both * Behind.
