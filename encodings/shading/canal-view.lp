%* genre
title: Canal View
aliases: [Canal]
rules: Shade some empty cells so that they all hang together by their sides, with no square of two by two cells fully
  shaded. A number counts the shaded cells that can be seen from it along its row and column; an unshaded cell blocks the
  view. A question mark stands for any number.
group: shading
size: {max: 30, default: 10}
boards: {with: [straight lines, no seam]}
keys:
  grid:
    place: grid
    about: the number of shaded cells seen, or ? where it is hidden
    value: number
    max: 99
    signs: {"?": {name: hidden, noun: question mark, clue: true}}
answer:
  scheme: runs
  reads: shaded
  about: For each marked line, the length of each run of shaded cells, or 0 if it has none. Only a number's last digit is written.
puzzlink:
  canal: {data: numbers grid}
*%
% In:  clues cell(Cell), with a number or hidden.
% Out: shaded(Cell).

#include "../lib/clear_clues.lp".
#include "../lib/connected.lp".
#include "../lib/grid_clues.lp".
#include "../lib/rays.lp".
#include "../lib/squares.lp".

{ shaded(Cell) } :- cell(Cell), not firm(cell(Cell), _).

% The shaded cells hang together, and fill no square of two by two. One lies beside any number but 0.
in_set(canal, Cell) :- shaded(Cell).
connected(canal).
no_square(canal).
greatest_clue(Cell) :- (_, Cell) = #max { (Count, Own) : clue(cell(Own), Count), Count != hidden }.
set_anchor(canal, Other) :- greatest_clue(Cell), holds(cell(Cell), Count), Count > 0, adjacent(Cell, Other).

% One step past a firm number, a view is too long already.
ray_from(Cell, Way, Count+1) :- firm(cell(Cell), Count), Count != hidden, straight(Way).
ray_from(Cell, Way, #sup) :- clue(cell(Cell), Count), Count != hidden, not firm(cell(Cell), _), straight(Way).
ray_from(Cell, Way, #sup) :- surveyed(cell(Cell)), straight(Way).
canal_runs(Cell, Way, 0) :- ray_from(Cell, Way, _).
canal_runs(Cell, Way, Step+1) :- canal_runs(Cell, Way, Step), ray(Cell, Way, Step+1, Other), shaded(Other).

own(grid, domain).
clue_domain(cell(Cell), 0..Most) :- surveyed(cell(Cell)), Most = #count { Other : ray(Cell, _, Step, Other), Step > 0 }.
true_clue(cell(Cell), hidden) :- asked(cell(Cell), hidden).

% A number counts the shaded cells in the straight runs that start beside it.
true_clue(cell(Cell), Count) :- claim(grid, cell(Cell), Count), Count != hidden, not shaded(Cell),
    Count #count { Way, Step : canal_runs(Cell, Way, Step), Step > 0 } Count.

%gpasp #include "../generate/canal-view.lp".
