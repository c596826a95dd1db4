%* genre
generate: {min: 4, max: 9}
*%
#include "gapped.lp".

#program layout.

gapped_share(3, 5).

#program generate.

%gpasp #include "measures.lp".

% Only sums are given.
no_new_crosses.
unprinted_clue(cell(Cell)) :- cell_has_digit(Cell).
unprinted_clue(cell(Cell)) :- cell(Cell), not cell_has_digit(Other) : adjacent(Cell, Other).
