%* genre
title: Akari
aliases: [Light Up, Bijutsukan]
rules: Place bulbs in some white cells. A bulb lights its own cell, and shines along its row and column until it meets a
  black cell. Every white cell must be lit, and no bulb may shine on another. A number counts the bulbs in the cells
  that share a side with it.
group: objects
size: {max: 100, default: 10}
boards: {with: [straight lines]}
answer:
  scheme: leftmost
  reads: shaded
  about: For each row from the top, the last digit of the column of its leftmost bulb, or 0 if it has none.
draw: {shaded: bulb}
puzzlink:
  akari, lightup, bijutsukan: {data: "fives grid ?=x"}
*%
% In:  marked(Cell, wall), clues cell(Cell).
% Out: shaded(Cell) for the bulbs.

#include "../lib/steps.lp".
#include "../lib/walls.lp".

{ shaded(Cell) } :- floor(Cell).
wall_counts(Cell) :- shaded(Cell).

% A corridor is a straight run of white cells, named by its first cell and its direction. One more starts at a seam, so
% that a ring has one.
stepping(Direction) :- axis(Direction).
goes_on(Cell, Direction) :- next(Before, Direction, Cell), floor(Before), Before < Cell.
corridor((Start, Direction)) :- floor(Start), axis(Direction), not goes_on(Start, Direction).
in_corridor((Start, Direction), Start) :- corridor((Start, Direction)).
in_corridor((Start, Direction), Next) :- in_corridor((Start, Direction), Cell), next(Cell, Direction, Next), floor(Next).
lit(Corridor) :- in_corridor(Corridor, Cell), shaded(Cell).

% Every white cell is lit.
:- floor(Cell), not lit(Corridor) : in_corridor(Corridor, Cell).

% No bulb shines on another.
:- corridor(Corridor), 2 { shaded(Cell) : in_corridor(Corridor, Cell) }.

%gpasp #include "../generate/akari.lp".
