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

% What is left of an equation, as in 2 × E − A = 5. It is turned so that neither side starts with a minus.
weights_turned(Equation) :- equation_rest(Equation, Rest, _), Rest < 0.
weights_turned(Equation) :- equation_rest(Equation, 0, _), Times < 0 : equation_open(Equation, _, Times).
weights_sign(Equation, -1) :- weights_turned(Equation).
weights_sign(Equation, 1) :- equation_rest(Equation, _, _), not weights_turned(Equation).
weights_term(Equation, Sign * Times, Letter) :- weights_sign(Equation, Sign), equation_open(Equation, Cell, Times), cell_letter(Cell, Letter).
weights_nth(Equation, Index, Times, Letter) :- weights_term(Equation, Times, Letter),
    Index = #count { Other : weights_term(Equation, Own, Other), (-Own, Other) <= (-Times, Letter) }.
weights_part(Equation, Index, Times, Letter) :- weights_nth(Equation, Index, Times, Letter), |Times| = 1.
weights_part(Equation, Index, Times, words(|Times|, "×", Letter)) :- weights_nth(Equation, Index, Times, Letter), |Times| > 1.
weights_said(Equation, 1, Part) :- weights_part(Equation, 1, _, Part).
weights_said(Equation, Index, words(Words, Sign, Part)) :- weights_said(Equation, Index - 1, Words), weights_part(Equation, Index, Times, Part),
    (Times / |Times|, Sign) = (1, "+"; -1, "−").
weights_left(Equation, words(Words, "=", |Rest|)) :- equation_rest(Equation, Rest, Count), weights_said(Equation, Count, Words).

% Last letter of a word (1): Without its known letters, {Word} leaves {Sum}. So {so}.
so(value(Cell, Weight)) :- equation_last(Word, Cell, Weight), weights_word(Word), weights_left(Word, Sum).
see(Thing) :- weights_cited(Word, Thing).

% Two words alike (2): {Word} and {Other} differ in only one unknown letter, and their difference leaves {Sum}. So {so}.
so(value(Cell, Weight)) :- equation_last(less(Word, Other), Cell, Weight), weights_left(less(Word, Other), Sum).
see(Thing) :- weights_cited(less(Word, Other), Thing).

% Two letters (3): {Equation} leaves {Sum}. With {Weight...or} for {Letter}, no value that is left would do for {Partner}.
so_not(value(Cell, Weight)) :- misfit_of_two(Equation, Cell, Weight), Letter = letter(Cell), equation_open(Equation, Other, _), Other != Cell, Partner = letter(Other),
    weights_left(Equation, Sum).
see(value(Other, Missed)) :- equation_missed(Equation, Other, Missed), Partner = letter(Other).
see(Thing) :- weights_cited(Equation, Thing).

% Least and most (3): {Word} leaves {Sum}. Apart from {Letter}, these letters give {Limit} {Amount}, so it cannot be {Weight...or}.
so_not(value(Cell, Weight)) :- equation_beyond(Word, Cell, Side, Weight), weights_word(Word), not misfit_of_two(Word, Cell, Weight),
    equation_bound(Word, Cell, Side, Amount), bound_words(Side, Limit, _), Letter = letter(Cell), weights_left(Word, Sum).
see(value(Other, Below)) :- bound_words(Side, Limit, _), equation_below(Word, Other, Side, Below), Letter != letter(Other).
see(Thing) :- weights_cited(Word, Thing).

% Three letters (4): {Equation} leaves {Sum}. With {Weight...or} for {Letter}, no two values that are left would do for the others.
so_not(value(Cell, Weight)) :- misfit_of_three(Equation, Cell, Weight), Letter = letter(Cell), weights_left(Equation, Sum).
see(value(Other, Missed)) :- equation_missed(Equation, Other, Missed), Letter != letter(Other).
see(Thing) :- weights_cited(Equation, Thing).

% Four letters (5): {Equation} leaves {Sum}. With {Weight...or} for {Letter}, no three values that are left would do for the others.
so_not(value(Cell, Weight)) :- misfit_of_four(Equation, Cell, Weight), Letter = letter(Cell), weights_left(Equation, Sum).
see(value(Other, Missed)) :- equation_missed(Equation, Other, Missed), Letter != letter(Other).
see(Thing) :- weights_cited(Equation, Thing).
