#program technique.

% The size of an island is known from its number, or once its region is finished.
island_known(Region, Count) :- block_number(Region, Count).
island_known(Region, Count) :- region_size(Region, _), not block_open(Region, _), Count = #count { Cell : region(Cell, Region), sure(shaded(Cell)) }.
island_known(Region, Count) :- way(region(Region), Way), block_cells(Way, Count), Count = Own : block_fits(Region, _, Own).

island_repeats(Way, words("make its island as large as that in", region(Next)), region(Next)) :-
    way(region(Region), Way), block_cells(Way, Count), regions_meet(Region, Next), island_known(Next, Count).
way_flaw(Way, Why) :- island_repeats(Way, Why, _).
flaw_rests(Way, Why, Next) :- island_repeats(Way, Why, Next).

live_size(Region, Count, Way) :- live_way(region(Region), Way), block_cells(Way, Count).
way_clash(Way, Other) :- live_size(Region, Count, Way), regions_meet(Region, Next), live_size(Next, Count, Other).
