% One block in each region. A way for a small region is a connected set of its cells, as bits.
% Out: way(region(Region), block(Region, Bits)); block_cells(Way, Count); block_has(Way, Cell).

#include "region_quotas.lp".
#include "ways.lp".

parted(Cell, Other; Other, Cell) :- over_border(Cell, Other).

#program technique.

% Across the border (1): Shaded cells never share a side across a thick border, and {Cell} is shaded. So {so}.
so_not(shaded(Other)) :- sure(shaded(Cell)), parted(Cell, Other).

block_open(Region, Cell) :- unsure(shaded(Cell)), region(Cell, Region).
block_sure(Region, Cell) :- block_open(Region, _), region(Cell, Region), sure(shaded(Cell)).
block_may(Region, Cell) :- block_open(Region, _), region(Cell, Region), may(shaded(Cell)).

% Last cell of a region (1): Each region has a shaded cell, and {Unit} has only one place left. So {so}.
so(shaded(Cell)) :- block_open(Region, Cell), #count { Other : block_may(Region, Other) } = 1, Unit = region(Region).
see(Unit).

block_head(Region, Head) :- block_sure(Region, _), Head = #min { Cell : block_sure(Region, Cell) }.
block_joins(Region, Head) :- block_head(Region, Head).
block_joins(Region, Other) :- block_joins(Region, Cell), block_step(Cell, Other), may(shaded(Other)).

% Cut off in a region (2): The shaded cells of {Unit} are connected, and no way leads from {Head} to {Cell...or}. So {so}.
so_not(shaded(Cell)) :- block_head(Region, Head), block_open(Region, Cell), not block_joins(Region, Cell), Unit = region(Region).
see(Unit).

block_bit(Region, Cell, 2**Index) :- block_may(Region, Cell), #count { Other : block_may(Region, Other) } <= 10,
    Index = #count { Other : block_may(Region, Other), Other < Cell }.
block_near(Region, Bit, Near, Barred) :- block_bit(Region, Cell, Bit),
    Near = #sum { Own : block_step(Cell, Other), block_bit(Region, Other, Own) }, Barred = #sum { Own : parted(Cell, Other), block_bit(Region, Other, Own) }.
block_due(Region, Bits) :- block_bit(Region, _, 1), Bits = #sum { Bit : block_sure(Region, Cell), block_bit(Region, Cell, Bit) }.
block_number(Region, Count) :- printed(cell(Cell), Count), region(Cell, Region).
block_most(Region, Most) :- block_bit(Region, _, 1), Most = #min { 10; Count : block_number(Region, Count) }.
block_grown(Region, Bit, 1) :- block_bit(Region, _, Bit), not block_head(Region, _).
block_grown(Region, Bit, 1) :- block_bit(Region, Head, Bit), block_head(Region, Head).
block_grown(Region, Bits + Bit, Count+1) :- block_grown(Region, Bits, Count), block_most(Region, Most), Count < Most,
    block_near(Region, Bit, Near, Barred), Bits & Near != 0, Bits & (Bit + Barred) = 0.
block_fits(Region, Bits, Count) :- block_grown(Region, Bits, Count), block_due(Region, Due), Bits & Due = Due, Count = Own : block_number(Region, Own).
block_ways(Region, Ways) :- block_due(Region, _), Ways = #count { Bits : block_fits(Region, Bits, _) }, Ways <= 40.

block_cells(block(Region, Bits), Count) :- block_ways(Region, _), block_fits(Region, Bits, Count).
way(region(Region), block(Region, Bits)) :- block_cells(block(Region, Bits), _).
block_has(block(Region, Bits), Cell) :- block_cells(block(Region, Bits), _), block_bit(Region, Cell, Bit), Bits & Bit != 0.
way_on(Way, Cell) :- block_has(Way, Cell), unsure(shaded(Cell)).
way_off(Way, Cell) :- way(region(Region), Way), block_open(Region, Cell), not block_has(Way, Cell).
way_off(Way, Other) :- way_on(Way, Cell), parted(Cell, Other), unsure(shaded(Other)).
ways_rest(Unit, Unit) :- way(Unit, _).

block_is_numbered(region(Region)) :- block_number(Region, _).
block_words(region(Region), words("the", so_many(Count))) :- block_number(Region, Count).
block_words(Unit, "the shaded cells") :- way(Unit, _), not block_is_numbered(Unit).

% Common part of a block (2): {Block} of {Unit} must form one piece, which fits into it in {Ways} [way, where|ways. In each,] {so}.
so(shaded(Cell)) :- way_count(Unit, Ways), all_ways_on(Unit, Cell), block_words(Unit, Block).
so_not(shaded(Cell)) :- way_count(Unit, Ways), all_ways_off(Unit, Cell), covers(Unit, Cell), block_words(Unit, Block).
see(Unit).

% Crowding a neighbour (3): Wherever {Block} of {Unit} may lie, a shaded cell is just across the border from {Cell...}. So {so}.
so_not(shaded(Cell)) :- all_ways_off(Unit, Cell), not covers(Unit, Cell), block_words(Unit, Block).
see(Unit).
