#include "../lib/spaced_counts.lp".

quota_cell(cell(Cell), Other) :- given(cell(Cell), _), lights(Cell, Other).
keeps_away(Cell, Other) :- touching(Cell, Other).
keeping_away("touch").
own_nouns("ship", "ships").

#program technique.

quota(cell(Cell), Count) :- printed(cell(Cell), Count).

% Beside a lighthouse (1): No ship touches the lighthouse at {Cell}, so {so}.
so_not(shaded(Other)) :- lighthouse(Cell), touching(Cell, Other).

% Beside a ship (0): No other ship touches the one at {Cell}.
so_not(shaded(Other)) :- sure(shaded(Cell)), touching(Cell, Other).

% In the dark (1): No lighthouse shares a line with {Cell...or}, so {so}.
so_not(shaded(Cell)) :- option(all_lit), unsure(shaded(Cell)), not lights(_, Cell).
