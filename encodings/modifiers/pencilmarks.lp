%* genre
title: Pencilmarks
aliases: [Candidates, Sukaku]
rules: A cell with small digits holds one of them.
modifies: sudoku
needs: [digits]
boards: any
keys:
  candidates:
    {place: cell, value: list, min: 1, max: n, ordered: false, draw: candidates, noun: pencil marks,
     about: "cells with the digits that they may hold, such as r1c1: 1/4/7"}
*%

#include "../lib/clue/spots.lp".
#include "../lib/digit/cells.lp".
#include "../lib/lists.lp".

key(candidates, cell).

% A cell with small digits holds one of them.
true_clue(Marks, List) :- claim(candidates, Marks, List), entry(Marks, _, Digit), cell_of(Marks, 1, Cell), value(Cell, Digit).
clue_domain(Marks, Digit) :- claim(candidates, Marks), modified_clue(Marks), digit(Digit).
zero_is_entry(Marks) :- claim(candidates, Marks), digit(0).

#program read.

% The shortest list that is true.
reads(at(candidates, Cell), entry(Digit+1, Digit)) :- value(Cell, Digit), digit(Digit).

%gpasp #include "../generate/pencilmarks.lp".
