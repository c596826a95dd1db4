%* genre
title: Country Road
rules: Draw one closed loop through the centres of cells, horizontally and vertically, that visits no cell twice. It enters
  and leaves each outlined region exactly once. A number tells how many cells of its region the loop visits. Of two cells
  that share a side across a thick border, the loop visits at least one.
group: lines
size: {max: 60, default: 10}
boards: any
keys:
  regions: {place: regions, required: true, about: "a grid of labels, one for each region"}
  grid: {place: grid, value: number, min: 1, max: 3600, draw: corner,
    about: "the number of a region's cells on the loop, in any cell of it"}
  optional_regions: {place: whole, value: flag, about: the loop may miss a region,
    rule: "In this puzzle, the loop enters each region at most once, and may miss one that has no number."}
answer:
  scheme: segments
  reads: link
  about: For each marked line, the length in steps of each straight piece of the loop along it, or 0 if it has none. Only
    a length's last digit is written.
puzzlink:
  country: {data: [borders regions inner_borders, "rooms grid ?=."], means: {e: optional_regions}}
*%
% In:  region(Cell, Region), clues cell(Cell), option(optional_regions).
% Out: link(Cell, Other).

#include "../lib/inner_borders.lp".
#include "../lib/loop_inside.lp".
#include "../lib/passes.lp".
#include "../lib/region_numbers.lp".

walkable(Cell) :- cell(Cell).
region_counts(Cell) :- occupied(Cell).

% The loop enters and leaves each region exactly once.
passes_wanted(1).
:- passes_wrong(Region), not option(optional_regions).

% The loop enters each region at most once.
:- option(optional_regions), passed_region(Region),
   3 #sum { 1, Cell, Other : region_door(Region, Cell, Other), link(Cell, Other);
            2, Cell, Other : inner_border(Region, Cell, Other), link(Cell, Other) }.

% Of two cells that share a side across a border, the loop visits at least one.
:- region_door(_, Cell, Other), not occupied(Cell), not occupied(Other).
:- inner_border(_, Cell, Other), not occupied(Cell), not occupied(Other).

% Of any two cells across a border, one is on the loop.
anchor(Cell; Other) :- (Cell, Other) = #min { (First, Second) : region_door(_, First, Second) }.

%gpasp #include "../generate/country-road.lp".

#program read.

% A region that the loop misses gets no number, since 0 is none.
unprinted_clue(cell(Cell)) :- option(optional_regions), true_clue(cell(Cell), 0).
