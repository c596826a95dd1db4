% Lists of digits that stand among some cells, each at least as often as it is written.
% In:  among_place(Id), each clue or surveyed place; among_cell(Id, Place, Cell), with places from 1.
% Out: true_clue(Id, List), and the reading of all those cells.

#include "cells.lp".
#include "../lists.lp".

list_place(Id, Top) :- among_place(Id), top_digit(Top).
any_order(Id) :- among_place(Id).
listed(Id, Place, Digit) :- among_cell(Id, Place, Cell), value(Cell, Digit), digit(Digit).
no_list(Id) :- among_place(Id), not cell_has_digit(Cell) : among_cell(Id, _, Cell).
true_clue(Id, List) :- among_place(Id), list_clue(Id, List), not list_differs(Id), not meant_entry(Id, _, 0) : not digit(0).
zero_is_entry(Id) :- among_place(Id), digit(0).

% Redundant: a list that has a digit for each cell leaves room for no other.
:- holds(Id, List), list_length(List, Count), among_place(Id), not among_cell(Id, Count+1, _),
   listed(Id, _, Digit), not entry(Id, _, Digit).
