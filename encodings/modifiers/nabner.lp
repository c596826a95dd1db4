%* genre
title: Nabner
aliases: [Nabner Lines]
rules: Any two digits on an orange line, however far apart, differ by at least 2.
modifies: sudoku
needs: [digits]
boards: any
keys:
  nabner_lines:
    {place: path, distinct: true, draw: orange-line, noun: nabner line,
     about: lines with no equal or consecutive digits}
*%

#include "../lib/clue/fits.lp".
#include "../lib/clue/lines.lp".

uses(nabner_lines, fits).
bound_pair(Line, Cell, Other) :- claim(nabner_lines, Line), in_clue(Line, Cell), in_clue(Line, Other), Cell < Other.

% Any two digits on a nabner line differ by at least 2.
fits(nabner_lines, Digit, Other) :- digit(Digit), digit(Other), Other - Digit >= 2.
