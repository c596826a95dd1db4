%* genre
title: Domino Search
aliases: [Dominosa, Domino Hunt]
rules: Divide the cells with numbers into dominoes, each made of two cells that share a side. No two dominoes show the same
  pair of numbers, in either order. Cells without a number belong to no domino.
size: {max: 40, default: 8x9}
boards: any
keys:
  grid: {place: grid, value: number, max: 99, clue: false, required: true, about: "the numbers, with . for a hole"}
draw: {grid: dashed}
*%
% In:  marked(Cell, Number). Without its number a cell would be a hole, so the numbers are no clues.
% Out: area_border(Cell, Other). Each hole is an area of its own.

#include "../lib/areas.lp".

numbered(Cell) :- marked(Cell, _).
{ same_area(Cell, Other) } :- beside(Cell, Other), numbered(Cell), numbered(Other).

% Each cell with a number lies in exactly one domino.
:- numbered(Cell), not 1 { area_step(Cell, Other) } 1.

shows(Cell, Other, (Low, High)) :- same_area(Cell, Other), marked(Cell, Low), marked(Other, High), Low <= High.
shows(Cell, Other, (Low, High)) :- same_area(Cell, Other), marked(Cell, High), marked(Other, Low), Low < High.
used(Pair) :- shows(_, _, Pair).

% No two dominoes show the same pair of numbers.
:- used(Pair), 2 { shows(Cell, Other, Pair) }.

number(Number) :- marked(_, Number).
whole_set :- Numbers = #count { Number : number(Number) }, Numbers * (Numbers+1) { numbered(Cell) }.

% Redundant: there are as many dominoes as pairs of numbers, so every pair is used.
:- whole_set, number(Low), number(High), Low <= High, not used((Low, High)).

#program draw.

draw(Cell, hole) :- cell(Cell), not marked(Cell, _).

%gpasp #include "../generate/domino-search.lp".
