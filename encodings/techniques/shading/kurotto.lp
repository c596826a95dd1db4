#program technique.

block_wants(Clue, Count) :- printed(Clue, Count), Clue = cell(_), Count != hidden.

% Zero (1): {Clue} has no block beside it, so {so}.
so_not(shaded(Cell)) :- block_wants(Clue, 0), block_edge(Clue, Cell).
