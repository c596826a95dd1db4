%* genre
title: Numberlink
aliases: [Arukone]
rules: Join each pair of equal numbers by a path through the centres of cells, horizontally and vertically. No cell is
  visited twice, whether by one path or by two, and there are no other lines. Cells may stay empty, unless the puzzle
  says Fill.
group: lines
size: {max: 30, default: 10}
boards: any
keys:
  grid: {place: grid, value: number, max: 999, count: 2, clue: false, noun: end, about: "the ends of the paths, each number twice"}
  fill: {place: whole, value: flag, about: whether the paths must use every cell}
answer:
  scheme: segments
  reads: link
  about: For each marked line, the length in steps of each straight piece of a path along it, or 0 if it has none. Only
    a length's last digit is written.
clingo: [--eq=0, --trans-ext=no, --score-res=multiset]
puzzlink:
  arukone: {data: numbers grid, sets: {fill: true}, means: {e: not fill}}
  numlin, numberlink: {data: numbers grid}
*%
% In:  marked(Cell, Number), option(fill). The numbers are only names, and none makes sense alone, so they are no clues.
% Out: link(Cell, Other).

#include "../lib/follow.lp".
#include "../lib/taut_paths.lp".

% A path runs from a cell to one beside it.
{ link(Cell, Other) } :- beside(Cell, Other).
joined(Cell, Other; Other, Cell) :- link(Cell, Other).
occupied(Cell) :- joined(Cell, _).
end(Cell) :- marked(Cell, _).

% Exactly one line leaves each number.
:- end(Cell), not 1 { joined(Cell, Other) } 1.

% A path enters and leaves each cell without a number once.
:- occupied(Cell), not end(Cell), not 2 { joined(Cell, Other) } 2.

% Each cell of a path belongs to one pair of numbers.
path_name(Number) :- marked(_, Number).
carries(Cell, Number) :- marked(Cell, Number).
1 { carries(Cell, Number) : path_name(Number) } 1 :- occupied(Cell).

% A path joins two equal numbers.
:- joined(Cell, Other), carries(Cell, Number), not carries(Other, Number).

% No line closes into a loop.
root(Cell) :- end(Cell).
:- occupied(Cell), not reached(Cell).

% With Fill, the paths use every cell.
:- option(fill), cell(Cell), not occupied(Cell).
may_stray :- not option(fill).

%gpasp #include "../generate/numberlink.lp".
