% How many cells of a set hang together with some cells, by their sides.
% In:  in_set(Set, Cell); block_start(Clue, Set, Cell), a fact for each cell whose block counts for a clue cell(_).
% Out: block_total(Clue, Count), for the numbers that are asked of that clue.

#include "set_colours.lp".
#include "walks.lp".

% A block that reaches farther than the greatest number is too large within that distance already.
block_bound(Clue, Set, Most) :- block_start(Clue, Set, _), Most = #max { 0; Count : asked(Clue, Count), Count != hidden }.
block_room(cell((Row, Column)), Set, (R, C)) :-
    block_bound(cell((Row, Column)), Set, Most), cell((R, C)), stride(Stride), Stride * (|Row - R| + |Column - C|) <= Most + 1.

block_meets(Clue, Cell) :- block_start(Clue, _, Cell).
block_meets(Clue, Other) :- block_takes(Clue, Cell), adjacent(Cell, Other).
block_takes(Clue, Cell) :- block_meets(Clue, Cell), block_room(Clue, Set, Cell), in_set(Set, Cell).
block_total(Clue, Count) :- asked(Clue, Count), Count != hidden, Clue = cell(_), Count { block_takes(Clue, Cell) } Count.

#program diagnose.

coloured_set(Set) :- block_start(_, Set, _).
