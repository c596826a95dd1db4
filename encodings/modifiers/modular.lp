%* genre
title: Modular
aliases: [Modular Lines, Mod Lines]
rules: Any three cells in a row on a blue line leave different remainders when divided by 3, as do the two of a shorter
  line. The puzzle may name another number in the place of 3.
modifies: sudoku
needs: [digits]
boards: any
keys:
  modular_lines:
    {place: path, distinct: true, draw: blue-line, noun: modular line,
     about: lines on which the remainders take turns}
  modulus: {place: whole, value: number, min: 2, max: 99, default: 3, about: the number to divide by}
*%

#include "../lib/clue/fits.lp".
#include "../lib/clue/lines.lp".

uses(modular_lines, fits).
bound_pair(Line, Cell, Other) :-
    claim(modular_lines, Line), setting(modulus, Modulus), cell_of(Line, Index, Cell), cell_of(Line, Index + (1..Modulus-1), Other).

% Near cells of a modular line leave different remainders.
fits(modular_lines, Digit, Other) :- digit(Digit), digit(Other), setting(modulus, Modulus), (Digit - Other) \ Modulus != 0.
