%* genre
title: Str8ts
aliases: [Straights]
rules: Place a digit from 1 to n, where n is the size of the grid, in each white cell. No digit repeats in a row or a
  column, and those on black cells count too. Each run of white cells in a row or a column holds consecutive digits, in
  any order.
group: digits
provides: [digits]
excludes: [liar]
size: {square: true, max: 20, default: 9}
boards: {with: [square cells, no seam]}
keys:
  grid:
    place: grid
    about: a given digit, x for a black cell, or x5 for a black cell with a digit
    value: tuple
    parts: {cell: {signs: {x: {name: wall, draw: black}}}, digit: {value: number}}
    forms: ["{cell}{digit}"]
    min: 1
    max: n
    givens: true
    noun: given
    signs: {x: {name: wall, draw: black, noun: black cell, stays: true}}
answer:
  about: The digits in each marked line, with X for each black cell.
*%
% In:  marked(Cell, wall); clues cell(Cell), with a digit or (wall, Digit).
% Out: value(Cell, Digit), for the white cells.

#include "../lib/lines.lp".

digit(1..Size) :- size(Size, _).
black(Cell) :- marked(Cell, wall).
black(Cell) :- given(cell(Cell), (wall, _)).
white(Cell) :- cell(Cell), not black(Cell).
{ value(Cell, Digit) } :- white(Cell), digit(Digit).

% Each white cell holds one digit.
:- white(Cell), not 1 { value(Cell, Digit) } 1.

% No digit repeats in a row or a column, and those on black cells count too.
:- in_line(_, Line), digit(Digit),
   #count { Cell : in_line(Cell, Line), value(Cell, Digit); Cell : in_line(Cell, Line), holds(cell(Cell), (wall, Digit)) } > 1.

% A run is named after its first cell.
run_way((0,1); (1,0)).
in_run(run((Row, Column), (Down, Right)), (Row, Column)) :- white((Row, Column)), run_way((Down, Right)), not white((Row-Down, Column-Right)).
in_run(run(First, (Down, Right)), (Row+Down, Column+Right)) :- in_run(run(First, (Down, Right)), (Row, Column)), white((Row+Down, Column+Right)).
run_length(Run, Length) :- in_run(Run, _), Length = { in_run(Run, Cell) }, Length > 1.
run_has(Run, Digit) :- run_length(Run, _), in_run(Run, Cell), value(Cell, Digit).

% A run of white cells holds consecutive digits, so no two of them are as far apart as it is long.
:- run_length(Run, Length), run_has(Run, Digit), run_has(Run, Other), Other - Digit >= Length.

% Redundant: a run has as many digits as cells, and no gap between them.
:- run_length(Run, Length), not Length { run_has(Run, Digit) } Length.
:- run_has(Run, Digit), run_has(Run, Other), Other > Digit + 1, not run_has(Run, Digit+1).

% A given is its cell's digit, from 1 to the size of the grid.
clue_domain(cell(Cell), Digit) :- surveyed(cell(Cell)), white(Cell), digit(Digit).
true_clue(cell(Cell), Digit) :- asked(cell(Cell), Digit), value(Cell, Digit).
black_entry((wall, Digit)) :- digit(Digit).
:- holds(cell(Cell), Entry), not black_entry(Entry), not true_clue(cell(Cell), Entry).

% Two new digits on black cells might clash, so only a printed one is tried with others.
clue_domain(cell(Cell), (wall, Digit)) :- surveyed(cell(Cell)), given(cell(Cell), (wall, _)), digit(Digit).
true_clue(cell(Cell), (wall, Digit)) :- asked(cell(Cell), (wall, Digit)), digit(Digit),
    not value(Other, Digit) : in_line(Cell, Line), in_line(Other, Line).

%gpasp #include "../generate/str8ts.lp".
