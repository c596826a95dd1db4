#include "../lib/digit/units.lp".
#include "../lib/digit/ways.lp".

unit_cell(square, Cell) :- cell(Cell).
unit_needs(square, Number) :- digit(Number).
called(square, "the grid").
covers(Line, Cell) :- term_cell(Line, _, Cell).

#program technique.

% Given (0): The page shows it.
so(value(Cell, Number)) :- printed(cell(Cell), Number).

% Every cell is filled (0): No cell stays empty.
so_not(empty(Cell)) :- cell(Cell).

arithmetic_open(Line, Count) :- printed(Line, _), depth(Line, _), Count = #count { Cell : term_cell(Line, _, Cell), unsure(value(Cell, _)) }.

% A state is the result so far, as a fraction, and the numbers that it has used, with one bit for each.
way_cell(Line, Index, Cell) :- arithmetic_open(Line, 1..3), term_cell(Line, Index, Cell).
way_clue(Line, Line) :- way_cell(Line, 1, _).
way_state(Line, 1, start) :- way_cell(Line, 1, _).
way_move(Line, 1, start, value(Cell, Number), (Number, 1, 2**Number)) :- way_cell(Line, 1, Cell), may(value(Cell, Number)).
arithmetic_try(Line, Index, (Above, Below, Used), Cell, Number, Operation) :- way_state(Line, Index, (Above, Below, Used)),
    term_cell(Line, Index, Cell), term_sign(Line, Index, Operation), may(value(Cell, Number)), Used & 2**Number = 0.
way_move(Line, Index, (Above, Below, Used), value(Cell, Number), (Next, Under, Used + 2**Number)) :-
    arithmetic_try(Line, Index, (Above, Below, Used), Cell, Number, Operation),
    (Operation, Next, Under) = (plus, Above + Number*Below, Below; minus, Above - Number*Below, Below; times, Above*Number, Below; divide, Above, Below*Number).
way_end(Line, (Above, Below, Used)) :- way_state(Line, Cells + 1, (Above, Below, Used)), depth(Line, Cells), printed(Line, Total),
    Above \ Below = 0, Above / Below = Total.

% Last cell of a line (1): {Line} is the result of its line only if {so}.
so(Atom) :- arithmetic_open(Line, 1), way_fit(Line, Atom), #count { Other : way_fit(Line, Other), unsure(Other) } = 1.
see(Line).
