%* genre
title: Odd-Even Count
aliases: [Count Neighbours]
rules: An odd digit in a circle counts the odd digits in the cells that touch it, and an even digit the even ones.
modifies: sudoku
needs: [a digit in every cell]
boards: any
symbols: {with: [numbers, no empty cell]}
keys:
  parity_circles:
    {place: cell, draw: white-circle, noun: circle,
     about: cells that count the digits of their own parity around them}
*%

#include "../lib/clue/spots.lp".
#include "../lib/digit/parity.lp".
#include "../lib/touching.lp".

parity_circle(Mark, Cell, Digit) :- claim(parity_circles, Mark), cell_of(Mark, 1, Cell), value(Cell, Digit).

% An odd digit in a circle counts the odd digits around it, and an even digit the even ones.
wrong(Mark) :- claim(parity_circles, Mark), parity_circle(Mark, Cell, Digit), Digit \ 2 = 1, not Digit { odd(Other) : touching(Cell, Other) } Digit.
wrong(Mark) :- claim(parity_circles, Mark), parity_circle(Mark, Cell, Digit), Digit \ 2 = 0, not Digit { even(Other) : touching(Cell, Other) } Digit.

%gpasp #include "../generate/odd-even-count.lp".
