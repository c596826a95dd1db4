%* genre
title: Simple Loop
aliases: [Pure Loop]
rules: Draw one closed loop through the centres of cells, horizontally and vertically. It visits every white cell exactly
  once, and no black cell.
group: lines
size: {max: 100, default: 10}
boards: any
keys:
  grid: {place: grid, about: x for a black cell, signs: {x: {name: wall, draw: black, noun: black cell}}}
answer:
  scheme: segments
  reads: link
  about: For each marked line, the length in steps of each straight piece of the loop along it, or 0 if it has none. Only
    a length's last digit is written.
puzzlink:
  simpleloop: {data: holes grid 1=x}
*%
% In:  marked(Cell, wall).
% Out: link(Cell, Other).

#include "../lib/full_loop.lp".

blocked(Cell) :- marked(Cell, wall).

%gpasp #include "../generate/simple-loop.lp".
