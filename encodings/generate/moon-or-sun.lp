%* genre
generate: {min: 5, max: 12}
*%
#include "patches.lp".
#include "taut.lp".

#program layout.

% The two kinds take turns, so there is an even number of regions.
patches(regions, 3, 9).
patch_count(regions, Area/12 * 2, Area/12 * 2) :- area(Area).

#program generate.

%gpasp #include "measures.lp".

% Moons and suns are the only clues, so they are placed together with the loop. Most regions have both.
{ marked(Cell, (moon; sun)) } 1 :- cell(Cell).
:- area(Area), square_cells, Area/2 { marked(Cell, Kind) }.
has_kind(Region, Kind) :- marked(Cell, Kind), region(Cell, Region).
:- area(Area), not Area/10 { has_kind(Region, moon) : has_kind(Region, sun) }.

% The loop does not just cut corners off the regions.
:- area(Area), not Area*3/5 { occupied(Cell) }.

slack(Cell) :- cell(Cell), not marked(Cell, _).
