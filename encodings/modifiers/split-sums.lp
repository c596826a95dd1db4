%* genre
title: Split Sums
aliases: [Ten Lines, Sum Lines, 10 Lines]
rules: A grey line can be cut into one or more pieces whose digits each add up to one more than the greatest digit, which is
  10 with the digits 1 to 9. The puzzle may name another sum. A piece may be one cell.
modifies: sudoku
needs: [digits]
boards: any
keys:
  split_lines: {place: path, distinct: true, draw: line, noun: split line, about: lines that fall into pieces of one sum}
  split_sum:
    {place: whole, value: number, min: 1, max: 999,
     about: "the sum of a piece; by default one more than the greatest digit"}
*%

#include "../lib/clue/lines.lp".
#include "../lib/clue/machines.lp".

split_total(Total) :- setting(split_sum, Total).
split_total(Top+1) :- top_digit(Top), not setting(split_sum, _).

% The state is the sum of the piece so far, to which an empty cell adds nothing.
begins(split_lines, 0).
goes(split_lines, Sum, Digit, Sum + Digit) :- split_total(Total), digit(Digit), Sum = 0..Total-Digit.
goes(split_lines, Total, Digit, Digit) :- split_total(Total), digit(Digit), 0 < Digit <= Total.
goes(split_lines, Sum, none, Sum) :- split_total(Total), Sum = 0..Total.
ends(split_lines, Total) :- split_total(Total).

% A line falls into pieces that each have the split sum.
uses(split_lines, accepted).
wrong(Line) :- claim(split_lines, Line), not accepted(Line).
