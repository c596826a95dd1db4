#program technique.

% No crossing (0): Arrows do not meet at a corner.
so_not(owner(Other, Rival)) :- fresh(owner(Cell, Source)), meets(Corner, Cell, Source), meets(Corner, Other, Rival), (Other, Rival) != (Cell, Source).
