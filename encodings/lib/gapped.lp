%* genre
group: digits
provides: [digits]
rules: Write the digits from 1 to the greatest one stated into some of the cells, so that each stands exactly once in
  every row and every column. The other cells stay empty, as do any with a cross.
size: {square: true, max: 20}
keys:
  digits: {place: whole, value: number, min: 1, max: n, required: true, about: the greatest digit}
  grid:
    place: grid
    about: a given digit, or x for a cell that stays empty
    value: number
    min: 1
    max: n
    noun: given
    signs: {x: {name: empty, draw: cross, noun: cross, clue: true}}
draw:
  labels: {digits: Greatest digit}
answer:
  about: The digits in each marked line, with X for an empty cell.
*%
% A Latin square with gaps: each row and column holds 1 to the greatest digit once.
% In:  setting(digits, Greatest); clues cell(Cell), with a digit or `empty`; no_new_crosses, if none is to be read off.
% Out: digit(Digit); value(Cell, Digit); cell_has_digit(Cell).

#include "digit/cells.lp".
#include "latin.lp".

#defined no_new_crosses/0.

digit(1..Greatest) :- setting(digits, Greatest).
symbol(Digit) :- digit(Digit).

% No cell holds two digits.
:- cell(Cell), 2 { value(Cell, Digit) }.

% Redundant: each row and column has as many filled cells as there are digits.
:- setting(digits, Count), size(Size, _), Row = 1..Size, not Count { cell_has_digit((Row, Column)) } Count.
:- setting(digits, Count), size(Size, _), Column = 1..Size, not Count { cell_has_digit((Row, Column)) } Count.

% A cell with a cross gets no digit.
clue_domain(cell(Cell), empty) :- surveyed(cell(Cell)), not no_new_crosses.
true_clue(cell(Cell), empty) :- asked(cell(Cell), empty), not cell_has_digit(Cell).
:- holds(cell(Cell), empty), cell_has_digit(Cell).

% No given is above the greatest digit.
:- holds(cell(Cell), Number), setting(digits, Greatest), size(Size, _), Greatest < Number <= Size.
