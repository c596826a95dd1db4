#include "../lib/digit/courses.lp".

% The machine passes other digits, reads the greatest with its neighbours, and passes the rest.
nine_list(Clue, List) :- claim(next_to_nine, Clue), given(Clue, List), not modified_clue(Clue).
nine_words(List, words(One, "and", Two, "stand on both sides of the", Top)) :- nine_list(_, List), list_entry(List, 1, One), list_entry(List, 2, Two), top_digit(Top).
nine_words(List, words("the", Top, "stands at an end, beside the", One)) :- nine_list(_, List), list_length(List, 1), list_entry(List, 1, One), top_digit(Top).
course(Clue, beside_nine(List), words(Clue, "says that", Words)) :- nine_list(Clue, List), nine_words(List, Words).
nine_other(List, Digit) :- nine_list(_, List), digit(Digit), not top_digit(Digit), not list_entry(List, _, Digit).
course_begins(beside_nine(List), before) :- nine_list(_, List).
course_begins(beside_nine(List), read(0)) :- nine_list(_, List), list_length(List, 1).
course_goes(beside_nine(List), State, Digit, State) :- nine_other(List, Digit), State = (before; after).
course_goes(beside_nine(List), before, Digit, read(Index); beside_nine(List), past(Other), Digit, after) :-
    nine_list(_, List), list_entry(List, Index, Digit), list_length(List, Count), Other = (Count-1) * (3 - Index).
course_goes(beside_nine(List), read(Index), Top, past(Index)) :- nine_list(_, List), top_digit(Top), Index = 0..2.
course_ends(beside_nine(List), after) :- nine_list(_, List).
course_ends(beside_nine(List), past(1)) :- nine_list(_, List), list_length(List, 1).
