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

nine_beside(Clue, Cell, Other) :- nine_list(Clue, _), cell_of(Clue, Index, Cell), cell_of(Clue, (Index-1; Index+1), Other).
nine_sides(Clue, Cell, Sides) :- nine_beside(Clue, Cell, _), Sides = #count { Other : nine_beside(Clue, Cell, Other) }.
nine_pair(List, Listed, Top; List, Top, Listed) :- nine_list(_, List), list_entry(List, _, Listed), top_digit(Top).
nine_place(1, "one digit", "at an end"; 2, "two digits", "at neither end").

#program technique.

% Ends of a line (2): {Clue} names {Count} beside the {Top}, which thus stands {Where}. So {so}.
so_not(value(Cell, Top)) :- printed(Clue, List), nine_sides(Clue, Cell, Sides), list_length(List, 3 - Sides), nine_place(3 - Sides, Count, Where), top_digit(Top).

% Beside the greatest (2): {Clue} names all the digits beside the {Top} in {Cell}, so {so}.
so_not(value(Other, Digit)) :- printed(Clue, List), nine_beside(Clue, Cell, Other), top_digit(Top), sure(value(Cell, Top)), nine_other(List, Digit).

% Beside another digit (2): {Clue} does not name the {Digit} in {Other}, so the {Top} is not beside it, and {so}.
so_not(value(Cell, Top)) :- printed(Clue, List), nine_beside(Clue, Cell, Other), top_digit(Top), sure(value(Other, Digit)), nine_other(List, Digit).

nine_lonely(Clue, Cell, Digit, Partner) :- printed(Clue, List), nine_list(Clue, List), nine_pair(List, Digit, Partner), cell_of(Clue, _, Cell),
    unsure(value(Cell, Digit)), not may(value(Other, Partner)) : nine_beside(Clue, Cell, Other).

% No neighbour (2): By {Clue}, the {Digit} stands beside the {Partner}. In that line, no cell beside {Cell...or} can be {Partner}, so {so}.
so_not(value(Cell, Digit)) :- nine_lonely(Clue, Cell, Digit, Partner).
see(value(Other, Partner)) :- nine_lonely(Clue, Cell, Digit, Partner), nine_beside(Clue, Cell, Other).
