%* genre
title: Four Winds
rules: Draw horizontal and vertical arrows from the numbered cells so that every empty cell is covered by exactly
  one. A number is the total of cells that its arrows cover, not counting its own. A question mark stands for
  any number.
boards: {with: [straight lines, no seam]}
puzzlink:
  walllogic: {data: blocks grid +=(a black cell)}
*%
% In:  marked(Cell, hidden), clues cell(Cell).
% Out: owner(Cell, Source).

#include "../lib/winds.lp".

wind(Direction) :- straight(Direction).

%gpasp #include "../generate/four-winds.lp".
