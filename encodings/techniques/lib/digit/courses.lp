% A rule that a machine can follow from cell to cell. It reads `none` in a cell with no digit.
% In: course(Clue, Machine, Words), with the rule as a clause, for a claimed clue; course_cell(Clue, Step, Cell), unless it
%     reads them in order; course_begins(Machine, State), course_goes(Machine, State, Digit, Next), course_ends(Machine, State).

#include "../clue/sources.lp".
#include "amounts.lp".

course_step(Clue, Step, Cell) :- course_cell(Clue, Step, Cell).
course_step(Clue, Step, Cell) :- course(Clue, _, _), cell_of(Clue, Step, Cell), not course_cell(Clue, _, _).
course_length(Clue, Step) :- course_step(Clue, Step, _), not course_step(Clue, Step+1, _).

#program technique.

course_on(Clue, Id, Rule) :- course(Clue, _, Rule), clue_source(Clue, Id, Value), source_on(Id, Value), course_step(Clue, _, Cell), unsure(value(Cell, _)).

% One trial minds only what is filled in, and the other the candidates too.
course_option((Clue, (plain; pencilled)), Step, Digit) :- course_on(Clue, _, _), course_step(Clue, Step, Cell), sure(value(Cell, Digit)).
course_option((Clue, plain), Step, Digit) :- course_on(Clue, _, _), course_step(Clue, Step, Cell), not sure(value(Cell, _)), digit(Digit).
course_option((Clue, pencilled), Step, Digit) :- course_on(Clue, _, _), course_step(Clue, Step, Cell), unsure(value(Cell, Digit)).
course_option((Clue, plain), Step, none) :- not no_empty_cell, course_on(Clue, _, _), course_step(Clue, Step, Cell), not sure(value(Cell, _)).
course_option((Clue, pencilled), Step, none) :- course_option((Clue, plain), Step, none), course_step(Clue, Step, Cell), not digit_due(Cell).

course_state((Clue, (plain; pencilled)), 1, Machine, State) :- course_on(Clue, _, _), course(Clue, Machine, _), course_begins(Machine, State).
course_state(Trial, Step+1, Machine, Next) :- course_move(Trial, Step, Machine, _, _, Next).
course_move(Trial, Step, Machine, State, Digit, Next) :-
    course_state(Trial, Step, Machine, State), course_goes(Machine, State, Digit, Next), course_option(Trial, Step, Digit).
course_good((Clue, How), Step+1, State) :- course_length(Clue, Step), course_state((Clue, How), Step+1, Machine, State), course_ends(Machine, State).
course_good(Trial, Step, State) :- course_good(Trial, Step+1, Next), course_move(Trial, Step, _, State, _, Next).
course_fit(Trial, Step, Digit) :- course_good(Trial, Step+1, Next), course_move(Trial, Step, _, _, Digit, Next).
course_misfit(Clue, How, Cell, Digit) :- course_good((Clue, How), 1, _), course_step(Clue, Step, Cell), unsure(value(Cell, Digit)), not course_fit((Clue, How), Step, Digit).
course_left(Clue, Cell, Digit) :- course_misfit(Clue, plain, Cell, _), course_step(Clue, Step, Cell), course_fit((Clue, plain), Step, Digit), digit(Digit).
course_narrow(Clue, Cell) :- course_left(Clue, Cell, _), #count { Digit : course_left(Clue, Cell, Digit) } <= 5.
course_known(Clue, Other, Digit) :- course_misfit(Clue, plain, _, _), course_step(Clue, _, Other), sure(value(Other, Digit)).

% No gap for a rule (3): {~Id}{Rule}, so {so}.
so_not(empty(Cell)) :- course_on(Clue, Id, Rule), course_step(Clue, Step, Cell), course_option((Clue, plain), Step, none), not course_fit((Clue, plain), Step, none).
see(value(Other, Digit)) :- course_on(Clue, Id, Rule), course_step(Clue, _, Other), sure(value(Other, Digit)).

% Room for a rule (3): {~Clue}{~Id}{Rule}. With {Digit...or} in {Cell}, no digits in {Other...} could do that. So {so}.
so_not(value(Cell, Digit)) :- course_misfit(Clue, plain, Cell, Digit), course_on(Clue, Id, Rule), not course_known(Clue, _, _), course_step(Clue, 2, _).
see(others) :- course_step(Clue, _, Other), Other != Cell.

% Digits so far (3): {~Clue}{~Id}{Rule}. {Words...}, so {Cell} can only be {Left...or}.
so_not(value(Cell, Digit)) :- course_misfit(Clue, plain, Cell, Digit), course_on(Clue, Id, Rule), course_known(Clue, _, _), course_narrow(Clue, Cell).
see(left) :- course_left(Clue, Cell, Left).
see(value(Other, Digit)) :- course_known(Clue, Other, Digit), Words = words(Other, "is", Digit).

% Misfit so far (3): {~Clue}{~Id}{Rule}. {Words...}, so {Digit...or} in {Cell} would leave no way to do that. So {so}.
so_not(value(Cell, Digit)) :- course_misfit(Clue, plain, Cell, Digit), course_on(Clue, Id, Rule), course_known(Clue, _, _), not course_narrow(Clue, Cell).
see(value(Other, Own)) :- course_known(Clue, Other, Own), Words = words(Other, "is", Own).

% Candidates for a rule (4): {~Clue}{~Id}{Rule}. With {Digit...or} in {Cell}, the candidates of {Other...} could not do that. So {so}.
so_not(value(Cell, Digit)) :- course_misfit(Clue, pencilled, Cell, Digit), course_on(Clue, Id, Rule).
see(Other) :- course_step(Clue, _, Other), Other != Cell.
