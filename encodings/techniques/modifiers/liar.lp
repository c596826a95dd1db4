% Where the clues are the givens of a Latin square, and one of them lies.

#program technique.

told_digit(Cell, Digit) :- setting(liars, 1), switched_on(cell(Cell), Digit), modified_clue(cell(Cell)), latin_cell(_, Cell), symbol(Digit).
told_twice(Cell, Other, Digit, Unit) :- told_digit(Cell, Digit), latin_cell(Unit, Cell), not unit_repeats(Unit, Digit), latin_cell(Unit, Other), Cell < Other,
    told_digit(Other, Digit).
first_told_twice(Cell, Other, Digit, Unit) :- (Cell, Other, Digit, Unit) = #min { (First, Second, Own, In) : told_twice(First, Second, Own, In) }.

% Liar found (1): {Cell} cannot be the {Digit} that is printed there, so that is the one false clue. All others are true: {so}.
so(value(Other, True)) :- told_digit(Cell, Digit), never(value(Cell, Digit)), told_digit(Other, True), Other != Cell.
see(cell(Cell); cell(Other)) :- told_digit(Other, True), unsure(value(Other, True)).

% Clashing givens (2): {Unit} has a printed {Digit} in both {Cell} and {Other}, so one of them is the false clue. All others are true: {so}.
so(value(Rest, True)) :- first_told_twice(Cell, Other, Digit, Unit), told_digit(Rest, True), Rest != Cell, Rest != Other.
see(cell(Cell); cell(Other); cell(Rest)) :- told_digit(Rest, True), unsure(value(Rest, True)).
