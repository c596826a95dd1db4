%* genre
generate: {max: 12, density: [0.2, 0.4]}
*%
#include "leftovers.lp".

#program layout.

tiled_by(4).

#program generate.

%gpasp #include "measures.lp".

% A 1 says far more than a 2, so most areas are Ts.
:- area(Area), not Area/6 - 1 { laid((((4, t), Turn), Corner)) }.

% Only three cells of an area may get a number, so that its 1 is seldom thinned away. Symmetry needs all as partners.
#defined _turned/2.
{ unprinted_clue(cell(Cell)) } :- cell(Cell), { area_step(Cell, Other) } 2, not _turned(_, _).
:- laid(Placing), not 1 { unprinted_clue(cell(Cell)) : placing_cell(Placing, Cell) } 1, not _turned(_, _).
