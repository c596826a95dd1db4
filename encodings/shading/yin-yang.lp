%* genre
title: Yin-Yang
aliases: [Shiromaru-Kuromaru]
rules: Put a black or a white circle in every empty cell. All black circles are connected through the sides of their cells,
  and so are all white ones. No square of two by two cells has four circles of one colour.
group: shading
size: {max: 50, default: 10}
boards: any
ground_once: true
keys:
  grid:
    place: grid
    about: b for a black circle, w for a white one
    signs:
      b: {name: black, draw: black-circle, noun: black circle, clue: true}
      w: {name: white, draw: white-circle, noun: white circle, clue: true}
answer:
  reads: shaded
  any_of: OX
  about: For each marked line, O for a black circle and X for a white one.
draw: {shaded: black-circle, unshaded: white-circle}
puzzlink:
  yinyang: {data: threes grid 1=w 2=b}
*%
% In:  clues cell(Cell), black or white.
% Out: shaded(Cell) for the black cells.

#include "../lib/connected.lp".
#include "../lib/grid_clues.lp".
#include "../lib/squares.lp".
#include "../lib/unchequered.lp".

colour(black; white).
{ shaded(Cell) } :- cell(Cell).
in_set(black, Cell) :- shaded(Cell).
in_set(white, Cell) :- cell(Cell), not shaded(Cell).

% A given circle keeps its colour.
clue_domain(cell(Cell), Colour) :- surveyed(cell(Cell)), colour(Colour).
true_clue(cell(Cell), Colour) :- claim(grid, cell(Cell), Colour), in_set(Colour, Cell).

% Each colour is connected, and fills no square of two by two. So every such square has both.
connected(Colour) :- colour(Colour).
no_square(Colour) :- colour(Colour).
set_anchor(Colour, (Rows/2 + (0..1), Columns/2 + (0..1))) :- colour(Colour), size(Rows, Columns), quad((Rows/2, Columns/2), _, _, _).

% Redundant: around the border of a plain grid, the colour changes at most twice.
rim_step((Row, Column), (Row, Column+1)) :- size(Rows, Columns), Row = (1; Rows), Column = 1..Columns-1.
rim_step((Row, Column), (Row+1, Column)) :- size(Rows, Columns), Row = 1..Rows-1, Column = (1; Columns).
change(Cell, Other) :- rim_step(Cell, Other), in_set(Colour, Cell), not in_set(Colour, Other).
:- plain_board, 3 { change(Cell, Other) }.

%gpasp #include "../generate/yin-yang.lp".
