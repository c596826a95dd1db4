%* genre
generate: {min: 5, max: 10, density: [0.2, 0.4]}
*%
#include "leftovers.lp".

#program layout.

tiled_by(5).

#program generate.

%gpasp #include "measures.lp".

% A 0 or a 1 says far more than a 2, so most areas branch. Few are the compact P, which chance would favour.
:- area(Area), Area/25 + 1 { laid((((5, p), Turn), Corner)) }.
:- area(Area), not Area/7 - 1 { laid((((5, Letter), Turn), Corner)) : Letter = (f; t; x; y) }.

% Only three cells of an area may get a number, so that its 0 or 1 is seldom thinned away. Symmetry needs all as partners.
#defined _turned/2.
{ unprinted_clue(cell(Cell)) } :- cell(Cell), { area_step(Cell, Other) } 2, not _turned(_, _).
:- laid(Placing), not 2 { unprinted_clue(cell(Cell)) : placing_cell(Placing, Cell) } 2, not _turned(_, _).
