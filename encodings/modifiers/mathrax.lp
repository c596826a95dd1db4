%* genre
title: Mathrax
rules: Both diagonal pairs of digits around a circle give its number by its operation, starting from the greater digit.
  Around an o all four digits are odd, and around an e they are even.
modifies: sudoku
needs: [digits]
boards: {with: [square cells]}
keys:
  mathrax:
    place: corner
    about: "corners with a result, such as 6+, 2-, 12x or 2/, or with o or e"
    noun: circle
    draw: white-circle
    value: tuple
    parts:
      result: {value: number}
      operation: {signs: {+: {name: add}, "-": {name: subtract}, x: {name: multiply}, /: {name: divide}}}
      parity: {signs: {o: {name: odd}, e: {name: even}}}
    forms: ["{result}{operation}", "{parity}"]
ground_once: false
generate: {max: 9, symmetric: false}
*%

#include "../lib/clue/corners.lp".
#include "../lib/clue/fits_values.lp".

uses(mathrax, fits_value).
bound_pair(Circle, Cell, Other) :- claim(mathrax, Circle), cell_of(Circle, Index, Cell), cell_of(Circle, Index+2, Other).
mathrax_pair(High, Low) :- digit(High), digit(Low), High >= Low.

% Both diagonal pairs around a circle give its number by its operation, or are odd at an o and even at an e.
fits(mathrax, (High + Low, add, none; High - Low, subtract, none; High * Low, multiply, none), High, Low) :- mathrax_pair(High, Low).
fits(mathrax, (Times, divide, none), High, Low) :- mathrax_pair(High, Low), Times = 1..High, High = Times * Low.
fits(mathrax, (none, none, Parity), High, Low) :- mathrax_pair(High, Low), (High \ 2, Low \ 2, Parity) = (1, 1, odd; 0, 0, even).
