% Latin squares: each symbol stands once in every row, column and further group.
% In:  symbol(Symbol); in_group(Cell, Group) for further groups; clues cell(Cell), with a symbol or `empty`.
% Out: value(Cell, Symbol), filled(Cell).

#include "grid.lp".

in_group((Row, Column), row(Row)) :- cell((Row, Column)).
in_group((Row, Column), column(Column)) :- cell((Row, Column)).
group(Group) :- in_group(_, Group).

% What the givens already forbid is never grounded.
open(Cell) :- cell(Cell), not firm(cell(Cell), _).
placed(Group, Symbol) :- firm(cell(Cell), Symbol), in_group(Cell, Group).
candidate(Cell, Symbol) :- open(Cell), symbol(Symbol), not placed(Group, Symbol) : in_group(Cell, Group).

{ value(Cell, Symbol) } :- candidate(Cell, Symbol).
value(Cell, Symbol) :- holds(cell(Cell), Symbol), symbol(Symbol).
filled(Cell) :- value(Cell, _).

% A cell holds one symbol at most.
:- open(Cell), 2 { value(Cell, Symbol) }.

% Each symbol stands exactly once in each group.
:- group(Group), symbol(Symbol), not 1 { value(Cell, Symbol) : in_group(Cell, Group) } 1.

#program read.

reads(cell(Cell), Symbol) :- value(Cell, Symbol).
