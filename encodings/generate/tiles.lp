% Small regions that are shaded as wholes. Random ones seldom have a solution, so they are drawn together with one.
% Out: region(Cell, Seed), where each cell is its region's seed or lies beside it.

#program generate.

%gpasp #include "measures.lp".

1 { region(Cell, Cell); region(Cell, Seed) : adjacent(Cell, Seed) } 1 :- cell(Cell).
:- region(_, Seed), not region(Seed, Seed).
:- cell(Seed), 4 { region(Cell, Seed) }.

% Many have two or three cells.
:- area(Area), not Area*2/5 { region(Seed, Seed) } Area*2/3.

% Where a draft is reworked, only atoms of the finished grid are kept elsewhere. So the regions pose as such.
owner(Cell, Seed) :- region(Cell, Seed).
