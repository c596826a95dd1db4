%* genre
title: Alternating Stripes
aliases: [Up and Down]
rules: No digit repeats on a grey stripe, and its digits go up and down by turns. The first step may go either way.
modifies: sudoku
needs: [a digit in every cell]
boards: any
symbols: {with: [numbers, no empty cell]}
keys:
  stripes: {place: path, distinct: true, draw: line, noun: stripe, about: lines that go up and down by turns}
*%

#include "../lib/clue/digits.lp".
#include "../lib/clue/lines.lp".
#include "../lib/digit/order.lp".

% No digit repeats on a stripe, and its digits go up and down by turns.
uses(stripes, repeats).
wrong(Line) :- claim(stripes, Line), repeats(Line).
wrong(Line) :- claim(stripes, Line), step_of(Line, Before, Cell), step_of(Line, Cell, After), value(Cell, Digit),
    1 { at_least(Before, Digit); at_least(After, Digit) } 1.
