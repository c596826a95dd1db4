%* genre
keys:
  given_borders:
    place: pair
    diagonal: false
    draw: border
    noun: given border
    about: pairs of cells that lie in different areas
    rule: A given thick line lies between two different areas.
*%
% Borders that are printed in a genre that divides the grid. No new puzzle gets any.
% In: area_border(Cell, Other); clues mark(given_borders, (Cell, Other)).

#include "claims.lp".

own(given_borders, (rule; sites)).
claim(given_borders, mark(given_borders, Pair), given_borders) :- asked(mark(given_borders, Pair), given_borders).
clue_domain(mark(given_borders, Pair), given_borders) :- surveyed(mark(given_borders, Pair)).

% A given border parts two areas.
true_clue(Clue, Value) :- claim(given_borders, Clue, Value), Clue = mark(_, (Cell, Other)), area_border(Cell, Other).
