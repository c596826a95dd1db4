%* genre
title: Heteromino
rules: Divide the white cells along the grid's lines into areas of three cells, each in one piece. Two areas that share a
  side never have the same shape in the same position. They may be alike if one is turned.
size: {max: 40, default: 8}
boards: {with: [square cells, no seam]}
keys:
  grid: {place: grid, about: x for a black cell, signs: {x: {name: hole, draw: black, noun: black cell}}}
draw: {grid: dashed}
puzzlink:
  heteromino: {data: "decimals grid 7=x ?=."}
*%
% In:  marked(Cell, hole).
% Out: area_border(Cell, Other).

#include "../lib/tilings.lp".

polyomino_size(3).

% Two areas that share a side never have the same shape in the same position.
lies_as(Cell, Form) :- laid((Form, Corner)), placing_cell((Form, Corner), Cell).
:- area_border(Cell, Other), lies_as(Cell, Form), lies_as(Other, Form).

#include "../lib/framed.lp".
%gpasp #include "../generate/heteromino.lp".
