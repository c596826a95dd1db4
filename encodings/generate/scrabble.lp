%* genre
generate: {min: 4, max: 12, density: [0.05, 0.16]}
*%
#include "crossword.lp".

#program generate.

% No cell is crossed out.
unprinted_clue(cell(Cell)) :- cell(Cell), not lettered(Cell).
