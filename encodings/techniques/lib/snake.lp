% What holds for the cells of any snake. Its steps follow from them.

#include "../../lib/adjacent.lp".

#program technique.

% End of the snake (0): The page shows it.
so(shaded(Cell)) :- marked(Cell, end).

% Crossed cell (0): {Clue} shows it.
so_not(shaded(Cell)) :- printed(Clue, crossed), Clue = cell(Cell).

% White circle (0): The snake passes through {Clue}.
so(shaded(Cell)) :- printed(Clue, midway), Clue = cell(Cell).

snake_most(Cell, 1) :- marked(Cell, end).
snake_most(Cell, 2) :- cell(Cell), not marked(Cell, end).
snake_beside(Cell, Next) :- sure(shaded(Next)), adjacent(Next, Cell), may(shaded(Cell)).
snake_has(Cell, Count) :- snake_beside(Cell, _), Count = #count { Next : snake_beside(Cell, Next) }.

% No branch (1): At {Cell} the snake already goes on to {Next...}, and it does not branch. So {so}.
so_not(shaded(Other)) :- sure(shaded(Cell)), snake_has(Cell, Count), snake_most(Cell, Count), adjacent(Cell, Other).
see(shaded(Next)) :- snake_beside(Cell, Next).

% Between three (2): {Cell} lies beside {Next...}, so the snake would branch there. So {so}.
so_not(shaded(Cell)) :- snake_has(Cell, Count), Count > 2.
see(shaded(Next)) :- snake_beside(Cell, Next).
