%* genre
generate: {max: 12, density: [0, 0.16]}
*%
#include "patches.lp".

#program layout.

%gpasp #include "../lib/lines.lp".

% Many regions of a few sizes keep each other in check. Numbers are tried while they are drawn, so that there is a solution.
patches(regions, 1, 5).
patch_quota(regions, 1, 0, 1 + Area/50; regions, 5, 0, Area/25) :- area(Area).
patch_quota(regions, 2, Side-2, Side; regions, 3, Side-2, Side) :- side(Side).
{ tried(Cell) } :- cell(Cell).
tried_in(Seed, Cell) :- tried(Cell), patch(regions, Seed, Cell).
:- patch_seed(regions, Seed), not 1 { tried_in(Seed, Cell) } 1.
:- adjacent(Cell, Other), tried(Cell), tried(Other).
patch_quota(regions, 4, 0, Side) :- side(Side).
trial(Cell, Size) :- tried_in(Seed, Cell), patch_size(regions, Seed, Size).
:- in_line(_, Line), Size = 1..5, 2 { trial(Cell, Size) : in_line(Cell, Line) }.

#program generate.

% Only crosses are printed.
unprinted_clue(cell(Cell)) :- value(Cell, _).
