%* genre
title: Latin Square
rules: Place a digit from 1 to n, where n is the size of the grid, in each cell, so that each digit stands once in
  every row and every column.
group: digits
size: {square: true, max: 36, default: 8}
boards: {with: [square cells]}
symbols: any
ground_once: true
keys:
  grid: {place: grid, value: number, min: 1, max: n, noun: given, about: a given digit}
answer:
  about: The digits in each marked line.
puzzlink:
  kropki: {data: threes white_dots black_dots, sets: {genre: latin-square+kropki}}
generate: {max: 10, symmetric: true}
*%
% In:  clues cell(Cell).
% Out: value(Cell, Digit).

#include "../lib/digits.lp".
