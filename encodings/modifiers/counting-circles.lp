%* genre
title: Counting Circles
rules: A digit in a circle says in how many circles of the grid that digit stands.
modifies: sudoku
needs: [a digit in every cell]
boards: any
symbols: {with: [numbers, no empty cell]}
keys:
  counting_circles:
    {place: cell, clue: false, draw: white-circle, noun: circle,
     about: cells whose digits count themselves}
generate: {max: 9}
*%

#include "../lib/digit/range.lp".

circled_digit(Digit) :- marked(Cell, counting_circles), value(Cell, Digit).

% A digit in a circle stands in so many circles.
:- circled_digit(Digit), not Digit { value(Cell, Digit) : marked(Cell, counting_circles) } Digit.

% Redundant: the different digits in the circles add up to the number of circles.
:- Circles = { marked(Cell, counting_circles) }, not Circles #sum { Digit : circled_digit(Digit) } Circles.
