%* genre
title: Slitherlink (Diagonal)
aliases: [Diagonal Slitherlink]
rules: Draw one closed loop from corner to corner, along the sides and diagonals of the cells. It never touches or
  crosses itself. A number says how many sides and diagonals of its cell the loop uses.
group: lines
size: {max: 150, default: 6}
boards: {with: [square cells]}
ground_once: true
keys:
  grid: {place: grid, value: number, max: 4, about: the number of the cell's sides and diagonals on the loop}
answer:
  reads: slashed
  symbol: X
  blank: O
  any_of: XO
  about: For each marked line, X for a cell that the loop cuts diagonally and O for any other.
draw: {grid: dashed, links: corners}
*%
% In:  clues cell(Cell).
% Out: link(Corner, Other), and slashed(Cell) for the answer key.

#include "../lib/fences.lp".
#include "../lib/loop.lp".

% One loop runs along sides and diagonals.
outlined(Cell) :- cell(Cell).
slash(Cell, Low, High) :- cell(Cell), side_of(Cell, Low, _), side_of(Cell, _, High), Low < High, not side_of(Cell, Low, High).
edge(Corner, Other) :- cell(Cell), side_of(Cell, Corner, Other).
edge(Corner, Other) :- slash(_, Corner, Other).

% No cell holds both of its diagonals.
:- slash(Cell, Corner, Other), slash(Cell, Later, Another), Corner < Later, link(Corner, Other), link(Later, Another).

slashed(Cell) :- slash(Cell, Corner, Other), link(Corner, Other).
#show slashed/1.

%gpasp #include "../generate/slitherlink-diagonal.lp".
