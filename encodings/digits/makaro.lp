%* genre
title: Makaro
rules: Place a number in each white cell, so that each outlined region holds the numbers from 1 to its number of cells.
  Equal numbers never share a side. An arrow in a black cell points at the greatest of the numbers that share a side with
  that cell, and no other of them is as great.
group: digits
size: {max: 40, default: 10}
boards: {with: [square cells]}
keys:
  regions:
    place: regions
    required: true
    connected: true
    holes: true
    about: a grid of labels, one for each region, with . for a black cell
  grid:
    place: grid
    about: a given number, or in a black cell ^ v < > for an arrow
    value: number
    min: 1
    noun: given
    signs:
      "^": {name: up, draw: arrow, way: N, noun: arrow, clue: true, in_hole: true}
      v: {name: down, draw: arrow, way: S, noun: arrow, clue: true, in_hole: true}
      "<": {name: left, draw: arrow, way: W, noun: arrow, clue: true, in_hole: true}
      ">": {name: right, draw: arrow, way: E, noun: arrow, clue: true, in_hole: true}
answer:
  about: The last digit of each number in each marked line, with X for each black cell.
draw: {holes: black}
puzzlink:
  makaro: {data: [borders regions, "numbers-or-holes grid N=^ S=v W=< E=>"]}
*%
% In:  region(Cell, Region), for the white cells; clues cell(Cell), a number or the name of an arrow.
% Out: value(Cell, Number).

#include "../lib/adjacent.lp".
#include "../lib/arrow_signs.lp".
#include "../lib/digit/region_digits.lp".
#include "../lib/steps.lp".

{ value(Cell, Number) } :- may_hold(Cell, Number).

% Each white cell holds one number.
:- region(Cell, _), not 1 { value(Cell, Number) } 1.

% A region holds each number from 1 to its number of cells once.
:- region_cells(Region, Count), Number = 1..Count, not 1 { value(Cell, Number) : region(Cell, Region) } 1.

% Equal numbers never share a side.
:- beside(Cell, Other), value(Cell, Number), value(Other, Number).

stepping(Way) :- straight(Way).
pointed_at(Cell, Sign, Other) :- cell(Cell), not region(Cell, _), sign_points(Sign, Way), next(Cell, Way, Other), region(Other, _).
clue_domain(cell(Cell), Sign) :- surveyed(cell(Cell)), pointed_at(Cell, Sign, _).
reaches(Cell, 1..Number) :- value(Cell, Number).
matched(Cell, Sign) :- asked(cell(Cell), Sign), pointed_at(Cell, Sign, Target), value(Target, Number),
    adjacent(Cell, Other), Other != Target, reaches(Other, Number).

% An arrow points at a number that is greater than all others beside its cell.
true_clue(cell(Cell), Sign) :- claim(grid, cell(Cell), Sign), pointed_at(Cell, Sign, _), not matched(Cell, Sign).

%gpasp #include "../generate/makaro.lp".
