%* genre
title: X-Sums
aliases: [X-Sum]
rules: A number outside a row or column is the sum of its first X digits from that side, where X is the first of them.
modifies: sudoku
needs: [a Latin square]
boards: {with: [one grid]}
keys:
  first_sums: {place: sides, value: number, min: 1, noun: X-sum, about: "the sum of the first X digits, where X is the first"}
generate: {max: 9}
*%

#include "../lib/clue/outside.lp".
#include "../lib/clue/steps.lp".
#include "../lib/digit/order.lp".

% Equal digits are told apart by their places.
x_sum_cell(Clue, Step, Cell) :- claim(first_sums, Clue), cell_of(Clue, 1, First), cell_of(Clue, Step, Cell), at_least(First, Step).
x_sum_has(Clue, Digit, 0) :- x_sum_cell(Clue, _, Cell), value(Cell, Digit), not repeated_digits.
x_sum_has(Clue, Digit, Step) :- x_sum_cell(Clue, Step, Cell), value(Cell, Digit), repeated_digits.

% A number outside a line is the sum of its first X digits, where X is the first.
true_clue(Clue, Total) :- claim(first_sums, Clue, Total), cell_of(Clue, 1, First), cell_has_digit(First),
    cell_count(Clue, Cells), not at_least(First, Cells+1),
    Total #sum { Digit, Copy : x_sum_has(Clue, Digit, Copy) } Total.
clue_domain(Clue, Least..Cells * (Top+Top-Fall*(Cells-1)) / 2) :- claim(first_sums, Clue), surveyed(Clue),
    least_digit(Least), top_digit(Top), cell_count(Clue, Cells), Fall = { latin_digits }.

% Redundant: a digit of an X-sum stands nowhere else in its line.
x_sum_line(Clue, First) :- latin_digits, claim(first_sums, Clue), cell_of(Clue, 1, First).
:- x_sum_line(Clue, First), x_sum_has(Clue, Digit, 0), cell_of(Clue, Step, Cell), value(Cell, Digit), not at_least(First, Step).

% Redundant: an X-sum has as many digits as its first says.
:- x_sum_line(Clue, First), value(First, Count), not Count { x_sum_has(Clue, Digit, 0) } Count.

% Redundant: the first digit says how many digits an X-sum has, and those can make only some sums.
x_sum_range(Count, Count * (Count+1) / 2, Count + Others) :-
    digit(Count), top_digit(Top), 2*Count <= Top, Others = (Count-1) * (2*Top - Count + 2) / 2.
x_sum_range(Count, Count * (Count+1) / 2, Count * (2*Top - Count + 1) / 2) :- digit(Count), top_digit(Top), 2*Count > Top.
:- holds(Clue, Total), x_sum_line(Clue, First), value(First, Count), x_sum_range(Count, Least, Most), not Least <= Total <= Most.
