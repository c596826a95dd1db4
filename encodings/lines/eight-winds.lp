%* genre
title: Eight Winds
rules: Draw straight arrows from the numbered cells, in any of eight directions, so that every empty cell is
  covered by exactly one. A number is the total of cells that its arrows cover, not counting its own. Arrows do
  not meet or cross, not even at a grid corner. A question mark stands for any number.
boards: {with: [square cells, no seam]}
keys:
  shared_corners: {place: whole, value: flag, about: lets an arrow start at a corner that another crosses or starts from}
*%
% In:  marked(Cell, hidden), option(shared_corners), clues cell(Cell).
% Out: owner(Cell, Source).

#include "../lib/winds.lp".

wind(Direction) :- direction(Direction).

% A diagonal arrow meets the corner through which it enters a cell; with shared corners, its first is free.
meets((Row - (Down+1)/2, Column - (Right+1)/2), (Row, Column), Source) :-
    runs(Source, (Down, Right), Step, (Row, Column)), diagonal((Down, Right)), Step > 0, not free_step(Step).
free_step(1) :- option(shared_corners).

% At most one arrow meets any corner.
:- meets(Corner, _, _), 2 { owner(Cell, Source) : meets(Corner, Cell, Source) }.

%gpasp #include "../generate/eight-winds.lp".
