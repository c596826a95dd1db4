#include "../lib/way_cuts.lp".

looks_alike(Cell, Other) :- given(cell(Cell), Number), in_line(Cell, Line), in_line(Other, Line), given(cell(Other), Number), Cell != Other.

#program technique.

twin(Cell, Other) :- looks_alike(Cell, Other), printed(cell(Cell), _), printed(cell(Other), _).

% Repeated number (1): {Clue} is not shaded, and its number may stay only once in a line. So {so}.
so(shaded(Other)) :- twin(Cell, Other), not may(shaded(Cell)), Clue = cell(Cell).
see(Other) :- Clue = cell(Cell), twin(Cell, Other), unsure(shaded(Other)).

open_twin(Cell, Other) :- twin(Cell, Other), unsure(shaded(Cell)), unsure(shaded(Other)).

% Between equal numbers (3): {Clue} and {Twin} cannot both stay, so one of them is shaded. {Cell} lies beside both, so {so}.
so_not(shaded(Cell)) :- open_twin(One, Two), One < Two, adjacent(One, Cell), adjacent(Two, Cell), Clue = cell(One), Twin = cell(Two).

% Pair and a third (3): {Clue} and {Twin} share a side, so one of them stays unshaded. Both are in line with the same number in {Cell...}, so {so}.
so(shaded(Cell)) :- open_twin(Cell, One), open_twin(Cell, Two), One < Two, adjacent(One, Two), Clue = cell(One), Twin = cell(Two).
see(Third) :- Clue = cell(One), Twin = cell(Two), open_twin(Third, One), open_twin(Third, Two).

% Shading a cell leaves those beside it, and so shades their twins.
drags(Cell, Next, Twin) :- open_twin(Next, Twin), adjacent(Next, Cell), unsure(shaded(Cell)), Twin != Cell.
drags_pair(Cell, (Next, One, Other, Two)) :- drags(Cell, Next, One), drags(Cell, Other, Two), One < Two, adjacent(One, Two).

% Twins side by side (4): If {Cell} were shaded, {Next} and {Other} would stay, and their twins {One} and {Two} would both be shaded. Those share a side, so {so}.
so_not(shaded(Cell)) :- drags_pair(Cell, Pair), Pair = (Next, One, Other, Two), Pair <= Rival : drags_pair(Cell, Rival).
see(Next; Other; One; Two).

way_on(stays(Cell), Twin) :- open_twin(Cell, Twin).
way_on(goes(Cell), (Cell; Twin)) :- drags(Cell, _, Twin).
way_off(Way, Next) :- way_on(Way, Cell), adjacent(Cell, Next), unsure(shaded(Next)).
cut_trial(Way) :- way_on(Way, Cell), way_on(Way, Other), Cell < Other.

% Twins that cut (4): If {Clue} stayed, {Twin...} would be shaded, which cuts off {Lost}. So {so}.
so(shaded(Cell)) :- way_cuts(stays(Cell), Lost), Clue = cell(Cell).
see(Twin) :- Clue = cell(Cell), open_twin(Cell, Twin).
see(Thing) :- Clue = cell(Cell), cut_rests(stays(Cell), Thing).

% Neighbours' twins that cut (5): If {Cell} were shaded, {Next...} would stay, and so {Twin...} would be shaded too. That cuts off {Lost}, so {so}.
so_not(shaded(Cell)) :- way_cuts(goes(Cell), Lost).
see(Next; Twin) :- drags(Cell, Next, Twin).
see(Thing) :- cut_rests(goes(Cell), Thing).
