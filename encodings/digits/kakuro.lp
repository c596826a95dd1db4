%* genre
title: Kakuro
aliases: [Cross Sums]
rules: Place a digit from 1 to 9 in each white cell. A run is a stretch of white cells in a row or column, and no digit
  repeats in one. A number above a diagonal is the sum of the run to its right, and a number under a diagonal is the sum
  of the run below it.
group: digits
provides: [digits]
size: {max: 50, default: 10}
boards: {with: [square cells, no seam]}
keys:
  grid:
    place: grid
    about: the sums down and across, such as 12\7, 12\ or \7, or x for a wall with none
    value: tuple
    parts: {down: {value: number}, across: {value: number}}
    forms: ['{down}\{across}', '{down}\', '\{across}']
    draw: split
    signs: {x: {name: wall, draw: black}, '\': {name: wall, draw: black}}
    dropped: x
answer:
  about: The digits in each marked line, with X for each black cell.
puzzlink:
  kakuro: {data: sums grid \=x}
*%
% In:  marked(Cell, wall); clues cell(Cell) with the value (Down, Across), where a missing sum is `none`.
% Out: value(Cell, Digit).

#include "../lib/digit/sums.lp".
#include "../lib/grid_clues.lp".

digit(1..9).
wall(Cell) :- given(cell(Cell), _).
wall(Cell) :- marked(Cell, wall).
white(Cell) :- cell(Cell), not wall(Cell).

% For speed, a digit that a firm sum rules out is never grounded.
firm_sum(run(Cell, down), Down; run(Cell, across), Across) :- firm(cell(Cell), (Down, Across)).
ruled_out_by_sum(Cell, Digit) :- firm_sum(Run, Total), out_of_reach(Run, Total, Digit), in_run(Run, Cell).

% Each white cell holds one digit.
{ value(Cell, Digit) } :- white(Cell), digit(Digit), not ruled_out_by_sum(Cell, Digit).
:- white(Cell), not 1 { value(Cell, Digit) } 1.

% A run is named after the place before its first cell, which may lie outside the grid.
run_step(down, (1,0); across, (0,1)).
in_run(run((Row-Down, Column-Right), Way), (Row, Column)) :-
    white((Row, Column)), run_step(Way, (Down, Right)), not white((Row-Down, Column-Right)).
in_run(run(Head, Way), (Row+Down, Column+Right)) :-
    in_run(run(Head, Way), (Row, Column)), run_step(Way, (Down, Right)), white((Row+Down, Column+Right)).
run(Run) :- in_run(Run, _).

summand(Run, Cell) :- in_run(Run, Cell).
no_repeat(Run) :- run(Run).
all_filled(Run) :- run(Run).

% A number is the sum of the run below it or to its right.
sum_asked(run(Cell, down), Down) :- asked(cell(Cell), (Down, _)), Down != none.
sum_asked(run(Cell, across), Across) :- asked(cell(Cell), (_, Across)), Across != none.
true_sum(Run, Total) :- adds_up(Run, Total).
true_sum(run(Cell, Way), none) :- wall(Cell), run_step(Way, _).
true_clue(cell(Cell), (Down, Across)) :-
    claim(grid, cell(Cell), (Down, Across)), true_sum(run(Cell, down), Down), true_sum(run(Cell, across), Across).

possible_sum(Run, Least..Most) :- run(Run), Run = run(Cell, _), surveyed(cell(Cell)), sum_range(Run, Least, Most).
possible_sum(run(Cell, Way), none) :- surveyed(cell(Cell)), run_step(Way, _), not run(run(Cell, Way)).
clue_domain(cell(Cell), (Down, Across)) :-
    possible_sum(run(Cell, down), Down), possible_sum(run(Cell, across), Across), (Down, Across) != (none, none).
rare_number(cell(Cell), 0) :- possible_sum(run(Cell, _), none).

%gpasp #include "../generate/kakuro.lp".
