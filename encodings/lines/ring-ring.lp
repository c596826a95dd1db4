%* genre
title: Ring-Ring
rules: Draw rectangles through the centres of white cells, so that every white cell has a line and no black cell has one.
  Two rectangles may cross, but they never share a corner or a piece of a side.
group: lines
size: {max: 30, default: 10}
boards: {with: [square cells, no seam]}
keys:
  grid: {place: grid, about: x for a black cell, signs: {x: {name: wall, draw: black, noun: black cell}}}
answer:
  scheme: segments
  reads: link
  about: For each marked line, the length in steps of each side of a rectangle along it, or 0 if it has none. Only
    a length's last digit is written.
puzzlink:
  ringring: {data: gaps grid 1=x}
*%
% In:  marked(Cell, wall).
% Out: link(Cell, Other).

#include "../lib/arms.lp".
#include "../lib/crossing_lines.lp".

walkable(Cell) :- cell(Cell), not marked(Cell, wall).
arms_from(Cell, #sup) :- cell(Cell).

% From a corner, the length of one side is carried along the other.
square_to((Down, Right), (Right, Down; -Right, -Down)) :- straight((Down, Right)).
opposite_side(Next, Way, Across, Steps) :- turn(Cell), leaves(Cell, Way), square_to(Way, Across), arm(Cell, Across, Steps), next(Cell, Way, Next).
opposite_side(Next, Way, Across, Steps) :- opposite_side(Cell, Way, Across, Steps), leaves(Cell, Way), next(Cell, Way, Next).

% Each loop is a rectangle: from both ends of a side, it runs equally far in the same direction.
:- opposite_side(Cell, Way, Across, Steps), turn(Cell), not leaves(Cell, Way), not arm(Cell, Across, Steps).

% There is at least one rectangle.
:- not walkable(_).

%gpasp #include "../generate/ring-ring.lp".
