%* genre
title: Nanro
rules: Write numbers in some cells, at least one in each outlined region. Each number tells how many cells of its region
  have a number. The numbered cells are all connected by their sides, and fill no square of two by two. Equal numbers in
  different regions never share a side.
group: digits
provides: [digits]
size: {max: 30, default: 10}
boards: any
keys:
  regions: {place: regions, required: true, connected: true, about: "a grid of labels, one for each region"}
  grid: {place: grid, value: number, min: 1, noun: given, about: a given number}
answer:
  about: The last digit of each number in each marked line, with X for each empty cell.
puzzlink:
  nanro: {data: [borders regions inner_borders, "numbers grid ?=(a hidden number)"]}
*%
% In:  region(Cell, Region); clues cell(Cell).
% Out: value(Cell, Number).

#include "../lib/connected.lp".
#include "../lib/digit/region_digits.lp".
#include "../lib/inner_borders.lp".
#include "../lib/squares.lp".
#include "../lib/tallies.lp".

% A firm number is the only count that its region is asked for.
settled_region(Region) :- firm(cell(Cell), _), region(Cell, Region).
tally_asked(Region, 1..Cells) :- region_cells(Region, Cells), not settled_region(Region).
tally_asked(Region, Count) :- firm(cell(Cell), Count), region(Cell, Region).
tally_cell(Region, Cell) :- region(Cell, Region).
tally_on(Region, Cell) :- numbered(Cell), region(Cell, Region).

% Each number tells how many cells of its region have one.
{ numbered(Cell) } :- cell(Cell).
tally(Region, Count) :- tally_is(Region, Count).
value(Cell, Count) :- numbered(Cell), region(Cell, Region), tally(Region, Count).

% Each region has a number.
:- region(_, Region), not numbered(Cell) : region(Cell, Region).

% Redundant: all numbers of a region are equal.
:- region(_, Region), not 1 { tally(Region, Count) } 1.

% Equal numbers in different regions do not share a side.
:- beside(Cell, Other), region(Cell, Region), not region(Other, Region), value(Cell, Count), value(Other, Count).

% Equal numbers do not meet across a border inside a region.
:- inner_border(_, Cell, Other), numbered(Cell), numbered(Other).

% The numbered cells are connected, and fill no square of two by two.
in_set(numbers, Cell) :- numbered(Cell).
connected(numbers).
no_square(numbers).

% A given is sure to be numbered, and so is some cell of the smallest region.
set_anchor(numbers, Cell) :- firm(cell(_), _), Cell = #min { Given : firm(cell(Given), _) }.
set_anchor(numbers, Cell) :- not firm(cell(_), _), region(Cell, Region), (_, Region) = #min { (Cells, Own) : region_cells(Own, Cells) }.

%gpasp #include "../generate/nanro.lp".
