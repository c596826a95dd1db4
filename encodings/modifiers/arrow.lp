%* genre
title: Arrow
aliases: [Arrow Sums]
rules: The digits along an arrow add up to the digit in its circle, or to the number that its pill spells from left to right
  or from top to bottom. Digits may repeat on an arrow.
modifies: sudoku
needs: [digits]
boards: any
keys:
  arrows: {place: path, directed: true, draw: arrow, noun: arrow, about: paths from the circle to the tip}
  pills:
    {place: figure, headed: true, draw: arrow, noun: pill,
     about: "the cells of a pill, with the paths that start in it, such as r1c1 r1c2: [r1c2 r2c3 r3c3]"}
*%
% A pill is string 1 of its figure, and its arrows are the others.

#include "../lib/clue/figures.lp".
#include "../lib/clue/lines.lp".
#include "../lib/digit/totals.lp".

addend(Arrow, Index, Cell) :- claim(arrows, Arrow), cell_of(Arrow, Index, Cell), Index > 1.
total_limit(Arrow, Top+1) :- claim(arrows, Arrow), top_digit(Top).

% The digits along an arrow add up to the digit in its circle.
wrong(Arrow) :- claim(arrows, Arrow), cell_of(Arrow, 1, Circle), not cell_has_digit(Circle).
wrong(Arrow) :- claim(arrows, Arrow), cell_of(Arrow, 1, Circle), at_least(Circle, Total), not total_reaches(Arrow, Total).
wrong(Arrow) :- claim(arrows, Arrow), cell_of(Arrow, 1, Circle), total_reaches(Arrow, Total), Total > 0, not at_least(Circle, Total).

pill_arrow(Pill, String) :- claim(pills, Pill), in_figure(Pill, String, 2, _), String > 1.
addend((Pill, String), Index, Cell) :- pill_arrow(Pill, String), in_figure(Pill, String, Index, Cell), Index > 1.
total_limit((Pill, String), Cells * Top) :-
    pill_arrow(Pill, String), top_digit(Top), Cells = { in_figure(Pill, String, Index, Cell) }.

% A number that is beyond the reach of the pill's first arrow is not spelled out.
pill_shift(Digit, 10) :- digit(Digit), Digit < 10.
pill_shift(Digit, 100) :- digit(Digit), Digit >= 10.
pill_start(Pill, 0, 0) :- pill_arrow(Pill, 2).
pill_start(Pill, Index, Before * Shift + Digit) :- pill_start(Pill, Index-1, Before), in_figure(Pill, 1, Index, Cell),
    value(Cell, Digit), pill_shift(Digit, Shift), total_limit((Pill, 2), Limit), Before * Shift + Digit < Limit.
pill_spells(Pill, Total) :- pill_start(Pill, Index, Total), not in_figure(Pill, 1, Index+1, _).
pill_reaches(Pill, Total) :- pill_spells(Pill, Total).
pill_reaches(Pill, Total-1) :- pill_reaches(Pill, Total), Total > 0.

% The digits along each arrow of a pill add up to the number that it spells.
wrong(Pill) :- claim(pills, Pill), pill_arrow(Pill, String), pill_reaches(Pill, Total), not total_reaches((Pill, String), Total).
wrong(Pill) :- claim(pills, Pill), pill_arrow(Pill, String), total_reaches((Pill, String), Total), not pill_reaches(Pill, Total).

% Redundant: a pill spells exactly one number.
:- in_force(Pill), pill_arrow(Pill, 2), not pill_reaches(Pill, 0).
:- pill_spells(Pill, Total), pill_reaches(Pill, Total+1).

%gpasp #include "../generate/arrow.lp".
