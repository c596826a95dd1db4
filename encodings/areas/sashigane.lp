%* genre
title: Sashigane
rules: Divide the grid along its lines into L shapes, each one cell wide and with two arms of any lengths. A circle lies
  at the bend of its L, and a number in it tells how many cells the L has. An arrow lies at an end of its L, and points
  at the bend. An L need not have any clue.
size: {max: 40, default: 10}
boards: {with: [square cells, no seam]}
keys:
  grid:
    place: grid
    about: the size of the L that bends here, o for an empty circle, or ^ v < > for an arrow
    value: number
    min: 3
    draw: white-circle
    signs:
      o: {name: circle, draw: white-circle, clue: true}
      "^": {name: up, draw: arrow, way: N, noun: arrow, clue: true}
      v: {name: down, draw: arrow, way: S, noun: arrow, clue: true}
      "<": {name: left, draw: arrow, way: W, noun: arrow, clue: true}
      ">": {name: right, draw: arrow, way: E, noun: arrow, clue: true}
draw: {grid: dashed}
puzzlink:
  sashigane: {data: "numbers-or-ways grid ?=o @=. N=^ S=v W=< E=>"}
*%
% In:  clues cell(Cell): a number, circle, or the name of an arrow.
% Out: area_border(Cell, Other).

#include "../lib/areas.lp".
#include "../lib/arrow_signs.lp".
#include "../lib/grid_clues.lp".
#include "../lib/steps.lp".

#defined false_clue/2.

stepping(Way) :- straight(Way).
{ same_area(Cell, Other) } :- beside(Cell, Other).
goes_on(Cell, Way) :- next(Cell, Way, Other), area_step(Cell, Other).
bend(Cell) :- goes_on(Cell, (0, _)), goes_on(Cell, (_, 0)).
faces_bend(Cell, Way) :- goes_on(Cell, Way), next(Cell, Way, Other), bend(Other).
faces_bend(Cell, Way) :- goes_on(Cell, Way), next(Cell, Way, Other), faces_bend(Other, Way).

% An L is one cell wide, and never branches.
:- cell(Cell), 3 { goes_on(Cell, Way) }.

% Each L has exactly one bend.
:- cell(Cell), not 1 { bend(Cell); faces_bend(Cell, Way) } 1.

sized(Cell) :- asked(cell(Cell), Size), Size != circle, not sign_points(Size, _).
on_arm(Cell, Way, Cell) :- sized(Cell), straight(Way).
on_arm(Cell, Way, Other) :- on_arm(Cell, Way, Last), goes_on(Last, Way), next(Last, Way, Other).
clue_domain(cell(Cell), circle) :- surveyed(cell(Cell)).
clue_domain(cell(Cell), Sign) :- surveyed(cell(Cell)), sign_points(Sign, Way), next(Cell, Way, _).
clue_domain(cell(Cell), 3..Rows+Columns-1) :- surveyed(cell(Cell)), size(Rows, Columns).

% A circle lies at a bend, and its number is the size of its L. An arrow lies at an end, and points at the bend.
true_clue(cell(Cell), circle) :- claim(grid, cell(Cell), circle), bend(Cell).
true_clue(cell(Cell), Size) :- claim(grid, cell(Cell), Size), Size != circle, not sign_points(Size, _), bend(Cell),
    Size #count { Other : on_arm(Cell, _, Other) } Size.
true_clue(cell(Cell), Sign) :- claim(grid, cell(Cell), Sign), sign_points(Sign, Way), goes_on(Cell, Way), { goes_on(Cell, _) } 1.
:- false_clue(cell(Cell), _), not bend(Cell).

#include "../lib/framed.lp".
%gpasp #include "../generate/sashigane.lp".
