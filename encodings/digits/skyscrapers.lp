%* genre
title: Skyscrapers
aliases: [Skyscrapers (Diagonal Clues), Skyscraper, Skyscrapers Diagonal]
rules: Fill the grid with buildings of heights 1 to n, where n is its size, so that each height stands once in
  every row and every column. A number outside counts the buildings seen along its row, column or marked
  diagonal. A building is seen only if it is higher than all in front of it.
group: digits
size: {square: true, max: 25, default: 6}
boards: {with: [square cells, one grid]}
ground_once: true
keys:
  grid: {place: grid, value: number, min: 1, max: n, about: a given height}
  top, bottom, left, right: {place: side, value: number, min: 1, about: the number of buildings seen}
  diagonals: {place: diagonal, value: number, min: 1, about: the number of buildings seen}
answer:
  about: The heights in each marked line.
puzzlink:
  skyscrapers, building, skyscraper: {data: "numbers top bottom left right ?=.", optional: "numbers grid ?=."}
generate: {max: 7, extra: [diagonals], density: [0, 0.1]}
*%
% In:  clues cell(Cell) and sight(Start, Direction).
% Out: value(Cell, Height).

#include "../lib/digit/skyline.lp".
#include "../lib/digits.lp".

building_view(Sight, Sight) :- sight(Sight), clue(Sight, _).
building_view(Sight, Sight) :- sight(Sight), surveyed(Sight).

% A clue counts the buildings seen.
:- holds(Sight, Count), sight(Sight), not true_clue(Sight, Count).

#program read.

looks(Direction, Size) :- direction(Direction), size(Size, _).
