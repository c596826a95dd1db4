#include "../lib/clue/order.lp".
#include "../lib/digit/courses.lp".

order_rule(Clue, "rise", rossini, Cell, Next) :- claim(rossini, Clue), given(Clue, "rise"), step_of(Clue, Cell, Next).
order_rule(Clue, "fall", rossini, Next, Cell) :- claim(rossini, Clue), given(Clue, "fall"), step_of(Clue, Cell, Next).
order_words(rossini, "the arrows outside").

% The state is the last digit, and the way that the digits have gone so far.
clue_source(Clue, Clue, none) :- claim(rossini, Clue), clue(Clue, none).
course(Clue, no_trend, "three digits with no arrow before them neither rise nor fall") :- no_empty_cell, claim(rossini, Clue), clue(Clue, none), cell_of(Clue, 3, _).
course_begins(no_trend, start).
course_goes(no_trend, start, Digit, first(Digit)) :- digit(Digit).
course_goes(no_trend, first(Last), Digit, (Way, Digit)) :- digit(Last), digit(Digit), Way = (1; -1), Way * (Digit - Last) > 0.
course_goes(no_trend, first(Digit), Digit, (0, Digit)) :- digit(Digit), not latin_digits.
course_goes(no_trend, (Way, Last), Digit, end) :- Way = -1..1, digit(Last), digit(Digit), Way * (Digit - Last) <= 0, 1 { Digit != Last; not latin_digits }.
course_ends(no_trend, end).
