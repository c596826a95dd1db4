%* genre
title: Japanese Sums
aliases: [Japanese Sum]
rules: Write digits from 1 to the greatest one stated into some of the cells, so that no digit repeats in a row or a
  column. The numbers outside are the sums of all the runs of digits in their row or column, in order, with at least one
  empty cell between two runs. A lone digit is a run too. A ? is one run with any sum, and 0 means that there is none.
group: digits
provides: [digits]
size: {max: 20, default: 8}
boards: {with: [square cells, no seam]}
keys:
  digits: {place: whole, value: number, min: 1, max: 20, required: true, about: the greatest digit}
  top, left: {place: side, value: list, hidden: true, about: "the sums of the line in order, such as 7/12, or 0 for none"}
  grid: {place: grid, value: number, min: 1, about: a given digit}
answer:
  about: The digits in each marked line, with X for an empty cell.
puzzlink:
  japanesesums: {data: [count digits, numbers top left], optional: numbers grid}
*%
% In:  setting(digits, Greatest); clues cell(Cell), and sight(Start, Direction) with a list.
% Out: value(Cell, Digit).

#include "../lib/grid_clues.lp".
#include "../lib/side_runs.lp".

digit(1..Greatest) :- setting(digits, Greatest).
{ value(Cell, Digit) } :- cell(Cell), digit(Digit).
run_filled(Cell) :- value(Cell, _).

% A cell holds at most one digit.
:- cell(Cell), 2 { value(Cell, Digit) }.

% No digit repeats in a row or a column.
:- size(Rows, _), Row = 1..Rows, digit(Digit), 2 { value((Row, Column), Digit) }.
:- size(_, Columns), Column = 1..Columns, digit(Digit), 2 { value((Row, Column), Digit) }.

% A given is its cell's digit.
clue_domain(cell(Cell), Digit) :- surveyed(cell(Cell)), digit(Digit).
true_clue(cell(Cell), Digit) :- claim(grid, cell(Cell), Digit), value(Cell, Digit).

% As no digit repeats, a run's sum is that of the digits that it has.
list_place(Line, Greatest * (Greatest+1) / 2) :- listed_side(Line), setting(digits, Greatest).
in_nth_run(Line, Index, Cell) :- run_begun(Line, Index, Step), run_index(Line, Index+1),
    not run_ended(Line, Index, Step), run_step(Line, Step, Cell).
run_has(Line, Index, Digit) :- in_nth_run(Line, Index, Cell), value(Cell, Digit).

% A clue gives the sums of the runs of digits in its line, in order.
nth_listed(Line, Index, Sum) :-
    entry(Line, Index, Sum), list_place(Line, Most), Sum <= Most, Sum #sum { Digit : run_has(Line, Index, Digit) } Sum.
:- holds(Line, List), listed_side(Line), not true_clue(Line, List).

% Redundant: a digit stands in only one run of a line.
:- listed_side(Line), digit(Digit), 2 { run_has(Line, Index, Digit) }.

% Redundant: a run has as many cells as digits, so its sum limits its length.
run_longer(Line, Index, Length) :- run_index(Line, Index+1), digit(Length+1), Index > 0,
    run_begun(Line, Index, Step), run_steps(Line, Steps), Step + Length <= Steps, not run_ended(Line, Index, Step+Length).
:- run_longer(Line, Index, Length), not Length+1 { run_has(Line, Index, Digit) }.
:- run_index(Line, Index+1), digit(Length+1), not run_longer(Line, Index, Length), Length+1 { run_has(Line, Index, Digit) }.
:- holds(Line, _), entry(Line, Index, Sum), run_longer(Line, Index, Length), Sum < (Length+1) * (Length+2) / 2.
:- holds(Line, _), listed_side(Line), entry(Line, Index, Sum), Sum != hidden, setting(digits, Greatest),
   digit(Length+1), Sum > Length * (2*Greatest - Length + 1) / 2, not run_longer(Line, Index, Length).

#program read.

sum_so_far(Line, Step, Digit) :- list_wanted(Line), run_start(Line, Step), run_step(Line, Step, Cell), value(Cell, Digit).
sum_so_far(Line, Step+1, Sum+Digit) :-
    sum_so_far(Line, Step, Sum), run_step(Line, Step+1, Cell), value(Cell, Digit), list_place(Line, Most), Sum+Digit <= Most.
listed(Line, Step, Sum) :- sum_so_far(Line, Step, Sum), not run_on(Line, Step+1).

%gpasp #include "../generate/japanese-sums.lp".
