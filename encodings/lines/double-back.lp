%* genre
title: Double Back
rules: Draw one closed loop through the centres of cells, horizontally and vertically. It visits every white cell exactly
  once, and no grey cell. It enters and leaves each outlined region exactly twice.
group: lines
size: {max: 60, default: 10}
boards: any
keys:
  regions: {place: regions, required: true, holes: true, about: "a grid of labels, one for each region, with . for a grey cell"}
  grid: {place: grid, about: x for a grey cell, signs: {x: {name: wall, draw: hole, noun: grey cell}}}
answer:
  scheme: segments
  reads: link
  about: For each marked line, the length in steps of each straight piece of the loop along it, or 0 if it has none. Only
    a length's last digit is written.
puzzlink:
  doubleback: {data: borders regions inner_borders, optional: holes grid 1=x}
*%
% In:  region(Cell, Region), marked(Cell, wall).
% Out: link(Cell, Other).

#include "../lib/full_loop.lp".
#include "../lib/inner_borders.lp".
#include "../lib/passes.lp".

blocked(Cell) :- marked(Cell, wall).
blocked(Cell) :- cell(Cell), not region(Cell, _).

% The loop enters and leaves each region exactly twice.
passes_wanted(2).
:- passes_wrong(Region).

%gpasp #include "../generate/double-back.lp".
