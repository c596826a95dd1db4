% Latin squares: each symbol stands once in every row, column and further group.
% In:  symbol(Symbol); in_group(Cell, Group) for further groups; clues cell(Cell), with a symbol or `empty`;
%      symbol_copies(Symbol, Count), where one stands more often; grid_from/2, whose grids bring their own lines.
% Out: value(Cell, Symbol).

#include "grid.lp".

#defined in_group/2.  #defined symbol_copies/2.  #defined grid_from/2.

one_grid :- not grid_from(_, _).
copies(Symbol, 1) :- symbol(Symbol), not symbol_copies(Symbol, _).

% What the givens already forbid is never grounded.
open(Cell) :- cell(Cell), not firm(cell(Cell), _).
placed(row(Row), Symbol; column(Column), Symbol) :- one_grid, firm(cell((Row, Column)), Symbol), copies(Symbol, 1).
placed(Group, Symbol) :- firm(cell(Cell), Symbol), in_group(Cell, Group), copies(Symbol, 1).
taken(Cell, Symbol) :- placed(Group, Symbol), in_group(Cell, Group), open(Cell).

{ value((Row, Column), Symbol) } :- open((Row, Column)), symbol(Symbol),
    not placed(row(Row), Symbol), not placed(column(Column), Symbol), not taken((Row, Column), Symbol).

% Each digit or letter stands exactly once in each row and column, and in each box or other group.
group(Group) :- in_group(_, Group).
:- one_grid, size(Rows, _), Row = 1..Rows, copies(Symbol, 1), not 1 #count { Column : value((Row, Column), Symbol) } 1.
:- one_grid, size(_, Columns), Column = 1..Columns, copies(Symbol, 1), not 1 #count { Row : value((Row, Column), Symbol) } 1.
:- group(Group), copies(Symbol, 1), not 1 #count { Cell : value(Cell, Symbol), in_group(Cell, Group) } 1.

% A digit or letter that is listed several times stands so often in each row, column and box.
:- copies(Symbol, Count), Count > 1, group(Group), not Count #count { Cell : value(Cell, Symbol), in_group(Cell, Group) } Count.

% A given is its cell's symbol.
clue_domain(cell(Cell), Symbol) :- surveyed(cell(Cell)), symbol(Symbol).
true_clue(cell(Cell), Symbol) :- clue_domain(cell(Cell), Symbol), value(Cell, Symbol).
value(Cell, Symbol) :- holds(cell(Cell), Symbol), symbol(Symbol).

% A given can only stand for one of the puzzle's digits.
:- modified_clue(cell(Cell)), holds(cell(Cell), Number), not symbol(Number), not given(cell(Cell), (_, _)).

#program assume.

unswitched(cell(Cell)) :- cell(Cell).
