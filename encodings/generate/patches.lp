% Cut the grid into natural cages or regions of mixed sizes. Kind is `regions`, or a key whose place is an area.
% In:  patches(Kind, Least, Most), the sizes in cells. Optionally:
%      patch_count(Kind, Least, Most), how many there are;
%      patch_quota(Kind, Size, Least, Most), how many have that size;
%      patch_reach(Kind, Steps), how far one may stretch from its seed: the less, the rounder and the faster;
%      patch_hole(Cell), a cell that lies in none; scattered(Kind), if any cell may.
% Out: region(Cell, Seed) or in_area(area(Kind, Seed), Cell); for further constraints,
%      patch(Kind, Seed, Cell) and patch_seed(Kind, Seed), where a patch's seed is one of its cells.

#program layout.

%gpasp #include "distances.lp".

#defined patches/3.  #defined patch_count/3.  #defined patch_quota/4.  #defined patch_reach/2.  #defined patch_hole/1.
#defined scattered/1.

patch_radius(Kind, Steps) :- patch_reach(Kind, Steps).
patch_radius(Kind, Most/2) :- patches(Kind, _, Most), Most < 8, not patch_reach(Kind, _).
patch_radius(Kind, 3 + Most/12) :- patches(Kind, _, Most), Most >= 8, not patch_reach(Kind, _).
walk_limit(Steps) :- patch_radius(_, Steps).
patch_steps(Kind, Seed, Cell, Steps) :- patch_radius(Kind, Most), walk_length(Seed, Cell, Steps), Steps <= Most.

% Each cell lies in one patch.
{ patch(Kind, Seed, Cell) : patch_steps(Kind, Seed, Cell, _) } 1 :- patches(Kind, _, _), cell(Cell), not patch_hole(Cell).
:- patches(Kind, _, _), not scattered(Kind), cell(Cell), not patch_hole(Cell), not patch(Kind, _, Cell).
patch_seed(Kind, Seed) :- patch(Kind, Seed, Seed).

% A patch grows outwards from its seed, which keeps it in one piece and free of spirals.
:- patch(Kind, Seed, Cell), patch_steps(Kind, Seed, Cell, Steps), Steps > 0,
   not patch(Kind, Seed, Other) : adjacent(Cell, Other), patch_steps(Kind, Seed, Other, Steps-1).

% Redundant: so it holds its seed.
:- patch(Kind, Seed, _), not patch_seed(Kind, Seed).

% Their sizes and number are as asked.
:- patches(Kind, Least, Most), patch_seed(Kind, Seed), not Least { patch(Kind, Seed, Cell) } Most.
:- patch_count(Kind, Least, Most), not Least { patch_seed(Kind, Seed) } Most.

patch_size(Kind, Seed, Size) :- patch_quota(Kind, Size, _, _), patch_seed(Kind, Seed), Size { patch(Kind, Seed, Cell) } Size.
:- patch_quota(Kind, Size, Least, Most), not Least { patch_size(Kind, Seed, Size) } Most.

region(Cell, Seed) :- patch(regions, Seed, Cell).
in_area(area(Kind, Seed), Cell) :- patch(Kind, Seed, Cell), Kind != regions.
