#include "../lib/digit/equations.lp".

unit_cell(letters, Cell) :- cell(Cell).
unit_needs(letters, Weight) :- none_left_over, digit(Weight).
called(letters, "the row of letters").
called(letter(Cell), words("the", Letter, "in", Cell)) :- cell_letter(Cell, Letter).
covers(letter(Cell), Cell) :- cell(Cell).

weights_word(Word) :- given(Word, _), not modified_clue(Word).
weights_times(Word, Cell, Times) :- weights_word(Word), cell(Cell), Times = #count { Index : in_word(Word, Index, Cell) }.
equation_term(Word, Cell, Times) :- weights_word(Word), letter_times(Word, Cell, Times).

% Two words that share most of their letters say something of the others.
weights_rest(Word, Other, Cell, Times - Fewer) :- weights_times(Word, Cell, Times), weights_times(Other, Cell, Fewer), Word < Other, Times != Fewer.
weights_alike(Word, Other) :- weights_rest(Word, Other, _, _), #count { Cell : weights_rest(Word, Other, Cell, _) } <= 4,
    letter_times(Word, Shared, Times), letter_times(Other, Shared, Times).
equation_term(less(Word, Other), Cell, Times) :- weights_alike(Word, Other), weights_rest(Word, Other, Cell, Times).
weights_clue(Word, Word) :- weights_word(Word).
weights_clue(less(Word, Other), (Word; Other)) :- weights_alike(Word, Other).
called(less(Word, Other), words("the difference of", Word, "and", Other)) :- weights_alike(Word, Other).

#program technique.

equation_on(Word, Total) :- weights_word(Word), printed(Word, Total).
equation_on(less(Word, Other), Total - Less) :- weights_alike(Word, Other), printed(Word, Total), printed(Other, Less).
weights_cited(Equation, Clue) :- equation_rest(Equation, _, _), weights_clue(Equation, Clue).
weights_cited(Equation, empty(Cell)) :- equation_rest(Equation, _, _), equation_term(Equation, Cell, _).

% Last letter of a word (1): In {Word}, only {Letter} is still unknown. So it is {Weight}.
so(value(Cell, Weight)) :- equation_last(Word, Cell, Weight), weights_word(Word), Letter = letter(Cell).
see(Thing) :- weights_cited(Word, Thing).

% Two words alike (2): {Word} and {Other} differ in only one unknown letter, {Letter}. So it is {Weight}.
so(value(Cell, Weight)) :- equation_last(less(Word, Other), Cell, Weight), Letter = letter(Cell).
see(Thing) :- weights_cited(less(Word, Other), Thing).

% Two letters (3): {Equation} has just two unknown letters. With {Weight...or} for {Letter}, no value that is left would do for {Partner}.
so_not(value(Cell, Weight)) :- misfit_of_two(Equation, Cell, Weight), Letter = letter(Cell), equation_open(Equation, Other, _), Other != Cell, Partner = letter(Other).
see(value(Other, Missed)) :- equation_missed(Equation, Other, Missed), Partner = letter(Other).
see(Thing) :- weights_cited(Equation, Thing).

% Least and most (3): In {Word}, the other unknown letters give {Limit} {Amount}. So {Letter} cannot be {Weight...or}.
so_not(value(Cell, Weight)) :- equation_beyond(Word, Cell, Side, Weight), weights_word(Word), not misfit_of_two(Word, Cell, Weight),
    equation_bound(Word, Cell, Side, Amount), bound_words(Side, Limit, _), Letter = letter(Cell).
see(value(Other, Below)) :- bound_words(Side, Limit, _), equation_below(Word, Other, Side, Below), Letter != letter(Other).
see(Thing) :- weights_cited(Word, Thing).

% Three letters (4): {Equation} has three unknown letters. With {Weight...or} for {Letter}, no two values that are left would do for the others.
so_not(value(Cell, Weight)) :- misfit_of_three(Equation, Cell, Weight), Letter = letter(Cell).
see(value(Other, Missed)) :- equation_missed(Equation, Other, Missed), Letter != letter(Other).
see(Thing) :- weights_cited(Equation, Thing).

% Four letters (5): {Equation} has four unknown letters. With {Weight...or} for {Letter}, no three values that are left would do for the others.
so_not(value(Cell, Weight)) :- misfit_of_four(Equation, Cell, Weight), Letter = letter(Cell).
see(value(Other, Missed)) :- equation_missed(Equation, Other, Missed), Letter != letter(Other).
see(Thing) :- weights_cited(Equation, Thing).
