%* genre
generate: {min: 4, max: 15, density: [0, 0.04], lengths: [4, 5]}
*%
#include "crossword.lp".

#program generate.

%gpasp #include "../lib/spread.lp".

% The cells that no word takes are black, and the others are connected.
walls_follow_words.
marked(Cell, wall) :- cell(Cell), not lettered(Cell).
in_set(letters, Cell) :- lettered(Cell).
set_root(letters, Cell) :- lettered(Cell), not lettered(Other) : cell(Other), Other < Cell.
:- lettered(Cell), not set_reached(letters, Cell).
