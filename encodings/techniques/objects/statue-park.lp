#include "../lib/placed_pieces.lp".

all_pieces_used.
set_noun(park, "free cells").

#program technique.

% Given (0): {Clue} shows it.
so(shaded(Cell)) :- printed(Clue, black), Clue = cell(Cell).
so_not(shaded(Cell)) :- printed(Clue, white), Clue = cell(Cell).
