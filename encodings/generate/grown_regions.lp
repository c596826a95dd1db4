% For genres whose regions are their only clues: the regions are drawn together with the solution.
% In:  grown_regions(Least, Most), the sizes in cells; optionally ungrown(Cell), a cell that lies in none.
% Out: region(Cell, Seed), region_seed(Seed).

#program generate.

%gpasp #include "distances.lp".

#defined ungrown/1.

walk_limit(3).
seed_steps((Row, Column), Cell, Steps) :- walk_length((Row, Column), Cell, Steps), (Row + Column) \ 2 = 0.
1 { region(Cell, Seed) : seed_steps(Seed, Cell, _) } 1 :- cell(Cell), not ungrown(Cell).
region_seed(Seed) :- region(Seed, Seed).

% A region grows outwards from its seed, which keeps it in one piece.
:- region(Cell, Seed), seed_steps(Seed, Cell, Steps), Steps > 0,
   not region(Other, Seed) : adjacent(Cell, Other), seed_steps(Seed, Other, Steps-1).

% Redundant: so it holds its seed.
:- region(_, Seed), not region_seed(Seed).

% Twin regions grow from twin seeds, which spares the search from matching them cell by cell.
#defined _turned/2.  #defined _wholly/1.
:- _wholly(turned), region(Cell, Seed), _turned(Cell, Other), _turned(Seed, Twin), seed_steps(Twin, Twin, 0),
   not region(Other, Twin), not region(Twin, Seed).

% Its size is as asked.
:- grown_regions(Least, Most), region_seed(Seed), not Least { region(Cell, Seed) } Most.

% Where a draft is reworked, only atoms of the finished grid are kept elsewhere. So the regions pose as such.
owner(Cell, Seed) :- region(Cell, Seed).
