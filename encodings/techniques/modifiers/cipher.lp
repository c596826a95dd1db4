% Where the clues are the givens of a Latin square.

#program technique.

coded_given(Cell, Printed) :- switched_on(cell(Cell), Printed), modified_clue(cell(Cell)), latin_cell(_, Cell).
lettered(Cell, Letter) :- coded_given(Cell, Letter), "A" <= Letter <= "Z".
letter_known(Letter, Digit, First) :- lettered(Cell, Letter), sure(value(Cell, Digit)), First = #min { Each : lettered(Each, Letter), sure(value(Each, Digit)) }.
letter_may(Letter, Digit) :- lettered(Cell, Letter), unsure(value(Cell, Digit)).
letter_barred(Letter, Digit, First) :- letter_may(Letter, Digit), First = #min { Each : lettered(Each, Letter), not may(value(Each, Digit)) }, First != #sup.

% Given (0): The page shows it.{~Clue}
so(value(Cell, Digit)) :- coded_given(Cell, Digit), digit(Digit), Clue = cell(Cell).

% Known letter (1): {First} shows that {Letter} stands for {Digit}, so {so}.
so(value(Cell, Digit)) :- letter_known(Letter, Digit, First), lettered(Cell, Letter), sure(value(First, Digit)).
see(cell(Cell)) :- lettered(Cell, Letter).

% Taken number (2): {First} shows that {Letter} stands for {Digit}. No other letter does, so {so}.
so_not(value(Cell, Digit)) :- letter_known(Letter, Digit, First), lettered(Cell, Other), Other != Letter, sure(value(First, Digit)).
see(cell(First); cell(Cell)) :- lettered(Cell, _), unsure(value(Cell, Digit)).

% Same letter (2): The {Letter} in {First} cannot be {Digit...or}, and each {Letter} is the same number. So {so}.
so_not(value(Cell, Digit)) :- letter_barred(Letter, Digit, First), lettered(Cell, Letter), not may(value(First, Digit)).
see(cell(Cell)) :- lettered(Cell, Letter).
