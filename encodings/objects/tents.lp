%* genre
title: Tents
aliases: [Tents and Trees]
rules: Pitch one tent for each tree, in an empty cell that shares a side with that tree. Every tent belongs to exactly
  one tree, though it may stand beside others too. Tents do not touch each other, not even at a corner. A number
  outside counts the tents in its row or column.
group: objects
size: {max: 100, default: 10}
boards: any
keys:
  grid: {place: grid, about: t for a tree, signs: {t: {name: tree, draw: tree, noun: tree}}}
  top, bottom, left, right: {place: side, value: number, max: 50, about: the number of tents in the line}
answer:
  scheme: leftmost
  reads: shaded
  about: For each row from the top, the last digit of the column of its leftmost tent, or 0 if it has none.
draw: {shaded: tent}
puzzlink:
  tents: {data: [numbers top left, marks grid 1=t], either_side: true}
*%
% In:  marked(Cell, tree), clues sight(Start, Direction).
% Out: shaded(Cell) for the tents. Which tree has which is no part of the solution.

#include "../lib/adjacent.lp".
#include "../lib/line_counts.lp".
#include "../lib/touching.lp".

{ shaded(Cell) } :- cell(Cell), not marked(Cell, tree).
{ tied(Tree, Cell) } :- marked(Tree, tree), adjacent(Tree, Cell), shaded(Cell).

% Each tree has one tent of its own beside it.
:- marked(Tree, tree), not 1 { tied(Tree, Cell) } 1.

% Each tent belongs to one tree.
:- shaded(Cell), not 1 { tied(Tree, Cell) } 1.

% Tents do not touch, not even at a corner.
:- shaded(Cell), shaded(Other), touching(Cell, Other), Cell < Other.

%gpasp #include "../generate/tents.lp".
