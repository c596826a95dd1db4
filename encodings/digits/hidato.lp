%* genre
title: Hidato
aliases: [Hidoku]
rules: Write the numbers from 1 up to the number of white cells, one in each, so that consecutive numbers touch at a side or
  a corner. Their path may cross itself.
group: digits
size: {max: 20, default: 8}
boards: any
keys:
  grid:
    place: grid
    about: a given number, or x for a black cell
    value: number
    min: 1
    noun: given
    signs: {x: {name: wall, draw: black, noun: black cell}}
answer:
  about: The last digit of each number in the marked lines, with X for each black cell.
*%
% In:  marked(Cell, wall); clues cell(Cell).
% Out: value(Cell, Number).

#include "../lib/grid_clues.lp".
#include "../lib/touching.lp".

white(Cell) :- cell(Cell), not marked(Cell, wall).
last_number(Last) :- Last = { white(Cell) }.
number(1..Last) :- last_number(Last).
near(Cell, Other) :- touching(Cell, Other), white(Cell), white(Other).

% For speed, a number is grounded only within reach of the firm ones below and above it.
vacant(Cell, Number) :- white(Cell), not firm(cell(Cell), _), number(Number), not firm(cell(_), Number).
vacant(Cell, Number) :- firm(cell(Cell), Number), number(Number).
bounded(1, Number) :- firm(cell(_), Below), number(Number), Number > Below.
bounded(-1, Number) :- firm(cell(_), Above), number(Number), Number < Above.
in_reach(Way, Cell, Number) :- vacant(Cell, Number), Way = (1; -1), not bounded(Way, Number).
in_reach(Way, Other, Number + Way) :- in_reach(Way, Cell, Number), bounded(Way, Number + Way), near(Cell, Other), vacant(Other, Number + Way).
{ value(Cell, Number) } :- in_reach(1, Cell, Number), in_reach(-1, Cell, Number).

% Each white cell holds one number.
:- white(Cell), not 1 { value(Cell, Number) } 1.

% Each number stands in one cell.
:- number(Number), not 1 { value(Cell, Number) } 1.

% Consecutive numbers touch.
:- value(Cell, Number), number(Number+1), not value(Other, Number+1) : near(Cell, Other).

% Redundant: a number touches the one before it.
:- value(Cell, Number), number(Number-1), not value(Other, Number-1) : near(Cell, Other).

% A given is its cell's number.
clue_domain(cell(Cell), Number) :- surveyed(cell(Cell)), white(Cell), number(Number).
true_clue(cell(Cell), Number) :- claim(grid, cell(Cell), Number), value(Cell, Number).

%gpasp #include "../generate/hidato.lp".
