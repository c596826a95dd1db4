% Connectivity by the sides of cells.
% In:  in_set(Set, Cell); set_root(Set, Cell).
%      For speed, set_by_blocks(Set), if the rules keep its cells in each set_block(Set, Cell, Block) in one piece.
% Out: set_reached(Set, Cell), for the cells of the set that hang together with one of its roots.

#include "adjacent.lp".

#defined set_by_blocks/1.  #defined set_block/3.

% A step takes two rules, since the grounder would pair every reached cell with every cell of the set in one.
set_reached(Set, Cell) :- set_root(Set, Cell).
set_beside_reached(Set, Other) :- set_reached(Set, Cell), adjacent(Cell, Other), not set_by_blocks(Set).
set_reached(Set, Cell) :- set_beside_reached(Set, Cell), in_set(Set, Cell).

beside_block(Set, Other, Cell, Block) :- set_block(Set, Cell, Block), beside(Cell, Other), not set_block(Set, Other, Block).
blocks_meet(Set, Block, Next; Set, Next, Block) :-
    beside_block(Set, Other, Cell, Block), set_block(Set, Other, Next), in_set(Set, Cell), in_set(Set, Other).
block_reached(Set, Block) :- set_by_blocks(Set), set_root(Set, Cell), set_block(Set, Cell, Block).
block_reached(Set, Next) :- block_reached(Set, Block), blocks_meet(Set, Block, Next).
set_reached(Set, Cell) :- block_reached(Set, Block), set_block(Set, Cell, Block), in_set(Set, Cell).
