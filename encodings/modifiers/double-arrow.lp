%* genre
title: Double Arrow
aliases: [Double Arrows]
rules: The digits on a line between two circles add up to as much as the two in the circles.
modifies: sudoku
needs: [a digit in every cell]
boards: any
symbols: {with: [numbers, no empty cell]}
keys:
  double_arrows:
    {place: path, distinct: true, shortest: 3, draw: between, noun: double arrow,
     about: paths from circle to circle}
*%

#include "../lib/clue/bounds.lp".
#include "../lib/clue/lines.lp".

addend((Line, circles), Cell) :- claim(double_arrows, Line), cell_count(Line, Last), cell_of(Line, (1; Last), Cell).
addend((Line, shaft), Cell) :- claim(double_arrows, Line), step_of(Line, _, Cell), step_of(Line, Cell, _).

% The digits between two circles add up to as much as those in the circles.
wrong(Line) :- claim(double_arrows, Line), sum_at_least((Line, _), Total), Part = (circles; shaft), not sum_at_least((Line, Part), Total).
