%* genre
title: Lockout
aliases: [Lockout Lines]
rules: The digits in the two diamonds of a line differ by at least half the greatest digit, rounded down, which is 4 with
  the digits 1 to 9. The puzzle may name another gap. Each other digit of the line is less than both, or greater than both.
modifies: sudoku
needs: [digits]
boards: any
keys:
  lockout_lines: {place: path, distinct: true, draw: diamond, noun: lockout line, about: paths from diamond to diamond}
  lockout_gap:
    {place: whole, value: number,
     about: "the least difference; by default half the greatest digit, rounded down"}
*%

#include "../lib/clue/fits.lp".
#include "../lib/clue/lines.lp".
#include "../lib/digit/order.lp".

lockout_least(Gap) :- setting(lockout_gap, Gap).
lockout_least(Top / 2) :- top_digit(Top), not setting(lockout_gap, _).
bound_pair(Line, First, Last) :- claim(lockout_lines, Line), cell_of(Line, 1, First), cell_count(Line, Cells), cell_of(Line, Cells, Last).

% The digits in two diamonds differ by at least the gap, and the others on their line are less or greater than both.
uses(lockout_lines, fits).
fits(lockout_lines, Digit, Other) :- digit(Digit), digit(Other), lockout_least(Gap), Other - Digit >= Gap.
wrong(Line) :- claim(lockout_lines, Line), bound_pair(Line, First, Last), (Low, High) = (First, Last; Last, First),
    step_of(Line, _, Cell), Cell != Last, value(Cell, Digit), digit(Digit), not at_least(Low, Digit+1), at_least(High, Digit).
