%* genre
title: Entropic
aliases: [Entropic Lines, Entropy Lines]
rules: Any three cells in a row on an orange line hold a low digit (1 to 3), a middle one (4 to 6) and a high one (7 to 9).
  On a line of two cells, the digits are of different kinds.
modifies: sudoku
needs: [digits]
boards: any
size: {square: true, min: 9, max: 9, default: 9}
keys:
  entropic_lines: {place: path, draw: orange-line, noun: entropic line, about: "lines that mix low, middle and high digits"}
*%

#include "../lib/clue/lines.lp".

% A ring has no seam.
entropic_at(Line, Index, Cell) :- claim(entropic_lines, Line), cell_of(Line, Index, Cell).
entropic_at(Line, Length+1, Second) :- claim(entropic_lines, Line),
    cell_count(Line, Length), Length > 3, cell_of(Line, 1, Cell), cell_of(Line, Length, Cell), cell_of(Line, 2, Second).
entropic_kind(Cell, (Digit-1) / 3) :- entropic_at(_, _, Cell), value(Cell, Digit), 1 <= Digit <= 9.

% Any three cells in a row on an orange line hold a low, a middle and a high digit.
wrong(Line) :- claim(entropic_lines, Line), in_clue(Line, Cell), not entropic_kind(Cell, Kind) : Kind = 0..2.
wrong(Line) :- entropic_at(Line, Index, Cell), entropic_at(Line, Index + (1..2), Other),
    entropic_kind(Cell, Kind), entropic_kind(Other, Kind).

% Redundant: any three cells in a row on an orange line hold a low, a middle and a high digit, one each.
:- entropic_kind(Cell, Kind), entropic_kind(Cell, Other), Kind < Other.
:- in_force(Line), entropic_at(Line, Index+2, _), Index > 0, Kind = 0..2,
   not entropic_kind(Cell, Kind) : entropic_at(Line, Index..Index+2, Cell).

%gpasp #include "../generate/entropic.lp".
