#include "../lib/digit/units.lp".

unit_cell(Line, Cell) :- in_line(Cell, Line), white(Cell).
straight_cell(Run, Cell) :- run_length(Run, _), in_run(Run, Cell).
covers(Run, Cell) :- straight_cell(Run, Cell).
called(run(First, Way), words("the run from", First, "to", Last)) :- run_length(run(First, Way), _), Last = #max { Cell : in_run(run(First, Way), Cell) }.
straight_line(run((Row, Column), (0,1)), row(Row); run((Row, Column), (1,0)), column(Column)) :- cell((Row, Column)).
straight_digit(Run, Low, Low..Low + Length - 1) :- run_length(Run, Length), digit(Low), digit(Low + Length - 1).

#program technique.

% Given (0): The page shows it.
so(value(Cell, Digit)) :- printed(cell(Cell), Digit).

% White cells are filled (0): Each white cell holds a digit.
so_not(empty(Cell)) :- white(Cell).

% Black digit (0): It does not repeat in its row or column.
so_not(value(Other, Digit)) :- printed(cell(Cell), (wall, Digit)), in_line(Cell, Line), unit_cell(Line, Other).

% Too far from a digit (2): {Run} has {Length} cells and the {Digit} at {Cell}, so its digits differ from that by at most {Most}. So {so}.
so_not(value(Other, Far)) :- sure(value(Cell, Digit)), straight_cell(Run, Cell), run_length(Run, Length), Most = Length - 1,
    straight_cell(Run, Other), digit(Far), |Far - Digit| > Most.

% A straight goes by its least digit. It needs a cell for each digit, and a digit for each cell.
straight_open(Run) :- straight_cell(Run, Cell), unsure(value(Cell, _)).
straight_may_have(Run, Digit) :- straight_open(Run), straight_cell(Run, Cell), may(value(Cell, Digit)).
straight_suits(Run, Low, Cell) :- straight_open(Run), straight_cell(Run, Cell), may(value(Cell, Digit)), straight_digit(Run, Low, Digit).
straight_left(Run, Low) :- straight_open(Run), straight_digit(Run, Low, Low), straight_may_have(Run, Digit) : straight_digit(Run, Low, Digit);
    straight_suits(Run, Low, Cell) : straight_cell(Run, Cell).
straight_words(Run, words(Low, "to", Low + Length - 1)) :- straight_left(Run, Low), run_length(Run, Length).
straight_allows(Run, Digit) :- straight_left(Run, Low), straight_digit(Run, Low, Digit).
straight_needs(Run, Digit) :- straight_allows(Run, Digit), straight_digit(Run, Low, Digit) : straight_left(Run, Low).

% Place for a needed digit (2): {Run} can only hold {Words...or}, so it needs a {Digit}. That fits only in {Cell}.
so(value(Cell, Digit)) :- straight_needs(Run, Digit), straight_cell(Run, Cell), may(value(Cell, Digit)),
    not may(value(Other, Digit)) : straight_cell(Run, Other), Other != Cell.
see(Run) :- straight_words(Run, Words).

% Digits of a run (3): {Run} can only hold {Words...or}, so {so}.
so_not(value(Cell, Digit)) :- straight_may_have(Run, Digit), not straight_allows(Run, Digit), straight_cell(Run, Cell).
see(Run) :- straight_words(Run, Words).

% Needed digit (4): {Run} can only hold {Words...or}, so it has the {Digit...} of {Line}. So {so}.
so_not(value(Cell, Digit)) :- straight_needs(Run, Digit), straight_line(Run, Line), unit_cell(Line, Cell), not straight_cell(Run, Cell).
see(Run) :- straight_words(Run, Words).
