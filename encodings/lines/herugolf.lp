%* genre
title: Herugolf
aliases: [Hell Golf]
rules: Play each ball into a hole of its own, marked H, so that every hole gets a ball. A stroke runs horizontally or
  vertically through the centres of cells. The first is as many cells long as the ball's number, and each further one is a
  cell shorter; it may go straight on or turn. A ball with a ? may start with any length. A ball may fly over grey water,
  but never stops in it. No line crosses or touches a line, or runs over a ball or a hole.
group: lines
size: {max: 30, default: 10}
boards: {with: [square cells, no seam]}
keys:
  grid:
    place: grid
    about: a ball by the length of its first stroke, or ? if that is hidden; h for a hole; w for water
    noun: ball
    required: true
    value: number
    min: 1
    max: 29
    draw: white-circle
    signs:
      "?": {name: hidden, draw: white-circle, noun: ball}
      h: {name: cup, draw: cup, noun: hole}
      w: {name: water, draw: grey}
    dropped: "?"
answer:
  scheme: segments
  reads: link
  about: For each marked line, the length in steps of each straight piece of a line along it, or 0 if it has none. Only
    a length's last digit is written.
puzzlink:
  herugolf: {data: golf grid}
*%
% In:  clues cell(Cell); marked(Cell, Sign), for a hidden ball, a cup or water.
% Out: link(Cell, Other).

#include "../lib/arms.lp".
#include "../lib/beside.lp".
#include "../lib/follow.lp".
#include "../lib/grid_clues.lp".

#defined course_chosen/0.

ball(Cell) :- given(cell(Cell), _).
ball(Cell) :- marked(Cell, hidden).
cup(Cell) :- marked(Cell, cup).
water(Cell) :- marked(Cell, water).
line_end(Cell) :- ball(Cell).
line_end(Cell) :- cup(Cell).

% Lines run from cell to cell.
{ link(Cell, Other) } :- beside(Cell, Other).
occupied(Cell) :- leaves(Cell, _).

% Exactly one line leaves each ball, and one enters each hole.
:- line_end(Cell), not 1 { leaves(Cell, Direction) } 1.

% Anywhere else, a line never ends, branches or crosses another.
:- occupied(Cell), not line_end(Cell), not 2 { leaves(Cell, Direction) } 2.

% Every line comes from a ball.
root(Cell) :- ball(Cell).
:- occupied(Cell), not reached(Cell).

% There is at least one ball.
:- not ball(_).

% The strokes that some ball could play.
stroke_length(1..Side-1) :- not course_chosen, size(Rows, Columns), Side = (Rows; Columns).
may_play(Cell, Length) :- firm(cell(Cell), Length).
may_play(Cell, Length) :- ball(Cell), not firm(cell(Cell), _), stroke_length(Length).
may_play(Cell, Length) :- ball(Cell), surveyed(cell(Cell)), stroke_length(Length).
may_play(End, Length-1) :- may_play(Cell, Length), Length > 1, ray(Cell, _, Length, End), not line_end(End), not water(End).
arms_from(Cell, Longest) :- cell(Cell), Longest = #max { 1; Length : stroke_length(Length) }.

% A stroke is the first of some that follow the lines into a hole.
stroke(Cell, Direction, Length, End) :- may_play(Cell, Length), arm(Cell, Direction, Length), ray(Cell, Direction, Length, End).
holes_out(Cell, Direction, Length) :- stroke(Cell, Direction, Length, End), cup(End).
holes_out(Cell, (Down, Right), Length) :-
    stroke(Cell, (Down, Right), Length, End), not water(End), holes_out(End, Onward, Length-1), Onward != (-Down, -Right).

% A ball gets to a hole by strokes that are each a cell shorter than the last, and never stops in water.
:- ball(Cell), not holes_out(Cell, _, _).

% A ball's first stroke is as long as its number.
true_clue(cell(Cell), Length) :- claim(grid, cell(Cell), Length), holes_out(Cell, _, Length).

own(grid, domain).
clue_domain(cell(Cell), Length) :- grid_site(Cell), stroke_length(Length).

%gpasp #include "../generate/herugolf.lp".

#program draw.

% A line ends in an arrowhead, just before its hole.
joins(Cell, Other; Other, Cell) :- link(Cell, Other).
draw(between((Row, Column), (R, C)), greater, (R-Row, C-Column)) :- joins((Row, Column), (R, C)), marked((R, C), cup).
