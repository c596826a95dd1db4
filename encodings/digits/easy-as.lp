%* genre
title: Easy As
aliases: [Easy As (Diagonal Clues), Easy As ABC, Easy As Diagonal]
rules: Place each of the given letters exactly once in every row and every column. The other cells stay empty.
  A letter outside the grid is the first one met along its row, column or marked diagonal. Letters may repeat
  on a diagonal.
group: digits
size: {square: true, max: 30, default: 6}
boards: {with: [square cells]}
ground_once: true
keys:
  letters: {place: whole, value: letters, required: true, about: "the letters to place, such as ABC"}
  grid:
    place: grid
    about: a given letter, or x for a cell that stays empty
    value: letter
    signs: {x: {name: empty, draw: cross, noun: cross, clue: true}}
  top, bottom, left, right: {place: side, value: letter, about: the first letter seen}
  diagonals: {place: diagonal, value: letter, about: the first letter seen}
answer:
  about: The cells of each marked line, with X for an empty one.
puzzlink:
  easyasabc: {data: [count letters, "numbers top bottom left right ?=."], optional: numbers grid}
generate: {max: 9, extra: [diagonals], density: [0, 0.1]}
*%
% In:  letter(Letter); clues cell(Cell) and sight(Start, Direction).
% Out: value(Cell, Letter).

#include "../lib/latin.lp".
#include "../lib/sight.lp".
#include "../lib/sight_clues.lp".

symbol(Letter) :- letter(Letter).
spare(Size - Letters) :- size(Size, _), Letters = { letter(Letter) }.

% A cell holds one letter at most.
filled(Cell) :- value(Cell, _).
:- value(Cell, Letter), value(Cell, Other), Letter < Other.

% A crossed cell stays empty.
clue_domain(cell(Cell), empty) :- surveyed(cell(Cell)).
true_clue(cell(Cell), empty) :- asked(cell(Cell), empty), not filled(Cell).
:- holds(cell(Cell), empty), not true_clue(cell(Cell), empty).

% The view is clear up to a step while the cells are empty. A row or column has only so many empty cells.
clear(Sight, 0) :- sight(Sight).
clear(Sight, Step) :- clear(Sight, Step-1), sees(Sight, Step, Cell), not filled(Cell), not too_deep(Sight, Step).
too_deep(Sight, Spare+1) :- along_line(Sight), spare(Spare).

% A clue names the first letter met, so its line holds a letter.
clue_domain(Sight, Letter) :- surveyed(Sight), sight(Sight), letter(Letter).
true_clue(Sight, Letter) :- claim(sight, Sight, Letter), clear(Sight, Step-1), sees(Sight, Step, Cell), value(Cell, Letter).

% Redundant: in a row or column, the clue's letter stands nowhere behind a letter.
:- holds(Sight, Letter), along_line(Sight), sees(Sight, Step, Cell), value(Cell, Letter), not clear(Sight, Step-1).

#program read.

looks(Direction, Size) :- direction(Direction), size(Size, _).
