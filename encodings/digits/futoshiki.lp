%* genre
title: Futoshiki
aliases: [Unequal, Hutoshiki]
group: digits
rules: Place a digit from 1 to n, where n is the size of the grid, in each cell, so that each digit stands once in
  every row and every column.
size: {square: true, max: 25, default: 7}
boards: {with: [square cells]}
keys:
  grid: {place: grid, value: number, min: 1, max: n, noun: given, about: a given digit}
answer:
  about: The digits in each marked line.
puzzlink:
  minarism: {data: signs greater n=(a number between two cells)}
generate: {max: 9}
*%
% In:  clues cell(Cell) and mark(greater_than, (Greater, Less)).
% Out: value(Cell, Digit).

#include "../lib/digits.lp".
#include "../modifiers/greater-than.lp".
