%* genre
title: Products
aliases: [Products (Diagonal Clues), Products Diagonal]
rules: Place each of the numbers 1 to 2n once, where n is the size of the grid, so that every row and every column
  holds exactly two. A crossed cell stays empty. A number outside is the product of the numbers in its row, column or
  marked diagonal. A diagonal may hold any number of them, and an empty one has the product 1.
group: digits
size: {square: true, max: 25, default: 6}
boards: {with: [square cells]}
keys:
  grid:
    place: grid
    about: a given number, or x for a cell that stays empty
    value: number
    min: 1
    max: 2n
    signs: {x: {name: empty, draw: cross, noun: cross, clue: true}}
  top, bottom, left, right: {place: side, value: product, about: the product of the line's numbers}
  diagonals: {place: diagonal, value: product, about: the product of the diagonal's numbers}
answer:
  scheme: leftmost
  about: For each row from the top, the last digit of the column of its leftmost number.
generate: {max: 10, extra: [diagonals]}
*%
% In:  clues cell(Cell) and sight(Start, Direction). A product is a string, since it may pass 32 bits, and
%      factor(Product, Prime, Exponent) gives its prime factors.
% Out: value(Cell, Number).

#include "../lib/digit/products.lp".
#include "../lib/grid_clues.lp".
#include "../lib/sight.lp".
#include "../lib/sight_clues.lp".

number(1..2*Size) :- size(Size, _).
product_number(Number) :- number(Number).

% A number that does not divide a product is never grounded on its line.
excluded(Cell, Number) :- firm(Sight, Product), product_misfit(Product, Number), sees(Sight, _, Cell).

{ value(Cell, Number) } :- cell(Cell), number(Number), not excluded(Cell, Number).
filled(Cell) :- value(Cell, _).

% Each number stands once.
:- number(Number), not 1 { value(Cell, Number) } 1.

% Every row and every column holds two numbers.
:- size(Size, _), Row = 1..Size, not 2 { filled((Row, Column)) } 2.
:- size(Size, _), Column = 1..Size, not 2 { filled((Row, Column)) } 2.

% Givens stay, and a crossed cell stays empty.
clue_domain(cell(Cell), empty) :- surveyed(cell(Cell)).
true_clue(cell(Cell), Number) :- claim(grid, cell(Cell), Number), value(Cell, Number).
true_clue(cell(Cell), empty) :- claim(grid, cell(Cell), empty), not filled(Cell).

% A clue is the product of the numbers on its line: each prime occurs as often in both.
multiplicand(Sight, Number, Number) :- sees(Sight, _, Cell), value(Cell, Number).
product_asked(Sight, Product) :- asked(Sight, Product), sight(Sight).
true_clue(Sight, Product) :- claim(sight, Sight, Product), multiplies_to(Sight, Product).

% Redundant: no two numbers share a cell.
:- cell(Cell), 2 { value(Cell, Number) }.

% Redundant: a row or column shows two numbers.
:- holds(Sight, _), along_line(Sight), not 2 { multiplicand(Sight, Number, Number) } 2.

#program read.

looks((1,0), Size; (0,1), Size; (1,1), 4; (1,-1), 4) :- size(Size, _).

% Products are too many to ask, so a line gives its factors.
reads(Sight, times(1)) :- sight(Sight).
reads(Sight, times(Number)) :- multiplicand(Sight, Number, Number).
