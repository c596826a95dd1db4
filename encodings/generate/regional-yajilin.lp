%* genre
generate: {min: 5, max: 14}
*%
#include "patches.lp".
#include "rungs.lp".
#include "tips.lp".

#program layout.

% Smaller regions give an easy puzzle more places to start.
#defined _aimed/1.
patches(regions, 1, 6).
patch_count(regions, Area*3/10, Area/3) :- area(Area), not _aimed(easy).
patch_count(regions, Area*2/5, Area*43/100) :- area(Area), _aimed(easy).

#program generate.

%gpasp #include "measures.lp".
%gpasp #include "../lib/quads.lp".

% Shaded cells are what guides the loop.
:- area(Area), not Area*16/100 { shaded(Cell) }.
:- window(4, Window), not shaded(Cell) : in_window(4, Window, Cell).

% A number tells most if it is 0, or if it crowds its region.
:- region(Cell, Region), shaded(Cell), Cells = { region(Other, Region) }, { shaded(Other) : region(Other, Region) } (Cells-1) / 3.

% No number would notice a bulge that is handed over, or a turn that flips into a shaded cell of its region.
:- handover(_, _, _, _, _, _).
:- shaded(Cell), region(Cell, Region), touching(Cell, Other), region(Other, Region), not adjacent(Cell, Other),
   2 { joined(Other, Near) : adjacent(Cell, Near) }, not shaded(Next) : adjacent(Other, Next).

% Where two stretches face each other outside the loop, they could often be joined, and the loop cut elsewhere.
facing(A) :- quad(A, B, C, D), joined(A, B), joined(C, D), not joined(A, D), not joined(B, C), not enclosed(A).
facing(A) :- quad(A, B, C, D), joined(A, D), joined(B, C), not joined(A, B), not joined(C, D), not enclosed(A).
:- area(Area), square_plane, Area/50 + 1 { facing(Corner) }.
