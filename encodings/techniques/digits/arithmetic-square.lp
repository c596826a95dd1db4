#include "../lib/digit/units.lp".
#include "../lib/digit/ways.lp".

unit_cell(square, Cell) :- cell(Cell).
unit_needs(square, Number) :- digit(Number).
called(square, "the grid").
covers(Line, Cell) :- term_cell(Line, _, Cell).
arithmetic_sign(plus, "+"; minus, "−"; times, "×"; divide, "÷").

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

% The calculation of a line that can be filled in only one way.
arithmetic_settled(Line) :- way_cell(Line, 1, _), depth(Line, Cells), #count { Atom : way_fit(Line, Atom) } = Cells.
arithmetic_said(Line, 1, Number) :- arithmetic_settled(Line), term_cell(Line, 1, Cell), way_fit(Line, value(Cell, Number)).
arithmetic_said(Line, Index, words(Words, Sign, Number)) :- arithmetic_said(Line, Index - 1, Words), term_cell(Line, Index, Cell),
    way_fit(Line, value(Cell, Number)), term_sign(Line, Index, Operation), arithmetic_sign(Operation, Sign).
arithmetic_only(Line, Words) :- depth(Line, Cells), arithmetic_said(Line, Cells, Words).

% Last cell of a line (1): Step by step, {Words} gives {Line}, and no other number that is left does. So {so}.
so(Atom) :- arithmetic_open(Line, 1), arithmetic_only(Line, Words), way_fit(Line, Atom).
see(Line).

% Only way to a result (2): Of the numbers that its cells can still take, only {Words} gives {Line}, step by step. So {so}.
so(Atom) :- arithmetic_open(Line, 2..3), arithmetic_only(Line, Words), way_fit(Line, Atom).
see(Line).
