%* genre
title: Tatamibari
rules: Divide the grid into rectangles along its lines, so that each holds exactly one clue. One with a plus is a square,
  one with a level bar is wider than it is tall, and one with an upright bar is taller than it is wide. One with a
  question mark may be any of these. Four rectangles never meet at a point.
size: {max: 40, default: 8}
boards: {with: [square cells, no seam]}
keys:
  grid:
    place: grid
    about: + for a square, - for a wide rectangle, | for a tall one, or ? for any; only . is an empty cell
    signs:
      "+": {name: square, draw: plus, noun: plus, clue: true}
      "-": {name: wide, draw: minus, noun: level bar, clue: true}
      "|": {name: tall, draw: upright, noun: upright bar, clue: true}
      "?": {name: hidden, noun: question mark}
    dropped: "?"
draw: {grid: dashed}
puzzlink:
  tatamibari: {data: "numbers grid 1=| 2=- 3=+"}
*%
% In:  clues cell(Cell), square, wide or tall; marked(Cell, hidden).
% Out: area_border(Cell, Other).

#include "../lib/quads.lp".
#include "../lib/rectangles.lp".

% Four rectangles never meet at a point.
:- quad(First, Second, Third, Fourth),
   area_border(First, Second), area_border(Second, Third), area_border(Fourth, Third), area_border(First, Fourth).

clue_domain(cell(Source), (square; wide; tall)) :- grid_site(Source).

% A plus lies in a square, a level bar in a wide rectangle, and an upright bar in a tall one.
true_clue(cell(Source), square) :- claim(grid, cell(Source), square), height(Source, Side), width(Source, Side).
true_clue(cell(Source), wide) :- claim(grid, cell(Source), wide), height(Source, Height), width(Source, Width), Height < Width.
true_clue(cell(Source), tall) :- claim(grid, cell(Source), tall), height(Source, Height), width(Source, Width), Height > Width.

#include "../lib/framed.lp".
%gpasp #include "../generate/tatamibari.lp".
