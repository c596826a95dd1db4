%* genre
title: Equal Sums
aliases: [Equal Sum Lines]
rules: The digits of each grey line add up to the same sum, which is not given.
modifies: sudoku
needs: [digits]
boards: any
keys:
  equal_sum_lines: {place: path, distinct: true, draw: line, noun: sum line, about: lines that all have one sum}
*%

#include "../lib/clue/bounds.lp".
#include "../lib/clue/lines.lp".

% All the lines have the same sum.
uses(equal_sum_lines, sum_at_least).
wrong(Line) :- claim(equal_sum_lines, Line), claim(equal_sum_lines, Other), in_force(Other),
    sum_at_least(Line, Total), not sum_at_least(Other, Total).
