%* genre
title: Sequence
aliases: [Sequences, Arithmetic Sequences, Sequence Lines]
rules: Every step along a grey line adds the same amount to the digit. The amount may be negative but not 0, and each line
  has its own.
modifies: sudoku
needs: [a digit in every cell]
boards: any
symbols: {with: [numbers, no empty cell]}
keys:
  sequence_lines:
    {place: path, distinct: true, draw: line, noun: sequence line,
     about: lines whose digits are equally spaced}
*%

#include "../lib/clue/digits.lp".
#include "../lib/clue/lines.lp".

% The digits on a sequence line differ, and each step adds the same amount.
uses(sequence_lines, (repeats; digit_of)).
wrong(Line) :- claim(sequence_lines, Line), repeats(Line).
wrong(Line) :- claim(sequence_lines, Line), digit_of(Line, Index, Digit), digit_of(Line, Index+1, Next),
    cell_of(Line, Index+2, Cell), not value(Cell, 2*Next - Digit).
