% Clues that count the cells of the blocks at their block_start/3.
% In:  in the technique part, block_wants(Clue, Count).
% Out: block_has(Clue, Cell), for the cells that count so far; block_edge(Clue, Cell), for the unsure ones that would;
%      block_rests(Clue, Thing), for `see`.

#include "sets.lp".

block_set(Clue, Set) :- block_start(Clue, Set, _).
block_colour(Clue, Colour) :- block_set(Clue, Set), set_colour(Set, Colour).

#program technique.

block_near(Clue, Cell) :- block_wants(Clue, _), block_start(Clue, _, Cell).
block_near(Clue, Other) :- block_has(Clue, Cell), adjacent(Cell, Other).
block_has(Clue, Cell) :- block_near(Clue, Cell), block_set(Clue, Set), set_has(Set, Cell).
block_edge(Clue, Cell) :- block_near(Clue, Cell), unsure(shaded(Cell)).
block_lacks(Clue, Count - Cells) :- block_edge(Clue, _), block_wants(Clue, Count), Cells = #count { Cell : block_has(Clue, Cell) }.
block_rests(Clue, shaded(Cell)) :- block_lacks(Clue, _), block_near(Clue, Cell).

% Finished count (1): {Clue} already has its {Count} {Colour} {~Count}[cell|cells], and may get no more. So {so}.{~Own...}
so_not(shaded(Cell)) :- block_lacks(Clue, 0), block_wants(Clue, Count), Count > 0, block_edge(Clue, Cell), block_colour(Clue, Colour), Colour = shaded.
so(shaded(Cell)) :- block_lacks(Clue, 0), block_wants(Clue, Count), Count > 0, block_edge(Clue, Cell), block_colour(Clue, Colour), Colour = unshaded.
see(shaded(Own)) :- block_has(Clue, Own).

block_exit(Clue, Lack, Cell) :- block_lacks(Clue, Lack), Lack > 0, block_edge(Clue, Cell), #count { Other : block_edge(Clue, Other) } = 1.

% Only way to grow (2): {Clue} still lacks {Lack} [cell|cells], and has only one way to get more. So {so}.
so(shaded(Cell)) :- block_exit(Clue, Lack, Cell), block_colour(Clue, shaded).
so_not(shaded(Cell)) :- block_exit(Clue, Lack, Cell), block_colour(Clue, unshaded).
see(Thing) :- block_rests(Clue, Thing).

block_gains(Clue, Edge, Edge) :- block_lacks(Clue, Lack), Lack > 0, block_edge(Clue, Edge).
block_gains(Clue, Edge, Other) :- block_gains(Clue, Edge, Cell), adjacent(Cell, Other), block_set(Clue, Set), set_has(Set, Other), not block_has(Clue, Other).
block_overflows(Clue, Lack, Edge, Gain) :- block_gains(Clue, Edge, Edge), block_lacks(Clue, Lack), Gain = #count { Cell : block_gains(Clue, Edge, Cell) }, Gain > Lack.

% Would get too many (2): {Clue} still lacks {Lack} [cell|cells]. {Cell} would bring {Joined...} along, which makes {Gain}. So {so}.
so_not(shaded(Cell)) :- block_overflows(Clue, Lack, Cell, Gain), block_colour(Clue, shaded).
so(shaded(Cell)) :- block_overflows(Clue, Lack, Cell, Gain), block_colour(Clue, unshaded).
see(shaded(Joined)) :- block_gains(Clue, Cell, Joined), Joined != Cell.
see(shaded(Own)) :- block_has(Clue, Own).

% After each cell that it can reach, it may take so many more.
block_spare(Clue, Cell, Lack - 1) :- block_lacks(Clue, Lack), 1 < Lack <= 12, block_edge(Clue, Cell), #count { Other : block_edge(Clue, Other) } <= 4.
block_spare(Clue, Other, Spare - 1) :- block_spare(Clue, Cell, Spare), Spare > 0, adjacent(Cell, Other),
    block_set(Clue, Set), set_may(Set, Other), not block_near(Clue, Other).
block_reach(Clue, Cell) :- block_spare(Clue, Cell, _).
block_gate(Clue, Gate) :- block_reach(Clue, Gate), block_edge(Clue, Gate).
block_gate(Clue, Gate) :- block_reach(Clue, Gate), unsure(shaded(Gate)), block_lacks(Clue, Lack), #count { Cell : block_reach(Clue, Cell) } <= 2*Lack.
block_without(Clue, Gate, Cell) :- block_gate(Clue, Gate), block_edge(Clue, Cell), Cell != Gate.
block_without(Clue, Gate, Other) :- block_without(Clue, Gate, Cell), adjacent(Cell, Other), Other != Gate, block_reach(Clue, Other).
block_needs(Clue, Lack, Gate) :- block_gate(Clue, Gate), block_lacks(Clue, Lack), #count { Cell : block_without(Clue, Gate, Cell) } < Lack.

% Room to grow (3): {Clue} still lacks {Lack} cells. Without {~Gate...}[|any one of] {Gate...}, too few are within its reach. So {so}.
so(shaded(Gate)) :- block_needs(Clue, Lack, Gate), block_colour(Clue, shaded).
so_not(shaded(Gate)) :- block_needs(Clue, Lack, Gate), block_colour(Clue, unshaded).
see(Thing) :- block_rests(Clue, Thing).
see(shaded(Wall)) :- block_needs(Clue, _, Own), block_without(Clue, Own, Cell), adjacent(Cell, Wall), not block_reach(Clue, Wall).

% Whichever way a clue grows, another may gain the same cells.
block_shares(Clue, Other) :- block_lacks(Clue, Lack), Lack > 0, block_edge(Clue, Cell), block_edge(Other, Cell), Other != Clue,
    block_set(Clue, Set), block_set(Other, Set), block_lacks(Other, Lack), block_edge(Other, Own) : block_edge(Clue, Own).
block_is_fed(Clue, Other) :- block_shares(Clue, Other), not block_has(Other, Cell) : block_reach(Clue, Cell).

% One count within another (4): {Clue} still lacks {Lack} [cell|cells], which it gets through {Shared...or}. Those count for {Other} too, which then has enough. So {so}.
so_not(shaded(Cell)) :- block_is_fed(Clue, Other), block_lacks(Clue, Lack), block_surplus(Clue, Other, Cell), block_colour(Clue, shaded).
so(shaded(Cell)) :- block_is_fed(Clue, Other), block_lacks(Clue, Lack), block_surplus(Clue, Other, Cell), block_colour(Clue, unshaded).
see(shaded(Shared)) :- block_edge(Clue, Shared).
see(Thing) :- block_rests((Clue; Other), Thing).
see(shaded(Wall)) :- block_spare(Clue, Near, Spare), Spare > 0, adjacent(Near, Wall).

block_is_known(Clue) :- block_lacks(Clue, 1).
block_is_known(Clue) :- block_reach(Clue, _).
block_surplus(Clue, Other, Cell) :- block_is_fed(Clue, Other), block_is_known(Clue), block_edge(Other, Cell), not block_edge(Clue, Cell), not block_reach(Clue, Cell).
