%* genre
title: Creasing
aliases: [Bulbless Thermo, Creasing Lines]
rules: The digits on a grey line rise strictly from one end to the other. Either end may be the low one.
modifies: sudoku
needs: [digits]
boards: any
keys:
  creasing_lines:
    {place: path, distinct: true, draw: line, noun: creasing line,
     about: lines that rise one way or the other}
*%

#include "../lib/clue/lines.lp".
#include "../lib/clue/order.lp".

% The digits on a creasing line rise all the way, or fall all the way.
uses(creasing_lines, (rises; falls)).
wrong(Line) :- claim(creasing_lines, Line), not rises(Line), not falls(Line).
